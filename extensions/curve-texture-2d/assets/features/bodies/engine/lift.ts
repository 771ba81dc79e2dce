// Keeps bodies on ground that an edit has raised.
import { Collider2D, Joint2D, Node, PhysicsSystem2D, RigidBody2D, Vec3 } from 'cc';
import type { Box2dLink, ColliderSet } from '../../../base/engine/physics/collider-set';
import { groupOf, isDynamic, wakeIn } from '../../../base/engine/physics/terrain-physics';
import { Box } from '../../../base/geometry/box';
import { PIXELS_PER_METRE } from '../../../base/geometry/tolerances';
import { addRing } from '../../../base/solid/piece';
import type { PieceChanges } from '../../../base/solid/piece';
import type { TerrainSolid } from '../../../base/solid/terrain-solid';
import { isCarried, liftFor } from '../columns';

type IsHeld = (collider: Collider2D) => boolean;

/** `reach` is the world box of the edit, and `found` the colliders in it. */
export function liftBodies(
  colliders: ColliderSet,
  solid: TerrainSolid,
  edit: PieceChanges,
  reach: Box,
  found: readonly Collider2D[],
): void {
  const { ownBody, owner, settings } = colliders;
  const mask = settings.sensor ? 0 : PhysicsSystem2D.instance.collisionMatrix[groupOf(settings.group, ownBody)];
  const isHeld: IsHeld = ({ body, sensor, group }) =>
    isDynamic(body) && body !== ownBody && !sensor && (mask & groupOf(group, body)) !== 0;
  const near = found.filter((collider) => isHeld(collider) && !colliders.relay.ledge?.isDropping(collider));
  if (near.length === 0) return;

  // Roofs and lower floors count too, however far they are from the edit.
  const { worldMatrix, scene } = owner.node;
  const [column, box] = [new Box().copy(reach), new Box()];
  for (const collider of near) column.addBox(boxOf(collider));
  column.grow(0, Infinity);
  const after = solid.pieces.filter(({ points }) => addRing(box.clear(), points, worldMatrix).touches(column));
  const added = new Set(edit.added);
  const before = after.filter((piece) => !added.has(piece)).concat(edit.removed);

  /** The world position that each body goes to. */
  const goals = new Map<RigidBody2D, Vec3>();
  let joints: Joint2D[] | undefined;
  for (const collider of near) {
    const lift = liftFor(boxOf(collider), before, after, worldMatrix);
    if (lift === 0) continue;
    joints = joints ?? scene.getComponentsInChildren(Joint2D).filter((joint) => joint.enabledInHierarchy);
    for (const body of movingWith(collider.body, joints, isHeld)) {
      const goal = positionOf(body);
      goal.y += lift;
      if (goal.y > (goals.get(body)?.y ?? -Infinity)) goals.set(body, goal);
    }
  }
  if (goals.size === 0) return;
  // This list has parents first. Moving one moves its children.
  for (const body of scene.getComponentsInChildren(RigidBody2D)) {
    const goal = goals.get(body);
    if (!goal) continue;
    body.node.setWorldPosition(goal);
    followNode(body);
  }
}

/** A body with all that it carries or is jointed to. Empty if a joint would be torn from something fixed. */
function movingWith(first: RigidBody2D | null, joints: Joint2D[], isHeld: IsHeld): RigidBody2D[] {
  const group = new Set([first]);
  // A set's loop also visits what is added during it.
  group.forEach((body) => {
    if (!isDynamic(body)) return;
    for (const { body: a, connectedBody: b } of joints) if (a === body || b === body) group.add(a).add(b);
    for (const part of body.getComponents(Collider2D)) {
      if (!part.enabled || !isHeld(part)) continue;
      const base = boxOf(part);
      for (const load of wakeIn(base).filter(isHeld)) if (isCarried(boxOf(load), base)) group.add(load.body);
    }
  });
  const bodies = Array.from(group);
  return bodies.every(isDynamic) ? bodies : [];
}

function boxOf(collider: Collider2D): Box {
  followNode(collider.body as RigidBody2D);
  const { x, y, width, height } = collider.worldAABB;
  return new Box().set(x, y, x + width, y + height);
}

/** Asks Box2D, as a step that a script runs leaves the node behind. */
function positionOf(body: RigidBody2D): Vec3 {
  const { x, y } = followNode(body).impl.GetPosition();
  return new Vec3(x * PIXELS_PER_METRE, y * PIXELS_PER_METRE, body.node.worldPosition.z);
}

/** Passes on a move of the node. The engine does so only before a step, and not at all for a move after this frame's. */
function followNode(body: RigidBody2D): Box2dLink {
  const link = body.impl as unknown as Box2dLink;
  if (body.node.hasChangedFlags & Node.TransformBit.POSITION) link.syncPositionToPhysics();
  return link;
}
