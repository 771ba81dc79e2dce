// What edit layers leave in `Section.extras` for each sample: its place on the bare curve, then its weights.
import type { ChainSearch } from '../../base/curve/chain';
import { STRIDE } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';

/** The same as a sample's `X` and `Y`. */
export const BARE_X = 0;
export const BARE_Y = 1;
export const FIRST_WEIGHT = 2;

/** How many materials a section holds weights for. The others have none there. */
export function materialsIn({ extras, count }: Section): number {
  return extras ? extras.length / count - FIRST_WEIGHT : 0;
}

/** `BARE_X` or `BARE_Y` of a section's sample `i`. */
export function bareOf(section: Section, i: number, field: number): number {
  const { extras, samples } = section;
  return extras ? extras[i * (FIRST_WEIGHT + materialsIn(section)) + field] : samples[i * STRIDE + field];
}

/** A field at the place that `search` holds. */
export function readExtra(search: ChainSearch, field: number): number {
  const { section, at, fraction } = search;
  const stride = FIRST_WEIGHT + materialsIn(section);
  if (field >= stride) return 0;
  if (!section.extras) return search.interpolate(field);
  const from = section.extras[(at / STRIDE) * stride + field];
  return from + (section.extras[(at / STRIDE + 1) * stride + field] - from) * fraction;
}

/** The material with the most weight, or -1 where the base texture has at least as much. */
export function strongest(count: number, weightOf: (material: number) => number): number {
  let best = -1;
  let most = 0;
  let rest = 1;
  for (let material = 0; material < count; material++) {
    const weight = weightOf(material);
    rest -= weight;
    if (weight <= most) continue;
    most = weight;
    best = material;
  }
  return most > rest ? best : -1;
}
