// An area that is too thin to be a loop becomes a narrow band along its outline.
import { resolveRings } from '../../../assets/features/fills/booleans';
import { offsetRegions } from '../../../assets/features/fills/offset';
import { cornersOf, distance, flatten, polyline, ringOf } from './contour';
import type { Contour } from './contour';
import { simplified } from './simplify';
import type { Point } from '../../../assets/base/geometry/box';

/** Pixels. A sliver that is nowhere wider is an accident of two curves that nearly meet. */
const INVISIBLE = 0.25;
/** Pixels. Where a sliver thins out to this, its paint ends. */
const FADED = 0.08;
const FLATNESS = 0.02;
/** Pixels by which a band's points may stray from the outline. */
const SLACK = 0.25;

/** Open contours along the parts of a sliver that show. */
export function linesOfSliver({ spans }: Contour): Contour[] {
  const ring = ringOf(flatten(spans, FLATNESS));
  const regions = resolveRings([ring]);
  if (offsetRegions(regions, -INVISIBLE / 2).length === 0) return [];
  return offsetRegions(regions, -FADED / 2).map(([outline]) => {
    const corners = cornersOf(outline);
    // Starting at a tip keeps it.
    const first = corners.indexOf(farthest(corners, corners[0]));
    return { ...simplified([...corners.slice(first), ...corners.slice(0, first)], SLACK), isClosed: false };
  });
}

/** A line from end to end of a small area. */
export function lineAcross({ spans }: Contour): Contour {
  const corners = flatten(spans, FLATNESS);
  const end = farthest(corners, corners[0]);
  return polyline([farthest(corners, end), end], false);
}

function farthest(points: Point[], from: Point): Point {
  return points.reduce((best, point) => (distance(point, from) > distance(best, from) ? point : best));
}
