import { Collider2D, isValid, RigidBody2D } from 'cc';
import type { Node } from 'cc';

/** `ERigidBody2DType.Animated`. Such a body would fly to its new place, and fling away whatever it meets. */
const ANIMATED = 3;

type Box2dBody = { syncPositionToPhysics?(animate: boolean): void };

/** Moves nodes by the same world offset, each once even if one holds another. Bodies keep their speed and contacts. */
export function shiftNodes(nodes: (Node | null)[], x: number, y: number): void {
  const valid = new Set(nodes.filter((node) => node && isValid(node)) as Node[]);
  valid.forEach((node) => {
    for (let above = node.parent; above; above = above.parent) if (valid.has(above)) return;
    const { worldPosition } = node;
    node.setWorldPosition(worldPosition.x + x, worldPosition.y + y, worldPosition.z);
    carryPhysics(node);
  });
}

/** Moves a node's bodies and colliders after it jumps to a new place, in the cases that the engine misses. */
export function carryPhysics(node: Node): void {
  if (!Collider2D) return;
  for (const body of node.getComponentsInChildren(RigidBody2D)) {
    if (body.type === ANIMATED) (body.impl as Box2dBody | null)?.syncPositionToPhysics?.(false);
  }
  // A collider without a body stores its world position in its shape, so it must be made again.
  for (const collider of node.getComponentsInChildren(Collider2D)) {
    if (!collider.body && collider.enabledInHierarchy) collider.apply();
  }
}
