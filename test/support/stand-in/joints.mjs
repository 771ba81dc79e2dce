import b2 from '@cocos/box2d';
import { toMetres } from './box2d-world.mjs';
import { define } from './classes.mjs';
import { Component } from './component.mjs';
import { Vec2 } from './math.mjs';
import { PhysicsSystem2D } from './physics-system.mjs';

export class Joint2D extends Component {
  anchor = new Vec2();
  connectedAnchor = new Vec2();
  connectedBody = null;
  body = null;

  onLoad() {
    this.body = this.getComponent('cc.RigidBody2D');
  }
}
define('cc.Joint2D', Joint2D, ['anchor', 'connectedAnchor', 'connectedBody']);

/** It is made on `start`, and lasts until one of its bodies goes. */
export class HingeJoint2D extends Joint2D {
  start() {
    const world = PhysicsSystem2D.instance.physicsWorld;
    const definition = new b2.RevoluteJointDef();
    definition.bodyA = this.body.impl.impl;
    definition.bodyB = this.connectedBody?.impl.impl ?? world.ground;
    definition.localAnchorA.Copy(toMetres(this.anchor));
    definition.localAnchorB.Copy(toMetres(this.connectedAnchor));
    world.impl.CreateJoint(definition);
  }
}
define('cc.HingeJoint2D', HingeJoint2D, []);
