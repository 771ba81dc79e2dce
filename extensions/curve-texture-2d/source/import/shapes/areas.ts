// Applies a fill rule. The polygon library finds the borders, and each stretch of them then gets its curve back.
import type { Point } from '../../../assets/base/geometry/box';
import { ringArea } from '../../../assets/base/geometry/polygons';
import type { Region, Ring } from '../../../assets/base/geometry/polygons';
import { CLIP_GRID, MERGE_DISTANCE } from '../../../assets/base/geometry/tolerances';
import { resolveRings } from '../../../assets/features/fills/booleans';
import { checkLimit } from '../limits';
import { closing, cornersOf, distance, distanceToLine, flatten, partOf, piecesOf, ringOf, shareAlong } from './contour';
import type { Contour, Span } from './contour';

/** One connected area: its outline, then its holes. */
export type Area = Contour[];

/** With `holes`, the first contour is an outline, and the others are holes in it. */
export type FillRule = 'nonzero' | 'evenodd' | 'holes';

/** Bounds the time that the polygon library takes over one shape. */
const MAX_CHORDS = 500000;

/** The stretch of a span between two values of t. */
interface Stretch {
  span: Span;
  from: number;
  to: number;
}

interface Chord extends Stretch {
  start: Point;
  end: Point;
}

const keyOf = ({ x, y }: Point): string => `${Math.round(x * (1 / CLIP_GRID))},${Math.round(y * (1 / CLIP_GRID))}`;

/** The width of a strip with the area and the perimeter of the contour. */
export function meanWidth({ spans }: Contour): number {
  const points = flatten(closing(spans));
  const perimeter = points.reduce((sum, point, i) => sum + distance(point, points[(i + 1) % points.length]), 0);
  return (2 * Math.abs(ringArea(ringOf(points)))) / perimeter || 0;
}

export function areasOf(contours: Contour[], rule: FillRule): Area[] {
  const loops = contours.map(({ spans }) => ({ spans: closing(spans), isClosed: true }));
  // A terrain fills all that its loop winds round, so one loop keeps its points even if it crosses itself.
  const isOneLoop = rule === 'nonzero' && loops.length === 1 && meanWidth(loops[0]) >= MERGE_DISTANCE;
  if (isOneLoop || rule === 'holes') return [loops];
  return combined([loops], ([rings]) => resolveRings(rings, rule === 'evenodd'));
}

/** The areas that `combine` makes of sets of closed contours, which it gets as polygons. */
export function combined(sets: Contour[][], combine: (sets: Ring[][]) => Region[]): Area[] {
  const count = sets
    .flat()
    .flatMap(({ spans }) => spans)
    .reduce((sum, span) => sum + piecesOf(span), 0);
  checkLimit(count, MAX_CHORDS, 'Its curves need', 'straight pieces', 'Divide it into several paths.');
  const chordsAt = new Map<string, Chord[]>();
  const ringAlong = ({ spans }: Contour): Ring => {
    const points = flatten(spans);
    let at = 0;
    for (const span of spans) {
      for (let i = 0, pieces = piecesOf(span); i < pieces; i++) {
        const [start, end] = [points[at], points[++at % points.length]];
        const chord = { span, from: i / pieces, to: (i + 1) / pieces, start, end };
        for (const key of [keyOf(start), keyOf(end)]) {
          if (!chordsAt.get(key)?.push(chord)) chordsAt.set(key, [chord]);
        }
      }
    }
    return ringOf(points);
  };
  const regions = combine(sets.map((set) => set.map(ringAlong)));
  return regions.map((region) => region.map((ring) => withCurves(cornersOf(ring), chordsAt)));
}

function withCurves(corners: Point[], chordsAt: Map<string, Chord[]>): Contour {
  const stretches: Stretch[] = [];
  corners.forEach((corner, i) => {
    const stretch = stretchUnder(corner, corners[(i + 1) % corners.length], chordsAt);
    const last = stretches[stretches.length - 1];
    if (last && continues(last, stretch)) last.to = stretch.to;
    else stretches.push(stretch);
  });
  const last = stretches[stretches.length - 1];
  if (stretches.length > 1 && continues(last, stretches[0])) stretches[0].from = (stretches.pop() as Stretch).from;
  return { spans: stretches.map(({ span, from, to }) => partOf(span, from, to)), isClosed: true };
}

function continues(before: Stretch, after: Stretch): boolean {
  const isSameWay = before.to > before.from === after.to > after.from;
  return before.span === after.span && isSameWay && Math.abs(before.to - after.from) < 1e-3;
}

/** An edge from one crossing to another is part of a single chord, and so may stay straight. */
function stretchUnder(start: Point, end: Point, chordsAt: Map<string, Chord[]>): Stretch {
  const isUnder = (chord: Chord): boolean =>
    [start, end].every((point) => distanceToLine(point, chord.start, chord.end) < 3 * CLIP_GRID);
  const chord = chordsAt.get(keyOf(start))?.find(isUnder) ?? chordsAt.get(keyOf(end))?.find(isUnder);
  if (!chord) return { span: [start, end], from: 0, to: 1 };
  const tOf = (point: Point): number => {
    if (distance(point, chord.start) < CLIP_GRID) return chord.from;
    if (distance(point, chord.end) < CLIP_GRID) return chord.to;
    return chord.from + (chord.to - chord.from) * shareAlong(point, chord.start, chord.end);
  };
  return { span: chord.span, from: tOf(start), to: tOf(end) };
}
