// For specs of what a terrain does to rigid bodies.
import { ERigidBody2DType, RigidBody2D, Vec2 } from 'cc';
import { points } from './shapes.mjs';
import { addNode, hasBox2d, stage } from './stage.mjs';
import { addTerrain } from './terrain.mjs';

// The values of Contact2DType, which a build without physics lacks.
export const [BEGIN, END, PRE_SOLVE] = ['begin-contact', 'end-contact', 'pre-solve'];

export const describeBodies = hasBox2d ? describe : describe.skip;

/** A solid terrain in a parent of its own. `body` names the type of a rigid body on its node. */
export function addSolid(properties, { body, x, y } = {}) {
  // Drawing would take most of the time.
  stage.camera.enabled = false;
  const terrain = addTerrain({ physicsOnOff: true, physicsThickness: 40, ...properties }, { parent: addNode(), x, y });
  if (!body) return terrain;
  // The engine animates only a body that is Animated when it loads.
  terrain.node.active = false;
  terrain.node.addComponent(RigidBody2D).type = ERigidBody2DType[body];
  terrain.node.active = true;
  return terrain;
}

export const flat = (y) => points(0, y, 200, y, 400, y, 600, y, 800, y);
export const addGround = (properties, place) => addSolid({ controlPoints: flat(100), ...properties }, place);

/** The begins and ends that a terrain or a collider sends from now on. */
export function record(source) {
  const heard = [];
  for (const type of [BEGIN, END]) source.on(type, () => heard.push(type));
  return heard;
}

/** Gives a body a speed in metres a second. */
export function launch(thing, x, y) {
  thing.body.linearVelocity = new Vec2(x, y);
  return thing;
}

export const heightOf = ({ node }) => node.worldPosition.y;
