// Outlines, and the arithmetic of points and segments. Nothing here needs a library.

/** A closed outline as x, y pairs, without the first point repeated. */
export type Ring = number[];
/** One connected area: its counter-clockwise outline, then its clockwise holes. */
export type Region = Ring[];

/** Positive when counter-clockwise. */
export function ringArea(ring: Ring): number {
  let sum = 0;
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    sum += (ring[j] - ring[i]) * (ring[j + 1] + ring[i + 1] - 2 * ring[1]);
  }
  return sum / 2;
}

/** Twice the area of the triangle a, b, c: positive when c is to the left of a → b. */
export function cross(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): number {
  return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
}

/** `Math.hypot` is several times slower, and allocates. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Where on the segment from the origin to (dx, dy) the point (x, y) is nearest, from 0 to 1. */
export function projectOnSegment(x: number, y: number, dx: number, dy: number): number {
  const along = x * dx + y * dy;
  return along <= 0 ? 0 : Math.min(1, along / (dx * dx + dy * dy));
}
