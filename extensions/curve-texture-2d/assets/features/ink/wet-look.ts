// The tables that make ink look wet. They only colour it, so they need not agree between hosts to the last bit.
import { hash } from '../random/random';
import { lengthOf } from '../../base/geometry/polygons';
import { packColor } from '../../base/mesh/mesh-data';

/**
 * The side of a gloss table, which makes `team << 14` its offset. The middle is for flat ink, the edge for vertical.
 */
export const GLOSS = 128;
/** Texels after which the swell repeats. */
export const SWELL = 256;

function smoothStep(from: number, to: number, value: number): number {
  const t = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return t * t * (3 - 2 * t);
}

/** A table for each colour, end to end: its look in each direction, lit from the upper left. Alpha is left 0. */
export function createGloss(colors: number[]): Int32Array {
  return new Int32Array(colors.length * GLOSS * GLOSS).map((_, i) => {
    const color = colors[Math.floor(i / (GLOSS * GLOSS))];
    const x = (2 * (i % GLOSS)) / GLOSS - 1;
    const y = (2 * (Math.floor(i / GLOSS) % GLOSS)) / GLOSS - 1;
    const tilt = lengthOf(x, y);
    const fromLight = lengthOf(x + 0.24, y - 0.38);
    const rim = smoothStep(0.55, 0.9, tilt);
    const shade = 0.94 + 0.42 * (0.8 * y - 0.5 * x) * (1 - rim) + 0.06 * rim;
    const white = 0.2 * rim + 0.14 * smoothStep(0.6, 0.15, fromLight) + 0.76 * smoothStep(0.26, 0.19, fromLight);
    const channel = (shift: number): number => {
      const lit = Math.min(255, ((color >> shift) & 255) * shade);
      return Math.round(lit + (255 - lit) * Math.min(1, white));
    };
    return packColor(channel(0), channel(8), channel(16), 0);
  });
}

let swell: Int16Array | null = null;

/**
 * The tilt of the ink's gentle waves at each texel, as an offset from the middle of a gloss table. It stays in the
 * table.
 */
export function swellTable(): Int16Array {
  if (swell) return swell;
  const cosines = new Float32Array(SWELL).map((_, i) => Math.cos((2 * Math.PI * i) / SWELL));
  const tilts = new Float32Array(2 * SWELL * SWELL);
  for (let wave = 0; wave < 12; wave++) {
    const angle = 2.4 * wave;
    const count = 3 + 7 * hash(1, wave);
    const byX = Math.round(0.7 * count * Math.cos(angle));
    const byY = Math.round(count * Math.sin(angle));
    const phase = Math.floor(SWELL * hash(2, wave));
    for (let i = 0; i < SWELL * SWELL; i++) {
      const tilt = (5 * cosines[(phase + byX * i + byY * Math.floor(i / SWELL)) & (SWELL - 1)]) / count;
      tilts[2 * i] += tilt * byX;
      tilts[2 * i + 1] += tilt * byY;
    }
  }
  return (swell = new Int16Array(SWELL * SWELL).map(
    (_, i) => Math.round(tilts[2 * i + 1]) * GLOSS + Math.round(tilts[2 * i]),
  ));
}
