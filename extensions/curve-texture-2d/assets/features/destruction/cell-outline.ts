// The solid's outline round one cell as a chain, so that colliders and rims are shaped as any band is.
import { Chain } from '../../base/curve/chain';
import { SpanEdge } from '../../base/curve/point-shape';
import { Section } from '../../base/curve/section';
import { lengthOf, projectOnSegment } from '../../base/geometry/polygons';
import type { Ring } from '../../base/geometry/polygons';
import { forEachEdge } from './areas';
import { grow } from './combine';
import { borderOf, indexAt, keyAt } from './grid';

/** Pixels. A border does not cut off a shorter piece of an edge, because that would get only a short tip. */
const MIN_STUB = 8;
/** Pixels. An edge that lies on a border belongs to the cell on its solid side. */
const INWARDS = 0.001;

/** Pixels. */
const PINCH = 0.05;

export interface CellOutline {
  /** The solid is on its left. */
  readonly chain: Chain;
  /** The sections that the cell answers for. Each edge of the whole outline belongs to one cell. */
  readonly own: Section[];
}

/** @param rings the outline up to well beyond the cell. */
export function outlineOfCell(rings: readonly Ring[], key: number): CellOutline {
  const chain = Object.assign(new Chain(), { closed: true, side: -1, ringStarts: [] as number[] });
  const own: Section[] = [];
  for (const ring of withoutPinches(rings).map(cutAtBorders)) {
    const size = ring.length;
    const owners: boolean[] = [];
    for (let at = 0; at < size; at += 2) owners.push(ownerOf(ring, at, (at + 2) % size) === key);
    const first = Math.max(
      0,
      owners.findIndex((isOwn, i) => isOwn !== owners[(i || owners.length) - 1]),
    );
    chain.ringStarts.push(chain.sections.count);
    for (let edge = first; edge < first + owners.length;) {
      const section = new Section();
      const isOwn = owners[edge % owners.length];
      const add = (): void =>
        section.add(ring[(2 * edge) % size], ring[(2 * edge + 1) % size], 1, 0, SpanEdge.AUTOMATIC);
      for (; edge < first + owners.length && owners[edge % owners.length] === isOwn; edge++) add();
      add();
      section.finish();
      chain.sections.push(section);
      if (isOwn) own.push(section);
    }
  }
  if (chain.ringStarts.length === 0) chain.ringStarts.push(0);
  chain.reindex();
  return { chain, own };
}

/** Where a corner touches an edge across the solid, a band could not tell which side of it is in. So the two are parted. */
function withoutPinches(rings: readonly Ring[]): readonly Ring[] {
  let touches = 0;
  let corners = 0;
  forEachEdge(rings, (x0, y0, x1, y1) => {
    const [minX, maxX] = [Math.min(x0, x1) - PINCH, Math.max(x0, x1) + PINCH];
    corners++;
    for (const ring of rings) {
      for (let at = 0; at < ring.length; at += 2) {
        if (ring[at] < minX || ring[at] > maxX) continue;
        const x = ring[at] - x0;
        const y = ring[at + 1] - y0;
        const along = projectOnSegment(x, y, x1 - x0, y1 - y0);
        if (lengthOf(x - along * (x1 - x0), y - along * (y1 - y0)) < PINCH) touches++;
      }
    }
  });
  // Each corner touches its own two edges.
  return touches > 2 * corners ? grow(rings, -2 * PINCH) : rings;
}

function ownerOf(ring: Ring, from: number, to: number): number {
  const [dx, dy] = [ring[to] - ring[from], ring[to + 1] - ring[from + 1]];
  const inwards = INWARDS / lengthOf(dx, dy);
  return keyAt(ring[from] + dx / 2 - dy * inwards, ring[from + 1] + dy / 2 + dx * inwards);
}

function cutAtBorders(ring: Ring): Ring {
  const cut: Ring = [];
  for (let from = 0; from < ring.length; from += 2) {
    const to = (from + 2) % ring.length;
    const step = [ring[to] - ring[from], ring[to + 1] - ring[from + 1]];
    const stub = MIN_STUB / lengthOf(step[0], step[1]);
    const shares = [0, 1];
    for (let axis = 0; axis < 2; axis++) {
      const [first, last] = [indexAt(ring[from + axis]), indexAt(ring[to + axis])];
      for (let index = Math.min(first, last) + 1; index <= Math.max(first, last); index++) {
        const share = (borderOf(index) - ring[from + axis]) / step[axis];
        if (shares.every((other) => Math.abs(other - share) > stub)) shares.push(share);
      }
    }
    for (const share of shares.sort((a, b) => a - b).slice(0, -1)) {
      cut.push(ring[from] + step[0] * share, ring[from + 1] + step[1] * share);
    }
  }
  return cut;
}
