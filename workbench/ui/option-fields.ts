import type { OptionRule, OptionRules } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import type { History } from '../app/history';
import type { Words } from '../app/language';
import type { Control } from './dom';
import { numberField, toggleField } from './fields';

/** A label, and for a slider its step and where it ends. */
export type OptionLabels<Options> = { [Name in keyof Options]?: Words & { step?: number; sliderMax?: number } };

export const SEED: Words = { en: 'Seed', zh: '种子' };

/** A field for each labelled option, with the limits of the core's rules. They hide while `get` gives nothing. */
export function optionFields<Options>(
  rules: OptionRules<Options>,
  labels: OptionLabels<Options>,
  { get, set, history }: { get(): Options | null; set(options: Options): void; history?: History },
): Control[] {
  return (Object.keys(labels) as (keyof Options & string)[]).map((key) => {
    const { step, sliderMax, ...name } = labels[key]!;
    const rule: OptionRule | boolean = rules[key];
    const binding = <Value>(fallback: Value) => ({
      name,
      tooltip: key,
      history,
      when: () => get() !== null,
      get: () => (get()?.[key] ?? fallback) as Value,
      set: (value: Value) => set({ ...get()!, [key]: value }),
    });
    if (typeof rule === 'boolean') return toggleField(binding(rule));
    return numberField(binding(rule.fallback), { min: rule.min, max: rule.max, step, sliderMax });
  });
}
