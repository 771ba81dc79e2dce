import { _decorator, Component, Label, Node, RigidBody2D, Vec2, Vec3 } from 'cc';

const { ccclass, property } = _decorator;

const FULL_HEALTH = 100;
const BARREL_LENGTH = 46;

/** A tank that physics stands on the ground. */
@ccclass('CurveSampleTank')
export class SampleTank extends Component {
  @property({ type: Node }) barrel: Node | null = null;
  /** Outside the tank's node, so that it stays upright. */
  @property({ type: Label }) healthLabel: Label | null = null;

  health = FULL_HEALTH;
  private readonly home = new Vec3();

  /** Turns the barrel towards a place, and returns where its mouth is. Both are in world space. */
  aimAt(x: number, y: number): Vec2 {
    const barrel = this.barrel as Node;
    const pivot = barrel.worldPosition;
    const angle = Math.atan2(y - pivot.y, x - pivot.x);
    barrel.setWorldRotationFromEuler(0, 0, (angle * 180) / Math.PI);
    return new Vec2(pivot.x + BARREL_LENGTH * Math.cos(angle), pivot.y + BARREL_LENGTH * Math.sin(angle));
  }

  hurt(damage: number): void {
    this.health = Math.max(0, this.health - Math.round(damage));
  }

  startOver(): void {
    this.health = FULL_HEALTH;
    this.node.setPosition(this.home);
    this.node.angle = 0;
    const body = this.getComponent(RigidBody2D) as RigidBody2D;
    body.linearVelocity = new Vec2();
    body.angularVelocity = 0;
    body.wakeUp();
  }

  protected onLoad(): void {
    this.home.set(this.node.position);
  }

  protected lateUpdate(): void {
    if (!this.healthLabel) return;
    const { x, y } = this.node.worldPosition;
    this.healthLabel.string = `${this.health}`;
    this.healthLabel.node.setWorldPosition(x, y + 62, 0);
  }
}
