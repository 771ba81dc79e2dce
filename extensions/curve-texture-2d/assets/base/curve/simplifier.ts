import { projectOnSegment } from '../geometry/polygons';
import type { Chain } from './chain';
import { ALONG, EDGE, MATERIAL, Section, SPAN, STRIDE, WIDTH, X, Y } from './section';
import { Box } from '../geometry/box';
import { List } from '../geometry/buffers';

/** Gives the version of a section to build from: the section itself, or a simplified copy. */
export interface SectionSource {
  of(section: Section): Section;
}

export const FULL_DETAIL: SectionSource = { of: (section) => section };

const kept: number[] = [];
/** Reused for the first few copies, which is as many as a drag needs. */
const pool = Array.from({ length: 8 }, () => new Section());

/**
 * Simplified copies of sections, for colliders and distant meshes. A copy keeps its section's ends, so neighbours still
 * meet, and its distances, so textures stay in place.
 */
export class Simplifier implements SectionSource {
  private readonly copies = new Map<Section, Section>();

  /**
   * Make a new one whenever the chain changes. Do not use the old one afterwards: they share `pool`.
   * @param depth how far a band reaches at width 1, so that a change of width counts as an error too.
   */
  constructor(
    private readonly chain: Chain,
    private readonly tolerance: number,
    private readonly depth: number,
  ) {}

  of(section: Section): Section {
    const copy = this.copyOf(section);
    copy.index = section.index;
    copy.previous = section.previous && this.copyOf(section.previous);
    copy.next = section.next && this.copyOf(section.next);
    return copy;
  }

  private copyOf(section: Section): Section {
    let copy = this.copies.get(section);
    if (!copy) this.copies.set(section, (copy = this.simplify(section)));
    return copy;
  }

  private simplify(section: Section): Section {
    const { samples } = section;
    const last = (section.count - 1) * STRIDE;
    const copy = this.copies.size < pool.length ? pool[this.copies.size] : new Section(section.count);
    copy.count = 0;
    const pins = findPinches(this.chain, section, 2 * this.tolerance);
    for (let at = 0, pin = 0; ; at = this.farthestReach(samples, at, pin < pins.length ? pins[pin] : last)) {
      while (pin < pins.length && pins[pin] <= at) pin++;
      kept[copy.count] = at;
      const x = samples[at + X];
      const y = samples[at + Y];
      copy.add(x, y, samples[at + WIDTH], samples[at + SPAN], samples[at + EDGE], samples[at + MATERIAL]);
      if (at === last) break;
    }
    copy.finish();
    for (let i = 0; i < copy.count; i++) copy.samples[i * STRIDE + ALONG] = samples[kept[i] + ALONG];
    return copy;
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
    const startX = samples[from + X];
    const startY = samples[from + Y];
    const width = samples[from + WIDTH];
    const dx = samples[to + X] - startX;
    const dy = samples[to + Y] - startY;
    if (dx === 0 && dy === 0) return false;
    const widening = samples[to + WIDTH] - width;
    const limit = this.tolerance * this.tolerance + 1e-12;
    for (let at = from + STRIDE; at < to; at += STRIDE) {
      const x = samples[at + X] - startX;
      const y = samples[at + Y] - startY;
      const t = projectOnSegment(x, y, dx, dy);
      const depthError = (samples[at + WIDTH] - width - widening * t) * this.depth;
      if ((x - dx * t) * (x - dx * t) + (y - dy * t) * (y - dy * t) + depthError * depthError > limit) return false;
      if (samples[at + EDGE] !== samples[from + EDGE]) return false;
      if (samples[at + MATERIAL] !== samples[from + MATERIAL]) return false;
    }
    return true;
  }
}

/** The original sections at tolerance 0, otherwise simplified copies. */
export function detailOf(chain: Chain, tolerance: number, depth: number): SectionSource {
  return tolerance > 0 ? new Simplifier(chain, tolerance, depth) : FULL_DETAIL;
}

const reach = new Box();
const near = new List<Section>();

/**
 * Finds the segments that have another segment within `gap`, running the opposite way. Simplifying could make the two
 * cross, and turn a thin spike inside out. Returns the offsets of their end samples, in order.
 */
function findPinches(chain: Chain, section: Section, gap: number): number[] {
  const pins: number[] = [];
  chain.find(reach.copy(section.bounds).grow(gap, gap), near);
  let runsOneWay = section.heading !== 0 && near.items[near.count - 1].index - near.items[0].index < near.count;
  for (let i = 0; i < near.count; i++) runsOneWay = runsOneWay && near.items[i].heading === section.heading;
  if (runsOneWay) return pins;
  for (let at = 0, end = (section.count - 1) * STRIDE; at < end; at += STRIDE) {
    let isPinched = false;
    for (let i = 0; i < near.count && !isPinched; i++)
      isPinched = hasOppositeNearby(section.samples, at, near.items[i], gap);
    if (isPinched) pins.push(at, at + STRIDE);
  }
  return pins;
}

function hasOppositeNearby(own: Float64Array, at: number, { samples, count }: Section, gap: number): boolean {
  const dx = own[at + STRIDE + X] - own[at + X];
  const dy = own[at + STRIDE + Y] - own[at + Y];
  for (let other = 0, end = (count - 1) * STRIDE; other < end; other += STRIDE) {
    const ex = samples[other + STRIDE + X] - samples[other + X];
    if (Math.abs(samples[other + X] - own[at + X]) > Math.abs(dx) + Math.abs(ex) + gap) continue;
    if (dx * ex + dy * (samples[other + STRIDE + Y] - samples[other + Y]) >= 0) continue;
    for (let step = 0; step <= STRIDE; step += STRIDE) {
      if (isNear(own, at + step, samples, other, gap) || isNear(samples, other + step, own, at, gap)) return true;
    }
  }
  return false;
}

function isNear(points: Float64Array, point: number, segments: Float64Array, segment: number, gap: number): boolean {
  const x = points[point + X] - segments[segment + X];
  const y = points[point + Y] - segments[segment + Y];
  const dx = segments[segment + STRIDE + X] - segments[segment + X];
  const dy = segments[segment + STRIDE + Y] - segments[segment + Y];
  const t = projectOnSegment(x, y, dx, dy);
  return (x - dx * t) * (x - dx * t) + (y - dy * t) * (y - dy * t) <= gap * gap;
}
