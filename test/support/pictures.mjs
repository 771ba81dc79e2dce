// Real engine only: comparing what is on the screen.
import { expect } from 'chai';
import { points } from './shapes.mjs';
import { addSprite, makeFrame, readPixels, stage, step } from './stage.mjs';
import { addTerrain } from './terrain.mjs';

export const noise = (x, y) => [
  (x * 37 + y * 11) % 256,
  (x * 5 + y * 71) % 256,
  (x * y * 3) % 256,
  y % 4 === 1 ? 128 : 255,
];

/** A lost binding samples what was drawn last, so something else must be. */
export const addDecoy = () => addSprite(makeFrame(4, 4, [255, 0, 255]), { x: 790, y: 590 });

/** The largest difference between a Sprite and any of three repeats of a band with the same frame. */
export function differenceFromSprite(frame, properties = {}, parent = stage.canvas) {
  const { width, height } = frame.rect;
  const sprite = addSprite(frame, { parent, x: width / 2, y: 400 + height / 2 });
  if (properties.color) sprite.color = properties.color;
  if (properties.material) sprite.customMaterial = properties.material;
  addDecoy();
  const top = properties.renderMode ? 300 : Math.floor(300 / height) * height;
  addTerrain({ controlPoints: points(0, top, 800, top), spFrame: frame, ...properties }, { parent });
  let worst = 0;
  // The first frame, and one after the engine has dropped the binding.
  for (let pass = 0; pass < 2; pass++) {
    step();
    const { at } = readPixels();
    expect(at(3, 402)).to.not.eql([0, 0, 0]);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < 3 * width; x++) {
        const [ours, theirs] = [at(x, top - height + y), at(x % width, 400 + y)];
        worst = Math.max(worst, ...ours.map((value, i) => Math.abs(value - theirs[i])));
      }
    }
  }
  return worst;
}

/** The colours at `[x, y]` places, after one more frame. */
export function colorsAt(...places) {
  step();
  const { at } = readPixels();
  return places.map(([x, y]) => at(x, y));
}

/** How many channels of two screens differ by more than `tolerance`. */
export function countDifferences(a, b, tolerance = 2) {
  let count = 0;
  for (let i = 0; i < a.data.length; i++) if (i % 4 < 3 && Math.abs(a.data[i] - b.data[i]) > tolerance) count++;
  return count;
}
