// Searches in ordered lists.
import type { Point } from '../../base/geometry/box';

/** The index of the last of some rising numbers that is at most `value`, or 0. */
export function lastAtMost(values: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let high = values.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (values[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Reads `to` at the place where the rising numbers `from` have `value`. Both need two numbers or more. */
export function convert(value: number, from: ArrayLike<number>, to: ArrayLike<number>, offset = 0): number {
  const i = Math.min(lastAtMost(from, value), from.length - 2);
  const share = Math.max(0, Math.min(1, (value - from[i]) / (from[i + 1] - from[i]) || 0));
  return to[offset + i] + (to[offset + i + 1] - to[offset + i]) * share;
}

/** The longest list of points that `a` and `b` have in the same order, as pairs of indices. */
export function sharedPoints(a: readonly Point[], b: readonly Point[]): number[][] {
  const indices = new Map<string, number>();
  if (b.length > 0) a.forEach(({ x, y }, i) => indices.set(`${x} ${y}`, i));
  // For each length, the lowest index in `a` at which a shared list ends, and its index in `b`.
  const ends = [-1];
  const lasts = [-1];
  const links: number[][] = [];
  b.forEach(({ x, y }, j) => {
    const i = indices.get(`${x} ${y}`);
    if (i === undefined) return;
    const length = lastAtMost(ends, i);
    if (ends[length] === i) return;
    links[j] = [i, lasts[length]];
    ends[length + 1] = i;
    lasts[length + 1] = j;
  });
  const pairs: number[][] = [];
  for (let j = lasts[lasts.length - 1]; j >= 0; j = links[j][1]) pairs.push([links[j][0], j]);
  return pairs.reverse();
}
