import { CurveTexture2D, EndlessTerrain, TerrainProps } from '../../extensions/curve-texture-2d/assets/index.ts';
import { TerrainRenderMode } from '../../extensions/curve-texture-2d/assets/base/band/band-spec.ts';
import { addNode, makeFrame, stage } from './stage.mjs';

/**
 * Endless ground with colliders, a grass follower and props. Both textures have a width that divides no block or shift.
 * `moveTo(x)` puts the followed node and the camera on the ground at the terrain's x.
 */
export function addEndlessWorld(settings = {}) {
  const stripes = (width, blue) =>
    makeFrame(width, 24, (x) => [255 * Math.sin((Math.PI * x) / width), 128, blue], { linear: true });
  const terrain = addNode('Ground').addComponent(CurveTexture2D);
  Object.assign(terrain, { physicsOnOff: true, thickness: 600, physicsThickness: 200, spFrame: stripes(100, 0) });
  const grass = addNode('Grass').addComponent(CurveTexture2D);
  Object.assign(grass, { syncTarget: terrain.node, syncOnOff: true, spFrame: stripes(90, 255) });
  grass.renderMode = TerrainRenderMode.TANGENT_MODE;
  const props = grass.node.addComponent(TerrainProps);
  Object.assign(props, { spriteFrames: [makeFrame(16, 32), makeFrame(8, 48)], spacing: 120, maxScale: 2 });
  const runner = addNode('Runner');
  const endless = Object.assign(terrain.node.addComponent(EndlessTerrain), { follow: runner }, settings);
  const moveTo = (x) => {
    const { position } = terrain.node;
    runner.setPosition(position.x + x, position.y + (endless.heightFunction ? 0 : endless.groundAt(x)), 0);
    stage.camera.node.setPosition(runner.position.x, runner.position.y, 1000);
  };
  return { terrain, grass, props, endless, runner, moveTo };
}
