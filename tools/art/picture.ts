import { clamp, grow, intersect, move, subtract, type Shape } from './shapes';

/** 0xRRGGBB, or a function that gives it for a place. */
export type Paint = number | ((x: number, y: number) => number);

/** The colours of a cel-shaded object. */
export interface Tones {
  base: Paint;
  light: number;
  shade: number;
  outline?: number;
}

export function mix(a: number, b: number, amount: number): number {
  const t = clamp(amount);
  const channel = (shift: number) => Math.round(((a >> shift) & 255) * (1 - t) + ((b >> shift) & 255) * t) << shift;
  return channel(16) | channel(8) | channel(0);
}

export function fade(top: number, topColor: number, bottom: number, bottomColor: number): Paint {
  return (_, y) => mix(topColor, bottomColor, (y - top) / (bottom - top));
}

/** An anti-aliased canvas. Along an axis that wraps, what leaves one edge comes in at the other. */
export class Picture {
  /** Premultiplied RGBA: colours 0..255, alpha 0..1. */
  private readonly pixels: Float64Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly wrap: 'none' | 'x' | 'both' = 'none',
  ) {
    this.pixels = new Float64Array(width * height * 4);
  }

  /** `softness` is the width in pixels over which the edge fades. */
  fill(shape: Shape, paint: Paint, opacity = 1, softness = 1): this {
    const [left, top, right, bottom] = grow(shape, softness).box ?? [0, 0, this.width, this.height];
    for (let row = Math.floor(top); row < bottom; row++) {
      if (this.wrap !== 'both' && (row < 0 || row >= this.height)) continue;
      for (let column = Math.floor(left); column < right; column++) {
        if (this.wrap === 'none' && (column < 0 || column >= this.width)) continue;
        const alpha = opacity * clamp(0.5 - shape.distance(column + 0.5, row + 0.5) / softness);
        if (alpha === 0) continue;
        const color = typeof paint === 'number' ? paint : paint(column + 0.5, row + 0.5);
        const at = this.offset(column, row);
        for (let channel = 0; channel < 4; channel++) {
          const value = channel === 3 ? 1 : (color >> (16 - 8 * channel)) & 255;
          this.pixels[at + channel] += (value - this.pixels[at + channel]) * alpha;
        }
      }
    }
    return this;
  }

  /** Draws a cel-shaded object, lit from the upper left. `depth` is the width of its shaded side. */
  solid(shape: Shape, tones: Tones, depth: number, outlineWidth = 1.5): this {
    if (tones.outline !== undefined) this.fill(grow(shape, outlineWidth), tones.outline);
    return this.fill(shape, tones.shade)
      .fill(intersect(shape, move(shape, -depth * 0.4, -depth)), tones.base)
      .fill(subtract(shape, move(shape, depth * 0.3, depth * 0.7)), tones.light);
  }

  /** Erases everything outside `shape`. */
  clip(shape: Shape): this {
    for (let i = 0; i < this.pixels.length; i++) {
      const pixel = i >> 2;
      this.pixels[i] *= clamp(0.5 - shape.distance((pixel % this.width) + 0.5, Math.floor(pixel / this.width) + 0.5));
    }
    return this;
  }

  /** Copies `source` in, with a gutter around it that repeats it where it wraps and extends its edge elsewhere. */
  place(source: Picture, left: number, top: number, gutter = 0): this {
    for (let y = Math.max(-gutter, -top); y < Math.min(source.height + gutter, this.height - top); y++) {
      for (let x = Math.max(-gutter, -left); x < Math.min(source.width + gutter, this.width - left); x++) {
        const from = source.offset(
          source.wrap === 'none' ? clamp(x, 0, source.width - 1) : x,
          source.wrap === 'both' ? y : clamp(y, 0, source.height - 1),
        );
        this.pixels.set(source.pixels.subarray(from, from + 4), this.offset(left + x, top + y));
      }
    }
    return this;
  }

  /**
   * Straight-alpha RGBA. Clear texels take the colour of the nearest visible one, so filtering shows no dark fringe.
   */
  toBytes(): Uint8Array {
    const bytes = new Uint8Array(this.pixels.length);
    const coloured = new Set<number>();
    for (let at = 0; at < bytes.length; at += 4) {
      const alpha = this.pixels[at + 3];
      bytes[at + 3] = Math.round(alpha * 255);
      if (bytes[at + 3] === 0) continue;
      for (let channel = 0; channel < 3; channel++) bytes[at + channel] = Math.round(this.pixels[at + channel] / alpha);
      coloured.add(at);
    }
    // A Set's iterator also visits what is added meanwhile, which makes this a breadth-first flood.
    for (const at of coloured) {
      const x = (at / 4) % this.width;
      const y = Math.floor(at / 4 / this.width);
      const neighbours = [
        this.offset(x, Math.max(y - 1, 0)),
        this.offset(x, Math.min(y + 1, this.height - 1)),
        this.offset(Math.max(x - 1, 0), y),
        this.offset(Math.min(x + 1, this.width - 1), y),
      ];
      for (const next of neighbours) {
        if (coloured.has(next)) continue;
        bytes.copyWithin(next, at, at + 3);
        coloured.add(next);
      }
    }
    return bytes;
  }

  private offset(x: number, y: number): number {
    const { width, height } = this;
    return ((((y % height) + height) % height) * width + (((x % width) + width) % width)) * 4;
  }
}
