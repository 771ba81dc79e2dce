import type { Chain } from '../curve/chain';
import type { Section } from '../curve/section';
import type { Surface, SurfaceListener } from '../curve/surface';
import { Box } from '../geometry/box';
import { List, removeFrom } from '../geometry/buffers';
import { followView, MeshData } from './mesh-data';
import type { MeshLayer } from './mesh-data';

/** Draws one chunk: the sections `from` up to, not including, `to`. */
export interface ChunkPainter {
  chainOf(surface: Surface): Chain;
  /** How far from the curve it draws, at width 1. */
  readonly reachX: number;
  readonly reachY: number;
  /** How far it moves what it draws. */
  readonly offsetX: number;
  readonly offsetY: number;
  /** Changes when every chunk must be painted again. */
  readonly version?: number;
  /** A number that changes when an edit elsewhere changes this chunk, as by shifting its texture along. */
  stamp(chain: Chain, from: number, to: number): number;
  /** `mesh` has its origin and bounds, and must be cleared and filled. */
  paint(chain: Chain, from: number, to: number, tolerance: number, mesh: MeshData): void;
}

class Chunk {
  readonly mesh = new MeshData();
  /** The bounds of the chunk's curve, not of its mesh. */
  readonly bounds = new Box();
  from = 0;
  to = 0;
  firstId = 0;
  lastId = 0;
  stamp = 0.5;
  stale = true;
}

const MAX_SPARE_CHUNKS = 8;
/** Origins on a coarse grid seldom move, and neighbouring chunks round their shared vertices alike. */
const ORIGIN_GRID = 4096;

/** Meshes for the chunks in view. The others hold no memory and cost no time until they come into view. */
export class ChunkedMesh implements MeshLayer, SurfaceListener {
  readonly meshes = new List<MeshData>();
  private chunks = new List<Chunk>();
  private nextChunks = new List<Chunk>();
  private readonly spare = new List<Chunk>();
  private readonly found = new List<Section>();
  private readonly seen = new Box();
  private readonly window = new Box();
  private readonly scratch = new Box();
  private tolerance = 0;
  private version: number | undefined;
  private maxWidth = 1;
  private dirty = true;

  constructor(
    private readonly surface: Surface,
    private readonly painter: ChunkPainter,
  ) {
    surface.listeners.push(this);
  }

  dispose(): void {
    removeFrom<SurfaceListener>(this.surface.listeners, this);
  }

  /** Marks the chunks whose curve touches `box`, or all of them, to be painted again. */
  invalidate(box?: Box): void {
    this.dirty = true;
    for (let i = 0; i < this.chunks.count; i++) {
      const chunk = this.chunks.items[i];
      chunk.stale = chunk.stale || !box || chunk.bounds.touches(box);
    }
  }

  sectionChanged(section: Section): void {
    // A changed section can make the ribs of every section in reach shorter or longer.
    const scale = section.maxWidth + this.maxWidth;
    this.invalidate(this.scratch.copy(section.bounds).grow(this.painter.reachX * scale, this.painter.reachY * scale));
  }

  boundaryChanged(): void {
    this.invalidate();
  }

  update(box: Box, tolerance: number): boolean {
    const chain = this.painter.chainOf(this.surface);
    const { version } = this.painter;
    if (tolerance !== this.tolerance || version !== this.version) this.invalidate();
    this.version = version;
    if (!this.dirty && box.equals(this.seen)) return false;
    this.dirty = false;
    this.tolerance = tolerance;
    this.maxWidth = chain.maxWidth;
    this.seen.copy(box);

    const hasNewWindow = followView(this.window, box);
    let changed = this.findChunks(chain, box);
    this.meshes.clear();
    for (let i = 0; i < this.chunks.count; i++) {
      const chunk = this.chunks.items[i];
      const stamp = this.painter.stamp(chain, chunk.from, chunk.to);
      if (chunk.stale || stamp !== chunk.stamp || (hasNewWindow && chunk.mesh.isWindowed)) {
        chunk.stamp = stamp;
        this.paint(chain, chunk);
        changed = true;
      }
      if (chunk.mesh.indexCount > 0) this.meshes.push(chunk.mesh);
    }
    return changed;
  }

  /** Lists the chunks in view, reusing those that hold the same sections. True if one has left the view. */
  private findChunks(chain: Chain, box: Box): boolean {
    const { painter, found, chunks, nextChunks, maxWidth } = this;
    const { items, count } = chain.sections;
    this.scratch.copy(box).shift(-painter.offsetX, -painter.offsetY);
    chain.find(this.scratch.grow(painter.reachX * maxWidth, painter.reachY * maxWidth), found);
    nextChunks.clear();
    let kept = 0;
    for (let i = 0, to = 0; i < found.count; i++) {
      let from = found.items[i].index;
      if (from < to) continue;
      to = from + 1;
      while (from > 0 && !items[from - 1].endsChunk) from--;
      while (to < count && !items[to - 1].endsChunk) to++;
      // Chunks keep their order, so the search goes on from the last one kept.
      let match = kept;
      while (match < chunks.count && chunks.items[match].firstId !== items[from].id) match++;
      if (match < chunks.count) for (; kept < match; kept++) this.release(chunks.items[kept]);
      else if (kept < chunks.count && chunks.items[kept].stale) match = kept;
      const chunk = match < chunks.count ? chunks.items[kept++] : (this.spare.pop() ?? new Chunk());
      if (chunk.firstId !== items[from].id || chunk.lastId !== items[to - 1].id) chunk.stale = true;
      chunk.from = from;
      chunk.to = to;
      nextChunks.push(chunk);
    }
    for (; kept < chunks.count; kept++) this.release(chunks.items[kept]);
    this.chunks = nextChunks;
    this.nextChunks = chunks;
    // If the count is the same but the chunks differ, the new chunk is stale, and painting it reports the change.
    return nextChunks.count !== chunks.count;
  }

  private release(chunk: Chunk): void {
    chunk.stale = true;
    if (this.spare.count < MAX_SPARE_CHUNKS) this.spare.push(chunk);
  }

  private paint(chain: Chain, chunk: Chunk): void {
    const { painter, maxWidth } = this;
    const { items } = chain.sections;
    const { from, to, mesh, bounds } = chunk;
    chunk.stale = false;
    chunk.firstId = items[from].id;
    chunk.lastId = items[to - 1].id;
    bounds.clear();
    for (let i = from; i < to; i++) bounds.addBox(items[i].bounds);
    mesh.originX = Math.round(items[from].startX / ORIGIN_GRID) * ORIGIN_GRID + painter.offsetX;
    mesh.originY = Math.round(items[from].startY / ORIGIN_GRID) * ORIGIN_GRID + painter.offsetY;
    mesh.bounds.copy(bounds).shift(painter.offsetX, painter.offsetY);
    mesh.bounds.grow(painter.reachX * maxWidth, painter.reachY * maxWidth);
    mesh.window = this.window;
    painter.paint(chain, from, to, this.tolerance, mesh);
  }
}
