// The cells that cuts are stored in and the solid is worked out by. A key names one cell.
import { Box } from '../../base/geometry/box';
import { ringArea } from '../../base/geometry/polygons';
import type { Ring } from '../../base/geometry/polygons';
import { keepSide } from '../fills/clip';
import { boundsOf } from './areas';

/** Pixels. */
export const CELL = 256;
/** Pixels. Keeps the borders off the round numbers that levels are drawn on, where they would leave slivers. */
const SHIFT = 93.25;
/** More than there are rows. */
const ROWS = 2 ** 25;
/** No ground is this many cells away. Counting cells would never end where adding 1 no longer changes a number. */
const FARTHEST = 2 ** 28;

/** The column that holds an x, or the row that holds a y. */
export function indexAt(place: number): number {
  return Math.floor((place - SHIFT) / CELL);
}

/** Where a column or a row starts. */
export function borderOf(index: number): number {
  return index * CELL + SHIFT;
}

export function isOnBorder(place: number): boolean {
  return (place - SHIFT) % CELL === 0;
}

export function keyOf(column: number, row: number): number {
  return column * ROWS + row;
}

export function keyAt(x: number, y: number): number {
  return keyOf(indexAt(x), indexAt(y));
}

export function columnOf(key: number): number {
  return Math.round(key / ROWS);
}

export function rowOf(key: number): number {
  return key - columnOf(key) * ROWS;
}

export function boxOf(key: number): Box {
  const [x, y] = [borderOf(columnOf(key)), borderOf(rowOf(key))];
  return new Box().set(x, y, x + CELL, y + CELL);
}

/** The cells that touch a finite box, by column and then by row. */
export function keysOf({ minX, minY, maxX, maxY }: Box): number[] {
  const keys: number[] = [];
  const [left, bottom] = [Math.max(indexAt(minX), -FARTHEST), Math.max(indexAt(minY), -FARTHEST)];
  const [right, top] = [Math.min(indexAt(maxX), FARTHEST), Math.min(indexAt(maxY), FARTHEST)];
  for (let column = left; column <= right; column++) {
    for (let row = bottom; row <= top; row++) keys.push(keyOf(column, row));
  }
  return keys;
}

/** The keys of `cells` that touch a box, in the order of `keysOf`. It visits the box or the map, whichever is smaller. */
export function keysIn(cells: ReadonlyMap<number, unknown>, box: Box): number[] {
  if (box.isEmpty) return [];
  const [left, bottom, right, top] = [box.minX, box.minY, box.maxX, box.maxY].map(indexAt);
  if ((right - left + 1) * (top - bottom + 1) <= cells.size) return keysOf(box).filter((key) => cells.has(key));
  return Array.from(cells.keys())
    .filter((key) => columnOf(key) >= left && columnOf(key) <= right && rowOf(key) >= bottom && rowOf(key) <= top)
    .sort((a, b) => a - b);
}

/** Cuts rings along the borders, and gives what is in each cell. Null as soon as there are more than `limit` cells. */
export function divideByCell(rings: readonly Ring[], limit = Infinity): Map<number, Ring[]> | null {
  const cells = new Map<number, Ring[]>();
  const divide = (parts: readonly Ring[]): void => {
    if (parts.length === 0 || cells.size > limit) return;
    const { minX, minY, maxX, maxY } = boundsOf(parts);
    const first = [indexAt(minX), indexAt(minY)];
    const last = [maxX, maxY].map((end) => indexAt(end) - (isOnBorder(end) ? 1 : 0));
    if (last[0] < first[0] || last[1] < first[1]) return;
    const axis = last[0] - first[0] >= last[1] - first[1] ? 0 : 1;
    if (last[axis] === first[axis]) {
      cells.set(keyOf(first[0], first[1]), parts.slice());
      return;
    }
    const cut = borderOf(Math.ceil((first[axis] + last[axis]) / 2));
    for (const side of [-1, 1]) divide(parts.map((ring) => keepSide(ring, axis, cut, side)).filter(hasArea));
  };
  divide(rings);
  return cells.size > limit ? null : cells;
}

/** Clipping a hollow outline leaves edges that only run to and fro along the cuts. */
function hasArea(ring: Ring): boolean {
  return Math.abs(ringArea(ring)) > 1e-6;
}
