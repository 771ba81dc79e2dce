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

/** Which of the samples' materials a pixel looks like. */
function materialOf([r, g, b]) {
  if (b > r + 30 && b > 200) return 'sky';
  if (g > r + 15 && g > b + 50) return 'grass';
  if (r > g + 20 && g > b + 10) return 'dirt';
  if (Math.max(r, g, b) < 100 && b > g) return 'dark';
  return b > r && b - r < 45 ? 'rock' : 'other';
}

/** The commonest material in a square of 17 px round a world position, which evens out pebbles and flowers. */
export function materialAt(sample, x, y) {
  const pixels = readPixels();
  const centre = sample.toScreen(x, y);
  const counts = new Map();
  for (let i = 0; i < 17 * 17; i++) {
    const material = materialOf(pixels.at(centre.x + (i % 17) - 8, centre.y + Math.floor(i / 17) - 8));
    counts.set(material, (counts.get(material) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}
