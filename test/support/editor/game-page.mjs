// A running game with an editable terrain. Specs reach it through `driver.mjs`.
import * as cc from 'cc';
import { CurveTexture2D } from '../../../extensions/curve-texture-2d/assets/index.ts';
import { addNode, addSprite, liveResources, makeFrame, resetStage, stage } from '../stage.mjs';
import { trackGpuResources } from '../stage/resources.mjs';
import { serveDefaultArt } from './art.mjs';

const { director, Director, screen, Vec3 } = cc;
trackGpuResources();
const art = await serveDefaultArt();

export const scene = {
  ...{ cc, stage, art, addNode, addSprite, liveResources, makeFrame, resetStage },
  terrain: null,

  addTerrain(place = {}) {
    const terrain = addNode('Terrain', { x: 400, y: 300, ...place }).addComponent(CurveTexture2D);
    const controlPoints = [-240, -80, 80, 240].map((x) => ({ x, y: 0 }));
    return Object.assign(terrain, { controlPoints, spFrame: art.dirt, thickness: 120, editWhenRun: true });
  },

  points: (terrain = scene.terrain) => terrain.controlPoints.map(({ x, y }) => [x, y]),

  toPage(x, y) {
    const at = stage.camera.worldToScreen(new Vec3(x, y, 0).transformMat4(scene.terrain.node.worldMatrix));
    return [at.x / screen.devicePixelRatio, (screen.windowSize.height - at.y) / screen.devicePixelRatio];
  },

  async settle() {
    for (let i = 0; i < 2; i++)
      await new Promise((done) => director.once(Director.EVENT_END_FRAME, () => setTimeout(done)));
  },
};
