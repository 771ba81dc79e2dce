import { createNoise2D } from './vendor/simplex-noise.mjs';
import { createRandom } from '../random/random';
import type { Ground, Knot } from './ground';

export interface HillOptions {
  seed: number;
  hillHeight: number;
  hillLength: number;
  roughness: number;
  /** Degrees. */
  maxSlope: number;
  startDifficulty: number;
  rampLength: number;
}

/** How many knots to each side can flatten a slope. A gentle limit lowers the hills so that this is enough. */
const MAX_LOOK_AROUND = 256;

/** Seeded hills that grow with the distance from x = 0, and are nowhere steeper than `maxSlope`. */
export function hillGround(options: HillOptions, step: number): Ground {
  const { hillLength, roughness, startDifficulty, rampLength } = options;
  const noise = createNoise2D(createRandom(options.seed));
  const rise = step * Math.tan((options.maxSlope * Math.PI) / 180);
  const height = Math.min(options.hillHeight, MAX_LOOK_AROUND * rise);
  const margin = Math.ceil(height / (rise || 1)) + 2;
  const gain = roughness / 2;

  const rawHeight = (x: number): number => {
    // Sample the noise along a line that does not follow its lattice, so that the hills never repeat.
    const at = (0.7 * x) / hillLength;
    const sum = noise(at, 0.37) + gain * (noise(2.1 * at, 31.7) + gain * noise(4.3 * at, 77.3));
    const progress = rampLength > 0 ? Math.min(1, Math.abs(x) / rampLength) : 1;
    const difficulty = startDifficulty + (1 - startDifficulty) * progress;
    return (height / 2) * difficulty * Math.max(-1, Math.min(1, sum / (1 + gain * (1 + gain))));
  };

  return (first, last) => {
    const heights = sampleRange(first - margin, last + margin, (index) => rawHeight(index * step));
    limitRise(heights, rise);
    // The slope of a cubic B-spline is an average of its control polygon's slopes, so the limit holds between knots.
    const knotAt = (i: number): Knot => {
      const y = (heights[i - 1] + 4 * heights[i] + heights[i + 1]) / 6;
      const slope = (heights[i + 1] - heights[i - 1]) / (2 * step);
      return { x: (first + i - margin) * step, y, slopeIn: slope, slopeOut: slope };
    };
    return [sampleRange(margin, margin + last - first, knotAt)];
  };
}

function sampleRange<T>(first: number, last: number, sample: (index: number) => T): T[] {
  const values: T[] = [];
  for (let index = first; index <= last; index++) values.push(sample(index));
  return values;
}

/** Limits each step to `rise`, by averaging cut-off peaks and filled-in valleys. Gentle ground does not change. */
function limitRise(heights: number[], rise: number): void {
  const filled = heights.slice();
  const relax = (i: number, from: number): void => {
    heights[i] = Math.min(heights[i], heights[from] + rise);
    filled[i] = Math.max(filled[i], filled[from] - rise);
  };
  for (let i = 1; i < heights.length; i++) relax(i, i - 1);
  for (let i = heights.length - 2; i >= 0; i--) relax(i, i + 1);
  for (let i = 0; i < heights.length; i++) heights[i] = (heights[i] + filled[i]) / 2;
}
