/** A position or a direction. */
export interface Point {
  x: number;
  y: number;
}

/**
 * A reusable point for hot code. In V8 all `{ x, y }` literals share one layout. Once any of them has held something
 * other than a number, every fraction stored in one is allocated. A class of its own avoids that.
 */
export class Vector implements Point {
  x = 0.5;
  y = 0.5;
}

/**
 * An axis-aligned box. It starts empty, and an empty box touches nothing. Methods write the fields themselves,
 * because fractions passed to a call that is not inlined are allocated.
 */
export class Box {
  minX = Infinity;
  minY = Infinity;
  maxX = -Infinity;
  maxY = -Infinity;

  get isEmpty(): boolean {
    return this.minX > this.maxX;
  }

  set(minX: number, minY: number, maxX: number, maxY: number): this {
    this.minX = minX;
    this.minY = minY;
    this.maxX = maxX;
    this.maxY = maxY;
    return this;
  }

  clear(): this {
    return this.set(Infinity, Infinity, -Infinity, -Infinity);
  }

  copy(box: Box): this {
    this.minX = box.minX;
    this.minY = box.minY;
    this.maxX = box.maxX;
    this.maxY = box.maxY;
    return this;
  }

  addPoint(x: number, y: number): this {
    if (x < this.minX) this.minX = x;
    if (x > this.maxX) this.maxX = x;
    if (y < this.minY) this.minY = y;
    if (y > this.maxY) this.maxY = y;
    return this;
  }

  addBox(box: Box): this {
    this.minX = Math.min(this.minX, box.minX);
    this.minY = Math.min(this.minY, box.minY);
    this.maxX = Math.max(this.maxX, box.maxX);
    this.maxY = Math.max(this.maxY, box.maxY);
    return this;
  }

  grow(x: number, y: number): this {
    this.minX -= x;
    this.minY -= y;
    this.maxX += x;
    this.maxY += y;
    return this;
  }

  shift(x: number, y: number): this {
    this.minX += x;
    this.minY += y;
    this.maxX += x;
    this.maxY += y;
    return this;
  }

  touches(box: Box): boolean {
    return this.minX <= box.maxX && this.maxX >= box.minX && this.minY <= box.maxY && this.maxY >= box.minY;
  }

  equals(box: Box): boolean {
    return this.minX === box.minX && this.minY === box.minY && this.maxX === box.maxX && this.maxY === box.maxY;
  }
}
