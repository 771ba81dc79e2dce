import type { Curve } from '../../base/curve/curve';
import { mergeShape, PLAIN_SHAPE } from '../../base/curve/point-shape';
import type { PointShape } from '../../base/curve/point-shape';
import type { Point } from '../../base/geometry/box';
import { MAX_POINTS } from '../../base/geometry/limits';
import type { JsonReader } from '../common/json-reader';
import { hexOf, readColor } from '../common/settings-json';

export interface LevelPoints {
  points: Point[];
  shapes: Readonly<PointShape>[];
}

/** How files spell `PointMode`. */
const MODE_NAMES = ['auto', 'corner', 'smooth', 'broken'];
const SHAPE_FIELDS = Object.keys(PLAIN_SHAPE) as (keyof PointShape)[];

export function readPoints(json: JsonReader): LevelPoints {
  if (json.isMissing) json.refuse('a list');
  const shapes: Readonly<PointShape>[] = [];
  const points = json.list(MAX_POINTS, (item) => {
    const point = { x: item.object().get('x').coordinate(), y: item.get('y').coordinate() };
    shapes.push(item.keys().length > 2 ? readShape(item) : PLAIN_SHAPE);
    return point;
  });
  return { points, shapes };
}

/** `count` points from `start` on, each with the fields of its shape that are not the default. */
export function writePoints(curve: Curve, start = 0, count = curve.count): unknown[] {
  const list: unknown[] = [];
  for (let i = start; i < start + count; i++) {
    const json: Record<string, unknown> = { x: curve.xy[2 * i], y: curve.xy[2 * i + 1] };
    const shape = curve.getPointShape(i);
    for (const field of shape === PLAIN_SHAPE ? [] : SHAPE_FIELDS) {
      if (shape[field] === PLAIN_SHAPE[field]) continue;
      json[field] = field === 'mode' ? MODE_NAMES[shape.mode] : field === 'color' ? hexOf(shape.color) : shape[field];
    }
    list.push(json);
  }
  return list;
}

function readShape(item: JsonReader): Readonly<PointShape> {
  const shape: Record<string, unknown> = {};
  for (const field of SHAPE_FIELDS) {
    const json = item.get(field);
    if (json.isMissing) continue;
    if (field === 'color') shape[field] = readColor(json);
    else if (typeof json.value === 'number') shape[field] = json.value;
    else shape[field] = field === 'mode' ? json.choice(MODE_NAMES) : json.refuse('a number');
  }
  return mergeShape(item.path, PLAIN_SHAPE, shape);
}
