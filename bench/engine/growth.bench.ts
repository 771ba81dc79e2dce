// Building a band with colliders from nothing, all in view, up to the end of its first frame: ten times the points.
import type { Terrain } from '../support/contender';
import { hills, SPACING } from '../support/hills';
import { median, ratio, time, type Row } from '../support/measure';
import { ours } from '../support/ours';
import { liveBytes, profile } from '../support/probes';
import { look, settle, tick } from '../support/scene';

const SIZES = [200, 2000, 20_000];
const ROUNDS = 3;

function build(points: ReturnType<typeof hills>): Terrain {
  const terrain = ours(points, { mode: 'centred', colliders: true });
  tick();
  return terrain;
}

function discard(terrain: Terrain): void {
  terrain.destroy();
  settle();
}

async function sample(count: number): Promise<{ milliseconds: number; megabytes: number }> {
  const points = hills(count);
  look((count * SPACING) / 2, 0, count * SPACING * 1.05);
  const before = await liveBytes();
  let terrain!: Terrain;
  const milliseconds = time(() => (terrain = build(points)));
  const megabytes = ((await liveBytes()) - before) / 1e6;
  discard(terrain);
  return { milliseconds, megabytes };
}

export async function run(): Promise<Row[]> {
  await sample(SIZES[1]);
  await profile('full build', () => discard(build(hills(SIZES[1]))));
  const samples = SIZES.map(() => [] as Awaited<ReturnType<typeof sample>>[]);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, count] of SIZES.entries()) samples[i].push(await sample(count));
  }
  return [1, 2].flatMap((i) => {
    const sizes = `${SIZES[i].toLocaleString('en-US')} points against ${SIZES[i - 1].toLocaleString('en-US')}`;
    const row = (name: string, key: 'milliseconds' | 'megabytes', unit: string): Row => {
      const [small, large] = [samples[i - 1], samples[i]].map((taken) => median(taken.map((figures) => figures[key])));
      return ratio(`${name}, ${sizes}`, large, small, unit, { atMost: 12 });
    };
    return [row('Build time', 'milliseconds', 'ms'), row('Memory', 'megabytes', 'MB')];
  });
}
