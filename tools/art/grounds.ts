import { mix, Picture, type Tones } from './picture';
import { scatter, seeded, TAU, wave, type Random } from './random';
import { below, bend, circle, ellipse, EVERYWHERE, grow, intersect, length, line, move } from './shapes';
import { polygon, rect, subtract, union, type Point, type Shape } from './shapes';

const SIZE = 256;

function tile(color: number): Picture {
  return new Picture(SIZE, SIZE, 'both').fill(EVERYWHERE, color);
}

/** A wavy horizontal layer, one tile long. */
function stratum(top: (x: number) => number, bottom: (x: number) => number): Shape {
  const { distance } = subtract(below(top), below(bottom));
  // The box stops a pixel short at both ends, which `fill` adds back for the soft edge.
  return { distance, box: [1, top(0) - 40, SIZE - 1, bottom(0) + 40] };
}

function strata(picture: Picture, random: Random, colors: number[], thickness: number): void {
  colors.forEach((color, i) => {
    const middle = (SIZE * (i + 0.5)) / colors.length;
    const course = wave(random, SIZE, [4, 4]);
    const [upper, lower] = [wave(random, SIZE, [2, 2, 2, 0, 1]), wave(random, SIZE, [2, 2, 2, 1])];
    const top = (x: number) => middle + course(x) + upper(x) - thickness / 2;
    const bottom = (x: number) => middle + course(x) + lower(x) + thickness / 2;
    picture.fill(stratum(top, bottom), color);
  });
}

/** An uneven stone with rounded corners that stays inside the given ellipse. */
export function stone(random: Random, x: number, y: number, rx: number, ry: number): Shape {
  const rounding = 0.5 * Math.min(rx, ry);
  const turn = random(0, TAU);
  const corners = [0, 1, 2, 3, 4, 5].flatMap((i) => {
    const angle = turn + ((i + random(-0.25, 0.25)) * TAU) / 6;
    return [x + Math.cos(angle) * (rx - rounding), y + Math.sin(angle) * (ry - rounding)];
  });
  return polygon(corners, rounding);
}

/** The Voronoi cell of each site on the wrapping tile. `rounding` blunts its corners. */
function cells(sites: Point[], rounding: number): Shape[] {
  const shifts = [-SIZE, 0, SIZE];
  const copies = sites.flatMap(([x, y]) => shifts.flatMap((dx) => shifts.map((dy): Point => [x + dx, y + dy])));
  const reach = (1.1 * SIZE) / Math.sqrt(sites.length);
  return sites.map(([sx, sy]) => {
    const walls = copies
      .map(([x, y]) => ({ dx: x - sx, dy: y - sy, gap: length(x - sx, y - sy) }))
      .filter(({ gap }) => gap > 0 && gap < 2 * reach);
    const distance = (x: number, y: number) => {
      let outside = 0;
      let nearest = -Infinity;
      for (const { dx, dy, gap } of walls) {
        const beyond = ((x - sx) * dx + (y - sy) * dy) / gap - gap / 2 + rounding;
        if (beyond > 0) outside += beyond * beyond;
        nearest = Math.max(nearest, beyond);
      }
      return (nearest > 0 ? Math.sqrt(outside) : nearest) - rounding;
    };
    return { distance, box: [sx - reach, sy - reach, sx + reach, sy + reach] };
  });
}

export function sparkle(x: number, y: number, radius: number): Shape {
  const waist = radius / 4;
  const rays = [0, -radius, waist, -waist, radius, 0, waist, waist];
  return move(polygon([...rays, ...rays.map((value) => -value)]), x, y);
}

export function dirt(): Picture {
  const random = seeded(11);
  const picture = tile(0x9c6238);
  strata(picture, random, [0x905731, 0xa66c3f, 0x8d5530, 0xa3693d], 28);
  const clod = { base: 0xbb8351, light: 0xd29f69, shade: 0xa56e42 };
  const pebble = { base: 0xb79e88, light: 0xd6c2ac, shade: 0x977d69 };
  scatter(random, 84, SIZE).forEach(([x, y], i) => {
    if (i >= 26) return picture.fill(ellipse(x, y, random(1.6, 3.2), random(1.3, 2)), i % 3 ? 0x7d4a29 : 0xb98050);
    const size = i < 7 ? random(11, 15) : random(5, 8);
    const shape = stone(random, x, y, size, size * 0.74);
    picture.fill(move(grow(shape, 1), 0.5, 2), 0x734223).solid(shape, i % 4 === 1 ? pebble : clod, size / 4);
  });
  return picture;
}

/** Fitted stones. Each takes a colour between `dark` and `pale`. */
export function cobbles(seed: number, gap: number, dark: number, pale: number, light: number): Picture {
  const random = seeded(seed);
  const picture = tile(gap);
  const sites = scatter(random, 22, SIZE);
  cells(sites, 13).forEach((cell, i) => {
    const base = mix(dark, pale, random(0, 1));
    const tones: Tones = { base, light: mix(base, light, 0.4), shade: mix(base, gap, 0.45) };
    picture.solid(grow(cell, -1.8), tones, 5);
    const [x, y] = [sites[i][0] + random(-7, 7), sites[i][1] + random(-7, 7)];
    if (i % 3 === 0)
      picture.fill(line([x - 9, y - 7, x - 2, y - 2, x - 3, y + 3, x + 5, y + 8], 1.3, 0.4), tones.shade);
    else
      picture.fill(union(ellipse(x, y, 3, 2), circle(x + 7, y + random(-5, 5), 1.4)), tones[i % 2 ? 'shade' : 'light']);
  });
  return picture;
}

export const rock = () => cobbles(5, 0x4d5568, 0x7d879b, 0x98a2b3, 0xdde4ee);

export function snow(): Picture {
  const random = seeded(23);
  const picture = tile(0xeef6fd);
  strata(picture, random, [0xe0edfa, 0xf9fcff, 0xdceafa, 0xf9fcff], 26);
  scatter(random, 54, SIZE).forEach(([x, y], i) => {
    if (i < 12) {
      const drift = ellipse(x, y, random(12, 22), random(5, 7));
      picture.fill(subtract(drift, move(grow(drift, 1), -1, -4)), 0xc6dcf4);
    } else if (i < 22) picture.fill(sparkle(x, y, random(4, 6)), i % 2 ? 0xffffff : 0xbfdaf6);
    else picture.fill(circle(x, y, random(1, 2)), i % 2 ? 0xffffff : 0xcde0f5);
  });
  return picture;
}

export function sand(): Picture {
  const random = seeded(31);
  const picture = tile(0xf0cd84);
  for (let y = 16; y < SIZE; y += 32) {
    const course = wave(random, SIZE, [2, 4, 2.5]);
    const swell = wave(random, SIZE, [1, 1.5, 1.5]);
    const edge = (share: number) => (x: number) => y + course(x) + share * (4 + swell(x));
    picture.fill(stratum(edge(-0.9), edge(0.2)), 0xf8dea0).fill(stratum(edge(0), edge(1.5)), 0xe5ba6e);
  }
  scatter(random, 110, SIZE).forEach(([x, y], i) => {
    if (i < 6) picture.solid(stone(random, x, y, 5.5, 4), { base: 0xdba967, light: 0xfdeec6, shade: 0xbf8c4e }, 1.8);
    else picture.fill(circle(x, y, random(0.7, 1.4)), i % 3 ? 0xd6a65b : 0xfff0c4);
  });
  return picture;
}

export function mud(): Picture {
  const random = seeded(43);
  const picture = tile(0x5e4230);
  strata(picture, random, [0x553a2a, 0x674935, 0x533828, 0x654733], 30);
  scatter(random, 52, SIZE).forEach(([x, y], i) => {
    if (i < 9) {
      const size = random(17, 26);
      const puddle = union(ellipse(x, y, size, size * 0.36), ellipse(x + random(-14, 14), y + 6, size * 0.7, 6));
      picture.fill(move(puddle, 0, 2), 0x7b5a41).fill(puddle, 0x432c20);
      picture.fill(line(bend(x - size * 0.5, y - 1, x - size * 0.3, y - 4, x + 2, y - 3), 1.3, 0.6), 0x9a7c63);
    } else if (i < 26) {
      const size = random(3, 6);
      picture.solid(circle(x, y, size), { base: 0x74533c, light: 0x87654a, shade: 0x624532, outline: 0x493023 }, 2, 1);
      picture.fill(circle(x - size * 0.3, y - size * 0.35, size * 0.24), 0xc2a68c);
    } else picture.fill(ellipse(x, y, random(1.5, 3.5), 1.4), i % 2 ? 0x472f22 : 0x7b5a41);
  });
  return picture;
}

/** Glassy facets. Each takes a colour between `dark` and `pale`. */
export function facets(seed: number, crack: number, dark: number, pale: number): Picture {
  const random = seeded(seed);
  const picture = tile(crack);
  const sites = scatter(random, 13, SIZE);
  cells(sites, 2).forEach((cell, i) => {
    const base = mix(dark, pale, random(0, 1));
    const pane = grow(cell, -0.7);
    picture.solid(pane, { base, light: mix(base, crack, 0.5), shade: mix(base, 0x3f86c9, 0.22) }, 5);
    const [x, y] = [sites[i][0] + random(-12, 2), sites[i][1]];
    const glint = (shift: number, width: number) => line([x + shift - 40, y + 50, x + shift + 40, y - 50], width);
    picture.fill(intersect(grow(pane, -7), union(glint(0, random(3, 6)), glint(13, 1.3))), 0xffffff, 0.22);
    if (i % 2) picture.fill(sparkle(x + 20, y + 12, 5), 0xffffff, 0.9);
    else picture.fill(union(circle(x + 19, y + 13, 2.2), rect(x + 23, y + 6, x + 26, y + 9, 1.5)), 0xffffff, 0.5);
  });
  return picture;
}

export const ice = () => facets(8, 0xe6f9ff, 0x86cdf0, 0xaee4f8);
