import type { Container } from 'pixi.js';
import { worldSprite } from '../app/art';
import type { Point } from '../app/camera';
import { b2WheelJointDef, type b2Body, type b2WheelJoint } from './box2d';
import { circleShape, polygonShape, toPixels, type Physics } from './physics';

const ART_SCALE = 0.56;
const WHEEL_RADIUS = 22;
const AXLES = [-39, 39].map((x) => ({ x, y: -41 }));
const HULL = [-66, -24, 66, -24, 66, -8, 50, 0, -66, 4];
const CAB = [-42, 0, 28, 0, 14, 26, -26, 30];
/** The lowest places of its wheels and bumpers, from its centre. */
export const UNDERSIDE: Point[] = [
  ...AXLES.map(({ x, y }) => ({ x, y: y - WHEEL_RADIUS })),
  ...[0, 2].map((i) => ({ x: HULL[i], y: HULL[i + 1] })),
];

/** Of a wheel, in radians a second. */
const TOP_SPIN = 36;
const MOTOR_TORQUE = 52;
const BRAKE_TORQUE = 90;
const ROLLING_TORQUE = 5;
/** Below this spin an idle car holds itself, so that it parks on a slope. */
const PARKING_SPIN = 5;
/** In the air a spring turns the car towards its line of flight, tilted by this many radians at full throttle. */
const AIR_TILT = 0.2;
const AIR_SPRING = 190;
const AIR_DAMPING = 60;

/** A four-wheel-drive buggy on two wheel joints. It rights itself in the air, so that jumps are easy to land. */
export class Car {
  /** From -1 (left) to 1 (right). */
  throttle = 0;
  readonly chassis: b2Body;
  private readonly view: Container;
  private readonly wheels: b2Body[];
  private readonly joints: b2WheelJoint[];

  constructor(
    private readonly physics: Physics,
    layer: Container,
    /** Where the car starts, and where it returns to after falling off the world. */
    public start: Point,
  ) {
    // Parts of one car do not collide with each other.
    const filter = { categoryBits: 1, maskBits: 0xffff, groupIndex: -1 };
    this.view = layer.addChild(worldSprite('car-body', ART_SCALE));
    this.chassis = physics.addMover(this.view, start);
    this.chassis.CreateFixture({ shape: polygonShape(HULL), density: 1, friction: 0.2, filter });
    this.chassis.CreateFixture({ shape: polygonShape(CAB), density: 0.05, friction: 0.4, filter });
    // Weight between the axles keeps it from looping out on a climb.
    this.chassis.SetMassData({ mass: 4, center: { x: 0.25, y: -1.2 }, I: 10 });
    this.chassis.SetAngularDamping(0.9);

    this.wheels = AXLES.map(({ x, y }) => {
      const view = layer.addChild(worldSprite('wheel', WHEEL_RADIUS / 46));
      const wheel = physics.addMover(view, { x: start.x + x, y: start.y + y });
      wheel.CreateFixture({ shape: circleShape(WHEEL_RADIUS), density: 0.7, friction: 9, filter });
      return wheel;
    });
    this.joints = this.wheels.map((wheel) => {
      const joint = new b2WheelJointDef();
      joint.Initialize(this.chassis, wheel, wheel.GetPosition(), { x: 0, y: 1 });
      Object.assign(joint, { enableMotor: true, frequencyHz: 5.5, dampingRatio: 0.75 });
      return physics.world.CreateJoint(joint);
    });
  }

  /** Where it is drawn, in pixels. */
  get position(): Point {
    return { x: this.view.x, y: this.view.y };
  }

  /** In pixels a second. */
  get velocity(): Point {
    return toPixels(this.chassis.GetLinearVelocity());
  }

  get grounded(): boolean {
    return this.wheels.some((wheel) => {
      for (let edge = wheel.GetContactList(); edge; edge = edge.next) {
        if (edge.contact.IsTouching() && !edge.contact.GetFixtureA().IsSensor()) return true;
      }
      return false;
    });
  }

  /** Puts it somewhere, upright and at rest. */
  place(at: Point): void {
    this.physics.teleport(this.chassis, at);
    AXLES.forEach(({ x, y }, i) => this.physics.teleport(this.wheels[i], { x: at.x + x, y: at.y + y }));
  }

  /** Holds it where it is, until the throttle or an edit wakes it. */
  freeze(): void {
    for (const body of [this.chassis, ...this.wheels]) body.SetAwake(false);
  }

  get isShelved(): boolean {
    return !this.chassis.IsActive();
  }

  /** Takes it out of the physics until it is next placed, for a time when there is no ground round it. */
  shelve(): void {
    for (const body of [this.chassis, ...this.wheels]) body.SetActive(false);
  }

  /** Call before each physics step. */
  drive(): void {
    const { throttle } = this;
    if (throttle === 0 && !this.chassis.IsAwake()) return;
    const spins = this.wheels.map((wheel) => -wheel.GetAngularVelocity());
    const slow = spins.every((spin) => Math.abs(spin) < PARKING_SPIN);
    this.joints.forEach((joint, i) => {
      const braking = throttle === 0 ? slow : throttle * spins[i] < 0;
      const torque = braking ? BRAKE_TORQUE : throttle === 0 ? ROLLING_TORQUE : MOTOR_TORQUE;
      // Each setter wakes the bodies, so a parked car must not call them.
      if (joint.GetMotorSpeed() !== -throttle * TOP_SPIN) joint.SetMotorSpeed(-throttle * TOP_SPIN);
      if (joint.m_maxMotorTorque !== torque) joint.SetMaxMotorTorque(torque);
    });
    if (!this.grounded) this.glide();
  }

  private glide(): void {
    const { chassis, velocity } = this;
    // Half the slope of the flight, fading to level in a straight fall.
    const slope = (0.5 * velocity.x * velocity.y) / (velocity.x ** 2 + velocity.y ** 2 + 1e4);
    const error = slope + this.throttle * AIR_TILT - chassis.GetAngle();
    const turn = Math.atan2(Math.sin(error), Math.cos(error));
    chassis.ApplyTorque(AIR_SPRING * turn - AIR_DAMPING * chassis.GetAngularVelocity(), false);
  }
}
