// An anchor is a control point that starts a section. Whether a point is one depends only on the points near it.
import { lengthOf } from '../geometry/polygons';
import { MERGE_DISTANCE } from '../geometry/tolerances';
import type { Curve } from './curve';
import { leavesCell, SECTION_CELL } from './section';

/** A section reaches at least this far from its start, so that merging cannot reduce it to a point. */
const CLEARANCE = 2 * MERGE_DISTANCE;
/** How many points on each side are searched for one that is `CLEARANCE` away. */
const LOOK_AROUND = 8;

export function isAnchor(curve: Curve, index: number): boolean {
  return entersCell(curve, index) && hasClearance(curve, index, 1) && hasClearance(curve, index, -1);
}

/** The farthest point, in direction `step`, whose section or samples can change when point `index` does. */
export function influenceEnd(curve: Curve, index: number, step: number): number {
  let last = index + step;
  for (let i = 0; i < LOOK_AROUND && last + step >= 0 && last + step <= curve.spanCount; i++) {
    if (gap(curve, last, last + step) >= 2 * CLEARANCE) break;
    last += step;
  }
  return last + step;
}

function entersCell({ xy }: Curve, index: number): boolean {
  return leavesCell(xy[2 * index - 2], xy[2 * index - 1], xy[2 * index], xy[2 * index + 1], SECTION_CELL);
}

function hasClearance(curve: Curve, index: number, step: number): boolean {
  for (let i = 1; i <= LOOK_AROUND; i++) {
    const other = index + i * step;
    if (other < 0 || other > curve.spanCount) return false;
    if (gap(curve, index, other) >= CLEARANCE) return true;
    if (step > 0 && other < curve.spanCount && entersCell(curve, other)) return false;
  }
  return false;
}

function gap({ xy, count }: Curve, from: number, to: number): number {
  const a = 2 * ((from + count) % count);
  const b = 2 * ((to + count) % count);
  return lengthOf(xy[a] - xy[b], xy[a + 1] - xy[b + 1]);
}
