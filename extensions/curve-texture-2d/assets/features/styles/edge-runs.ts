import type { Chain } from '../../base/curve/chain';
import type { Section } from '../../base/curve/section';
import type { Surface } from '../../base/curve/surface';
import { sectionsBeside, shiftRuns, within } from './edge-layout';
import type { ArtRun, EdgeLayout } from './edge-layout';

interface ChunkRuns {
  runs: ArtRun[];
  /** Changes when the runs do. */
  stamp: number;
  /** How many sections on each side they depend on. 0 for a whole ring, whose runs hold until any edit. */
  reach: number;
  /** See `idsAround`. */
  ids: number[];
}

/** The runs of each chunk of one edge rule. An edit lays out again only the chunks that depend on what it changed. */
export class EdgeRuns {
  /** By the id of the chunk's first section. */
  private chunks = new Map<number, ChunkRuns>();
  /** Those from before the last edit. */
  private older = new Map<number, ChunkRuns>();
  /** By the index of the ring's first section. */
  private readonly rings = new Map<number, ArtRun[]>();
  private version = -1;

  constructor(
    private readonly surface: Surface,
    private readonly layout: EdgeLayout,
    private readonly side: number,
  ) {}

  of(chain: Chain, from: number, to: number): Readonly<ChunkRuns> {
    if (this.version !== this.surface.version) {
      this.version = this.surface.version;
      this.older = this.chunks;
      this.chunks = new Map();
      this.rings.clear();
    }
    const { id } = chain.sections.items[from];
    let chunk = this.chunks.get(id);
    if (chunk) return chunk;
    chunk = this.older.get(id);
    if (!chunk?.reach || !sameIds(chunk.ids, idsAround(chain, from, to, chunk.reach)))
      chunk = this.lay(chain, from, to);
    this.chunks.set(id, chunk);
    return chunk;
  }

  private lay(chain: Chain, from: number, to: number): ChunkRuns {
    const { runs, reach } = this.layout.ofStretch(chain, from, to) ?? {
      runs: this.fromRing(chain, from, to),
      reach: 0,
    };
    let stamp = 0;
    for (const run of runs) {
      stamp = (stamp * 31 + Math.round(run.from * 256) + 7 * Math.round(run.to * 256) + run.key + run.toU) % 0xfffffffb;
    }
    return { runs, stamp, reach, ids: idsAround(chain, from, to, reach) };
  }

  private fromRing(chain: Chain, from: number, to: number): ArtRun[] {
    const first = chain.ringStart(from);
    let ring = this.rings.get(first);
    if (!ring) this.rings.set(first, (ring = this.layout.ofRing(chain, first, chain.ringEnd(from))));
    const start = chain.distanceTo(from);
    return within(
      shiftRuns(ring, this.side * (chain.distanceTo(first) - start)),
      this.side * (chain.distanceTo(to) - start),
    );
  }
}

/** The ids of a chunk's sections, and of one more than `reach` on each side, since a corner depends on both its sides. */
function idsAround({ sections: { items } }: Chain, from: number, to: number, reach: number): number[] {
  const before: Section[] = sectionsBeside(items[from], 'previous', reach + 1);
  return before.concat(items.slice(from, to), sectionsBeside(items[to - 1], 'next', reach + 1)).map(({ id }) => id);
}

function sameIds(a: number[], b: number[]): boolean {
  return a.length === b.length && a.every((id, i) => id === b[i]);
}
