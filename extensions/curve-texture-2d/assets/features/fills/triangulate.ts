import { earcut } from './vendor/earcut.mjs';
import type { Region } from '../../base/geometry/polygons';

/** Counter-clockwise triangles, as indices of x, y pairs in `points`. */
export function triangulate(region: Region): { points: number[]; triangles: number[] } {
  const points: number[] = [];
  const holes: number[] = [];
  for (const ring of region) {
    if (points.length > 0) holes.push(points.length / 2);
    for (const value of ring) points.push(value);
  }
  return { points, triangles: earcut(points, holes) };
}
