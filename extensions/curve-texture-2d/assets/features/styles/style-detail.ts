// Level of detail for a style. Art is still chosen and laid out on the full curve, so zooming never changes it. Only the
// curve that it is drawn along is thinned, and that keeps each corner and each place where an edge starts or stops.
import type { Chain } from '../../base/curve/chain';
import { MATERIAL, STRIDE } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import { FULL_DETAIL, Simplifier } from '../../base/curve/simplifier';
import type { SectionSource } from '../../base/curve/simplifier';
import { cornerAt, coverageOf } from './edge-breaks';
import type { Covers } from './edge-breaks';
import type { Style } from './style';

/**
 * The fill and all the edges share it, so that they follow the same line. The simplifier keeps each change of material,
 * so it is given copies whose material is twice the index in `patterns`, plus a bit that flips to keep a sample.
 */
export class StyleDetail {
  private readonly covers: Covers[];
  private readonly depth: number;
  /** Each has a digit for each edge, which is 1 if a segment carries it. */
  private readonly patterns: string[] = [];
  private readonly marked = new WeakMap<Section, { ids: string; copy: Section }>();

  /** @param side 1 if the solid is to the right of travel. */
  constructor({ edges }: Style, side: number) {
    this.covers = edges.map((art, index) => coverageOf(art, index, side));
    this.depth = edges.reduce((most, { thickness }) => Math.max(most, thickness), 0);
  }

  /** Holds until the next call. */
  sourceOf(chain: Chain, tolerance: number): SectionSource {
    if (tolerance === 0) return FULL_DETAIL;
    const simplifier = new Simplifier(chain, tolerance, this.depth);
    return {
      of: (section) => {
        const copy = this.mark(section);
        copy.index = section.index;
        copy.previous = section.previous && this.mark(section.previous);
        copy.next = section.next && this.mark(section.next);
        const thinned = simplifier.of(copy);
        copy.previous = copy.next = null;
        return thinned;
      },
    };
  }

  /** Which segments of thinned sections carry an edge. Their own slopes would tell otherwise. */
  thinnedCoverageOf(index: number): Covers {
    return ({ samples }, at) => this.patterns[samples[at + MATERIAL] >> 1][index] === '1';
  }

  private mark(section: Section): Section {
    const { patterns } = this;
    // A corner at either end depends on the neighbour there.
    const ids = `${section.previous?.id} ${section.id} ${section.next?.id}`;
    const known = this.marked.get(section);
    if (known?.ids === ids) return known.copy;
    const copy = section.clone();
    const last = (section.count - 1) * STRIDE;
    const isCorner = (at: number): boolean =>
      (at > 0 || !!section.previous) && (at < last || !!section.next) && cornerAt(section, at) !== 0;
    for (let at = 0, flip = 0; at < last; at += STRIDE) {
      const pattern = this.covers.map((covers) => +covers(section, at)).join('');
      if (!patterns.includes(pattern)) patterns.push(pattern);
      // Corner art is fitted to the angle, so the segments on both sides stay too.
      if (at > 0 && (isCorner(at - STRIDE) || isCorner(at) || isCorner(at + STRIDE))) flip ^= 1;
      copy.samples[at + MATERIAL] = 2 * patterns.indexOf(pattern) + flip;
    }
    this.marked.set(section, { ids, copy });
    return copy;
  }
}
