// Generated and handmade ground both become paths of Bézier points, which are joined into the streamed curve.
import { GAP, PLAIN_SHAPE, PointMode } from '../../base/curve/point-shape';
import type { PointShape } from '../../base/curve/point-shape';
import { blendColors } from '../../base/terrain/schema';
import type { Knot } from './ground';

/** A control point with its own handles, so that its spans do not depend on the points beyond. Never changed. */
export type PathPoint = Readonly<PointShape & { x: number; y: number }>;
/** Ground without a gap. It has at least two points. */
export type Path = PathPoint[];

/** A copy of `base` with other values. */
export function pathPoint(base: Readonly<PointShape>, x: number, y: number, change: Partial<PointShape>): PathPoint {
  const { inX = base.inX, inY = base.inY, outX = base.outX, outY = base.outY } = change;
  const { width = base.width, edge = base.edge, color = base.color } = change;
  const mode = inX === -outX && inY === -outY ? PointMode.SMOOTH : PointMode.BROKEN;
  return { x, y, mode, inX, inY, outX, outY, width, edge, color };
}

export function pathOf(run: Knot[]): Path {
  return run.map(({ x, y, slopeIn, slopeOut }, i) => {
    const before = i > 0 ? x - run[i - 1].x : run[1].x - x;
    const after = i < run.length - 1 ? run[i + 1].x - x : before;
    const handles = { inX: -before / 3, inY: (slopeIn * -before) / 3, outX: after / 3, outY: (slopeOut * after) / 3 };
    return pathPoint(PLAIN_SHAPE, x, y, handles);
  });
}

/** Adds a path to `points`. If it starts where they end, the two share that point. Otherwise a gap lies between. */
export function appendPath(points: PathPoint[], path: Path): void {
  const end = points.pop();
  const start = path[0];
  if (end?.x === start.x) {
    // The end of a handmade section keeps its width and colour where the hills go on.
    const { width, color } = start.width === 1 && start.color === PLAIN_SHAPE.color ? end : start;
    points.push(pathPoint(start, start.x, start.y, { inX: end.inX, inY: end.inY, width, color }));
  } else if (end) points.push(pathPoint(end, end.x, end.y, { edge: GAP }), start);
  else points.push(start);
  for (let i = 1; i < path.length; i++) points.push(path[i]);
}

/** How finely a span is searched for the first crossing of a border, and how often that place is then halved. */
const SEARCH_STEPS = 16;
const HALVINGS = 40;

/** Cuts a path where it first reaches each border, so that a loop stays whole and in order. */
export function splitPath(path: Path, firstBorder: number, spacing: number): Path[] {
  const parts: Path[] = [[path[0]]];
  const endX = path[path.length - 1].x;
  let border = firstBorder;
  for (let i = 1; i < path.length; i++) {
    let to = path[i];
    let part = parts[parts.length - 1];
    while (border < endX) {
      const from = part[part.length - 1];
      const t = firstCrossing(from, to, border);
      if (t === null || t === 1) break;
      const [before, middle, after] = splitSpan(from, to, t, border);
      part.splice(-1, 1, before, middle);
      parts.push((part = [middle]));
      to = after;
      border += spacing;
    }
    part.push(to);
    if (to.x !== border || border >= endX) continue;
    parts.push([to]);
    border += spacing;
  }
  return parts;
}

/** The first share of a span at which it reaches `x`, or null. It starts to the left of `x`. */
function firstCrossing(from: PathPoint, to: PathPoint, x: number): number | null {
  const reaches = (t: number): boolean => casteljau(from.x, from.x + from.outX, to.x + to.inX, to.x, t)[2] >= x;
  let step = 1;
  while (step < SEARCH_STEPS && !reaches(step / SEARCH_STEPS)) step++;
  if (step === SEARCH_STEPS && to.x <= x) return to.x === x ? 1 : null;
  let t = step / SEARCH_STEPS;
  for (let i = 1; i <= HALVINGS; i++) if (reaches(t - 0.5 ** i / SEARCH_STEPS)) t -= 0.5 ** i / SEARCH_STEPS;
  return t;
}

/** The span's two ends with shorter handles, and the new point between them, which lies at `x`. */
function splitSpan(from: PathPoint, to: PathPoint, t: number, x: number): PathPoint[] {
  const xs = casteljau(from.x, from.x + from.outX, to.x + to.inX, to.x, t);
  const ys = casteljau(from.y, from.y + from.outY, to.y + to.inY, to.y, t);
  const handles = { inX: xs[1] - x, inY: ys[1] - ys[2], outX: xs[3] - x, outY: ys[3] - ys[2] };
  const width = from.width + (to.width - from.width) * t;
  const color = from.color === to.color ? from.color : blendColors(from.color, to.color, t);
  return [
    pathPoint(from, from.x, from.y, { outX: from.outX * t, outY: from.outY * t }),
    pathPoint(from, x, ys[2], { ...handles, width, color }),
    pathPoint(to, to.x, to.y, { inX: to.inX * (1 - t), inY: to.inY * (1 - t) }),
  ];
}

/** One coordinate of the five inner control points of a cubic that is cut at `t`. The middle one is on the curve. */
function casteljau(a: number, b: number, c: number, d: number, t: number): number[] {
  const mix = (from: number, to: number): number => from + (to - from) * t;
  const [first, middle, last] = [mix(a, b), mix(b, c), mix(c, d)];
  const [left, right] = [mix(first, middle), mix(middle, last)];
  return [first, left, mix(left, right), right, last];
}
