import { Box } from '../geometry/box';
import type { Point } from '../geometry/box';
import { BRUSH_SIZE } from './brushes';
import type { InkBrush } from './brushes';
import { MAX_HEIGHT, OUTLINE, RISE } from './cells';
import type { Placement } from './placement';

/** A brush in world space. */
export interface Stamp extends Point {
  team: number;
  brush: InkBrush;
  /** The unit direction of the brush's x. */
  headingX: number;
  headingY: number;
  /** Pixels to a splat radius, along the heading and across it. A negative `across` mirrors the brush. */
  along: number;
  across: number;
}

const MIDDLE = (BRUSH_SIZE - 1) / 2;

/** A stamp laid on a grid: the place in its brush, u and v, is a linear function of the texel. */
export class Imprint {
  team = 0;
  /** The texels that it can touch, ends included. */
  readonly box = new Box();
  private distances: Float32Array = new Float32Array(0);
  /** Height for each unit of distance. */
  private gain = 0.5;
  /** The fewest columns in which the height can change by 1. */
  private stride = 0.5;
  private x = 0.5;
  private y = 0.5;
  private uByX = 0.5;
  private uByY = 0.5;
  private vByX = 0.5;
  private vByY = 0.5;

  /** `middle` is in texels, of which there are `perX` and `perY` to a pixel of the terrain. */
  lay(stamp: Stamp, middle: Point, { a, b, c, d }: Placement, perX: number, perY: number, density: number): void {
    const { brush, headingX, headingY, along, across } = stamp;
    const perU = MIDDLE / (brush.extent * along);
    const perV = MIDDLE / (brush.extent * across);
    const uByX = (this.uByX = ((a * headingX + b * headingY) * perU) / perX);
    const uByY = (this.uByY = ((c * headingX + d * headingY) * perU) / perY);
    const vByX = (this.vByX = ((b * headingX - a * headingY) * perV) / perX);
    const vByY = (this.vByY = ((d * headingX - c * headingY) * perV) / perY);
    const scale = MIDDLE / Math.abs(uByX * vByY - uByY * vByX);
    this.box.clear().addPoint(Math.floor(middle.x), Math.floor(middle.y));
    this.box.grow(
      Math.ceil(scale * (Math.abs(uByY) + Math.abs(vByY))),
      Math.ceil(scale * (Math.abs(uByX) + Math.abs(vByX))),
    );
    this.x = middle.x - 0.5;
    this.y = middle.y - 0.5;
    this.team = stamp.team;
    this.distances = brush.distances;
    this.gain = Math.abs(across) * density * RISE;
    // Neighbouring distances differ by no more than their spacing.
    this.stride = (0.99 * MIDDLE) / (this.gain * brush.extent * (Math.abs(uByX) + Math.abs(vByX)));
  }

  /**
   * Writes the heights of the texels (`left` + i, `y`), for i from `first` to `last`. False if all are 0.
   * Far from the outline it leaps, since a distance tells how long nothing can change.
   */
  sampleRow(left: number, y: number, first: number, last: number, out: Uint8Array): boolean {
    const { distances, gain, stride, x, uByX, vByX } = this;
    const rowU = MIDDLE + this.uByY * (y - this.y);
    const rowV = MIDDLE + this.vByY * (y - this.y);
    let any = 0;
    for (let column = first; column <= last;) {
      // Not summed step by step: a texel in two tiles must get the very same value in both.
      const u = rowU + uByX * (left + column - x);
      const v = rowV + vByX * (left + column - x);
      if (!(u >= 0 && v >= 0 && u < BRUSH_SIZE - 1 && v < BRUSH_SIZE - 1)) {
        out[column++] = 0;
        continue;
      }
      const corner = (v | 0) * BRUSH_SIZE + (u | 0);
      const above = corner + BRUSH_SIZE;
      const across = u - (u | 0);
      const low = distances[corner] + (distances[corner + 1] - distances[corner]) * across;
      const high = distances[above] + (distances[above + 1] - distances[above]) * across;
      const exact = (low + (high - low) * (v - (v | 0))) * gain + OUTLINE + 0.5;
      const height = exact < 1 ? 0 : exact < MAX_HEIGHT ? exact | 0 : MAX_HEIGHT;
      const leap = (exact < 1 ? 1 - exact : exact - MAX_HEIGHT) * stride;
      const end = leap < 1 ? column : leap < last - column ? column + (leap | 0) : last;
      while (column <= end) out[column++] = height;
      any |= height;
    }
    return any > 0;
  }
}
