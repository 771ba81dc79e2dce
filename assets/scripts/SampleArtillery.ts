import {
  _decorator,
  Component,
  instantiate,
  Node,
  PHYSICS_2D_PTM_RATIO,
  PhysicsSystem2D,
  Prefab,
  RigidBody2D,
} from 'cc';
import { tween, Vec2, Vec3 } from 'cc';
import { DestructibleTerrain } from 'db://curve-texture-2d/index';
import { SampleShell, Weapon } from './SampleShell';
import { SampleTank } from './SampleTank';

const { ccclass, property } = _decorator;

/** That of the shells and the tanks. */
const GRAVITY_SCALE = 2.5;
/** A shell's speed for each pixel between the tank and the aim. */
const SPEED_PER_PIXEL = 3;
const MIN_SPEED = 150;
const MAX_SPEED = 1100;
const MAX_DAMAGE = 50;
/** Radians a second. */
const TOPPLE_SPEED = 0.5;
/** Tanks and shells sink here, so nothing cuts the ground right through. */
const WATER_Y = -350;
/** A part that has slid off the island is out of sight here. */
const LOWEST_Y = -1000;

/** Two tanks take turns to fire at each other. Shells become this node's children. */
@ccclass('CurveSampleArtillery')
export class SampleArtillery extends Component {
  @property({ type: DestructibleTerrain }) ground: DestructibleTerrain | null = null;
  @property({ type: [SampleTank] }) tanks: SampleTank[] = [];
  /** One for each `Weapon`. */
  @property({ type: [Prefab] }) shells: Prefab[] = [];
  @property({ type: Prefab }) blast: Prefab | null = null;
  @property({ type: Node }) blasts: Node | null = null;
  /** Its children show the start of the shell's path. */
  @property({ type: Node }) sight: Node | null = null;

  weapon = Weapon.SHELL;
  /** The index of the tank that fires next. */
  turn = 0;

  get isOver(): boolean {
    return this.tanks.some((tank) => tank.health === 0);
  }

  get canFire(): boolean {
    return !this.isOver && this.node.children.length === 0;
  }

  /** Aims at a world position. The farther it is, the harder the shot. */
  aim(x: number, y: number): void {
    if (!this.canFire || !this.sight) return;
    const { from, velocity } = this.shotAt(x, y);
    const gravity = PhysicsSystem2D.instance.gravity.y * GRAVITY_SCALE;
    this.sight.active = true;
    this.sight.children.forEach((dot, i) => {
      const time = (i + 1) * 0.05;
      dot.setWorldPosition(from.x + velocity.x * time, from.y + (velocity.y + (gravity * time) / 2) * time, 0);
    });
  }

  fire(x: number, y: number): void {
    if (this.sight) this.sight.active = false;
    if (!this.canFire || !this.ground) return;
    const { from, velocity } = this.shotAt(x, y);
    const shell = instantiate(this.shells[this.weapon]);
    shell.setPosition(from.x, from.y);
    shell.parent = this.node;
    shell.on(SampleShell.EXPLODED, this.explode, this);
    shell.getComponent(SampleShell)?.launch(this.ground, velocity);
    this.turn = (this.turn + 1) % this.tanks.length;
  }

  startOver(): void {
    this.node.destroyAllChildren();
    this.ground?.reset();
    for (const tank of this.tanks) tank.startOver();
    this.turn = 0;
  }

  protected start(): void {
    this.ground?.on(DestructibleTerrain.SPLIT, this.topple, this);
  }

  protected update(): void {
    for (const tank of this.tanks) if (tank.node.worldPosition.y < WATER_Y) tank.hurt(tank.health);
    for (const shell of this.node.children) if (shell.worldPosition.y < WATER_Y) shell.destroy();
    for (const { node } of this.ground?.fallenParts ?? []) if (node.worldPosition.y < LOWEST_Y) node.destroy();
  }

  /** Makes loose parts fall as fast as the tanks do, and with a turn. So do the parts that break off them. */
  private topple(parts: readonly { node: Node | null }[]): void {
    for (const { node } of parts) {
      const body = node?.getComponent(RigidBody2D);
      if (!body) continue;
      body.gravityScale = GRAVITY_SCALE;
      body.angularVelocity -= TOPPLE_SPEED;
      body.getComponent(DestructibleTerrain)?.on(DestructibleTerrain.SPLIT, this.topple, this);
    }
  }

  private shotAt(x: number, y: number): { from: Vec2; velocity: Vec2 } {
    const tank = this.tanks[this.turn];
    const from = tank.aimAt(x, y);
    const pivot = (tank.barrel as Node).worldPosition;
    const speed = Math.min(MAX_SPEED, Math.max(MIN_SPEED, SPEED_PER_PIXEL * Math.hypot(x - pivot.x, y - pivot.y)));
    return { from, velocity: new Vec2(from.x - pivot.x, from.y - pivot.y).normalize().multiplyScalar(speed) };
  }

  /** Hurts and throws the tanks within two radii. */
  private explode(at: Readonly<Vec3>, radius: number): void {
    for (const tank of this.tanks) {
      const { x, y } = tank.node.worldPosition;
      const force = 1 - Math.hypot(x - at.x, y - at.y) / (2 * radius);
      if (force <= 0) continue;
      tank.hurt(MAX_DAMAGE * force);
      const push = new Vec2(Math.sign(x - at.x) * 120, 300).multiplyScalar(force / PHYSICS_2D_PTM_RATIO);
      (tank.getComponent(RigidBody2D) as RigidBody2D).linearVelocity = push;
    }
    if (!this.blast) return;
    const blast = instantiate(this.blast);
    blast.setPosition(at);
    blast.parent = this.blasts;
    tween(blast)
      .to(0.15, { scale: Vec3.ONE }, { easing: 'backOut' })
      .delay(0.3)
      .to(0.2, { scale: Vec3.ZERO }, { easing: 'backIn' })
      .call(() => blast.destroy())
      .start();
  }
}
