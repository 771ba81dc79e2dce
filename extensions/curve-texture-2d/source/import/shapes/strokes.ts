// A stroke becomes bands. Where a band's own corner or end would differ visibly, it is mended.
import type { Point } from '../../../assets/base/geometry/box';
import { lengthOf, reversed, ringArea } from '../../../assets/base/geometry/polygons';
import { MITRE_LIMIT } from '../../../assets/base/geometry/tolerances';
import { resolveRings } from '../../../assets/features/fills/booleans';
import { between, IDENTITY } from '../../editing/affine';
import type { Affine } from '../../editing/affine';
import { checkLimit } from '../limits';
import type { Area } from './areas';
import { backwards, cornersOf, distance, ellipse, endOf, flatten, FLATNESS, headingOf, mapContour } from './contour';
import { moved, partOf, piecesOf, pointAt, polyline, rectangle, ringOf, tidied } from './contour';
import type { Contour, Span } from './contour';
import type { Stroke } from './shape';
import { simplified } from './simplify';

/** Pixels by which a corner, or the side of a stretched stroke, may stray. */
const SLACK = 1;
/** Pixels. Cutting this much off a corner leaves two gentler ones, which are too far apart to merge. */
const CHAMFER = 1.5;
/** Half the width up to which those two pass for a round corner. */
const MAX_CHAMFERED = 20;
/** Bounds the time that the polygon library takes over one stroke. */
const MAX_OUTLINED_PIECES = 10000;

export interface Bands {
  contours: Contour[];
  hasRoundCaps: boolean;
  /** Small filled loops: the tips of sharp corners, and what lies between two bands. */
  patches: Contour[];
}

/** The most and the least that a map stretches a length. */
export function stretchOf([a, b, c, d]: Affine): [most: number, least: number] {
  const [even, odd] = [lengthOf(a + d, b - c) / 2, lengthOf(a - d, b + c) / 2];
  return [even + odd, Math.abs(even - odd)];
}

/** In pixels. Null if the pen is so oval that no band will do. */
export function bandWidth({ width, pen }: Stroke): number | null {
  const [most, least] = stretchOf(pen);
  return (width * (most - least)) / 4 > SLACK ? null : (width * (most + least)) / 2;
}

export function bandsOf(contour: Contour, stroke: Stroke, half: number): Bands {
  const { spans, isClosed } = tidied(contour);
  if (spans.length === 0) return { contours: [], hasRoundCaps: false, patches: dotOf(contour, stroke, half) };
  if (!isClosed && stroke.cap === 'square') lengthen(spans, half);
  const patches: Contour[] = [];
  /** What follows each span: a further span, or null where the band breaks. */
  const links = spans.map((_, i): Span[] | null => {
    const next = (i + 1) % spans.length;
    if (next === 0 && !isClosed) return null;
    const [before, after] = [spans[i], spans[next]];
    const { kind, cosine, patch } = joinOf(before, after, stroke, half);
    // The band turns between chords, which on a curve point a little differently.
    const play = before.length + after.length > 4 ? 0.1 : 0;
    const own = [cosine - play, cosine + play].map((each) =>
      each * MITRE_LIMIT >= 1 ? Math.min(MITRE_LIMIT, 1 / cosine) : 1,
    );
    const wanted = { miter: 1 / cosine, round: 1, bevel: cosine }[kind];
    if (!stroke.join || own.every((reach) => half * Math.abs(wanted - reach) <= SLACK)) return [];
    const hasRoom = [before, after].every((span) => distance(span[0], endOf(span)) > 3 * CHAMFER);
    if (kind === 'round' && half <= MAX_CHAMFERED && hasRoom) {
      spans[i] = backwards(trimmed(backwards(before)));
      spans[next] = trimmed(spans[next]);
      return [[endOf(spans[i]), spans[next][0]]];
    }
    if (half * wanted > SLACK) patches.push(patch());
    return kind === 'miter' ? [] : null;
  });

  const firstBreak = links.indexOf(null);
  const runs: Span[][] = [[]];
  for (let n = 0; n < spans.length; n++) {
    const i = isClosed ? (firstBreak + 1 + n) % spans.length : n;
    runs[runs.length - 1].push(spans[i], ...(links[i] ?? []));
    if (!links[i] && n < spans.length - 1) runs.push([]);
  }
  const isRound = !isClosed && stroke.cap === 'round';
  if (isRound && runs.length > 1) patches.push(...capsOf(spans, half));
  const contours = runs.map((run) => ({ spans: run, isClosed: firstBreak < 0 }));
  return { contours, hasRoundCaps: isRound && runs.length === 1, patches };
}

/** The area that a stroke covers, as polygons. */
export function outlineOf(contour: Contour, stroke: Stroke): Area[] {
  const toPen = between(IDENTITY, stroke.pen);
  if (!toPen) return [];
  const half = stroke.width / 2;
  const flatness = FLATNESS / stretchOf(stroke.pen)[0];
  const own = mapContour(toPen, tidied(contour));
  const { spans, isClosed } = own;
  const pieces = spans.reduce((sum, span) => sum + piecesOf(span, flatness), 0);
  checkLimit(pieces, MAX_OUTLINED_PIECES, 'Its stretched stroke needs', 'straight pieces', 'Turn it into a path.');
  const parts = spans.length > 0 ? [] : dotOf(mapContour(toPen, contour), stroke, half);
  if (spans.length > 0 && !isClosed && stroke.cap === 'square') lengthen(spans, half);
  if (spans.length > 0 && !isClosed && stroke.cap === 'round') parts.push(...capsOf(spans, half));
  spans.forEach((span, i) => {
    const chords = polyline([...flatten([span], flatness), endOf(span)], false).spans;
    chords.forEach((chord, k) => {
      const side = leftOf(headingOf(chord));
      parts.push(
        polyline(
          [0, 1, 1, 0].map((end, n) => moved(chord[end], side, n < 2 ? half : -half)),
          true,
        ),
      );
      if (k > 0) parts.push(joinOf(chords[k - 1], chord, { join: 'miter', miterLimit: 2 }, half).patch());
    });
    if (isClosed || i > 0) parts.push(joinOf(spans[(i || spans.length) - 1], span, stroke, half).patch());
  });
  const rings = parts.map((part) => ringOf(flatten(mapContour(stroke.pen, part).spans)));
  const regions = resolveRings(rings.map((ring) => (ringArea(ring) < 0 ? reversed(ring) : ring)));
  return regions.map((region) => region.map((ring) => simplified(cornersOf(ring), SLACK / 2)));
}

const leftOf = ({ x, y }: Point): Point => ({ x: -y, y: x });

/** `cosine` is that of half the turn, and `patch` gives what the join adds to two square-cut ends. */
function joinOf(before: Span, after: Span, { join, miterLimit }: Pick<Stroke, 'join' | 'miterLimit'>, half: number) {
  const [back, ahead] = [headingOf(backwards(before)), headingOf(after)];
  const cosine = distance(back, ahead) / 2;
  const kind = join === 'miter' && cosine * miterLimit < 1 ? 'bevel' : (join ?? 'round');
  const patch = (): Contour => {
    const at = after[0];
    if (kind === 'round') return ellipse(at, half, half);
    const outwards = back.x * ahead.y - back.y * ahead.x > 0 ? half : -half;
    const [from, to] = [moved(at, leftOf(back), -outwards), moved(at, leftOf(ahead), outwards)];
    if (kind === 'bevel') return polyline([at, from, to], true);
    return polyline([at, from, moved(from, back, -half * Math.sqrt(Math.max(0, 1 / cosine ** 2 - 1))), to], true);
  };
  return { kind, cosine, patch };
}

function capsOf(spans: Span[], half: number): Contour[] {
  return [spans[0][0], endOf(spans[spans.length - 1])].map((at) => ellipse(at, half, half));
}

/** What a stroke of no length shows. */
function dotOf({ spans }: Contour, { cap }: Stroke, half: number): Contour[] {
  if (spans.length === 0 || cap === 'butt') return [];
  const [at] = spans[0];
  return [
    cap === 'round' ? ellipse(at, half, half) : rectangle({ x: at.x - half, y: at.y - half }, 2 * half, 2 * half),
  ];
}

/** Makes square caps, in place. */
function lengthen(spans: Span[], by: number): void {
  const longer = (span: Span): Span[] => {
    const start = moved(span[0], headingOf(span), -by);
    return span.length === 2 ? [[start, span[1]]] : [[start, span[0]], span];
  };
  spans.splice(0, 1, ...longer(spans[0]));
  spans.push(
    ...longer(backwards(spans.pop() as Span))
      .map(backwards)
      .reverse(),
  );
}

/** Without what lies within `CHAMFER` of its start. */
function trimmed(span: Span): Span {
  let [near, far] = [0, 1];
  for (let i = 0; i < 20; i++) {
    const t = (near + far) / 2;
    if (distance(span[0], pointAt(span, t)) < CHAMFER) near = t;
    else far = t;
  }
  return partOf(span, far, 1);
}
