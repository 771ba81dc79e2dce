import { Box2dWorld, PIXELS_PER_METRE } from './box2d-world.mjs';
import { BuiltinWorld } from './builtin-world.mjs';
import { Director, director } from './director.mjs';
import { EventTarget } from './events.mjs';
import { Vec2 } from './math.mjs';
import { standIn } from './object.mjs';

export const Contact2DType = {
  BEGIN_CONTACT: 'begin-contact',
  END_CONTACT: 'end-contact',
  PRE_SOLVE: 'pre-solve',
  POST_SOLVE: 'post-solve',
};
export const ERaycast2DType = { Closest: 0, All: 3 };

let instance = null;

export class PhysicsSystem2D extends EventTarget {
  /** As in older versions, `cc` has no `PhysicsGroup2D`. */
  static PhysicsGroup = { DEFAULT: 1 };
  static PHYSICS_NONE = false;

  static get PHYSICS_BUILTIN() {
    return standIn.builtinPhysics;
  }
  static get PHYSICS_BOX2D() {
    return !standIn.builtinPhysics && !standIn.native;
  }
  static get PHYSICS_BOX2D_WASM() {
    return !standIn.builtinPhysics && Boolean(standIn.native);
  }
  static get instance() {
    if (!instance) director.registerSystem((instance = new PhysicsSystem2D()));
    return instance;
  }

  enable = true;
  autoSimulation = true;
  fixedTimeStep = 1 / 60;
  maxSubSteps = 1;
  stepping = false;
  /** By group bit. Only the default group collides until a spec says otherwise. */
  collisionMatrix = Object.fromEntries(Array.from({ length: 32 }, (_, bit) => [1 << bit, bit === 0 ? 1 : 0]));
  gravity = new Vec2(0, -10 * PIXELS_PER_METRE);
  physicsWorld = standIn.builtinPhysics ? new BuiltinWorld(this) : new Box2dWorld(this);
  #accumulator = 0;
  #delayed = [];

  resetAccumulator(time = 0) {
    this.#accumulator = time;
  }

  afterStep(action) {
    if (this.stepping) this.#delayed.push(action);
    else action();
  }

  postUpdate(dt) {
    if (!this.enable || !this.autoSimulation) return;
    director.emit(Director.EVENT_BEFORE_PHYSICS);
    this.physicsWorld.syncSceneToPhysics();
    this.stepping = true;
    this.#accumulator += dt;
    for (let i = 0; i < this.maxSubSteps && this.#accumulator > this.fixedTimeStep; i++) {
      this.step(this.fixedTimeStep);
      this.#accumulator -= this.fixedTimeStep;
    }
    for (const action of this.#delayed.splice(0)) action();
    // The engine drops what those actions have delayed in turn.
    this.#delayed.length = 0;
    this.physicsWorld.syncPhysicsToScene();
    this.stepping = false;
    director.emit(Director.EVENT_AFTER_PHYSICS);
  }

  step(dt) {
    this.physicsWorld.step(dt);
  }

  testPoint(point) {
    return this.physicsWorld.testPoint(point);
  }

  testAABB(rect) {
    return this.physicsWorld.testAABB(rect);
  }

  raycast(from, to, type = ERaycast2DType.Closest) {
    const hits = this.physicsWorld.raycast(from, to).sort((a, b) => a.fraction - b.fraction);
    return type === ERaycast2DType.Closest ? hits.slice(0, 1) : hits;
  }
}
