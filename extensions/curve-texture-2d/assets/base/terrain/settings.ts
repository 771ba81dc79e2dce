// The numeric properties of a terrain and their limits, for the component, the inspector and level files alike.
import { checkInteger, checkNumber, MAX_COORDINATE, MAX_SMOOTHNESS } from '../geometry/limits';

interface NumberRule {
  min: number;
  max: number;
  whole: boolean;
  /** The default, which also stands in for a saved value that cannot be used. */
  fallback: number;
}

const real = (min: number, max: number, fallback: number): NumberRule => ({ min, max, whole: false, fallback });
const whole = (min: number, max: number, fallback: number): NumberRule => ({ min, max, whole: true, fallback });
const coordinate = real(-MAX_COORDINATE, MAX_COORDINATE, 0);

export const NUMBER_RULES = {
  smoothness: real(0, MAX_SMOOTHNESS, 16),
  curveType: whole(0, 2, 0),
  renderMode: whole(0, 2, 0),
  uvMode: whole(0, 3, 0),
  thickness: real(0, MAX_COORDINATE, 0),
  'offset.x': coordinate,
  'offset.y': coordinate,
  alphaThreshold: real(0, 1, 0),
  detailError: real(0, 100, 0),
  physicsThickness: real(0, MAX_COORDINATE, 0),
  'offsetCollider.x': coordinate,
  'offsetCollider.y': coordinate,
  friction: real(0, 1000000, 0.2),
  restitution: real(0, 1000000, 0),
  group: whole(-0x80000000, 0xffffffff, 1),
  tag: real(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, 0),
  colliderTolerance: real(0, 1000, 0.5),
};

export type NumberSetting = keyof typeof NUMBER_RULES;

/** Throws an error that names the setting and the value. `path` replaces the name in it. */
export function checkSetting(name: NumberSetting, value: unknown, path: string = name): number {
  const rule = NUMBER_RULES[name];
  return (rule.whole ? checkInteger : checkNumber)(path, value, rule.min, rule.max);
}
