import { checkInteger, checkNumber } from '../../base/geometry/limits';

/** The numbers that decide what ink does. A server must use the same ones as its clients. */
export interface InkSettings {
  /** The side of the one texture, in texels, from 256 to 4096. */
  atlasSize: number;
  /** Texels to a world pixel, from 0.01 to 4. It is lowered when the atlas is full. */
  density: number;
  /** Picks brushes and drips. A whole number. */
  seed: number;
  /** Degrees from head-on past which a hit takes a long brush. */
  grazingAngle: number;
  /** How many times longer a long brush gets when the hit is along the surface, from 1 to 8. */
  maxStretch: number;
  /** The slope, in degrees, past which ink runs. */
  flowAngle: number;
  /** The most steps, of one world pixel, that ink runs down a wall, up to 1000. 0 turns flow off. */
  flowSteps: number;
  /** World pixels a second squared. Shots fall with it, and ink runs along it. */
  gravityX: number;
  gravityY: number;
  /** Seconds that a wake takes to fade. */
  wakeTime: number;
}

/** Default, least and most. */
const RULES: Record<keyof InkSettings, number[]> = {
  atlasSize: [2048, 256, 4096],
  density: [1, 0.01, 4],
  seed: [1, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  grazingAngle: [55, 0, 90],
  maxStretch: [2, 1, 8],
  flowAngle: [30, 0, 90],
  flowSteps: [64, 0, 1000],
  gravityX: [0, -1e6, 1e6],
  gravityY: [-1500, -1e6, 1e6],
  wakeTime: [0.7, 0.01, 60],
};

export const INK_SETTING_NAMES = Object.keys(RULES) as (keyof InkSettings)[];

export const DEFAULT_INK_SETTINGS = INK_SETTING_NAMES.reduce(
  (settings, name) => ({ ...settings, [name]: RULES[name][0] }),
  {},
) as Readonly<InkSettings>;

export function checkInkSetting(name: keyof InkSettings, value: unknown): number {
  const check = name === 'atlasSize' || name === 'seed' ? checkInteger : checkNumber;
  return check(name, value, RULES[name][1], RULES[name][2]);
}

/** Rounded, because JavaScript engines differ in the last bits of a sine. */
export function sineOf(degrees: number): number {
  return Math.round(Math.sin((degrees * Math.PI) / 180) * 1e6) / 1e6;
}
