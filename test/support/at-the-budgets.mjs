// Run by budgets.spec.mjs in a process of its own: opens a heavy level as a server would, and prints what came out.
import { TerrainSolid } from '../../extensions/curve-texture-2d/assets/base/solid/terrain-solid.ts';
import { HeadlessLevel } from '../../node/index.ts';
import { HEAVY_LEVELS, levelText, line } from './heavy-levels.mjs';

const { make, under, over, cause } = HEAVY_LEVELS[process.argv[2]];
const level = new HeadlessLevel();
const megabytes = () => process.resourceUsage().maxRSS / 1024;
const result = { refusals: [] };

level.load(levelText({}, line(100)));
const before = level.save();
for (const n of [over, Math.round(1.9 * over)]) {
  try {
    level.load(JSON.stringify(make(n)));
  } catch (error) {
    result.refusals.push(error.message);
  }
}
result.isKept = level.save() === before;
result.megabytesToRefuse = megabytes();

level.load(JSON.stringify(make(under)));
const [first] = level.terrains;
result.isWhole = level.terrains.every(({ length, core }) => length > 0 && !core.surface.isBare);
const { x, y } = first.sampleAt(first.length / 5).position;
result.isDrawn = [0, -4, 4].some((by) => first.contains(x, y + by) || first.contains(x + by, y + by));
if (cause === 'styled edges') result.isDrawn &&= first.bounds.width > 0;
if (cause === 'pieces') {
  const solid = new TerrainSolid(first.core.surface, first.core.solid.shape);
  solid.update();
  result.pieces = solid.pieces.length;
}
console.log(JSON.stringify({ ...result, megabytes: megabytes() }));
