export {
  b2CircleShape,
  b2ContactListener,
  b2PolygonShape,
  b2WheelJointDef,
  b2World,
  b2WorldManifold,
} from '@cocos/box2d/build/box2d/box2d.umd.js';
export type { b2Body, b2Contact, b2Fixture, b2Shape, b2WheelJoint } from '@cocos/box2d/build/box2d/box2d.umd.js';
