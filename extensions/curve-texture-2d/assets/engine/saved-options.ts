import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { checkOption, mapOptions } from '../core/generate/options';
import type { OptionRule, OptionRules } from '../core/generate/options';
import type { Problems } from './problems';

/** Code gets an error at once. The inspector's value is stored, and reported when it is used. */
export function acceptOption(name: string, rule: OptionRule, value: number): number {
  return EDITOR_NOT_IN_PREVIEW ? value : checkOption(name, rule, value);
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
