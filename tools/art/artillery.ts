import { fade, Picture } from './picture';
import { seeded, TAU, wave } from './random';
import { below, circle, ellipse, field, grow, intersect, line, polygon, rect, union } from './shapes';

const INK = 0x2a2438;
const STEEL = { base: 0xb9c2d0, light: 0xeef2f8, shade: 0x8792a6, outline: INK };
const TRACK = { base: 0x4a475c, light: 0x67647c, shade: 0x363345, outline: INK };

/** Faces right. The barrel turns about a place 18 px above the image's centre. */
function tank(base: number, light: number, shade: number): Picture {
  const paint = { base, light, shade, outline: INK };
  const picture = new Picture(128, 96)
    .fill(line([40, 28, 32, 5], 1.4), INK)
    .solid(rect(52, 9, 74, 22, 4), STEEL, 2, 3)
    .solid(rect(36, 16, 92, 60, 19), paint, 5, 3)
    .fill(circle(62, 31, 6.5), 0xfff3d9)
    .solid(rect(7, 58, 121, 92, 17), TRACK, 3, 3)
    .solid(polygon([12, 62, 22, 48, 100, 48, 117, 62], 4), paint, 5, 3)
    .fill(ellipse(110, 57, 4, 4.5), 0xffe066);
  for (let x = 25; x < 110; x += 19.5) picture.solid(circle(x, 79, 7), STEEL, 2, 1.5).fill(circle(x, 79, 2), INK);
  return picture;
}

export const redTank = (): Picture => tank(0xf5533f, 0xff9b7c, 0xb9262a);
export const blueTank = (): Picture => tank(0x3b8ee8, 0x8cc6ff, 0x2560b0);

/** Points right, as the shell and the drill do. */
export function barrel(): Picture {
  return new Picture(80, 24).solid(rect(3, 6, 66, 18, 3), STEEL, 3, 3).solid(rect(62, 3, 77, 21, 3), TRACK, 3, 2.5);
}

export function shell(): Picture {
  const body = union(ellipse(36, 16, 25, 12), rect(14, 6, 36, 26, 3));
  return new Picture(64, 32)
    .solid(polygon([4, 4, 22, 12, 22, 20, 4, 28], 1), STEEL, 2, 2)
    .solid(body, TRACK, 4, 2.5)
    .fill(intersect(body, rect(44, 0, 64, 32)), 0xf5533f)
    .fill(intersect(body, rect(38, 0, 44, 32)), 0xfff3d9);
}

export function drill(): Picture {
  const bit = polygon([26, 4, 60, 16, 26, 28], 1);
  const picture = new Picture(64, 32).solid(bit, STEEL, 3, 2.5);
  for (const x of [32, 41, 50]) picture.fill(intersect(bit, line([x + 3, 2, x - 3, 30], 1.2)), INK);
  return picture.solid(
    rect(4, 5, 26, 27, 5),
    { base: 0xffc93c, light: 0xfff3a6, shade: 0xe8a020, outline: INK },
    3,
    2.5,
  );
}

export function clod(): Picture {
  const lump = union(circle(24, 25, 18), circle(15, 17, 10), circle(34, 19, 10), circle(29, 34, 10));
  return new Picture(48, 48)
    .solid(lump, { base: 0xa0663a, light: 0xc98f58, shade: 0x7a4a29, outline: 0x4e2d18 }, 5, 2.5)
    .fill(union(circle(18, 22, 3), circle(30, 29, 2.4), circle(29, 16, 1.8)), 0xd6a670);
}

export function blast(): Picture {
  const random = seeded(21);
  const around = (angle: number, radius: number) => [96 + radius * Math.cos(angle), 96 + radius * Math.sin(angle)];
  const puffs = Array.from({ length: 9 }, (_, i) => [...around((i * TAU) / 9, random(40, 50)), random(20, 28)]);
  const ball = (size: number) =>
    union(
      circle(96, 96, 48 * size),
      ...puffs.map(([x, y, r]) => circle(96 + (x - 96) * size, 96 + (y - 96) * size, r * size)),
    );
  const star = (outer: number, inner: number) =>
    polygon(
      Array.from({ length: 22 }, (_, i) => around((i * TAU) / 22, i % 2 ? inner : outer * random(0.8, 1))).flat(),
      1,
    );
  return new Picture(192, 192)
    .fill(star(94, 48), 0xffd43f)
    .fill(grow(ball(1), 2.5), 0xb9262a)
    .solid(ball(1), { base: 0xff7a2e, light: 0xffa347, shade: 0xf0483e }, 8)
    .fill(ball(0.72), 0xffc93c)
    .fill(star(42, 22), 0xfffbe0);
}

/** White, for a tint. */
export function dot(): Picture {
  return new Picture(24, 24).fill(circle(12, 12, 11), INK, 0.55).fill(circle(12, 12, 8.5), 0xffffff);
}

/** A rim for cut edges: a charred crust at the top, and soot that fades into the ground. */
export function scorch(): Picture {
  const random = seeded(22);
  const picture = new Picture(128, 32, 'x');
  const above = (level: number, sizes: number[]) => {
    const swell = wave(random, 128, sizes);
    const under = below((x) => level + swell(x));
    return field((x, y) => -under.distance(x, y));
  };
  picture.fill(above(17, [0, 1.5, 0, 1.5, 1]), 0x2e1810, 0.5, 18);
  picture.fill(above(10, [0, 0, 1, 0, 1.2, 0, 0, 1]), 0x3d2016, 0.8);
  picture.fill(above(4, [0, 0, 0, 0.4, 0, 0, 0.4]), 0x24141a);
  for (let x = 4; x < 128; x += 16)
    picture.fill(circle(x + random(0, 8), random(14, 21), random(0.9, 1.8)), 0x3d2016, 0.7);
  return picture;
}

/** Half clear, with a wavy surface 8 px below its top. */
export function water(): Picture {
  const surface = (depth: number) => below((x) => depth + 3.5 * Math.sin((TAU * x) / 64));
  return new Picture(128, 512, 'x').fill(surface(8), fade(8, 0x3fb4f0, 90, 0x1d5fb8), 0.86).fill(
    intersect(
      surface(7),
      field((x, y) => -surface(11).distance(x, y)),
    ),
    0xeaf8ff,
  );
}
