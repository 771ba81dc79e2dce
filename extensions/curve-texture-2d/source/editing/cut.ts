import type { Curve } from '../../assets/base/curve/curve';
import { Surface } from '../../assets/base/curve/surface';
import { removeFrom } from '../../assets/base/geometry/buffers';
import { MERGE_DISTANCE } from '../../assets/base/geometry/tolerances';
import { distanceBetween } from '../../assets/features/handles/point-list';
import type { XY } from '../../assets/features/handles/types';
import { knotsOf, outlineOf, reversedKnots } from './knots';
import type { Knot, Outline, Sample } from './knots';
import { REASONS, Refusal } from './notes';
import { mix, nearestOnLine } from './polyline';
import { colorAlong, plainPoint } from './shaped-points';

/** A control point, or with `at` a place on the span after it. */
export interface CutPlace {
  index: number;
  at?: XY;
}

const SEARCH_STEPS = 64;

const plus = (a: XY, b: XY): XY => ({ x: a.x + b.x, y: a.y + b.y });
const minus = (a: XY, b: XY): XY => ({ x: a.x - b.x, y: a.y - b.y });

/** De Casteljau's construction. It gives the inner control points of both halves, with the place between them. */
function splitBezier([a, b, c, d]: XY[], t: number): XY[] {
  const [ab, bc, cd] = [mix(a, b, t), mix(b, c, t), mix(c, d, t)];
  const [left, right] = [mix(ab, bc, t), mix(bc, cd, t)];
  return [ab, left, mix(left, right, t), right, cd];
}

function nearestParameter(bezier: XY[], point: XY): number {
  let best = 0.5;
  for (let reach = 0.5; reach > 1e-8; reach *= 2 / SEARCH_STEPS) {
    const from = best - reach;
    let least = Infinity;
    for (let i = 0; i <= SEARCH_STEPS; i++) {
      const t = Math.max(0, Math.min(1, from + (2 * reach * i) / SEARCH_STEPS));
      const gap = distanceBetween(splitBezier(bezier, t)[2], point);
      if (gap < least) [best, least] = [t, gap];
    }
  }
  return best;
}

/** Adds a knot to a span, unless there is one at that place. Returns its index. */
function splitSpan(knots: Knot[], span: number, at: XY): number {
  const next = (span + 1) % knots.length;
  const [from, to] = [knots[span], knots[next]];
  const drawn = from.drawn as Sample[];
  const { index, share } = nearestOnLine(drawn, at);
  const [low, high] = [drawn[index], drawn[index + 1]];
  const between = { ...mix(low, high, share), width: low.width + (high.width - low.width) * share };
  // A drawn corner this near would merge with the new end, and be cut off.
  const nearer = share < 0.5 ? index : index + 1;
  const corner = distanceBetween(drawn[nearer], between) < MERGE_DISTANCE ? nearer : -1;
  if (corner === 0) return span;
  if (corner === drawn.length - 1) return next;
  const place = drawn[corner] ?? between;

  const bezier = [from.point, plus(from.point, from.after), plus(to.point, to.before), to.point];
  const [leaving, before, middle, after, arriving] = splitBezier(bezier, nearestParameter(bezier, place));
  const color = colorAlong(from.point, to.point, drawn, index, place);
  from.after = minus(leaving, from.point);
  from.drawn = drawn.slice(0, corner < 0 ? index + 1 : corner).concat(place);
  to.before = minus(arriving, to.point);
  knots.splice(span + 1, 0, {
    point: { ...plainPoint(place.x, place.y), width: place.width, edge: from.point.edge, color },
    before: minus(before, middle),
    after: minus(after, middle),
    drawn: [place].concat(drawn.slice((corner < 0 ? index : corner) + 1)),
  });
  return span + 1;
}

/** Whether a loop runs counter-clockwise, as it is drawn. */
function windsLeft(curve: Curve): boolean {
  const surface = new Surface(curve);
  try {
    return surface.chain.side < 0;
  } finally {
    removeFrom<unknown>(curve.listeners, surface);
  }
}

/** The two parts of an open curve, in order, or the one that a loop opens into. The curve is not changed. */
export function cutCurve(curve: Curve, { index, at }: CutPlace): Outline[] {
  const noSpan = new Refusal(REASONS.atEnd);
  if (curve.count < 2 || !Number.isInteger(index) || index < 0 || index >= curve.spanCount) throw noSpan;
  const knots = knotsOf(curve);
  const cut = at ? splitSpan(knots, index, at) : index;
  const settings = { ...curve.settings, closed: false, sortInXDirection: curve.isSorted };
  const head = knots.slice(0, cut).concat({ ...knots[cut], drawn: null });
  const tail = knots.slice(cut);
  if (curve.isLoop) {
    const opened = tail.concat(head);
    // A loop is solid inside whichever way it runs, but an open curve is solid on its right.
    return [outlineOf(windsLeft(curve) ? reversedKnots(opened) : opened, settings)];
  }
  if (head.length < 2 || tail.length < 2) throw noSpan;
  return [outlineOf(head, settings), outlineOf(tail, settings)];
}
