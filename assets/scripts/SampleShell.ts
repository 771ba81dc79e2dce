import {
  _decorator,
  Collider2D,
  Component,
  Contact2DType,
  Enum,
  PHYSICS_2D_PTM_RATIO,
  RigidBody2D,
  Vec2,
  Vec3,
} from 'cc';
import type { IPhysics2DContact, Node } from 'cc';
import { CurveTexture2D, DestructibleTerrain } from 'db://curve-texture-2d/index';

const { ccclass, property } = _decorator;

export enum Weapon {
  SHELL,
  DRILL,
  DIRT,
}

const DRILL_SPEED = 420;
const DRILL_SECONDS = 0.65;

const inSpaceOf = (node: Node, world: Readonly<Vec3>): Vec3 => node.inverseTransformPoint(new Vec3(), world);

/** What a tank fires. Where it lands, it blows a crater, bores a tunnel or leaves a heap of dirt. */
@ccclass('CurveSampleShell')
export class SampleShell extends Component {
  /** Sent on the node, with the world position and the radius of a crater. */
  static readonly EXPLODED = 'exploded';

  @property({ type: Enum(Weapon) }) weapon = Weapon.SHELL;
  /** Of the crater, the tunnel or the heap. */
  @property radius = 50;

  private ground: DestructibleTerrain | null = null;
  private hasLanded = false;
  private drillSecondsLeft = DRILL_SECONDS;
  private readonly heading = new Vec2();

  /** `velocity` is in pixels a second. */
  launch(ground: DestructibleTerrain, velocity: Vec2): void {
    this.ground = ground;
    Vec2.normalize(this.heading, velocity);
    this.body.linearVelocity = velocity.clone().multiplyScalar(1 / PHYSICS_2D_PTM_RATIO);
    this.getComponent(Collider2D)?.on(Contact2DType.BEGIN_CONTACT, this.land, this);
  }

  protected update(seconds: number): void {
    if (!this.hasLanded) this.faceForwards();
    else if (this.weapon === Weapon.DRILL && this.drillSecondsLeft > 0) this.bore(seconds);
    else this.node.destroy();
  }

  private get body(): RigidBody2D {
    return this.getComponent(RigidBody2D) as RigidBody2D;
  }

  /** Each part that has fallen is a terrain of its own. */
  private get targets(): DestructibleTerrain[] {
    return this.ground ? [this.ground].concat(this.ground.fallenParts) : [];
  }

  private faceForwards(): void {
    Vec2.normalize(this.heading, this.body.linearVelocity);
    this.node.children[0].angle = (Math.atan2(this.heading.y, this.heading.x) * 180) / Math.PI;
  }

  /** Cuts are safe inside a contact listener: the colliders follow after the step. */
  private land(_: Collider2D, other: Collider2D, contact: IPhysics2DContact): void {
    if (this.hasLanded) return;
    this.hasLanded = true;
    // The node is still where it was before this step.
    const [point = this.node.worldPosition] = contact.getWorldManifold().points;
    const at = new Vec3(point.x, point.y, 0);
    if (this.weapon === Weapon.SHELL) {
      for (const target of this.targets) {
        const { x, y } = inSpaceOf(target.node, at);
        target.carveCircle(x, y, this.radius);
      }
      this.node.emit(SampleShell.EXPLODED, at, this.radius);
    } else if (this.weapon === Weapon.DIRT) {
      const target = CurveTexture2D.fromCollider(other)?.getComponent(DestructibleTerrain) ?? this.targets[0];
      const { x, y } = inSpaceOf(target.node, at);
      target.addCircle(x, y, this.radius);
    }
  }

  /** Leaves physics, and goes straight on. */
  private bore(seconds: number): void {
    this.body.enabled = false;
    const reach = DRILL_SPEED * Math.min(seconds, this.drillSecondsLeft);
    this.drillSecondsLeft -= seconds;
    const from = this.node.getWorldPosition();
    const to = new Vec3(from.x + this.heading.x * reach, from.y + this.heading.y * reach, 0);
    for (const target of this.targets) {
      target.carveLine(inSpaceOf(target.node, from), inSpaceOf(target.node, to), this.radius);
    }
    this.node.setWorldPosition(to);
  }
}
