// Local work must not grow with the terrain: a band of 20,000 points against one of 200, seen through the same window.
import { hills, SPACING } from '../support/hills';
import { race, ratio, type Row } from '../support/measure';
import { ours } from '../support/ours';
import { profile } from '../support/probes';
import { drain, drawCalls, look, settle, tick } from '../support/scene';
import { dragging } from '../support/work';

/** Near the start, so that nearly all of the long band lies after the edit and has its length UVs shifted. */
const DRAGGED = 100;

interface Figures {
  drag: number;
  idle: number;
  drawCalls: number;
}

async function measure(points: number, colliders: boolean): Promise<Figures> {
  const terrain = ours(hills(points), { mode: 'centred', colliders });
  settle();
  const work = dragging(terrain, DRAGGED);
  const { drag } = await race({ drag: work }, { settle });
  const { idle } = await race({ idle: tick }, { settle: drain });
  const figures = { drag, idle, drawCalls: drawCalls() };
  if (colliders && points > 200) {
    await profile('move one point', work);
    await profile('idle frame', tick);
  }
  terrain.destroy();
  settle();
  return figures;
}

export async function run(): Promise<Row[]> {
  look(DRAGGED * SPACING, 200, 1280);
  const rows: Row[] = [];
  for (const colliders of [false, true]) {
    // Two terrains would share a frame and a Box2D world, so they cannot take turns. The short one runs before and
    // after the long one instead, and its better figure counts.
    const before = await measure(200, colliders);
    const long = await measure(20_000, colliders);
    const after = await measure(200, colliders);
    const row = (name: string, key: keyof Figures, unit: string, atMost: number): Row =>
      ratio(
        `${name}, ${colliders ? 'with colliders' : 'mesh only'}`,
        long[key],
        Math.min(before[key], after[key]),
        unit,
        { atMost },
      );
    rows.push(
      row('Move one point', 'drag', 'ms', 2),
      row('Idle frame', 'idle', 'ms', 3),
      row('Draw calls', 'drawCalls', 'calls', 1),
    );
  }
  return rows;
}
