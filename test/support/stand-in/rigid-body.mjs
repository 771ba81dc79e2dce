import b2 from '@cocos/box2d';
import { toMetres, toPixels } from './box2d-world.mjs';
import { define } from './classes.mjs';
import { Collider2D } from './colliders.mjs';
import { Component } from './component.mjs';
import { Vec2 } from './math.mjs';
import { Node } from './node.mjs';
import { standIn } from './object.mjs';
import { PhysicsSystem2D } from './physics-system.mjs';
import { worldAngle } from './transform.mjs';

export const ERigidBody2DType = { Static: 0, Kinematic: 1, Dynamic: 2, Animated: 3 };

const RADIANS = Math.PI / 180;

/** An Animated body is a kinematic one that is given the speed to reach its node. */
const toBox2d = (name, value) =>
  name === 'type' && value === ERigidBody2DType.Animated ? b2.BodyType.b2_kinematicBody : value;

/** Each is saved with a leading underscore, and reaches a live body through the named Box2D method. */
const SETTINGS = {
  type: ['SetType', ERigidBody2DType.Dynamic],
  allowSleep: ['SetSleepingAllowed', true],
  fixedRotation: ['SetFixedRotation', false],
  gravityScale: ['SetGravityScale', 1],
  angularVelocity: ['SetAngularVelocity', 0, 'GetAngularVelocity'],
};

export class RigidBody2D extends Component {
  group = 1;
  bullet = false;
  enabledContactListener = false;
  /** `impl.impl` is the Box2D body, as in the engine. */
  impl = null;
  _linearVelocity = new Vec2();

  constructor() {
    super();
    for (const [name, [, initial]] of Object.entries(SETTINGS)) this[`_${name}`] = initial;
  }

  /** In metres a second. */
  get linearVelocity() {
    return this._linearVelocity.set(this.impl?.impl?.GetLinearVelocity() ?? this._linearVelocity);
  }
  set linearVelocity(velocity) {
    this._linearVelocity.set(velocity);
    this.impl?.impl?.SetLinearVelocity(velocity);
  }

  isAwake() {
    return this.impl.impl.IsAwake();
  }

  getMass() {
    return this.impl.impl.GetMass();
  }

  /** In pixels a second, unlike `linearVelocity`. */
  getLinearVelocityFromWorldPoint({ x, y }, out) {
    return out.set(toPixels(this.impl.impl.GetLinearVelocityFromWorldPoint({ x: x / 32, y: y / 32 }, { x: 0, y: 0 })));
  }

  getWorldCenter(out) {
    return out.set(toPixels(this.impl.impl.GetWorldCenter()));
  }

  getLocalCenter(out) {
    return out.set(toPixels(this.impl.impl.GetLocalCenter()));
  }

  wakeUp() {
    this.impl?.impl.SetAwake(true);
  }

  onLoad() {
    if (standIn.builtinPhysics) return;
    const system = PhysicsSystem2D.instance;
    const moveTo = (position, angle) => this.impl.impl.SetTransformVec(new b2.Vec2().Copy(position), angle);
    this.impl = {
      impl: null,
      rigidBody: this,
      isActive: () => this.impl.impl.IsActive(),
      syncPositionToPhysics: () => moveTo(toMetres(this.node.worldPosition), this.impl.impl.GetAngle()),
      syncRotationToPhysics: () => moveTo(this.impl.impl.GetPosition(), worldAngle(this.node) * RADIANS),
    };
    system.afterStep(() => {
      const body = system.physicsWorld.impl.CreateBody({
        ...Object.fromEntries(Object.keys(SETTINGS).map((name) => [name, toBox2d(name, this[name])])),
        position: toMetres(this.node.worldPosition),
        angle: worldAngle(this.node) * RADIANS,
        linearVelocity: this._linearVelocity,
        bullet: this.bullet,
        active: false,
        userData: this,
      });
      this.impl.impl = body;
      system.physicsWorld._bodies.push(this.impl);
    });
  }

  onEnable() {
    this.#setActive(true);
  }

  onDisable() {
    this.#setActive(false);
  }

  onDestroy() {
    if (!this.impl) return;
    const { physicsWorld } = PhysicsSystem2D.instance;
    physicsWorld.impl.DestroyBody(this.impl.impl);
    physicsWorld._bodies.splice(physicsWorld._bodies.indexOf(this.impl), 1);
    this.impl.impl = null;
  }

  /** A scale change, which includes a node's first frame, rebuilds every collider on the node. */
  readNode() {
    const changed = this.node.hasChangedFlags;
    if (changed & Node.TransformBit.SCALE) for (const collider of this.getComponents(Collider2D)) collider.apply();
    if (this.#isAnimated) return;
    if (changed & Node.TransformBit.POSITION) this.impl.syncPositionToPhysics();
    if (changed & Node.TransformBit.ROTATION) this.impl.syncRotationToPhysics();
  }

  get #isAnimated() {
    return this.type === ERigidBody2DType.Animated;
  }

  animate(dt) {
    if (!this.#isAnimated) return;
    const body = this.impl.impl;
    body.SetAwake(true);
    body.SetLinearVelocity(
      toMetres(this.node.worldPosition)
        .SelfSub(body.GetPosition())
        .SelfMul(1 / dt),
    );
    const turn = worldAngle(this.node) * RADIANS - body.GetAngle();
    body.SetAngularVelocity(Math.atan2(Math.sin(turn), Math.cos(turn)) / dt);
  }

  /** Runs every frame, for static and inactive bodies too. */
  writeNode() {
    if (this.#isAnimated) return;
    const { x, y } = toPixels(this.impl.impl.GetPosition());
    this.node.setWorldPosition(x, y, 0);
    this.node.setWorldRotationFromEuler(0, 0, this.impl.impl.GetAngle() / RADIANS);
  }

  /** Throws inside a contact callback, as up to 3.8.4. Later versions ignore the call. */
  #setActive(isActive) {
    this.impl?.impl.SetActive(isActive);
  }
}

for (const [name, [setter, , getter]] of Object.entries(SETTINGS)) {
  Object.defineProperty(RigidBody2D.prototype, name, {
    get() {
      return (getter && this.impl?.impl?.[getter]()) ?? this[`_${name}`];
    },
    set(value) {
      this[`_${name}`] = value;
      this.impl?.impl[setter](toBox2d(name, value));
    },
  });
}
define('cc.RigidBody2D', RigidBody2D, [
  ...Object.keys(SETTINGS).map((name) => `_${name}`),
  ...['_linearVelocity', 'group', 'bullet', 'enabledContactListener'],
]);
