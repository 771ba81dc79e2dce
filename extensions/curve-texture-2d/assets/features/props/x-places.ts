// Finds the ground at an x, for props that are spaced along x.
import type { Chain } from '../../base/curve/chain';
import { ALONG, STRIDE, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import { Box } from '../../base/geometry/box';
import { List } from '../../base/geometry/buffers';

/** Pixels. Keeps a place off a corner or a lip, where rounding would decide which side it belongs to. */
export const NUDGE = 1e-6;

export interface Crossing {
  section: Section;
  /** The distance from the section's start. */
  along: number;
  y: number;
}

const column = new Box();
const found = new List<Section>();

/** Every place where the curve passes `x`, highest first. An upright wall has none. */
export function crossingsAt(chain: Chain, x: number): Crossing[] {
  const crossings: Crossing[] = [];
  chain.find(column.set(x, -Infinity, x, Infinity), found);
  for (let i = 0; i < found.count; i++) {
    const section = found.items[i];
    const { samples, count } = section;
    for (let at = 0, next = STRIDE; next < count * STRIDE; at = next, next += STRIDE) {
      const share = (x - samples[at + X]) / (samples[next + X] - samples[at + X]);
      if (!(share >= 0 && share <= 1)) continue;
      const length = samples[next + ALONG] - samples[at + ALONG];
      const along = samples[at + ALONG] + Math.max(NUDGE, Math.min(length - NUDGE, share * length));
      const y = samples[at + Y] * (1 - share) + samples[next + Y] * share;
      // Of two at one height the earlier comes first, also on hosts that do not sort stably.
      let index = crossings.length;
      while (index > 0 && crossings[index - 1].y < y) index--;
      crossings.splice(index, 0, { section, along, y });
    }
  }
  return crossings;
}
