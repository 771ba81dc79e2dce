import { Box } from '../geometry/box';
import { coat, MAX_HEIGHT, ownerOf, TEAM_COUNT } from './cells';
import type { Imprint } from './imprint';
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

const heights = new Uint8Array(TILE + 2 * APRON);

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
    const { x, y, width, mask, counts } = this;
    const { team, box } = imprint;
    const first = Math.max(0, box.minX - x) | 0;
    const last = Math.min(width - 1, box.maxX - x) | 0;
    const lastRow = Math.min(this.height - 1, box.maxY - y) | 0;
    const solid = coat(0, team, MAX_HEIGHT);
    let { cells } = this;
    for (let owner = 0; owner <= TEAM_COUNT; owner++) totals[owner] -= counts[owner];
    for (let row = Math.max(0, box.minY - y) | 0; row <= lastRow; row++) {
      if (!imprint.sampleRow(x, y + row, first, last, heights)) continue;
      const isCoreRow = this.isCore(APRON, row);
      let firstChange = -1;
      let lastChange = -1;
      for (let column = first, at = row * width + first; column <= last; column++, at++) {
        const height = heights[column];
        if (height === 0 || mask[at] === 0) continue;
        if (!cells) cells = this.cells = new Uint16Array(mask.length);
        const old = cells[at];
        const cell = height === MAX_HEIGHT ? solid : coat(old, team, height);
        if (cell === old) continue;
        cells[at] = cell;
        if (firstChange < 0) firstChange = column;
        lastChange = column;
        if (!isCoreRow || column < APRON || column >= width - APRON || mask[at] < PAINTABLE) continue;
        counts[ownerOf(old)]--;
        counts[ownerOf(cell)]++;
      }
      // A texel's colour depends on its neighbours.
      if (firstChange >= 0) this.dirty.addPoint(firstChange - 1, row - 1).addPoint(lastChange + 1, row + 1);
    }
    for (let owner = 0; owner <= TEAM_COUNT; owner++) totals[owner] += counts[owner];
  }

  private isCore(column: number, row: number): boolean {
    return column >= APRON && row >= APRON && column < this.width - APRON && row < this.height - APRON;
  }
}
