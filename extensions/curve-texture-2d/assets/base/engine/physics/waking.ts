// Box2D lets a body sleep on when the ground is put somewhere else, or when a sensor comes to cover it.
import { ERigidBody2DType, PhysicsSystem2D, Rect } from 'cc';
import type { Collider2D, RigidBody2D } from 'cc';
import { Box } from '../../geometry/box';
import { addRing } from '../../solid/piece';
import type { Piece, Pose } from '../../solid/piece';

/** World pixels. A body this near to something may rest on it. */
const REACH = 2;
const NOWHERE = new Box().set(1e9, 0, 1e9, 0);

export function isDynamic(body: RigidBody2D | null): body is RigidBody2D {
  return body?.type === ERigidBody2DType.Dynamic;
}

/** The world box that holds these pieces in both poses. */
export function reachOf(pieces: readonly Piece[], from: Pose, to = from): Box {
  return pieces.reduce((box, { points }) => addRing(addRing(box, points, from), points, to), new Box());
}

/** The one list that every `testAABB` and `testPoint` refills. Only a query gives it away. */
let engineList: Collider2D[] = [];

/**
 * Wakes the bodies in a world box, and gives its colliders. Throws if the world has no fixture. Every call but the first
 * leaves the engine's list as it was, since a script may be looping over it.
 */
export function wakeIn({ minX, minY, maxX, maxY } = NOWHERE): Collider2D[] {
  const rect = new Rect(minX - REACH, minY - REACH, maxX - minX + 2 * REACH, maxY - minY + 2 * REACH);
  const kept = engineList.slice();
  engineList = PhysicsSystem2D.instance.testAABB(rect) as Collider2D[];
  const found = engineList.splice(0);
  Object.assign(engineList, kept);
  found.forEach(({ body }) => isDynamic(body) && body.wakeUp());
  return found;
}
