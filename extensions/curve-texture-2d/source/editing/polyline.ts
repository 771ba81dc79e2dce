import { distanceBetween } from '../../assets/features/handles/point-list';
import type { XY } from '../../assets/features/handles/types';

export function mix(from: XY, to: XY, share: number): XY {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The place on a line that is nearest to `point`: `share` of the way along the segment that starts at `index`. */
export function nearestOnLine(line: readonly XY[], point: XY): { index: number; share: number; gap: number } {
  let best = { index: 0, share: 0, gap: distanceBetween(line[0], point) };
  for (let index = 0; index + 1 < line.length; index++) {
    const [from, to] = [line[index], line[index + 1]];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
    const share = Math.max(0, Math.min(1, along));
    const gap = distanceBetween(mix(from, to, share), point);
    if (gap < best.gap) best = { index, share, gap };
  }
  return best;
}

/** Whether the corners of each line, and the middles of its segments, are within `tolerance` of the other line. */
export function linesAgree(a: readonly XY[], b: readonly XY[], tolerance: number): boolean {
  if (a.length === b.length && a.every((point, i) => distanceBetween(point, b[i]) <= tolerance)) return true;
  const isNear = (line: readonly XY[], other: readonly XY[]): boolean =>
    line.every((point, i) =>
      [point, mix(point, line[i + 1] ?? point, 0.5)].every((at) => nearestOnLine(other, at).gap <= tolerance),
    );
  return isNear(a, b) && isNear(b, a);
}
