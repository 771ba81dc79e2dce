import { _decorator } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { checkOption, mapOptions } from '../terrain/schema';
import type { OptionRule, OptionRules } from '../terrain/schema';
import type { Problems } from '../terrain/problems';

/** Code gets an error at once. The inspector's value is stored, and reported when it is used. */
export function acceptOption(name: string, rule: OptionRule, value: number): number {
  return EDITOR_NOT_IN_PREVIEW ? value : checkOption(name, rule, value);
}

type OptionHolder = Record<string, unknown> & { onRestore(): void };
type PropertyDecorator = (prototype: unknown, name: string, descriptor: unknown) => void;

/** The widest range that the inspector shows as a slider. */
const MAX_SLIDER_RANGE = 256;

/**
 * A class decorator, to stand below `@ccclass`. For each rule it defines a serialized field `_name`, and a property
 * whose setter checks the value and calls `onRestore`. Written out, each would compile to half a kilobyte.
 */
export function savedOptions(rules: Record<string, OptionRule | boolean>): (type: { prototype: unknown }) => void {
  const property = _decorator.property as unknown as (attributes: unknown) => PropertyDecorator;
  return ({ prototype }) => {
    for (const name of Object.keys(rules)) {
      const rule = rules[name];
      const field = `_${name}`;
      const fallback = typeof rule === 'boolean' ? rule : rule.fallback;
      const accessor = {
        configurable: true,
        get(this: OptionHolder): unknown {
          return this[field];
        },
        set(this: OptionHolder, value: number): void {
          this[field] = typeof rule === 'boolean' ? !!value : acceptOption(name, rule, value);
          this.onRestore();
        },
      };
      (prototype as OptionHolder)[field] = fallback;
      Object.defineProperty(prototype, name, accessor);
      property({})(prototype, field, { initializer: () => fallback });
      property(typeof rule === 'boolean' ? {} : attributesOf(rule))(prototype, name, accessor);
    }
  };
}

function attributesOf({ min, max, whole }: OptionRule): unknown {
  return { min, max, step: whole ? 1 : 0.01, slide: max - min <= MAX_SLIDER_RANGE };
}

/** A component's options. A saved value that cannot be used is reported, and gives the default. */
export function usableOptions<Options>(rules: OptionRules<Options>, saved: Options, problems: Problems): Options {
  return mapOptions(
    rules,
    (name, rule) => problems.attempt(`bad-value:${name}`, () => checkOption(name, rule, saved[name]), rule.fallback),
    (name) => saved[name],
  );
}

/** Writes options into the serialized fields, which have their names after an underscore. */
export function storeOptions<Options>(component: unknown, options: Options): void {
  for (const name in options) (component as Record<string, unknown>)[`_${name}`] = options[name];
}
