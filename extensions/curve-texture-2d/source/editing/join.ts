import { CurveType } from '../../assets/base/curve/curve';
import type { Curve } from '../../assets/base/curve/curve';
import { PointMode } from '../../assets/base/curve/point-shape';
import { MAX_WIDTH } from '../../assets/base/geometry/limits';
import { directionFrom, distanceBetween } from '../../assets/features/handles/point-list';
import type { XY } from '../../assets/features/handles/types';
import { determinant, IDENTITY, mapPoint, mapVector } from './affine';
import type { Affine } from './affine';
import { knotsOf, outlineOf, reversedKnots, straightHandle } from './knots';
import type { Knot, Outline } from './knots';
import { REASONS, Refusal } from './notes';
import { plainPoint } from './shaped-points';

/** Pixels. Ends this near become one point. Others get a span between them. */
const WELD_DISTANCE = 0.25;

export type End = 'start' | 'end';

/** How another curve is joined to this one. */
export interface Seam {
  ownEnd: End;
  otherEnd: End;
  /** From the other curve's space to this one's. */
  toOwn: Affine;
}

export const ENDS: readonly End[] = ['end', 'start'];

export function hasEnds(curve: Curve): boolean {
  return !curve.isLoop && curve.count > 1;
}

export function endOf({ xy, count }: Curve, end: End): XY {
  const at = end === 'start' ? 0 : 2 * count - 2;
  return { x: xy[at], y: xy[at + 1] };
}

function gapOf(own: Curve, other: Curve, { ownEnd, otherEnd, toOwn }: Seam): number {
  return distanceBetween(endOf(own, ownEnd), mapPoint(toOwn, endOf(other, otherEnd)));
}

/** Whether one curve starts where the other ends, as after a cut. Without a seam, it asks about closing `own`. */
export function mendsCut(own: Curve, other = own, seam: Seam = { ownEnd: 'end', otherEnd: 'start', toOwn: IDENTITY }) {
  return seam.ownEnd !== seam.otherEnd && gapOf(own, other, seam) <= WELD_DISTANCE;
}

/** The seam between the nearest two ends. */
export function nearestSeam(own: Curve, other: Curve, toOwn: Affine, ownEnds = ENDS, otherEnds = ENDS): Seam {
  const gap = (seam: Seam): number => gapOf(own, other, seam);
  const seams = ownEnds.flatMap((ownEnd) => otherEnds.map((otherEnd) => ({ ownEnd, otherEnd, toOwn })));
  return seams.reduce((best, seam) => (gap(seam) < gap(best) ? seam : best));
}

/** Whether what was on the other curve's right is on its left after the join. */
export function swapsSides({ ownEnd, otherEnd, toOwn }: Seam): boolean {
  return (ownEnd === otherEnd) !== determinant(toOwn) < 0;
}

function openKnots(curve: Curve): Knot[] {
  if (hasEnds(curve)) return knotsOf(curve);
  throw new Refusal(REASONS.noEnds);
}

/** Widths grow with the scale, so that the band stays as thick as it looked. */
function mapKnot(map: Affine, { point, before, after, drawn }: Knot): Knot {
  const scale = Math.round(Math.sqrt(Math.abs(determinant(map))) * 1e6) / 1e6;
  const place = (at: XY & { width: number }) => ({
    ...mapPoint(map, at),
    width: Math.min(MAX_WIDTH, at.width * scale),
  });
  const { x: inX, y: inY } = mapVector(map, point.inX, point.inY);
  const { x: outX, y: outY } = mapVector(map, point.outX, point.outY);
  return {
    point: { ...point, ...place(point), inX, inY, outX, outY },
    before: mapVector(map, before.x, before.y),
    after: mapVector(map, after.x, after.y),
    drawn: drawn && drawn.map(place),
  };
}

/** What takes the place of the last knot of one stretch and the first of the next. `kept` is the one that stays put. */
function connect(last: Knot, first: Knot, kept: Knot, curveType: CurveType): Knot[] {
  const gap = distanceBetween(last.point, first.point);
  if (gap <= WELD_DISTANCE) {
    const { x, y, width, mode } = kept.point;
    // Handles that a cut gave the point are dropped again if it does not need them.
    const shape = mode === PointMode.BROKEN ? plainPoint(x, y) : kept.point;
    return [
      { ...first, point: { ...shape, width, color: kept.point.color, edge: first.point.edge }, before: last.before },
    ];
  }
  const bridgeHandle = ({ point }: Knot, inward: XY, far: XY): XY => {
    const isSharp =
      point.mode === PointMode.CORNER || (point.mode === PointMode.AUTO && curveType === CurveType.LINEAR);
    if (isSharp || (inward.x === 0 && inward.y === 0)) return straightHandle(point, far);
    const { x, y } = directionFrom(inward, { x: 0, y: 0 });
    return { x: (x * gap) / 3, y: (y * gap) / 3 };
  };
  return [
    { ...last, after: bridgeHandle(last, last.before, first.point) },
    { ...first, before: bridgeHandle(first, first.after, last.point) },
  ];
}

/** One curve in `own`'s space, with its settings and its direction. Neither curve is changed. */
export function joinCurves(own: Curve, other: Curve, { ownEnd, otherEnd, toOwn }: Seam): Outline {
  const ours = openKnots(own);
  const mapped = openKnots(other).map((knot) => mapKnot(toOwn, knot));
  const theirs = ownEnd === otherEnd ? reversedKnots(mapped) : mapped;
  const [head, tail] = ownEnd === 'end' ? [ours, theirs] : [theirs, ours];
  const [last, first] = [head[head.length - 1], tail[0]];
  const seam = connect(last, first, ownEnd === 'end' ? last : first, own.settings.curveType);
  const settings = { ...own.settings, closed: false, sortInXDirection: own.isSorted };
  return outlineOf(head.slice(0, -1).concat(seam, tail.slice(1)), settings);
}

/** The loop that an open curve makes when its ends are joined. */
export function closeCurve(curve: Curve): Outline {
  const knots = openKnots(curve);
  const seam = connect(knots[knots.length - 1], knots[0], knots[0], curve.settings.curveType);
  const loop = seam.slice(-1).concat(knots.slice(1, -1), seam.slice(0, -1));
  if (loop.length < 3) throw new Refusal(['A loop needs three points or more.', '闭合曲线至少需要三个控制点。']);
  return outlineOf(loop, { ...curve.settings, closed: true });
}
