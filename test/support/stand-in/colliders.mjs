import { define } from './classes.mjs';
import { Component } from './component.mjs';
import { eventify } from './events.mjs';
import { Size, Vec2 } from './math.mjs';
import { PhysicsSystem2D } from './physics-system.mjs';

const rectangle = (x, y) => [new Vec2(-x, -y), new Vec2(x, -y), new Vec2(x, y), new Vec2(-x, y)];

/** Only `group` takes effect at once. The rest waits for `apply`. In edit mode a collider never loads. */
export class Collider2D extends Component {
  tag = 0;
  density = 1;
  friction = 0.2;
  restitution = 0;
  sensor = false;
  offset = new Vec2();
  body = null;
  impl = null;
  _group = 1;

  get group() {
    return this._group;
  }
  set group(group) {
    this._group = group;
    this.impl?.onGroupChanged?.();
  }

  get worldAABB() {
    return this.impl.worldAABB;
  }

  onLoad() {
    this.impl = PhysicsSystem2D.instance.physicsWorld.createShape(this);
    // Looked up once: a body added later is never `collider.body`.
    this.body = this.getComponent('cc.RigidBody2D');
  }

  onEnable() {
    this.impl?.onEnable();
  }

  onDisable() {
    this.impl?.onDisable();
  }

  apply() {
    this.impl?.apply?.();
  }
}
eventify(Collider2D);
define('cc.Collider2D', Collider2D, ['tag', 'density', 'friction', 'restitution', 'sensor', 'offset', '_group']);

export class PolygonCollider2D extends Collider2D {
  points = rectangle(1, 1);

  get outline() {
    return this.points;
  }
}
define('cc.PolygonCollider2D', PolygonCollider2D, ['points']);

export class BoxCollider2D extends Collider2D {
  size = new Size(1, 1);

  get outline() {
    return rectangle(this.size.width / 2, this.size.height / 2);
  }
}
define('cc.BoxCollider2D', BoxCollider2D, ['size']);

export class CircleCollider2D extends Collider2D {
  radius = 1;
}
define('cc.CircleCollider2D', CircleCollider2D, ['radius']);
