// Terrains with edit layers and no engine, for the core specs.
import { SurfaceQueries } from '../../extensions/curve-texture-2d/assets/base/curve/queries.ts';
import { LayerStack } from '../../extensions/curve-texture-2d/assets/features/layers/layer-stack.ts';
import { LAYERS_FORMAT, LayersPart } from '../../extensions/curve-texture-2d/assets/features/layers/layers-part.ts';
import { JsonReader } from '../../extensions/curve-texture-2d/assets/features/common/json-reader.ts';
import { surfaceOf } from './core.mjs';

export const SORTED = { sortInXDirection: true };

/** Level ground at y = 0, from x = 0. */
export const flat = (count = 21, step = 100) => Array.from({ length: count }, (_, i) => ({ x: step * i, y: 0 }));

export const ring = (radius, turn = 1, count = 12) =>
  Array.from({ length: count }, (_, i) => ({
    x: radius * Math.cos((turn * 2 * Math.PI * i) / count),
    y: radius * Math.sin((turn * 2 * Math.PI * i) / count),
  }));

/** A surface with three materials and one empty layer. */
export function layered(points = flat(), settings = SORTED) {
  const surface = surfaceOf(points, settings);
  const stack = new LayerStack(surface);
  for (const name of ['snow', 'sand', 'ice']) stack.addMaterial({ name });
  const queries = new SurfaceQueries(surface);
  return {
    surface,
    stack,
    queries,
    curve: surface.curve,
    layer: stack.addLayer('first'),
    part: new LayersPart(stack, (isOn) => (stack.active = isOn)),
    height: (x) => queries.heightAt(x),
    weights: (x) => stack.weightsAt(x, queries.heightAt(x)),
  };
}

export const asJson = (value, name = 'layers') => new JsonReader(JSON.parse(JSON.stringify(value)), name);

/** The same terrain, built from nothing but its points and its saved layers. */
export function rebuilt({ curve, part }) {
  const copy = layered(curve.getPoints(), curve.settings);
  copy.part.load(LAYERS_FORMAT.read(asJson(part.write() ?? {})));
  return copy;
}

/** Every number of every section. */
export function samplesOf({ surface }) {
  return surface.chain.sections.toArray().map((section) => {
    const { samples, count, extras } = section.clone();
    return [Array.from(samples.subarray(0, 7 * count), (value) => value + 0), extras && Array.from(extras)];
  });
}
