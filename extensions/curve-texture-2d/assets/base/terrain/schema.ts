// One table of limits and defaults serves a feature's setters, its saved data, level files and the workbench.
import type { JsonReader } from './json-reader';
import { checkInteger, checkNumber } from '../geometry/limits';

/** A number's default and limits. */
export interface OptionRule {
  readonly fallback: number;
  readonly min: number;
  readonly max: number;
  readonly whole?: boolean;
}

/** A switch is given by its default alone. */
export type OptionRules<Options> = {
  readonly [Name in keyof Options]: Options[Name] extends boolean ? boolean : OptionRule;
};

export const SEED_RULE: OptionRule = {
  fallback: 1,
  min: -Number.MAX_SAFE_INTEGER,
  max: Number.MAX_SAFE_INTEGER,
  whole: true,
};

export function rule(fallback: number, min: number, max: number): OptionRule {
  return { fallback, min, max };
}

/** Throws an error that names the option and the value. */
export function checkOption(name: string, { min, max, whole }: OptionRule, value: unknown): number {
  return (whole ? checkInteger : checkNumber)(name, value, min, max);
}

/** Builds a complete set of options, one at a time. */
export function mapOptions<Options>(
  rules: OptionRules<Options>,
  readNumber: (name: keyof Options & string, rule: OptionRule) => number,
  readSwitch: (name: keyof Options & string, fallback: boolean) => unknown,
): Options {
  const options: Record<string, number | boolean> = {};
  for (const name of Object.keys(rules) as (keyof Options & string)[]) {
    const entry: OptionRule | boolean = rules[name];
    options[name] = typeof entry === 'boolean' ? !!readSwitch(name, entry) : readNumber(name, entry);
  }
  return options as unknown as Options;
}

/** `given`, checked, with defaults for what it leaves out. */
export function completeOptions<Options>(rules: OptionRules<Options>, given: Partial<Options> = {}): Options {
  return mapOptions(
    rules,
    (name, entry) => checkOption(name, entry, given[name] ?? entry.fallback),
    (name, fallback) => given[name] ?? fallback,
  );
}

/** The options in a part of a level file. */
export function readOptions<Options>(rules: OptionRules<Options>, json: JsonReader): Options {
  return mapOptions(
    rules,
    (name, { min, max, fallback, whole }) => json.get(name)[whole ? 'integer' : 'number'](min, max, fallback),
    (name, fallback) => json.get(name).boolean(fallback),
  );
}
