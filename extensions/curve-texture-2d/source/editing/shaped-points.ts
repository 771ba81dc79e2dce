import { PointMode } from '../../assets/base/curve/point-shape';
import type { ShapedPoint } from '../../assets/features/handles/point-list';

export function plainPoint(x: number, y: number): ShapedPoint {
  return { x, y, mode: PointMode.AUTO, inX: 0, inY: 0, outX: 0, outY: 0, width: 1, edge: -1 };
}

/** The same curve, travelled the other way. */
export function reversed(points: readonly ShapedPoint[]): ShapedPoint[] {
  const count = points.length;
  return points
    .map((point, i) => ({
      ...point,
      inX: point.outX,
      inY: point.outY,
      outX: point.inX,
      outY: point.inY,
      edge: points[(i + count - 1) % count].edge,
    }))
    .reverse();
}
