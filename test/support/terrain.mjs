import { BoxCollider2D, CircleCollider2D, RigidBody2D, Size } from 'cc';
import { CurveTexture2D } from '../../extensions/curve-texture-2d/assets/index.ts';
import { coverCounter } from './shapes.mjs';
import { addNode, fixtures } from './stage.mjs';

/** A terrain on a new node. `place` takes the options of `addNode`. */
export function addTerrain(properties = {}, place = {}) {
  return Object.assign(addNode(place.name ?? 'Ground', place).addComponent(CurveTexture2D), properties);
}

/** The world polygons of the fixtures that belong to a terrain. */
export const piecesIn = (terrain) =>
  fixtures()
    .filter(({ collider }) => CurveTexture2D.fromCollider(collider) === terrain)
    .map(({ points }) => points);

export const isSolid = (terrain, x, y) => coverCounter(piecesIn(terrain))({ x, y }) > 0;

function addBody(x, y, Collider, properties) {
  const node = addNode('Body', { x, y });
  const body = node.addComponent(RigidBody2D);
  const collider = Object.assign(node.addComponent(Collider), properties);
  collider.apply();
  return { node, body, collider };
}

export const addBall = (x, y, radius = 10) => addBody(x, y, CircleCollider2D, { radius });

export const addBox = (x, y, size = 40) => addBody(x, y, BoxCollider2D, { size: new Size(size, size), friction: 0 });
