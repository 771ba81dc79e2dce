// The scene process's page, with the companions that a level can add.
import '../../../extensions/curve-texture-2d/assets/components/TerrainHeightmap.ts';
import '../../../extensions/curve-texture-2d/assets/components/TerrainLayers.ts';

export { scene } from './scene-page.mjs';
