import type { Label, Rgba, Schema, Setting } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import type { History } from '../app/history';
import type { Words } from '../app/language';
import type { Control } from './dom';
import { choiceField, colorField, numberField, pointField, toggleField, type Binding } from './fields';

/** How a setting's field differs from the plain one. False leaves it out. */
export type FieldStyles<Values> = {
  [Name in keyof Values]?: false | { name?: Words; sliderMax?: number; when?(): boolean };
};

export interface SettingsBinding<Values> extends Pick<Binding<unknown>, 'history' | 'snapshot'> {
  /** The fields hide while it gives null. */
  get(): Readonly<Values> | null;
  set(change: Partial<Values>): void;
}

/** A number with a wider range gets a slider only if its style has a `sliderMax`. */
const MAX_SLIDER_RANGE = 1000;

const wordsOf = ([en, zh]: Label): Words => ({ en, zh });

/** Shows a feature's settings while it is on. */
export function featureBinding<Values>(
  feature: { isActive: boolean; settings: Values; load(settings: Partial<Values>): void },
  history: History,
): SettingsBinding<Values> {
  return { get: () => (feature.isActive ? feature.settings : null), set: (change) => feature.load(change), history };
}

/** A field for each setting of a schema. Its tooltip gives the setting's name in code. */
export function settingFields<Values>(
  schema: Schema<Values>,
  { get, set, history, snapshot }: SettingsBinding<Values>,
  styles: FieldStyles<Values> = {},
): Control[] {
  return (Object.keys(schema) as (keyof Values & string)[]).flatMap((key) => {
    const setting: Setting = schema[key];
    const style = styles[key];
    if (style === false) return [];
    const binding: Binding<unknown> = {
      name: style?.name ?? wordsOf(setting.label),
      tooltip: key,
      history,
      snapshot,
      when: () => get() !== null && (style?.when?.() ?? true),
      get: () => get()?.[key] ?? setting.fallback,
      set: (value) => set({ [key]: value } as Partial<Values>),
    };
    return fieldFor(setting, binding, style?.sliderMax);
  });
}

function fieldFor(
  { kind, min, max, step = 0.01, options }: Setting,
  binding: Binding<unknown>,
  sliderMax?: number,
): Control {
  if (options)
    return choiceField(
      binding,
      options.map(([, label], value) => [value, wordsOf(label)]),
    );
  if (kind === 'flag') return toggleField(binding as Binding<boolean>);
  if (kind === 'point') return pointField(binding as Binding<{ x: number; y: number }>, { min, max });
  if (kind !== 'color') {
    const slider = sliderMax !== undefined || max - min <= MAX_SLIDER_RANGE ? { step, sliderMax } : {};
    return numberField(binding as Binding<number>, { min, max, isWhole: kind === 'integer', ...slider });
  }
  return rgbaField(binding as Binding<Rgba>);
}

/** The browser's picker has no alpha, so the colour keeps its own. */
export function rgbaField(binding: Binding<Rgba>): Control {
  const { get, set } = binding;
  return colorField({
    ...binding,
    get: () => (get().r << 16) | (get().g << 8) | get().b,
    set: (bits) => set({ r: bits >> 16, g: (bits >> 8) & 255, b: bits & 255, a: get().a }),
  });
}
