// Where props stand. `Runs` lays them out on the bare curve as it was first seen. `PointMarks` takes them from there to
// the present points, and a `SectionTrace` on to the reshaped ground. So an edit moves only the props on what it touches.
import { createSample } from '../../base/curve/queries';
import type { SurfaceQueries } from '../../base/curve/queries';
import { STRIDE, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import { Box } from '../../base/geometry/box';
import { List } from '../../base/geometry/buffers';
import { hash } from '../random/random';
import type { PropGate } from '../common/prop-gate';
import { traceOf } from './bare-section';
import type { SectionTrace } from './bare-section';
import { PropSpacing } from './options';
import type { PropFilter, ScatterOptions } from './options';
import { PointMarks } from './point-marks';
import type { RemovedProps } from './removed-props';
import { Runs } from './runs';
import type { Spot } from './runs';
import { convert, lastAtMost } from './sequences';
import { crossingsAt, NUDGE } from './x-places';

export { SCATTER_SCHEMA } from './options';
export type { ScatterOptions } from './options';

/** The most props that one scatter has at a time. */
export const MAX_PROPS = 2000;
/** Places that a slope, a gate or a filter turns down take time too. */
export const MAX_PLACES = 1000000;

export interface Placement {
  /** A safe whole number that stays the same through edits and streaming. Games save it, so its formula is frozen. */
  id: number;
  /** From 0 up to 1: which of the kinds to show. */
  pick: number;
  x: number;
  y: number;
  /** Degrees, counter-clockwise. */
  angle: number;
  scale: number;
}

const DEGREES = 180 / Math.PI;
const PICK_KEY = 1;
const SCALE_KEY = 2;
const GATE_KEY = 3;
const X_KEY = 4;
/** Pixels. The search reaches this far beyond the box, so that rounding loses no prop on its edge. */
const SLACK = 1e-3;

const sample = createSample();
/** Holds the middle of every row that has a prop in the box. */
const reach = new Box();
const inBox = { from: 0.5, to: 0.5 };

/** What the id and the chances of a row come from. */
type RowKey = Pick<Spot, 'runKey' | 'runId' | 'index' | 'part'>;

export class Scatter {
  /** In the curve's order. The objects are reused. */
  readonly placements = new List<Placement>();
  /** Whether the last layout stopped at `MAX_PROPS` or `MAX_PLACES`. */
  overflowed = false;
  private places = 0;
  gate: PropGate | null = null;
  filter: PropFilter | null = null;
  private readonly found = new List<Section>();
  private runs: Runs | null = null;
  // What is being laid out.
  private queries!: SurfaceQueries;
  private box!: Box;
  private removed: RemovedProps | undefined;
  private section!: Section;
  private trace!: SectionTrace;
  /** The spans that are being searched, without `endSpan`. */
  private span = 0;
  private endSpan = 0;

  /** @param remembers if false, point edits are forgotten, and the props stand as they would after loading. */
  constructor(
    readonly options: Readonly<ScatterOptions>,
    private readonly remembers = true,
  ) {}

  /**
   * Lists the props whose foot is in `box`. The time goes by their number, not by the curve's length.
   * @param removed these are still listed, but stretched ground gains no props next to them.
   */
  layOut(queries: SurfaceQueries, box: Box, removed?: RemovedProps): void {
    const { spacingMode, rowSize, rowSpacing } = this.options;
    this.queries = queries;
    this.box = box;
    this.removed = removed;
    this.placements.clear();
    this.overflowed = false;
    this.places = 0;
    const beyond = ((rowSize - 1) / 2) * rowSpacing + SLACK;
    reach.copy(box).grow(beyond, beyond);
    if (spacingMode === PropSpacing.ALONG_X) this.fillAlongX();
    else this.fillAlongCurve();
  }

  private fillAlongX(): void {
    const { seed, startX, spacing, jitter } = this.options;
    const { chain } = this.queries.surface;
    const ground = chain.getBounds(new Box());
    if (!ground.touches(reach)) return;
    const key = 4294967296 * hash(seed, 0, 0, X_KEY);
    const first = Math.max(0, Math.floor((Math.max(reach.minX, ground.minX) - startX) / spacing));
    const last = Math.ceil((Math.min(reach.maxX, ground.maxX) - startX) / spacing);
    for (let index = first; index <= last && !this.overflowed; index++) {
      this.countRow();
      const x = startX + (index + (hash(key, index, X_KEY) - 0.5) * jitter) * spacing;
      for (const { section, along, y } of crossingsAt(chain, x)) {
        this.sampleFrom(section, along);
        if (!this.allowsSlope()) continue;
        sample.position.x = x;
        sample.position.y = y;
        this.placeRow({ runKey: key, runId: key, index, part: 0 }, section, along);
        break;
      }
    }
  }

  private fillAlongCurve(): void {
    const { chain, curve } = this.queries.surface;
    const { found, runs } = this;
    const marks = PointMarks.of(curve, this.remembers && !curve.isStreamed);
    if (runs?.marks !== marks || runs.version !== marks.version) {
      this.runs = new Runs(marks, this.options, (spot) => this.visit(spot));
    }
    chain.find(reach, found);
    for (let i = 0; i < found.count && !this.overflowed; i++) this.fillSection(found.items[i]);
  }

  /** Fills each stretch of a section that lies in the box. */
  private fillSection(section: Section): void {
    const { surface } = this.queries;
    const { samples, count, bounds, firstSpan } = (this.section = section);
    const { bareAlong, spanStarts } = (this.trace = traceOf(surface, section));
    if (surface.curve.isStreamed) this.runs?.enterSection(firstSpan, spanStarts);
    const fitsAcross = bounds.minX >= reach.minX && bounds.maxX <= reach.maxX;
    if (fitsAcross && bounds.minY >= reach.minY && bounds.maxY <= reach.maxY) return this.fillStretch(0, Infinity);
    let from = 0;
    let to = 0;
    for (let i = 0, at = 0; i < count - 1; i++, at += STRIDE) {
      inBox.from = 0;
      inBox.to = 1;
      clip(samples[at + X], samples[at + STRIDE + X], reach.minX, reach.maxX);
      clip(samples[at + Y], samples[at + STRIDE + Y], reach.minY, reach.maxY);
      if (inBox.from > inBox.to) continue;
      const start = bareAlong[i] * (1 - inBox.from) + bareAlong[i + 1] * inBox.from;
      if (start > to) {
        this.fillStretch(from, to);
        from = start;
      }
      to = bareAlong[i] * (1 - inBox.to) + bareAlong[i + 1] * inBox.to;
    }
    this.fillStretch(from, to);
  }

  /** `from` and `to` are distances along the bare section. Spans that are equally dense are searched together. */
  private fillStretch(from: number, to: number): void {
    const runs = this.runs as Runs;
    const { marks } = runs;
    const { spanStarts } = this.trace;
    const { firstSpan } = this.section;
    const spanCount = spanStarts.length - 1;
    for (let i = lastAtMost(spanStarts, from), end = i; i < spanCount && spanStarts[i] < to; i = Math.max(end, i + 1)) {
      const doublings = marks.doublings(firstSpan + i);
      for (end = i; end < spanCount && spanStarts[end] < Math.min(to, spanStarts[end + 1]); end++) {
        if (marks.doublings(firstSpan + end) !== doublings) break;
      }
      if (end === i || this.overflowed) continue;
      this.span = firstSpan + i;
      this.endSpan = firstSpan + end;
      runs.find(this.markAt(i, from), this.markAt(end - 1, to), doublings);
    }
  }

  /** The mark at a distance along the bare section, or at the nearer end of its span `i`. */
  private markAt(i: number, distance: number): number {
    const { marks } = this.runs as Runs;
    const { spanStarts } = this.trace;
    const first = marks.markAt(this.section.firstSpan + i);
    const last = marks.markAt(this.section.firstSpan + i + 1);
    const share = (distance - spanStarts[i]) / (spanStarts[i + 1] - spanStarts[i]);
    return share >= 1 ? last : first + Math.max(0, share) * (last - first);
  }

  private visit(spot: Readonly<Spot>): boolean {
    const { queries, section } = this;
    const { marks } = this.runs as Runs;
    if (!this.countRow()) return false;
    // Rounding can give a spot at the very end, which belongs to the next span.
    if (spot.mark >= marks.markAt(this.endSpan)) return true;
    let { span } = this;
    while (spot.mark >= marks.markAt(span + 1)) span++;
    const { spanStarts, bareAlong, along } = this.trace;
    if (spot.part > 0 && this.isBesideRemoved(spot, marks.editedAt(span))) return true;
    const share = (spot.mark - marks.markAt(span)) / (marks.markAt(span + 1) - marks.markAt(span));
    const i = span - section.firstSpan;
    const bare = spanStarts[i] + (spanStarts[i + 1] - spanStarts[i]) * share;
    // Streaming changes the distance to a section, and so how it is rounded.
    const distance = convert(bare, bareAlong, along) + (queries.surface.curve.isStreamed ? NUDGE : 0);
    this.sampleFrom(section, distance);
    if (this.allowsSlope()) this.placeRow(spot, section, distance);
    return !this.overflowed;
  }

  /** False once too many places have been tried. */
  private countRow(): boolean {
    if ((this.places += this.options.rowSize) > MAX_PLACES) this.overflowed = true;
    return !this.overflowed;
  }

  private isBesideRemoved(spot: Readonly<Spot>, edit: number): boolean {
    const first = idOf(spot, spot.beside, 0);
    for (let i = 0; i < this.options.rowSize; i++) if (this.removed?.wasRemovedBefore(first + i, edit)) return true;
    return false;
  }

  /** Sets `sample` to the place `along` from a section's start. False if a gap or the curve's end comes first. */
  private sampleFrom(start: Section, along: number): boolean {
    const { chain, curve } = this.queries.surface;
    let section = start;
    if (chain.closed) along %= chain.length;
    while (along < 0 && section.previous) along += (section = section.previous).length;
    for (; along > section.length && section.next; section = section.next) along -= section.length;
    const isOnGround = along >= -SLACK && along <= section.length + SLACK;
    // Both lips of a gap have the same distance.
    if (curve.isStreamed && !section.previous) along = Math.max(along, NUDGE);
    if (curve.isStreamed && !section.next) along = Math.min(along, section.length - NUDGE);
    this.queries.sampleAt(chain.distanceTo(section.index) + along, sample);
    return isOnGround;
  }

  private allowsSlope(): boolean {
    const slope = Math.abs(sampleTilt()) * DEGREES;
    return slope >= this.options.minSlope - 1e-6 && slope <= this.options.maxSlope + 1e-6;
  }

  /** Its middle is `along` from the section's start, and `sample` is there. */
  private placeRow(row: Readonly<RowKey>, section: Section, along: number): void {
    const { rowSize, rowSpacing, lift, arcHeight } = this.options;
    const { box, gate, filter } = this;
    const { cutter } = this.queries.surface;
    const { x: rowX, y: rowY } = sample.position;
    if (gate && !(hash(row.runKey, row.index, GATE_KEY, row.part) < gate.chanceAt(rowX))) return;
    const firstId = idOf(row, row.index, row.part);
    const half = (rowSize - 1) / 2;
    // On a loop that is shorter than the row, it would lie on itself.
    const { closed, length } = this.queries.surface.chain;
    for (let index = 0; index < rowSize && !this.overflowed; index++) {
      const offset = (index - half) * rowSpacing;
      if (closed && (2 * offset > length || 2 * offset <= -length)) continue;
      if (rowSize > 1 && !this.sampleFrom(section, along + offset)) continue;
      const x = offset === 0 ? rowX : sample.position.x;
      const y = offset === 0 ? rowY : sample.position.y;
      if (x < box.minX || x > box.maxX || y < box.minY || y > box.maxY || cutter?.isCleared(x, y)) continue;
      const id = firstId + index;
      const tilt = sampleTilt();
      if (filter && !filter({ id, x, y, slope: Math.abs(tilt) * DEGREES, index, rowX })) continue;
      // A parabola, as a jump is.
      const arc = half > 0 ? (arcHeight * index * (rowSize - 1 - index)) / (half * half) : 0;
      this.place(row, id, x, y, tilt, lift + arc);
    }
  }

  private place(row: Readonly<RowKey>, id: number, x: number, y: number, tilt: number, lift: number): void {
    const { runKey, index, part } = row;
    const { minScale, maxScale, alignment } = this.options;
    const { placements } = this;
    this.overflowed = placements.count === MAX_PROPS;
    if (this.overflowed) return;
    const placement = placements.items[placements.count] ?? {
      id: 0.5,
      pick: 0.5,
      x: 0.5,
      y: 0.5,
      angle: 0.5,
      scale: 0.5,
    };
    placement.id = id;
    placement.pick = hash(runKey, index, PICK_KEY, part);
    placement.x = x - Math.sin(tilt * alignment) * lift;
    placement.y = y + Math.cos(tilt * alignment) * lift;
    placement.angle = tilt * alignment * DEGREES;
    placement.scale = minScale;
    if (maxScale !== minScale) placement.scale += (maxScale - minScale) * hash(runKey, index, SCALE_KEY, part);
    placements.push(placement);
  }
}

/** Radians from upright to the normal of `sample`. */
function sampleTilt(): number {
  return Math.atan2(0 - sample.normal.x, sample.normal.y);
}

/** The id of a row's first prop. Within a run these are at least 2^20 apart, which leaves room for the others. */
function idOf({ runKey, runId }: Readonly<RowKey>, index: number, part: number): number {
  return runId + hash(runKey, index, 0, part) * 4503599627370496;
}

/** Narrows `inBox` to the part of a segment whose coordinate, going from `a` to `b`, is from `min` to `max`. */
function clip(a: number, b: number, min: number, max: number): void {
  if (a === b) {
    if (a < min || a > max) inBox.to = -1;
    return;
  }
  inBox.from = Math.max(inBox.from, ((a < b ? min : max) - a) / (b - a));
  inBox.to = Math.min(inBox.to, ((a < b ? max : min) - a) / (b - a));
}
