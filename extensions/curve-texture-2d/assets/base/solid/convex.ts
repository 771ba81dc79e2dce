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
    order.forEach((at) => {
      for (let n = hull.length; n >= floor; n = hull.length -= 2) {
        if (cross(hull[n - 4], hull[n - 3], hull[n - 2], hull[n - 1], points[at], points[at + 1]) > 0) break;
      }
      hull.push(points[at], points[at + 1]);
    });
    hull.length -= 2;
    order.reverse();
  }
  return hull;
}

/** Whether a point is inside, or at most `slack` outside each edge. */
export function containsPoint(ring: Ring, x: number, y: number, slack: number): boolean {
  const size = ring.length;
  for (let i = 0, fromX = ring[size - 2], fromY = ring[size - 1]; i < size; fromX = ring[i++], fromY = ring[i++]) {
    const dx = ring[i] - fromX;
    const dy = ring[i + 1] - fromY;
    const side = dx * (y - fromY) - dy * (x - fromX);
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
    // The edge from a to b. The loop calls nothing of ours, because calls are slow without a JIT.
    let inX = ring[ring.length - 2] - ring[ring.length - 4];
    let inY = ring[ring.length - 1] - ring[ring.length - 3];
    let isInShort = inX * inX + inY * inY < minEdge * minEdge;
    for (let c = 0, size = ring.length, b = size - 2, a = b - 2; c < size; a = b, b = c, c += 2) {
      const x = ring[c];
      const y = ring[c + 1];
      const chordX = x - ring[a];
      const chordY = y - ring[a + 1];
      const chord = chordX * chordX + chordY * chordY;
      const bulge = chord > 0 ? (inX * chordY - inY * chordX) / Math.sqrt(chord) : 0;
      inX = x - ring[b];
      inY = y - ring[b + 1];
      const isOutShort = inX * inX + inY * inY < minEdge * minEdge;
      const isFaulty: boolean = !(bulge >= minBulge) || isInShort || isOutShort;
      isInShort = isOutShort;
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
