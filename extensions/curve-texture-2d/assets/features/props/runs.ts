// Gives each prop its mark on the origin curve. Counting from the curve's start would need all of it, which endless
// ground never has. So the curve is cut into runs where it leaves a grid cell. The count at each cut comes from the
// cut's position, and each run is filled evenly.
import type { Curve } from '../../base/curve/curve';
import { direction } from '../../base/curve/queries';
import { leavesCell, SECTION_CELL, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import { isAnchor } from '../../base/curve/spline';
import type { Point } from '../../base/geometry/box';
import { hash } from '../random/random';
import { sampleBare, writeSpanStarts } from './bare-section';
import { MAX_DOUBLINGS } from './point-marks';
import type { PointMarks } from './point-marks';
import { convert, lastAtMost } from './sequences';

/** A place for a prop. The object is reused. */
export interface Spot {
  mark: number;
  /** Its run's seed and first id. */
  runKey: number;
  runId: number;
  index: number;
  /** Above 0 for the spots that a stretched span gains between `index` and the next. */
  part: number;
  /** For those: the index of the run's spot next to it. */
  beside: number;
}

interface Run {
  key: number;
  id: number;
  firstSpan: number;
  /** The distance at which each span starts, and then the whole length. Null beyond the origin's ends. */
  spanStarts: number[] | null;
  length: number;
  /** The prop count at its start and its end, and the distance from one prop to the next. */
  base: number;
  end: number;
  step: number;
}

/** A run is off by half a prop at most, so with this many its gaps are within about 5% of the spacing. */
const PROPS_PER_RUN = 10;
/** Pixels. */
const MAX_RUN_CELL = 2048;
const ID_GRID = 64;
const JITTER_KEY = 0;
/** Both runs at a cut must agree on which of them has a prop that stands exactly there. */
const CUT_SLACK = 1e-6;

const heading: Point = { x: 0.5, y: 0.5 };
const spot: Spot = { mark: 0.5, runKey: 0.5, runId: 0.5, index: 0.5, part: 0, beside: 0.5 };

/** The runs of one version of an origin. Each is worked out when it is first needed. */
export class Runs {
  readonly version: number;
  private readonly known = new Map<number, Run>();
  private last: Run | null = null;
  private cell = SECTION_CELL;

  /** @param visit gets each spot, and returns false to stop the search. */
  constructor(
    readonly marks: PointMarks,
    private readonly options: Readonly<{ seed: number; spacing: number; jitter: number }>,
    private readonly visit: (spot: Readonly<Spot>) => boolean,
  ) {
    this.version = marks.version;
    while (this.cell < Math.min(MAX_RUN_CELL, PROPS_PER_RUN * options.spacing)) this.cell *= 2;
  }

  /**
   * Call it before searching a section of endless ground. There each section is a run, because a longer run might be
   * only partly loaded.
   */
  enterSection(firstSpan: number, spanStarts: number[]): void {
    const { xy } = this.marks.origin;
    const { spacing } = this.options;
    const end = firstSpan + spanStarts.length - 1;
    this.last = this.pinRun(firstSpan, spanStarts, xy[2 * firstSpan] / spacing, xy[2 * end] / spacing);
  }

  /** Visits the spots with a mark from `from` up to `to`, in order. `doublings` makes them denser or sparser. */
  find(from: number, to: number, doublings: number): void {
    const { lap, lapStart } = this.marks;
    if (lap === 0) return this.findInLap(from, to, 0, doublings);
    for (let turn = Math.floor((from - lapStart) / lap); lapStart + turn * lap < to; turn++) {
      const shift = turn * lap;
      this.findInLap(Math.max(lapStart, from - shift), Math.min(lapStart + lap, to - shift), shift, doublings);
    }
  }

  private findInLap(from: number, to: number, shift: number, doublings: number): void {
    const { originMarks } = this.marks;
    const spanCount = originMarks.length - 1;
    const end = originMarks[spanCount];
    if (from < 0 && !this.fill(this.outerRun(0), from, Math.min(0, to), shift, doublings)) return;
    for (let span = lastAtMost(originMarks, from); span < spanCount && originMarks[span] < to;) {
      const run = this.runAt(span);
      if (!this.fill(run, from, to, shift, doublings)) return;
      span = run.firstSpan + (run.spanStarts as number[]).length - 1;
    }
    if (to > end) this.fill(this.outerRun(1), Math.max(from, end), to, shift, doublings);
  }

  private fill(run: Run, from: number, to: number, shift: number, doublings: number): boolean {
    const { base, step, spanStarts } = run;
    if (!(run.end > base) && spanStarts) return true;
    const low = this.distanceOf(run, from);
    const high = this.distanceOf(run, to);
    const stride = Math.pow(2, Math.max(0, -doublings));
    const parts = Math.pow(2, Math.max(0, doublings));
    // Jitter moves a spot by half a step at most, and its parts reach as far as the next spot.
    const first = stride * Math.ceil((base + low / step - (parts > 1 ? 2 : 1)) / stride);
    for (let index = first; index <= base + high / step + 1; index += stride) {
      if (parts === 1 && !holds(run, index)) continue;
      const start = this.distanceAt(run, index);
      const pitch = parts > 1 ? (this.distanceAt(run, index + 1) - start) / parts : 0;
      const firstPart = pitch > 0 ? Math.max(0, Math.floor((low - start) / pitch)) : 0;
      for (let part = firstPart; part < parts && start + (part - 1) * pitch <= high; part++) {
        const distance = start + part * pitch;
        if (part === 0 ? !holds(run, index) : !(pitch > 0) || (spanStarts && (distance < 0 || distance >= run.length)))
          continue;
        const mark = spanStarts ? convert(distance, spanStarts, this.marks.originMarks, run.firstSpan) : distance;
        if (mark < from || mark >= to) continue;
        spot.mark = mark + shift;
        spot.runKey = run.key;
        spot.runId = run.id;
        spot.index = index;
        spot.beside = holds(run, index) ? index : index + 1;
        spot.part = (part / parts) * Math.pow(2, MAX_DOUBLINGS);
        if (!this.visit(spot)) return false;
      }
    }
    return true;
  }

  /** How far into a run a mark lies. */
  private distanceOf({ spanStarts, firstSpan }: Run, mark: number): number {
    if (!spanStarts) return mark;
    const { originMarks } = this.marks;
    const span = Math.max(firstSpan, Math.min(firstSpan + spanStarts.length - 2, lastAtMost(originMarks, mark)));
    const share = Math.max(0, Math.min(1, (mark - originMarks[span]) / (originMarks[span + 1] - originMarks[span])));
    return spanStarts[span - firstSpan] * (1 - share) + spanStarts[span - firstSpan + 1] * share;
  }

  private distanceAt(run: Run, index: number): number {
    const { jitter, spacing } = this.options;
    const { key, base, step, length } = run;
    const distance = (index - base) * step + (hash(key, index, JITTER_KEY) - 0.5) * jitter * Math.min(step, spacing);
    // Jitter that would take a prop out of its run is mirrored back.
    return run.spanStarts && holds(run, index)
      ? length - Math.abs(length - (Math.abs(distance) % (2 * length)))
      : distance;
  }

  /** For ground that was added before the origin's start (0) or after its end (1). Its distances are marks. */
  private outerRun(side: number): Run {
    const { seed, spacing } = this.options;
    const key = 4294967296 * hash(seed, 0, 0, 2 + side);
    return { key, id: key, firstSpan: 0, spanStarts: null, length: 0, base: 0, end: 0, step: spacing };
  }

  private runAt(span: number): Run {
    const { last, known } = this;
    const { origin } = this.marks;
    if (last && span >= last.firstSpan && span < last.firstSpan + (last.spanStarts as number[]).length - 1) return last;
    let first = sectionStart(origin, span);
    for (let before = 0; first > 0; first = before) {
      before = sectionStart(origin, first - 1);
      if (this.endsRun(before, first)) break;
    }
    if (!known.has(first)) known.set(first, this.createRun(first));
    return (this.last = known.get(first) as Run);
  }

  private endsRun(from: number, to: number): boolean {
    const { xy } = this.marks.origin;
    return leavesCell(xy[2 * from], xy[2 * from + 1], xy[2 * to], xy[2 * to + 1], this.cell);
  }

  private createRun(firstSpan: number): Run {
    const { origin } = this.marks;
    const { count, spanCount, isLoop } = origin;
    const spanStarts: number[] = [];
    let length = 0;
    let pinnedStart = 0;
    let to = firstSpan;
    for (let from = to; from === to; from = to < spanCount && !this.endsRun(from, to) ? to : -1) {
      to = sectionEnd(origin, from);
      const section = sampleBare(origin, from, to - from);
      if (from === firstSpan) pinnedStart = this.countAt(section);
      writeSpanStarts(section, length, spanStarts, from - firstSpan);
      length += section.length;
    }
    // An open curve's ends are not pinned, so the runs there keep the exact spacing.
    const next = to % count;
    const pinnedEnd =
      to < spanCount || isLoop ? this.countAt(sampleBare(origin, next, sectionEnd(origin, next) - next)) : null;
    return this.pinRun(firstSpan, spanStarts, firstSpan > 0 || isLoop ? pinnedStart : null, pinnedEnd);
  }

  /** `pinnedStart` and `pinnedEnd` are the prop counts at its cuts, apart from a whole number. Null for a free end. */
  private pinRun(firstSpan: number, spanStarts: number[], pinnedStart: number | null, pinnedEnd: number | null): Run {
    const { seed, spacing } = this.options;
    const { xy, isStreamed } = this.marks.origin;
    const length = spanStarts[spanStarts.length - 1];
    const isStartFree = pinnedStart === null;
    const isEndFree = pinnedEnd === null;
    let span = length / spacing;
    const base = pinnedStart ?? (isEndFree ? -0.5 : pinnedEnd - span);
    if (!isStartFree && !isEndFree) {
      span = pinnedEnd - base + Math.round(span - (pinnedEnd - base));
      if (span < 0) span++;
    }

    const pin = isStartFree ? spanStarts.length - 1 : firstSpan;
    const pinX = isStartFree && isEndFree ? 0 : xy[2 * pin];
    const pinY = isStartFree && isEndFree ? 0 : xy[2 * pin + 1];
    const side = isStartFree ? 1 : 0;
    const key = 4294967296 * hash(seed, Math.round(pinX / this.cell), Math.round(pinY / MAX_RUN_CELL), side);
    const id =
      4294967296 *
      (isStreamed
        ? hashOfEnds(key, xy, firstSpan, firstSpan + spanStarts.length - 1)
        : hash(key, Math.round(pinX / ID_GRID), firstSpan));
    return { key, id, firstSpan, spanStarts, length, base, end: base + span, step: length / span };
  }

  /** The prop count at a section's start, apart from a whole number: its position on the nearest axis, in spacings. */
  private countAt(section: Section): number {
    const { samples } = section;
    const { spacing } = this.options;
    if (!direction(section, 0, heading)) return samples[X] / spacing;
    const isLevel = Math.abs(heading.x) >= Math.abs(heading.y);
    return (isLevel ? Math.sign(heading.x) * samples[X] : Math.sign(heading.y) * samples[Y]) / spacing;
  }
}

/** Two runs of a winding curve can start in one place. Span numbers tell them apart, but streaming changes those. */
function hashOfEnds(key: number, xy: Float64Array, from: number, to: number): number {
  const start = 4294967296 * hash(key, Math.round(xy[2 * from]), Math.round(xy[2 * from + 1]));
  return hash(start, Math.round(xy[2 * to]), Math.round(xy[2 * to + 1]));
}

function holds({ spanStarts, base, end }: Run, index: number): boolean {
  return !spanStarts || (index >= base - CUT_SLACK && index < end - CUT_SLACK);
}

function sectionStart(curve: Curve, span: number): number {
  while (span > 0 && !isAnchor(curve, span)) span--;
  return span;
}

function sectionEnd(curve: Curve, span: number): number {
  do span++;
  while (span < curve.spanCount && !isAnchor(curve, span));
  return span;
}
