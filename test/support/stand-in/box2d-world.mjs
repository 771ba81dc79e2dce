// The Box2D back end, over the same Box2D that the engine ships.
import b2 from '@cocos/box2d';
import earcut from 'earcut';
import { Rect, Vec2, Vec3 } from './math.mjs';
import { standIn } from './object.mjs';

export const PIXELS_PER_METRE = 32;

export const toMetres = ({ x, y }) => new b2.Vec2(x / PIXELS_PER_METRE, y / PIXELS_PER_METRE);
export const toPixels = ({ x, y }) => new Vec2(x * PIXELS_PER_METRE, y * PIXELS_PER_METRE);

const cross = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/**
 * Like the engine, edits the caller's array: drops a repeated closing point and reverses clockwise input.
 * Unlike it, leaves a concave outline as triangles, so count such fixtures only on the real engine.
 */
function convexPieces(points) {
  if (points.length > 0 && points[0].equals(points.at(-1))) points.length--;
  if (points.length < 2) return [];
  const around = (i) => points[i % points.length];
  if (points.reduce((area, point, i) => area + cross(points[0], point, around(i + 1)), 0) < 0) points.reverse();
  if (points.length === 2 || points.every((point, i) => cross(point, around(i + 1), around(i + 2)) > 0))
    return [points];
  const indices = earcut(points.flatMap(({ x, y }) => [x, y]));
  return Array.from({ length: indices.length / 3 }, (_, i) =>
    indices.slice(i * 3, i * 3 + 3).map((index) => points[index]),
  );
}

/** Fans out pieces that have more vertices than Box2D takes. */
function split(piece) {
  const limit = b2.maxPolygonVertices;
  return piece.length <= limit ? [piece] : [piece.slice(0, limit), ...split([piece[0], ...piece.slice(limit - 1)])];
}

class Box2dShape {
  _fixtures = [];
  /** The shapes that the fixtures were copied from. */
  impl = [];
  #world;
  #body = null;

  constructor(world, collider) {
    this.#world = world;
    this.collider = collider;
  }

  onEnable() {
    this.#world.system.afterStep(() => this.#create());
  }

  onDisable() {
    this.#world.system.afterStep(() => this.#destroy());
  }

  /** Never deferred: inside a contact callback Box2D throws. */
  apply() {
    this.#destroy();
    if (this.collider.enabledInHierarchy) this.#create();
  }

  /** As in the engine, it also covers where the last step began. */
  get worldAABB() {
    const boxes = this._fixtures.map((fixture) => fixture.GetAABB(0));
    const skin = this.collider.radius === undefined ? this._fixtures[0]?.GetShape().m_radius : 0;
    const low = (axis) => (Math.min(...boxes.map((box) => box.lowerBound[axis])) + skin) * PIXELS_PER_METRE;
    const high = (axis) => (Math.max(...boxes.map((box) => box.upperBound[axis])) - skin) * PIXELS_PER_METRE;
    return new Rect(low('x'), low('y'), high('x') - low('x'), high('y') - low('y'));
  }

  onGroupChanged() {
    for (const fixture of this._fixtures) fixture.SetFilterData(this.#filter());
  }

  #filter() {
    const { group, body } = this.collider;
    const categoryBits = group === 1 && body ? body.group : group;
    return { categoryBits, maskBits: this.#world.system.collisionMatrix[categoryBits], groupIndex: 0 };
  }

  /** Without a body on the same node the shape is baked into the ground body, unrotated. */
  _createShapes(scaleX, scaleY, x, y) {
    const { offset, radius } = this.collider;
    const scale = { x: scaleX, y: scaleY };
    const origin = { x, y };
    const place = ({ x, y }) =>
      toMetres({ x: origin.x + (x + offset.x) * scale.x, y: origin.y + (y + offset.y) * scale.y });
    if (scale.x === 0 && scale.y === 0) return [];
    if (radius !== undefined)
      return [new b2.CircleShape().Set(place(Vec2.ZERO), (radius * Math.abs(scale.x)) / PIXELS_PER_METRE)];
    return convexPieces(this.collider.outline)
      .flatMap(split)
      .map((piece) => new b2.PolygonShape().Set(piece.map(place), piece.length));
  }

  #create() {
    if (this.#body) return;
    const { density, friction, restitution, sensor: isSensor } = this.collider;
    const rigidBody = this.collider.getComponent('cc.RigidBody2D');
    const body = rigidBody?.impl?.impl;
    const owner = body ?? this.#world.ground;
    const { worldScale: scale, worldPosition } = this.collider.node;
    const origin = body ? Vec3.ZERO : worldPosition;
    for (const shape of this._createShapes(scale.x, scale.y, origin.x, origin.y)) {
      const fixture = owner.CreateFixture({ shape, density, friction, restitution, isSensor, filter: this.#filter() });
      fixture.m_userData = this;
      // Read only here: switching the listener on later does nothing until the next `apply`.
      if (rigidBody?.enabledContactListener) this.#world.reporting.add(fixture);
      this._fixtures.push(fixture);
      this.impl.push(shape);
    }
    this.#body = owner;
  }

  #destroy() {
    for (const fixture of this._fixtures.toReversed()) {
      fixture.m_userData = null;
      this.#world.reporting.delete(fixture);
      this.#body.DestroyFixture(fixture);
    }
    this._fixtures = [];
    this.impl.length = 0;
    this.#body = null;
  }
}

const fixturesOf = (contact) => [contact.GetFixtureA(), contact.GetFixtureB()];

function worldManifoldOf(contact) {
  const manifold = new b2.WorldManifold();
  contact.GetWorldManifold(manifold);
  const { pointCount } = contact.GetManifold();
  return {
    normal: new Vec2(manifold.normal),
    points: manifold.points.slice(0, pointCount).map(toPixels),
    separations: manifold.separations.slice(0, pointCount).map((metres) => metres * PIXELS_PER_METRE),
  };
}

class ContactListener extends b2.ContactListener {
  #world;
  #contacts = new Map();

  constructor(world) {
    super();
    this.#world = world;
  }

  BeginContact(impl) {
    if (!this.#reports(impl)) return;
    const [colliderA, colliderB] = fixturesOf(impl).map((fixture) => fixture.m_userData.collider);
    const getWorldManifold = () => worldManifoldOf(impl);
    this.#contacts.set(impl, { colliderA, colliderB, disabled: false, disabledOnce: false, getWorldManifold });
    this.#emit('begin-contact', impl);
  }

  EndContact(impl) {
    // Wasm Box2D asks again at the end, when a fixture that is being removed no longer reports.
    if (!standIn.native || this.#reports(impl)) this.#emit('end-contact', impl);
    this.#contacts.delete(impl);
  }

  PreSolve(impl) {
    this.#emit('pre-solve', impl);
  }

  PostSolve(impl) {
    this.#emit('post-solve', impl);
  }

  #reports(impl) {
    return fixturesOf(impl).some((fixture) => this.#world.reporting.has(fixture));
  }

  #emit(type, impl) {
    const contact = this.#contacts.get(impl);
    if (!contact) return;
    const { colliderA: a, colliderB: b } = contact;
    const [aListens, bListens] = [a, b].map((collider) => collider.body?.enabledContactListener);
    if (aListens) a.emit(type, a, b, contact);
    if (bListens) b.emit(type, b, a, contact);
    if (aListens || bListens) this.#world.system.emit(type, a, b, contact);
    if (contact.disabled || contact.disabledOnce) impl.SetEnabled(false);
    contact.disabledOnce = false;
  }
}

const found = [];

/** As in the engine, every query refills one list. */
function collidersOf(fixtures) {
  found.splice(0, Infinity, ...new Set(fixtures.map((fixture) => fixture.m_userData.collider)));
  return found;
}

export class Box2dWorld {
  impl = new b2.World(new b2.Vec2());
  ground = this.impl.CreateBody(new b2.BodyDef());
  /** The `impl` of each RigidBody2D that has a body. */
  _bodies = [];
  /** The fixtures whose contacts are reported. */
  reporting = new WeakSet();

  constructor(system) {
    this.system = system;
    this.impl.SetContactListener(new ContactListener(this));
  }

  createShape(collider) {
    return new Box2dShape(this, collider);
  }

  syncSceneToPhysics() {
    for (const { rigidBody } of this._bodies) rigidBody.readNode();
  }

  syncPhysicsToScene() {
    for (const { rigidBody } of this._bodies) rigidBody.writeNode();
  }

  step(dt) {
    this.impl.SetGravity(toMetres(this.system.gravity), false);
    for (const { rigidBody } of this._bodies) rigidBody.animate(dt);
    this.impl.Step(dt, 10, 10);
  }

  testPoint(point) {
    const at = toMetres(point);
    const near = this.impl.QueryAllPointAABB(at).filter((fixture) => fixture.TestPoint(at));
    return collidersOf(near);
  }

  testAABB({ x, y, width, height }) {
    const box = new b2.AABB();
    box.lowerBound.Copy(toMetres({ x, y }));
    box.upperBound.Copy(toMetres({ x: x + width, y: y + height }));
    return collidersOf(this.impl.QueryAllAABB(box));
  }

  raycast(from, to) {
    const hits = [];
    this.impl.RayCast(toMetres(from), toMetres(to), (fixture, point, normal, fraction) => {
      hits.push({ collider: fixture.m_userData.collider, point: toPixels(point), normal: new Vec2(normal), fraction });
      return 1;
    });
    return hits;
  }
}
