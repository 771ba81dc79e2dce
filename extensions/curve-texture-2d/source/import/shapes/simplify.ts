import type { Point } from '../../../assets/base/geometry/box';
import { fitPoints } from '../../../assets/features/strokes/fit';
import { polyline } from './contour';
import type { Contour } from './contour';

/** A polygon of few of the corners, that passes within `tolerance` of them all. The first stays. */
export function simplified(corners: Point[], tolerance: number): Contour {
  const round = [...corners, corners[0]];
  const kept = fitPoints(round, { tolerance, linear: true }).map((i) => round[i]);
  return polyline(kept, true);
}
