// Brushes use only arithmetic and square roots, so that they are exactly the same on every host.
import type { AlphaMap } from '../../base/mesh/tile';
import { createRandom } from '../random/random';
import { lengthOf } from '../../base/geometry/polygons';
import { checkInteger } from '../../base/geometry/limits';

/** The shape of a splat that flies towards +x. Make one with `createInkBrush`. */
export interface InkBrush {
  /**
   * A grid of `BRUSH_SIZE`² distances to the outline, positive inside, in 256ths of a grid step. Row 0 is the lowest.
   * The high 16 bits hold the distance, and the low 16 the signed difference to the next one in the row.
   */
  readonly distances: Int32Array;
  /** From the middle to the side of that grid, in splat radii. */
  readonly extent: number;
}

export type { AlphaMap };

export const BRUSH_SIZE = 96;
const BUILT_IN_COUNT = 6;
/** Discs that are nearer than this flow together. */
const BLEND = 0.16;

/** `distanceAt` takes an index into the grid, and gives splat radii. */
function createBrush(extent: number, distanceAt: (index: number) => number): InkBrush {
  const scale = (128 * (BRUSH_SIZE - 1)) / extent;
  const values = new Int32Array(BRUSH_SIZE * BRUSH_SIZE).map((_, i) =>
    Math.max(-0x7fff, Math.round(distanceAt(i) * scale)),
  );
  return { distances: values.map((value, i) => (value << 16) | ((values[i + 1] - value) & 0xffff)), extent };
}

/** From -1 to 1 across the grid. */
function placeOf(index: number): number {
  return (2 * Math.floor(index)) / (BRUSH_SIZE - 1) - 1;
}

/** `discs` holds x, y and radius for each. */
function brushOfDiscs(extent: number, discs: number[]): InkBrush {
  return createBrush(extent, (index) => {
    const x = placeOf(index % BRUSH_SIZE) * extent;
    const y = placeOf(index / BRUSH_SIZE) * extent;
    let distance = -9;
    for (let i = 0; i < discs.length; i += 3) {
      const next = discs[i + 2] - lengthOf(x - discs[i], y - discs[i + 1]);
      const overlap = Math.max(0, BLEND - Math.abs(next - distance));
      distance = Math.max(distance, next) + (overlap * overlap) / (4 * BLEND);
    }
    return distance;
  });
}

/**
 * A splash shape: a blob with lobes, thin arms with round ends, and separate drops. A long one points them forwards.
 */
function splash(seed: number, isLong: boolean): InkBrush {
  const random = createRandom(seed);
  const discs = isLong ? [0, 0, 0.68, -0.5, 0, 0.48, 0.42, 0, 0.56] : [0, 0, 0.76];
  let x = 1;
  let y = 0;
  for (let arm = 0; arm < 11; arm++) {
    const turn = 0.35 + 0.6 * random();
    const size = lengthOf(1, turn);
    const turnedX = (x - y * turn) / size;
    y = (y + x * turn) / size;
    x = turnedX;
    const add = (reach: number, radius: number): number =>
      discs.push(x * reach, y * reach * (isLong ? 0.8 : 1), radius);
    const kind = isLong && x < -0.2 ? 0 : random() + (isLong ? 0.3 * x : 0);
    const far = 1.05 + 0.22 * random();
    if (kind < 0.42) add(0.62 + 0.2 * random(), 0.16 + 0.16 * random());
    else if (kind < 0.7) {
      for (let reach = 0.72; reach < far; reach += 0.1) add(reach, 0.045 + 0.42 * Math.max(0, 1.04 - reach));
      add(far, 0.09 + 0.05 * random());
    } else add(far + 0.08, 0.06 + 0.06 * random());
  }
  return brushOfDiscs(1.55, discs);
}

const builtIn: InkBrush[] = [];

/** The built-in brush for a number from 0 up to 1. Each is made when it is first picked. */
export function builtInBrush(pick: number, isLong: boolean): InkBrush {
  const index = 2 * Math.floor(pick * BUILT_IN_COUNT) + Number(isLong);
  return builtIn[index] ?? (builtIn[index] = splash(index, isLong));
}

let disc: InkBrush | null = null;

export function discBrush(): InkBrush {
  return disc ?? (disc = brushOfDiscs(1.5, [0, 0, 1]));
}

/** A brush from the opaque part of a picture, whose longer side spans the splat's diameter. */
export function createInkBrush({ width, height, alpha }: AlphaMap): InkBrush {
  checkInteger("The brush's width", width, 1, 4096);
  checkInteger("The brush's height", height, 1, 4096);
  checkInteger("The number of the brush's alpha values", alpha?.length, width * height, width * height);
  const texels = Math.max(width, height) / 2;
  const extent = 1.1;
  const sides = new Int8Array(BRUSH_SIZE * BRUSH_SIZE).map((_, i) => {
    const column = Math.floor(width / 2 + placeOf(i % BRUSH_SIZE) * extent * texels);
    const row = Math.floor(height / 2 - placeOf(i / BRUSH_SIZE) * extent * texels);
    return column >= 0 && column < width && alpha[row * width + column] >= 128 ? 1 : -1;
  });
  const outline: number[] = [];
  sides.forEach((side, i) => {
    const x = i % BRUSH_SIZE;
    const y = (i - x) / BRUSH_SIZE;
    if (side * sides[i + 1] < 0) outline.push(x + 0.5, y);
    if (side * sides[i + BRUSH_SIZE] < 0) outline.push(x, y + 0.5);
  });
  if (outline.length === 0) throw new RangeError('A brush needs texels that are at least half opaque.');
  return createBrush(extent, (i) => {
    let least = Infinity;
    for (let at = 0; at < outline.length; at += 2) {
      const x = outline[at] - (i % BRUSH_SIZE);
      const y = outline[at + 1] - Math.floor(i / BRUSH_SIZE);
      least = Math.min(least, x * x + y * y);
    }
    return (sides[i] * Math.sqrt(least) * 2 * extent) / (BRUSH_SIZE - 1);
  });
}
