import type { BandSpec } from '../../base/band/band-spec';
import {
  BOTTOM_ALONG,
  BOTTOM_DEPTH,
  BOTTOM_X,
  BOTTOM_Y,
  RIB,
  RIB_ALONG,
  RIB_WIDTH,
  SEGMENT,
  TOP_DEPTH,
  TOP_X,
  TOP_Y,
  TURN,
} from '../../base/band/ribs';
import type { Ribs } from '../../base/band/ribs';
import type { Section } from '../../base/curve/section';
import { reserve } from '../../base/geometry/buffers';
import { MIN_MESH_EDGE } from '../../base/geometry/tolerances';
import { isFullDepth } from '../../base/solid/slabs';
import { isInCap } from './caps';

/** The `SEGMENT` of a fringe's ribs. Their bottom is on the outline, and their top is in the air. */
export const FRINGE = -1;
/** In feathers. How far a fringe reaches from a sharp corner. */
export const MAX_MITRE = 2;

// The fields of one end of an edge. An edge is two ends, with the band on its left.
const X = 0;
const Y = 1;
const DEPTH = 2;
const ALONG = 3;
const WIDTH = 4;
/** The edge's unit normal, which points out of the band. */
const NORMAL_X = 5;
const NORMAL_Y = 6;
const END = 7;
const EDGE = 2 * END;

/** Pixels. Ends this close are one corner. */
const SAME_CORNER = 0.05;
/** The share of a column by which an end's place in the art moves inwards, so that it stays in the edge's own tile. */
const INWARD = 1e-4;

/** The edges of a band that border on air. */
export class Outline {
  edgeCount = 0;
  private ends = new Float64Array(64 * EDGE);

  clear(): void {
    this.edgeCount = 0;
  }

  /** @param hasEnds whether the curve's first and last ribs border on air. */
  addBand({ data, count }: Ribs, section: Section, spec: BandSpec, hasEnds: boolean): void {
    for (let at = RIB; at < count * RIB; at += RIB) {
      if (data[at + TURN] === 0) continue;
      // Counter-clockwise, the column runs down rib a and up rib b.
      const a = data[at + TURN] > 0 ? at - RIB : at;
      const b = 2 * at - RIB - a;
      if (spec.above === 0 || data[a + TOP_DEPTH] + data[b + TOP_DEPTH] < 0) this.add(data, b, 0, a, 0, -1);
      // A band that is cut short meets another part of itself, unless it hangs down to an underside.
      const isCap = isInCap(data, a, section) || isInCap(data, b, section);
      const isDeep = isFullDepth(data, a, spec) && isFullDepth(data, b, spec);
      if (spec.vertical || isCap || isDeep) this.add(data, a, 1, b, 1, -1);
      if (hasEnds && isEnd(data, a, section)) this.add(data, a, 0, a, 1, b);
      if (hasEnds && isEnd(data, b, section)) this.add(data, b, 1, b, 0, a);
    }
  }

  /** Appends a column outside each of the first `count` edges. */
  writeFringe(count: number, feather: number, ribs: Ribs): void {
    const { ends } = this;
    let rib = ribs.extend(2 * count);
    const { data } = ribs;
    for (let at = 0; at < count * EDGE; at += END, rib += RIB) {
      const other = this.partnerOf(at);
      const x = ends[at + NORMAL_X] + ends[other + NORMAL_X];
      const y = ends[at + NORMAL_Y] + ends[other + NORMAL_Y];
      const size = Math.sqrt(x * x + y * y) || 1;
      const reach = (feather * Math.min(MAX_MITRE, 2 / size)) / size;
      data[rib + BOTTOM_X] = ends[at + X];
      data[rib + BOTTOM_Y] = ends[at + Y];
      data[rib + TOP_X] = ends[at + X] + x * reach;
      data[rib + TOP_Y] = ends[at + Y] + y * reach;
      data[rib + TOP_DEPTH] = data[rib + BOTTOM_DEPTH] = ends[at + DEPTH];
      data[rib + RIB_ALONG] = data[rib + BOTTOM_ALONG] = ends[at + ALONG];
      data[rib + RIB_WIDTH] = ends[at + WIDTH];
      data[rib + TURN] = at % EDGE === 0 ? 0 : -1;
      data[rib + SEGMENT] = FRINGE;
    }
  }

  /** The end of another edge that meets the end at `at`, or `at`. The search starts beside it, where it mostly is. */
  private partnerOf(at: number): number {
    const { ends } = this;
    const size = this.edgeCount * EDGE;
    const opposite = at % EDGE === 0 ? at + END : at - END;
    for (let step = EDGE; step < size; step += EDGE) {
      for (let sign = -1; sign <= 1; sign += 2) {
        const other = (opposite + sign * step + size) % size;
        const gap = Math.abs(ends[other + X] - ends[at + X]) + Math.abs(ends[other + Y] - ends[at + Y]);
        if (gap < SAME_CORNER) return other;
      }
    }
    return at;
  }

  /**
   * Adds the edge between two corners. Each is a rib, and 0 for its top or 1 for its bottom.
   * @param across the column's other rib if the edge is a rib itself, else -1.
   */
  private add(data: Float64Array, from: number, fromLow: number, to: number, toLow: number, across: number): void {
    const dx = data[to + TOP_X + 2 * toLow] - data[from + TOP_X + 2 * fromLow];
    const dy = data[to + TOP_Y + 2 * toLow] - data[from + TOP_Y + 2 * fromLow];
    const length = Math.sqrt(dx * dx + dy * dy);
    if (length < MIN_MESH_EDGE) return;
    const ends = (this.ends = reserve(this.ends, (this.edgeCount + 1) * EDGE));
    for (let i = 0, at = this.edgeCount++ * EDGE; i < 2; i++, at += END) {
      const rib = i === 0 ? from : to;
      const low = i === 0 ? fromLow : toLow;
      const depth = data[rib + TOP_DEPTH + low];
      const along = data[rib + RIB_ALONG + low];
      ends[at + X] = data[rib + TOP_X + 2 * low];
      ends[at + Y] = data[rib + TOP_Y + 2 * low];
      ends[at + DEPTH] = depth + (data[rib + BOTTOM_DEPTH - low] - depth) * INWARD;
      ends[at + ALONG] = across < 0 ? along : along + Math.sign(data[across + RIB_ALONG] - along) * SAME_CORNER;
      ends[at + WIDTH] = data[rib + RIB_WIDTH];
      ends[at + NORMAL_X] = dy / length;
      ends[at + NORMAL_Y] = -dx / length;
    }
  }
}

function isEnd(data: Float64Array, rib: number, { previous, next, length }: Section): boolean {
  return (!previous && data[rib + RIB_ALONG] < 1e-6) || (!next && data[rib + RIB_ALONG] > length - 1e-6);
}
