import type { Rgba, XY } from './types';

export type { Rgba };

const DISC_SIDES = 12;

/** Coloured triangles on screen, three vertices each, in drawing order. The arrays are reused, and replaced to grow. */
export class Triangles {
  vertexCount = 0;
  /** x, y a vertex. */
  positions = new Float32Array(2 * 768);
  /** r, g, b, a a vertex. */
  colors = new Uint8Array(4 * 768);

  clear(): void {
    this.vertexCount = 0;
  }

  triangle(ax: number, ay: number, bx: number, by: number, cx: number, cy: number, color: Rgba): void {
    if ((this.vertexCount + 3) * 2 > this.positions.length) this.grow();
    this.vertex(ax, ay, color);
    this.vertex(bx, by, color);
    this.vertex(cx, cy, color);
  }

  line(ax: number, ay: number, bx: number, by: number, width: number, color: Rgba): void {
    const length = Math.sqrt((bx - ax) ** 2 + (by - ay) ** 2);
    if (!(length > 0)) return;
    const nx = ((ay - by) / length) * (width / 2);
    const ny = ((bx - ax) / length) * (width / 2);
    this.triangle(ax + nx, ay + ny, ax - nx, ay - ny, bx - nx, by - ny, color);
    this.triangle(ax + nx, ay + ny, bx - nx, by - ny, bx + nx, by + ny, color);
  }

  /** A regular polygon with its corners `radius` from the centre; `turn` is in sides. */
  polygon(centre: XY, radius: number, sides: number, turn: number, color: Rgba): void {
    const x = (i: number): number => centre.x + radius * Math.cos(((i + turn) * 2 * Math.PI) / sides);
    const y = (i: number): number => centre.y + radius * Math.sin(((i + turn) * 2 * Math.PI) / sides);
    for (let i = 1; i < sides - 1; i++) this.triangle(x(0), y(0), x(i), y(i), x(i + 1), y(i + 1), color);
  }

  disc(centre: XY, radius: number, color: Rgba): void {
    this.polygon(centre, radius, DISC_SIDES, 0, color);
  }

  private vertex(x: number, y: number, color: Rgba): void {
    const at = this.vertexCount++;
    this.positions[2 * at] = x;
    this.positions[2 * at + 1] = y;
    for (let channel = 0; channel < 4; channel++) this.colors[4 * at + channel] = color[channel];
  }

  private grow(): void {
    const { positions, colors } = this;
    this.positions = new Float32Array(positions.length * 2);
    this.colors = new Uint8Array(colors.length * 2);
    this.positions.set(positions);
    this.colors.set(colors);
  }
}
