// A schema is one table of settings. Setters, saved data, level files, patches, inspectors and the workbench read it.
import type { Point } from '../geometry/box';
import { checkInteger, checkNumber, describe, MAX_COORDINATE } from '../geometry/limits';
import type { Problems } from './problems';

export type Label = readonly [english: string, chinese: string];

/** Channels from 0 to 255. */
export interface Rgba {
  r: number;
  g: number;
  b: number;
  a: number;
}

/** One row of a schema. */
export interface Setting<Value = unknown> {
  readonly kind: 'real' | 'integer' | 'choice' | 'flag' | 'point' | 'color';
  readonly label: Label;
  /** The default, which also stands in for a saved value that cannot be used. */
  readonly fallback: Value;
  /** Of a number, or of each coordinate of a point. */
  readonly min: number;
  readonly max: number;
  /** How far one click moves a number field. */
  readonly step?: number;
  /** Where an overshoot below `min` stops, if not at `min`. */
  readonly easedMin?: number;
  /** Level files leave it out while it has its default. */
  readonly isOptional?: boolean;
  /** A point that scripts set on every frame. Assigning it changes its object in place, which makes no garbage. */
  readonly isAnimated?: boolean;
  /** A choice's enum. It counts from 0. */
  readonly enumType?: unknown;
  /** For each value of a choice: how level files spell it, and its label. */
  readonly options?: readonly (readonly [word: string, label: Label])[];
}

export type Schema<Values> = { readonly [Name in keyof Values]: Setting<Values[Name]> };
export type ValuesOf<Table> = {
  -readonly [Name in keyof Table]: Table[Name] extends Setting<infer Value> ? Value : never;
};

export function real(label: Label, fallback: number, min: number, max: number, step?: number): Setting<number> {
  return { kind: 'real', label, fallback, min, max, step };
}

export function integer(label: Label, fallback: number, min: number, max: number, step = 1): Setting<number> {
  return { kind: 'integer', label, fallback, min, max, step };
}

/** The first option is the default. */
export function choice<Value extends number>(
  label: Label,
  enumType: Record<string, Value | string>,
  options: NonNullable<Setting['options']>,
): Setting<Value> {
  return { kind: 'choice', label, fallback: 0 as Value, min: 0, max: options.length - 1, enumType, options };
}

export function flag(label: Label, fallback = false): Setting<boolean> {
  return { kind: 'flag', label, fallback, min: 0, max: 1 };
}

export function point(label: Label, x = 0, y = 0, limit = MAX_COORDINATE): Setting<Readonly<Point>> {
  return { kind: 'point', label, fallback: Object.freeze({ x, y }), min: -limit, max: limit };
}

export function color(label: Label, r: number, g: number, b: number): Setting<Readonly<Rgba>> {
  return { kind: 'color', label, fallback: Object.freeze({ r, g, b, a: 255 }), min: 0, max: 255 };
}

/** For a setting that is added to a released table, so that levels without it are still written as they were. */
export function optional<Value>(setting: Setting<Value>): Setting<Value> {
  return { ...setting, isOptional: true };
}

/** The value as the setting holds it: a point or a colour is copied. Throws an error that names the fault. */
export function checkSetting<Value>(name: string, setting: Setting<Value>, value: unknown): Value {
  return checkKind(name, setting, value) as Value;
}

function checkKind(name: string, { kind, min, max }: Setting, value: unknown): unknown {
  if (kind === 'flag') return !!value;
  if (kind === 'point') {
    const given = value as Point | undefined;
    return { x: checkNumber(`${name}.x`, given?.x, min, max), y: checkNumber(`${name}.y`, given?.y, min, max) };
  }
  if (kind === 'color') return checkColor(name, value);
  return (kind === 'real' ? checkNumber : checkInteger)(name, value, min, max);
}

/** A copy with whole channels. Any object with r, g and b will do, since a tween passes a plain one. */
export function checkColor(name: string, value: unknown): Rgba {
  const { r, g, b, a = 255 } = (value ?? {}) as Rgba;
  if (![r, g, b, a].every(Number.isFinite)) throw new TypeError(`${name} must be a Color, but is ${describe(value)}.`);
  // A channel that an easing takes past its range would spill into the next one.
  const limit = (channel: number): number => Math.min(255, Math.max(0, Math.round(channel)));
  return { r: limit(r), g: limit(g), b: limit(b), a: limit(a) };
}

export function blendColors(from: Readonly<Rgba>, to: Readonly<Rgba>, share: number): Rgba {
  const blend = (key: keyof Rgba): number => Math.round(from[key] + (to[key] - from[key]) * share);
  return { r: blend('r'), g: blend('g'), b: blend('b'), a: blend('a') };
}

/** A value for each setting of a schema. */
export function mapSettings<Values>(
  schema: Schema<Values>,
  valueOf: (name: keyof Values & string, setting: Setting) => unknown,
): Values {
  const values: Record<string, unknown> = {};
  for (const name in schema) values[name] = valueOf(name, schema[name]);
  return values as Values;
}

/** `given`, checked, with defaults for what it leaves out. */
export function completeSettings<Values>(schema: Schema<Values>, given: Partial<Values> = {}): Values {
  return mapSettings(schema, (name, setting) => checkSetting(name, setting, given[name] ?? setting.fallback));
}

/** The saved values. One that cannot be used is reported, and gives the default. */
export function usableSettings<Values>(schema: Schema<Values>, saved: Readonly<Values>, problems: Problems): Values {
  return mapSettings(schema, (name, setting) =>
    problems.attempt(`bad-value:${name}`, () => checkSetting(name, setting, saved[name]), setting.fallback),
  );
}

/** Compares a point or a colour by its fields. */
export function sameSetting(checked: unknown, other: unknown): boolean {
  if (typeof checked !== 'object' || !other) return checked === other;
  const [a, b] = [checked, other] as Record<string, unknown>[];
  return Object.keys(a).every((key) => a[key] === b[key]);
}

/** Assigns only the values that differ, because each assignment makes a component rebuild. Returns their names. */
export function assignSettings<Values>(store: Values, values: Partial<Values>): (keyof Values)[] {
  const names = (Object.keys(values) as (keyof Values)[]).filter((name) => !sameSetting(values[name], store[name]));
  names.forEach((name) => (store[name] = values[name] as Values[keyof Values]));
  return names;
}
