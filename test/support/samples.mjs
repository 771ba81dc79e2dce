// Real engine only: runs a sample from its .scene file.
import { Camera, director, Vec3 } from 'cc';
import { loadSample } from '../../tools/samples/page/load.ts';
import { readPixels, step } from './stage.mjs';

/** Like `step`, but only the last frame is drawn: drawing a full screen in software is slow. Calls `each` after a frame. */
export function run(frames, each = () => {}) {
  for (let frame = 0; frame < frames; frame++) {
    if (frame < frames - 1) director.root.frameMove = () => {};
    try {
      step();
    } finally {
      delete director.root.frameMove;
    }
    each(frame);
  }
}

/**
 * Loads a sample and runs its first frame. `node(name)` and `component(nodeName, className)` find the first match
 * anywhere in the scene. `pixelAt(x, y)` is the last frame's `[r, g, b]` at a world position.
 */
export async function openSample(name) {
  const scene = await loadSample(name);
  const nodes = (nodeName) => {
    const found = [];
    scene.walk((each) => each.name === nodeName && found.push(each));
    return found;
  };
  const node = (nodeName) => {
    const [first] = nodes(nodeName);
    if (!first) throw new Error(`${name} has no node "${nodeName}".`);
    return first;
  };
  const component = (nodeName, type) => node(nodeName).getComponent(type);
  const camera = component('Camera', Camera);
  const toScreen = (x, y) => camera.worldToScreen(new Vec3(x, y, 0));
  const pixelAt = (x, y) => readPixels().at(toScreen(x, y).x, toScreen(x, y).y);
  step();
  return { scene, camera, node, nodes, component, toScreen, pixelAt };
}
