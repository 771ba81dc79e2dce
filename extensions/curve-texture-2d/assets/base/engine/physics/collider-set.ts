import {
  Collider2D,
  Contact2DType,
  ERigidBody2DType,
  isValid,
  Node,
  PhysicsSystem2D,
  PolygonCollider2D,
  RigidBody2D,
  Vec2,
} from 'cc';
import type { Component } from 'cc';
import { removeFrom } from '../../geometry/buffers';
import type { Piece, PieceChanges } from '../../solid/piece';
import type { ContactRelay } from './contact-relay';
import { guard, whenUnlocked } from './physics-lock';
import { createGeneratedNode, markGenerated } from '../generated';
import type { ColliderSettings } from '../../terrain/feature';

interface Body {
  node: Node;
  /** The origin, in the terrain's space. */
  x: number;
  y: number;
  count: number;
}

interface Placement {
  collider: PolygonCollider2D;
  body: Body;
  /** Counts up with each piece that is placed. */
  order: number;
}

/** Pixels. Each body holds the pieces of one square this size, so that their coordinates stay small. */
const BODY_CELL = 8192;
/** Removing a fixture walks its body's list, while every body costs time on every step. */
const MAX_PIECES_PER_BODY = 512;

const owners = new WeakMap<Collider2D, Component>();

export function ownerOfCollider(collider: Collider2D): Component | null {
  return owners.get(collider) ?? null;
}

/**
 * Guards each body that touches a piece. Removing the piece calls that body's listeners from inside Box2D, which would
 * never return if one of them destroyed the body.
 */
function guardVisitor(a: Collider2D, b: Collider2D): void {
  if (owners.has(a) === owners.has(b)) return;
  const { body, node } = owners.has(a) ? b : a;
  if (body) guard(body);
  for (const collider of node.getComponents(Collider2D)) guard(collider);
}

/** One `PolygonCollider2D` for each piece. */
export class ColliderSet {
  private readonly placed = new Map<Piece, Placement>();
  private placements = 0;
  private readonly bodies: Body[] = [];
  private isDestroyed = false;

  /**
   * @param ownBody the terrain's own rigid body, which then carries every piece.
   * @param relay where contacts go. Reporting them costs time, so it is null while nobody listens.
   */
  constructor(
    private readonly owner: Component,
    readonly ownBody: RigidBody2D | null,
    readonly relay: ContactRelay | null,
    private settings: ColliderSettings,
  ) {
    // The engine keeps only one copy of a listener.
    if (!PhysicsSystem2D.PHYSICS_BUILTIN) PhysicsSystem2D.instance.on(Contact2DType.BEGIN_CONTACT, guardVisitor);
    if (!ownBody) return;
    guard(ownBody);
    this.bodies.push({ node: owner.node, x: 0, y: 0, count: 0 });
    if (relay) ownBody.enabledContactListener = true;
  }

  /** False once a script has removed or destroyed the terrain node's children. */
  get isIntact(): boolean {
    const node = this.bodies.length > 0 && !this.ownBody ? this.bodies[0].node : null;
    return !node || (isValid(node, true) && node.parent === this.owner.node);
  }

  /** Not during a physics step. Removing a fixture ends its contacts, so user code can run in here. */
  change({ added, removed }: PieceChanges): void {
    const free = this.release(removed);
    const firstNewBody = this.bodies.length;
    let body: Body | null = null;
    for (let i = 0; i < added.length && !this.isDestroyed; i++) {
      if (!body || !this.canHold(body, added[i])) body = this.bodyFor(added[i]);
      const collider = free.get(body)?.pop() ?? this.createCollider(body.node);
      body.count++;
      this.placed.set(added[i], { collider, body, order: this.placements++ });
      setPoints(collider, added[i], body);
      this.apply(collider, added[i]);
    }
    // New bodies are filled while inactive, so that each fixture is made once and in its final shape.
    for (const { node } of this.bodies.slice(firstNewBody)) {
      node.active = true;
      // Activation marks the scale as changed, which would have the engine make them all again.
      node.hasChangedFlags &= ~Node.TransformBit.SCALE;
    }
    free.forEach((colliders, from) => {
      for (const collider of colliders) collider.destroy();
      if (from.count > 0 || this.ownBody) return;
      removeFrom(this.bodies, from);
      from.node.destroy();
    });
  }

  configure(settings: ColliderSettings): void {
    if (JSON.stringify(settings) === JSON.stringify(this.settings)) return;
    this.settings = settings;
    this.placed.forEach(({ collider }, piece) => this.apply(collider, piece));
  }

  /** Puts the bodies back in place. Physics writes their old positions to the nodes if it missed the terrain's move. */
  realign(): void {
    if (this.ownBody) return;
    for (const { node, x, y } of this.bodies) {
      node.setPosition(x, y, 0);
      node.angle = 0;
      // Some engine versions ignore a value that is the same, as after a move during a pause.
      node.invalidateChildren(Node.TransformBit.POSITION | Node.TransformBit.ROTATION);
    }
  }

  /** Makes the engine recreate the fixtures. It misses a scale that was set during or after a step, or in a pause. */
  rescale(): void {
    for (const { node } of this.bodies) node.invalidateChildren(Node.TransformBit.SCALE);
  }

  destroy(): void {
    this.isDestroyed = true;
    if (this.ownBody) this.placed.forEach(({ collider }) => destroyCollider(collider));
    else for (const { node } of this.bodies) if (isValid(node, true)) node.destroy();
    this.placed.clear();
    this.bodies.length = 0;
  }

  /** Takes the pieces out of the world, and gives their colliders by body. */
  private release(pieces: Piece[]): Map<Body, PolygonCollider2D[]> {
    const entries: Placement[] = [];
    for (const piece of pieces) {
      const entry = this.placed.get(piece);
      if (entry) entries.push(entry);
      this.placed.delete(piece);
    }
    const free = new Map<Body, PolygonCollider2D[]>();
    // Box2D searches a body's fixtures from the newest, so this order finds each at once.
    for (const { collider, body } of entries.sort((a, b) => b.order - a.order)) {
      body.count--;
      collider.enabled = false;
      const colliders = free.get(body);
      if (colliders) colliders.push(collider);
      else free.set(body, [collider]);
    }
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
    const body = { node, x: cellOf(piece.points[0]), y: cellOf(piece.points[1]), count: 0 };
    node.active = false;
    node.setPosition(body.x, body.y, 0);
    // Before the colliders, which look for it when they load.
    const rigidBody = node.addComponent(RigidBody2D);
    guard(rigidBody);
    rigidBody.type = ERigidBody2DType.Static;
    rigidBody.enabledContactListener = this.relay !== null;
    this.bodies.push(body);
    return body;
  }

  private createCollider(node: Node): PolygonCollider2D {
    const collider = node.addComponent(PolygonCollider2D);
    markGenerated(collider);
    owners.set(collider, this.owner);
    const { relay } = this;
    relay?.attach(collider);
    // On the builtin back end `apply` does nothing, and contacts go on.
    guard(collider, relay && !PhysicsSystem2D.PHYSICS_BUILTIN ? () => relay.endContactsOf(collider) : undefined);
    return collider;
  }

  private apply(collider: PolygonCollider2D, { material }: Piece): void {
    const { friction, materialFrictions, restitution, group, tag, sensor } = this.settings;
    collider.friction = material >= 0 && material < materialFrictions.length ? materialFrictions[material] : friction;
    collider.restitution = restitution;
    collider.sensor = sensor;
    collider.tag = tag;
    // Box2D's next step throws if a new fixture gets another group and is then replaced, so the fixture goes first.
    if (collider.group !== group && !PhysicsSystem2D.PHYSICS_BUILTIN) collider.enabled = false;
    // The builtin back end ends contacts in this setter.
    if (collider.group !== group) whenUnlocked(() => (collider.group = group));
    if (collider.enabled) collider.apply();
    else collider.enabled = true;
  }
}

function destroyCollider(collider: Collider2D): void {
  if (!isValid(collider, true)) return;
  // Disable it first, or a rescale before it is gone would recreate its fixtures. But on a node that is being
  // deactivated it must stay enabled, or the engine skips it and its fixtures remain.
  if (collider.enabledInHierarchy) collider.enabled = false;
  collider.destroy();
}

function cellOf(coordinate: number): number {
  return Math.round(coordinate / BODY_CELL) * BODY_CELL;
}

function setPoints(collider: PolygonCollider2D, { points }: Piece, body: Body): void {
  const list = collider.points;
  for (let i = 0; i < points.length / 2; i++) {
    if (i === list.length) list.push(new Vec2());
    list[i].set(points[2 * i] - body.x, points[2 * i + 1] - body.y);
  }
  list.length = points.length / 2;
}
