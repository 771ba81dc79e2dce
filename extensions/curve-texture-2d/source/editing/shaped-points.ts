import { PLAIN_SHAPE } from '../../assets/base/curve/point-shape';
import { blendColors } from '../../assets/base/terrain/schema';
import type { Rgba } from '../../assets/base/terrain/schema';
import { distanceBetween } from '../../assets/features/handles/point-list';
import type { XY } from '../../assets/features/handles/types';
import type { ShapedPoint } from '../../assets/features/handles/point-list';

export function plainPoint(x: number, y: number): ShapedPoint {
  return { x, y, ...PLAIN_SHAPE };
}

/** The colour of a span at `place`, which lies on the segment of its drawn `line` that starts at `index`. */
export function colorAlong(from: ShapedPoint, to: ShapedPoint, line: readonly XY[], index: number, place: XY): Rgba {
  const lengthTo = (end: number): number =>
    line.slice(0, end).reduce((sum, at, i) => sum + distanceBetween(at, line[i + 1]), 0);
  const along = lengthTo(index) + distanceBetween(line[index], place);
  return blendColors(from.color, to.color, along / (lengthTo(line.length - 1) || 1));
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
