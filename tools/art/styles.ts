import { STYLE_ATLAS, type AtlasFrame } from '../../extensions/curve-texture-2d/assets/features/styles/atlas-layout';
import { coverStrip, flower, SURFACE, TURF, type Cover } from './bands';
import { cobbles, dirt, facets, sparkle, stone } from './grounds';
import { mix, Picture, type Tones } from './picture';
import { seeded, type Random } from './random';
import { bend, circle, ellipse, field, grow, intersect, line, move, polygon, rect, type Shape } from './shapes';

interface Theme {
  fill: () => Picture;
  cover: Cover;
  stone: Required<Tones> & { base: number };
  /** What the stones of a wall are set in. */
  mortar: number;
  /** Draws something that stands on the top strip at `x`. */
  ornament: (picture: Picture, x: number, variant: number) => void;
  /** Draws something that hangs from a ceiling: from row `CEILING` towards row `tip`, within 9 px of `x`. */
  pendant: (picture: Picture, random: Random, x: number, tip: number) => void;
}

const CEILING = STYLE_ATLAS.bottom[0].outline;
const STRIP_WIDTH = STYLE_ATLAS.top[0].width;

function spike(picture: Picture, x: number, base: number, tip: number, halfWidth: number, tones: Tones): void {
  const shape = polygon([x - halfWidth, base, x, tip, x + halfWidth, base], 0.8);
  const litSide = polygon([x - halfWidth, base, x, tip, x - halfWidth / 4, base], 0.3);
  picture.fill(grow(shape, 1), tones.outline ?? tones.shade).fill(shape, tones.base);
  picture.fill(litSide, tones.light);
}

export const MEADOW: Theme = {
  fill: dirt,
  cover: TURF,
  stone: { base: 0xb98554, light: 0xd9ab76, shade: 0x976439, outline: 0x5e361c },
  mortar: 0x6f4123,
  ornament(picture, x, variant) {
    flower(picture, x, 7, variant === 1 ? 0xffffff : 0xff9ec4);
    flower(picture, x + 11, 10, variant === 1 ? 0xffe873 : 0xffffff);
  },
  pendant(picture, random, x, tip) {
    const sway = random(-7, 7);
    const middle = (CEILING + tip) / 2;
    const root = line(bend(x, CEILING + 3, x + sway, middle, x - sway / 2, tip), 2.4, 0.4);
    picture.fill(line(bend(x + sway / 3, middle + 5, x - 5, middle + 2, x - 7, middle - 4), 1.1, 0.4), 0x5e361c);
    picture.fill(grow(root, 0.9), 0x5e361c).fill(root, 0xc79a63);
  },
};

export const CAVERN: Theme = {
  fill: () => cobbles(17, 0x2b2444, 0x453b68, 0x544879, 0x8779b3),
  cover: { light: 0x6ff0c8, base: 0x35c4ab, deep: 0x219691, lip: 0x176270, shadow: 0x120d24, bladeHeight: 7 },
  stone: { base: 0x7667a5, light: 0x9f91cc, shade: 0x5a4d86, outline: 0x211a38 },
  mortar: 0x2b2444,
  ornament(picture, x, variant) {
    if (variant === 1) {
      const crystal = { base: 0xe76ff0, light: 0xffc9ff, shade: 0x8a35b0 };
      spike(picture, x - 6, SURFACE + 1, 9, 2.5, crystal);
      spike(picture, x + 6, SURFACE + 1, 7, 3, crystal);
      spike(picture, x, SURFACE + 2, 3, 4, crystal);
      return;
    }
    for (const [at, top, size] of [
      [x, 9, 7],
      [x + 12, 12, 4.5],
    ]) {
      picture.fill(line([at, top, at, SURFACE + 1], size / 4), 0xf5e9d6);
      const cap = intersect(ellipse(at, top, size, size * 0.9), rect(0, 0, STRIP_WIDTH, top + 1));
      picture.solid(cap, { base: 0xff9248, light: 0xffc37a, shade: 0xdb6533 }, 1.6);
      picture.fill(circle(at + size / 4, top - size / 2.5, size / 6), 0xfff4dc);
    }
  },
  pendant: (picture, random, x, tip) => spike(picture, x, CEILING + 4, tip, random(5, 7), CAVERN.stone),
};

export const FROST: Theme = {
  fill: () => facets(29, 0x9fd4f2, 0x4f92cf, 0x6aaee0),
  cover: { light: 0xffffff, base: 0xeef6fe, deep: 0xcfe3f8, lip: 0x9dc0e8, shadow: 0x16386b, bladeHeight: 0 },
  stone: { base: 0xa5dcf6, light: 0xe8f9ff, shade: 0x79bce8, outline: 0x356fb0 },
  mortar: 0x3f7dbd,
  ornament(picture, x, variant) {
    if (variant === 1) {
      const shard = { base: 0x9fe0fb, light: 0xf0fcff, shade: 0x5da4dc };
      spike(picture, x, SURFACE, 3, 3.5, shard);
      spike(picture, x + 7, SURFACE, 8, 2.5, shard);
      picture.fill(ellipse(x + 3, SURFACE + 1, 12, 4), 0xffffff);
    }
    picture.fill(sparkle(x + 16, 31, 4), 0xa9cff5);
  },
  pendant: (picture, random, x, tip) =>
    spike(picture, x, CEILING + 4, tip, random(3, 5), { base: 0xbfeafc, light: 0xffffff, shade: 0x6fb4e6 }),
};

/** Mortar along the edge of `ground`, fading inwards. Nothing else reaches a frame's ends, so any two frames join. */
function mortar(picture: Picture, theme: Theme, ground: Shape, depth: number): Picture {
  const skin = (thickness: number) => field((x, y) => -ground.distance(x, y) - thickness);
  return picture
    .fill(skin(depth + 6), theme.mortar, 0.45, 16)
    .fill(skin(depth), theme.mortar, 1, 5)
    .clip(ground);
}

function setStone(picture: Picture, theme: Theme, random: Random, shape: Shape, depth: number): void {
  const base = mix(theme.stone.base, theme.stone.shade, random(0, 0.4));
  picture.solid(shape, { ...theme.stone, base }, depth, 1.2);
}

/** A course of stones across a whole strip, from row `top`, with smaller ones behind it. */
function course(picture: Picture, theme: Theme, random: Random, top: number, height: number, count: number): void {
  const joints = Array.from({ length: count + 1 }, (_, i) => (i + (i % count ? random(-0.22, 0.22) : 0)) / count);
  const xs = joints.map((share) => share * STRIP_WIDTH);
  for (let i = 0; i < count; i++) {
    if (i > 0) {
      const size = random(0.3, 0.45) * height;
      setStone(picture, theme, random, stone(random, xs[i], top + height + size * 0.8, size * 1.4, size), 2);
    }
    const block = rect(xs[i] + 1.8, top - random(0, 3), xs[i + 1] - 1.8, top + height + random(-3, 1), height * 0.38);
    setStone(picture, theme, random, block, 3.5);
  }
}

function topStrip(theme: Theme, variant: number): Picture {
  const picture = coverStrip(theme.cover, STRIP_WIDTH, 20 + variant);
  if (variant > 0) theme.ornament(picture, 20 + 28 * variant, variant);
  return picture;
}

function topCap(theme: Theme): Picture {
  const { width, height } = STYLE_ATLAS.topCap;
  const left = STRIP_WIDTH - width;
  return new Picture(width, height).place(coverStrip(theme.cover, STRIP_WIDTH, 20, left + 3), -left, 0);
}

function wallStrip(theme: Theme, variant: number): Picture {
  const picture = mortar(new Picture(STRIP_WIDTH, 64, 'x'), theme, rect(-999, SURFACE, 999, 999), 17);
  course(picture, theme, seeded(60 + variant), SURFACE - 1, 20, 4 + variant);
  return picture;
}

function bottomStrip(theme: Theme, variant: number): Picture {
  const random = seeded(80 + variant);
  const picture = mortar(new Picture(STRIP_WIDTH, 64, 'x'), theme, rect(-999, CEILING, 999, 999), 11);
  for (let i = 0; i < 7; i++) {
    const tip = (i + variant) % 2 ? random(3, 10) : random(14, 22);
    theme.pendant(picture, random, 13 + 17 * i + random(-2, 2), tip);
  }
  course(picture, theme, random, CEILING, 12, 6 + variant);
  return picture;
}

function outerCorner(theme: Theme): Picture {
  const random = seeded(70);
  const picture = mortar(new Picture(64, 64), theme, rect(SURFACE, SURFACE, 999, 999, 8), 17);
  setStone(picture, theme, random, stone(random, 47, 47, 9, 8), 2);
  for (const block of [rect(43, 14, 62.2, 34, 7), rect(14, 43, 34, 62.2, 7), rect(12.5, 12.5, 40, 40, 9)]) {
    setStone(picture, theme, random, block, 3.5);
  }
  return picture;
}

function innerCorner(theme: Theme): Picture {
  const random = seeded(71);
  const air = rect(-999, -999, SURFACE, SURFACE);
  const ground = field((x, y) => -air.distance(x, y));
  const picture = mortar(new Picture(64, 64), theme, ground, 17);
  setStone(picture, theme, random, move(stone(random, 0, 0, 9, 9), 29, 29), 2.5);
  for (const block of [rect(1.8, 17, 18, 35, 6), rect(17, 1.8, 35, 18, 6)])
    setStone(picture, theme, random, block, 3.5);
  return picture;
}

export function styleAtlas(theme: Theme): Picture {
  const atlas = new Picture(STYLE_ATLAS.size, STYLE_ATLAS.size);
  const place = (frame: AtlasFrame, picture: Picture) => atlas.place(picture, frame.x, frame.y, STYLE_ATLAS.gutter);
  place(STYLE_ATLAS.fill, theme.fill());
  STYLE_ATLAS.top.forEach((frame, variant) => place(frame, topStrip(theme, variant)));
  STYLE_ATLAS.wall.forEach((frame, variant) => place(frame, wallStrip(theme, variant)));
  STYLE_ATLAS.bottom.forEach((frame, variant) => place(frame, bottomStrip(theme, variant)));
  place(STYLE_ATLAS.topCap, topCap(theme));
  place(STYLE_ATLAS.outerCorner, outerCorner(theme));
  place(STYLE_ATLAS.innerCorner, innerCorner(theme));
  return atlas;
}
