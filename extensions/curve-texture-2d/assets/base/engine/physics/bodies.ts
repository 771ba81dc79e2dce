// What a terrain does to the bodies on it: it wakes them, and lifts them with the ground.
import { Collider2D, ERigidBody2DType, Joint2D, PhysicsSystem2D, Rect, RigidBody2D } from 'cc';
import { Box } from '../../geometry/box';
import { addRing, isCarried, liftFor } from '../../solid/columns';
import type { Pose } from '../../solid/columns';
import type { PieceChanges } from '../../solid/piece';
import type { Box2dLink, ColliderSet } from './collider-set';

/** World pixels. A body this near to something may rest on it. */
const REACH = 2;

const scratch = new Box();

export function isDynamic(body: RigidBody2D | null): body is RigidBody2D {
  return body?.type === ERigidBody2DType.Dynamic;
}

/** Box2D lets a body sleep on when the ground is put somewhere else. */
export function followMove({ placed, ownBody, owner }: ColliderSet, from: Pose): void {
  if (placed.size === 0 || isDynamic(ownBody)) return;
  const to = owner.node.worldMatrix;
  scratch.clear();
  placed.forEach((_, { points }) => addRing(addRing(scratch, points, from), points, to));
  wakeIn(scratch);
}

/** Wakes the bodies at an edit, and keeps them on ground that has risen, with what they carry or are jointed to. */
export function followEdit({ placed, ownBody, owner, settings }: ColliderSet, { added, removed }: PieceChanges): void {
  if (placed.size === 0 || added.length === 0) return;
  const { worldMatrix, scene } = owner.node;
  const mask = settings.sensor ? 0 : PhysicsSystem2D.instance.collisionMatrix[groupOf(settings.group, ownBody)];
  const looseIn = (box: Box): Collider2D[] =>
    wakeIn(box).filter(
      ({ body, sensor, group }) => isDynamic(body) && body !== ownBody && !sensor && mask & groupOf(group, body),
    );
  const reach = new Box();
  added.concat(removed).forEach(({ points }) => addRing(reach, points, worldMatrix));
  const near = looseIn(reach);
  if (near.length === 0) return;

  reach.grow(0, Infinity);
  const after = Array.from(placed.keys()).filter(({ points }) =>
    addRing(scratch.clear(), points, worldMatrix).touches(reach),
  );
  const isNew = new Set(added);
  const before = after.filter((piece) => !isNew.has(piece)).concat(removed);
  /** The world y that each body goes to. */
  const goals = new Map<RigidBody2D | null, number>();
  let joints: Joint2D[] | undefined;
  near.forEach((collider) => {
    const lift = liftFor(boxOf(collider), before, after, worldMatrix);
    if (lift === 0) return;
    const links = (joints = joints ?? scene.getComponentsInChildren(Joint2D));
    const group = new Set([collider.body]);
    // A set's loop also visits what is added during it.
    group.forEach((body) => {
      if (!isDynamic(body)) return;
      links.forEach(({ body: a, connectedBody: b, enabledInHierarchy }) => {
        if (enabledInHierarchy && (a === body || b === body)) group.add(a).add(b);
      });
      body.getComponents(Collider2D).forEach((part) => {
        if (part.sensor || !part.enabled || !part.body) return;
        const base = boxOf(part);
        looseIn(base).forEach((load) => isCarried(boxOf(load), base) && group.add(load.body));
      });
    });
    // What is jointed to something fixed would be torn from it.
    const bodies = Array.from(group);
    if (!bodies.every(isDynamic)) return;
    bodies.forEach((body) => goals.set(body, Math.max(body.node.worldPosition.y + lift, goals.get(body) ?? -Infinity)));
  });
  if (goals.size === 0) return;
  // This list has parents first. Moving one moves its children.
  scene.getComponentsInChildren(RigidBody2D).forEach((body) => {
    if (!goals.has(body)) return;
    const { x, z } = body.node.worldPosition;
    body.node.setWorldPosition(x, goals.get(body) as number, z);
    (body.impl as unknown as Box2dLink).syncPositionToPhysics();
  });
}

/** Wakes the bodies in a world box. The engine reuses the list, and throws if the world has no fixture. */
function wakeIn({ minX, minY, maxX, maxY }: Box): readonly Collider2D[] {
  const rect = new Rect(minX - REACH, minY - REACH, maxX - minX + 2 * REACH, maxY - minY + 2 * REACH);
  const found = PhysicsSystem2D.instance.testAABB(rect);
  found.forEach(({ body }) => isDynamic(body) && body.wakeUp());
  return found;
}

/** A collider of the default group has its body's. */
function groupOf(group: number, body: RigidBody2D | null): number {
  return group === 1 && body ? body.group : group;
}

function boxOf(collider: Collider2D): Box {
  // A script may have moved the node since the last step.
  ((collider.body as RigidBody2D).impl as unknown as Box2dLink).syncPositionToPhysics();
  const { x, y, width, height } = collider.worldAABB;
  return new Box().set(x, y, x + width, y + height);
}
