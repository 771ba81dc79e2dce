// A stroke becomes bands. Where a band's own corner or end would differ visibly, it is mended.
import type { Point } from '../../../assets/base/geometry/box';
import { lengthOf, ringArea } from '../../../assets/base/geometry/polygons';
import { reversed } from '../../../assets/features/fills/rings';
import { MITRE_LIMIT } from '../../../assets/base/geometry/tolerances';
import { resolveRings } from '../../../assets/features/fills/booleans';
import { between, IDENTITY, mapPoint } from '../../editing/affine';
import type { Affine } from '../../editing/affine';
import { checkLimit } from '../limits';
import type { Area } from './areas';
import { backwards, cornersOf, distance, ellipse, endOf, flatten, FLATNESS, headingOf, mapContour } from './contour';
import { distanceToLine, moved, partOf, piecesOf, pointAt, polyline, rectangle, ringOf } from './contour';
import { standsStill, tidied } from './contour';
import type { Contour, Span } from './contour';
import { splitAtHairpins } from './hairpins';
import type { Stroke } from './shape';
import { simplified } from './simplify';
import { RUN_UP } from './tips';

/** Pixels by which a corner, or the side of a stretched stroke, may stray. */
const SLACK = 1;
/** Pixels. Cutting this much off a corner leaves two gentler ones, which are too far apart to merge. */
const CHAMFER = 1.5;
/** Half the width up to which those two pass for a round corner. */
const MAX_CHAMFERED = 20;
/** Pixels. Chromium makes no joins for a shorter span. */
const MIN_JOINED = 2 ** -14;
/** Nor does it make a longer mitre, in widths, whatever the limit. */
const MAX_MITRE = 90.5;
/** Bounds the time that the polygon library takes over one stroke. */
const MAX_OUTLINED_PIECES = 10000;

export interface Bands {
  contours: Contour[];
  hasRoundCaps: boolean;
  /** Small filled loops: the tips of sharp corners and kinks, and what lies between two bands. */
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

/** Pixels. No corner or cap is farther from the path. */
export function reachOf({ width, pen, join, miterLimit }: Stroke): number {
  return (width / 2) * stretchOf(pen)[0] * Math.max(Math.SQRT2, join === 'miter' ? Math.min(miterLimit, MAX_MITRE) : 1);
}

export function bandsOf(contour: Contour, stroke: Stroke, half: number): Bands {
  const { spans, isClosed } = tidied(contour);
  if (spans.length === 0) return { contours: [], hasRoundCaps: false, patches: dotOf(contour, stroke, half) };
  const added = !isClosed && stroke.cap === 'square' ? lengthen(spans, half) : 0;
  const patches: Contour[] = [];
  const kinks = kinksOf(contour);
  /** What follows each span: a further span, or null where the band breaks. */
  const links = spans.map((_, i): Span[] | null => {
    const next = (i + 1) % spans.length;
    if (next === 0 && !isClosed) return null;
    const [before, after] = [spans[i], spans[next]];
    const { kind, cosine, tip, patch } = joinOf(before, after, stroke, half);
    const kink = stroke.join === 'miter' && kinks.get(i - added);
    if (kink) {
      const joins = joinsOver([before, ...kink, after], stroke, half);
      const shows = (point?: Point): boolean => !!point && distanceFrom([before, after], point) > half + SLACK / 2;
      // The kink may take the place of a corner, as well as add spikes to it.
      const isBlunted = shows(tip) && !joins.some((own) => own.tip && distance(own.tip, tip as Point) <= SLACK);
      patches.push(...joins.filter((own) => isBlunted || shows(own.tip)).map((own) => own.patch()));
      if (isBlunted) return null;
    }
    // The band turns between chords, which on a curve point a little differently.
    const play = before.length + after.length > 4 ? 0.1 : 0;
    const own = [cosine - play, cosine + play].map((each) =>
      each * MITRE_LIMIT >= 1 ? Math.min(MITRE_LIMIT, 1 / cosine) : 1,
    );
    const wanted = { miter: 1 / cosine, round: 1, bevel: cosine }[kind];
    if (!stroke.join || own.every((reach) => half * Math.abs(wanted - reach) <= SLACK)) return [];
    const hasRoom = [before, after].every((span) => distance(span[0], endOf(span)) > 3 * CHAMFER);
    if (kind === 'round' && half <= MAX_CHAMFERED && hasRoom) {
      const link = [trimmed(backwards(before))[0], trimmed(after)[0]];
      if (distance(link[0], link[1]) >= RUN_UP) {
        spans[i] = backwards(trimmed(backwards(before)));
        spans[next] = trimmed(spans[next]);
        return [link];
      }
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
  const contours = runs.flatMap((run) => {
    const whole = { spans: run, isClosed: firstBreak < 0 };
    if (!stroke.join || half * (MITRE_LIMIT - 1) <= SLACK) return [whole];
    const { parts, places } = splitAtHairpins(whole);
    for (const at of places) patches.push(ellipse(at, half, half));
    return parts;
  });
  const isRound = !isClosed && stroke.cap === 'round';
  if (isRound && contours.length > 1) patches.push(...capsOf(spans, half));
  return { contours, hasRoundCaps: isRound && contours.length === 1, patches };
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
  checkLimit(
    pieces,
    MAX_OUTLINED_PIECES,
    'Its stretched or clipped stroke needs',
    'straight pieces',
    'Turn it into a path.',
  );
  const parts = spans.length > 0 ? [] : dotOf(mapContour(toPen, contour), stroke, half);
  const kinks = kinksOf(contour);
  const added = spans.length > 0 && !isClosed && stroke.cap === 'square' ? lengthen(spans, half) : 0;
  if (spans.length > 0 && !isClosed && stroke.cap === 'round') parts.push(...capsOf(spans, half));
  const allChords = spans.map((span) => polyline([...flatten([span], flatness), endOf(span)], false).spans);
  spans.forEach((span, i) => {
    const chords = allChords[i];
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
    if (!isClosed && i === 0) return;
    const last = (i || spans.length) - 1;
    // The chords turn a little more than the curves do, which would leave a crack.
    const lastChord = allChords[last][allChords[last].length - 1];
    parts.push(joinOf(lastChord, chords[0], { join: 'bevel', miterLimit: 1 }, half).patch());
    const kink = (kinks.get(last - added) ?? []).map((each) => each.map((point) => mapPoint(toPen, point)));
    parts.push(...joinsOver([spans[last], ...kink, span], stroke, half).map(({ patch }) => patch()));
  });
  const rings = parts.map((part) => ringOf(flatten(mapContour(stroke.pen, part).spans)));
  const regions = resolveRings(rings.map((ring) => (ringArea(ring) < 0 ? reversed(ring) : ring)));
  return regions.map((region) => region.map((ring) => simplified(cornersOf(ring), SLACK / 2)));
}

/** A kink is too short to see, but has joins of its own. These are by the index of the one in the tidied contour that they follow. */
function kinksOf({ spans }: Contour): Map<number, Span[]> {
  const kinks = new Map<number, Span[]>();
  const first = spans.findIndex((span) => !standsStill(span));
  let i = -1;
  for (const span of [...spans.slice(first), ...spans.slice(0, first)]) {
    const [start, end] = [span[0], endOf(span)];
    if (!standsStill(span)) i++;
    else if (Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y)) > MIN_JOINED) {
      if (!kinks.get(i)?.push(span)) kinks.set(i, [span]);
    }
  }
  return kinks;
}

function joinsOver(spans: Span[], stroke: Stroke, half: number): ReturnType<typeof joinOf>[] {
  return spans.slice(1).map((span, i) => joinOf(spans[i], span, stroke, half));
}

function distanceFrom(spans: Span[], point: Point): number {
  const chords = polyline([...flatten(spans), endOf(spans[spans.length - 1])], false).spans;
  return Math.min(...chords.map(([from, to]) => distanceToLine(point, from, to)));
}

const leftOf = ({ x, y }: Point): Point => ({ x: -y, y: x });

/** `cosine` is that of half the turn, `tip` is a mitre's, and `patch` gives what the join adds to two square-cut ends. */
function joinOf(before: Span, after: Span, { join, miterLimit }: Pick<Stroke, 'join' | 'miterLimit'>, half: number) {
  const [back, ahead] = [headingOf(backwards(before)), headingOf(after)];
  const cosine = distance(back, ahead) / 2;
  const kind = join === 'miter' && cosine * Math.min(miterLimit, MAX_MITRE) < 1 ? 'bevel' : (join ?? 'round');
  const at = after[0];
  const outwards = back.x * ahead.y - back.y * ahead.x > 0 ? half : -half;
  const [from, to] = [moved(at, leftOf(back), -outwards), moved(at, leftOf(ahead), outwards)];
  const tip = kind === 'miter' ? moved(from, back, -half * Math.sqrt(Math.max(0, 1 / cosine ** 2 - 1))) : undefined;
  const patch = (): Contour =>
    kind === 'round' ? ellipse(at, half, half) : polyline(tip ? [at, from, tip, to] : [at, from, to], true);
  return { kind, cosine, tip, patch };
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

/** Makes square caps, in place. Gives how many spans that adds at the start. */
function lengthen(spans: Span[], by: number): number {
  const longer = (span: Span): Span[] => {
    const start = moved(span[0], headingOf(span), -by);
    return span.length === 2 ? [[start, span[1]]] : [[start, span[0]], span];
  };
  const head = longer(spans[0]);
  spans.splice(0, 1, ...head);
  spans.push(
    ...longer(backwards(spans.pop() as Span))
      .map(backwards)
      .reverse(),
  );
  return head.length - 1;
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
