// On rough ground most of a band's cells end after a few pixels, where their neighbours take over. So the neighbours go
// first, and then only the segments near what is left of a cell are tried. The result is that of trying them all.
import type { Trimmer } from '../../base/band/band-shaper';
import type { Envelope } from '../../base/band/cell-ribs';
import { Cell } from '../../base/band/cells';
import type { Cells } from '../../base/band/cells';
import { reserve } from '../../base/geometry/buffers';
import { lengthOf } from '../../base/geometry/polygons';

// The fields of one cell in `spots`: the middle of its top edge, half that edge's length, and its longer ray's length.
const X = 0;
const Y = 1;
const RADIUS = 2;
const STRETCH = 3;
const SPOT = 4;

/** Pixels kept under what is left of a cell, so that the cut itself trims nothing. */
const SPARE = 1;
/** Cells are ruled out in runs of this many, and then one by one. */
const RUN = 16;

export class RoughTrimmer implements Trimmer {
  /** One for each cell, and one that holds each run of them. */
  private spots = new Float64Array(0);
  private runs = new Float64Array(0);
  private cell = new Cell();
  /** The cell's corners. Its own are moved up as it is trimmed, and put back afterwards. */
  private readonly whole = new Float64Array(8);
  /** The middle of the bottom of what is left, the distance from there to its ends, and its depth. */
  private x = 0.5;
  private y = 0.5;
  private radius = 0.5;
  private depth = 0.5;
  private stretch = 0.5;

  begin({ items, count }: Cells): void {
    const spots = (this.spots = reserve(this.spots, count * SPOT));
    const runs = (this.runs = reserve(this.runs, Math.ceil(count / RUN) * SPOT));
    for (let i = 0, at = 0; i < count; i++, at += SPOT) {
      const { x0, y0, x1, y1, ray0X, ray0Y, ray1X, ray1Y } = items[i];
      spots[at + X] = (x0 + x1) / 2;
      spots[at + Y] = (y0 + y1) / 2;
      spots[at + RADIUS] = lengthOf(x1 - x0, y1 - y0) / 2;
      spots[at + STRETCH] = Math.sqrt(Math.max(ray0X * ray0X + ray0Y * ray0Y, ray1X * ray1X + ray1Y * ray1Y));
    }
    for (let first = 0, run = 0; first < count; first += RUN, run += SPOT) {
      const end = Math.min(count, first + RUN);
      const x = (runs[run + X] = spots[((first + end) >> 1) * SPOT + X]);
      const y = (runs[run + Y] = spots[((first + end) >> 1) * SPOT + Y]);
      runs[run + RADIUS] = runs[run + STRETCH] = 0;
      for (let at = first * SPOT; at < end * SPOT; at += SPOT) {
        const radius = lengthOf(spots[at + X] - x, spots[at + Y] - y) + spots[at + RADIUS];
        runs[run + RADIUS] = Math.max(runs[run + RADIUS], radius);
        runs[run + STRETCH] = Math.max(runs[run + STRETCH], spots[at + STRETCH]);
      }
    }
  }

  trim(
    { items }: Cells,
    index: number,
    first: number,
    end: number,
    envelope: Envelope,
    tryCell: (other: Cell) => void,
  ): void {
    const { spots, runs } = this;
    const cell = (this.cell = items[index]);
    for (let i = 0; i < 8; i++) this.whole[i] = cell.corners[i];
    this.stretch = spots[index * SPOT + STRETCH];
    this.shrink(envelope);
    for (let before = index - 1, after = index + 1; before >= first || after < end;) {
      const isAfter = after < end && (before < first || after - index <= index - before);
      const other = isAfter ? after : before;
      const startsRun = other % RUN === (isAfter ? 0 : RUN - 1);
      const step = startsRun && !this.isNear(runs, ((other / RUN) | 0) * SPOT) ? RUN : 1;
      if (isAfter) after += step;
      else before -= step;
      if (step > 1 || !this.isNear(spots, other * SPOT) || !this.overlaps(items[other])) continue;
      tryCell(items[other]);
      this.shrink(envelope);
    }
    for (let i = 0; i < 8; i++) cell.corners[i] = this.whole[i];
  }

  /**
   * To be nearer to a place than the cell's own segment, another must enter the circle round that place which reaches
   * that segment. The circles at the bottom hold all the others.
   */
  private isNear(spots: Float64Array, at: number): boolean {
    const x = spots[at + X] - this.x;
    const y = spots[at + Y] - this.y;
    const reach = spots[at + RADIUS] + this.radius + this.depth * Math.max(this.stretch, spots[at + STRETCH]);
    return x * x + y * y < reach * reach;
  }

  /** False if all that is left lies outside one of the other cell's sides, or is nearer to its own segment. */
  private overlaps({ planes }: Cell): boolean {
    const { corners, planes: own } = this.cell;
    for (let at = 0; at < 9; at += 3) {
      const a = at < 6 ? planes[at] : own[at] - planes[at];
      const b = at < 6 ? planes[at + 1] : own[at + 1] - planes[at + 1];
      const c = at < 6 ? planes[at + 2] : own[at + 2] - planes[at + 2];
      let i = 0;
      while (i < 8 && a * corners[i] + b * corners[i + 1] + c <= 0) i += 2;
      if (i === 8) return false;
    }
    return true;
  }

  /** Moves the cell's bottom up to just under its deepest ray. Corners 1 and 2 lie under corners 0 and 3. */
  private shrink(envelope: Envelope): void {
    const { whole } = this;
    const { corners, depth0, depth1 } = this.cell;
    let deepest = 0;
    for (let i = 0; i < envelope.count; i++) {
      const atStart = envelope.depthAt(i, envelope.startOf(i));
      deepest = Math.max(deepest, atStart, envelope.depthAt(i, envelope.startOf(i + 1)));
    }
    const share = Math.min(1, (deepest + SPARE) / Math.min(depth0, depth1));
    for (let i = 0; i < 2; i++) {
      corners[2 + i] = whole[i] + (whole[2 + i] - whole[i]) * share;
      corners[4 + i] = whole[6 + i] + (whole[4 + i] - whole[6 + i]) * share;
    }
    this.depth = share * Math.max(depth0, depth1);
    this.x = (corners[2] + corners[4]) / 2;
    this.y = (corners[3] + corners[5]) / 2;
    this.radius = lengthOf(corners[2] - this.x, corners[3] - this.y);
  }
}
