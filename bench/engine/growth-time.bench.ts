// Building a band with colliders from nothing, all in view, up to the end of its first frame: ten times the points.
import { hills, SPACING } from '../support/hills';
import { median, ratio, type Row } from '../support/measure';
import { ours } from '../support/ours';
import { profile } from '../support/probes';
import { look, settle, tick } from '../support/scene';

const WARM_UP_ROUNDS = 1;
const ROUNDS = 5;
const TARGET = { atMost: 12 };

function timeBuild(count: number): number {
  const points = hills(count);
  look((count * SPACING) / 2, 0, count * SPACING * 1.05);
  const start = performance.now();
  const terrain = ours(points, { mode: 'centred', colliders: true });
  tick();
  const milliseconds = performance.now() - start;
  terrain.destroy();
  settle();
  return milliseconds;
}

export async function run(): Promise<Row[]> {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => [timeBuild(200), timeBuild(2000)]);
  const [small, medium] = [0, 1].map((size) => median(rounds.slice(WARM_UP_ROUNDS).map((round) => round[size])));
  await profile('build and destroy', () => timeBuild(2000));
  // Last and once: it takes seconds, and leaves a heap that would slow whatever came after.
  const large = timeBuild(20_000);
  return [
    ratio('Build time, 2,000 points against 200', medium, small, 'ms', TARGET),
    ratio('Build time, 20,000 (one sample) against 2,000', large, medium, 'ms', TARGET),
  ];
}
