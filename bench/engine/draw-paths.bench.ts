// Where the two draw paths cross: the idle frame of terrains that share a texture, as each grows.
import { director } from 'cc';
import { TerrainDrawPath } from '../../extensions/curve-texture-2d/assets';
import { MAX_BATCHED_VERTICES } from '../../extensions/curve-texture-2d/assets/base/engine/draw/draw-path';
import { hills, SPACING } from '../support/hills';
import { race, ratio, type Row } from '../support/measure';
import { ours } from '../support/ours';
import { drain, look, settle, tick } from '../support/scene';

const TERRAINS = 20;
const POINT_COUNTS = [4, 8, 16, 32, 64, 128];

async function measure(points: number): Promise<{ vertices: number; mesh: number; batched: number }> {
  const terrains = Array.from({ length: TERRAINS }, () => ours(hills(points), { mode: 'vertical', colliders: false }));
  const idle = async (path: TerrainDrawPath): Promise<number> => {
    for (const { component } of terrains) component.drawPath = path;
    settle();
    return (await race({ tick }, { settle: drain, rounds: 15 })).tick;
  };
  // They would share a frame, so they cannot take turns. Each runs twice instead, and its better figure counts.
  let [mesh, batched] = [Infinity, Infinity];
  for (let turn = 0; turn < 2; turn++) {
    batched = Math.min(batched, await idle(TerrainDrawPath.BATCHED));
    mesh = Math.min(mesh, await idle(TerrainDrawPath.MESH));
  }
  // A band has two vertices more than it has triangles.
  const vertices = Math.round(director.root!.device.numTris / TERRAINS) + 2;
  for (const terrain of terrains) terrain.destroy();
  return { vertices, mesh, batched };
}

export async function run(): Promise<Row[]> {
  // From far away, so that filling pixels takes no time.
  look(0, 0, 4 * Math.max(...POINT_COUNTS) * SPACING);
  const rows: Row[] = [];
  const sizes: number[] = [];
  for (const points of POINT_COUNTS) {
    const { vertices, mesh, batched } = await measure(points);
    rows.push(ratio(`Batched over mesh, ${vertices} vertices each`, batched, mesh, 'ms'));
    sizes.push(vertices);
  }
  const after = rows.findIndex(({ value }) => value > 1);
  if (after < 1) throw new Error(`The paths do not cross: ${rows.map(({ detail }) => detail).join('; ')}.`);
  const share = Math.log(rows[after - 1].value) / Math.log(rows[after - 1].value / rows[after].value);
  const crossing = sizes[after - 1] * (sizes[after] / sizes[after - 1]) ** share;
  return [...rows, ratio("Crossing over AUTOMATIC's limit", crossing, MAX_BATCHED_VERTICES, 'vertices', { atLeast: 0.5 })];
}
