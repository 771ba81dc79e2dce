// A terrain that keeps its state in plain objects, as a server's and the workbench's do.
import { PLAIN_SHAPE } from '../extensions/curve-texture-2d/assets/base/curve/point-shape';
import { Problems } from '../extensions/curve-texture-2d/assets/base/terrain/problems';
import { completeSettings } from '../extensions/curve-texture-2d/assets/base/terrain/schema';
import { TERRAIN_SCHEMA, type TerrainSettings } from '../extensions/curve-texture-2d/assets/base/terrain/settings';
import { Terrain, type TerrainHost } from '../extensions/curve-texture-2d/assets/base/terrain/terrain';
// Loading a feature is what plugs it in.
import '../extensions/curve-texture-2d/assets/features/destruction/cuts-part';
import '../extensions/curve-texture-2d/assets/features/endless/endless';
import '../extensions/curve-texture-2d/assets/features/fills/index';
import '../extensions/curve-texture-2d/assets/features/heightmap/heightmap';
import '../extensions/curve-texture-2d/assets/features/layers/layers';
import '../extensions/curve-texture-2d/assets/features/loops/hanging-loops';
import '../extensions/curve-texture-2d/assets/features/props/options';
import '../extensions/curve-texture-2d/assets/features/styles/styled';
import '../extensions/curve-texture-2d/assets/features/trims/index';
import '../extensions/curve-texture-2d/assets/features/zones/zones';

export function plainProblems(): Problems {
  return new Problems((message) => console.warn(`CurveTexture2D: ${message}`));
}

/** It starts with no points, and with the default settings. */
export function createPlainTerrain(host: Partial<Pick<TerrainHost, 'changed' | 'findTarget'>> = {}): Terrain {
  return new Terrain({
    store: { ...completeSettings<TerrainSettings>(TERRAIN_SCHEMA), _points: [], _shapes: [], _carriedParts: '' },
    problems: plainProblems(),
    isEditor: false,
    newPoint: () => ({ x: 0, y: 0 }),
    newShape: () => ({ ...PLAIN_SHAPE }),
    changed: () => {},
    ...host,
  });
}
