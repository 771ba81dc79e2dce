import { _decorator, Camera, Component, Node } from 'cc';

const { ccclass, executionOrder, property } = _decorator;

const HALF_HEIGHT = 360;
/** Each strip scrolls faster than the one behind it by this share of the camera's movement. */
const PARALLAX_STEP = 0.08;

/** Keeps the sky in view, and slides the strips in front of it for depth. */
@ccclass('CurveSampleBackdrop')
@executionOrder(20)
export class SampleBackdrop extends Component {
  @property({ type: Camera }) camera: Camera | null = null;
  /** From far to near. */
  @property({ type: [Node] }) strips: Node[] = [];
  /** The strips repeat after this many pixels. */
  @property period = 3072;

  /** Where an origin shift has moved x = 0 to. */
  originX = 0;

  protected lateUpdate(): void {
    if (!this.camera) return;
    const { x, y } = this.camera.node.worldPosition;
    const scale = this.camera.orthoHeight / HALF_HEIGHT;
    this.node.setWorldPosition(x, y, 0);
    this.node.setScale(scale, scale, 1);
    for (let i = 0; i < this.strips.length; i++) {
      const slide = (x - this.originX) * PARALLAX_STEP * (i + 1);
      const strip = this.strips[i];
      strip.setPosition(Math.round(slide / this.period) * this.period - slide, strip.position.y, 0);
    }
  }
}
