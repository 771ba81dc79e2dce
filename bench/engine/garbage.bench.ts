// Bytes allocated a frame, from V8's sampling heap profiler, once the code is warm.
import { hills, SPACING } from '../support/hills';
import type { Row } from '../support/measure';
import { ours } from '../support/ours';
import { allocationsOf } from '../support/probes';
import { drain, look, tick } from '../support/scene';

/** Until V8 optimises a function, it boxes every fractional number. */
const WARM_UP_FRAMES = 6000;
const FRAMES = 1000;
const ROPE_POINTS = 12;

async function measure(name: string, change: (frame: number) => void): Promise<Row[]> {
  const play = (frames: number): void => {
    for (let frame = 0; frame < frames; frame++) {
      change(frame);
      tick();
      if (frame % 20 === 0) drain();
    }
  };
  play(WARM_UP_FRAMES);
  const { ours: bytes, engineForUs, sites } = await allocationsOf(() => play(FRAMES));
  // No object is under 8 bytes, so whole bytes a frame still show anything allocated in one frame of 16.
  const perFrame = (total: number): number => Math.round(total / FRAMES);
  return [
    {
      name: `${name}: our code`,
      value: perFrame(bytes),
      unit: 'B',
      atMost: 0,
      detail: perFrame(bytes) > 0 ? sites.join('; ') : '',
    },
    { name: '  the engine, in calls from ours', value: perFrame(engineForUs), unit: 'B' },
  ];
}

export async function run(): Promise<Row[]> {
  look((ROPE_POINTS * SPACING) / 2, 200, 1280);
  const ground = ours(hills(200), { mode: 'centred', colliders: true });
  const idle = await measure('Idle frame', () => {});
  ground.destroy();

  const { component: rope } = ours(hills(ROPE_POINTS), { mode: 'centred', colliders: false });
  rope.sortInXDirection = false;
  const shapes = Array.from({ length: 50 }, (_, i) => hills(ROPE_POINTS, (2 * Math.PI * i) / 50));
  const swing = (frame: number): void => shapes[frame % shapes.length].forEach(({ x, y }, i) => rope.setPoint(i, x, y));
  return [...idle, ...(await measure('Rope moved every frame', swing))];
}
