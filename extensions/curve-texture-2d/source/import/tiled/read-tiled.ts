// Gives the shapes of a Tiled map's objects.
import type { Point } from '../../../assets/base/geometry/box';
import { JsonReader } from '../../../assets/features/common/json-reader';
import { compose, IDENTITY, mapPoint, rotation, translation } from '../../editing/affine';
import type { Affine } from '../../editing/affine';
import { quoted, within } from '../job';
import type { Job } from '../job';
import { MAX_ELEMENTS, MAX_IMPORT_POINTS } from '../limits';
import { ellipse, mapContour, polyline, rectangle } from '../shapes/contour';
import type { Contour } from '../shapes/contour';
import type { Shape, Stroke } from '../shapes/shape';
import { checkTerrainCount } from '../shapes/terrains';
import type { Skipped } from '../skipped';
import { checkDepth } from '../xml';
import { propertiesOf } from './properties';
import type { Properties } from './properties';

/** A polyline has no width of its own. */
const LINE: Stroke = { width: 8, pen: IDENTITY, cap: 'butt', join: null, miterLimit: 1 };
const ORIENTATIONS = ['orthogonal', 'isometric', 'staggered', 'hexagonal'];
const SKIPPED_LAYERS = new Map<string, Skipped>([
  ['tilelayer', 'Tile layers'],
  ['imagelayer', 'Image layers'],
]);
const SKIPPED_OBJECTS: [string, Skipped][] = [
  ['gid', 'Tile objects'],
  ['text', 'Text'],
  ['point', 'Points'],
];

/** What a layer hands down. */
interface Context extends Properties {
  /** From the map as Tiled shows it, to the level's space. */
  map: Affine;
  depth: number;
}

export async function readTiled(value: unknown, job: Job): Promise<Shape[]> {
  const json = new JsonReader(value);
  const { projection, height } = viewOf(json);
  const objects: [JsonReader, Context, layer: string][] = [];

  const addLayers = (owner: JsonReader, outer: Context): void => {
    checkDepth(outer.depth);
    owner.get('layers').list(MAX_ELEMENTS, (item) => {
      const name = item.get('name').text(Infinity, '');
      const place = `layer ${quoted(name)}`;
      // A reader of its own keeps the paths in messages short.
      const layer = new JsonReader(item.value);
      const inner = within(place, () => {
        const kind = SKIPPED_LAYERS.get(layer.get('type').text(Infinity));
        if (kind || !layer.get('visible').boolean(true)) return job.skip(kind ?? 'Hidden', place);
        const offset = translation(layer.get('offsetx').coordinate(0), layer.get('offsety').coordinate(0));
        const properties = propertiesOf(layer, place, job, outer);
        const context = { map: compose(outer.map, offset), ...properties, depth: outer.depth + 1 };
        layer
          .get('objects')
          .list(MAX_ELEMENTS, (object) => objects.push([new JsonReader(object.object().value), context, name]));
        return context;
      });
      if (inner) addLayers(layer, inner);
    });
  };
  addLayers(json, { map: [1, 0, 0, -1, 0, height], ...propertiesOf(json, 'the map', job), depth: 1 });

  const shapes: Shape[] = [];
  for (const [i, [object, context, layer]] of objects.entries()) {
    await job.reading(i / objects.length);
    const textOf = (key: string): string => within(`layer ${quoted(layer)}`, () => object.get(key).text(Infinity, ''));
    const { value } = object.get('id');
    const id = (typeof value !== 'object' && Number(value)) || i + 1;
    const place = `object ${id}${textOf('name') && ` ${quoted(textOf('name'))}`}`;
    const name = textOf('name') || `${textOf('class') || textOf('type') || layer || 'Object'} ${id}`;
    const shape = within(place, () => shapeOf(object, context, projection, place, job));
    if (shape) checkTerrainCount(shapes.push({ name, place, ...shape }));
  }
  return shapes;
}

/** How Tiled shows the map: where it puts an object's coordinates, and the height of it all in pixels. */
function viewOf(map: JsonReader): { projection: Affine; height: number } {
  const orientation = ORIENTATIONS[map.get('orientation').choice(ORIENTATIONS, 0)];
  const [columns, rows, tileWidth, tileHeight] = ['width', 'height', 'tilewidth', 'tileheight'].map((key) =>
    map.get(key).number(key.startsWith('tile') ? 1 : 0, 1000000),
  );
  if (orientation === 'orthogonal') return { projection: IDENTITY, height: rows * tileHeight };
  if (orientation === 'isometric') {
    // Along both axes, a tile is `tileheight` units long.
    const across = tileWidth / tileHeight / 2;
    return {
      projection: [across, 0.5, -across, 0.5, (rows * tileWidth) / 2, 0],
      height: ((columns + rows) * tileHeight) / 2,
    };
  }
  const even = tileHeight - (tileHeight % 2);
  if (map.get('staggeraxis').value === 'x')
    return { projection: IDENTITY, height: even * (rows + (columns > 1 ? 0.5 : 0)) };
  const side = orientation === 'hexagonal' ? map.get('hexsidelength').number(0, 1000000, 0) : 0;
  const slope = Math.floor((even - side) / 2);
  return { projection: IDENTITY, height: rows * (slope + side) + slope };
}

function shapeOf(
  object: JsonReader,
  outer: Context,
  projection: Affine,
  place: string,
  job: Job,
): Omit<Shape, 'name' | 'place'> | void {
  const has = (key: string): boolean => !!object.get(key).value;
  if (!object.get('visible').boolean(true)) return job.skip('Hidden', place);
  for (const [key, kind] of SKIPPED_OBJECTS) if (has(key)) return job.skip(kind, place);
  if (has('template')) {
    job.skip('Templates, which are other files', `${quoted(object.get('template').text(Infinity))} of ${place}`);
    // A size alone does not say what the shape is.
    if (!['polygon', 'polyline', 'ellipse', 'capsule'].some(has)) return;
  }
  const numberOf = (key: string): number => object.get(key).coordinate(0);
  const at = mapPoint(projection, { x: numberOf('x'), y: numberOf('y') });
  const [a, b, c, d] = projection;
  // Tiled turns an object on the screen, after projecting it.
  const map = compose(outer.map, translation(at.x, at.y), rotation(numberOf('rotation')), [a, b, c, d, 0, 0]);
  const contour = contourOf(object);
  job.countPoints(contour.spans.length);
  const { settings, art } = propertiesOf(object, place, job, outer);
  const width = (settings.thickness as number) || LINE.width;
  const paint = contour.isClosed ? { fill: { rule: 'nonzero' as const } } : { stroke: { ...LINE, width } };
  return { contours: [mapContour(map, contour)], ...paint, art, extra: { settings } };
}

function contourOf(object: JsonReader): Contour {
  const readPoint = (item: JsonReader): Point => ({ x: item.get('x').coordinate(), y: item.get('y').coordinate() });
  for (const key of ['polygon', 'polyline']) {
    if (!object.get(key).isMissing)
      return polyline(object.get(key).list(MAX_IMPORT_POINTS, readPoint), key === 'polygon');
  }
  const [width, height] = ['width', 'height'].map((key) => object.get(key).coordinate(0));
  if (object.get('ellipse').value) return ellipse({ x: width / 2, y: height / 2 }, width / 2, height / 2);
  const radius = object.get('capsule').value ? Math.min(width, height) / 2 : 0;
  return rectangle({ x: 0, y: 0 }, width, height, radius, radius);
}
