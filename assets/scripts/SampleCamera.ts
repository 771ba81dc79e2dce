import { _decorator, Camera, Component, Node, screen, Vec2 } from 'cc';

const { ccclass, executionOrder, property, requireComponent } = _decorator;

const HALF_WIDTH = 640;
const HALF_HEIGHT = 360;
/** How quickly the camera catches up, per second. */
const FOLLOW_RATE = 6;

/** Shows at least 1280 × 720 pixels on any screen, and follows a node. */
@ccclass('CurveSampleCamera')
@requireComponent(Camera)
@executionOrder(10)
export class SampleCamera extends Component {
  @property({ type: Node }) target: Node | null = null;
  /** Where the middle of the view is, from the target. */
  @property offset = new Vec2();
  @property zoom = 1;

  /** Follows a node, and is there at once. */
  jumpTo(target: Node): void {
    this.target = target;
    this.approach(1);
  }

  protected lateUpdate(seconds: number): void {
    const { width, height } = screen.windowSize;
    const camera = this.getComponent(Camera) as Camera;
    camera.orthoHeight = Math.max(HALF_HEIGHT, (HALF_WIDTH * height) / width) / this.zoom;
    this.approach(1 - Math.exp(-FOLLOW_RATE * seconds));
  }

  private approach(share: number): void {
    if (!this.target?.isValid) return;
    const from = this.node.worldPosition;
    const to = this.target.worldPosition;
    const x = from.x + (to.x + this.offset.x - from.x) * share;
    const y = from.y + (to.y + this.offset.y - from.y) * share;
    this.node.setWorldPosition(x, y, from.z);
  }
}
