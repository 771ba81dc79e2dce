import { define } from './classes.mjs';

const EPSILON = 1e-6;
const isClose = (a, b, epsilon) => Math.abs(a - b) <= epsilon * Math.max(1, Math.abs(a), Math.abs(b));

/** Saved in place, and copied by `instantiate`. */
export class ValueType {
  clone() {
    return new this.constructor(this);
  }
}

export class Vec2 extends ValueType {
  static ZERO = Object.freeze(new Vec2());

  static distance(a, b) {
    return Math.hypot(a.x - b.x, a.y - b.y);
  }

  constructor(x, y) {
    super();
    this.set(x, y);
  }

  /** As in the engine, NaN given as a number becomes 0. */
  set(x, y) {
    const isVector = typeof x === 'object';
    this.x = isVector ? x.x : x || 0;
    this.y = isVector ? x.y : y || 0;
    return this;
  }

  equals(other, epsilon = EPSILON) {
    return isClose(this.x, other.x, epsilon) && isClose(this.y, other.y, epsilon);
  }

  length() {
    return Math.hypot(this.x, this.y);
  }
}
define('cc.Vec2', Vec2, ['x', 'y']);

export class Vec3 extends ValueType {
  static ZERO = Object.freeze(new Vec3());

  static transformMat4(out, { x, y, z }, m) {
    const w = m.m03 * x + m.m07 * y + m.m11 * z + m.m15 || 1;
    out.x = (m.m00 * x + m.m04 * y + m.m08 * z + m.m12) / w;
    out.y = (m.m01 * x + m.m05 * y + m.m09 * z + m.m13) / w;
    out.z = (m.m02 * x + m.m06 * y + m.m10 * z + m.m14) / w;
    return out;
  }

  constructor(x, y, z) {
    super();
    this.set(x, y, z);
  }

  set(x, y, z) {
    const isVector = typeof x === 'object';
    this.x = isVector ? x.x : x || 0;
    this.y = isVector ? x.y : y || 0;
    this.z = isVector ? x.z : z || 0;
    return this;
  }

  transformMat4(matrix) {
    return Vec3.transformMat4(this, this, matrix);
  }
}
define('cc.Vec3', Vec3, ['x', 'y', 'z']);

const CELLS = Array.from({ length: 16 }, (_, index) => `m${String(index).padStart(2, '0')}`);
const cell = (matrix, row, column) => matrix[CELLS[column * 4 + row]];

/** Column-major, with the translation in m12 to m14. */
export class Mat4 extends ValueType {
  static equals(a, b, epsilon = EPSILON) {
    return CELLS.every((key) => isClose(a[key], b[key], epsilon));
  }

  static strictEquals(a, b) {
    return CELLS.every((key) => a[key] === b[key]);
  }

  static fromRTS(out, { z, w }, position, scale) {
    const [cos, sin] = [1 - 2 * z * z, 2 * z * w];
    const linear = { m00: cos * scale.x, m01: sin * scale.x, m04: -sin * scale.y, m05: cos * scale.y, m10: scale.z };
    return Object.assign(out, linear, { m12: position.x, m13: position.y, m14: position.z });
  }

  static multiply(out, a, b) {
    const products = CELLS.map((_, index) => {
      let sum = 0;
      for (let k = 0; k < 4; k++) sum += cell(a, index % 4, k) * cell(b, k, index >> 2);
      return sum;
    });
    CELLS.forEach((key, index) => (out[key] = products[index]));
    return out;
  }

  /** Only for the matrices made here: a plane transform with z apart. One with no inverse gives all zeros. */
  static invert(out, { m00, m01, m04, m05, m10, m12, m13, m14 }) {
    const determinant = m00 * m05 - m01 * m04;
    for (const key of CELLS) out[key] = 0;
    if (determinant * m10 === 0) return out;
    const [a, b, c, d] = [m05, -m01, -m04, m00].map((value) => value / determinant);
    const translation = { m12: -(a * m12 + c * m13), m13: -(b * m12 + d * m13), m14: -m14 / m10 };
    return Object.assign(out, { m00: a, m01: b, m04: c, m05: d, m10: 1 / m10, m15: 1 }, translation);
  }

  constructor(other) {
    super();
    CELLS.forEach((key, index) => (this[key] = other ? other[key] : Number(index % 5 === 0)));
  }

  set(other) {
    for (const key of CELLS) this[key] = other[key];
    return this;
  }
}

export class Color extends ValueType {
  static WHITE = Object.freeze(new Color(255, 255, 255));

  constructor(r, g, b, a) {
    super();
    this.set(r, g, b, a);
  }

  set(r = 0, g = 0, b = 0, a = 255) {
    const channels = typeof r === 'object' ? [r.r, r.g, r.b, r.a] : [r, g, b, a];
    [this.r, this.g, this.b, this.a] = Uint8ClampedArray.from(channels);
    return this;
  }

  equals(other) {
    return this.r === other.r && this.g === other.g && this.b === other.b && this.a === other.a;
  }
}
define('cc.Color', Color, ['r', 'g', 'b', 'a']);

export class Size extends ValueType {
  constructor(width = 0, height = 0) {
    super();
    Object.assign(this, typeof width === 'object' ? width : { width, height });
  }
}
define('cc.Size', Size, ['width', 'height']);

export class Rect extends ValueType {
  constructor(x = 0, y = 0, width = 0, height = 0) {
    super();
    Object.assign(this, typeof x === 'object' ? x : { x, y, width, height });
  }
}
define('cc.Rect', Rect, ['x', 'y', 'width', 'height']);
