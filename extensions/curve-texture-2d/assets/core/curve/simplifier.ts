import { projectOnSegment } from '../geometry/polygons';
import { ALONG, EDGE, MATERIAL, Section, SPAN, STRIDE, WIDTH, X, Y } from './section';

/** Gives the section that stands for a section of the chain. */
export interface SectionSource {
  of(section: Section): Section;
}

export const FULL_DETAIL: SectionSource = { of: (section) => section };

/**
 * Coarser twins of sections, for colliders and distant meshes. A twin keeps its section's ends, so neighbours
 * still meet, and its distances, so textures stay in place.
 */
export class Simplifier implements SectionSource {
  private readonly twins = new WeakMap<Section, { twin: Section; sourceId: number }>();
  private readonly kept: number[] = [];

  /** @param depth how far a band reaches at width 1, so that a change of width counts as an error too. */
  constructor(
    readonly tolerance: number,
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
    let entry = this.twins.get(section);
    if (!entry) this.twins.set(section, (entry = { twin: new Section(), sourceId: 0 }));
    if (entry.sourceId !== section.id) this.simplify(section, entry.twin);
    entry.sourceId = section.id;
    return entry.twin;
  }

  private simplify(section: Section, twin: Section): void {
    const { samples } = section;
    const last = (section.count - 1) * STRIDE;
    twin.count = 0;
    for (let at = 0; ; at = this.farthestReach(samples, at, last)) {
      this.kept[twin.count] = at;
      const x = samples[at + X];
      const y = samples[at + Y];
      twin.add(x, y, samples[at + WIDTH], samples[at + SPAN], samples[at + EDGE], samples[at + MATERIAL]);
      if (at === last) break;
    }
    twin.finish();
    for (let i = 0; i < twin.count; i++) twin.samples[i * STRIDE + ALONG] = samples[this.kept[i] + ALONG];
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

/** Keeps the simplifier for the tolerance that was last asked for. */
export class DetailCache {
  private simplifier: Simplifier | null = null;

  constructor(private readonly depth: number) {}

  at(tolerance: number): SectionSource {
    if (tolerance === 0) return FULL_DETAIL;
    if (this.simplifier?.tolerance !== tolerance) this.simplifier = new Simplifier(tolerance, this.depth);
    return this.simplifier;
  }
}
