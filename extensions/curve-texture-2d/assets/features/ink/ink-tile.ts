import { Box } from '../../base/geometry/box';
import { ownerOf, TEAM_COUNT } from './cells';
import { measureSpan, opacitySampler, span } from './triangles';
import type { Triangle } from './triangles';

/** The most texels across a tile's core. With the gutter that is 64, which divides the atlas. */
export const TILE = 62;
/** Texels around the core that repeat the neighbours' ink: one for filtering, and one more to light that one. */
export const APRON = 2;
/** Ink is kept this many texels past the terrain's edge, so that it neither fades nor thins towards it. */
export const OVERHANG = 2;
/** The bit of `InkTile.mask` for a texel whose middle is on the terrain. */
export const PAINTABLE = 128;

/** Texels. Rounding to 32 bits can leave this much between triangles that meet. */
const CRACK = 1e-3;

/** Shared by the tiles deep inside opaque terrain, so that it stays in the processor's cache. */
const SOLID_MASK = new Uint8Array((TILE + 2 * APRON) ** 2).fill(255);

/** A rectangle of cells on a surface's grid. */
export interface CellBlock {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Rows from the bottom up. Null while there is no ink. */
  cells: Uint16Array | null;
}

/** A piece of a surface with its own region of the atlas. Its rectangle includes the apron. */
export class InkTile implements CellBlock {
  cells: Uint16Array | null = null;
  /** For each texel, 0 where no ink is kept. Else bit 0 is set, bits 1 to 6 are the opacity, and see `PAINTABLE`. */
  mask = new Uint8Array(0);
  /** Paintable texels of the core, by owner. The last entry counts the bare ones. */
  readonly counts = new Int32Array(TEAM_COUNT + 1);
  /** Rises whenever its ink may have changed. */
  version = 0;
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
    if (mask.every((bits) => bits === 255)) this.mask = SOLID_MASK.subarray(0, mask.length);
  }

  /** Replaces the ink with what `cellAt` gives for each texel of the grid, or with none, and counts it. */
  load(cellAt: ((x: number, y: number) => number) | null): void {
    const { x, y, width, height, mask, counts } = this;
    this.cells = null;
    this.version++;
    counts.fill(0);
    for (let row = 0, at = 0; row < height; row++) {
      for (let column = 0; column < width; column++, at++) {
        const cell = cellAt && mask[at] ? cellAt(x + column, y + row) : 0;
        if (cell) (this.cells ?? (this.cells = new Uint16Array(mask.length)))[at] = cell;
        if (mask[at] >= PAINTABLE && this.isCore(column, row)) counts[ownerOf(cell)]++;
      }
    }
  }

  private isCore(column: number, row: number): boolean {
    return column >= APRON && row >= APRON && column < this.width - APRON && row < this.height - APRON;
  }
}
