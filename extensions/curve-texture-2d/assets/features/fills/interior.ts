import { NO_MATERIAL, Section, STRIDE, X, Y } from '../../base/curve/section';
import type { Box } from '../../base/geometry/box';
import { cross, lengthOf, ringArea } from '../../base/geometry/polygons';
import type { Region, Ring } from '../../base/geometry/polygons';
import { MAX_PIECE_VERTICES, tidyPiece } from '../../base/solid/convex';
import { counterClockwiseArea } from './booleans';
import { clipRings } from './clip';
import { moveEdges, squaredDistance } from './offset';
import { triangulate } from './triangulate';

/** World pixels. The rim of a filled shape is a band this deep, with tips. */
export const RIM_DEPTH = 12;
/** World pixels. The inside stays this far under the surface, so that none of its corners can catch a box. */
const INSET = 6;
/** World pixels. The inside's outline may be wrong by this much, because the rim covers the error. */
const SLACK = 2;

/**
 * Convex pieces for what is in `box` of the area that `rings` wind around, except what a rim covers. The rings must be
 * right up to `RIM_DEPTH` beyond the box.
 */
export function interiorIn(rings: Ring[], box: Box, unit: number): Ring[] {
  const thinned = rings.map((ring) => simplifyRing(ring, SLACK * unit));
  return thinInteriorIn(thinned, box, unit);
}

/** As `interiorIn`, for rings that are already thinned. Neither their order nor where they start changes the result. */
export function thinInteriorIn(rings: Ring[], box: Box, unit: number): Ring[] {
  const moved = rings.map((ring) => moveEdges(ring, -INSET * unit));
  return convexPieces(counterClockwiseArea(clipRings(moved, box)).map(inFixedOrder), unit);
}

/** A copy with as few samples as the inside needs. It has only their places. */
export function thinSection({ samples, count }: Section, unit: number): Section {
  const path: Ring = [];
  for (let at = 0; at < count * STRIDE; at += STRIDE) path.push(samples[at + X], samples[at + Y]);
  const kept = simplifyPath(path, path.length - 2, SLACK * unit).concat(path.slice(-2));
  const copy = new Section(kept.length / 2);
  for (let i = 0; i < kept.length; i += 2) copy.add(kept[i], kept[i + 1], 1, 0, 0, NO_MATERIAL);
  return copy;
}

/** Starts each ring at its leftmost corner, and sorts the holes, because the triangles depend on both. */
function inFixedOrder(region: Region): Region {
  const rings = region.map((ring) => {
    let first = 0;
    for (let i = 2; i < ring.length; i += 2)
      if ((ring[i] - ring[first] || ring[i + 1] - ring[first + 1]) < 0) first = i;
    return ring.slice(first).concat(ring.slice(0, first));
  });
  return [rings[0]].concat(rings.slice(1).sort((a, b) => a[0] - b[0] || a[1] - b[1]));
}

function convexPieces(regions: Region[], unit: number): Ring[] {
  const pieces: Ring[] = [];
  for (const region of regions) {
    const { points, triangles } = triangulate(region);
    for (const polygon of mergeTriangles(points, triangles)) {
      const ring: Ring = [];
      for (const vertex of polygon) ring.push(points[2 * vertex], points[2 * vertex + 1]);
      const tidy = ring.slice();
      pieces.push(tidyPiece(tidy, unit) ? tidy : sliverToBar(ring, unit));
    }
  }
  return pieces;
}

/** Drops the vertices that lie within `slack` of a chord over them, unless that would turn a sliver inside out. */
export function simplifyRing(ring: Ring, slack: number): Ring {
  const kept = simplifyPath(ring, ring.length, slack);
  return ringArea(kept) * ringArea(ring) > 0 ? kept : ring;
}

/** The vertices that are kept on the way to the one at `end`, without that one. */
function simplifyPath(ring: Ring, end: number, slack: number): Ring {
  const kept = [ring[0], ring[1]];
  for (let from = 0, to = 4; to <= end; to += 2) {
    if (chordFits(ring, from, to, slack)) continue;
    from = to - 2;
    kept.push(ring[from], ring[from + 1]);
  }
  return kept;
}

function chordFits(ring: Ring, from: number, to: number, slack: number): boolean {
  const end = to % ring.length;
  const chord = squaredDistance(ring, from, end);
  if (to - from > 128) return false;
  for (let at = from + 2; at < to; at += 2) {
    const area = cross(ring[from], ring[from + 1], ring[end], ring[end + 1], ring[at], ring[at + 1]);
    if (area * area > slack * slack * chord) return false;
    if (squaredDistance(ring, from, at) > chord || squaredDistance(ring, at, end) > chord) return false;
  }
  return true;
}

/** Joins triangles over their shared edges while the result stays convex and small enough (Hertel-Mehlhorn). */
export function mergeTriangles(points: number[], triangles: number[]): number[][] {
  const polygons: number[][] = [];
  const owners = new Map<number, number[]>();
  const key = (from: number, to: number): number => from * points.length + to;
  const turnsLeft = (a: number, b: number, c: number): boolean =>
    cross(points[2 * a], points[2 * a + 1], points[2 * b], points[2 * b + 1], points[2 * c], points[2 * c + 1]) > 0;

  const absorb = (from: number, to: number, apex: number): number[] | null => {
    const polygon = owners.get(key(to, from));
    if (!polygon || polygon.length >= MAX_PIECE_VERTICES) return null;
    const at = polygon.indexOf(to);
    const size = polygon.length;
    if (polygon[(at + 1) % size] !== from) return null;
    if (!turnsLeft(polygon[(at + size - 1) % size], to, apex) || !turnsLeft(apex, from, polygon[(at + 2) % size])) {
      return null;
    }
    polygon.splice(at + 1, 0, apex);
    return polygon;
  };

  for (let i = 0; i < triangles.length; i += 3) {
    const a = triangles[i];
    const b = triangles[i + 1];
    const c = triangles[i + 2];
    if (!turnsLeft(a, b, c)) continue;
    let polygon = absorb(a, b, c) ?? absorb(b, c, a) ?? absorb(c, a, b);
    if (!polygon) polygons.push((polygon = [a, b, c]));
    owners.set(key(a, b), polygon).set(key(b, c), polygon).set(key(c, a), polygon);
  }
  return polygons;
}

/** Replaces a piece that is too thin for Box2D with a narrow bar. It is deep inside the solid, so only gaps matter. */
function sliverToBar(ring: Ring, unit: number): Ring {
  let a = 0;
  let b = 2;
  for (let i = 0; i < ring.length; i += 2) {
    for (let j = 0; j < i; j += 2) {
      if (squaredDistance(ring, i, j) <= squaredDistance(ring, a, b)) continue;
      a = i;
      b = j;
    }
  }
  const scale = unit / 2 / lengthOf(ring[b] - ring[a], ring[b + 1] - ring[a + 1]);
  const x = (ring[b] - ring[a]) * scale;
  const y = (ring[b + 1] - ring[a + 1]) * scale;
  // prettier-ignore
  return [
    ring[a] - x + y, ring[a + 1] - y - x, ring[b] + x + y, ring[b + 1] + y - x,
    ring[b] + x - y, ring[b + 1] + y + x, ring[a] - x - y, ring[a + 1] - y + x,
  ];
}
