import { _decorator, Component, Input, input, KeyCode, Node, RigidBody2D, Vec2, Vec3, WheelJoint2D } from 'cc';
import type { EventKeyboard } from 'cc';

const { ccclass, property } = _decorator;

const KEY_DIRECTIONS: Record<number, number | undefined> = {
  [KeyCode.ARROW_RIGHT]: 1,
  [KeyCode.KEY_D]: 1,
  [KeyCode.ARROW_LEFT]: -1,
  [KeyCode.KEY_A]: -1,
};
const SECONDS_ON_ROOF = 1.5;
/** How far a car is lifted to be set on its wheels, and how far it may fall before it starts again. */
const LIFT = 70;
const LONGEST_FALL = 4000;

/** Drives a chassis on wheel joints: arrow keys or A and D, two pedals, and R to start again. */
@ccclass('CurveSampleCar')
export class SampleCar extends Component {
  /** The event that its node sends when the car is back at the start. */
  static readonly RESTARTED = 'sample-car-restarted';

  @property({ type: RigidBody2D }) chassis: RigidBody2D | null = null;
  @property({ type: Node }) gas: Node | null = null;
  @property({ type: Node }) brake: Node | null = null;
  /** Radians a second. */
  @property wheelSpeed = 24;
  @property torque = 150;

  /** From -1 to 1. Scripts may set it; a key or a pedal sets it too. */
  throttle = 0;
  /** While it is off, the car rolls whatever the throttle. */
  isEngineOn = true;
  /** Where the car starts again, in world space. */
  readonly startPosition = new Vec3();

  /** The direction of each key and pedal that is down. */
  private readonly held = new Map<unknown, number>();
  private joints: WheelJoint2D[] = [];
  private secondsOnRoof = 0;

  /** Sets the car down at a world position, level and at rest. */
  placeAt(x: number, y: number): void {
    if (!this.chassis) return;
    const place = (body: RigidBody2D, offset: Readonly<Vec2>): void => {
      body.node.setWorldPosition(x + offset.x, y + offset.y, 0);
      body.node.angle = 0;
      body.linearVelocity = Vec2.ZERO;
      body.angularVelocity = 0;
    };
    place(this.chassis, Vec2.ZERO);
    for (const { connectedBody, anchor } of this.joints) if (connectedBody) place(connectedBody, anchor);
    this.secondsOnRoof = 0;
  }

  restart(): void {
    this.placeAt(this.startPosition.x, this.startPosition.y);
    this.node.emit(SampleCar.RESTARTED);
  }

  protected onLoad(): void {
    if (!this.chassis) return;
    this.joints = this.chassis.getComponents(WheelJoint2D);
    this.startPosition.set(this.chassis.node.worldPosition);
    this.listenToPedal(this.gas, 1);
    this.listenToPedal(this.brake, -1);
  }

  protected onEnable(): void {
    input.on(Input.EventType.KEY_DOWN, this.keyDown, this);
    input.on(Input.EventType.KEY_UP, this.keyUp, this);
  }

  protected onDisable(): void {
    input.off(Input.EventType.KEY_DOWN, this.keyDown, this);
    input.off(Input.EventType.KEY_UP, this.keyUp, this);
  }

  protected update(seconds: number): void {
    if (!this.chassis) return;
    const throttle = this.isEngineOn ? this.throttle : 0;
    for (const joint of this.joints) {
      // With no throttle, a weak motor at speed 0 is the rolling resistance.
      joint.enableMotor = true;
      joint.motorSpeed = -throttle * this.wheelSpeed;
      joint.maxMotorTorque = throttle === 0 ? this.torque / 5 : this.torque;
    }
    const { worldPosition, up } = this.chassis.node;
    this.secondsOnRoof = up.y < 0.2 ? this.secondsOnRoof + seconds : 0;
    if (worldPosition.y < this.startPosition.y - LONGEST_FALL) this.restart();
    else if (this.secondsOnRoof > SECONDS_ON_ROOF) this.placeAt(worldPosition.x, worldPosition.y + LIFT);
  }

  private listenToPedal(pedal: Node | null, direction: number): void {
    pedal?.on(Node.EventType.TOUCH_START, () => this.hold(pedal, direction), this);
    pedal?.on(Node.EventType.TOUCH_END, () => this.hold(pedal, 0), this);
    pedal?.on(Node.EventType.TOUCH_CANCEL, () => this.hold(pedal, 0), this);
  }

  private keyDown({ keyCode }: EventKeyboard): void {
    const direction = KEY_DIRECTIONS[keyCode];
    if (direction) this.hold(keyCode, direction);
    else if (keyCode === KeyCode.KEY_R) this.restart();
  }

  private keyUp({ keyCode }: EventKeyboard): void {
    if (KEY_DIRECTIONS[keyCode]) this.hold(keyCode, 0);
  }

  private hold(control: unknown, direction: number): void {
    this.held.set(control, direction);
    this.throttle = Math.sign(Array.from(this.held.values()).reduce((sum, each) => sum + each, 0));
  }
}
