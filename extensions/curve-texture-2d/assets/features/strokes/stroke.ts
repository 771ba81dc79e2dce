import type { Point } from '../../base/geometry/box';
import { checkCoordinate, checkInteger, checkNumber, MAX_COORDINATE, MAX_POINTS } from '../../base/geometry/limits';
import { lengthOf } from '../../base/geometry/polygons';
import { fitPoints } from './fit';

/** Pixels. */
const MIN_TOLERANCE = 0.01;
/** The most samples that are added to fill one gap. */
const MAX_FILL = 8;

/**
 * Turns a finger's samples into a few control points, whose curve passes within `tolerance` pixels of them all. The
 * first and last samples are kept. Turn `sortInXDirection` off on the terrain that takes them.
 */
export function fitStroke(samples: readonly Readonly<Point>[], tolerance = 4): Point[] {
  checkInteger('samples.length', samples?.length, 0, MAX_POINTS);
  checkNumber('tolerance', tolerance, MIN_TOLERANCE, MAX_COORDINATE);
  const line: Point[] = [];
  for (let i = 0; i < samples.length; i++) {
    const x = checkCoordinate(`samples[${i}].x`, samples[i]?.x);
    const y = checkCoordinate(`samples[${i}].y`, samples[i]?.y);
    const last = line[line.length - 1];
    if (last?.x === x && last.y === y) continue;
    // A fast finger leaves gaps, in which the curve would be free to bulge.
    const steps = last ? Math.min(MAX_FILL, Math.floor(lengthOf(x - last.x, y - last.y) / (4 * tolerance))) : 0;
    for (let k = 1; k < steps; k++)
      line.push({ x: last.x + ((x - last.x) * k) / steps, y: last.y + ((y - last.y) * k) / steps });
    line.push({ x, y });
  }
  return fitPoints(line, { tolerance, linear: false }).map((i) => line[i]);
}
