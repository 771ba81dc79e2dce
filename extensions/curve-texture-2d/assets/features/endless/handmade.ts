import { Curve } from '../../base/curve/curve';
import { PointMode } from '../../base/curve/point-shape';
import { SurfaceQueries } from '../../base/curve/queries';
import { tangent } from '../../base/curve/spline';
import { Surface } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import { MAX_SMOOTHNESS } from '../../base/geometry/limits';
import { SHAPE_SCHEMA } from '../../base/terrain/settings';
import type { JsonReader } from '../common/json-reader';
import { readSettings, writeSettings } from '../common/settings-json';
import { readPoints, writePoints } from '../levels/level-points';
import { pathPoint } from './paths';
import type { Path } from './paths';

const MAX_POINTS = 10000;
/** Pixels. */
const MIN_LENGTH = 16;
const MAX_WIDTH = 100000;
/** The hills take up a slope to 45°. A steeper end, such as a ramp's, is a corner. */
const MAX_MET_SLOPE = 1;

/** To 1/64 px, so that sums are exact and two paths that meet have the same x. */
export function snap(x: number): number {
  return Math.round(x * 64) / 64;
}

/** The shape of a handmade section, with its first point at the origin. */
export class Handmade {
  /** The members of its level file that give the shape. */
  readonly json: { settings: unknown; points: unknown[] };
  /** How far its last point is to the right of its first, and above it. */
  readonly length: number;
  readonly rise: number;
  /** The slopes that the hills meet it with. Null is a corner. */
  readonly startSlope: number | null;
  readonly endSlope: number | null;
  /** The farthest that it reaches back from a place that it has passed, or forwards from its end. */
  readonly overhang: number;
  private readonly path: Path;
  private readonly queries: SurfaceQueries;

  /** Throws if the level cannot be a section. */
  constructor(level: JsonReader) {
    const settings = readSettings(SHAPE_SCHEMA, level.get('settings'));
    if (settings.closed) level.get('settings').get('closed').refuse('false in a section');
    const list = level.get('points');
    const count = Array.isArray(list.value) ? list.value.length : 0;
    if (count < 2 || count > MAX_POINTS) list.refuse(`a list of 2 to ${MAX_POINTS} points in a section`);
    const { points, shapes } = readPoints(list);
    const curve = new Curve();
    curve.configure({ ...settings, smoothness: MAX_SMOOTHNESS });
    curve.setPoints(points, shapes);
    this.json = { settings: writeSettings(SHAPE_SCHEMA, settings), points: writePoints(curve) };
    this.path = pathOfCurve(curve);
    const [first, last] = [this.path[0], this.path[count - 1]];
    this.length = last.x;
    this.rise = last.y;
    this.queries = new SurfaceQueries(new Surface(curve));
    const { minX, maxX } = this.queries.surface.chain.getBounds(new Box());
    if (last.x < MIN_LENGTH) {
      throw new RangeError(`A section must end at least ${MIN_LENGTH} px to the right of its start, not ${last.x} px.`);
    }
    if (maxX - minX > MAX_WIDTH) throw new RangeError(`A section is up to ${MAX_WIDTH} px wide, not ${maxX - minX}.`);
    this.startSlope = metSlope(curve, 0, first.outX, first.outY);
    this.endSlope = metSlope(curve, count - 1, -last.inX, -last.inY);
    this.overhang = overhangOf(this.queries);
  }

  /** Its path, with the first point moved to a place. */
  pathFrom(x: number, y: number): Path {
    return this.path.map((point) => pathPoint(point, x + point.x, y + point.y, {}));
  }

  /** The y of its topmost surface, or null. */
  heightAt(x: number): number | null {
    const { xy } = this.queries.surface.curve;
    // Snapping may have moved the last point a little.
    const y = this.queries.heightAt(xy[0] + x) ?? (x > 0 && x <= this.length ? xy[1] + this.rise : null);
    return y === null ? null : y - xy[1];
  }
}

function pathOfCurve(curve: Curve): Path {
  const { xy, count } = curve;
  return curve.getPoints().map(({ x, y }, i) => {
    const before = { x: 0, y: 0 };
    const after = { x: 0, y: 0 };
    if (i > 0) tangent(curve, i, -1, before);
    if (i < count - 1) tangent(curve, i, 1, after);
    const handles = { inX: -before.x / 3, inY: -before.y / 3, outX: after.x / 3, outY: after.y / 3 };
    return pathPoint(curve.getPointShape(i), snap(x - xy[0]), y - xy[1], handles);
  });
}

function metSlope(curve: Curve, index: number, dx: number, dy: number): number | null {
  const isMet = curve.getPointShape(index).mode !== PointMode.CORNER && dx > 0 && Math.abs(dy) <= MAX_MET_SLOPE * dx;
  return isMet ? dy / dx : null;
}

function overhangOf(queries: SurfaceQueries): number {
  let reached = -Infinity;
  let overhang = 0;
  for (const { x } of queries.getCurvePoints()) {
    reached = Math.max(reached, x);
    overhang = Math.max(overhang, reached - x);
  }
  return overhang;
}
