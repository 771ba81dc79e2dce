import type { Point } from './shapes';

export const TAU = 2 * Math.PI;

/** Returns a number from `min` up to `max`. */
export type Random = (min: number, max: number) => number;

export function seeded(seed: number): Random {
  let state = Math.imul(seed, 0x9e3779b1);
  return (min, max) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), 0x85ebca6b);
    return min + ((max - min) * ((mixed ^ (mixed >>> 13)) >>> 0)) / 0x100000000;
  };
}

/** Evenly spread points on a square that wraps. Each is the candidate that is farthest from the earlier points. */
export function scatter(random: Random, count: number, size: number): Point[] {
  const gap = (a: number, b: number) => Math.min(Math.abs(a - b), size - Math.abs(a - b));
  const points: Point[] = [];
  while (points.length < count) {
    let best: Point = [0, 0];
    let bestRoom = -1;
    for (let attempt = 0; attempt < 24; attempt++) {
      const [x, y] = [random(0, size), random(0, size)];
      const room = Math.min(...points.map(([px, py]) => gap(x, px) * gap(x, px) + gap(y, py) * gap(y, py)));
      if (room > bestRoom) [best, bestRoom] = [[x, y], room];
    }
    points.push(best);
  }
  return points;
}

/** A smooth function that repeats every `period`, with one amplitude for each harmonic. */
export function wave(random: Random, period: number, amplitudes: number[]): (x: number) => number {
  const phases = amplitudes.map(() => random(0, TAU));
  return (x) => amplitudes.reduce((sum, size, i) => sum + size * Math.sin((TAU * (i + 1) * x) / period + phases[i]), 0);
}
