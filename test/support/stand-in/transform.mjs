// The transform half of Node. Nodes here turn only about z.
import { eventify } from './events.mjs';
import { Mat4, Vec3 } from './math.mjs';
import { CCObject, standIn } from './object.mjs';

const TransformBit = { NONE: 0, POSITION: 1, ROTATION: 2, SCALE: 4, RS: 6, TRS: 7 };
const RADIANS = Math.PI / 180;
let frame = 0;

export function resetChangedFlags() {
  frame++;
}

export class Transform extends CCObject {
  static TransformBit = TransformBit;

  _parent = null;
  _children = [];
  _lpos = new Vec3();
  _lscale = new Vec3(1, 1, 1);
  _euler = new Vec3();
  #matrix = new Mat4();
  #isStale = true;
  #changed = TransformBit.TRS;
  #changedFrame = frame;

  /** What changed during this frame, here or on an ancestor. */
  get hasChangedFlags() {
    return this.#changedFrame === frame ? this.#changed : 0;
  }
  set hasChangedFlags(bits) {
    this.#changed = bits;
    this.#changedFrame = frame;
  }

  get position() {
    return this._lpos;
  }
  set position(position) {
    this.setPosition(position);
  }
  get scale() {
    return this._lscale;
  }
  set scale(scale) {
    this.setScale(scale);
  }
  get angle() {
    return this._euler.z;
  }
  set angle(degrees) {
    this._euler.z = degrees;
    this.#announce(TransformBit.ROTATION);
  }

  get rotation() {
    const half = (this.angle * RADIANS) / 2;
    return { x: 0, y: 0, z: Math.sin(half), w: Math.cos(half) };
  }
  set rotation({ z, w }) {
    this.angle = (2 * Math.atan2(z, w)) / RADIANS;
  }

  setPosition(x, y, z = this._lpos.z) {
    this._lpos.set(x, y, z);
    this.#announce(TransformBit.POSITION);
  }

  setScale(x, y, z = this._lscale.z) {
    this._lscale.set(x, y, z);
    this.#announce(TransformBit.SCALE);
  }

  get worldMatrix() {
    if (!this.#isStale) return this.#matrix;
    const [cos, sin] = [Math.cos(this.angle * RADIANS), Math.sin(this.angle * RADIANS)];
    const { x, y, z } = this._lscale;
    const linear = { m00: cos * x, m01: sin * x, m04: -sin * y, m05: cos * y, m10: z };
    Object.assign(this.#matrix, linear, { m12: this._lpos.x, m13: this._lpos.y, m14: this._lpos.z });
    if (this._parent) Mat4.multiply(this.#matrix, this._parent.worldMatrix, this.#matrix);
    this.#isStale = false;
    return this.#matrix;
  }

  get worldPosition() {
    const { m12, m13, m14 } = this.worldMatrix;
    return new Vec3(m12, m13, m14);
  }
  set worldPosition(position) {
    this.setWorldPosition(position);
  }

  /** The engine's definition: the diagonal that is left once the summed rotation is taken out. */
  get worldScale() {
    // On native the sums have single precision, so the scale wobbles as the node turns.
    const round = standIn.native ? Math.fround : (value) => value;
    const dot = (a, b, c, d) => round(round(round(a) * round(b)) + round(round(c) * round(d)));
    const { m00, m01, m04, m05, m10 } = this.worldMatrix;
    const [cos, sin] = [Math.cos(worldAngle(this) * RADIANS), Math.sin(worldAngle(this) * RADIANS)];
    return new Vec3(dot(cos, m00, sin, m01), dot(cos, m05, -sin, m04), m10);
  }

  get worldRotation() {
    const half = (worldAngle(this) * RADIANS) / 2;
    return { x: 0, y: 0, z: Math.sin(half), w: Math.cos(half) };
  }

  setWorldPosition(x, y, z) {
    const position = new Vec3(x, y, z);
    this.setPosition(this._parent ? this._parent.inverseTransformPoint(position, position) : position);
  }

  setWorldRotationFromEuler(_x, _y, degrees) {
    this.angle = degrees - worldAngle(this._parent);
  }

  inverseTransformPoint(out, point) {
    return Vec3.transformMat4(out, point, Mat4.invert(new Mat4(), this.worldMatrix));
  }

  invalidateChildren(bits) {
    this.#isStale = true;
    this.hasChangedFlags |= bits;
    for (const child of this._children) child.invalidateChildren(bits | TransformBit.POSITION);
  }

  /** Only the node that was changed emits, not its descendants. */
  #announce(bits) {
    this.invalidateChildren(bits);
    this.emit('transform-changed', bits);
  }
}
eventify(Transform);

export function worldAngle(node) {
  return node ? node.angle + worldAngle(node._parent) : 0;
}
