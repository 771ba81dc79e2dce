import { _decorator, Component, Vec2 } from 'cc';
import { CurveTexture2D, InkBody, InkField } from 'db://curve-texture-2d/index';

const { ccclass, property, requireComponent } = _decorator;

const GRAVITY = 1800;
const JUMP_SPEED = 880;
/** How far up or down a step may take the feet. */
const STEP = 14;
/** The player stays within this x, because the walls beyond it are too steep to walk on. */
const LIMIT_X = 520;
const SHOT_SPEED = 900;
const SECONDS_BETWEEN_SHOTS = 0.2;

/** Walks on the terrains' curves, with no physics, and shoots ink. */
@ccclass('CurveSampleInkPlayer')
@requireComponent(InkBody)
export class SampleInkPlayer extends Component {
  @property({ type: InkField }) field: InkField | null = null;
  /** Pixels a second on bare ground, in its own ink and in the other team's. */
  @property bareSpeed = 190;
  @property ownSpeed = 380;
  @property enemySpeed = 70;

  /** From -1 to 1. */
  direction = 0;
  wantsToJump = false;
  /** The world position to shoot at, or null to hold fire. */
  aim: Vec2 | null = null;

  private terrains: CurveTexture2D[] = [];
  private speed = 0;
  private fallSpeed = 0;
  private isOnGround = false;
  private reload = 0;

  protected start(): void {
    this.terrains = this.field?.getComponentsInChildren(CurveTexture2D) ?? [];
  }

  protected update(seconds: number): void {
    const body = this.getComponent(InkBody) as InkBody;
    // A jump keeps the speed that it started with.
    if (this.isOnGround) {
      const { owner } = body;
      this.speed = owner === null ? this.bareSpeed : owner === body.team ? this.ownSpeed : this.enemySpeed;
    }
    this.move(Math.min(seconds, 1 / 30), body.foot.y);
    this.reload = Math.max(0, this.reload - seconds);
    if (this.aim && this.reload === 0) this.shoot(body.team, this.aim);
  }

  private move(seconds: number, footY: number): void {
    const { worldPosition } = this.node;
    const x = Math.max(-LIMIT_X, Math.min(LIMIT_X, worldPosition.x + this.direction * this.speed * seconds));
    const from = worldPosition.y + footY;
    const jumps = this.isOnGround && this.wantsToJump;
    this.fallSpeed = jumps ? -JUMP_SPEED : this.fallSpeed + GRAVITY * seconds;
    const to = from - this.fallSpeed * seconds;
    const floor = this.floorBetween(x, from + 2 * STEP, this.isOnGround && !jumps ? to - STEP : to);
    this.isOnGround = floor !== null && this.fallSpeed >= 0;
    if (this.isOnGround) this.fallSpeed = 0;
    this.node.setWorldPosition(x, (this.isOnGround ? (floor as number) : to) - footY, 0);
    const facing = this.aim ? this.aim.x - x : this.direction;
    if (facing !== 0) this.node.setScale(Math.sign(facing), 1, 1);
  }

  /** Only the tops of terrains count, so a jump passes up through a ledge. */
  private floorBetween(x: number, top: number, bottom: number): number | null {
    const heights = this.terrains.map((terrain) => terrain.heightAtWorld(x));
    return heights.find((height) => height !== null && height <= top && height >= bottom) ?? null;
  }

  private shoot(team: number, aim: Vec2): void {
    const { x, y } = this.node.worldPosition;
    const velocity = new Vec2(aim.x - x, aim.y - y).normalize().multiplyScalar(SHOT_SPEED);
    this.field?.shoot(team, { x, y }, velocity, { radius: 42, range: 280, dropletRadius: 24, dropletSpacing: 70 });
    this.reload = SECONDS_BETWEEN_SHOTS;
  }
}
