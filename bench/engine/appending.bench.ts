// A line that a player draws: points are added to its end one by one, while the camera stays near its start.
import { hills } from '../support/hills';
import { median, ratio, time, type Row } from '../support/measure';
import { ours } from '../support/ours';
import { profile } from '../support/probes';
import { look, settle } from '../support/scene';

const ROUNDS = 9;

function timeAppending(count: number, rebuildsEach: boolean): number {
  const points = hills(count);
  const { component, destroy } = ours([], { mode: 'vertical', colliders: false });
  const milliseconds = time(() => {
    points.forEach(({ x, y }, i) => {
      component.insertPoint(i, x, y);
      if (rebuildsEach) component.flush();
    });
    component.flush();
  });
  destroy();
  settle();
  return milliseconds;
}

export async function run(): Promise<Row[]> {
  look(640, 200, 1280);
  const rows: Row[] = [];
  for (const rebuildsEach of [true, false]) {
    for (let i = 0; i < 5; i++) timeAppending(2000, rebuildsEach);
    const rounds = Array.from({ length: ROUNDS }, () => [2000, 20_000].map((n) => timeAppending(n, rebuildsEach)));
    const [few, many] = [0, 1].map((size) => median(rounds.map((round) => round[size])));
    const name = `Appending 20,000 points against 2,000, ${rebuildsEach ? 'with a rebuild after each' : 'with one rebuild'}`;
    await profile(name, () => timeAppending(20_000, rebuildsEach));
    rows.push(ratio(name, many, few, 'ms', { atMost: 12 }));
  }
  return rows;
}
