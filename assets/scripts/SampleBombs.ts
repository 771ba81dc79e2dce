import { _decorator, Camera, Collider2D, Component, Contact2DType, instantiate, Node, Prefab, Vec3 } from 'cc';
import type { EventTouch } from 'cc';
import { CurveTexture2D, TerrainLayers } from 'db://curve-texture-2d/index';

const { ccclass, property } = _decorator;

const CRATER_RADIUS = 70;
const CRATER_DEPTH = 42;

/** Drops a bomb at each touch. Where it lands, it digs a crater and blows the snow and ice away. */
@ccclass('CurveSampleBombs')
export class SampleBombs extends Component {
  @property({ type: TerrainLayers }) ground: TerrainLayers | null = null;
  @property({ type: Camera }) camera: Camera | null = null;
  @property({ type: Prefab }) bomb: Prefab | null = null;
  @property({ type: Prefab }) crate: Prefab | null = null;
  /** Covers the screen, under the buttons. */
  @property({ type: Node }) touchArea: Node | null = null;
  @property({ type: Node }) crateButton: Node | null = null;
  @property({ type: Node }) iceButton: Node | null = null;
  @property({ type: Node }) mendButton: Node | null = null;
  @property({ type: Node }) crateStart: Node | null = null;

  dropBomb(x: number, y: number): void {
    const bomb = instantiate(this.bomb) as unknown as Node;
    bomb.setPosition(x, y);
    bomb.parent = this.node;
    let isSpent = false;
    bomb.getComponent(Collider2D)?.on(Contact2DType.BEGIN_CONTACT, (_: Collider2D, other: Collider2D) => {
      if (isSpent || !CurveTexture2D.fromCollider(other)) return;
      isSpent = true;
      // Brushes are safe inside a contact callback: the colliders follow after the step.
      this.explode(bomb.worldPosition);
      this.scheduleOnce(() => bomb.destroy());
    });
  }

  dropCrate(): void {
    const crate = instantiate(this.crate) as unknown as Node;
    crate.parent = this.crateStart;
  }

  toggleIce(): void {
    const ice = this.ground?.getLayer('Ice');
    if (ice) ice.visible = !ice.visible;
  }

  mend(): void {
    this.ground?.getLayer('Craters')?.clear();
  }

  protected start(): void {
    this.touchArea?.on(Node.EventType.TOUCH_START, this.onTouch, this);
    this.crateButton?.on(Node.EventType.TOUCH_END, this.dropCrate, this);
    this.iceButton?.on(Node.EventType.TOUCH_END, this.toggleIce, this);
    this.mendButton?.on(Node.EventType.TOUCH_END, this.mend, this);
    this.dropCrate();
  }

  private onTouch(event: EventTouch): void {
    const at = this.camera?.screenToWorld(new Vec3(event.getLocationX(), event.getLocationY(), 0));
    const ground = at && this.ground?.getComponent(CurveTexture2D)?.heightAtWorld(at.x);
    if (at && typeof ground === 'number') this.dropBomb(at.x, Math.max(at.y, ground + 60));
  }

  private explode(world: Readonly<Vec3>): void {
    const craters = this.ground?.getLayer('Craters');
    if (!this.ground || !craters) return;
    const { x, y } = this.ground.node.inverseTransformPoint(new Vec3(), world);
    craters.paint(-1, x, y, 1.3 * CRATER_RADIUS, 1, { falloff: 0.4 });
    craters.sculpt(x, y, CRATER_RADIUS, -CRATER_DEPTH);
  }
}
