// What one dab costs, with its mesh and its convex pieces, after many earlier ones elsewhere.
import { Curve } from '../../extensions/curve-texture-2d/assets/base/curve/curve';
import { SurfaceQueries } from '../../extensions/curve-texture-2d/assets/base/curve/queries';
import { Surface } from '../../extensions/curve-texture-2d/assets/base/curve/surface';
import { LayerStack } from '../../extensions/curve-texture-2d/assets/features/layers/layer-stack';
import { createMaterialOverlays } from '../../extensions/curve-texture-2d/assets/features/layers/material-painter';
import { View } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-data';
import { TerrainMesh } from '../../extensions/curve-texture-2d/assets/base/mesh/terrain-mesh';
import { createTile } from '../../extensions/curve-texture-2d/assets/base/mesh/tile';
import { TerrainSolid } from '../../extensions/curve-texture-2d/assets/base/solid/terrain-solid';
import { GROUND_DEPTH, hills, SMOOTHNESS, SPACING } from '../support/hills';
import { median, ratio, time, type Row } from '../support/measure';

const POINTS = 4000;
const EARLIER_DABS = 10_000;
const RADIUS = 40;
/** Dabs are not taken back, so each timed one gets untouched ground, in the first half of the terrain. */
const SITES = 300;
const SITE_SPACING = 600;

export function layeredTerrain(earlierDabs: number): (x: number, brush: 'sculpt' | 'paint') => number {
  const curve = new Curve();
  curve.configure({ smoothness: SMOOTHNESS });
  curve.setPoints(hills(POINTS));
  const surface = new Surface(curve);
  const queries = new SurfaceQueries(surface);
  const stack = new LayerStack(surface);
  const snow = stack.addMaterial();
  const layer = stack.addLayer();
  const dab = (x: number, brush: 'sculpt' | 'paint'): void => {
    const y = queries.heightAt(x) ?? 0;
    if (!(brush === 'paint' ? layer.paint(snow, x, y, RADIUS) : layer.sculpt(x, y, RADIUS, -10))) {
      throw new Error(`The dab at ${x} missed.`);
    }
  };
  const half = (POINTS * SPACING) / 2;
  for (let i = 0; i < earlierDabs; i++) dab(half + (0.99 * half * i) / earlierDabs, i % 2 ? 'paint' : 'sculpt');

  const tile = createTile({ texture: null, textureWidth: 512, textureHeight: GROUND_DEPTH });
  const mesh = new TerrainMesh(surface, { tile });
  mesh.overlays.push(...createMaterialOverlays(mesh.surface, mesh.look, [{ tile, depth: 64 }]));
  const solid = new TerrainSolid(surface, { thickness: GROUND_DEPTH });
  const view = new View();
  const flush = (): void => {
    mesh.update(view);
    solid.update();
  };
  return (x, brush) => {
    view.box.set(x - 640, -160, x + 640, 560);
    flush();
    return time(() => {
      dab(x, brush);
      flush();
    });
  };
}

export function run(): Promise<Row[]> {
  const terrains = [layeredTerrain(EARLIER_DABS), layeredTerrain(0)];
  const rows = (['sculpt', 'paint'] as const).map((brush, turn) => {
    const times: number[][] = [[], []];
    for (let site = 1; site <= SITES; site++) {
      const x = (site + turn / 2) * SITE_SPACING;
      for (const which of site % 2 ? [0, 1] : [1, 0]) times[which].push(terrains[which](x, brush));
    }
    const name = `One ${brush} dab, after 10,000 elsewhere against none`;
    return ratio(name, median(times[0]), median(times[1]), 'ms', { atMost: 2 });
  });
  return Promise.resolve(rows);
}
