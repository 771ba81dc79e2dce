import type { XY } from '../../assets/features/handles/types';

/** Takes (x, y) to (a x + c y + e, b x + d y + f). */
export type Affine = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Affine = [1, 0, 0, 1, 0, 0];

export function mapVector([a, b, c, d]: Affine, x: number, y: number): XY {
  return { x: a * x + c * y + 0, y: b * x + d * y + 0 };
}

export function mapPoint(map: Affine, point: XY): XY {
  const { x, y } = mapVector(map, point.x, point.y);
  return { x: x + map[4], y: y + map[5] };
}

/** Negative for a map that mirrors. */
export function determinant([a, b, c, d]: Affine): number {
  return a * d - b * c;
}

/** The map from one space to another, given each one's map to the world. Null if either is squashed flat. */
export function between(from: Affine, to: Affine): Affine | null {
  const size = determinant(to);
  if (!(Math.abs(size) > 1e-12 && Math.abs(determinant(from)) > 1e-12)) return null;
  // Rounding must not make a terrain seem moved from one that has the same transform.
  if (from.every((value, i) => value === to[i])) return IDENTITY;
  const back: Affine = [to[3] / size, -to[1] / size, -to[2] / size, to[0] / size, 0, 0];
  const x = mapVector(back, from[0], from[1]);
  const y = mapVector(back, from[2], from[3]);
  const origin = mapVector(back, from[4] - to[4], from[5] - to[5]);
  return [x.x, x.y, y.x, y.y, origin.x, origin.y];
}

/** The map that applies the last of `maps` first. */
export function compose(...maps: Affine[]): Affine {
  return maps.reduce((outer, [a, b, c, d, e, f]) => {
    const [x, y, origin] = [mapVector(outer, a, b), mapVector(outer, c, d), mapPoint(outer, { x: e, y: f })];
    return [x.x, x.y, y.x, y.y, origin.x, origin.y];
  });
}

export function translation(x: number, y: number): Affine {
  return [1, 0, 0, 1, x, y];
}

/** Turns the x axis towards the y axis. */
export function rotation(degrees: number): Affine {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [cos, sin, -sin, cos, 0, 0];
}
