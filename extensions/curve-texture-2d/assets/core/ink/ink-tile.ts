import { Box } from '../geometry/box';
import { BRUSH_SIZE } from './brushes';
import { coat, MAX_HEIGHT, OUTLINE, ownerOf, TEAM_COUNT } from './cells';
import { measureSpan, opacitySampler, span } from './triangles';
import type { Triangle } from './triangles';

/** The most texels across a tile's core. With the gutter that is 64, which divides the atlas. */
export const TILE = 62;
/** Texels round the core that repeat the neighbours' ink: one for filtering, and one more to light that one. */
export const APRON = 2;
/** Ink is kept this many texels past the terrain's edge, so that it neither fades nor thins towards it. */
export const OVERHANG = 2;
/** The bit of `InkTile.mask` for a texel whose middle is on the terrain. */
export const PAINTABLE = 128;

/** Texels. Rounding to 32 bits can leave this much between triangles that meet. */
const CRACK = 1e-3;

/** A rectangle of cells on a surface's grid. */
export interface CellBlock {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Rows from the bottom up. Null while there is no ink. */
  cells: Uint16Array | null;
}

/** A brush laid on a grid: the place in its distances, `u` and `v`, as a linear function of the texel. */
export class Imprint {
  team = 0;
  distances: Float32Array = new Float32Array(0);
  /** Height for each unit of distance. */
  gain = 0.5;
  u = 0.5;
  uByX = 0.5;
  uByY = 0.5;
  v = 0.5;
  vByX = 0.5;
  vByY = 0.5;
  /** The texels that it can touch, ends included. */
  readonly box = new Box();
}

/** A piece of a surface with its own region of the atlas. Its rectangle includes the apron. */
export class InkTile implements CellBlock {
  cells: Uint16Array | null = null;
  /** For each texel, 0 where no ink is kept. Else bit 0 is set, bits 1 to 6 are the opacity, and see `PAINTABLE`. */
  mask = new Uint8Array(0);
  /** Paintable texels of the core, by owner. The last entry counts the bare ones. */
  readonly counts = new Int32Array(TEAM_COUNT + 1);
  /** The corner of its region. */
  atlasX = -1;
  atlasY = -1;
  /** The texels whose colour is out of date, from the tile's corner and with the ends included. */
  readonly dirty = new Box();

  constructor(
    readonly x: number,
    readonly y: number,
    readonly width: number,
    readonly height: number,
    readonly triangles: Triangle[],
  ) {}

  rasterize(): void {
    const { x: left, y: bottom, width, height } = this;
    const mask = (this.mask = new Uint8Array(width * height));
    for (const triangle of this.triangles) {
      const opacityAt = opacitySampler(triangle);
      for (let row = 0; row < height; row++) {
        const y = bottom + row + 0.5;
        measureSpan(triangle.corners, 0, y - OVERHANG, y + OVERHANG);
        const first = Math.max(0, Math.ceil(span.min - OVERHANG - 0.5) - left);
        const last = Math.min(width - 1, Math.floor(span.max + OVERHANG - 0.5) - left);
        if (first > last) continue;
        measureSpan(triangle.corners, 0, y, y);
        for (let column = first; column <= last; column++) {
          const x = left + column + 0.5;
          const paintable = x > span.min - CRACK && x < span.max + CRACK ? PAINTABLE : 0;
          const at = row * width + column;
          if (mask[at] < (paintable | 127)) {
            mask[at] = Math.max(mask[at], paintable | (opacityAt ? opacityAt(x, y) >> 1 : 127) | 1);
          }
        }
      }
    }
  }

  /** Replaces the ink with what `cellAt` gives for each texel of the grid, or with none, and counts it. */
  load(cellAt: ((x: number, y: number) => number) | null): void {
    const { x, y, width, height, mask, counts } = this;
    this.cells = null;
    counts.fill(0);
    for (let row = 0, at = 0; row < height; row++) {
      for (let column = 0; column < width; column++, at++) {
        const cell = cellAt && mask[at] ? cellAt(x + column, y + row) : 0;
        if (cell) (this.cells ?? (this.cells = new Uint16Array(mask.length)))[at] = cell;
        if (mask[at] >= PAINTABLE && this.isCore(column, row)) counts[ownerOf(cell)]++;
      }
    }
  }

  /** Paints, and adds to `totals` what it adds to `counts`. */
  paint(imprint: Imprint, totals: Int32Array): void {
    const { width, mask, counts, dirty } = this;
    const { team, distances, gain, uByX, vByX, box } = imprint;
    const first = Math.max(0, box.minX - this.x);
    const last = Math.min(width - 1, box.maxX - this.x);
    const lastRow = Math.min(this.height - 1, box.maxY - this.y);
    const left = this.x - box.minX;
    let { cells } = this;
    for (let row = Math.max(0, box.minY - this.y); row <= lastRow; row++) {
      // Not summed step by step: a texel in two tiles must get the very same value in both.
      const rowU = imprint.u + imprint.uByY * (this.y + row - box.minY);
      const rowV = imprint.v + imprint.vByY * (this.y + row - box.minY);
      let firstChange = -1;
      let lastChange = -1;
      for (let column = first; column <= last; column++) {
        const at = row * width + column;
        if (mask[at] === 0) continue;
        const u = rowU + uByX * (left + column);
        const v = rowV + vByX * (left + column);
        if (!(u >= 0 && v >= 0 && u < BRUSH_SIZE - 1 && v < BRUSH_SIZE - 1)) continue;
        const corner = (v | 0) * BRUSH_SIZE + (u | 0);
        const across = u - (u | 0);
        const low = distances[corner] + (distances[corner + 1] - distances[corner]) * across;
        const above = corner + BRUSH_SIZE;
        const high = distances[above] + (distances[above + 1] - distances[above]) * across;
        const height = (low + (high - low) * (v - (v | 0))) * gain + OUTLINE + 0.5;
        if (height < 1) continue;
        if (!cells) cells = this.cells = new Uint16Array(mask.length);
        const old = cells[at];
        const cell = coat(old, team, height < MAX_HEIGHT ? height | 0 : MAX_HEIGHT);
        if (cell === old) continue;
        cells[at] = cell;
        if (firstChange < 0) firstChange = column;
        lastChange = column;
        if (mask[at] < PAINTABLE || !this.isCore(column, row)) continue;
        const loser = ownerOf(old);
        const winner = ownerOf(cell);
        counts[loser]--;
        totals[loser]--;
        counts[winner]++;
        totals[winner]++;
      }
      // A texel's colour depends on its neighbours.
      if (firstChange >= 0) dirty.addPoint(firstChange - 1, row - 1).addPoint(lastChange + 1, row + 1);
    }
  }

  private isCore(column: number, row: number): boolean {
    return column >= APRON && row >= APRON && column < this.width - APRON && row < this.height - APRON;
  }
}
