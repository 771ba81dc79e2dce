import type { Point } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';

const PIECES = 12;
const spanX = new Float64Array(PIECES + 1);
const spanY = new Float64Array(PIECES + 1);

const distanceBetween = (a: Point, b: Point): number => lengthOf(b.x - a.x, b.y - a.y);

export interface FitOptions {
  tolerance: number;
  /** Judge by straight spans, not by a centripetal Catmull-Rom curve. */
  linear: boolean;
  /** Points that must stay. The ends always do. */
  pinned?: (index: number) => boolean;
}

/** The indices of few of `points` whose curve passes within the tolerance of all of them. */
export function fitPoints(points: readonly Point[], options: FitOptions): number[] {
  const isPinned = (i: number): boolean => i === 0 || i === points.length - 1 || !!options.pinned?.(i);
  const refined = refine(points, points.map((_, i) => i).filter(isPinned), options);
  // Early splits were chosen against a poor curve, and many are no longer needed.
  const kept: number[] = [];
  for (let k = 0; k < refined.length; k++) {
    if (!isPinned(refined[k])) {
      // A point bends two spans on either side of it; one more point each way gives those their tangents.
      const before = kept.slice(-3);
      const around = before.concat(refined.slice(k + 1, k + 4));
      const spans = [before.length - 2, before.length - 1, before.length];
      if (spans.every((span) => span < 0 || span > around.length - 2 || worstInSpan(points, around, span, options) < 0))
        continue;
    }
    kept.push(refined[k]);
  }
  return kept;
}

/** Splits every span at its worst point until none strays. */
function refine(points: readonly Point[], start: number[], options: FitOptions): number[] {
  for (let kept = start; ;) {
    const next = kept.slice(0, 1);
    for (let span = 0; span < kept.length - 1; span++) {
      const worst = worstInSpan(points, kept, span, options);
      if (worst >= 0) next.push(worst);
      // Splitting a long span at its middle too bounds the number of rounds; pruning takes out what is spare.
      const middle = (kept[span] + kept[span + 1]) >> 1;
      if (worst >= 0 && worst !== middle && kept[span + 1] - kept[span] > 512) {
        next.splice(worst < middle ? next.length : next.length - 1, 0, middle);
      }
      next.push(kept[span + 1]);
    }
    if (next.length === kept.length) return kept;
    kept = next;
  }
}

/** The skipped point farthest from the span, or -1 when all are within the tolerance. */
function worstInSpan(points: readonly Point[], kept: readonly number[], span: number, options: FitOptions): number {
  if (kept[span + 1] - kept[span] < 2) return -1;
  const from = points[kept[span]];
  const to = points[kept[span + 1]];
  const before = span > 0 && !options.linear ? points[kept[span - 1]] : reflect(to, from);
  const after = span + 2 < kept.length && !options.linear ? points[kept[span + 2]] : reflect(from, to);
  traceSpan(before, from, to, after);
  let worst = -1;
  let farthest = options.tolerance ** 2;
  for (let i = kept[span] + 1; i < kept[span + 1]; i++) {
    const squared = squaredDistanceToSpan(points[i]);
    if (squared > farthest) {
      farthest = squared;
      worst = i;
    }
  }
  return worst;
}

function reflect(point: Point, about: Point): Point {
  return { x: 2 * about.x - point.x, y: 2 * about.y - point.y };
}

function traceSpan(a: Point, b: Point, c: Point, d: Point): void {
  const ab = Math.sqrt(distanceBetween(a, b)) || 1;
  const bc = Math.sqrt(distanceBetween(b, c)) || 1;
  const cd = Math.sqrt(distanceBetween(c, d)) || 1;
  const trace = (out: Float64Array, p: number, q: number, r: number, s: number): void => {
    const leaving = ((q - p) / ab - (r - p) / (ab + bc) + (r - q) / bc) * bc;
    const arriving = ((r - q) / bc - (s - q) / (bc + cd) + (s - r) / cd) * bc;
    const square = 3 * (r - q) - 2 * leaving - arriving;
    const cube = 2 * (q - r) + leaving + arriving;
    for (let i = 0; i <= PIECES; i++) {
      const t = i / PIECES;
      out[i] = q + t * (leaving + t * (square + t * cube));
    }
  };
  trace(spanX, a.x, b.x, c.x, d.x);
  trace(spanY, a.y, b.y, c.y, d.y);
}

function squaredDistanceToSpan(point: Point): number {
  let least = Infinity;
  for (let i = 0; i < PIECES; i++) {
    const dx = spanX[i + 1] - spanX[i];
    const dy = spanY[i + 1] - spanY[i];
    const px = point.x - spanX[i];
    const py = point.y - spanY[i];
    const t = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy || 1)));
    least = Math.min(least, (px - t * dx) ** 2 + (py - t * dy) ** 2);
  }
  return least;
}
