// The scene process's page, with TerrainLayers on the terrain and in the inspector.
import { TerrainLayers } from '../../../extensions/curve-texture-2d/assets/index.ts';
import { makeFrame } from '../stage/textures.mjs';
import { dumpComponents } from './dumps.mjs';
import { scene } from './scene-page.mjs';

Object.assign(scene, {
  addLayers() {
    scene.layers = scene.addTerrain().addComponent(TerrainLayers);
    scene.layers.addMaterial({ name: 'snow', frame: makeFrame(64, 64, [240, 245, 255]) });
  },

  dump: () => dumpComponents([scene.layers]),
});

export { scene };
