import { fade, mix, Picture } from './picture';
import { seeded, TAU } from './random';
import { bend, circle, ellipse, field, grow, intersect, line, move, rect, union, type Shape } from './shapes';

/** Rows between a band's top and the line that wheels and feet touch. */
export const SURFACE = 16;

/** Grass, moss or snow lying on the ground. */
export interface Cover {
  light: number;
  base: number;
  deep: number;
  lip: number;
  shadow: number;
  /** 0 gives soft mounds in place of blades. */
  bladeHeight: number;
}

export const TURF: Cover = {
  light: 0xa6e34d,
  base: 0x74c937,
  deep: 0x55b030,
  lip: 0x357f2a,
  shadow: 0x3a1e0e,
  bladeHeight: 13,
};

/** Lobes hanging from row `y`. The one on the seam is the same for every seed, so any two strips join. */
function scallops(width: number, seed: number, y: number, spacing: number, drop: number): Shape {
  const random = seeded(seed);
  const count = Math.round(width / spacing);
  const step = width / count;
  const lobes = Array.from({ length: count + 1 }, (_, i) =>
    i % count === 0
      ? ellipse(i * step, y, step * 0.58, drop * 0.8)
      : ellipse((i + random(-0.1, 0.1)) * step, y, step * random(0.56, 0.68), drop * random(0.65, 1.25)),
  );
  const above = field((_, row) => row - y);
  return union(above, ...lobes);
}

/** A strip of cover, 64 high. With `start` it begins there in a rounded end, and is good only to the right of that. */
export function coverStrip(cover: Cover, width: number, seed: number, start?: number): Picture {
  const picture = new Picture(width, 64, 'x');
  const extent = start === undefined ? rect(-99, SURFACE - 1, 999, 99) : rect(start, SURFACE - 1, 999, 47, 13);
  // Without a box, since one wider than the picture would wrap around it.
  const end = field(union(extent, rect((start ?? 0) + 14, SURFACE, 999, 99)).distance);
  const body = intersect(scallops(width, seed, 35, 21, 10), end);
  const underside = field((_, y) => 26 - y);

  const tufts = (layer: number, color: number, scale: number) => {
    const [shared, own] = [seeded(900 + layer), seeded(seed * 7 + layer)];
    const spacing = cover.bladeHeight > 0 ? 16 / 3 : 16;
    for (let i = 0; i < width / spacing; i++) {
      const x = (i + layer / 2) * spacing;
      const random = x < 20 || x > width - 20 ? shared : own;
      const [size, lean] = [random(0.45, 1) * scale, random(-4, 5)];
      if (start !== undefined && x > start - 20 && x < start + 12) continue;
      const tip = SURFACE - size * cover.bladeHeight;
      const blade = line(bend(x, SURFACE + 2, x, (SURFACE + tip) / 2, x + lean, tip), 2.8, 0.5);
      picture.fill(cover.bladeHeight > 0 ? blade : ellipse(x, SURFACE + 1, 12 + lean / 2, 2 + 4.5 * size), color);
    }
  };

  picture.fill(intersect(move(body, 0, 7), underside), cover.shadow, 0.34, 7);
  tufts(1, cover.deep, 1);
  picture.fill(intersect(move(body, 0, 3), underside), cover.lip);
  picture.fill(body, fade(24, cover.base, 44, cover.deep));
  picture.fill(intersect(scallops(width, seed + 50, 21, 13, 5), grow(end, 0.3)), cover.light);
  tufts(0, cover.light, 0.8);

  const random = seeded(seed + 99);
  for (let x = 14; x < width - 14 && start === undefined; x += random(15, 28)) {
    const y = random(32, 36);
    const tick = union(line([x, y, x - 1.5, y - 3], 1, 0.4), line([x + 3, y, x + 4.5, y - 4], 1, 0.4));
    picture.fill(cover.bladeHeight > 0 ? tick : circle(x, y - 2, 1.3), mix(cover.base, cover.light, 0.7));
  }
  return picture;
}

export function flower(picture: Picture, x: number, y: number, color: number): void {
  picture.fill(line([x, y, x + 1, SURFACE + 1], 0.8), TURF.lip);
  for (let petal = 0; petal < 5; petal++) {
    picture.fill(circle(x + 2.7 * Math.sin((petal * TAU) / 5), y - 2.7 * Math.cos((petal * TAU) / 5), 1.9), color);
  }
  picture.fill(circle(x, y, 1.6), 0xffb92e);
}

export function grass(): Picture {
  const picture = coverStrip(TURF, 256, 3);
  flower(picture, 58, 8, 0xffffff);
  flower(picture, 187, 9, 0xffe873);
  return picture;
}

export function rope(): Picture {
  const picture = new Picture(64, 16, 'x').fill(
    field((_, y) => Math.abs(y - 8) - 5),
    0x6b4423,
  );
  const strands = [0, 1, 2, 3, 4, 5].map((i) => move(line(bend(0, 11.6, 5, 10, 9, 4.4), 2.9), (i * 64) / 6, 0));
  for (const strand of strands) picture.fill(grow(strand, 1), 0x6b4423);
  for (const strand of strands) picture.solid(strand, { base: 0xd9a962, light: 0xf3d394, shade: 0xb27f40 }, 2);
  return picture;
}
