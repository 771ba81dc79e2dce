// Turns a contour into a terrain's points. A terrain draws each span as a few chords, so spans are divided where that
// would stray, and only there.
import { Curve, CurveType } from '../../../assets/base/curve/curve';
import { Surface } from '../../../assets/base/curve/surface';
import type { Point } from '../../../assets/base/geometry/box';
import { MAX_POINTS } from '../../../assets/base/geometry/limits';
import type { Ring } from '../../../assets/base/geometry/polygons';
import { MERGE_DISTANCE, MIN_PIECE_LENGTH } from '../../../assets/base/geometry/tolerances';
import { JsonReader } from '../../../assets/features/common/json-reader';
import { readPoints } from '../../../assets/features/levels/level-points';
import type { PointJson, TerrainJson } from '../../../assets/features/whole-levels/level-json';
import { checkLimit } from '../limits';
import { backwards, distance, distanceToLine, endOf, headingOf, mix, pointAt, split, tidied } from './contour';
import type { Contour, Span } from './contour';
import { needsHandle, withTipsKept } from './tips';

/** The default first. A terrain halves it for short spans, so 24 gives steps between those of 16. */
const SMOOTHNESSES = [16, 24, 32, 48, 64];
/** Pixels. More points are added past the first, and more smoothness past the second. */
const MAX_STRAY = 1;
const FINE_STRAY = 0.5;
/** How far a small curve may bulge from a chord, as a share of the chord's length. A circle then has at least 12 sides. */
const MAX_BULGE = 0.07;
/** Pixels. The halves of a shorter chord could merge. */
const MIN_HALVED_CHORD = 2.2 * MERGE_DISTANCE;
const MAX_HALVINGS = 8;
/** Pixels. Handles that differ by less count as the same. */
const SAME_HANDLE = 0.02;

export type CurveJson = Required<Pick<TerrainJson, 'settings' | 'points'>>;

const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;

/** @param half half the width of a band, whose sides and ends stray further than its middle. */
export function curveOf({ spans, isClosed }: Contour, half = 0): CurveJson {
  checkLimit(spans.length, MAX_POINTS, 'It has', 'points in one outline');
  const own = spans.map(straightened);
  // A loop needs three points.
  while (isClosed && own.length < 3) own.push(...own.splice(0).flatMap((span) => split(span, 0.5)));
  const settings: Record<string, unknown> = isClosed ? { closed: true } : { sortInXDirection: false };
  const startsOf = (list: Span[]): Point[] =>
    list.map(([start]) => start).concat(isClosed ? [] : endOf(list[list.length - 1]));
  if (own.every((span) => span.length === 2)) {
    const points = startsOf(withTipsKept(own, () => 1)).map(({ x, y }) => ({ x: rounded(x), y: rounded(y) }));
    return { settings: { ...settings, curveType: 'linear' }, points };
  }

  let best = divided(own, SMOOTHNESSES[0], half, isClosed);
  for (const smoothness of SMOOTHNESSES.slice(1)) {
    if (best.spans.length === own.length && best.stray <= FINE_STRAY) break;
    const trial = divided(own, smoothness, half, isClosed);
    const isCloser =
      trial.spans.length === best.spans.length && best.stray > FINE_STRAY && trial.stray < 0.8 * best.stray;
    if (isCloser || trial.spans.length < best.spans.length) best = trial;
  }
  const tipped = withTipsKept(best.spans, (span) => piecesOf(span, best.smoothness));
  if (tipped !== best.spans) best = divided(tidied({ spans: tipped, isClosed }).spans, best.smoothness, half, isClosed);
  checkLimit(best.spans.length + 1, MAX_POINTS, 'It needs', 'points in one outline');
  if (best.smoothness !== SMOOTHNESSES[0]) settings.smoothness = best.smoothness;
  const spanBefore = (i: number): Span | undefined => best.spans[isClosed && i === 0 ? best.spans.length - 1 : i - 1];
  return {
    settings,
    points: startsOf(best.spans).map((at, i) => pointOf(at, best.smoothness, spanBefore(i), best.spans[i])),
  };
}

/** The outline that a terrain makes of a loop, once its samples have merged. */
export function sampledRing({ settings, points }: CurveJson): Ring {
  const curve = new Curve();
  const read = readPoints(new JsonReader(points));
  // A curved loop's points all have a mode, so the type does not matter to it.
  curve.configure({ closed: true, curveType: CurveType.LINEAR, smoothness: settings.smoothness as number | undefined });
  curve.setPoints(read.points, read.shapes);
  return new Surface(curve).chain.toRings()[0] ?? [];
}

function straightened(span: Span): Span {
  const [start, end] = [span[0], endOf(span)];
  return span.every((point) => distanceToLine(point, start, end) <= SAME_HANDLE) ? [start, end] : span;
}

function divided(whole: Span[], smoothness: number, half: number, isClosed: boolean) {
  const result = { spans: [] as Span[], smoothness, stray: 0 };
  const add = (span: Span, halvings: number, isFirst: boolean, isLast: boolean): void => {
    const stray = span.length === 2 ? 0 : strayOf(span, smoothness, half, isFirst, isLast);
    if ((stray > MAX_STRAY || looksAngular(span, smoothness)) && halvings < MAX_HALVINGS) {
      split(span, 0.5).forEach((part, i) => add(part, halvings + 1, isFirst && i === 0, isLast && i === 1));
    } else {
      result.spans.push(span);
      result.stray = Math.max(result.stray, stray);
    }
  };
  whole.forEach((span, i) => add(span, 0, !isClosed && i === 0, !isClosed && i === whole.length - 1));
  return result;
}

const reachOf = ([a, b, c, d]: Span): number => Math.max(distance(a, d), distance(a, b) + distance(c, d));

/** How many chords `sampleSpan` makes of a curve. */
function piecesOf(span: Span, smoothness: number): number {
  const reach = reachOf(span);
  // Rounding the points must not tip the count.
  let pieces = smoothness;
  while (pieces > 1 && reach - 0.05 < MIN_PIECE_LENGTH * pieces) pieces >>= 1;
  return pieces;
}

/** A short curve gets only a chord or two, whose corners show long before they stray by a pixel. */
function looksAngular(span: Span, smoothness: number): boolean {
  if (span.length === 2) return false;
  const pieces = piecesOf(span, smoothness);
  const chord = distance(span[0], pointAt(span, 1 / pieces));
  return pieces <= 2 && chord >= MIN_HALVED_CHORD && strayOf(span, smoothness, 0, false, false) > MAX_BULGE * chord;
}

/** How far a curve lies from its chords. */
function strayOf(span: Span, smoothness: number, half: number, isFirst: boolean, isLast: boolean): number {
  const pieces = piecesOf(span, smoothness);
  let stray = 0;
  for (let i = 0, from = span[0]; i < pieces; i++) {
    const to = pointAt(span, (i + 1) / pieces);
    for (const share of [0.25, 0.5, 0.75]) {
      stray = Math.max(stray, distanceToLine(pointAt(span, (i + share) / pieces), from, to));
    }
    from = to;
  }
  if (reachOf(span) < MIN_PIECE_LENGTH) return stray;
  // A band ends square to its last chord, not to the curve.
  const tilt = (own: Span): number => half * distance(headingOf(own), headingOf([own[0], pointAt(own, 1 / pieces)]));
  return Math.max(stray, isFirst ? tilt(span) : 0, isLast ? tilt(backwards(span)) : 0);
}

function pointOf(at: Point, smoothness: number, before?: Span, after?: Span): PointJson {
  if (before?.length === 2 && after?.length === 4) {
    const [start, end] = before;
    const line = [start, mix(start, end, 1 / 3), mix(start, end, 2 / 3), end];
    if (needsHandle(before, after, piecesOf(line, smoothness))) return pointOf(at, smoothness, line, after);
  }
  const handle = (span: Span | undefined, index: number): number[] =>
    span?.length === 4 ? [rounded(span[index].x - at.x), rounded(span[index].y - at.y)] : [0, 0];
  const [[inX, inY], [outX, outY]] = [handle(before, 2), handle(after, 1)];
  const point: PointJson = { x: rounded(at.x), y: rounded(at.y) };
  if (before?.length !== 4 && after?.length !== 4) return { ...point, mode: 'corner' };
  const isMirrored = (outX || outY) && Math.abs(inX + outX) + Math.abs(inY + outY) <= SAME_HANDLE;
  return isMirrored ? { ...point, mode: 'smooth', outX, outY } : { ...point, mode: 'broken', inX, inY, outX, outY };
}
