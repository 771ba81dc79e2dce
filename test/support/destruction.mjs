// Terrains of every kind, random cuts, and an oracle that knows nothing of cells.
import { TerrainSolid } from '../../extensions/curve-texture-2d/assets/base/solid/terrain-solid.ts';
import '../../extensions/curve-texture-2d/assets/features/fills/index.ts';
import '../../extensions/curve-texture-2d/assets/features/trims/index.ts';
import { HeadlessTerrain } from '../../node/index.ts';
import { distanceTo, points, winding } from './shapes.mjs';

const HILLS = points(-700, 0, -400, 120, -100, -40, 200, 90, 500, -20, 800, 60);
const LOOP = points(-600, 0, -400, 250, 100, 160, 650, 240, 700, -150, 100, -320, -450, -260);
const loop = { closed: true, sortInXDirection: false };
const styled = (fill) => ({ style: { fill, margin: 150, baseLine: -350 } });

/** By name: settings, points and level parts. Each lies within x from -900 to 1000, and y from -500 to 450. */
export const KINDS = {
  ground: [{ thickness: 300 }, HILLS],
  'flat-bottomed ground': [{ flatBottom: true, baseLine: -350 }, HILLS],
  'straight ground': [{ thickness: 300 }, points(-800, 0, 900, 0)],
  band: [{ renderMode: 1, thickness: 150 }, HILLS],
  'rope with caps': [{ renderMode: 2, thickness: 90, caps: 1 }, HILLS],
  ring: [{ ...loop, renderMode: 1, thickness: 80 }, LOOP],
  island: [{ ...loop, filled: true }, LOOP],
  'clockwise island': [{ ...loop, filled: true }, LOOP.slice().reverse()],
  'figure of eight': [{ ...loop, filled: true }, points(-600, 200, 600, -200, 600, 200, -600, -200)],
  'styled ground': [{}, HILLS, styled('solid')],
  cave: [loop, LOOP, styled('cave')],
  endless: [{ thickness: 300 }, [], { endless: { hillHeight: 200, hillLength: 700, radius: 1500 } }],
};

export function terrainOf(kind) {
  const [settings, controlPoints, parts] = KINDS[kind];
  const terrain = new HeadlessTerrain(settings);
  terrain.setPoints(controlPoints);
  if (parts) terrain.importLevel({ ...JSON.parse(terrain.exportLevel()), parts });
  return terrain;
}

/** Follows a terrain's colliders by their changes alone, as a physics world does. */
export function watchPieces({ core }) {
  const solid = new TerrainSolid(core.surface);
  const placed = new Set();
  return () => {
    solid.configure(core.solid.shape);
    const { added = [], removed = [] } = solid.update() ?? {};
    for (const piece of removed) if (!placed.delete(piece)) throw new Error('A piece was removed that was not there.');
    for (const piece of added) placed.add(piece);
    if (placed.size !== solid.pieces.length) throw new Error('The changes do not add up to the pieces.');
    return Object.assign(
      Array.from(placed, (piece) => points(...piece.points)),
      { solid, changed: added.length + removed.length },
    );
  };
}

/** A cut with `make(ground)`, `adds`, and `depth(point)`: how far inside it a point is, or outside if negative. */
export function randomCut(random, grid = 0) {
  const snap = (value) => (grid ? Math.round((value - 93.25) / grid) * grid + 93.25 : value);
  const near = ({ x, y }, reach) => ({
    x: snap(x + (2 * random() - 1) * reach),
    y: snap(y + (2 * random() - 1) * reach),
  });
  const at = near({ x: 50, y: -50 }, 450);
  const radius = grid ? (grid / 2) * Math.ceil(3 * random()) : 8 + 110 * random();
  const adds = random() < 0.3;
  const verb = adds ? 'add' : 'carve';
  const kind = Math.floor(3 * random());
  if (kind === 0) {
    const depth = (p) => radius - Math.hypot(p.x - at.x, p.y - at.y);
    return { adds, at, depth, make: (ground) => ground[`${verb}Circle`](at.x, at.y, radius) };
  }
  if (kind === 1) {
    const to = near(at, 400);
    const depth = (p) => radius / 2 - distanceTo([at, { x: to.x + 1e-9, y: to.y }], p);
    return { adds, at, depth, make: (ground) => ground[`${verb}Line`](at, to, radius / 2) };
  }
  const corners = Array.from({ length: 3 + Math.floor(4 * random()) }, () => near(at, 200));
  const border = [...corners, corners[0]].map(({ x, y }, i) => ({ x: x + i * 1e-9, y }));
  const depth = (p) => (winding(corners, p) !== 0 ? 1 : -1) * distanceTo(border, p);
  return { adds, at, depth, make: (ground) => ground[`${verb}Polygon`](corners) };
}

/** Whether a point is solid after the cuts, or null if it is within `margin` of an edge that could decide that. */
export function verdict(isGround, cuts, p, margin = 2) {
  for (const cut of cuts.slice().reverse()) {
    const depth = cut.depth(p);
    if (Math.abs(depth) < margin) return null;
    if (depth > 0) return cut.adds;
  }
  const around = [0, 1, 2, 3, 4, 5, 6, 7].map((i) =>
    isGround({ x: p.x + margin * Math.cos((i * Math.PI) / 4), y: p.y + margin * Math.sin((i * Math.PI) / 4) }),
  );
  return around.every((value) => value === isGround(p)) ? isGround(p) : null;
}
