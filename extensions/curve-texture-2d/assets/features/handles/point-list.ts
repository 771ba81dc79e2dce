import { sameShape, shapeForMode } from '../../base/curve/point-shape';
import type { PointMode, PointShape } from '../../base/curve/point-shape';
import { MAX_COORDINATE } from '../../base/geometry/limits';
import type { EditableCurve, XY } from './types';

/** A control point together with its shape. `edge` is that of the span after it. */
export interface ShapedPoint extends XY, PointShape {}

export function pointAt(curve: EditableCurve, index: number): XY {
  const point = { x: 0, y: 0 };
  curve.getPoint(index, point);
  return point;
}

export function readPoints(curve: EditableCurve): ShapedPoint[] {
  const points: ShapedPoint[] = [];
  const at = { x: 0, y: 0 };
  for (let i = 0; i < curve.pointCount; i++) {
    curve.getPoint(i, at);
    const { mode, inX, inY, outX, outY, width, edge, color } = curve.getPointShape(i);
    points.push({ x: at.x, y: at.y, mode, inX, inY, outX, outY, width, edge, color });
  }
  return points;
}

export function writePoints(curve: EditableCurve, points: readonly ShapedPoint[]): void {
  curve.setPoints(
    points.map(({ x, y }) => ({ x, y })),
    points.map(({ mode, inX, inY, outX, outY, width, edge, color }) => ({
      mode,
      inX,
      inY,
      outX,
      outY,
      width,
      edge,
      color,
    })),
  );
}

export function samePoints(a: readonly ShapedPoint[], b: readonly ShapedPoint[]): boolean {
  return (
    a.length === b.length && a.every((point, i) => point.x === b[i].x && point.y === b[i].y && sameShape(point, b[i]))
  );
}

export function clampCoordinate(value: number): number {
  return Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, value));
}

export function distanceBetween(a: XY, b: XY): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The points on either side of one. An open curve's end stands in for its missing neighbour. */
export function neighboursOf(curve: EditableCurve, index: number): [XY, XY] {
  const count = curve.pointCount;
  const before = curve.closed ? (index + count - 1) % count : Math.max(0, index - 1);
  const after = curve.closed ? (index + 1) % count : Math.min(count - 1, index + 1);
  return [pointAt(curve, before), pointAt(curve, after)];
}

/** A unit vector; along x when the two places coincide. */
export function directionFrom(from: XY, to: XY): XY {
  const length = distanceBetween(from, to);
  return length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 };
}

/** Changes a point's mode, and gives it handles along the curve if it needs them and has none. */
export function setPointMode(curve: EditableCurve, index: number, mode: PointMode): void {
  const points = { count: curve.pointCount, isLoop: curve.closed, pointAt: (i: number) => pointAt(curve, i) };
  curve.setPointShape(index, shapeForMode(points, index, curve.getPointShape(index), mode));
}
