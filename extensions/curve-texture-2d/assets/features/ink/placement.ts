import type { Point } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';

/** Where a terrain is in the world: its (x, y) is at (a x + c y + tx, b x + d y + ty). */
export class Placement {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  tx = 0;
  ty = 0;
  scaleX = 1;
  scaleY = 1;
  /** The world area of a unit square, rounded so that a mere turn does not change it. */
  area = 1;

  set(a: number, b: number, c: number, d: number, tx: number, ty: number): this {
    this.tx = tx;
    this.ty = ty;
    if (a === this.a && b === this.b && c === this.c && d === this.d) return this;
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.scaleX = lengthOf(a, b);
    this.scaleY = lengthOf(c, d);
    this.area = Math.fround(Math.abs(a * d - b * c));
    return this;
  }

  copy({ a, b, c, d, tx, ty }: Placement): void {
    this.set(a, b, c, d, tx, ty);
  }

  /** False if the terrain is scaled flat, so that there is no answer. */
  toLocal(x: number, y: number, out: Point): boolean {
    const { a, b, c, d, tx, ty } = this;
    out.x = ((x - tx) * d - (y - ty) * c) / (a * d - b * c);
    out.y = ((y - ty) * a - (x - tx) * b) / (a * d - b * c);
    return this.area > 0;
  }

  toWorld(local: Point, out: Point): void {
    this.turn(local, out);
    out.x += this.tx;
    out.y += this.ty;
  }

  /** Takes a direction into the world. Its length changes with the scale. */
  turn({ x, y }: Point, out: Point): void {
    out.x = this.a * x + this.c * y;
    out.y = this.b * x + this.d * y;
  }
}
