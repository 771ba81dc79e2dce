import { Collider2D, isValid, Mat4, PhysicsSystem2D, Vec2, Vec3 } from 'cc';
import type { IPhysics2DContact, RigidBody2D } from 'cc';
import type { Box2dLink } from '../../../base/engine/physics/collider-set';
import { countSteps } from '../../../base/engine/physics/physics-lock';
import type { Ledge } from '../../../base/engine/physics/contact-relay';
import type { TerrainPhysics } from '../../../base/engine/physics/terrain-physics';
import { toLocal } from '../../../base/engine/world-queries';
import { Box, Vector } from '../../../base/geometry/box';
import { describe } from '../../../base/geometry/limits';
import { PIXELS_PER_METRE } from '../../../base/geometry/tolerances';
import { addRing } from '../../../base/solid/piece';
import { isLanding } from '../landing';
import type { LedgeContact } from '../landing';

/** World pixels. A ledge that sinks leaves its rider this far behind at times. */
const DROP_REACH = 8;
/** Steps for which a drop holds while its body does not touch the ledge. */
const DROP_PATIENCE = 20;

const judged: LedgeContact = {
  points: [],
  separations: [],
  normal: new Vector(),
  travel: new Vector(),
  hasLanded: false,
};
const bodyPose = new Mat4();
const before = new Vec3();

/** Lets bodies through a terrain, except those that come down on its surface. */
export class OneWayLedge implements Ledge {
  private readonly landed = new Set<Collider2D>();
  /** For each body, the step of its `dropThrough`, and the last one in which it touched. */
  private readonly dropping = new Map<RigidBody2D | null, { since: number; touched: number }>();
  /** Where the node was before it last moved, and the step that first sees that move. */
  private readonly oldPose = new Mat4();
  private movedAt = -1;

  constructor(private readonly physics: TerrainPhysics) {}

  moved(from: Readonly<Mat4>): void {
    // Several frames may pass between two steps.
    if (this.movedAt !== countSteps()) this.oldPose.set(from);
    this.movedAt = countSteps();
  }

  dropThrough(collider: Collider2D): void {
    if (!(collider instanceof Collider2D)) {
      throw new TypeError(`dropThrough takes a Collider2D, not ${describe(collider)}.`);
    }
    const { body } = collider;
    if (!body || !(this.touches(body) || this.isNear(collider))) return;
    this.dropping.forEach((_, each) => isValid(each) || this.dropping.delete(each));
    this.dropping.set(body, { since: countSteps(), touched: countSteps() });
    body.wakeUp();
  }

  isSolid(own: Collider2D, other: Collider2D, contact: IPhysics2DContact): boolean {
    const drop = this.dropping.get(other.body);
    if (drop && this.isDropping(other)) {
      drop.touched = countSteps();
      return false;
    }
    const { normal, points, separations } = contact.getWorldManifold();
    // The engine's normal points from collider A to collider B.
    const way = contact.colliderA === own ? 1 : -1;
    judged.normal.x = way * normal.x;
    judged.normal.y = way * normal.y;
    judged.points = points;
    judged.separations = separations;
    judged.hasLanded = this.landed.has(other);
    this.measureTravel(own.body, other.body);
    if (!isLanding(this.physics.terrain, this.pose(), judged)) return false;
    this.landed.add(other);
    return true;
  }

  left(other: Collider2D): void {
    this.landed.delete(other);
  }

  isDropping({ body }: Collider2D): boolean {
    const drop = this.dropping.get(body);
    return !!drop && (countSteps() - drop.since <= DROP_PATIENCE || countSteps() - drop.touched <= 1);
  }

  private isNear({ worldAABB: { x, y, width, height } }: Collider2D): boolean {
    const { solid, owner } = this.physics;
    const box = new Box().set(x, y - DROP_REACH, x + width, y + height);
    return solid.pieces.some(({ points }) => addRing(new Box(), points, owner.node.worldMatrix).touches(box));
  }

  private touches(body: RigidBody2D | null): boolean {
    return Array.from(this.physics.relay.touching.keys()).some((other) => other.body === body && !other.sensor);
  }

  /** From the terrain's space to the world. During a step, its own body is behind or ahead of its node. */
  private pose(): Readonly<Mat4> {
    const { colliders, owner } = this.physics;
    if (!colliders?.ownBody) return owner.node.worldMatrix;
    const { skew, ownBody } = colliders;
    const place = (ownBody.impl as unknown as Box2dLink).impl;
    const { x, y } = owner.node.worldScale;
    const cos = Math.cos(place.GetAngle());
    const sin = Math.sin(place.GetAngle());
    bodyPose.m00 = cos * x * skew.m00 - sin * y * skew.m01;
    bodyPose.m01 = sin * x * skew.m00 + cos * y * skew.m01;
    bodyPose.m04 = cos * x * skew.m04 - sin * y * skew.m05;
    bodyPose.m05 = sin * x * skew.m04 + cos * y * skew.m05;
    const position = place.GetPosition();
    bodyPose.m12 = position.x * PIXELS_PER_METRE;
    bodyPose.m13 = position.y * PIXELS_PER_METRE;
    return bodyPose;
  }

  private measureTravel(own: RigidBody2D | null, other: RigidBody2D | null): void {
    const { travel, points } = judged;
    const ownSpeed = own?.linearVelocity ?? Vec2.ZERO;
    const otherSpeed = other?.linearVelocity ?? Vec2.ZERO;
    const reach = PIXELS_PER_METRE * PhysicsSystem2D.instance.fixedTimeStep;
    travel.x = (otherSpeed.x - ownSpeed.x) * reach;
    travel.y = (otherSpeed.y - ownSpeed.y) * reach;
    if (ownSpeed.x !== 0 || ownSpeed.y !== 0 || this.movedAt !== countSteps()) return;
    // A script has moved the node, which gives its body no speed.
    const { x, y } = points[0];
    toLocal(this.physics.owner.node, x, y, before.set(0, 0, 0));
    before.transformMat4(this.oldPose);
    travel.x -= x - before.x;
    travel.y -= y - before.y;
  }
}
