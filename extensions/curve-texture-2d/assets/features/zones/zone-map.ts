import type { ZoneSettings } from './zone';

export const NO_ZONE = -1;
/** Pixels. Rounding can leave a sliver between zones that repeat end to end. Anything shorter is stepped over. */
const SLIVER = 0.001;

/** A range of x in which one zone wins, or none does. */
export interface Stretch {
  /** An index, or `NO_ZONE`. */
  zone: number;
  from: number;
  to: number;
}

/**
 * Divides x among checked zones, of which the later wins. Each answer is worked out from its place alone, so it is
 * the same however the place was reached. It takes one pass over the zones.
 */
export class ZoneMap<Item extends ZoneSettings = ZoneSettings> {
  constructor(readonly zones: readonly Readonly<Item>[]) {}

  /** The index of the zone at `x`, or `NO_ZONE`. */
  indexAt(x: number): number {
    let index = this.zones.length - 1;
    for (; index >= 0; index--) {
      const zone = this.zones[index];
      const shift = lapAt(zone, x) * zone.period;
      if (x >= zone.from + shift && x < zone.to + shift) break;
    }
    return index;
  }

  stretchAt(x: number): Stretch {
    const stretch = { zone: this.indexAt(x), from: -Infinity, to: Infinity };
    for (let i = Math.max(0, stretch.zone); i < this.zones.length; i++) {
      const { from, to, period } = this.zones[i];
      const lap = lapAt(this.zones[i], x);
      const start = from + lap * period;
      const end = to + lap * period;
      const next = period > 0 ? from + (lap + 1) * period : Infinity;
      if (x >= start) stretch.from = Math.max(stretch.from, x < end ? start : end);
      stretch.to = Math.min(stretch.to, x < start ? start : x < end ? end : next);
    }
    return stretch;
  }

  /** The stretch that follows one, or null at an open end. */
  after({ to }: Stretch): Stretch | null {
    return to < Infinity ? { ...this.stretchAt(to + SLIVER), from: to } : null;
  }

  before({ from }: Stretch): Stretch | null {
    return from > -Infinity ? { ...this.stretchAt(from - SLIVER), to: from } : null;
  }

  /**
   * How far the blend between two neighbours reaches into each. It is that of the later zone, whose end the border is.
   * It stops at the middle of either, so that no place has more than two zones.
   */
  reachBetween(a: Stretch, b: Stretch): number {
    const blend = this.zones[Math.max(a.zone, b.zone)]?.blend ?? 0;
    return Math.min(blend, a.to - a.from, b.to - b.from) / 2;
  }

  /** The share, from 0 to 1, that some of the zones have at `x`. */
  shareAt(x: number, counts: (zone: number) => boolean): number {
    const own = this.stretchAt(x);
    const isNearStart = x - own.from < own.to - x;
    const other = isNearStart ? this.before(own) : this.after(own);
    const reach = other ? this.reachBetween(own, other) : 0;
    const inside = isNearStart ? x - own.from : own.to - x;
    const share = inside < reach ? 0.5 + inside / (2 * reach) : 1;
    return (counts(own.zone) ? share : 0) + (other && counts(other.zone) ? 1 - share : 0);
  }
}

/** Which repeat is the last to start at or before `x`. */
function lapAt({ from, period }: Readonly<ZoneSettings>, x: number): number {
  if (period === 0) return 0;
  const lap = Math.floor((x - from) / period);
  // The division may have rounded across a start.
  return from + lap * period > x ? lap - 1 : from + (lap + 1) * period <= x ? lap + 1 : lap;
}
