// The scene process's page, with the companions that a level can add.
import '../../../extensions/curve-texture-2d/assets/features/heightmap/engine/TerrainHeightmap.ts';
import '../../../extensions/curve-texture-2d/assets/features/layers/engine/TerrainLayers.ts';

export { scene } from './scene-page.mjs';
