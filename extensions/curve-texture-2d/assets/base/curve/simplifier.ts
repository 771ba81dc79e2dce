import { projectOnSegment } from '../geometry/polygons';
import type { Chain } from './chain';
import { findPinches } from './pinches';
import { ALONG, EDGE, MATERIAL, Section, SPAN, STRIDE, WIDTH, X, Y } from './section';

/** Gives the section that stands for a section of the chain. */
export interface SectionSource {
  of(section: Section): Section;
}

export const FULL_DETAIL: SectionSource = { of: (section) => section };

const kept: number[] = [];
/** Twins for the first few sections, which is all that a drag needs. */
const pool = Array.from({ length: 8 }, () => new Section());

/**
 * Coarser twins of sections, for colliders and distant meshes. A twin keeps its section's ends, so neighbours
 * still meet, and its distances, so textures stay in place.
 */
export class Simplifier implements SectionSource {
  private readonly twins = new Map<Section, Section>();

  /**
   * Make a new one whenever the chain changes. That ends the use of the one before.
   * @param depth how far a band reaches at width 1, so that a change of width counts as an error too.
   */
  constructor(
    private readonly chain: Chain,
    private readonly tolerance: number,
    private readonly depth: number,
  ) {}

  of(section: Section): Section {
    const twin = this.twinOf(section);
    twin.index = section.index;
    twin.previous = section.previous && this.twinOf(section.previous);
    twin.next = section.next && this.twinOf(section.next);
    return twin;
  }

  private twinOf(section: Section): Section {
    let twin = this.twins.get(section);
    if (!twin) this.twins.set(section, (twin = this.simplify(section)));
    return twin;
  }

  private simplify(section: Section): Section {
    const { samples } = section;
    const last = (section.count - 1) * STRIDE;
    const twin = this.twins.size < pool.length ? pool[this.twins.size] : new Section(section.count);
    twin.count = 0;
    const pins = findPinches(this.chain, section, 2 * this.tolerance);
    for (let at = 0, pin = 0; ; at = this.farthestReach(samples, at, pin < pins.length ? pins[pin] : last)) {
      while (pin < pins.length && pins[pin] <= at) pin++;
      kept[twin.count] = at;
      const x = samples[at + X];
      const y = samples[at + Y];
      twin.add(x, y, samples[at + WIDTH], samples[at + SPAN], samples[at + EDGE], samples[at + MATERIAL]);
      if (at === last) break;
    }
    twin.finish();
    for (let i = 0; i < twin.count; i++) twin.samples[i * STRIDE + ALONG] = samples[kept[i] + ALONG];
    return twin;
  }

  /** Doubles the step while a chord fits, then halves it: n log n on a long straight, not n². */
  private farthestReach(samples: Float64Array, from: number, last: number): number {
    let reach = from + STRIDE;
    let growing = true;
    for (let step = STRIDE; step >= STRIDE && reach < last; step = growing ? step * 2 : step / 2) {
      const to = Math.min(last, reach + step);
      if (this.chordFits(samples, from, to)) reach = to;
      else growing = false;
    }
    return reach;
  }

  private chordFits(samples: Float64Array, from: number, to: number): boolean {
    const dx = samples[to + X] - samples[from + X];
    const dy = samples[to + Y] - samples[from + Y];
    if (dx === 0 && dy === 0) return false;
    const widening = samples[to + WIDTH] - samples[from + WIDTH];
    const limit = this.tolerance * this.tolerance + 1e-12;
    for (let at = from + STRIDE; at < to; at += STRIDE) {
      if (samples[at + EDGE] !== samples[from + EDGE]) return false;
      if (samples[at + MATERIAL] !== samples[from + MATERIAL]) return false;
      const x = samples[at + X] - samples[from + X];
      const y = samples[at + Y] - samples[from + Y];
      const t = projectOnSegment(x, y, dx, dy);
      const depthError = (samples[at + WIDTH] - samples[from + WIDTH] - widening * t) * this.depth;
      if ((x - dx * t) * (x - dx * t) + (y - dy * t) * (y - dy * t) + depthError * depthError > limit) return false;
    }
    return true;
  }
}

/** The sections as they are at tolerance 0, else their twins. */
export function detailOf(chain: Chain, tolerance: number, depth: number): SectionSource {
  return tolerance > 0 ? new Simplifier(chain, tolerance, depth) : FULL_DETAIL;
}
