/** A position or a direction. */
export interface Point {
  x: number;
  y: number;
}

/** An axis-aligned box. It starts empty, and an empty box touches nothing. */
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
    return this.set(box.minX, box.minY, box.maxX, box.maxY);
  }

  addPoint(x: number, y: number): this {
    if (x < this.minX) this.minX = x;
    if (x > this.maxX) this.maxX = x;
    if (y < this.minY) this.minY = y;
    if (y > this.maxY) this.maxY = y;
    return this;
  }

  addBox(box: Box): this {
    return box.isEmpty ? this : this.addPoint(box.minX, box.minY).addPoint(box.maxX, box.maxY);
  }

  grow(x: number, y: number): this {
    return this.set(this.minX - x, this.minY - y, this.maxX + x, this.maxY + y);
  }

  shift(x: number, y: number): this {
    return this.set(this.minX + x, this.minY + y, this.maxX + x, this.maxY + y);
  }

  touches(box: Box): boolean {
    return this.minX <= box.maxX && this.maxX >= box.minX && this.minY <= box.maxY && this.maxY >= box.minY;
  }

  equals(box: Box): boolean {
    return this.minX === box.minX && this.minY === box.minY && this.maxX === box.maxX && this.maxY === box.maxY;
  }
}
