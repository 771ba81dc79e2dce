// For specs that run one feature with only those that it needs.
import { points } from './shapes.mjs';
import { makeFrame, readPixels, step } from './stage.mjs';
import { addBall, addTerrain } from './terrain.mjs';

export const GREEN = [40, 200, 60];
export const RED = [220, 30, 30];
export const BLACK = [0, 0, 0];
export const BLOCK = points(200, 400, 600, 400, 600, 100, 200, 100);

/** Solid, flat and green, with its surface at y = 300. */
export const addGround = (properties) =>
  addTerrain({
    controlPoints: points(0, 300, 400, 300, 800, 300),
    spFrame: makeFrame(16, 16, GREEN),
    thickness: 100,
    physicsThickness: 100,
    physicsOnOff: true,
    ...properties,
  });

export function colorAt(x, y) {
  step();
  return readPixels().at(x, y);
}

/** The y of the ground that stops a ball which is dropped from (x, y). */
export function landingHeight(x, y) {
  const { node } = addBall(x, y, 10);
  step(70);
  return node.position.y - 10;
}
