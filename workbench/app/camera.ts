export interface Point {
  x: number;
  y: number;
}

export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

const MIN_ZOOM = 0.03;
const MAX_ZOOM = 12;
const LOOK_AHEAD_SECONDS = 0.3;

/** Maps the world (y up) to the view (CSS pixels from its top-left corner). `x, y` is the view's centre. */
export class Camera {
  x = 0;
  y = 0;
  zoom = 1;
  width = 1;
  height = 1;

  get box(): Box {
    const [dx, dy] = [this.width / 2 / this.zoom, this.height / 2 / this.zoom];
    return { minX: this.x - dx, minY: this.y - dy, maxX: this.x + dx, maxY: this.y + dy };
  }

  toWorld({ x, y }: Point): Point {
    return { x: this.x + (x - this.width / 2) / this.zoom, y: this.y - (y - this.height / 2) / this.zoom };
  }

  toView({ x, y }: Point): Point {
    return { x: this.width / 2 + (x - this.x) * this.zoom, y: this.height / 2 - (y - this.y) * this.zoom };
  }

  /** Zooms by `factor` and pans, so that what was under the view point `from` is under `to`. */
  drag(from: Point, to: Point, factor = 1): void {
    const held = this.toWorld(from);
    this.zoom = Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, this.zoom * factor));
    const now = this.toWorld(to);
    this.x += held.x - now.x;
    this.y += held.y - now.y;
  }

  /** The centre that shows a subject left of the middle, with room ahead of it as it speeds up. */
  chase(subject: Point, velocity: Point = { x: 0, y: 0 }): Point {
    const [width, height] = [this.width / this.zoom, this.height / this.zoom];
    const lead = Math.max(-0.5 * width, Math.min(0.3 * width, velocity.x * LOOK_AHEAD_SECONDS));
    return { x: subject.x + 0.16 * width + lead, y: subject.y + 0.05 * height + (velocity.y * LOOK_AHEAD_SECONDS) / 2 };
  }

  frame({ minX, minY, maxX, maxY }: Box): void {
    this.x = (minX + maxX) / 2;
    this.y = (minY + maxY) / 2;
    this.zoom = Math.max(MIN_ZOOM, Math.min(1, this.width / (maxX - minX), this.height / (maxY - minY)));
  }
}
