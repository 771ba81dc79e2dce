// What is left of an uncut piece outside the cells whose colliders are made from the cut shape.
import { Box } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';
import type { Ring } from '../../base/geometry/polygons';
import { TIP_DROP, TIP_LENGTH } from '../../base/geometry/tolerances';
import { convexHull, MAX_PIECE_VERTICES } from '../../base/solid/convex';
import { clipRings, keepSide } from '../fills/clip';
import { areaOf, boundsOf } from './areas';
import { borderOf, columnOf, indexAt, rowOf } from './grid';

/**
 * Convex parts that cover `ring` outside the cells `keys`, and reach into those with tips.
 * @param size local pixels in a world pixel.
 */
export function remainsOf(ring: Ring, keys: readonly number[], size: number): Ring[] {
  const parts: Ring[] = [];
  /** `from` and `to` are the first column and row of a block of cells, and those after its last. */
  const divide = (part: Ring, from: number[], to: number[], cells: number[][]): void => {
    const block = new Box().set(borderOf(from[0]), borderOf(from[1]), borderOf(to[0]), borderOf(to[1]));
    if (cells.length === (to[0] - from[0]) * (to[1] - from[1]) || !(areaOf(clipRings([part], block)) > 0)) return;
    if (cells.length === 0) {
      for (const half of withFewCorners(part)) parts.push(half);
      return;
    }
    const [axis, index] = chooseCut(from, to, cells);
    const moved = (ends: number[]): number[] => ends.map((end, i) => (i === axis ? index : end));
    const side = (way: number): Ring => keepWithTip(part, axis, borderOf(index), way, size);
    divide(
      side(-1),
      from,
      moved(to),
      cells.filter((cell) => cell[axis] < index),
    );
    divide(
      side(1),
      moved(from),
      to,
      cells.filter((cell) => cell[axis] >= index),
    );
  };
  const { minX, minY, maxX, maxY } = boundsOf([ring]);
  const cells = keys.map((key) => [columnOf(key), rowOf(key)]);
  divide(ring, [indexAt(minX), indexAt(minY)], [indexAt(maxX) + 1, indexAt(maxY) + 1], cells);
  return parts;
}

/** Halves that overlap. Dropping a corner instead would open a crack towards the next piece. */
function withFewCorners(ring: Ring): Ring[] {
  if (ring.length <= 2 * MAX_PIECE_VERTICES) return [ring];
  const middle = 2 * (ring.length >> 2);
  return withFewCorners(ring.slice(0, middle + 4)).concat(withFewCorners(ring.slice(middle).concat(ring.slice(0, 4))));
}

/** The axis and the index of a border: beside the cells if they leave room there, and else in the middle. */
function chooseCut(from: number[], to: number[], cells: number[][]): number[] {
  for (let axis = 0; axis < 2; axis++) {
    const first = cells.reduce((least, cell) => Math.min(least, cell[axis]), Infinity);
    const end = cells.reduce((most, cell) => Math.max(most, cell[axis] + 1), -Infinity);
    if (first > from[axis] || end < to[axis]) return [axis, first > from[axis] ? first : end];
  }
  const axis = to[0] - from[0] >= to[1] - from[1] ? 0 : 1;
  return [axis, Math.floor((from[axis] + to[axis]) / 2)];
}

/** Like `keepSide`, but it goes on past the cut, and its corners there sink under the surface so that none catches a box. */
function keepWithTip(ring: Ring, axis: number, cut: number, side: number, size: number): Ring {
  const end = cut - side * TIP_LENGTH * size;
  const longer = keepSide(ring, axis, end, side);
  if (ring.every((place, i) => i % 2 !== axis || side * (place - end) >= 0)) return ring;
  const points = keepSide(ring, axis, cut, side);
  for (let at = 0; at < longer.length; at += 2) {
    const ends = [(at + 2) % longer.length, (at + longer.length - 2) % longer.length];
    const [partner, along] = longer[ends[0] + axis] === end ? ends : ends.reverse();
    const corner = [longer[at], longer[at + 1]];
    if (corner[axis] === end && longer[partner + axis] === end) {
      const face = [longer[along] - corner[0], longer[along + 1] - corner[1]];
      const gap = longer[partner + 1 - axis] - corner[1 - axis];
      const drop = (TIP_DROP * size * lengthOf(face[0], face[1])) / Math.abs(face[axis]);
      corner[1 - axis] += Math.sign(gap) * Math.min(Math.abs(gap) / 2, drop || 0);
    }
    points.push(corner[0], corner[1]);
  }
  return points.length < 6 ? [] : convexHull(points);
}
