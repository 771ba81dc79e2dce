// The settings of the endless course, for its sample scene and for the workbench. Its code is in SampleCourse.ts.
import { JUMP } from '../../assets/scripts/SampleCourse';
import { PropSpacing, type ScatterOptions } from '../../extensions/curve-texture-2d/assets/features/props/options';

/** A dealt section starts early in its `sectionSpacing`, so with two to each jump none lies on a run-up. */
export const HILLS = {
  seed: 7,
  hillHeight: 760,
  hillLength: 1700,
  roughness: 0.3,
  maxSlope: 24,
  startDifficulty: 0.55,
  rampLength: 20000,
  sectionSpacing: JUMP.period / 2,
};
export const MEADOW = { name: 'meadow', friction: 0.9 };
export const SNOW = { name: 'snow', from: 9000, to: 21800, period: 25600, blend: 500, friction: 0.3 };
/** Below all that a tall screen shows. */
export const BASE_LINE = -2400;

export interface Scenery {
  zone: string;
  pictures: string[];
  options: Partial<ScatterOptions>;
}

const TALL = { spacing: 430, jitter: 0.9, minScale: 0.7, maxScale: 1.15, alignment: 0, lift: -12, maxSlope: 22 };
const LOW = { spacing: 260, jitter: 1, minScale: 0.6, lift: -8, maxSlope: 45 };

/** From back to front. */
export const SCENERY: Scenery[] = [
  { zone: MEADOW.name, pictures: ['tree'], options: TALL },
  { zone: SNOW.name, pictures: ['pine'], options: { ...TALL, seed: 3, spacing: 300 } },
  { zone: MEADOW.name, pictures: ['bush', 'bush', 'boulder'], options: { ...LOW, seed: 2 } },
  { zone: SNOW.name, pictures: ['snowman', 'boulder', 'boulder'], options: { ...LOW, seed: 4, spacing: 640 } },
];

const EXACT = { spacingMode: PropSpacing.ALONG_X, jitter: 0, alignment: 0 };
export const SIGNS = { ...EXACT, startX: JUMP.lip - JUMP.ramp - 120, spacing: JUMP.period, lift: -6 };
/** The `lift` of these two is to a picture's middle. */
export const CANS = { ...EXACT, startX: JUMP.period / 2, spacing: JUMP.period / 2, lift: 56 };
export const COINS = { ...EXACT, startX: 600, spacing: 1280, rowSize: 5, rowSpacing: 60, arcHeight: 52, lift: 44 };
