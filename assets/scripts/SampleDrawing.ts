import { _decorator, Camera, Color, Component, instantiate, Label, Node, Prefab, Vec3 } from 'cc';
import type { EventTouch } from 'cc';
import { CurveTexture2D, fitStroke, TerrainCap, TerrainRenderMode } from 'db://curve-texture-2d/index';

const { ccclass, property } = _decorator;

const PEN = {
  sortInXDirection: false,
  renderMode: TerrainRenderMode.TANGENT_MODE_CENTER,
  thickness: 14,
  caps: TerrainCap.ROUND,
  feather: 1,
  color: new Color(60, 50, 90),
};
const GOAL_RADIUS = 90;
const LOWEST_Y = -500;

/** Draw a line, and it turns solid. Then a ball rolls, and must reach the goal. Lines become this node's children. */
@ccclass('CurveSampleDrawing')
export class SampleDrawing extends Component {
  @property({ type: Camera }) camera: Camera | null = null;
  @property({ type: Prefab }) ball: Prefab | null = null;
  @property({ type: Node }) ballStart: Node | null = null;
  @property({ type: Node }) goal: Node | null = null;
  @property({ type: Label }) cheer: Label | null = null;
  /** Covers the screen, under the button. */
  @property({ type: Node }) touchArea: Node | null = null;
  @property({ type: Node }) againButton: Node | null = null;

  /** The stroke under each finger. */
  private readonly strokes = new Map<number | null, { line: CurveTexture2D; samples: Vec3[] }>();

  startOver(): void {
    this.strokes.clear();
    this.node.destroyAllChildren();
    this.ballStart?.destroyAllChildren();
    if (this.cheer) this.cheer.enabled = false;
  }

  protected start(): void {
    this.touchArea?.on(Node.EventType.TOUCH_START, this.beginLine, this);
    this.touchArea?.on(Node.EventType.TOUCH_MOVE, this.extendLine, this);
    this.touchArea?.on(Node.EventType.TOUCH_END, this.endLine, this);
    this.touchArea?.on(Node.EventType.TOUCH_CANCEL, this.endLine, this);
    this.againButton?.on(Node.EventType.TOUCH_END, this.startOver, this);
    this.startOver();
  }

  protected update(): void {
    const ball = this.ballStart?.children[0];
    if (!ball || !this.goal || !this.cheer) return;
    if (Vec3.distance(ball.worldPosition, this.goal.worldPosition) < GOAL_RADIUS) this.cheer.enabled = true;
    if (ball.worldPosition.y < LOWEST_Y) ball.destroy();
  }

  private beginLine(event: EventTouch): void {
    const node = new Node('Line');
    node.layer = this.node.layer;
    node.parent = this.node;
    this.strokes.set(event.getID(), { line: Object.assign(node.addComponent(CurveTexture2D), PEN), samples: [] });
    this.extendLine(event);
  }

  private extendLine(event: EventTouch): void {
    const stroke = this.strokes.get(event.getID());
    const world = this.camera?.screenToWorld(new Vec3(event.getLocationX(), event.getLocationY(), 0));
    if (!stroke || !world) return;
    stroke.samples.push(this.node.inverseTransformPoint(world, world));
    stroke.line.setPoints(fitStroke(stroke.samples, 3));
  }

  private endLine(event: EventTouch): void {
    const stroke = this.strokes.get(event.getID());
    this.strokes.delete(event.getID());
    if (stroke?.line.length) stroke.line.physicsOnOff = true;
    else stroke?.line.node.destroy();
    if (this.ball && this.ballStart?.children.length === 0) instantiate(this.ball).parent = this.ballStart;
  }
}
