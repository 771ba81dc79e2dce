// Lays out an edge's tiles, caps and corner art between its breaks.
import type { Chain } from '../../base/curve/chain';
import type { Section } from '../../base/curve/section';
import { hash } from '../random/random';
import type { Tile } from '../../base/mesh/tile';
import { findBreaks, leftmostBreak } from './edge-breaks';
import type { Break, Covers } from './edge-breaks';
import type { EdgeArt } from './style';
import { turnTile } from './tiles';

/** Art over a range of distance. Its u runs from `fromU` to `toU`, and each whole u is one tile. */
export interface ArtRun {
  from: number;
  to: number;
  fromU: number;
  toU: number;
  /** Null for the edge's own tiles, which `key` then picks from. */
  tile: Tile | null;
  key: number;
  /** How much a short edge has squeezed it. Its part around the outside of a corner keeps its size. */
  squeeze: number;
  /** Whether it carries on around the outside of a corner at that end. */
  turnsAtStart: boolean;
  turnsAtEnd: boolean;
}

/** A cap or one half of a corner: its natural length, and the u at its two ends. */
interface EndArt {
  tile: Tile;
  length: number;
  fromU: number;
  toU: number;
}

/** Pixels. An optional break this near another is dropped, so that tiles are never squeezed much for its sake. */
const MIN_FIT = 384;
/** Radians. Corner art does not stretch to sharper corners. */
const MAX_ART_TURN = 0.75 * Math.PI;
/** In tiles. If less than this is left between the art at the two ends, that art is stretched to cover it. */
const MIN_BODY = 0.25;

export class EdgeLayout {
  constructor(
    private readonly art: EdgeArt,
    private readonly covers: Covers,
    private readonly side: number,
    private readonly seed: number,
  ) {}

  /**
   * The runs over sections `from` to `to`, with distances from the start of the first, and how many sections on each
   * side they depend on. Null if they depend on the whole of a ring.
   */
  ofStretch(chain: Chain, from: number, to: number): { runs: ArtRun[]; reach: number } | null {
    const { side, covers } = this;
    const own = chain.sections.items.slice(from, to);
    const [first, last] = [own[0], own[own.length - 1]];
    const length = totalLength(own);
    // Widen the search until each side has a break that a still wider search could not remove.
    for (let reach = 4; ; reach *= 2) {
      if (chain.closed && own.length + 2 * reach >= chain.ringEnd(from) - chain.ringStart(from)) return null;
      const before = sectionsBeside(first, 'previous', reach).reverse();
      const after = sectionsBeside(last, 'next', reach);
      const breaks = dropCrowdedBreaks(findBreaks(before.concat(own, after), before.length, side, covers), Infinity);
      const isBounded = (min: number, max: number): boolean =>
        breaks.some(({ distance }) => side * distance > min && side * distance < max);
      const hasStart = before.length < reach || !covers(first, 0) || isBounded(MIN_FIT - totalLength(before), 0);
      const hasEnd =
        after.length < reach || !covers(after[0], 0) || isBounded(length, length + totalLength(after) - MIN_FIT);
      if (hasStart && hasEnd) return { runs: within(this.runsBetween(breaks), side * length), reach };
    }
  }

  /** The runs around the ring of sections `from` to `to`, with a lap before and after. */
  ofRing(chain: Chain, from: number, to: number): ArtRun[] {
    const lap = chain.distanceTo(to) - chain.distanceTo(from);
    const ring = chain.sections.items.slice(from, to);
    const breaks = dropCrowdedBreaks(findBreaks(ring, 0, this.side, this.covers), lap);
    if (breaks.length === 0) {
      if (!this.covers(chain.sections.items[from], 0)) return [];
      breaks.push(leftmostBreak(chain, from, to, this.side));
    }
    const runs = this.runsBetween(breaks.concat({ ...breaks[0], distance: breaks[0].distance + lap }));
    return shiftRuns(runs, -lap).concat(runs, shiftRuns(runs, lap));
  }

  private runsBetween(breaks: Break[]): ArtRun[] {
    const runs: ArtRun[] = [];
    for (let i = 1; i < breaks.length; i++) if (breaks[i - 1].after) this.fit(breaks[i - 1], breaks[i], runs);
    return runs;
  }

  private fit(start: Break, end: Break, runs: ArtRun[]): void {
    const { tiles, thickness } = this.art;
    const length = end.distance - start.distance;
    const tileLength = (thickness * tiles[0].width) / tiles[0].height;
    const head = this.endArt(start, true);
    const tail = this.endArt(end, false);
    const ends = (head?.length ?? 0) + (tail?.length ?? 0);
    // On a short edge the caps and corners shrink, or grow a little, to meet.
    const scale = ends > 0 && length - ends < MIN_BODY * tileLength ? length / ends : 1;
    const from = start.distance + (head?.length ?? 0) * scale;
    const to = end.distance - (tail?.length ?? 0) * scale;
    const turnsAtStart = start.turn !== 0;
    const turnsAtEnd = end.turn !== 0;
    if (head)
      runs.push({ ...head, from: start.distance, to: from, key: 0, squeeze: scale, turnsAtStart, turnsAtEnd: false });
    if (to - from > 1e-6) {
      runs.push({
        from,
        to,
        fromU: 0,
        toU: Math.max(1, Math.round((to - from) / tileLength - 1e-6)),
        tile: null,
        squeeze: 1,
        // By place, so that edits elsewhere leave the variants alone.
        key: Math.floor(hash(this.seed, Math.round(start.x / 64), Math.round(start.y / 64)) * 0x7fffffff),
        turnsAtStart: turnsAtStart && !head,
        turnsAtEnd: turnsAtEnd && !tail,
      });
    }
    if (tail)
      runs.push({ ...tail, from: to, to: end.distance, key: 0, squeeze: scale, turnsAtStart: false, turnsAtEnd });
  }

  /** The art just after a break, or just before it. */
  private endArt({ before, after, turn }: Break, isStart: boolean): EndArt | null {
    const { thickness, offset, startCap, endCap, outerCorner, innerCorner } = this.art;
    if (!before || !after) {
      const tile = isStart ? startCap : endCap;
      return tile && { tile, length: (thickness * tile.width) / tile.height, fromU: 0, toU: 1 };
    }
    const corner = turn > 0 ? outerCorner : innerCorner;
    if (!corner || turn === 0 || Math.abs(turn) > MAX_ART_TURN) return null;
    // The band is cut along the corner's diagonal. Each side shows its half of the art, stretched to meet there.
    const share = Math.min(1, Math.max(0.01, turn > 0 ? 1 - offset / thickness : offset / thickness));
    return {
      tile: isStart === turn > 0 ? corner : turnTile(corner),
      length: share * thickness * Math.tan(Math.abs(turn) / 2),
      fromU: isStart ? 1 - share : 0,
      toU: isStart ? 1 : share,
    };
  }
}

/** Up to `count` sections on one side of `section`, nearest first. */
export function sectionsBeside(section: Section, link: 'previous' | 'next', count: number): Section[] {
  const sections: Section[] = [];
  for (let at = section[link]; at && sections.length < count; at = at[link]) sections.push(at);
  return sections;
}

function totalLength(sections: Section[]): number {
  return sections.reduce((sum, { length }) => sum + length, 0);
}

export function shiftRuns(runs: ArtRun[], by: number): ArtRun[] {
  return runs.map((run) => ({ ...run, from: run.from + by, to: run.to + by }));
}

/** The runs that touch the range from 0 to `end`, which may be negative. */
export function within(runs: ArtRun[], end: number): ArtRun[] {
  return runs.filter(({ from, to }) => to >= Math.min(0, end) - 1e-6 && from <= Math.max(0, end) + 1e-6);
}

/** Drops the optional breaks that crowd another. `lap` is a ring's length. */
function dropCrowdedBreaks(breaks: Break[], lap: number): Break[] {
  return breaks.filter(({ isOptional, distance }, i) => {
    const previous = i > 0 ? breaks[i - 1].distance : breaks[breaks.length - 1].distance - lap;
    const next = i + 1 < breaks.length ? breaks[i + 1].distance : breaks[0].distance + lap;
    return !isOptional || Math.min(distance - previous, next - distance) >= MIN_FIT;
  });
}
