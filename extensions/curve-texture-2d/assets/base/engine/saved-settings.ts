// How a component saves the settings of a schema, and checks what is assigned to them.
import { _decorator, Director, director, Enum, js, Vec2 } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import type { Point } from '../geometry/box';
import { describe } from '../geometry/limits';
import { easeInto, easing } from '../geometry/overshoot';
import { checkSetting } from '../terrain/schema';
import type { Setting } from '../terrain/schema';

type Holder = Record<string, unknown> & { settingChanged?(name: string): void };
type PropertyDecorator = (prototype: unknown, name: string, descriptor: unknown) => void;

/** The widest range that the inspector shows as a slider. */
const MAX_SLIDER_RANGE = 256;

if (!EDITOR_NOT_IN_PREVIEW) {
  // Scripts, timers, tweens and animation clips all run between these two.
  director.on(Director.EVENT_BEFORE_UPDATE, () => (easing.isRunning = true));
  director.on(Director.EVENT_AFTER_UPDATE, () => (easing.isRunning = false));
}

/**
 * A class decorator. Put it below `@ccclass`. For each number, choice and flag it defines a serialized field `_name`,
 * and a property whose setter checks the value and calls `settingChanged(name)` if there is one. Written by hand, each
 * would compile to half a kilobyte. Declare their types and comments in an interface with the class's name. The class
 * declares points and colours itself, because each instance needs its own object.
 * @param attributes inspector attributes by property name, to replace the default ones.
 */
export function savedSettings(
  schema: Readonly<Record<string, Setting>>,
  attributes: Record<string, unknown> = {},
): (type: { prototype: unknown }) => void {
  const property = _decorator.property as unknown as (attributes: unknown) => PropertyDecorator;
  return ({ prototype }) => {
    for (const name of Object.keys(schema)) {
      const setting = schema[name];
      if (typeof setting.fallback === 'object') continue;
      const field = `_${name}`;
      const accessor = {
        configurable: true,
        get(this: Holder): unknown {
          return this[field];
        },
        set(this: Holder, value: unknown): void {
          this[field] = acceptSetting(name, setting, value);
          this.settingChanged?.(name);
        },
      };
      (prototype as Holder)[field] = setting.fallback;
      Object.defineProperty(prototype, name, accessor);
      property({})(prototype, field, { initializer: () => setting.fallback });
      property(attributes[name] ?? attributesOf(setting))(prototype, name, accessor);
    }
  };
}

function attributesOf({ kind, min, max, step = 0.01, enumType }: Setting): unknown {
  if (kind === 'choice') return { type: Enum(enumType as Record<string, number>) };
  return kind === 'flag' ? {} : { min, max, step, slide: max - min <= MAX_SLIDER_RANGE };
}

/** In a game, a bad value throws. In the editor it is stored, and reported when it is used. */
function acceptSetting<Value>(name: string, setting: Setting<Value>, value: Value): Value {
  const { kind, min, max, easedMin } = setting;
  if (EDITOR_NOT_IN_PREVIEW && kind !== 'flag') return value;
  return checkSetting(name, setting, kind === 'real' ? easeInto(name, value as number, min, max, easedMin) : value);
}

export function acceptPoint(name: string, setting: Setting<Readonly<Point>>, value: Readonly<Point>): Vec2 {
  const point = acceptSetting(name, setting, value);
  return new Vec2(point?.x, point?.y);
}

/** Checks an asset's type. It is easy to load a Texture2D or an ImageAsset by mistake, and that would draw nothing. */
export function acceptInstance<T>(name: string, value: T | null, type: new () => T): T | null {
  if (EDITOR_NOT_IN_PREVIEW || value === null || value === undefined || value instanceof type) return value ?? null;
  const found = typeof value === 'object' ? `a ${js.getClassName(value)}` : describe(value);
  throw new TypeError(`${name} must be a ${js.getClassName(type)} or null, but is ${found}.`);
}
