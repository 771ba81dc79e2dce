import { sparkle } from './grounds';
import { fade, Picture } from './picture';
import { TAU } from './random';
import {
  bend,
  circle,
  ellipse,
  EVERYWHERE,
  grow,
  intersect,
  line,
  polygon,
  rect,
  ring,
  subtract,
  union,
} from './shapes';

const INK = 0x2a2438;
const STEEL = { base: 0xb9c2d0, light: 0xeef2f8, shade: 0x8792a6, outline: INK };
const RUBBER = { base: 0x4a475c, light: 0x67647c, shade: 0x363345, outline: INK };

function around(count: number, radius: number, centre: number): [number, number][] {
  return Array.from({ length: count }, (_, i) => [
    centre + radius * Math.sin((i * TAU) / count),
    centre - radius * Math.cos((i * TAU) / count),
  ]);
}

/** Faces right. Wheels of radius 38 belong 70 px to each side of the image's centre and 62 px below it. */
export function carBody(): Picture {
  const picture = new Picture(256, 128);
  picture.solid(rect(6, 42, 24, 88, 8), RUBBER, 3, 2.5);
  const rollBar = line([40, 62, 66, 14, 76, 9, 92, 9, 96, 62], 3.2);
  picture.solid(rollBar, STEEL, 2, 2.5);

  picture.solid(rect(102, 46, 134, 76, 11), { base: 0x3b8ee8, light: 0x74b7fa, shade: 0x2c6fc0, outline: INK }, 3, 2.5);
  const helmet = circle(120, 30, 20);
  picture.solid(helmet, { base: 0xfafcff, light: 0xffffff, shade: 0xc8d2e4, outline: INK }, 4, 2.5);
  picture.fill(intersect(helmet, ring(circle(134, 44, 28), 3)), 0xf0483e);
  picture.fill(intersect(grow(helmet, 2.5), rect(119, 22, 150, 39, 8)), INK);
  picture.fill(line([126, 27.5, 136, 27.5], 1.8), 0x8fdcff);
  picture.fill(line([150, 46, 156, 64], 3), INK);

  picture.fill(polygon([158, 22, 182, 62, 164, 62], 1), 0xbfeaff, 0.75);
  picture.solid(line([157, 20, 183, 62], 2.6), STEEL, 2, 2.5);

  const arches = union(circle(58, 126, 42), circle(198, 126, 42));
  const hull = polygon([26, 62, 88, 62, 102, 76, 150, 76, 164, 66, 214, 69, 236, 78, 238, 104, 26, 104], 7);
  picture.fill(rect(30, 80, 230, 114, 8), INK);
  const paint = { base: fade(60, 0xff5d47, 110, 0xe6382f), light: 0xff9b7c, shade: 0xb9262a, outline: INK };
  picture.solid(subtract(hull, arches), paint, 6, 3);
  picture.fill(subtract(intersect(hull, rect(0, 85, 256, 93)), arches), 0xfff3d9);
  const fenders = intersect(ring(arches, 3.5), rect(0, 0, 256, 110));
  picture.solid(fenders, RUBBER, 2.5, 2);
  picture.solid(ellipse(238, 80, 6, 8), { base: 0xffe066, light: 0xfffbe0, shade: 0xf2b233, outline: INK }, 3, 2);
  picture.solid(rect(236, 98, 252, 110, 5), STEEL, 3, 2.5).solid(rect(5, 98, 22, 110, 5), STEEL, 3, 2.5);
  return picture;
}

/** Unshaded, because it turns. */
export function wheel(): Picture {
  const picture = new Picture(96, 96);
  picture.fill(union(circle(48, 48, 44), ...around(16, 41.5, 48).map(([x, y]) => circle(x, y, 5.8))), INK);
  picture.fill(ring(circle(48, 48, 34.5), 5), 0x4a475c);
  picture.fill(circle(48, 48, 25), 0xffc93c).fill(circle(48, 48, 20), 0xe8a020);
  for (const [x, y] of around(5, 14, 48)) picture.fill(circle(x, y, 4.2), INK);
  return picture.fill(circle(48, 48, 7), 0xfff3d9).fill(circle(48, 48, 2.6), INK);
}

export function ball(): Picture {
  const shape = circle(32, 32, 29.5);
  const picture = new Picture(64, 64).fill(grow(shape, 2), INK).fill(shape, 0xfffaf0);
  const rim = around(6, 60, 32);
  [0xf0483e, 0x3b8ee8, 0xffc93c].forEach((color, i) => {
    picture.fill(intersect(shape, polygon([32, 32, ...rim[2 * i], ...rim[2 * i + 1]])), color);
  });
  return picture.fill(subtract(shape, circle(32, 32, 25)), INK, 0.14).fill(circle(32, 32, 6), 0xfffaf0);
}

export function crate(): Picture {
  const wood = { base: 0xe0a55a, light: 0xf6cd8a, shade: 0xbb7d3c, outline: 0x66391b };
  const picture = new Picture(64, 64).fill(rect(0, 0, 64, 64, 4), wood.outline);
  for (let x = 9; x < 54; x += 11.75) picture.fill(rect(x, 8, x + 10.5, 56), 0xb97a3b);
  picture.solid(line([11, 53, 53, 11], 4.5), wood, 2);
  picture.solid(subtract(rect(2, 2, 62, 62, 2), rect(11, 11, 53, 53)), wood, 2);
  for (const x of [6.5, 57.5]) for (const y of [6.5, 57.5]) picture.fill(circle(x, y, 1.6), wood.outline);
  return picture;
}

export function coin(): Picture {
  const [tips, dents] = [around(5, 10, 24), around(10, 4.6, 24)];
  const star = polygon(
    tips.flatMap((tip, i) => [...tip, ...dents[2 * i + 1]]),
    1,
  );
  return new Picture(48, 48)
    .solid(circle(24, 24, 21), { base: 0xffcf33, light: 0xfff3a6, shade: 0xeda31c, outline: 0x9c5c10 }, 3, 2)
    .fill(circle(24, 24, 15), 0xf0a81f)
    .solid(star, { base: 0xffe97a, light: 0xfffbd9, shade: 0xffd43f }, 1.5);
}

export function fuelCan(): Picture {
  const paint = { base: 0xf0483e, light: 0xff9b7c, shade: 0xb9262a, outline: INK };
  const body = polygon([9, 24, 20, 12, 47, 12, 47, 56, 9, 56], 5);
  return new Picture(56, 64)
    .solid(line([7, 9, 14, 17], 4.5), STEEL, 2, 2)
    .solid(subtract(body, rect(26, 12, 46, 20, 4)), paint, 4, 2)
    .fill(union(circle(28, 44, 8), polygon([28, 28, 34, 40, 22, 40], 0.8)), 0xfff3d9);
}

/** Warns of a ramp and a gap. It stands on the image's bottom edge. */
export function jumpSign(): Picture {
  const board = polygon([48, 9, 87, 48, 48, 87, 9, 48], 6);
  return new Picture(96, 160)
    .solid(rect(43, 80, 53, 170), STEEL, 3, 2)
    .solid(board, { base: 0xffcf33, light: 0xfff3a6, shade: 0xeda31c, outline: INK }, 3, 2.5)
    .fill(union(polygon([25, 61, 43, 52, 43, 61], 1), rect(57, 56, 71, 62, 1)), INK)
    .fill(union(line(bend(32, 46, 48, 27, 62, 42), 2.2), polygon([68, 49, 57, 46, 66, 38], 0.8)), INK);
}

/** White, to be tinted and stretched into bars and panels. */
export function plain(): Picture {
  return new Picture(4, 4).fill(EVERYWHERE, 0xffffff);
}

export function bomb(): Picture {
  return new Picture(64, 64)
    .fill(line(bend(39, 16, 43, 5, 53, 9), 1.8), 0xd9a962)
    .solid(polygon([33, 15, 42, 20, 38, 27, 29, 22], 1.5), STEEL, 2, 2)
    .solid(circle(28, 39, 21), RUBBER, 5, 2)
    .fill(line(bend(15, 36, 16, 28, 23, 25), 2.2, 1.4), 0xffffff, 0.75)
    .fill(sparkle(54, 9, 8.5), 0xff7a2e)
    .fill(sparkle(54, 9, 5), 0xfff08a);
}

/** Grey, so that a tint gives it a team's colour. Faces right. */
export function player(): Picture {
  const skin = { base: 0xf0f0f0, light: 0xffffff, shade: 0xc2c2c2, outline: 0x2b2b2b };
  const picture = new Picture(64, 64).solid(circle(32, 32, 29), skin, 6, 2.5);
  for (const x of [30, 46]) {
    picture.fill(ellipse(x, 27, 4.2, 6.5), 0x222222).fill(circle(x + 1, 24.5, 1.8), 0xffffff);
  }
  return picture.fill(line(bend(32, 39, 38, 45, 44, 39), 1.5), 0x222222);
}
