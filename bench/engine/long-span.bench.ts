// One dab with its rebuild, on level ground of 20,000 px that is a single span, against the same in spans of 100 px.
import { hash } from '../../extensions/curve-texture-2d/assets/features/random/random';
import { SPACING } from '../support/hills';
import { median, ratio, time, type Row } from '../support/measure';
import { profile } from '../support/probes';
import { look, settle } from '../support/scene';
import { BRUSH_RADIUS, sculpted, type Sculpted } from '../support/sculpted';

const LENGTH = 20_000;
const STROKE_DABS = 500;
const TIMED_DABS = 200;

function levelGround(spacing: number): Sculpted {
  return sculpted(Array.from({ length: LENGTH / spacing + 1 }, (_, i) => ({ x: i * spacing, y: 200 })));
}

function dig(ground: Sculpted, x: number, turn: number): void {
  ground.dab(x, (y) => ground.layer.sculpt(x, y, BRUSH_RADIUS, -10 * hash(1, turn)));
}

/** @param reset runs, untimed, before each dab. */
function measure(name: string, grounds: Sculpted[], reset?: (ground: Sculpted) => void): Row {
  const times: number[][] = [[], []];
  for (let turn = 0; turn < TIMED_DABS; turn++) {
    const x = (LENGTH * (turn + 0.5)) / TIMED_DABS;
    if (turn % 4 === 0) look(x, 200, 1280);
    for (const which of turn % 2 ? [0, 1] : [1, 0]) {
      reset?.(grounds[which]);
      grounds[which].terrain.flush();
      times[which].push(time(() => dig(grounds[which], x, turn)));
    }
    if (turn % 4 === 3) settle();
  }
  return ratio(name, median(times[0]), median(times[1]), 'ms', { atMost: 2 });
}

export async function run(): Promise<Row[]> {
  const grounds = [levelGround(LENGTH), levelGround(SPACING)];
  const first = measure('The first dab, on one span against short ones', grounds, ({ layer }) => layer.clear());
  for (const ground of grounds) {
    for (let turn = 0; turn < STROKE_DABS; turn++) dig(ground, (LENGTH * turn) / STROKE_DABS, turn);
  }
  const later = measure('A dab after a stroke along all of it', grounds);
  let turn = 0;
  await profile('dab', () => dig(grounds[0], LENGTH - 640 * hash(2, turn), turn++));
  return [first, later];
}
