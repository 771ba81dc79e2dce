import { fade, mix, Picture } from './picture';
import { seeded, TAU, wave } from './random';
import { below, bend, circle, EVERYWHERE, grow, intersect, line, move, polygon, rect, subtract, union } from './shapes';

const LEAVES = { base: 0x5cbb3c, light: 0x93dc52, shade: 0x3f9a38 };
const BACK_LEAVES = { base: 0x429e39, light: 0x5cbb3c, shade: 0x2f8135 };
const LEAF_OUTLINE = 0x24632d;

/** Overlapping balls of leaves from x, y, radius triples. The first `back` of them lie in shade. */
function foliage(picture: Picture, back: number, triples: number[]): Picture {
  const balls = Array.from({ length: triples.length / 3 }, (_, i) => triples.slice(3 * i, 3 * i + 3));
  picture.fill(grow(union(...balls.map(([x, y, radius]) => circle(x, y, radius))), 2), LEAF_OUTLINE);
  balls.forEach(([x, y, radius], i) => {
    const tones = i < back ? BACK_LEAVES : LEAVES;
    picture.solid(circle(x, y, radius), tones, radius / 4);
    picture.fill(line(bend(x - 5, y, x - 1, y + 5, x + 4, y + 1), 1.1), tones.shade);
  });
  return picture;
}

/** Like the bush and the boulder, it stands on the image's bottom edge. */
export function tree(): Picture {
  const picture = new Picture(192, 256);
  const trunk = union(
    line(bend(96, 262, 104, 200, 94, 120), 15, 8),
    line(bend(99, 196, 124, 180, 134, 140), 6, 4),
    line(bend(97, 178, 72, 168, 62, 136), 5, 4),
  );
  picture.solid(trunk, { base: 0x94603a, light: 0xb67f4f, shade: 0x744628, outline: 0x4e2d18 }, 9, 2);
  picture.fill(line(bend(97, 240, 100, 224, 99, 208), 1.2, 0.5), 0x744628);
  foliage(
    picture,
    4,
    [40, 112, 34, 152, 112, 34, 76, 128, 30, 120, 126, 30, 96, 46, 40, 54, 76, 36, 138, 76, 36, 96, 90, 36],
  );
  for (const [x, y] of [
    [46, 92],
    [112, 38],
    [146, 116],
    [108, 102],
  ]) {
    picture.solid(circle(x, y, 5), { base: 0xf5533f, light: 0xffa38a, shade: 0xc73330 }, 2);
  }
  return picture;
}

const SNOW = { base: 0xf4f9ff, light: 0xffffff, shade: 0xc6dcf4, outline: 0x6f93c0 };

export function pine(): Picture {
  const needles = { base: 0x2f8a6b, light: 0x4fb088, shade: 0x226b5a, outline: 0x17483f };
  const picture = new Picture(160, 256);
  picture.solid(rect(70, 190, 90, 270), { base: 0x805336, light: 0xa06f48, shade: 0x633d26, outline: 0x4e2d18 }, 5, 2);
  // From the lowest tier up. Snow lies on each, down to a wavy line.
  for (const [top, foot, half] of [
    [108, 208, 70],
    [66, 158, 56],
    [32, 110, 42],
    [10, 64, 27],
  ]) {
    const tier = polygon([80, top, 80 + half, foot, 80 - half, foot], 5);
    const bare = below((x) => foot - 17 + 5 * Math.cos((x - 80) / 4.5));
    picture.solid(tier, needles, 6, 2).solid(subtract(tier, bare), { ...SNOW, outline: undefined }, 4);
  }
  return picture;
}

export function snowman(): Picture {
  const coal = 0x2a2438;
  const picture = new Picture(80, 104)
    .fill(union(line([20, 66, 4, 52], 1.8, 1.2), line([60, 66, 76, 50], 1.8, 1.2)), 0x744628)
    .solid(circle(40, 78, 27), SNOW, 6, 2)
    .solid(circle(40, 38, 18), SNOW, 4, 2)
    .fill(union(line(bend(26, 52, 40, 60, 54, 52), 3.6), line([49, 56, 52, 71], 3.2)), 0xf0483e)
    .fill(union(rect(22, 20, 58, 25, 2), rect(29, 4, 51, 23, 3)), coal)
    .fill(polygon([39, 38, 39, 44, 23, 42], 0.6), 0xff8a2e);
  return picture.fill(union(circle(32, 34, 2), circle(44, 34, 2), circle(37, 70, 2.3), circle(37, 82, 2.3)), coal);
}

export function bush(): Picture {
  const picture = foliage(new Picture(128, 64), 2, [22, 50, 18, 106, 50, 18, 62, 32, 27, 42, 50, 21, 84, 48, 23]);
  for (const x of [36, 68, 92]) picture.fill(circle(x, 30 + Math.abs(x - 64) / 2.5, 2.6), 0xffe9f2);
  return picture;
}

export function boulder(): Picture {
  const tones = { base: 0x98a2b3, light: 0xc9d1de, shade: 0x757f94, outline: 0x454c5f };
  return new Picture(96, 64)
    .solid(polygon([10, 58, 15, 28, 34, 10, 58, 13, 73, 34, 75, 58], 5), tones, 8, 2)
    .fill(line([50, 18, 45, 30, 51, 37, 47, 46], 1.4, 0.5), 0x646d82)
    .solid(polygon([66, 59, 70, 47, 82, 45, 89, 59], 4), tones, 4, 2);
}

export function cloud(): Picture {
  const puffs = [circle(48, 84, 32), circle(98, 58, 46), circle(156, 66, 38), circle(204, 86, 30)];
  const shape = intersect(union(...puffs, rect(40, 76, 210, 116)), rect(0, 0, 256, 116));
  return new Picture(256, 128).fill(shape, 0xdcedfc).fill(intersect(shape, move(shape, -5, -12)), 0xffffff);
}

/** To be stretched over the screen. */
export function sky(): Picture {
  return new Picture(8, 256, 'x').fill(EVERYWHERE, (_, y) =>
    y < 150 ? mix(0x4aa8f0, 0xa5dcfa, y / 150) : mix(0xa5dcfa, 0xeaf8f4, (y - 150) / 106),
  );
}

/** Three ranges, from far to near, each with the colours of its top and its foot. */
function farRanges(colors: [top: number, foot: number][]): Picture {
  const random = seeded(14);
  const picture = new Picture(1024, 256, 'x');
  const ranges = [
    { level: 78, sizes: [10, 14, 24, 0, 13, 0, 6, 0, 0, 0, 2] },
    { level: 144, sizes: [8, 16, 0, 14, 0, 5] },
    { level: 200, sizes: [6, 8, 13, 0, 5] },
  ];
  ranges.forEach(({ level, sizes }, index) => {
    const [top, foot] = colors[index];
    const swell = wave(random, 1024, sizes);
    for (let i = 0; i < 22 * index; i++) {
      const [x, size] = [random(0, 1024), random(3, 5) * (0.5 + index / 2)];
      const y = level + swell(x) + 3;
      picture.fill(polygon([x - size, y, x, y - 3.2 * size, x + size, y], 1), top);
    }
    picture.fill(
      below((x) => level + swell(x)),
      fade(level, top, 256, foot),
    );
  });
  return picture;
}

export function farHills(): Picture {
  return farRanges([
    [0x9cc8ea, 0xc4e6f2],
    [0x8bcbc4, 0xb2e0d2],
    [0x84c9a0, 0x97d3a8],
  ]);
}

/** The far hills under snow. They have the same outline, so that one picture can fade into the other. */
export function farPeaks(): Picture {
  return farRanges([
    [0xffffff, 0xb9d6f2],
    [0xb4cfee, 0xdcebfa],
    [0x9dbde4, 0xc3daf3],
  ]);
}

/** Whole waves in both directions, so that it tiles. */
export function heightmap(): Picture {
  const random = seeded(6);
  const ripples = Array.from({ length: 18 }, (_, i) => ({
    across: 1 + (i >> 1),
    down: Math.round(random(-1, 1) * (2 + i / 3)),
    phase: random(0, TAU),
    size: 0.26 / (2 + i * 0.7),
  }));
  return new Picture(128, 128, 'both').fill(EVERYWHERE, (x, y) => {
    const heights = ripples.map((r) => r.size * Math.sin((TAU * (r.across * x + r.down * y)) / 128 + r.phase));
    return mix(
      0x000000,
      0xffffff,
      heights.reduce((sum, height) => sum + height, 0.5),
    );
  });
}
