import { Box } from '../../base/geometry/box';
import { addRing } from '../../base/solid/piece';
import type { Piece, Pose } from '../../base/solid/piece';
import { spansAt } from './columns';

/**
 * The integrals of 1, x, y, x² and y² over what the pieces cover more than once, counted for each extra cover.
 * `pose` must not move the origin.
 */
export function overlapOf(pieces: readonly Piece[], pose: Pose): number[] {
  const sums = [0, 0, 0, 0, 0];
  const xs: number[] = [];
  const waiting = pieces.map((piece) => {
    const { points } = piece;
    for (let i = 0; i < points.length; i += 2) xs.push(pose.m00 * points[i] + pose.m04 * points[i + 1]);
    return { piece, box: addRing(new Box(), points, pose) };
  });
  xs.sort((a, b) => a - b);
  waiting.sort((a, b) => b.box.minX - a.box.minX);
  let crossed: typeof waiting = [];
  // No corner lies within a column, so its middle line stands for all of it.
  for (let i = 1; i < xs.length; i++) {
    const width = xs[i] - xs[i - 1];
    const x = xs[i] - width / 2;
    if (width === 0) continue;
    while (waiting[waiting.length - 1]?.box.minX < x) crossed = crossed.concat(waiting.splice(-1));
    crossed = crossed.filter(({ box }) => x < box.maxX);
    const here = crossed.map(({ piece }) => piece);
    let covered = -Infinity;
    for (const span of spansAt(here, pose, x)) {
      const height = Math.max(0, Math.min(span[1], covered) - span[0]);
      const y = span[0] + height / 2;
      [1, x, y, x * x + (width * width) / 12, y * y + (height * height) / 12].forEach(
        (value, at) => (sums[at] += value * width * height),
      );
      covered = Math.max(covered, span[1]);
    }
  }
  return sums;
}
