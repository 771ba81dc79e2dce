// Run by limits.spec.mjs in a process of its own: builds the terrain that is named, and prints what came out.
import { View } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-data.ts';
import { styleFromSheet } from '../../extensions/curve-texture-2d/assets/features/styles/sheet.ts';
import { TerrainSolid } from '../../extensions/curve-texture-2d/assets/base/solid/terrain-solid.ts';
import { styleLook } from './styles.mjs';
import { meshOf, surfaceOf, tile } from './core.mjs';
import { points } from './shapes.mjs';

const MAX = 1e7;
const screen = new View();
screen.box.set(-640, -360, 640, 360);
const longest = () => Array.from({ length: 1e5 }, (_, i) => ({ x: 200 * i - MAX, y: 60 * Math.sin(i) }));
const corners = points(-MAX, -MAX, -MAX, MAX, MAX, MAX, MAX, -MAX);
const atlas = tile(64, 64, { width: 32, height: 32 });
const styled = styleLook(styleFromSheet('sheet', 512, 512));

const CASES = {
  points: () => [surfaceOf(longest(), { smoothness: 64 }), { renderMode: 1, thickness: 32 }, screen, { tolerance: 8 }],
  loop: () => [
    surfaceOf(corners, { closed: true, curveType: 2, smoothness: 64 }),
    { renderMode: 1, tile: atlas, fillTile: atlas },
    undefined,
    { filled: true },
  ],
  thickness: () => [
    surfaceOf(points(-500, 0, 0, 200, 500, 0), {}, [{ width: 100 }]),
    { renderMode: 2, thickness: MAX, tile: atlas },
    undefined,
    { renderMode: 2, thickness: MAX },
  ],
  style: () => [surfaceOf(points(-MAX, 0, MAX, 0), { smoothness: 64 }), styled, screen, { baseLine: -MAX }],
};

const [surface, look, view, solidOptions] = CASES[process.argv[2]]();
const meshes = meshOf(surface, look, view).meshes.toArray();
const solid = new TerrainSolid(surface, solidOptions);
solid.update();
const isFinite = (numbers) => numbers.every(Number.isFinite);
console.log(
  JSON.stringify({
    isDrawn: meshes.length > 0 && meshes.every(({ positions, uvs }) => isFinite(positions) && isFinite(uvs)),
    isSolid: solid.pieces.length > 0 && solid.pieces.every((piece) => isFinite(piece.points)),
    megabytes: process.resourceUsage().maxRSS / 1024,
  }),
);
