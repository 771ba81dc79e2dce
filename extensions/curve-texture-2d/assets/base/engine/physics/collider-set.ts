import {
  Collider2D,
  ERigidBody2DType,
  isValid,
  Mat4,
  Node,
  PhysicsSystem2D,
  PolygonCollider2D,
  RigidBody2D,
  Vec2,
} from 'cc';
import type { Component, IPhysics2DContact } from 'cc';
import { removeFrom } from '../../geometry/buffers';
import { frictionOf } from '../../solid/piece';
import type { Piece, PieceChanges } from '../../solid/piece';
import { CONTACT_EVENTS, solidRelays } from './contact-relay';
import type { ContactRelay } from './contact-relay';
import { beforeStep, countSteps, FIXTURES, guard, whenUnlocked } from './physics-lock';
import { createGeneratedNode, markGenerated } from '../generated';
import type { ColliderSettings } from '../../terrain/feature';

interface Body {
  node: Node;
  /** The origin, in the terrain's space. */
  x: number;
  y: number;
  count: number;
  /** Colliders that are switched off, made ahead of need. */
  spare: PolygonCollider2D[];
}

interface Placement {
  collider: PolygonCollider2D;
  body: Body;
  /** Counts up with each fixture that is made. */
  order: number;
}

/** Pixels. Each body holds the pieces of one square this size, so that their coordinates stay small. */
const BODY_CELL = 8192;
/** Removing a fixture walks its body's list, while every body costs time on every step. */
const MAX_PIECES_PER_BODY = 512;

/** On native a world matrix has single precision, and wobbles by up to this share as its node turns. */
export const WOBBLE = 1e-4;

/** A `RigidBody2D`'s `impl` on JavaScript, wasm and native Box2D. The builtin back end has none of this. */
export interface Box2dLink {
  /** In metres and radians. */
  impl: { GetPosition(): { x: number; y: number }; GetAngle(): number };
  syncPositionToPhysics(): void;
  syncRotationToPhysics?(): void;
}

/** Keeps the mass of a terrain's own body at that of its shape. */
export interface MassKeeper {
  /** The pieces are about to change. */
  invalidate(): void;
  update(): void;
}

const { POSITION, ROTATION, SCALE } = Node.TransformBit;
const sets = new WeakMap<Collider2D, ColliderSet>();
const measuredSkew = new Mat4();

export function ownerOfCollider(collider: Collider2D): Component | null {
  return sets.get(collider)?.owner ?? null;
}

/** They listen to the whole system, which also reports the contacts that only the other body listens for. */
const LISTENERS = CONTACT_EVENTS.map((type) => (a: Collider2D, b: Collider2D, contact?: IPhysics2DContact): void => {
  if (type === CONTACT_EVENTS[0] && !PhysicsSystem2D.PHYSICS_BUILTIN) guardVisitor(a, b);
  sets.get(a)?.relay.hear(type, a, b, contact);
  sets.get(b)?.relay.hear(type, b, a, contact);
});

/** The engine keeps only one copy of a listener. */
function listenToSystem(): void {
  CONTACT_EVENTS.forEach((type, i) => PhysicsSystem2D.instance.on(type, LISTENERS[i]));
}

/**
 * Guards each body that touches a piece. Removing the piece calls that body's listeners from inside Box2D, which would
 * never return if one of them destroyed the body.
 */
function guardVisitor(a: Collider2D, b: Collider2D): void {
  if (sets.has(a) === sets.has(b)) return;
  const { body, node } = sets.has(a) ? b : a;
  if (body) guard(body);
  node.getComponents(Collider2D).forEach((collider) => guard(collider, afterRemoval));
}

/** One `PolygonCollider2D` for each piece. */
export class ColliderSet {
  readonly placed = new Map<Piece, Placement>();
  private placements = 0;
  readonly bodies: Body[] = [];
  /** What a body cannot do, as it only turns and scales along its axes. The pieces' points get it instead. */
  readonly skew = new Mat4();
  mass?: MassKeeper;

  /**
   * @param ownBody the terrain's own rigid body, which then carries every piece.
   * @param listens whether every contact is reported, which costs time.
   */
  constructor(
    readonly owner: Component,
    readonly ownBody: RigidBody2D | null,
    readonly relay: ContactRelay,
    readonly listens: boolean,
    public settings: ColliderSettings,
  ) {
    listenToSystem();
    solidRelays.add(relay);
    if (!ownBody) return;
    guard(ownBody);
    // The engine applies the colliders of a rescaled body just before the step.
    countSteps();
    beforeStep.add(this.updateMass);
    this.bodies.push({ node: owner.node, x: 0, y: 0, count: 0, spare: [] });
    if (listens) ownBody.enabledContactListener = true;
  }

  /** False once a script has removed or destroyed the terrain node's children. */
  get isIntact(): boolean {
    const node = this.bodies.length > 0 && !this.ownBody ? this.bodies[0].node : null;
    return !node || (isValid(node, true) && node.parent === this.owner.node);
  }

  readonly updateMass = (): void => {
    FIXTURES.code?.releaseMass();
    this.mass?.update();
  };

  /** Not during a physics step. Removing a fixture ends its contacts, so user code can run in here. */
  change({ added, removed }: PieceChanges): void {
    this.mass?.invalidate();
    FIXTURES.code?.holdMass(this.ownBody);
    const free = this.release(removed);
    const firstNewBody = this.bodies.length;
    let body: Body | null = null;
    for (let i = 0; i < added.length && solidRelays.has(this.relay); i++) {
      if (!body || !this.canHold(body, added[i])) body = this.bodyFor(added[i]);
      const placement = free.get(body)?.pop() ?? {
        collider: body.spare.pop() ?? this.createCollider(body.node),
        body,
        order: 0,
      };
      body.count++;
      this.placed.set(added[i], placement);
      this.apply(placement, added[i]);
    }
    this.bodies.slice(firstNewBody).forEach(({ node }) => {
      node.active = true;
      // Activation marks the scale as changed, which would have the engine make them all again.
      node.hasChangedFlags &= ~SCALE;
      // Under a skew, the engine gives a new body another angle than a turned one.
      ((node.getComponent(RigidBody2D) as RigidBody2D).impl as unknown as Box2dLink | null)?.syncRotationToPhysics?.();
    });
    free.forEach((placements, from) => {
      placements.forEach(destroyCollider);
      if (from.count > 0 || this.ownBody) return;
      removeFrom(this.bodies, from);
      from.node.destroy();
    });
  }

  configure(settings: ColliderSettings): void {
    if (JSON.stringify(settings) === JSON.stringify(this.settings)) return;
    this.settings = settings;
    this.remake();
  }

  remake(): void {
    FIXTURES.code?.holdMass(this.ownBody);
    this.placed.forEach((placement, piece) => this.apply(placement, piece));
  }

  /** Works out the skew for the coming step, and says whether it has changed. The pieces then need `remake`. */
  measureSkew(): boolean {
    const node = this.bodies[0]?.node;
    // The builtin back end uses the whole matrix.
    if (!node || PhysicsSystem2D.PHYSICS_BUILTIN) return false;
    const { worldMatrix: m, worldRotation: q, worldScale } = node;
    const body = this.ownBody;
    // A body keeps its angle until its node is turned. An Animated one is always on its way to the node's.
    const angle =
      body && body.type !== ERigidBody2DType.Animated && !(node.hasChangedFlags & ROTATION)
        ? (body.impl as unknown as Box2dLink).impl.GetAngle()
        : Math.atan2(q.x * q.y + q.w * q.z, 0.5 - q.x * q.x - q.z * q.z);
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    measuredSkew.m00 = (cos * m.m00 + sin * m.m01) / worldScale.x;
    measuredSkew.m04 = (cos * m.m04 + sin * m.m05) / worldScale.x;
    measuredSkew.m01 = (cos * m.m01 - sin * m.m00) / worldScale.y;
    measuredSkew.m05 = (cos * m.m05 - sin * m.m04) / worldScale.y;
    if (Mat4.equals(measuredSkew, this.skew, WOBBLE)) return false;
    this.skew.set(measuredSkew);
    this.mass?.invalidate();
    return true;
  }

  /** Puts the bodies back in place. Physics writes their old positions to the nodes if it missed the terrain's move. */
  realign(): void {
    if (this.ownBody) return;
    this.bodies.forEach(({ node, x, y }) => {
      node.setPosition(x, y, 0);
      node.angle = 0;
      // Some engine versions ignore a value that is the same, as after a move during a pause.
      node.invalidateChildren(POSITION | ROTATION);
    });
  }

  /** Makes the engine recreate the fixtures. It misses a scale that was set during or after a step, or in a pause. */
  rescale(): void {
    this.bodies.forEach(({ node }) => node.invalidateChildren(SCALE));
  }

  destroy(): void {
    solidRelays.delete(this.relay);
    beforeStep.delete(this.updateMass);
    FIXTURES.code?.holdMass(this.ownBody);
    if (this.ownBody) Array.from(this.placed.values()).sort(newestFirst).forEach(destroyCollider);
    else this.bodies.forEach(({ node }) => isValid(node, true) && node.destroy());
    this.placed.clear();
    this.bodies.length = 0;
    FIXTURES.code?.releaseMass();
  }

  /** Ends the pieces' contacts, and gives their colliders by body. */
  private release(pieces: Piece[]): Map<Body, Placement[]> {
    const entries: Placement[] = [];
    pieces.forEach((piece) => {
      const entry = this.placed.get(piece);
      if (entry) entries.push(entry);
      this.placed.delete(piece);
    });
    const free = new Map<Body, Placement[]>();
    entries.sort(newestFirst).forEach((entry) => {
      const { collider, body } = entry;
      body.count--;
      if (!FIXTURES.code?.isFree(collider)) collider.enabled = false;
      if (!free.get(body)?.push(entry)) free.set(body, [entry]);
    });
    return free;
  }

  private canHold(body: Body, { points }: Piece): boolean {
    // The builtin back end tracks every pair of colliders on different nodes.
    if (this.ownBody || PhysicsSystem2D.PHYSICS_BUILTIN) return true;
    return body.count < MAX_PIECES_PER_BODY && body.x === cellOf(points[0]) && body.y === cellOf(points[1]);
  }

  private bodyFor(piece: Piece): Body {
    const found = this.bodies.find((body) => this.canHold(body, piece));
    if (found) return found;
    const node = createGeneratedNode('body', this.owner.node);
    const body = { node, x: cellOf(piece.points[0]), y: cellOf(piece.points[1]), count: 0, spare: [] };
    node.active = false;
    node.setPosition(body.x, body.y, 0);
    // Physics writes its angle back after each step, which under a skew would turn the node. Native Box2D has its own call.
    node.setWorldRotationFromEuler = (node as { set2DTransform?: () => void }).set2DTransform = (): void => undefined;
    // Before the colliders, which look for it when they load.
    const rigidBody = node.addComponent(RigidBody2D);
    guard(rigidBody);
    rigidBody.type = ERigidBody2DType.Static;
    rigidBody.enabledContactListener = this.listens;
    this.bodies.push(body);
    return body;
  }

  createCollider(node: Node): PolygonCollider2D {
    node.once(Node.EventType.COMPONENT_ADDED, switchOff);
    const collider = node.addComponent(PolygonCollider2D);
    markGenerated(collider);
    sets.set(collider, this);
    // A game may remove all of the system's listeners. A piece gets each event just before the system does.
    if (this.listens) CONTACT_EVENTS.forEach((type) => collider.on(type, listenToSystem));
    // On the builtin back end `apply` does nothing, and contacts go on.
    guard(collider, PhysicsSystem2D.PHYSICS_BUILTIN ? undefined : afterRemoval);
    return collider;
  }

  private apply(placement: Placement, piece: Piece): void {
    const { collider, body } = placement;
    const { restitution, group, tag, sensor, density } = this.settings;
    setPoints(collider, piece.points, body, this.skew);
    this.relay.track?.placed(collider, piece);
    collider.density = density;
    collider.friction = frictionOf(piece, this.settings);
    collider.restitution = restitution;
    collider.sensor = sensor;
    collider.tag = tag;
    // Box2D's next step throws if a new fixture gets another group and is then replaced, so the fixture goes first.
    if (collider.group !== group && !PhysicsSystem2D.PHYSICS_BUILTIN) collider.enabled = false;
    // The builtin back end ends contacts in this setter.
    if (collider.group !== group) whenUnlocked(() => (collider.group = group));
    if (collider.enabled) return collider.apply();
    placement.order = this.placements++;
    collider.enabled = true;
  }
}

/** Or a new collider would get a fixture before it has its shape. */
function switchOff(component: Component): void {
  if (component instanceof PolygonCollider2D) component.enabled = false;
}

/** Box2D searches a body's fixtures from the newest, so this order finds each at once. */
function newestFirst(a: Placement, b: Placement): number {
  return b.order - a.order;
}

function afterRemoval(collider: Component): void {
  const set = sets.get(collider as Collider2D);
  if (set) set.relay.endContactsOf(collider as Collider2D);
  else solidRelays.forEach((relay) => relay.forget(collider as Collider2D));
}

function destroyCollider({ collider }: Placement): void {
  if (!isValid(collider, true)) return;
  // Disable it first, or a rescale before it is gone would recreate its fixtures. But on a node that is being
  // deactivated it must stay enabled, or the engine skips it. There its fixtures are removed now, to keep their order.
  if (collider.enabledInHierarchy) collider.enabled = false;
  else if (collider.enabled && !PhysicsSystem2D.PHYSICS_BUILTIN) collider.apply();
  collider.destroy();
}

function cellOf(coordinate: number): number {
  return Math.round(coordinate / BODY_CELL) * BODY_CELL;
}

function setPoints(collider: PolygonCollider2D, points: number[], body: Body, skew: Mat4): void {
  const list = collider.points;
  for (let i = 0; i < points.length / 2; i++) {
    if (i === list.length) list.push(new Vec2());
    const x = points[2 * i] - body.x;
    const y = points[2 * i + 1] - body.y;
    list[i].set(skew.m00 * x + skew.m04 * y, skew.m01 * x + skew.m05 * y);
  }
  list.length = points.length / 2;
}
