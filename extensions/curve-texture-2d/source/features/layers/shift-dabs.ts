// For the editor's Centre Pivot. Nothing in a game needs this file.
import { DabKind, formatDab, splitDabs } from '../../../assets/features/layers/dab';
import type { LayerStack } from '../../../assets/features/layers/layer-stack';

/** Moves every dab, those of locked layers too, with a curve whose points have all moved. */
export function shiftDabs(stack: LayerStack, dx: number, dy: number): void {
  for (const { data, list } of stack.layers) {
    const tokens = splitDabs(list.text).map((token, i) => {
      const { kind, bounds } = list.dabs[i];
      if (bounds.isEmpty) return `${token};`;
      const numbers = token.slice(1).split(' ').map(Number);
      const shift = kind === DabKind.NOISE ? [dx, dy, 0, 0, 0, 0, 0, 0, 0, dx, dy] : [dx, dy, 0, 0, 0, 0, 0, 0, 0];
      const moved = shift.map((by, field) => by + (numbers[field] ?? 0));
      return `${formatDab(kind, moved)};`;
    });
    data.dabs = tokens.join('');
  }
  stack.reload();
}
