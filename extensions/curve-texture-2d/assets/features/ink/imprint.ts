import { Box } from '../../base/geometry/box';
import type { Point } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';
import { BRUSH_SIZE } from './brushes';
import type { InkBrush } from './brushes';
import { coat, MAX_HEIGHT, OUTLINE, ownerOf, RISE } from './cells';
import { APRON, PAINTABLE, TILE } from './ink-tile';
import type { InkTile } from './ink-tile';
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
/** Places in a brush are integers with 20 bits of fraction, so that a texel in two tiles gets one value in both. */
const ONE = 1 << 20;
const LIMIT = (BRUSH_SIZE - 1) * ONE;
/** The side of a block, in texels. One sample can show that a whole block is empty or full. A power of 2. */
const BLOCK = 4;

/** A run's kind is the height of all its texels, or `SLOPED`. */
const BARE = 0;
const SLOPED = -1;

/** Stands in for the cells of a tile that has none, until it is known to need some. */
const blank = new Uint16Array((TILE + 2 * APRON) ** 2);
/** The first column and the kind of each run of like blocks, and then where the last one ends. */
const runs = new Int32Array(TILE);

const heights = new Int32Array(TILE + 2 * APRON);

/** A stamp laid on a grid: the place in its brush, u and v, is a linear function of the texel. */
export class Imprint {
  /** The texels that it can touch, ends included. */
  readonly box = new Box();
  private team = 0;
  private distances: Int32Array = new Int32Array(0);
  /** Height for each unit of distance. */
  private gain = 0.5;
  /** A block is empty if the distance at its middle is below the first, and at full height from the second. */
  private bareBelow = 0;
  private solidFrom = 0;
  /** The texel at which the place is `u`, `v`. */
  private x = 0;
  private y = 0;
  private u = 0;
  private v = 0;
  private uByX = 0;
  private uByY = 0;
  private vByX = 0;
  private vByY = 0;
  /** The first and last columns that have changed in the tile being painted. */
  private firstChange = 0;
  private lastChange = 0;

  /** `middle` is in texels. `perX` and `perY` are texels per pixel. False if the stamp is much smaller than a texel. */
  lay(stamp: Stamp, middle: Point, { a, b, c, d }: Placement, perX: number, perY: number, density: number): boolean {
    const { brush, headingX, headingY, along, across } = stamp;
    const perU = MIDDLE / (brush.extent * along);
    const perV = MIDDLE / (brush.extent * across);
    const uByX = ((a * headingX + b * headingY) * perU) / perX;
    const uByY = ((c * headingX + d * headingY) * perU) / perY;
    const vByX = ((b * headingX - a * headingY) * perV) / perX;
    const vByY = ((d * headingX - c * headingY) * perV) / perY;
    const scale = MIDDLE / Math.abs(uByX * vByY - uByY * vByX);
    const x = (this.x = Math.floor(middle.x));
    const y = (this.y = Math.floor(middle.y));
    this.box.clear().addPoint(x, y);
    this.box.grow(
      Math.ceil(scale * (Math.abs(uByY) + Math.abs(vByY))),
      Math.ceil(scale * (Math.abs(uByX) + Math.abs(vByX))),
    );
    this.u = Math.round(ONE * (MIDDLE + uByX * (x + 0.5 - middle.x) + uByY * (y + 0.5 - middle.y))) | 0;
    this.v = Math.round(ONE * (MIDDLE + vByX * (x + 0.5 - middle.x) + vByY * (y + 0.5 - middle.y))) | 0;
    this.uByX = Math.round(ONE * uByX) | 0;
    this.uByY = Math.round(ONE * uByY) | 0;
    this.vByX = Math.round(ONE * vByX) | 0;
    this.vByY = Math.round(ONE * vByY) | 0;
    this.team = stamp.team;
    this.distances = brush.distances;
    const perSpacing = (Math.abs(across) * density * RISE * brush.extent) / MIDDLE;
    this.gain = perSpacing / (256 * 1024);
    // The distance changes no faster than the position in the brush, plus a little that filtering adds.
    const diagonal = Math.max(lengthOf(uByX + uByY, vByX + vByY), lengthOf(uByX - uByY, vByX - vByY));
    const slack = 0.55 * (BLOCK - 1) * diagonal * perSpacing;
    this.bareBelow = Math.max(-1e9, (0.5 - OUTLINE - slack) / this.gain) | 0;
    this.solidFrom = Math.min(1e9, (MAX_HEIGHT - OUTLINE + slack) / this.gain) | 0;
    return diagonal < 4 * BRUSH_SIZE;
  }

  /** Coats a tile, keeps its counts, and marks what has changed. */
  paint(tile: InkTile): void {
    const { x, y, width, height } = tile;
    const { box } = this;
    const first = Math.max(0, box.minX - x) | 0;
    const end = Math.min(width, box.maxX - x + 1) | 0;
    const top = Math.min(height, box.maxY - y + 1) | 0;
    const cells = tile.cells ?? blank;
    let firstRow = -1;
    let lastRow = -1;
    this.firstChange = width;
    this.lastChange = -1;
    for (let row = Math.max(0, box.minY - y) | 0; row < top;) {
      const blockRow = row - ((y + row) & (BLOCK - 1));
      const count = this.findRuns(tile, blockRow, first, end);
      for (; row < top && row < blockRow + BLOCK; row++) {
        if (count === 0) continue;
        this.sampleRow((x - this.x) | 0, (y + row - this.y) | 0, count);
        if (!this.coatRow(tile, cells, row, runs[0], runs[count])) continue;
        if (firstRow < 0) firstRow = row;
        lastRow = row;
      }
    }
    if (firstRow < 0) return;
    // A texel's colour depends on its neighbours.
    tile.dirty.addPoint(this.firstChange - 1, firstRow - 1).addPoint(this.lastChange + 1, lastRow + 1);
    if (tile.cells) return;
    tile.cells = blank.slice(0, width * height);
    blank.fill(0);
  }

  /**
   * Fills `runs` for the blocks that start at `row`, less the bare ones at each end. Returns the index of their end.
   */
  private findRuns({ x, y }: InkTile, row: number, first: number, end: number): number {
    const { distances, bareBelow, solidFrom, uByX, vByX } = this;
    const half = (BLOCK - 1) / 2;
    const most = (LIMIT - 1) | 0;
    let column = first - ((x + first) & (BLOCK - 1));
    let u = (this.u + this.uByY * (y + row + half - this.y) + uByX * (x + column + half - this.x)) | 0;
    let v = (this.v + this.vByY * (y + row + half - this.y) + vByX * (x + column + half - this.x)) | 0;
    let count = 0;
    let last = BARE;
    const uByBlock = Math.imul(BLOCK, uByX);
    const vByBlock = Math.imul(BLOCK, vByX);
    for (; column < end; column += BLOCK) {
      const distance = distanceAt(distances, u < 0 ? 0 : u > most ? most : u, v < 0 ? 0 : v > most ? most : v);
      const kind = distance < bareBelow ? BARE : distance < solidFrom ? SLOPED : MAX_HEIGHT;
      u = (u + uByBlock) | 0;
      v = (v + vByBlock) | 0;
      if (kind === last) continue;
      runs[count++] = Math.max(first, column);
      runs[count++] = last = kind;
    }
    runs[count] = end;
    return count > 0 && last === BARE ? count - 2 : count;
  }

  /** Fills `heights` over the runs, for the row whose column 0 is (`x`, `y`) texels from the middle. */
  private sampleRow(x: number, y: number, count: number): void {
    const { distances, gain, uByX, vByX } = this;
    // Compiled to `var`, a module's constants would be loaded and checked at each use.
    const out = heights;
    const limit = LIMIT >>> 0;
    const base = OUTLINE + 0.5;
    const rowU = (this.u + Math.imul(x, uByX) + Math.imul(y, this.uByY)) | 0;
    const rowV = (this.v + Math.imul(x, vByX) + Math.imul(y, this.vByY)) | 0;
    for (let i = 0; i < count; i += 2) {
      const kind = runs[i + 1];
      const end = runs[i + 2];
      let column = runs[i];
      if (kind !== SLOPED) {
        while (column < end) out[column++] = kind;
        continue;
      }
      let u = (rowU + Math.imul(column, uByX)) | 0;
      let v = (rowV + Math.imul(column, vByX)) | 0;
      for (; column < end; column++) {
        out[column] = u >>> 0 < limit && v >>> 0 < limit ? (distanceAt(distances, u, v) * gain + base) | 0 : 0;
        u = (u + uByX) | 0;
        v = (v + vByX) | 0;
      }
    }
  }

  /** Lays `heights` on a row. False if nothing changed. 63 is MAX_HEIGHT, 8 RISE and 4 OUTLINE, spelt out for speed. */
  private coatRow(tile: InkTile, cells: Uint16Array, row: number, first: number, end: number): boolean {
    const { width, mask, counts } = tile;
    const { team } = this;
    const source = heights;
    const start = Math.imul(row, width);
    const coreEnd = row >= APRON && row < tile.height - APRON ? width - APRON : 0;
    const own = team << 6;
    let firstChange = -1;
    let lastChange = -1;
    for (let column = first; column < end;) {
      let height = source[column];
      if (height < 1) {
        column++;
        continue;
      }
      const from = column;
      const bits = mask[(start + column++) | 0];
      const old = cells[(start + from) | 0];
      if (bits === 0) continue;
      if (height < 8 || old > 255 || (old !== 0 && (old & 63) < 4)) {
        const cell = coat(old, team, height < 63 ? height : 63);
        if (cell === old) continue;
        cells[(start + from) | 0] = cell;
        if (firstChange < 0) firstChange = from;
        lastChange = from;
        if (bits < 128 || from < APRON || from >= coreEnd) continue;
        counts[ownerOf(old)]--;
        counts[ownerOf(cell)]++;
        continue;
      }
      // Fast path: most of a splat is opaque ink on bare ground or on one coat. Paint it in runs that have one owner.
      const least = old && (old & 192) | 4;
      const most = old && old | 63;
      const isOwn = old !== 0 && (old & 192) === own;
      for (column = from; column < end; column++) {
        const at = (start + column) | 0;
        const next = cells[at];
        height = source[column];
        if (height < 8 || next < least || next > most || mask[at] !== bits) break;
        const cell = own | (height < 63 ? height : 63);
        if (isOwn && next >= cell) continue;
        cells[at] = cell;
        if (firstChange < 0) firstChange = column;
        lastChange = column;
      }
      const count = Math.min(column, coreEnd) - Math.max(from, APRON);
      if (bits < PAINTABLE || count < 1) continue;
      counts[ownerOf(old)] -= count;
      counts[team] += count;
    }
    if (firstChange < 0) return false;
    this.firstChange = Math.min(this.firstChange, firstChange);
    this.lastChange = Math.max(this.lastChange, lastChange);
    return true;
  }
}

/** Filters a brush, whose rows are 96 long, at a place inside it. The result is 1024 times too large. */
function distanceAt(distances: Int32Array, u: number, v: number): number {
  // No product overflows. `Math.imul` would be a call where there is no JIT.
  const corner = ((v >> 20) * 96 + (u >> 20)) | 0;
  const across = (u >> 10) & 1023;
  const below = distances[corner];
  const above = distances[(corner + 96) | 0];
  const low = (((below >> 16) << 10) + ((below << 16) >> 16) * across) | 0;
  const high = (((above >> 16) << 10) + ((above << 16) >> 16) * across) | 0;
  return (low + ((((high - low) | 0) * ((v >> 10) & 1023)) >> 10)) | 0;
}
