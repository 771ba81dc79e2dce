// Ties an edited curve to the one that its props were laid out on, the origin. Every place on the origin has a mark,
// which grows along it. A control point keeps its mark when it moves, so each span keeps its props.
import { Curve } from '../../base/curve/curve';
import type { CurveListener } from '../../base/curve/curve';
import type { Point } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';
import { lastAtMost, sharedPoints } from './sequences';

interface MarkedPoint extends Point {
  mark: number;
  /** The `editCount` at which it came to this place. */
  editedAt: number;
}

/** The most times that the props of a span are doubled or halved. */
export const MAX_DOUBLINGS = 20;

const known = new WeakMap<Curve, PointMarks>();
let edits = 0;

/** Counts the point edits of all curves that have props. */
export function editCount(): number {
  return edits;
}

export class PointMarks implements CurveListener {
  /** Changes when the origin does. */
  version = 0;
  origin: Curve;
  /** One for each end of the origin's spans. */
  originMarks: number[] = [];
  /** The marks of a loop repeat after `lap`, which is 0 on an open curve. */
  lap = 0;
  lapStart = 0;
  /** Null until the first edit. */
  private points: MarkedPoint[] | null = null;
  private isStarted = false;

  /**
   * All the props of a curve share its marks, which last as long as it does.
   * @param remembers if false, the origin is always the present curve.
   */
  static of(curve: Curve, remembers: boolean): PointMarks {
    const marks = known.get(curve) ?? new PointMarks(curve, remembers);
    if (!marks.isStarted) marks.start();
    return marks;
  }

  private constructor(
    private readonly curve: Curve,
    private readonly remembers: boolean,
  ) {
    this.origin = curve;
    curve.listeners.push(this);
    known.set(curve, this);
  }

  /** The mark at which a span of the present curve starts. `spanCount` gives the end of the last. */
  markAt(span: number): number {
    const { points } = this;
    if (!points) return this.originMarks[span];
    return span < points.length ? points[span].mark : points[0].mark + this.lap;
  }

  /** How many times a span has doubled in length. It is negative for halvings. */
  doublings(span: number): number {
    const { points } = this;
    if (!points) return 0;
    const stretch = gap(points[span], points[(span + 1) % points.length]) / (this.markAt(span + 1) - this.markAt(span));
    return Math.max(-MAX_DOUBLINGS, Math.min(MAX_DOUBLINGS, Math.trunc(Math.log2(stretch))));
  }

  editedAt(span: number): number {
    const { points } = this;
    return points ? Math.max(points[span].editedAt, points[(span + 1) % points.length].editedAt) : 0;
  }

  settingsChanged(): void {
    if (this.prepareEdit()) this.updateLap();
  }

  pointsChanged(start: number, removed: number, inserted: number): void {
    const before = this.prepareEdit();
    if (!before) return;
    const { xy, count, isLoop } = this.curve;
    edits++;
    if (removed === 1 && inserted === 1) {
      before[start].x = xy[2 * start];
      before[start].y = xy[2 * start + 1];
      before[start].editedAt = edits;
      return;
    }
    const old = before.slice(start, start + removed);
    const fresh = Array.from({ length: inserted }, (_, i) => pointOf(this.curve, start + i, NaN, edits));
    const pairs = sharedPoints(old, fresh);
    const points = (this.points = before.slice(0, start).concat(fresh, before.slice(start + removed)));
    inherit(old, fresh, pairs);

    const keepsSpan =
      start > 1 ||
      count - start - inserted > 1 ||
      pairs.some(([a, b], i) => i > 0 && pairs[i - 1][0] === a - 1 && pairs[i - 1][1] === b - 1);
    const keptPoints = count - inserted + pairs.length;
    const isOtherGround =
      !keepsSpan &&
      2 * keptPoints < Math.min(count, before.length) &&
      (count !== before.length || Math.abs(Math.log2(lengthAlong(points) / lengthAlong(before))) > 1);
    if (count < 2 || isOtherGround) {
      this.isStarted = false;
      return;
    }
    if (!isLoop) this.lap = 0;
    forEachUnmarked(points, start, start + inserted, (from, to) => this.recall(points, from, to));
    forEachUnmarked(points, start, start + inserted, (from, to) => this.spread(points, from, to));
    this.updateLap();
  }

  private start(): void {
    const { curve } = this;
    const { xy, count, spanCount } = curve;
    this.origin = curve;
    if (this.remembers) {
      this.origin = new Curve();
      this.origin.configure(curve.settings);
      this.origin.splicePoints(0, 0, curve.getPoints(), curve.getShapes());
    }
    const marks = this.originMarks;
    marks.length = spanCount + 1;
    marks[0] = 0;
    for (let i = 0; i < spanCount; i++) {
      const next = 2 * ((i + 1) % count);
      marks[i + 1] = marks[i] + markStep(xy[next] - xy[2 * i], xy[next + 1] - xy[2 * i + 1]);
    }
    this.lap = curve.isLoop ? marks[spanCount] : 0;
    this.lapStart = 0;
    this.points = null;
    this.isStarted = true;
    this.version++;
  }

  /** The points as they were before the edit. Null if the next layout is to start afresh. */
  private prepareEdit(): MarkedPoint[] | null {
    if (!this.remembers || this.origin.count < 2) this.isStarted = false;
    if (!this.isStarted) return null;
    return this.points ?? (this.points = this.originPoints(0, this.origin.count));
  }

  private originPoints(from: number, to: number): MarkedPoint[] {
    return Array.from({ length: to - from }, (_, i) => pointOf(this.origin, from + i, this.originMarks[from + i], 0));
  }

  private updateLap(): void {
    const points = this.points as MarkedPoint[];
    const last = points[points.length - 1];
    if (!this.curve.isLoop) this.lap = 0;
    else if (this.lap === 0) {
      this.lapStart = points[0].mark;
      this.lap = last.mark - this.lapStart + gap(last, points[0]);
    }
  }

  /** The marked points on both sides of some new ones. There is none beyond the end of an open curve. */
  private around(points: MarkedPoint[], from: number, to: number): (MarkedPoint | undefined)[] {
    const { lap } = this;
    let last = points.length - 1;
    while (isNaN(points[last].mark)) last--;
    const first = points.find(({ mark }) => !isNaN(mark)) as MarkedPoint;
    return [
      from > 0 || !lap ? points[from - 1] : { ...points[last], mark: points[last].mark - lap },
      to < points.length || !lap ? points[to] : { ...first, mark: first.mark + lap },
    ];
  }

  /** A point of the origin that comes back, as after an undo, gets its old mark. */
  private recall(points: MarkedPoint[], from: number, to: number): void {
    const { originMarks, origin } = this;
    const [before, after] = this.around(points, from, to);
    const low = before?.mark ?? -Infinity;
    const high = after?.mark ?? Infinity;
    const end = Math.min(origin.count, lastAtMost(originMarks, high) + 1);
    const gone = this.originPoints(lastAtMost(originMarks, low), end).filter(({ mark }) => mark > low && mark < high);
    for (const [a, b] of sharedPoints(gone, points.slice(from, to))) points[from + b].mark = gone[a].mark;
  }

  /** New points share the marks between their neighbours. Beyond an open end they get marks of their own. */
  private spread(points: MarkedPoint[], from: number, to: number): void {
    const [before, after] = this.around(points, from, to);
    const path = (before ? [before] : []).concat(points.slice(from, to), after ?? []);
    const length = lengthAlong(path);
    const scale = before && after ? (after.mark - before.mark) / length : 1;
    let mark = before ? before.mark : (after as MarkedPoint).mark - length;
    for (let i = from, previous = before; i < to; previous = points[i++]) {
      points[i].mark = mark += previous ? scale * gap(previous, points[i]) : 0;
    }
  }
}

/** Hands the marks of `old` on to the points that stayed, and to those that only moved. */
function inherit(old: MarkedPoint[], fresh: MarkedPoint[], pairs: number[][]): void {
  let from = 0;
  let to = 0;
  for (const [a, b] of pairs.concat([[old.length, fresh.length]])) {
    if (a - from === b - to) for (; from < a; from++) fresh[to++].mark = old[from].mark;
    if (a < old.length) Object.assign(fresh[b], old[a]);
    from = a + 1;
    to = b + 1;
  }
}

function forEachUnmarked(
  points: MarkedPoint[],
  start: number,
  end: number,
  visit: (from: number, to: number) => void,
): void {
  for (let from = start, to = start; from < end; from = ++to) {
    while (to < end && isNaN(points[to].mark)) to++;
    if (to > from) visit(from, to);
  }
}

function pointOf({ xy }: Curve, index: number, mark: number, editedAt: number): MarkedPoint {
  return { x: xy[2 * index], y: xy[2 * index + 1], mark, editedAt };
}

/** Never 0, because handles can make a span between two points in the same place. */
function markStep(dx: number, dy: number): number {
  return Math.max(1, lengthOf(dx, dy));
}

function gap(a: Point, b: Point): number {
  return markStep(a.x - b.x, a.y - b.y);
}

function lengthAlong(points: Point[]): number {
  return points.reduce((sum, point, i) => (i > 0 ? sum + gap(points[i - 1], point) : 0), 0);
}
