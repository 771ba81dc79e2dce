// The bodies that can move, wherever they are. The engine has no call that lists them.
import { Collider2D, ERigidBody2DType, PhysicsSystem2D } from 'cc';
import type { RigidBody2D } from 'cc';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import type { Box2dLink } from '../../../base/engine/physics/collider-set';
import type { Box } from '../../../base/geometry/box';
import type { List } from '../../../base/geometry/buffers';
import { PIXELS_PER_METRE } from '../../../base/geometry/tolerances';

export type BodyList = readonly ({ rigidBody?: RigidBody2D } | null)[];

/** The world's list of all bodies. It is found as the world's first array, as a build may rename private fields. */
export function findBodyList(): BodyList | undefined {
  const world = PhysicsSystem2D.instance.physicsWorld as unknown as Record<string, unknown>;
  return Object.keys(world)
    .map((key) => world[key])
    .find(Array.isArray);
}

export function listMovingBodies(all: BodyList, out: List<RigidBody2D>): void {
  out.clear();
  for (let i = 0; i < all.length; i++) {
    const body = all[i]?.rigidBody;
    if (body && body.type !== ERigidBody2DType.Static && body.impl?.isActive()) out.push(body);
  }
}

/** Sets `box` to the world box of a body's fixtures. It stays empty if there are none. */
export function measureFixtures(body: RigidBody2D, box: Box): Box {
  const { components } = body.node;
  box.clear();
  for (let i = 0; i < components.length; i++) {
    const part = components[i];
    if (!(part instanceof Collider2D)) continue;
    const { x, y, width, height } = part.worldAABB;
    if (width >= 0) box.addPoint(x, y).addPoint(x + width, y + height);
  }
  return box;
}

/** Sets `box` to all that a body covers, however it turns. False for a terrain that is moved: nothing holds it up. */
export function measureBody(body: RigidBody2D, box: Box): boolean {
  if (body.type !== ERigidBody2DType.Dynamic && body.getComponent(CurveTexture2D)) return false;
  if (measureFixtures(body, box).isEmpty) {
    const { x, y } = (body.impl as unknown as Box2dLink).impl.GetPosition();
    box.addPoint(x * PIXELS_PER_METRE, y * PIXELS_PER_METRE);
  }
  const turn = body.fixedRotation ? 0 : Math.max(box.maxX - box.minX, box.maxY - box.minY) / 2;
  box.grow(turn, turn);
  // A body that has blown up is nowhere.
  return Number.isFinite(box.maxX + box.maxY);
}
