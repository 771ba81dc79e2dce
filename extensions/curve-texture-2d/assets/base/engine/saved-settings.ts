// How a component saves the settings of a schema, and checks what is assigned to them.
import { _decorator, Color, Director, director, Enum, js, Vec2 } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import type { Point } from '../geometry/box';
import { describe, easeInto, easing } from '../geometry/limits';
import { checkSetting } from '../terrain/schema';
import type { Rgba, Setting } from '../terrain/schema';

type Holder = Record<string, unknown> & {
  /** Throws if the new value would ask for too much work. */
  allowSettings?(settings: object): void;
  settingChanged?(name: string): void;
};
export type PropertyDecorator = (prototype: unknown, name: string, descriptor: unknown) => void;

/** The widest range that the inspector shows as a slider. */
const MAX_SLIDER_RANGE = 256;

if (!EDITOR_NOT_IN_PREVIEW) {
  // Scripts, timers, tweens and animation clips all run between these two.
  director.on(Director.EVENT_BEFORE_UPDATE, () => (easing.isRunning = true));
  director.on(Director.EVENT_AFTER_UPDATE, () => (easing.isRunning = false));
}

/**
 * A class decorator. Put it below `@ccclass`. For each setting it defines a serialized field `_name`,
 * and a property whose setter checks the value and calls `settingChanged(name)` if there is one. Written by hand, each
 * would compile to half a kilobyte. Declare their types and comments in an interface with the class's name. A class
 * with points or colours also calls `createObjects` in its constructor.
 * @param attributes inspector attributes by property name, to replace the default ones.
 */
export function savedSettings(
  schema: Readonly<Record<string, Setting>>,
  attributes: Record<string, unknown> = {},
): (type: { prototype: unknown }) => void {
  return ({ prototype }) => {
    Object.keys(schema).forEach((name) => {
      const setting = schema[name];
      const check = (value: unknown, old: unknown): unknown =>
        setting.isAnimated && copyPoint(value as Point, old as Point, setting)
          ? old
          : accept(name, setting, value, old);
      define(prototype, name, () => createDefault(setting), check, {}, attributes[name] ?? attributesOf(setting));
    });
  };
}

/** Like `savedSettings`, for properties that hold an asset of a type, or null. */
export function savedAssets(types: Record<string, new () => unknown>): (type: { prototype: unknown }) => void {
  return ({ prototype }) => {
    Object.keys(types).forEach((name) => {
      const type = types[name];
      const check = (value: unknown): unknown => acceptInstance(name, value, type);
      define(prototype, name, () => null, check, { type }, { type });
    });
  };
}

function define(
  prototype: unknown,
  name: string,
  initializer: () => unknown,
  check: (value: unknown, old: unknown) => unknown,
  fieldAttributes: unknown,
  attributes: unknown,
): void {
  const property = _decorator.property as unknown as (attributes: unknown) => PropertyDecorator;
  const field = `_${name}`;
  const accessor = {
    configurable: true,
    get(this: Holder): unknown {
      return this[field];
    },
    set(this: Holder, value: unknown): void {
      value = check(value, this[field]);
      if (typeof value !== 'object' && value !== this[field]) this.allowSettings?.({ [name]: value });
      this[field] = value;
      this.settingChanged?.(name);
    },
  };
  const fallback = initializer();
  if (!fallback || typeof fallback !== 'object') (prototype as Holder)[field] = fallback;
  Object.defineProperty(prototype, name, accessor);
  property(fieldAttributes)(prototype, field, { initializer });
  property(attributes)(prototype, name, accessor);
}

/** Gives a new component its own object for each point and colour. */
export function createObjects(component: unknown, schema: Readonly<Record<string, Setting>>): void {
  for (const name in schema) {
    if (typeof schema[name].fallback === 'object') (component as Holder)[`_${name}`] = createDefault(schema[name]);
  }
}

function createDefault({ kind, fallback }: Setting): unknown {
  const { x, y, r, g, b, a } = fallback as Point & Rgba;
  return kind === 'point' ? new Vec2(x, y) : kind === 'color' ? new Color(r, g, b, a) : fallback;
}

function attributesOf({ kind, min, max, step = 0.01, enumType }: Setting): unknown {
  if (kind === 'choice') return { type: Enum(enumType as Record<string, number>) };
  if (kind === 'point' || kind === 'color') return { type: kind === 'point' ? Vec2 : Color };
  return kind === 'flag' ? {} : { min, max, step, slide: max - min <= MAX_SLIDER_RANGE };
}

/** False if `from` needs a closer look. It is a function of its own so that V8 keeps the numbers unallocated. */
function copyPoint(from: Readonly<Point>, to: Point, { max }: Setting): boolean {
  // `typeof` would allocate each number.
  if (!from || !to || from.x !== +from.x || from.y !== +from.y) return false;
  if (Math.abs(from.x) > max || Math.abs(from.y) > max) return false;
  to.x = from.x;
  to.y = from.y;
  return true;
}

/** What to store in place of `old`. In a game, a bad value throws. In the editor it is reported when it is used. */
function accept(name: string, setting: Setting, value: unknown, old: unknown): unknown {
  const { kind, min, max, easedMin } = setting;
  if (kind === 'color') {
    // In the first 3.8 releases a tween passes only a colour's packed number, which `set` understands.
    const isPacked = typeof (value as { _val?: unknown } | null)?._val === 'number';
    return (old as Color).set((isPacked ? value : checkSetting(name, setting, value)) as Color);
  }
  if (kind !== 'point') {
    if (EDITOR_NOT_IN_PREVIEW && kind !== 'flag') return value;
    return checkSetting(name, setting, kind === 'real' ? easeInto(name, value as number, min, max, easedMin) : value);
  }
  const { x, y } = (value ?? {}) as Point;
  if (EDITOR_NOT_IN_PREVIEW) return new Vec2(x, y);
  const eased = { x: easeInto(name, x, min, max), y: easeInto(name, y, min, max) };
  checkSetting(name, setting, eased);
  return new Vec2(eased.x, eased.y);
}

/** Checks an asset's type. It is easy to load a Texture2D or an ImageAsset by mistake, and that would draw nothing. */
export function acceptInstance<T>(name: string, value: T | null, type: new () => T): T | null {
  if (EDITOR_NOT_IN_PREVIEW || value === null || value === undefined || value instanceof type) return value ?? null;
  const found = typeof value === 'object' ? `a ${js.getClassName(value)}` : describe(value);
  throw new TypeError(`${name} must be a ${js.getClassName(type)} or null, but is ${found}.`);
}
