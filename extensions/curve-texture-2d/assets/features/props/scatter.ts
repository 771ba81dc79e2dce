// Where props stand. `Runs` lays them out on the bare curve as it was first seen. `PointMarks` takes them from there to
// the present points, and a `SectionTrace` on to the reshaped ground. So an edit moves only the props on what it touches.
import { createSample } from '../../base/curve/queries';
import type { SurfaceQueries } from '../../base/curve/queries';
import { STRIDE, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import { Box } from '../../base/geometry/box';
import { List } from '../../base/geometry/buffers';
import { MAX_COORDINATE } from '../../base/geometry/limits';
import { hash } from '../../base/geometry/random';
import { real, SEED } from '../../base/terrain/schema';
import type { Schema } from '../../base/terrain/schema';
import type { PropGate } from '../common/prop-gate';
import { traceOf } from './bare-section';
import type { SectionTrace } from './bare-section';
import { PointMarks } from './point-marks';
import type { RemovedProps } from './removed-props';
import { Runs } from './runs';
import type { Spot } from './runs';
import { convert, lastAtMost } from './sequences';

/** The fields are those of the `TerrainProps` component. */
export interface ScatterOptions {
  seed: number;
  spacing: number;
  jitter: number;
  minScale: number;
  maxScale: number;
  minSlope: number;
  maxSlope: number;
  alignment: number;
  lift: number;
}

export const SCATTER_SCHEMA: Schema<ScatterOptions> = {
  seed: SEED,
  spacing: real(['Spacing', '间距'], 200, 1, MAX_COORDINATE, 1),
  jitter: real(['Jitter', '随机偏移'], 0.5, 0, 1),
  minScale: real(['Min Scale', '最小缩放'], 1, 0, 1000),
  maxScale: real(['Max Scale', '最大缩放'], 1, 0, 1000),
  minSlope: real(['Min Slope', '最小坡度'], 0, 0, 180, 1),
  maxSlope: real(['Max Slope', '最大坡度'], 180, 0, 180, 1),
  alignment: real(['Alignment', '贴合表面'], 1, 0, 1),
  lift: real(['Lift', '抬高'], 0, -100000, 100000, 1),
};

/** The component also decides how far beyond the view props exist. */
export const PROPS_SCHEMA = { ...SCATTER_SCHEMA, margin: real(['Margin', '视野余量'], 256, 0, MAX_COORDINATE, 1) };

/** The most props that one scatter has at a time. */
export const MAX_PROPS = 2000;

export interface Placement {
  /** Stays the same through edits. */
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
/** Pixels. The search reaches this far beyond the box, so that rounding loses no prop on its edge. */
const SLACK = 1e-3;

const sample = createSample();
const reach = new Box();
const inBox = { from: 0.5, to: 0.5 };

export class Scatter {
  /** In the curve's order. The objects are reused. */
  readonly placements = new List<Placement>();
  /** Whether the last layout stopped at `MAX_PROPS`. */
  overflowed = false;
  gate: PropGate | null = null;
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
    const { chain, curve } = queries.surface;
    const { found, runs } = this;
    const marks = PointMarks.of(curve, this.remembers && !curve.isStreamed);
    if (runs?.marks !== marks || runs.version !== marks.version) {
      this.runs = new Runs(marks, this.options, (spot) => this.visit(spot));
    }
    this.queries = queries;
    this.box = box;
    this.removed = removed;
    this.placements.clear();
    this.overflowed = false;
    chain.find(reach.copy(box).grow(SLACK, SLACK), found);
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
    const { firstSpan, spanCount } = this.section;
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
    const { queries, box, section } = this;
    const { marks } = this.runs as Runs;
    // Rounding can give a spot at the very end, which belongs to the next span.
    if (spot.mark >= marks.markAt(this.endSpan)) return true;
    let { span } = this;
    while (spot.mark >= marks.markAt(span + 1)) span++;
    const { spanStarts, bareAlong, along } = this.trace;
    const { chain, cutter } = queries.surface;
    if (spot.part > 0 && this.removed?.wasRemovedBefore(idOf(spot, spot.beside, 0), marks.editedAt(span))) return true;
    const share = (spot.mark - marks.markAt(span)) / (marks.markAt(span + 1) - marks.markAt(span));
    const i = span - section.firstSpan;
    const bare = spanStarts[i] + (spanStarts[i + 1] - spanStarts[i]) * share;
    queries.sampleAt(chain.distanceTo(section.index) + convert(bare, bareAlong, along), sample);
    const { x, y } = sample.position;
    const isInBox = x >= box.minX && x <= box.maxX && y >= box.minY && y <= box.maxY;
    if (isInBox && !cutter?.isCleared(x, y)) this.place(spot);
    return !this.overflowed;
  }

  private place(spot: Readonly<Spot>): void {
    const { runKey, index, part } = spot;
    const { minScale, maxScale, minSlope, maxSlope, alignment, lift } = this.options;
    const { placements } = this;
    const { position, normal } = sample;
    const tilt = Math.atan2(0 - normal.x, normal.y);
    const slope = Math.abs(tilt) * DEGREES;
    if (slope < minSlope - 1e-6 || slope > maxSlope + 1e-6) return;
    if (this.gate && !(hash(runKey, index, GATE_KEY, part) < this.gate.chanceAt(position.x))) return;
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
    placement.id = idOf(spot, index, part);
    placement.pick = hash(runKey, index, PICK_KEY, part);
    placement.x = position.x - Math.sin(tilt * alignment) * lift;
    placement.y = position.y + Math.cos(tilt * alignment) * lift;
    placement.angle = tilt * alignment * DEGREES;
    placement.scale = minScale;
    if (maxScale !== minScale) placement.scale += (maxScale - minScale) * hash(runKey, index, SCALE_KEY, part);
    placements.push(placement);
  }
}

function idOf({ runKey, runId }: Readonly<Spot>, index: number, part: number): number {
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
