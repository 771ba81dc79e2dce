import type { Box } from '../../base/geometry/box';
import { DabKind, parseDab, splitDabs } from './dab';
import type { Dab, DabGroup } from './dab';
import { DabIndex } from './dab-index';

/** One layer's dabs in the order that they were made, kept in step with their saved text. */
export class DabList {
  /** Its strength is 0 while the layer is hidden. */
  readonly root: DabGroup = { parent: null, depth: 0, strength: 0 };
  readonly dabs: Dab[] = [];
  readonly smoothers = new DabIndex();
  text = '';
  /** How many dabs cannot be read. They keep their place and do nothing. */
  unreadable = 0;
  /** Whether its smoothing dabs have measured the ground as it is now. While it is hidden they fall behind. */
  isFitted = false;
  private readonly index = new DabIndex();

  /** The text without the dabs that cannot be read. */
  get readableText(): string {
    if (this.unreadable === 0) return this.text;
    const tokens = splitDabs(this.text).filter((_, i) => this.dabs[i].kind !== DabKind.UNREADABLE);
    return tokens.map((token) => `${token};`).join('');
  }

  append(token: string): Dab {
    this.text += `${token};`;
    return this.push(token);
  }

  /** Adds the dabs that came or went to `changed`. Those before the first difference stay. */
  setText(saved: string, changed: Dab[]): void {
    if (saved === this.text) return;
    this.isFitted = false;
    const old = splitDabs(this.text);
    const tokens = splitDabs(saved);
    let kept = 0;
    while (kept < old.length && old[kept] === tokens[kept]) kept++;
    for (const dab of this.dabs.splice(kept)) {
      this.unlist(dab);
      changed.push(dab);
    }
    for (let i = kept; i < tokens.length; i++) changed.push(this.push(tokens[i]));
    this.text = saved === '' || saved.endsWith(';') ? saved : `${saved};`;
  }

  /** The dabs that have an effect in `box`, in order. */
  find(box: Box): Dab[] {
    return this.root.strength > 0 ? this.index.find(box, []).sort((a, b) => a.index - b.index) : [];
  }

  /** Takes back the last `push`. */
  pop(): void {
    this.unlist(this.dabs.pop() as Dab);
  }

  /** Adds a dab, and leaves the text as it is. */
  push(token: string): Dab {
    const { dabs, root } = this;
    const dab = parseDab(token);
    const group = dabs[dabs.length - 1]?.group ?? root;
    if (dab.kind === DabKind.OPEN) dab.group = { parent: group, depth: group.depth + 1, strength: dab.amount };
    else dab.group = dab.kind === DabKind.CLOSE ? (group.parent ?? root) : group;
    dab.index = dabs.push(dab) - 1;
    if (dab.kind === DabKind.UNREADABLE) this.unreadable++;
    if (!dab.bounds.isEmpty) this.index.add(dab);
    if (dab.kind === DabKind.SMOOTH) this.smoothers.add(dab);
    return dab;
  }

  private unlist(dab: Dab): void {
    if (dab.kind === DabKind.UNREADABLE) this.unreadable--;
    if (!dab.bounds.isEmpty) this.index.removeNewest(dab);
    if (dab.kind === DabKind.SMOOTH) this.smoothers.removeNewest(dab);
  }
}
