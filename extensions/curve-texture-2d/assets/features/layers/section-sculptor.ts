// Cuts a bare section as finely as its dabs need, and applies them to each sample.
import { EDGE, MATERIAL, NO_MATERIAL, Section, SPAN, STRIDE, WIDTH, X, Y } from '../../base/curve/section';
import { Box } from '../../base/geometry/box';
import type { Point } from '../../base/geometry/box';
import { reserve } from '../../base/geometry/buffers';
import { lengthOf } from '../../base/geometry/polygons';
import { MIN_MESH_EDGE } from '../../base/geometry/tolerances';
import { Compositor, SHIFT_X, SHIFT_Y, WEIGHTS } from './compositor';
import type { Dab } from './dab';
import type { Piece, Pile } from './piles';
import { BARE_X, BARE_Y, FIRST_WEIGHT, strongest } from './section-paint';

// One row for each sample: its bare segment, how far along that it lies, and then the compositor's state.
const ROW_AT = 0;
const ROW_T = 1;
const ROW_STATE = 2;

export interface SculptJob {
  /** What the earlier dabs have done. */
  pile: Pile | null;
  /** The dabs that follow those. They are added to the pile. */
  fresh: Dab[];
  /** The dabs after that, which are applied each time. */
  over: Dab[];
  materials: number;
  /** The bare curve's direction at the section's two ends. */
  start: Point;
  end: Point;
  /** 1 if the air is to the left of travel. */
  airSide: number;
  /** Gives only places, keeps every sample, and leaves the pile as it is. */
  isPreview: boolean;
}

const compositor = new Compositor();
const box = new Box();
const bare = new Section();

export class SectionSculptor {
  /** The farthest that a sample of the last section has moved. */
  shiftX = 0.5;
  shiftY = 0.5;
  private job!: SculptJob;
  private rows = new Float64Array(256);
  private rowSize = 0;
  private count = 0;
  /** How many of the pile's rows lie before the piece that is being cut. */
  private passed = 0;
  /** The bare curve's direction at the two ends of the segment being cut up. */
  private readonly from: Point = { x: 0.5, y: 0.5 };
  private readonly to: Point = { x: 0.5, y: 0.5 };

  run(section: Section, job: SculptJob): void {
    const { from, to } = this;
    const { pile, fresh, over } = (this.job = job);
    const { samples, count } = section;
    section.samples = bare.samples;
    bare.samples = samples;
    compositor.size = WEIGHTS + job.materials;
    this.rowSize = ROW_STATE + compositor.size;
    this.count = this.passed = 0;

    const last = (count - 1) * STRIDE;
    Object.assign(to, job.start);
    for (let at = 0; at < last; at += STRIDE) {
      Object.assign(from, to);
      if (at + STRIDE === last) Object.assign(to, job.end);
      else bisect(samples, at + STRIDE, to);
      this.cut(pile && pile.pieces[at / STRIDE], fresh, over, at, 0, 1);
    }
    Object.assign(from, to);
    this.addRow(pile && pile.pieces[count - 1], fresh, over, last, 0);
    this.write(section);
    if (job.isPreview) return;
    if (job.materials > 0) markMaterials(section, job.materials);
    if (!pile) return;
    for (const dab of fresh) pile.dabs.push(dab);
    pile.rows = reserve(pile.rows, this.count * this.rowSize);
    pile.rows.set(this.rows.subarray(0, this.count * this.rowSize));
  }

  /** Halves a piece of a segment until it is fine enough for each dab on it. Adds all its samples but the last. */
  private cut(piece: Piece | null, fresh: Dab[], over: Dab[], at: number, start: number, end: number): void {
    box
      .clear()
      .addPoint(read(at, X, start), read(at, Y, start))
      .addPoint(read(at, X, end), read(at, Y, end));
    fresh = touching(fresh, box);
    over = touching(over, box);
    if (piece && piece.rowCount > 0 && fresh.length + over.length === 0) return this.copyRows(piece.rowCount);
    const { count, passed, job } = this;
    if (piece?.first || isTooCoarse(box, fresh) || isTooCoarse(box, over)) {
      if (piece && !piece.first && !job.isPreview) piece.halve();
      this.cut(piece && piece.first, fresh, over, at, start, (start + end) / 2);
      this.cut(piece && piece.second, fresh, over, at, (start + end) / 2, end);
    } else this.addRow(piece, fresh, over, at, start);
    if (!piece) return;
    this.passed = passed + piece.rowCount;
    if (!job.isPreview) piece.rowCount = this.count - count;
  }

  /** Takes over the rows of a piece that no new dab touches. */
  private copyRows(count: number): void {
    const { rowSize, passed } = this;
    const old = (this.job.pile as Pile).rows.subarray(passed * rowSize, (passed + count) * rowSize);
    this.rows = reserve(this.rows, (this.count + count) * rowSize);
    this.rows.set(old, this.count * rowSize);
    this.count += count;
    this.passed += count;
  }

  private addRow(piece: Piece | null, fresh: Dab[], over: Dab[], at: number, t: number): void {
    const { from, to, rowSize } = this;
    const { airSide, pile } = this.job;
    const x = read(at, X, t);
    const y = read(at, Y, t);
    const normalX = -airSide * (from.y + (to.y - from.y) * t);
    const normalY = airSide * (from.x + (to.x - from.x) * t);
    const progress = piece && piece.progress;
    compositor.resume(progress);
    if (pile && !progress) compositor.add(pile.dabs, x, y, normalX, normalY);
    if (piece && (!progress || fresh.length > 0)) {
      compositor.add(fresh, x, y, normalX, normalY);
      piece.progress = compositor.save(progress);
    }
    compositor.add(over, x, y, normalX, normalY);
    compositor.enter(null);
    const row = this.count++ * rowSize;
    const rows = (this.rows = reserve(this.rows, row + rowSize));
    rows[row + ROW_AT] = at;
    rows[row + ROW_T] = t;
    for (let i = ROW_STATE; i < rowSize; i++) rows[row + i] = compositor.state[i - ROW_STATE];
  }

  /** Turns the rows into the section's samples and extras. */
  private write(section: Section): void {
    const { rows, rowSize, count } = this;
    const { materials, isPreview } = this.job;
    const stride = FIRST_WEIGHT + materials;
    const extras = new Float64Array(count * stride);
    const samples = (section.samples = reserve(section.samples, count * STRIDE));
    let shiftX = 0;
    let shiftY = 0;
    let kept = 0;
    for (let row = 0, last = (count - 1) * rowSize; row <= last; row += rowSize) {
      const at = rows[row + ROW_AT] | 0;
      const t = rows[row + ROW_T];
      const bareX = read(at, X, t);
      const bareY = read(at, Y, t);
      const x = bareX + rows[row + ROW_STATE + SHIFT_X];
      const y = bareY + rows[row + ROW_STATE + SHIFT_Y];
      shiftX = Math.max(shiftX, Math.abs(rows[row + ROW_STATE + SHIFT_X]));
      shiftY = Math.max(shiftY, Math.abs(rows[row + ROW_STATE + SHIFT_Y]));
      // Flattening a cliff brings samples together.
      const before = (kept - 1) * STRIDE;
      if (!isPreview && kept > 0 && lengthOf(x - samples[before + X], y - samples[before + Y]) < MIN_MESH_EDGE) {
        if (row < last) continue;
        if (kept > 1) kept--;
      }
      const to = kept * STRIDE;
      samples[to + X] = x;
      samples[to + Y] = y;
      samples[to + WIDTH] = read(at, WIDTH, t);
      samples[to + SPAN] = bare.samples[at + SPAN];
      samples[to + EDGE] = bare.samples[at + EDGE];
      samples[to + MATERIAL] = NO_MATERIAL;
      const extra = kept++ * stride;
      extras[extra + BARE_X] = bareX;
      extras[extra + BARE_Y] = bareY;
      for (let i = 0; i < materials; i++) extras[extra + FIRST_WEIGHT + i] = rows[row + ROW_STATE + WEIGHTS + i];
    }
    section.count = kept;
    section.extras = kept === count ? extras : extras.subarray(0, kept * stride);
    this.shiftX = shiftX;
    this.shiftY = shiftY;
  }
}

/** Gives each segment the material that is strongest halfway along it. */
function markMaterials({ samples, count, extras }: Section, materials: number): void {
  const weights = extras as Float64Array;
  const stride = FIRST_WEIGHT + materials;
  let at = FIRST_WEIGHT;
  const halfway = (material: number): number => (weights[at + material] + weights[at + stride + material]) / 2;
  for (let i = 0; i < count - 1; i++, at += stride) samples[i * STRIDE + MATERIAL] = strongest(materials, halfway);
}

function touching(dabs: Dab[], area: Box): Dab[] {
  return dabs.length > 0 ? dabs.filter((dab) => dab.bounds.touches(area)) : dabs;
}

/** @param piece the bounds of a piece of a segment. */
function isTooCoarse(piece: Box, dabs: Dab[]): boolean {
  const width = piece.maxX - piece.minX;
  const length = lengthOf(width, piece.maxY - piece.minY);
  return dabs.some((dab) => dab.spacing < (dab.upright ? width : length));
}

/** A field of the bare curve, `t` of the way along the segment at `at`. */
function read(at: number, field: number, t: number): number {
  const value = bare.samples[at + field];
  return t === 0 ? value : value + (bare.samples[at + STRIDE + field] - value) * t;
}

/** The direction halfway between those of the segments that meet at a sample. */
function bisect(samples: Float64Array, at: number, out: Point): void {
  out.x = out.y = 0;
  for (let from = at - STRIDE; from <= at; from += STRIDE) {
    const dx = samples[from + STRIDE + X] - samples[from + X];
    const dy = samples[from + STRIDE + Y] - samples[from + Y];
    out.x += dx / (lengthOf(dx, dy) || 1);
    out.y += dy / (lengthOf(dx, dy) || 1);
  }
  const size = lengthOf(out.x, out.y) || 1;
  out.x /= size;
  out.y /= size;
}
