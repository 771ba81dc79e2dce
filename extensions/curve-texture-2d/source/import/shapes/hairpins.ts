// Where a curve turns back within a few pixels, a band makes a corner or two of it, which may be mitred. A stroke is round there.
import type { Point } from '../../../assets/base/geometry/box';
import { cross } from '../../../assets/base/geometry/polygons';
import { distance, endOf, pointAt, split } from './contour';
import type { Contour, Span } from './contour';

/** Pixels. */
const MAX_RADIUS = 2;
/** Pixels. Nearer to its ends than this, a turn is left to the join or the cap. */
const MIN_LEG = 4;
const STEPS = 64;

/** The contour in open parts that end at its hairpins, and the places of those. */
export function splitAtHairpins(contour: Contour): { parts: Contour[]; places: Point[] } {
  const runs: Span[][] = [[]];
  const places: Point[] = [];
  for (const span of contour.spans) {
    const t = hairpinOf(span);
    const [before, after] = t === undefined ? [span] : split(span, t);
    runs[runs.length - 1].push(before);
    if (!after) continue;
    runs.push([after]);
    places.push(after[0]);
  }
  if (places.length === 0) return { parts: [contour], places };
  if (contour.isClosed) runs[0] = [...(runs.pop() as Span[]), ...runs[0]];
  return { parts: runs.map((spans) => ({ spans, isClosed: false })), places };
}

/** The t of the tightest turn, if that is a hairpin. */
function hairpinOf(span: Span): number | undefined {
  if (span.length === 2) return undefined;
  let [best, least]: [number | undefined, number] = [undefined, MAX_RADIUS];
  for (let i = 1, a = span[0], b = pointAt(span, 1 / STEPS); i < STEPS; i++) {
    const c = pointAt(span, (i + 1) / STEPS);
    const radius =
      (distance(a, b) * distance(b, c) * distance(a, c)) / Math.abs(2 * cross(a.x, a.y, b.x, b.y, c.x, c.y));
    if (radius < least && Math.min(distance(b, span[0]), distance(b, endOf(span))) > MIN_LEG)
      [best, least] = [i / STEPS, radius];
    [a, b] = [b, c];
  }
  return best;
}
