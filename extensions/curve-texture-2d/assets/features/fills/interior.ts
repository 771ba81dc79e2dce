import type { Surface } from '../../base/curve/surface';
import type { Box } from '../../base/geometry/box';
import { cross, lengthOf, ringArea } from '../../base/geometry/polygons';
import type { Region, Ring } from '../../base/geometry/polygons';
import { MAX_PIECE_VERTICES, squaredDistance, tidyPiece } from '../../base/solid/convex';
import { counterClockwiseArea } from './booleans';
import { clipRings } from './clip';
import { insideOf } from './inside';
import { moveEdges, offsetInParts } from './offset';
import { triangulate } from './triangulate';

/** World pixels. The rim of a filled shape is a band this deep, with tips. */
export const RIM_DEPTH = 12;
/** World pixels. The inside stays this far under the surface, so that none of its corners can catch a box. */
const INSET = 6;
/** World pixels. The inside's outline may be wrong by this much, because the rim covers the error. */
const SLACK = 2;

/** Convex pieces that cover a filled loop, except what the rim does. */
export function interiorPieces(surface: Surface, caveMargin: number | null, unit: number): Ring[] {
  // The outside of a cave's rock has no rim, so it is grown by what the interior is shrunk.
  const regions = insideOf(surface, caveMargin === null ? null : caveMargin + INSET * unit);
  const simplified = regions.map((region) => region.map((ring) => simplifyRing(ring, SLACK * unit)));
  return convexPieces(offsetInParts(simplified, -INSET * unit), unit);
}

/**
 * Convex pieces for what is in `box` of the area that `rings` wind around, except what a rim covers. The rings must be
 * right up to `RIM_DEPTH` beyond the box.
 */
export function interiorIn(rings: Ring[], box: Box, unit: number): Ring[] {
  const moved = rings.map((ring) => moveEdges(simplifyRing(ring, SLACK * unit), -INSET * unit));
  return convexPieces(counterClockwiseArea(clipRings(moved, box)), unit);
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
  const kept = [ring[0], ring[1]];
  for (let from = 0, to = 4; to <= ring.length; to += 2) {
    if (chordFits(ring, from, to, slack)) continue;
    from = to - 2;
    kept.push(ring[from], ring[from + 1]);
  }
  return ringArea(kept) * ringArea(ring) > 0 ? kept : ring;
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
