// Cutting outlines down to a box, without the polygon library. The results wind around each place in the box just as the
// whole outlines do, but may have edges that run to and fro along the box's border.
import { MAX_X, MAX_Y, MIN_X, MIN_Y, NODE } from '../../base/curve/chain';
import type { Chain } from '../../base/curve/chain';
import { STRIDE, X, Y } from '../../base/curve/section';
import { FULL_DETAIL } from '../../base/curve/simplifier';
import type { SectionSource } from '../../base/curve/simplifier';
import type { Box } from '../../base/geometry/box';
import type { Ring } from '../../base/geometry/polygons';

/**
 * Replaces what lies beyond a cut with edges along it (Sutherland-Hodgman).
 * @param axis 0 for a cut at an x, 1 for a cut at a y.
 * @param side 1 keeps what is above the cut, and -1 what is below it.
 */
export function keepSide(ring: Ring, axis: number, cut: number, side: number): Ring {
  const kept: Ring = [];
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    const from = side * (ring[j + axis] - cut);
    const to = side * (ring[i + axis] - cut);
    if (from * to < 0) {
      const along = ring[j + 1 - axis] + ((ring[i + 1 - axis] - ring[j + 1 - axis]) * from) / (from - to);
      kept.push(axis ? along : cut, axis ? cut : along);
    }
    if (to >= 0) kept.push(ring[i], ring[i + 1]);
  }
  return kept;
}

/** What is left of `rings` in a box. */
export function clipRings(rings: readonly Ring[], { minX, minY, maxX, maxY }: Box): Ring[] {
  return rings
    .map((ring) => keepSide(keepSide(keepSide(keepSide(ring, 0, minX, 1), 0, maxX, -1), 1, minY, 1), 1, maxY, -1))
    .filter((ring) => ring.length >= 6);
}

export function ringOfBox({ minX, minY, maxX, maxY }: Box): Ring {
  return [minX, minY, maxX, minY, maxX, maxY, minX, maxY];
}

/**
 * A closed chain's rings, with a chord in place of each stretch that stays clear of `box`. A stretch and its chord lie
 * in the same bounds, so the winding in `box` stays. It takes logarithmic time, plus that for the sections near the box.
 */
export function ringsNear(chain: Chain, box: Box, source: SectionSource = FULL_DETAIL): Ring[] {
  const { tree, firstLeaf, sections } = chain;
  const rings: Ring[] = [];
  const visit = (node: number, first: number, size: number): void => {
    if (first >= sections.count) return;
    const at = node * NODE;
    const isClear =
      tree[at + MIN_X] > box.maxX ||
      tree[at + MAX_X] < box.minX ||
      tree[at + MIN_Y] > box.maxY ||
      tree[at + MAX_Y] < box.minY;
    const isOneRing = Math.min(first + size, sections.count) <= chain.ringEnd(first);
    if (size > 1 && !(isClear && isOneRing)) {
      visit(2 * node, first, size / 2);
      visit(2 * node + 1, first + size / 2, size / 2);
      return;
    }
    if (first === chain.ringStart(first)) rings.push([]);
    const { samples, count } = isClear ? sections.items[first] : source.of(sections.items[first]);
    const end = (isClear ? 1 : count - 1) * STRIDE;
    for (let i = 0; i < end; i += STRIDE) rings[rings.length - 1].push(samples[i + X], samples[i + Y]);
  };
  visit(1, 0, firstLeaf);
  return rings;
}
