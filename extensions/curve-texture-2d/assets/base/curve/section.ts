import { Box } from '../geometry/box';
import { reserve } from '../geometry/buffers';

// The fields of one sample in `Section.samples`. The last three describe the segment that starts at it.
export const X = 0;
export const Y = 1;
/** Distance from the section's start. */
export const ALONG = 2;
export const WIDTH = 3;
/** The span, counted from the section's first. */
export const SPAN = 4;
export const EDGE = 5;
/** The strongest painted material, or `NO_MATERIAL`. */
export const MATERIAL = 6;
export const STRIDE = 7;

export const NO_MATERIAL = -1;

/** Pixels. Sections and chunks end where the curve leaves a grid cell of this size. */
export const SECTION_CELL = 512;
export const CHUNK_CELL = 4096;

/**
 * Whether a step leaves its grid cell. Cutting by position instead of by count keeps an edit local, and makes the
 * result independent of the order of edits. A change of row counts only for steep steps. Otherwise, ground that runs
 * along a grid line would be cut into many tiny sections.
 */
export function leavesCell(x0: number, y0: number, x1: number, y1: number, size: number): boolean {
  if (Math.round(x0 / size) !== Math.round(x1 / size)) return true;
  return Math.abs(y1 - y0) > Math.abs(x1 - x0) && Math.round(y0 / size) !== Math.round(y1 / size);
}

let nextId = 1;

/** A short run of the subdivided curve, and the unit of rebuilding. Neighbours share their end samples. */
export class Section {
  /** Changes whenever the samples do. Section objects are reused, so compare this and not the objects. */
  id = 0;
  /** The place in its chain, or -1. */
  index = -1;
  previous: Section | null = null;
  next: Section | null = null;
  firstSpan = 0;
  spanCount = 0;
  stale = false;
  /** Its last span may be a gap, which has no samples. The sections on the two sides of a gap are not linked. */
  isBeforeGap = false;

  samples: Float64Array;
  count = 0;
  /** Extra numbers, equally many for each sample, such as the weights of edit layers. Never changed in place. */
  extras: Float64Array | null = null;
  /** The packed colour of each of its control points, or null if all are white. Never changed in place. */
  colors: number[] | null = null;
  /** The range of a band's art that it shows, as distances. `artFrom` is infinite until `ArtPins` sets it. */
  artFrom = Infinity;
  artTo = 0.5;

  readonly bounds = new Box();
  length = 0;
  /** Its share of the area inside a loop: positive when counter-clockwise. */
  area = 0;
  maxWidth = 1;
  /** 1 if it never runs left, -1 if it never runs right, else 0. */
  heading = 0;
  chunkCell = CHUNK_CELL;
  endsChunk = false;
  /** The band code caches its `Mitres` here. */
  mitres: unknown = null;
  /** A modifier that makes it rough may give the band code a `Trimmer`. */
  trimmer: unknown = null;

  constructor(capacity = 8) {
    this.samples = new Float64Array(capacity * STRIDE);
  }

  get startX(): number {
    return this.samples[X];
  }

  get startY(): number {
    return this.samples[Y];
  }

  add(x: number, y: number, width: number, span: number, edge: number, material = NO_MATERIAL): void {
    const at = this.count++ * STRIDE;
    if (at === this.samples.length) this.samples = reserve(this.samples, at + STRIDE);
    const { samples } = this;
    samples[at + X] = x;
    samples[at + Y] = y;
    samples[at + WIDTH] = width;
    samples[at + SPAN] = span;
    samples[at + EDGE] = edge;
    samples[at + MATERIAL] = material;
  }

  /** Derives everything else from the samples. Call it after changing them. */
  finish(): void {
    const { samples } = this;
    let x = samples[X];
    let y = samples[Y];
    let minX = x;
    let maxX = x;
    let minY = y;
    let maxY = y;
    let maxWidth = samples[WIDTH];
    let length = 0;
    let area = 0;
    let runsLeft = false;
    let runsRight = false;
    samples[ALONG] = 0;
    for (let at = STRIDE, end = this.count * STRIDE; at < end; at += STRIDE) {
      const nextX = samples[at + X];
      const nextY = samples[at + Y];
      const width = samples[at + WIDTH];
      const dx = nextX - x;
      const dy = nextY - y;
      area -= dx * (y + dy * 0.5);
      x = nextX;
      y = nextY;
      samples[at + ALONG] = length += Math.sqrt(dx * dx + dy * dy);
      if (dx > 0) runsRight = true;
      else if (dx < 0) runsLeft = true;
      if (x < minX) minX = x;
      if (x > maxX) maxX = x;
      if (y < minY) minY = y;
      if (y > maxY) maxY = y;
      if (width > maxWidth) maxWidth = width;
    }
    this.id = nextId++;
    this.artFrom = Infinity;
    this.bounds.set(minX, minY, maxX, maxY);
    this.length = length;
    this.area = area;
    this.maxWidth = maxWidth;
    this.heading = runsLeft ? (runsRight ? 0 : -1) : 1;
    this.endsChunk = this.isBeforeGap || leavesCell(samples[X], samples[Y], x, y, this.chunkCell);
  }

  clone(): Section {
    const copy = new Section();
    copy.firstSpan = this.firstSpan;
    copy.spanCount = this.spanCount;
    copy.isBeforeGap = this.isBeforeGap;
    copy.chunkCell = this.chunkCell;
    copy.samples = this.samples.slice();
    copy.count = this.count;
    copy.extras = this.extras;
    copy.colors = this.colors;
    copy.finish();
    copy.artFrom = this.artFrom;
    copy.artTo = this.artTo;
    return copy;
  }

  sameSamples(other: Section): boolean {
    if (this.count !== other.count || this.length !== other.length || this.isBeforeGap !== other.isBeforeGap)
      return false;
    if (this.endsChunk !== other.endsChunk) return false;
    for (let i = this.count * STRIDE - 1; i >= 0; i--) if (this.samples[i] !== other.samples[i]) return false;
    return sameNumbers(this.extras, other.extras) && sameNumbers(this.colors, other.colors);
  }
}

function sameNumbers(a: ArrayLike<number> | null, b: ArrayLike<number> | null): boolean {
  if (!a || !b) return a === b;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return a.length === b.length;
}
