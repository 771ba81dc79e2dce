import type { Region } from '../../base/geometry/polygons';
import { sweepTriangles } from './booleans';
import { deviation, earcut } from './vendor/earcut.mjs';

/** The share by which the triangles' area may differ from the region's. */
const MAX_DEVIATION = 1e-7;

/** Counter-clockwise triangles, as indices of x, y pairs in `points`. */
export function triangulate(region: Region): { points: number[]; triangles: number[] } {
  const points: number[] = [];
  const holes: number[] = [];
  for (const ring of region) {
    if (points.length > 0) holes.push(points.length / 2);
    for (const value of ring) points.push(value);
  }
  const triangles = earcut(points, holes);
  if (deviation(points, holes, 2, triangles) <= MAX_DEVIATION) return { points, triangles };
  // earcut is faster and makes fewer slivers, but can cover air where a corner touches an edge.
  const corners = sweepTriangles(region);
  if (corners.length === 0) return { points, triangles: [] };
  return { points: corners, triangles: Array.from({ length: corners.length / 2 }, (_, i) => i) };
}
