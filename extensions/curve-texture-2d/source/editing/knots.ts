// A curve written out in full, so that it can be cut, moved and joined without changing shape. An automatic point
// takes its tangents from its neighbours. A knot has them as handles of its own.
import { Curve } from '../../assets/base/curve/curve';
import type { CurveSettings } from '../../assets/base/curve/curve';
import { PointMode } from '../../assets/base/curve/point-shape';
import { Section, STRIDE, WIDTH, X, Y } from '../../assets/base/curve/section';
import { sampleSection, tangent } from '../../assets/base/curve/spline';
import { isCoordinate, MAX_COORDINATE, MAX_POINTS } from '../../assets/base/geometry/limits';
import type { Label } from '../../assets/base/terrain/schema';
import { distanceBetween } from '../../assets/features/handles/point-list';
import type { ShapedPoint } from '../../assets/features/handles/point-list';
import type { XY } from '../../assets/features/handles/types';
import { NOTES, Refusal } from './notes';
import { linesAgree } from './polyline';
import { colorAlong, plainPoint, reversed } from './shaped-points';

/** Pixels. The farthest that a drawn span may move. */
const TOLERANCE = 0.9;
/** Pixels. Handles that differ by less are the same. */
const SAME_HANDLE = 0.01;

export interface Sample extends XY {
  width: number;
}

export interface Knot {
  /** It keeps this mode if that gives the handles below. */
  point: ShapedPoint;
  /** Bézier handles, as offsets. */
  before: XY;
  after: XY;
  /** The span after it as it is drawn, with both its ends. Null for a span that is new, or missing. */
  drawn: Sample[] | null;
}

/** All that a terrain needs to take a new shape. */
export interface Outline {
  points: ShapedPoint[];
  closed: boolean;
  sortInXDirection: boolean;
  notes: Label[];
}

/** A third of the way from one place to another, as an offset: the handle of a straight span. */
export function straightHandle(from: XY, to: XY): XY {
  return { x: (to.x - from.x) / 3, y: (to.y - from.y) / 3 };
}

/** The handle that the spline gives a point, for the span after it (`step` 1) or before it (-1). */
function handleOf(curve: Curve, index: number, step: 1 | -1): XY {
  const hasSpan = curve.isLoop || (index + step >= 0 && index + step < curve.count);
  const along = { x: 0, y: 0 };
  tangent(curve, index, hasSpan ? step : -step, along);
  // Adding 0 turns -0 into 0.
  return { x: (step * along.x) / 3 + 0, y: (step * along.y) / 3 + 0 };
}

function drawnSpan(curve: Curve, index: number): Sample[] {
  const section = Object.assign(new Section(), { firstSpan: index, spanCount: 1 });
  sampleSection(curve, section);
  const { samples } = section;
  // A span between two points in one place has a single sample.
  return Array.from({ length: Math.max(2, section.count) }, (_, i) => {
    const at = Math.min(i, section.count - 1) * STRIDE;
    return { x: samples[at + X], y: samples[at + Y], width: samples[at + WIDTH] };
  });
}

/** The curve needs two points or more. */
export function knotsOf(curve: Curve): Knot[] {
  return curve.getPoints().map((place, i) => ({
    point: { ...place, ...curve.getPointShape(i) },
    before: handleOf(curve, i, -1),
    after: handleOf(curve, i, 1),
    drawn: i < curve.spanCount ? drawnSpan(curve, i) : null,
  }));
}

/** The same open curve, travelled the other way. */
export function reversedKnots(knots: readonly Knot[]): Knot[] {
  return reversed(knots.map(({ point }) => point)).map((point, i) => {
    const from = knots.length - 1 - i;
    const drawn = knots[from - 1]?.drawn?.slice().reverse() ?? null;
    return { point, before: knots[from].after, after: knots[from].before, drawn };
  });
}

function curveThrough(points: readonly ShapedPoint[], settings: CurveSettings): Curve {
  if (points.length > MAX_POINTS) {
    throw new Refusal([`A terrain holds up to ${MAX_POINTS} points.`, `一个地形最多有 ${MAX_POINTS} 个控制点。`]);
  }
  if (!points.every(({ x, y, inX, inY, outX, outY }) => [x, y, inX, inY, outX, outY].every(isCoordinate))) {
    throw new Refusal([
      `Points would lie more than ${MAX_COORDINATE} px from this terrain's pivot.`,
      `控制点与本地形轴心的距离将超过 ${MAX_COORDINATE} 像素。`,
    ]);
  }
  const curve = new Curve();
  curve.configure(settings);
  curve.setPoints(points, points);
  return curve;
}

/** The knots' points. One whose own mode would now give other handles becomes a broken point. */
function pointsFor(knots: readonly Knot[], settings: CurveSettings): ShapedPoint[] {
  const curve = curveThrough(
    knots.map(({ point }) => point),
    settings,
  );
  return knots.map(({ point, before, after }, i) => {
    const keepsBefore = (i === 0 && !curve.isLoop) || distanceBetween(handleOf(curve, i, -1), before) < SAME_HANDLE;
    const keepsAfter = i === curve.spanCount || distanceBetween(handleOf(curve, i, 1), after) < SAME_HANDLE;
    if (keepsBefore && keepsAfter) return point;
    return { ...point, mode: PointMode.BROKEN, inX: before.x, inY: before.y, outX: after.x, outY: after.y };
  });
}

/** Replaces the spans that start at these indices with straight ones between their drawn corners. */
function withCorners(knots: readonly Knot[], spans: ReadonlySet<number>): Knot[] {
  return knots.flatMap((knot, i) => {
    const previous = (i + knots.length - 1) % knots.length;
    const arriving = spans.has(previous) && knots[previous].drawn;
    const before = arriving ? straightHandle(knot.point, arriving[arriving.length - 2]) : knot.before;
    const { drawn } = knot;
    if (!spans.has(i) || !drawn) return [{ ...knot, before }];
    return drawn.slice(0, -1).map(({ x, y, width }, k) => ({
      point:
        k === 0
          ? knot.point
          : {
              ...plainPoint(x, y),
              mode: PointMode.CORNER,
              width,
              edge: knot.point.edge,
              color: colorAlong(knot.point, knots[(i + 1) % knots.length].point, drawn, k, drawn[k]),
            },
      before: k === 0 ? before : straightHandle(drawn[k], drawn[k - 1]),
      after: straightHandle(drawn[k], drawn[k + 1]),
      drawn: null,
    }));
  });
}

/** Points that draw the knots' spans under `wanted`. Sorting is given up if they need that. */
export function outlineOf(given: readonly Knot[], wanted: CurveSettings): Outline {
  const settings = { ...wanted };
  const notes: Label[] = [];
  for (let knots = given; ;) {
    const isSorted = settings.sortInXDirection && !settings.closed;
    if (isSorted && knots.some(({ point }, i, all) => i > 0 && point.x < all[i - 1].point.x)) {
      settings.sortInXDirection = false;
      notes.push(NOTES.unsorted);
    }
    const points = pointsFor(knots, settings);
    const curve = curveThrough(points, settings);
    const strays = new Set<number>();
    knots.forEach(({ drawn }, i) => drawn && !linesAgree(drawn, drawnSpan(curve, i), TOLERANCE) && strays.add(i));
    if (strays.size === 0) {
      if (knots.length > given.length) notes.push(NOTES.corners);
      return { points, closed: settings.closed, sortInXDirection: settings.sortInXDirection, notes };
    }
    knots = withCorners(knots, strays);
  }
}
