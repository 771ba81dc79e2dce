// The scene process's page, with any component of the selected node in the inspector.
import { dumpComponents } from './dumps.mjs';
import { scene } from './scene-page.mjs';

Object.assign(scene, {
  inspected: 'DestructibleTerrain',
  dump: () => dumpComponents(scene.creator.selection.map((uuid) => scene.findNode(uuid).getComponent(scene.inspected))),

  /** Places in the page are then in this terrain's space. */
  select(terrain) {
    scene.creator.selection = [(scene.terrain = terrain).node.uuid];
    scene.repaint();
  },

  /** Flat, solid ground from x = -240 to 240, and 120 px deep. */
  addGround(name = 'Ground', place = {}, properties = {}) {
    scene.select(scene.addTerrain(name, { physicsOnOff: true, ...properties }, place));
    return (scene.ground = scene.terrain);
  },

  /** A square of 40 px. */
  addCutout(parent, x, y, mode = 0) {
    const node = scene.addNode('Cutout', { parent: parent.node, x, y });
    const controlPoints = [-20, 20, 20, -20].map((across, i) => ({ x: across, y: i < 2 ? 20 : -20 }));
    Object.assign(node.addComponent('CurveTexture2D'), { closed: true, curveType: 2, controlPoints });
    return Object.assign(node.addComponent('TerrainCutout'), { mode });
  },

  /** How many terrains are drawn at each place. The origin is the middle of the page. */
  cover: (places, root = scene.stage.canvas) =>
    places.map(([x, y]) =>
      root.getComponentsInChildren('CurveTexture2D').reduce((sum, each) => {
        const at = each.node.inverseTransformPoint(new scene.cc.Vec3(), new scene.cc.Vec3(400 + x, 300 + y, 0));
        return sum + each.contains(at.x, at.y);
      }, 0),
    ),
});

export { scene };
