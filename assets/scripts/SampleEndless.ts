import { _decorator, Component, Contact2DType, Label, PhysicsSystem2D } from 'cc';
import type { Collider2D, Vec2 } from 'cc';
import { EndlessTerrain, TerrainProps } from 'db://curve-texture-2d/index';
import { SampleBackdrop } from './SampleBackdrop';
import { SampleCar } from './SampleCar';

const { ccclass, property } = _decorator;

const PIXELS_PER_METRE = 32;

/** Collects coins, shows the score, and keeps remembered world positions right when the origin shifts. */
@ccclass('CurveSampleEndless')
export class SampleEndless extends Component {
  @property({ type: EndlessTerrain }) endless: EndlessTerrain | null = null;
  @property({ type: TerrainProps }) coins: TerrainProps | null = null;
  @property({ type: SampleCar }) car: SampleCar | null = null;
  @property({ type: Label }) score: Label | null = null;

  collected = 0;

  protected onEnable(): void {
    PhysicsSystem2D.instance.on(Contact2DType.BEGIN_CONTACT, this.touched, this);
    this.endless?.node.on(EndlessTerrain.ORIGIN_SHIFTED, this.shifted, this);
  }

  protected onDisable(): void {
    PhysicsSystem2D.instance.off(Contact2DType.BEGIN_CONTACT, this.touched, this);
    this.endless?.node?.off(EndlessTerrain.ORIGIN_SHIFTED, this.shifted, this);
  }

  protected lateUpdate(): void {
    if (!this.score || !this.endless) return;
    this.score.string = `${Math.round(this.endless.followX / PIXELS_PER_METRE)} m   ● ${this.collected}`;
  }

  private touched(a: Collider2D, b: Collider2D): void {
    if (this.coins?.remove(a.node) || this.coins?.remove(b.node)) this.collected++;
  }

  private shifted({ x, y }: Vec2): void {
    this.car?.startPosition.add3f(x, y, 0);
    const backdrop = this.node.scene.getComponentInChildren(SampleBackdrop);
    if (backdrop) backdrop.originX += x;
  }
}
