// The scene process's page, with any one of the mount's components in the inspector.
import { CCClass, CCObject, Component, js, SpriteFrame, ValueType } from 'cc';
import * as api from '../../../extensions/curve-texture-2d/assets/index.ts';
import { dumpComponents, propertiesOf } from './dumps.mjs';
import { scene } from './scene-page.mjs';

/** What brings out the rows and widgets that a new component hides. */
const REVEAL = {
  CurveTexture2D: (terrain) =>
    Object.assign(terrain, { closed: true, physicsOnOff: true, oneWay: true, syncOnOff: true }),
  DestructibleTerrain: (ground) => ground.carveCircle(0, 0, 40),
  StyledTerrain: (styled) => (styled.fill = api.TerrainFill.CAVE),
  async TerrainLayers(layers) {
    // Names are the user's text, so these are in no language.
    layers.materials[0].name = 'A';
    for (const name of ['1', '2']) await scene.run('addLayer', name);
    await scene.call('configure', { tool: 'paint' });
  },
};

/** Gives each empty list of frames or of the product's own objects one item, so that an item is drawn too. */
function fillLists(owner) {
  for (const key of propertiesOf(owner).filter((name) => !name.startsWith('_'))) {
    const { ctor } = CCClass.attr(owner.constructor, key);
    if (!ctor || !Array.isArray(owner[key]) || owner[key].length > 0) continue;
    if (ctor === SpriteFrame) owner[key] = [scene.art.grass];
    else if (![CCObject, ValueType].some((base) => js.isChildClassOf(ctor, base))) owner[key] = [new ctor()];
  }
}

Object.assign(scene, {
  /** The components that have a property to show. */
  inspectable: () =>
    Object.values(api)
      .filter((type) => type.prototype instanceof Component)
      .filter((type) => propertiesOf(new type()).some((key) => !key.startsWith('_')))
      .map((type) => js.getClassName(type)),

  async inspect(name) {
    let { node } = scene.addTerrain();
    if (name === 'TerrainCutout') {
      scene.creator.selection = [];
      ({ node } = scene.addTerrain('Cutout', { closed: true }, { parent: node }));
    }
    scene.inspected = node.getComponent(name) ?? node.addComponent(name);
    // Only its properties are wanted, and some components warn on a node that is not set up for them.
    scene.inspected.enabled = name in REVEAL;
    fillLists(scene.inspected);
    await REVEAL[name]?.(scene.inspected);
  },

  dump: () => dumpComponents([scene.inspected]),
});

export { scene };
