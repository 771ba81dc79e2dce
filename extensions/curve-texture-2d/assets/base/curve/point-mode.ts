import type { Point } from '../geometry/box';
import { lengthOf } from '../geometry/polygons';
import { PointMode } from './point-shape';
import type { PointShape } from './point-shape';

/** Pixels. The length of the handles of a point that has no neighbour to measure by. */
const DEFAULT_HANDLE_LENGTH = 32;

interface Points {
  readonly count: number;
  readonly isLoop: boolean;
  pointAt(index: number): Point;
}

export function hasTangents(mode: PointMode): boolean {
  return mode === PointMode.SMOOTH || mode === PointMode.BROKEN;
}

/** The shape of a point after its mode changes. If the mode needs handles and it has none, they follow the curve. */
export function shapeForMode(
  points: Points,
  index: number,
  shape: Readonly<PointShape>,
  mode: PointMode,
): Partial<PointShape> {
  const { inX, inY, outX, outY } = shape;
  const mirrored = (x: number, y: number): Partial<PointShape> => ({ mode, inX: 0 - x, inY: 0 - y, outX: x, outY: y });
  if (!hasTangents(mode)) return mirrored(0, 0);
  if (inX !== 0 || inY !== 0 || outX !== 0 || outY !== 0) {
    return mode === PointMode.SMOOTH ? mirrored((outX - inX) / 2, (outY - inY) / 2) : { mode };
  }
  const { count, isLoop } = points;
  const at = points.pointAt(index);
  const before = points.pointAt(isLoop ? (index + count - 1) % count : Math.max(0, index - 1));
  const after = points.pointAt(isLoop ? (index + 1) % count : Math.min(count - 1, index + 1));
  const toBefore = lengthOf(at.x - before.x, at.y - before.y);
  const toAfter = lengthOf(at.x - after.x, at.y - after.y);
  const reach = Math.min(toBefore || toAfter, toAfter || toBefore) / 3 || DEFAULT_HANDLE_LENGTH;
  const across = lengthOf(after.x - before.x, after.y - before.y);
  if (across === 0) return mirrored(reach, 0);
  return mirrored(((after.x - before.x) / across) * reach, ((after.y - before.y) / across) * reach);
}
