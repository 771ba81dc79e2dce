// The part of Box2D that the workbench calls. The package's own types are its sources, which no longer compile.
declare module '@cocos/box2d/build/box2d/box2d.umd.js' {
  interface XY {
    x: number;
    y: number;
  }

  export class b2CircleShape {
    Set(centre: XY, radius: number): this;
  }

  export class b2PolygonShape {
    Set(corners: XY[], count: number): this;
  }

  export type b2Shape = b2CircleShape | b2PolygonShape;

  export interface b2FixtureDef {
    shape: b2Shape;
    density?: number;
    friction?: number;
    restitution?: number;
    isSensor?: boolean;
    userData?: unknown;
    filter?: { categoryBits: number; maskBits: number; groupIndex: number };
  }

  export interface b2Fixture {
    GetBody(): b2Body;
    GetNext(): b2Fixture | null;
    GetAABB(child: number): { lowerBound: XY; upperBound: XY };
    GetUserData(): unknown;
    IsSensor(): boolean;
    SetFriction(friction: number): void;
    TestPoint(point: XY): boolean;
  }

  export class b2WorldManifold {
    normal: XY;
    points: XY[];
    separations: number[];
  }

  export interface b2Contact {
    IsTouching(): boolean;
    GetFixtureA(): b2Fixture;
    GetFixtureB(): b2Fixture;
    GetManifold(): { pointCount: number };
    GetWorldManifold(out: b2WorldManifold): void;
    SetEnabled(enabled: boolean): void;
  }

  export class b2ContactListener {
    PreSolve(contact: b2Contact): void;
  }

  export interface b2JointEdge {
    other: b2Body;
    next: b2JointEdge | null;
  }

  export interface b2ContactEdge {
    other: b2Body;
    contact: b2Contact;
    next: b2ContactEdge | null;
  }

  export interface b2Body {
    CreateFixture(definition: b2FixtureDef): b2Fixture;
    DestroyFixture(fixture: b2Fixture): void;
    GetContactList(): b2ContactEdge | null;
    GetFixtureList(): b2Fixture | null;
    GetJointList(): b2JointEdge | null;
    GetPosition(): Readonly<XY>;
    GetWorldCenter(): Readonly<XY>;
    GetAngle(): number;
    SetTransformVec(position: XY, angle: number): void;
    GetLinearVelocity(): Readonly<XY>;
    SetLinearVelocity(velocity: XY): void;
    GetAngularVelocity(): number;
    SetAngularVelocity(velocity: number): void;
    SetAngularDamping(damping: number): void;
    SetFixedRotation(fixed: boolean): void;
    SetBullet(bullet: boolean): void;
    GetMass(): number;
    SetMassData(data: { mass: number; center: XY; I: number }): void;
    ApplyTorque(torque: number, wake: boolean): void;
    ApplyForceToCenter(force: XY, wake: boolean): void;
    ApplyLinearImpulseToCenter(impulse: XY, wake: boolean): void;
    IsAwake(): boolean;
    SetAwake(awake: boolean): void;
    IsActive(): boolean;
    SetActive(active: boolean): void;
  }

  export class b2WheelJointDef {
    enableMotor: boolean;
    frequencyHz: number;
    dampingRatio: number;
    Initialize(chassis: b2Body, wheel: b2Body, anchor: XY, axis: XY): void;
  }

  export interface b2WheelJoint {
    readonly m_maxMotorTorque: number;
    GetMotorSpeed(): number;
    SetMotorSpeed(speed: number): void;
    SetMaxMotorTorque(torque: number): void;
  }

  export class b2World {
    constructor(gravity: XY);
    CreateBody(definition: { type: number }): b2Body;
    DestroyBody(body: b2Body): void;
    CreateJoint(definition: b2WheelJointDef): b2WheelJoint;
    SetContactListener(listener: b2ContactListener): void;
    ShiftOrigin(origin: XY): void;
    Step(seconds: number, velocityIterations: number, positionIterations: number): void;
  }
}
