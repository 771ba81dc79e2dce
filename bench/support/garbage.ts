import type { Row } from './measure';
import { allocationsOf } from './probes';
import { drain, skipPixels, tick } from './scene';

/** Until V8 optimises a function, it boxes every fractional number. */
const WARM_UP_FRAMES = 6000;
const FRAMES = 1000;

/** Bytes allocated a frame, from V8's sampling heap profiler, once the code is warm. */
export async function garbageRows(name: string, change: (frame: number) => void): Promise<Row[]> {
  const play = (frames: number): void => {
    for (let frame = 0; frame < frames; frame++) {
      change(frame);
      tick();
      if (frame % 20 === 0) drain();
    }
  };
  skipPixels(true);
  play(WARM_UP_FRAMES);
  const { ours: bytes, engineForUs, sites } = await allocationsOf(() => play(FRAMES));
  skipPixels(false);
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
