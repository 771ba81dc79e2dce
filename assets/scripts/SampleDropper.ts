import { _decorator, Camera, Component, Input, input, instantiate, Node, Prefab, Vec3 } from 'cc';
import type { EventTouch } from 'cc';
import { SampleCamera } from './SampleCamera';

const { ccclass, property } = _decorator;

/** Pixels on the screen. A touch that moves further is a drag. */
const TAP_DISTANCE = 8;
const LOWEST_Y = -1500;

/** Drops prefabs where the player taps, and at intervals from this node's position. They become its children. */
@ccclass('CurveSampleDropper')
export class SampleDropper extends Component {
  @property onTap = true;
  /** Dropped in turn. */
  @property({ type: [Prefab] }) prefabs: Prefab[] = [];
  /** Seconds between drops from this node's position. 0 for none. */
  @property interval = 0;
  /** The most objects at one time. Above this, the oldest is destroyed. */
  @property limit = 24;

  private dropped = 0;

  /** Drops the next prefab at a world position. */
  drop(x: number, y: number): Node {
    const thing = instantiate(this.prefabs[this.dropped++ % this.prefabs.length]);
    thing.setPosition(this.node.inverseTransformPoint(new Vec3(), new Vec3(x, y, 0)));
    thing.parent = this.node;
    if (this.node.children.length > this.limit) this.node.children.find(({ active }) => active)?.destroy();
    return thing;
  }

  protected onEnable(): void {
    input.on(Input.EventType.TOUCH_END, this.touchEnded, this);
    if (this.interval > 0) this.schedule(this.dropHere, this.interval);
  }

  protected onDisable(): void {
    input.off(Input.EventType.TOUCH_END, this.touchEnded, this);
    this.unschedule(this.dropHere);
  }

  protected update(): void {
    for (const thing of this.node.children) if (thing.worldPosition.y < LOWEST_Y) thing.destroy();
  }

  private dropHere(): void {
    this.drop(this.node.worldPosition.x, this.node.worldPosition.y);
  }

  private touchEnded(event: EventTouch): void {
    const end = event.getLocation();
    const camera = this.node.scene.getComponentInChildren(SampleCamera)?.getComponent(Camera);
    if (!this.onTap || !camera || event.getStartLocation().subtract(end).length() > TAP_DISTANCE) return;
    const { x, y } = camera.screenToWorld(new Vec3(end.x, end.y, 0));
    this.drop(x, y);
  }
}
