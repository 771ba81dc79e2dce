// Box2D lets a body sleep on when the ground is put somewhere else, or when a sensor comes to cover it.
import { ERigidBody2DType, PhysicsSystem2D, Rect } from 'cc';
import type { Collider2D, RigidBody2D } from 'cc';
import { Box } from '../../geometry/box';
import { addRing } from '../../solid/piece';
import type { Piece, Pose } from '../../solid/piece';

/** World pixels. A body this near to something may rest on it. */
const REACH = 2;

export function isDynamic(body: RigidBody2D | null): body is RigidBody2D {
  return body?.type === ERigidBody2DType.Dynamic;
}

/** The world box that holds these pieces in both poses. */
export function reachOf(pieces: readonly Piece[], from: Pose, to: Pose): Box {
  return pieces.reduce((box, { points }) => addRing(addRing(box, points, from), points, to), new Box());
}

/** Wakes the bodies in a world box. The engine reuses the list of colliders, and throws if the world has no fixture. */
export function wakeIn({ minX, minY, maxX, maxY }: Box): readonly Collider2D[] {
  const rect = new Rect(minX - REACH, minY - REACH, maxX - minX + 2 * REACH, maxY - minY + 2 * REACH);
  const found = PhysicsSystem2D.instance.testAABB(rect);
  found.forEach(({ body }) => isDynamic(body) && body.wakeUp());
  return found;
}
