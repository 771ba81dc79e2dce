// The areas that a game can carve or add. Each function checks its arguments, and throws an error that names a bad one.
import type { Point } from '../../base/geometry/box';
import { checkCoordinate, checkNumber, describe, MAX_REACH } from '../../base/geometry/limits';
import { lengthOf } from '../../base/geometry/polygons';
import { ringsOf } from '../fills/rings';
import type { Ring } from '../../base/geometry/polygons';
import { resolveRings } from '../fills/booleans';
import { simplifyRing } from '../fills/interior';
import { perimeterOf } from './areas';
import { unite } from './combine';
import { MAX_CUT_CELLS } from './cuts';
import { divideByCell } from './grid';

/** Pixels. */
const MAX_RADIUS = 10000;
const MAX_POLYGON_POINTS = 10000;
/** Pixels. How far the facets of a circle may lie inside it. */
const FACET_ERROR = 0.4;
/** Pixels. How far thinning may move a polygon's outline. */
const POLYGON_ERROR = 0.1;

/** In one cell. Offsetting edges that lie close together takes quadratic time. */
const MAX_CELL_CORNERS = 500;
const MAX_CELL_OUTLINE = 10000;

export function circle(x: number, y: number, radius: number): Ring[] {
  const middle = { x: checkNumber('x', x, -MAX_REACH, MAX_REACH), y: checkCoordinate('y', y) };
  const facets = 2 * facetsOfHalf(radius);
  const turn = (2 * Math.PI) / facets;
  // The corners stand a little outside, so that the area is the circle's.
  return areaIn(arc(middle, radius * Math.sqrt(turn / Math.sin(turn)), 0, turn, facets));
}

export function thickLine(from: Readonly<Point>, to: Readonly<Point>, radius: number): Ring[] {
  const [a, b] = [checkPoint('from', from), checkPoint('to', to)];
  if (lengthOf(b.x - a.x, b.y - a.y) === 0) return circle(a.x, a.y, radius);
  const facets = facetsOfHalf(radius);
  const left = Math.atan2(b.y - a.y, b.x - a.x) + Math.PI / 2;
  const half = (middle: Point, start: number): Ring => arc(middle, radius, start, Math.PI / facets, facets + 1);
  return areaIn(half(a, left).concat(half(b, left + Math.PI)));
}

/** All that the outline winds around, in either direction. */
export function polygon(points: ArrayLike<Readonly<Point>>): Ring[] {
  if (typeof points !== 'object' || !(points?.length >= 0)) {
    throw new TypeError(`points must be a list of points, but is ${describe(points)}.`);
  }
  if (points.length > MAX_POLYGON_POINTS) {
    throw new RangeError(`A polygon may have up to ${MAX_POLYGON_POINTS} points, but this one has ${points.length}.`);
  }
  const ring: Ring = [];
  for (let i = 0; i < points.length; i++) {
    const { x, y } = checkPoint(`points[${i}]`, points[i]);
    ring.push(x, y);
  }
  try {
    return thinned([ring]);
  } catch (error) {
    throw new RangeError(`The polygon is too intricate. ${(error as Error).message}`);
  }
}

/** The area that outlines wind around, without the detail that could not be seen. */
export function thinned(outlines: Ring[]): Ring[] {
  const area = unite(ringsOf(resolveRings(outlines)).map((ring) => simplifyRing(ring, POLYGON_ERROR)));
  divideByCell(area, MAX_CUT_CELLS)?.forEach((rings) => {
    const corners = rings.reduce((sum, ring) => sum + ring.length / 2, 0);
    if (corners <= MAX_CELL_CORNERS && perimeterOf(rings) <= MAX_CELL_OUTLINE) return;
    const most = `${MAX_CELL_CORNERS} corners and ${MAX_CELL_OUTLINE} px of outline`;
    throw new RangeError(`A square of 256 px may hold up to ${most}.`);
  });
  return area;
}

function checkPoint(name: string, point: Readonly<Point> | undefined): Point {
  return { x: checkNumber(`${name}.x`, point?.x, -MAX_REACH, MAX_REACH), y: checkCoordinate(`${name}.y`, point?.y) };
}

function facetsOfHalf(radius: number): number {
  const share = Math.min(1, FACET_ERROR / checkNumber('radius', radius, 0, MAX_RADIUS));
  return 2 * Math.max(2, Math.ceil(Math.PI / 4 / Math.acos(1 - share)));
}

function arc({ x, y }: Point, radius: number, start: number, step: number, corners: number): Ring {
  const ring: Ring = [];
  for (let i = 0; i < corners; i++) {
    ring.push(x + radius * Math.cos(start + i * step), y + radius * Math.sin(start + i * step));
  }
  return ring;
}

/** On the grid that patches and level files use, so that a copy gets the very same numbers. */
function areaIn(ring: Ring): Ring[] {
  return unite([ring]);
}
