import {
  CCObject,
  ERigidBody2DType,
  isValid,
  Mat4,
  Node,
  PhysicsSystem2D,
  RigidBody2D,
  UIOpacity,
  Vec2,
  Vec3,
} from 'cc';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { canCollide } from '../../../base/engine/physics/terrain-physics';
import { toLocal } from '../../../base/engine/world-queries';
import type { Ring } from '../../../base/geometry/polygons';
import { PIXELS_PER_METRE } from '../../../base/geometry/tolerances';
import { packRgba } from '../../../base/mesh/mesh-data';
import { Body } from '../body';
import type { ArtSource } from '../body';
import { carvingOf } from '../carving';

const INHERITED = [
  'material',
  'drawPath',
  'alphaThreshold',
  'friction',
  'restitution',
  'group',
  'tag',
  'sensor',
  'density',
  'oneWay',
  'oneWayAngle',
] as const;

export function canFall(): boolean {
  return canCollide() && !PhysicsSystem2D.PHYSICS_BUILTIN;
}

/** An inactive node, next after the ground's, that holds a part of it on a dynamic body. */
export function createFallingPart(ground: CurveTexture2D, rings: readonly Ring[]): Node {
  const from = ground.node;
  const body = new Body(carvingOf(ground.core), rings, artSourcesOf(ground));
  const node = new Node(`${from.name} part`);
  const pose = Mat4.fromRTS(new Mat4(), from.rotation, from.position, from.scale);
  node.active = false;
  node.layer = from.layer;
  node.hideFlags |= CCObject.Flags.DontSave;
  const opacity = from.getComponent(UIOpacity);
  if (opacity?.enabled) node.addComponent(UIOpacity).opacity = opacity.opacity;
  node.position = Vec3.transformMat4(new Vec3(), new Vec3(body.origin.x, body.origin.y, 0), pose);
  node.rotation = from.rotation;
  node.scale = from.scale;
  from.parent?.insertChild(node, from.getSiblingIndex() + 1);

  const rigidBody = node.addComponent(RigidBody2D);
  const carrier = from.getComponent(RigidBody2D);
  rigidBody.type = ERigidBody2DType.Dynamic;
  rigidBody.group = carrier?.group ?? rigidBody.group;
  if (carrier?.enabledInHierarchy && carrier.impl?.impl) {
    const { x, y } = node.worldPosition;
    // The engine gives this one in pixels a second, and takes metres.
    const speed = carrier.getLinearVelocityFromWorldPoint(new Vec2(x, y), new Vec2());
    rigidBody.linearVelocity = new Vec2(speed.x / PIXELS_PER_METRE, speed.y / PIXELS_PER_METRE);
    rigidBody.angularVelocity = carrier.angularVelocity;
    if (carrier.type === ERigidBody2DType.Dynamic) rigidBody.gravityScale = carrier.gravityScale;
  }
  const terrain = node.addComponent(CurveTexture2D);
  terrain.controlPoints = [];
  terrain.physicsOnOff = true;
  for (const name of INHERITED) Object.assign(terrain, { [name]: ground[name] });
  carvingOf(terrain.core).body = body;
  return node;
}

/** The ground and its followers, in the order that they are drawn. */
function artSourcesOf(ground: CurveTexture2D): ArtSource[] {
  const { surface } = ground.core;
  const all = ground.node.scene?.getComponentsInChildren(CurveTexture2D) ?? [ground];
  const isShown = (other: CurveTexture2D): boolean =>
    other === ground || (isValid(other, true) && other.enabledInHierarchy && other.core.surface === surface);
  return all.filter(isShown).map((other) => {
    const origin = { x: 0, y: 0 };
    const { x, y } = other.node.worldPosition;
    if (other !== ground && !toLocal(ground.node, x, y, origin)) origin.x = origin.y = 0;
    // Reading it brings the frames up to date.
    void other.runtime.look;
    return { terrain: other.core, origin, tint: packRgba(other.color) };
  });
}
