import { _decorator, CircleCollider2D, Component, ERaycast2DType, Input, input, KeyCode, Node } from 'cc';
import { PhysicsSystem2D, RigidBody2D, Vec2, Vec3 } from 'cc';
import type { EventKeyboard } from 'cc';
import { CurveTexture2D } from 'db://curve-texture-2d/index';

const { ccclass, property } = _decorator;

const LEFT_KEYS = [KeyCode.ARROW_LEFT, KeyCode.KEY_A];
const RIGHT_KEYS = [KeyCode.ARROW_RIGHT, KeyCode.KEY_D];
const JUMP_KEYS = [KeyCode.SPACE, KeyCode.ARROW_UP, KeyCode.KEY_W];
const DROP_KEYS = [KeyCode.ARROW_DOWN, KeyCode.KEY_S];
const LONGEST_FALL = 1500;

/** A round platformer character: arrow keys or A and D, Space to jump, Down to drop, and four buttons. */
@ccclass('CurveSampleJumper')
export class SampleJumper extends Component {
  @property({ type: Node }) leftButton: Node | null = null;
  @property({ type: Node }) rightButton: Node | null = null;
  @property({ type: Node }) jumpButton: Node | null = null;
  @property({ type: Node }) dropButton: Node | null = null;
  /** Metres a second. */
  @property runSpeed = 9;
  @property jumpSpeed = 21;

  /** From -1 to 1. Scripts may set it; a key or a button sets it too. */
  direction = 0;

  private readonly held = new Set<KeyCode>();
  private readonly startPosition = new Vec3();

  /** Jumps, if it stands on terrain. */
  jump(): void {
    const body = this.getComponent(RigidBody2D);
    if (body && this.findGround()) body.linearVelocity = new Vec2(body.linearVelocity.x, this.jumpSpeed);
  }

  /** Falls through the terrain that it stands on, if that is one-way. */
  drop(): void {
    const collider = this.getComponent(CircleCollider2D);
    if (collider) this.findGround()?.dropThrough(collider);
  }

  protected onLoad(): void {
    this.startPosition.set(this.node.position);
    this.listenToButton(this.leftButton, KeyCode.ARROW_LEFT);
    this.listenToButton(this.rightButton, KeyCode.ARROW_RIGHT);
    this.listenToButton(this.jumpButton, KeyCode.SPACE);
    this.listenToButton(this.dropButton, KeyCode.ARROW_DOWN);
  }

  protected onEnable(): void {
    input.on(Input.EventType.KEY_DOWN, this.keyDown, this);
    input.on(Input.EventType.KEY_UP, this.keyUp, this);
  }

  protected onDisable(): void {
    input.off(Input.EventType.KEY_DOWN, this.keyDown, this);
    input.off(Input.EventType.KEY_UP, this.keyUp, this);
  }

  protected update(): void {
    const body = this.getComponent(RigidBody2D);
    if (!body) return;
    const hasFallen = this.node.position.y < this.startPosition.y - LONGEST_FALL;
    if (hasFallen) this.node.setPosition(this.startPosition);
    body.linearVelocity = new Vec2(this.direction * this.runSpeed, hasFallen ? 0 : body.linearVelocity.y);
  }

  private findGround(): CurveTexture2D | undefined {
    const { x, y } = this.node.worldPosition;
    const reach = 1.6 * (this.getComponent(CircleCollider2D)?.radius ?? 0);
    const hits = PhysicsSystem2D.instance.raycast(new Vec2(x, y), new Vec2(x, y - reach), ERaycast2DType.All);
    return hits.map(({ collider }) => CurveTexture2D.fromCollider(collider)).find(Boolean) ?? undefined;
  }

  private listenToButton(button: Node | null, key: KeyCode): void {
    button?.on(Node.EventType.TOUCH_START, () => this.hold(key, true), this);
    button?.on(Node.EventType.TOUCH_END, () => this.hold(key, false), this);
    button?.on(Node.EventType.TOUCH_CANCEL, () => this.hold(key, false), this);
  }

  private keyDown({ keyCode }: EventKeyboard): void {
    this.hold(keyCode, true);
  }

  private keyUp({ keyCode }: EventKeyboard): void {
    this.hold(keyCode, false);
  }

  private hold(key: KeyCode, isDown: boolean): void {
    if (isDown) this.held.add(key);
    else this.held.delete(key);
    if (isDown && JUMP_KEYS.includes(key)) this.jump();
    if (isDown && DROP_KEYS.includes(key)) this.drop();
    const isHeld = (keys: KeyCode[]): number => Number(keys.some((each) => this.held.has(each)));
    this.direction = isHeld(RIGHT_KEYS) - isHeld(LEFT_KEYS);
  }
}
