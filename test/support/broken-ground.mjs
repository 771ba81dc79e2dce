// Endless ground with gaps and handmade sections, on the Node package.
import { hash } from '../../extensions/curve-texture-2d/assets/features/random/random.ts';
import { HeightModifier } from '../../extensions/curve-texture-2d/assets/features/heightmap/height-modifier.ts';
import { HeadlessTerrain } from '../../node/index.ts';

/** One is narrow, one starts just past a block's border, one is wider than a block, and one follows the ramp. */
export const GAPS = [
  [600, 680],
  [1290, 1500],
  [2000, 3400],
  [4400, 4700],
];
export const RAMP_X = 4000;
export const LOOP_X = 5600;

function levelOf(points, settings) {
  const terrain = new HeadlessTerrain({ sortInXDirection: false, ...settings });
  terrain.controlPoints = points.map(([x, y]) => ({ x, y }));
  return terrain.exportLevel();
}

// prettier-ignore
const RAMP = levelOf([[0, 0], [400, 700], [400, -600]], { curveType: 2 });
// prettier-ignore
const LOOP = levelOf([[0, 0], [300, 0], [600, 60], [750, 300], [500, 560], [250, 300], [400, 60], [700, 0], [1000, 0]]);

export const isInGap = (x, margin = 0) => GAPS.some(([from, to]) => x > from + margin && x < to - margin);

/** @param route where it is streamed, in turn. */
export function brokenGround(route = [0], { radius = 2048, hasSections = true, ...settings } = {}) {
  const terrain = new HeadlessTerrain(settings);
  Object.assign(terrain.endless, { enabled: true }, { radius, rampLength: 0 });
  terrain.endless.heightFunction = (x, base) => (isInGap(x) ? null : base);
  if (hasSections) {
    terrain.endless.addSection(RAMP_X, RAMP);
    terrain.endless.addSection(LOOP_X, LOOP);
  }
  for (const x of route) terrain.streamAround(x);
  return terrain;
}

export function roughen(terrain, options) {
  const greys = Uint8Array.from({ length: 256 }, (_, i) => 256 * hash(1, i));
  const heightmap = new HeightModifier(terrain.core.surface);
  heightmap.configure({ width: 16, height: 16, greys }, { worldScale: 40, strength: 30, ...options });
  return terrain;
}

/** Drives to `x` in short steps from the left and from the right, and jumps there. */
export function routesTo(x) {
  const drive = (way) => Array.from({ length: 14 }, (_, i) => x + way * 350 * (13 - i));
  return [[1e6, x], drive(-1), drive(1)];
}

/** The numbers of the sections that start in a range of x. A last sample starts no segment, so it has no edge. */
export function samplesIn(terrain, from, to) {
  return terrain.core.surface.chain.sections
    .toArray()
    .filter(({ startX }) => startX > from && startX < to)
    .map(({ samples, count, extras }) => [
      Array.from(samples.subarray(0, 7 * count - 2)),
      extras && Array.from(extras),
    ]);
}

/** The x of the two lips of each gap. */
export function lipsOf(terrain) {
  const sections = terrain.core.surface.chain.sections.toArray();
  return sections
    .slice(0, -1)
    .filter(({ next }) => !next)
    .map(({ samples, count, index }) => [samples[7 * (count - 1)], sections[index + 1].startX]);
}
