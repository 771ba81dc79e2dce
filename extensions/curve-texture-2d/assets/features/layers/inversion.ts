// Finds out whether a change turns part of a shape inside out. Going up a column, a count rises at each edge that leads
// into the shape and falls at each that leads out. Parts that overlap raise it further, and are simply joined. Only a
// part that is inside out takes it below the lowest count that the column had before.
import type { Box } from '../../base/geometry/box';

/** x and y of the start, then of the end, for each edge. */
export type Edges = number[];

interface Crossing {
  y: number;
  slope: number;
  /** 1 into the shape, -1 out of it. */
  step: number;
}

/** Pixels. Columns stand this far to each side of a corner. */
const BESIDE = 1e-3;
/** Pixels. Flattening lays edges on each other, and rounding may then swap them. */
const TOLERANCE = 1e-3;

/**
 * @param box holds all that has changed. Both lists have every edge that touches it.
 * @param side 1 if the shape's inside is to the right of each edge, -1 if it is to the left.
 */
export function turnsInsideOut(before: Edges, after: Edges, box: Box, side: number): boolean {
  // Each corner of a region is a sample or a knot, so a column passes through every region.
  const columns: number[] = [];
  for (let at = 0; at < after.length; at += 4) {
    if (isIn(box, after[at], after[at + 1])) columns.push(after[at] - BESIDE, after[at] + BESIDE);
  }
  columns.sort((a, b) => a - b);
  const crossings = crossingsOf(after, columns, box, side);
  const knots = knotColumns(crossings, columns);
  return (
    hasNewLow(before, crossings, columns, box, side) ||
    (knots.length > 0 && hasNewLow(before, crossingsOf(after, knots, box, side), knots, box, side))
  );
}

/** Columns between the places where two edges cross each other. */
function knotColumns(crossings: Crossing[][], columns: number[]): number[] {
  const knots: number[] = [];
  crossings.forEach((list, i) => {
    for (let a = 0; a < list.length; a++) {
      for (let b = 0; b < a; b++) {
        const x = columns[i] + (list[b].y - list[a].y) / (list[a].slope - list[b].slope);
        if (x > columns[i] && x < columns[i + 1]) knots.push(x);
      }
    }
  });
  knots.sort((a, b) => a - b);
  return knots.slice(1).map((x, i) => (x + knots[i]) / 2);
}

function hasNewLow(before: Edges, after: Crossing[][], columns: number[], box: Box, side: number): boolean {
  const old = crossingsOf(before, columns, box, side);
  return after.some((crossings, i) => {
    const lowest = lowestCount(crossings);
    if (old[i].length > 0) return lowest < lowestCount(old[i]);
    return lowest < 0 && lowest < (isInside(before, columns[i], box, side) ? -1 : 0);
  });
}

/** For a column that no edge crosses. It looks sideways, along the row that has the nearest edge. */
function isInside(edges: Edges, x: number, box: Box, side: number): boolean {
  let nearest = Infinity;
  let row = NaN;
  for (let at = 0; at < edges.length; at += 4) {
    const low = Math.max(box.minY, Math.min(edges[at + 1], edges[at + 3]));
    const high = Math.min(box.maxY, Math.max(edges[at + 1], edges[at + 3]));
    if (low >= high || Math.abs(edges[at] - x) >= nearest) continue;
    nearest = Math.abs(edges[at] - x);
    row = (low + high) / 2;
  }
  let inside = false;
  nearest = Infinity;
  for (let at = 0; at < edges.length; at += 4) {
    const rise = edges[at + 3] - edges[at + 1];
    if (edges[at + 1] <= row === edges[at + 3] <= row) continue;
    const gap = x - edges[at] - ((edges[at + 2] - edges[at]) * (row - edges[at + 1])) / rise;
    if (Math.abs(gap) >= nearest) continue;
    nearest = Math.abs(gap);
    inside = gap * rise * side > 0;
  }
  return inside;
}

function isIn({ minX, minY, maxX, maxY }: Box, x: number, y: number): boolean {
  return x >= minX && x <= maxX && y >= minY && y <= maxY;
}

function crossingsOf(edges: Edges, columns: number[], box: Box, side: number): Crossing[][] {
  const crossings = columns.map((): Crossing[] => []);
  for (let at = 0; at < edges.length; at += 4) {
    const x0 = edges[at];
    const x1 = edges[at + 2];
    const slope = (edges[at + 3] - edges[at + 1]) / (x1 - x0);
    for (let i = firstFrom(columns, Math.min(x0, x1)); i < columns.length && columns[i] < Math.max(x0, x1); i++) {
      const y = edges[at + 1] + slope * (columns[i] - x0);
      const step = x1 > x0 ? -side : side;
      if (y >= box.minY && y <= box.maxY) crossings[i].push({ y: y - step * TOLERANCE, slope, step });
    }
  }
  return crossings;
}

/** The index of the first of some rising numbers that is at least `value`. */
function firstFrom(values: number[], value: number): number {
  let low = 0;
  for (let high = values.length; low < high;) {
    const middle = (low + high) >> 1;
    if (values[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

function lowestCount(crossings: Crossing[]): number {
  let count = 0;
  let lowest = 0;
  for (const { step } of crossings.sort((a, b) => a.y - b.y)) lowest = Math.min(lowest, (count += step));
  return lowest;
}
