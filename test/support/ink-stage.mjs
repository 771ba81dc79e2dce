import { CurveTexture2D, InkField, InkSurface } from '../../extensions/curve-texture-2d/assets/index.ts';
import { addNode } from './stage.mjs';

export const DOWN = { x: 0, y: -1 };
export const at = (x, y) => ({ x, y });

export function addField(properties = {}) {
  return Object.assign(addNode('Field').addComponent(InkField), { atlasSize: 1024, ...properties });
}

/** Paintable, flat ground that is 400 wide and 200 deep, with its top left corner at (x, y). */
export function addGround(parent, { name = 'Ground', x = 0, y = 300, ...properties } = {}) {
  const terrain = addNode(name, { parent, x, y }).addComponent(CurveTexture2D);
  Object.assign(terrain, { controlPoints: [at(0, 0), at(400, 0)], thickness: 200, ...properties });
  terrain.node.addComponent(InkSurface);
  return terrain;
}
