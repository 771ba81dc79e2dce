// The memory of a band, all in view, at ten times the points: the heap, typed arrays and GPU buffers together.
import { hills, SPACING } from '../support/hills';
import { ratio, type Row } from '../support/measure';
import { ours } from '../support/ours';
import { liveBytes } from '../support/probes';
import { look, settle } from '../support/scene';

const LONGEST = 20_000;
const LANE = 2000;
const TARGET = { atMost: 12 };

let lanes = 0;

/** Every terrain stays alive: pools hold on to parts of a destroyed one, and freeing them would offset the next. */
async function megabytesOf(count: number, colliders: boolean): Promise<number> {
  const before = await liveBytes();
  ours(hills(count), { mode: 'centred', colliders }).node.setPosition(0, LANE * lanes++);
  settle();
  settle();
  return ((await liveBytes()) - before) / 1e6;
}

export async function run(): Promise<Row[]> {
  look((LONGEST * SPACING) / 2, 0, LONGEST * SPACING * 1.05);
  const rows: Row[] = [];
  for (const colliders of [false, true]) {
    // The first few also pay for compiled code and shaders.
    for (let i = 0; i < 3; i++) await megabytesOf(200, colliders);
    const small = await megabytesOf(200, colliders);
    const medium = await megabytesOf(2000, colliders);
    const large = await megabytesOf(LONGEST, colliders);
    const kind = colliders ? 'with colliders' : 'mesh only';
    rows.push(
      ratio(`Memory ${kind}, 2,000 points against 200`, medium, small, 'MB', TARGET),
      ratio(`Memory ${kind}, 20,000 against 2,000`, large, medium, 'MB', TARGET),
    );
    const perPoint = { name: `Memory a point, ${kind}`, value: (1000 * large) / LONGEST, unit: 'KB' };
    rows.push(colliders ? { ...perPoint, atMost: 25 } : perPoint);
  }
  return rows;
}
