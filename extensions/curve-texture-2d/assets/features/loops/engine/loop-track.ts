import { isValid, Joint2D, Vec2 } from 'cc';
import type { Collider2D, Node, RigidBody2D } from 'cc';
import type { Track } from '../../../base/engine/physics/contact-relay';
import { countSteps } from '../../../base/engine/physics/physics-lock';
import { isDynamic } from '../../../base/engine/physics/terrain-physics';
import type { TerrainPhysics } from '../../../base/engine/physics/terrain-physics';
import { toLocal } from '../../../base/engine/world-queries';
import { Vector } from '../../../base/geometry/box';
import type { Point } from '../../../base/geometry/box';
import type { Piece } from '../../../base/solid/piece';
import { Strands } from '../strands';
import type { Riders } from '../strands';

/** Steps for which a list of the scene's joints is used. Only JavaScript Box2D can list a body's own. */
const JOINTS_LAST = 15;

const NONE: readonly RigidBody2D[] = [];
const inWorld = new Vec2();
const centre = new Vector();

/** Lets the engine's bodies through the strand of a loop that crosses their own. */
export class LoopTrack implements Track, Riders<RigidBody2D> {
  private readonly pieces = new WeakMap<Collider2D, Piece>();
  private readonly strands: Strands<RigidBody2D>;
  private readonly node: Node;
  private jointed = new WeakMap<RigidBody2D, RigidBody2D[]>();
  private listedAt = -Infinity;

  constructor({ terrain, solid, owner }: TerrainPhysics) {
    this.strands = new Strands(terrain, solid, this);
    this.node = owner.node;
  }

  placed(collider: Collider2D, piece: Piece): void {
    this.pieces.set(collider, piece);
  }

  isSolid(own: Collider2D, { body }: Collider2D): boolean {
    const piece = this.pieces.get(own);
    return !piece || !body || this.strands.isSolid(piece, body);
  }

  get steps(): number {
    return countSteps();
  }

  centreOf(body: RigidBody2D): Point {
    body.getWorldCenter(inWorld);
    toLocal(this.node, inWorld.x, inWorld.y, centre);
    return centre;
  }

  jointedTo(body: RigidBody2D): readonly RigidBody2D[] {
    if (countSteps() - this.listedAt >= JOINTS_LAST) this.listJoints();
    return this.jointed.get(body) ?? NONE;
  }

  private listJoints(): void {
    const jointed = (this.jointed = new WeakMap());
    this.listedAt = countSteps();
    for (const { body, connectedBody, enabledInHierarchy } of this.node.scene.getComponentsInChildren(Joint2D)) {
      if (!enabledInHierarchy || !isValid(connectedBody) || !isDynamic(body) || !isDynamic(connectedBody)) continue;
      jointed.set(body, (jointed.get(body) ?? NONE).concat(connectedBody));
      jointed.set(connectedBody, (jointed.get(connectedBody) ?? NONE).concat(body));
    }
  }
}
