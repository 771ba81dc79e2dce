import { PointMode } from '../../assets/base/curve/point-shape';
import { fitPoints } from '../../assets/features/strokes/fit';
import { distanceBetween, readPoints, samePoints, writePoints } from '../../assets/features/handles/point-list';
import type { ShapedPoint } from '../../assets/features/handles/point-list';
import type { EditSession } from '../../assets/features/handles/session';
import type { EditableCurve, XY } from '../../assets/features/handles/types';
import { sameSetting } from '../../assets/base/terrain/schema';
import { plainPoint, reversed } from './shaped-points';

/** Gives a curve's new points without changing it. `selection` limits Smooth, Simplify and Space Evenly. */
export type Operation = (curve: EditableCurve, selection: ReadonlySet<number>) => ShapedPoint[];

/** For `CurveEditor.edit`. */
export function applyOperation(session: EditSession, label: string, operation: Operation): void {
  const { curve } = session;
  const points = operation(curve, session.selection);
  if (samePoints(points, readPoints(curve))) return;
  session.change(label);
  const inPlace = operation === smooth || operation === spaceEvenly;
  writePoints(curve, points);
  if (!inPlace) session.select([]);
}

/** Ends, corners and points with their own tangents stay put. With several points selected, so do the others. */
function isFixed(curve: EditableCurve, selection: ReadonlySet<number>, point: ShapedPoint, index: number): boolean {
  const isEnd = !curve.closed && (index === 0 || index === curve.pointCount - 1);
  return isEnd || point.mode !== PointMode.AUTO || (selection.size > 1 && !selection.has(index));
}

/** Evens out bumps. A second, outward pass (Taubin's method) keeps loops and hills from shrinking. */
export const smooth: Operation = (curve, selection) => {
  const relax = (points: ShapedPoint[], amount: number): ShapedPoint[] =>
    points.map((point, i) => {
      if (points.length < 3 || isFixed(curve, selection, point, i)) return point;
      const before = points[(i + points.length - 1) % points.length];
      const after = points[(i + 1) % points.length];
      if (curve.sorted) {
        const share = (point.x - before.x) / (after.x - before.x || 1);
        return { ...point, y: point.y + (before.y + (after.y - before.y) * share - point.y) * amount };
      }
      return {
        ...point,
        x: point.x + ((before.x + after.x) / 2 - point.x) * amount,
        y: point.y + ((before.y + after.y) / 2 - point.y) * amount,
      };
    });
  return relax(relax(readPoints(curve), 0.5), -0.5);
};

/** Drops the points that the curve passes within `tolerance` of anyway. */
export function simplify(tolerance: number): Operation {
  return (curve, selection) => {
    const points = readPoints(curve);
    const count = points.length;
    if (count <= (curve.closed ? 3 : 2)) return points;
    const pinned = (i: number): boolean => {
      const point = points[i];
      const before = points[(i + count - 1) % count];
      const after = points[(i + 1) % count];
      if (!sameSetting(point.color, before.color) || !sameSetting(point.color, after.color)) return true;
      if (point.edge !== before.edge || point.width !== before.width || point.width !== after.width) return true;
      // The fit treats a loop as open at its first point, so the points that set the tangent there stay.
      if (curve.closed && !curve.linear && (i === 1 || i === count - 1)) return true;
      return isFixed(curve, selection, point, i);
    };
    const line = curve.closed ? points.concat(points[0]) : points;
    const kept = fitPoints(line, { tolerance, linear: curve.linear, pinned }).filter((i) => i < count);
    return kept.length < 3 && curve.closed ? points : kept.map((i) => points[i]);
  };
}

/** Slides points along the curve until they are equally far apart between the fixed ones. */
export const spaceEvenly: Operation = (curve, selection) => {
  const points = readPoints(curve);
  const count = points.length;
  if (count < 3 || !(curve.length > 0)) return points;
  const fixed = points.map((_, i) => i).filter((i) => isFixed(curve, selection, points[i], i));
  if (fixed.length === 0) fixed.push(0);
  if (curve.closed) fixed.push(fixed[0] + count);
  const placeAt = measure(curve);
  const distanceOf = (i: number): number =>
    i >= count ? curve.length + distanceOfPoint(curve, i - count) : distanceOfPoint(curve, i);
  for (let k = 0; k + 1 < fixed.length; k++) {
    const spans = fixed[k + 1] - fixed[k];
    if (spans < 2) continue;
    const from = distanceOf(fixed[k]);
    const step = (distanceOf(fixed[k + 1]) - from) / spans;
    for (let i = 1; i < spans; i++) {
      Object.assign(points[(fixed[k] + i) % count], placeAt(((from + step * i) / curve.length) % 1));
    }
  }
  return points;
};

function distanceOfPoint(curve: EditableCurve, index: number): number {
  if (index === 0) return 0;
  let low = 0;
  let high = curve.length;
  for (let i = 0; i < 48; i++) {
    const middle = (low + high) / 2;
    if (curve.spanAt(middle) < index) low = middle;
    else high = middle;
  }
  return high;
}

/** A function from a share of the curve's length to the place there. */
function measure(curve: EditableCurve): (share: number) => XY {
  const sample = (i: number): XY => {
    const at = { x: 0, y: 0 };
    curve.getSample(i % curve.sampleCount, at);
    return at;
  };
  const lengths = new Float64Array(curve.sampleCount + (curve.closed ? 1 : 0));
  for (let i = 1; i < lengths.length; i++) lengths[i] = lengths[i - 1] + distanceBetween(sample(i - 1), sample(i));
  return (share) => {
    const distance = share * lengths[lengths.length - 1];
    let low = 0;
    for (let high = lengths.length - 1; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (lengths[middle] <= distance) low = middle;
      else high = middle;
    }
    const from = sample(low);
    const to = sample(low + 1);
    const t = (distance - lengths[low]) / (lengths[low + 1] - lengths[low] || 1);
    return { x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t };
  };
}

/** Swaps the solid side of a band. A sorted curve would sort itself back: turn sorting off first. */
export const reverse: Operation = (curve) => reversed(readPoints(curve));

/** The middle of the points' bounding box. */
export function centreOf(curve: EditableCurve): XY {
  const points = readPoints(curve);
  const middle = (axis: 'x' | 'y'): number => {
    const least = points.reduce((value, point) => Math.min(value, point[axis]), Infinity);
    const most = points.reduce((value, point) => Math.max(value, point[axis]), -Infinity);
    return points.length > 0 ? (least + most) / 2 : 0;
  };
  return { x: middle('x'), y: middle('y') };
}

/** Each scale is 1 or -1. */
function mirrored(point: ShapedPoint, centre: XY, scaleX: number, scaleY: number): ShapedPoint {
  return {
    ...point,
    x: scaleX < 0 ? 2 * centre.x - point.x : point.x,
    y: scaleY < 0 ? 2 * centre.y - point.y : point.y,
    inX: point.inX * scaleX + 0,
    inY: point.inY * scaleY + 0,
    outX: point.outX * scaleX + 0,
    outY: point.outY * scaleY + 0,
  };
}

/** Mirrors the curve where it stands. Ground stays ground: left to right stays left to right. */
export function flip(axis: 'x' | 'y'): Operation {
  return (curve) => {
    const centre = centreOf(curve);
    const points = readPoints(curve);
    if (axis === 'y') return points.map((point) => mirrored(point, centre, 1, -1));
    return reversed(points.map((point) => mirrored(point, centre, -1, 1)));
  };
}

/** Puts the middle of the points at the origin. The host moves the node by `centreOf`, so that nothing seems to move. */
export const centrePivot: Operation = (curve) => {
  const centre = centreOf(curve);
  return readPoints(curve).map((point) => ({ ...point, x: point.x - centre.x, y: point.y - centre.y }));
};

/**
 * Keeps one half and replaces the other with its image: 'left-right' and 'top-bottom' mirror it in a line through
 * `centre`, and 'point' turns it half a turn about `centre`. The left (or top) half is kept, if there is one.
 */
export function symmetric(kind: 'left-right' | 'top-bottom' | 'point', centre: XY): Operation {
  return (curve) => {
    const points = readPoints(curve);
    const leftOrAbove = (point: XY): number => (kind === 'top-bottom' ? point.y - centre.y : centre.x - point.x);
    const side = points.some((point) => leftOrAbove(point) > 0) ? 1 : -1;
    const depth = (point: XY): number => leftOrAbove(point) * side;
    const image = (point: ShapedPoint): ShapedPoint =>
      mirrored(point, centre, kind === 'top-bottom' ? 1 : -1, kind === 'left-right' ? 1 : -1);

    // An open curve is worked on travelling towards the line, and turned back afterwards.
    const turned = !curve.closed && points.length > 1 && depth(points[0]) < depth(points[points.length - 1]);
    const path = turned ? reversed(points) : points;
    const { half, before, after } = longestRun(path, curve.closed, (point) => depth(point) > 0);
    if (half.length === 0) return points;
    const last = half[half.length - 1];

    /** Where the span from `inside` to `outside` meets the line, with handles that are their own image. */
    const seam = (inside: ShapedPoint, outside: ShapedPoint | undefined, leaving: boolean): ShapedPoint[] => {
      if (!outside) return [];
      const t = depth(inside) / (depth(inside) - depth(outside));
      const point = t === 1 ? { ...outside } : { ...plainPoint(0, 0), width: inside.width, color: inside.color };
      point.x = kind === 'top-bottom' ? outside.x + (inside.x - outside.x) * (1 - t) : centre.x;
      point.y = kind === 'left-right' ? outside.y + (inside.y - outside.y) * (1 - t) : centre.y;
      const other = image(point);
      if (leaving) Object.assign(point, { outX: other.inX, outY: other.inY, edge: inside.edge });
      else Object.assign(point, { inX: other.outX, inY: other.outY, edge: outside.edge });
      if (point.mode === PointMode.SMOOTH && (point.inX !== -point.outX || point.inY !== -point.outY)) {
        point.mode = PointMode.BROKEN;
      }
      return [point];
    };

    let result: ShapedPoint[];
    if (curve.closed && kind === 'point') {
      const start = before && depth(before) === 0 && distanceBetween(before, centre) > 0 ? [before] : [];
      result = start.concat(half, start.concat(half).map(image));
    } else {
      const start = curve.closed ? seam(half[0], before, false) : [];
      const back = reversed(half.map(image));
      back[back.length - 1].edge = start.length > 0 ? start[0].edge : last.edge;
      result = start.concat(half, seam(last, after, true), back);
    }
    if (result.length < 3 && curve.closed) return points;
    return turned ? reversed(result) : result;
  };
}

/** The longest stretch of points that pass a test, and the points on either side of it. */
function longestRun(
  points: ShapedPoint[],
  closed: boolean,
  test: (point: XY) => boolean,
): { half: ShapedPoint[]; before?: ShapedPoint; after?: ShapedPoint } {
  const outside = points.findIndex((point) => !test(point));
  if (outside < 0) return { half: points };
  const path = closed ? points.slice(outside).concat(points.slice(0, outside + 1)) : points;
  let best = { from: 0, to: 0 };
  for (let from = 0, i = 0; i < path.length; i++) {
    if (!test(path[i])) from = i + 1;
    else if (i + 1 - from > best.to - best.from) best = { from, to: i + 1 };
  }
  return { half: path.slice(best.from, best.to), before: path[best.from - 1], after: path[best.to] };
}
