// Splits a convex piece at an x. As between any two pieces, each part reaches under the other with a shallow tip, so
// that a sliding box finds no corner to catch on.
import { lengthOf } from '../../base/geometry/polygons';
import type { Ring } from '../../base/geometry/polygons';
import { TIP_DROP, TIP_LENGTH } from '../../base/geometry/tolerances';
import { containsPoint, convexHull, MAX_PIECE_VERTICES, tidyPiece } from '../../base/solid/convex';

/** Shares of the full tip length to try, until the tip ends inside the piece. */
const ATTEMPTS = [1, 0.8, 0.5, 0.25, 0.125];
/** Cosine of the sharpest turn of the outline that a tip follows. */
const FOLLOWED_COSINE = 0.85;

/**
 * The part of a piece between two values of x, with its tips, as none, one or two rings that Box2D can take.
 * @param unit local pixels in a world pixel.
 */
export function partBetween(piece: Ring, from: number, to: number, unit: number): Ring[] {
  // Sums from the first corner stay precise far from the origin.
  const [originX, originY] = piece;
  const ring = piece.map((value, i) => value - (i % 2 ? originY : originX));
  const [minX, maxX] = [from - originX, to - originX];
  const points: number[] = [];
  for (let at = 0; at < ring.length; at += 2) {
    if (ring[at] >= minX && ring[at] <= maxX) points.push(ring[at], ring[at + 1]);
    for (const step of [2, ring.length - 2]) {
      const next = ring[(at + step) % ring.length];
      if (ring[at] <= maxX && next > maxX) addExit(ring, at, step, maxX, unit, points);
      if (ring[at] >= minX && next < minX) addExit(ring, at, step, minX, unit, points);
    }
  }
  const hull = points.length >= 6 ? convexHull(points) : [];
  return (hull.length > 2 * MAX_PIECE_VERTICES ? halvesOf(hull) : [hull])
    .filter((part) => tidyPiece(part, unit))
    .map((part) => part.map((value, i) => value + (i % 2 ? originY : originX)));
}

/**
 * The lower and the upper half of a hull that starts at its left end. Dropping corners instead would dent the surface.
 * Both reach to the middle, so that neither is a sliver.
 */
function halvesOf(hull: Ring): Ring[] {
  const middle = [0, 0];
  hull.forEach((value, i) => (middle[i % 2] += (2 * value) / hull.length));
  let right = 0;
  for (let at = 2; at < hull.length; at += 2) if (hull[at] > hull[right]) right = at;
  const halves = [hull.slice(0, right + 2), hull.slice(right).concat(hull[0], hull[1])];
  return halves.map((half) => convexHull(half.concat(middle)));
}

/** Adds the point at which the outline, followed from the corner `at` by `step`, passes `x`, and the tip beyond it. */
function addExit(ring: Ring, at: number, step: number, x: number, unit: number, points: number[]): void {
  const next = (at + step) % ring.length;
  const y = ring[at + 1] + ((ring[next + 1] - ring[at + 1]) * (x - ring[at])) / (ring[next] - ring[at]);
  // The solid is on the left when the ring is followed forwards.
  const drop = (step === 2 ? 1 : -1) * TIP_DROP * unit;
  points.push(x, y);
  for (const share of ATTEMPTS) {
    const [alongX, alongY, dx, dy] = follow(ring, next, step, x, y, share * TIP_LENGTH * unit);
    const tip = [alongX - dy * drop, alongY + dx * drop];
    if (containsPoint(ring, tip[0], tip[1], 0)) return void points.push(tip[0], tip[1]);
  }
}

/** Goes along the outline from a point towards the corner `at`, but round no sharp corner. Gives the place and direction. */
function follow(ring: Ring, at: number, step: number, x: number, y: number, distance: number): number[] {
  const length = lengthOf(ring[at] - x, ring[at + 1] - y);
  const [dx, dy] = [(ring[at] - x) / length, (ring[at + 1] - y) / length];
  const next = (at + step) % ring.length;
  const [nextX, nextY] = [ring[next] - ring[at], ring[next + 1] - ring[at + 1]];
  const goesOn = distance > length && dx * nextX + dy * nextY > FOLLOWED_COSINE * lengthOf(nextX, nextY);
  if (goesOn) return follow(ring, next, step, ring[at], ring[at + 1], distance - length);
  return [x + dx * distance, y + dy * distance, dx, dy];
}
