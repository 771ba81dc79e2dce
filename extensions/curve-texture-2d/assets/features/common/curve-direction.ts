import type { Curve } from '../../base/curve/curve';
import type { Section } from '../../base/curve/section';
import { isGap, tangent } from '../../base/curve/spline';
import { Vector } from '../../base/geometry/box';
import type { Point } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';

const side = new Vector();

/** Whether the points make a loop that runs counter-clockwise. It visits every point. */
export function windsLeft({ xy, count, isLoop }: Curve): boolean {
  let area = 0;
  for (let at = 0, last = 2 * count - 2; isLoop && at < 2 * count; last = at, at += 2) {
    area += (xy[last] - xy[at]) * (xy[last + 1] + xy[at + 1]);
  }
  return area > 0;
}

/** The control point at which a section's ground ends. That is not the end of its last span if that is a gap. */
export function lastPointOf(curve: Curve, { firstSpan, spanCount }: Section): number {
  const end = firstSpan + spanCount;
  return isGap(curve, end - 1) ? end - 1 : end % curve.count;
}

/**
 * The unit direction of travel through a control point. At a corner it is halfway between the two sides. The lip of a
 * gap counts as an end, because the far lip may not be streamed in.
 */
export function directionAtPoint(curve: Curve, index: number, out: Point): Point {
  const { count, isLoop } = curve;
  out.x = out.y = 0;
  for (let step = -1; step <= 1; step += 2) {
    if (!isLoop && (index + step < 0 || index + step >= count)) continue;
    if (isGap(curve, Math.min(index, index + step))) continue;
    tangent(curve, index, step, side);
    if (side.x === 0 && side.y === 0) {
      const other = (index + step + count) % count;
      side.x = step * (curve.xy[2 * other] - curve.xy[2 * index]);
      side.y = step * (curve.xy[2 * other + 1] - curve.xy[2 * index + 1]);
    }
    const size = lengthOf(side.x, side.y) || 1;
    out.x += side.x / size;
    out.y += side.y / size;
  }
  const size = lengthOf(out.x, out.y);
  out.x = size > 1e-9 ? out.x / size : 1;
  out.y = size > 1e-9 ? out.y / size : 0;
  return out;
}
