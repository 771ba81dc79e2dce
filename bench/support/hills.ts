// The ground that every measure uses.

export interface Point {
  x: number;
  y: number;
}

export const SMOOTHNESS = 8;
export const SPACING = 100;
export const GROUND_DEPTH = 512;
export const BAND_DEPTH = 32;

/** Rolling hills. Each `phase` moves every point, and by a different amount, so no rebuild can reuse the last. */
export function hills(count: number, phase = 0): Point[] {
  return Array.from({ length: count }, (_, i) => ({
    x: SPACING * i + SPACING / 2,
    y: 200 + 80 * Math.sin(0.7 * i + phase) + 40 * Math.sin(1.9 * i + phase),
  }));
}

/** A function that returns the next of `values` at each call, for ever. */
export function cycle<Value>(values: Value[]): () => Value {
  let turn = 0;
  return () => values[turn++ % values.length];
}

export const PHASES = [0.1, 0.2, 0.3, 0];
/** Heights by which a dragged point leaves its place. */
export const DRAG = [6, 12, 18, 24, 18, 12, 6, 0];
