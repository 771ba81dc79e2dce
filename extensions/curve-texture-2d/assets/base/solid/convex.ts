// Convex polygons as counter-clockwise x, y pairs, and the rules that make one safe for Box2D.
import { cross, ringArea } from '../geometry/polygons';
import type { Ring } from '../geometry/polygons';
import { MIN_COLLIDER_BULGE, MIN_COLLIDER_EDGE } from '../geometry/tolerances';

export const MAX_PIECE_VERTICES = 8;

export function convexHull(points: number[]): Ring {
  const order: number[] = [];
  for (let i = 0; i < points.length; i += 2) order.push(i);
  order.sort((a, b) => points[a] - points[b] || points[a + 1] - points[b + 1]);
  const hull: Ring = [];
  for (let pass = 0; pass < 2; pass++) {
    const floor = hull.length + 4;
    for (const at of order) {
      for (let n = hull.length; n >= floor; n = hull.length -= 2) {
        if (cross(hull[n - 4], hull[n - 3], hull[n - 2], hull[n - 1], points[at], points[at + 1]) > 0) break;
      }
      hull.push(points[at], points[at + 1]);
    }
    hull.length -= 2;
    order.reverse();
  }
  return hull;
}

/** Whether a point is inside, or at most `slack` outside each edge. */
export function containsPoint(ring: Ring, x: number, y: number, slack: number): boolean {
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    const dx = ring[i] - ring[j];
    const dy = ring[i + 1] - ring[j + 1];
    const side = dx * (y - ring[j + 1]) - dy * (x - ring[j]);
    if (side < 0 && side * side > slack * slack * (dx * dx + dy * dy)) return false;
  }
  return true;
}

/**
 * Removes, in place, the vertices that Box2D would merge or fail on. If too many remain, it removes the least important
 * ones.
 * @param unit local pixels in a world pixel.
 * @returns whether a valid piece is left.
 */
export function tidyPiece(ring: Ring, unit: number): boolean {
  const minEdge = MIN_COLLIDER_EDGE * unit;
  const minBulge = MIN_COLLIDER_BULGE * unit;
  while (ring.length >= 6) {
    let worst = 0;
    let worstBulge = Infinity;
    let isWorstFaulty = false;
    for (let c = 0, b = ring.length - 2, a = b - 2; c < ring.length; a = b, b = c, c += 2) {
      const chord = squaredDistance(ring, a, c);
      const area = cross(ring[a], ring[a + 1], ring[b], ring[b + 1], ring[c], ring[c + 1]);
      const bulge = chord > 0 ? area / Math.sqrt(chord) : 0;
      const shortest = Math.min(squaredDistance(ring, a, b), squaredDistance(ring, b, c));
      const isFaulty = !(bulge >= minBulge) || shortest < minEdge * minEdge;
      if (isFaulty === isWorstFaulty ? bulge >= worstBulge : isWorstFaulty) continue;
      worst = b;
      worstBulge = bulge;
      isWorstFaulty = isFaulty;
    }
    if (!isWorstFaulty && ring.length <= 2 * MAX_PIECE_VERTICES) return ringArea(ring) >= minEdge * minEdge;
    ring.splice(worst, 2);
  }
  return false;
}

export function squaredDistance(ring: Ring, a: number, b: number): number {
  return (ring[a] - ring[b]) * (ring[a] - ring[b]) + (ring[a + 1] - ring[b + 1]) * (ring[a + 1] - ring[b + 1]);
}
