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

  /** Creator dumps each field of a list's items as a property of its own. */
  dump() {
    const dump = dumpComponents([scene.layers]);
    const fields = ({ name, friction }) => ({
      name: { type: 'String', value: name },
      friction: { type: 'Number', value: friction },
    });
    dump.value.materials.value = scene.layers.materials.map((material) => ({ value: fields(material) }));
    return dump;
  },
});

export { scene };
