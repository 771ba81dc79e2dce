import { shapeBand } from '../band/band-shaper';
import { chainFor, createBandSpec, createBaseSpec, reachX, reachY, TerrainRenderMode } from '../band/band-spec';
import type { BandSpec } from '../band/band-spec';
import { Ribs } from '../band/ribs';
import type { Chain } from '../curve/chain';
import { groundSide, PLAIN_GROUND } from '../curve/inside';
import type { Ground } from '../curve/inside';
import { NO_MATERIAL } from '../curve/section';
import type { Section } from '../curve/section';
import { FULL_DETAIL, Simplifier } from '../curve/simplifier';
import type { Cutter, Surface, SurfaceListener } from '../curve/surface';
import { Box } from '../geometry/box';
import { List, removeFrom } from '../geometry/buffers';
import type { Ring } from '../geometry/polygons';
import { trims } from '../mesh/look';
import { fills } from '../terrain/fills';
import type { Interior } from '../terrain/fills';
import { tidyPiece } from './convex';
import { PieceDiff } from './piece';
import type { Piece, PieceChanges } from './piece';
import { toSlabs } from './slabs';
import type { Slab } from './slabs';
import { TIP_SEARCH, withTips } from './tips';

export interface SolidOptions extends Ground {
  renderMode: TerrainRenderMode;
  /** Pixels. */
  thickness: number;
  /** A loop is solid inside, or as the ground says. */
  filled: boolean;
  /** See `Trims.capLength`. */
  capLength: number | null;
  offsetX: number;
  offsetY: number;
  /** How far the surface may stray from the curve, in pixels. */
  tolerance: number;
  /** The smaller of the node's world scales, without sign. Box2D's limits are in world pixels. */
  scale: number;
  /** See `TerrainLook.isFollower`. */
  isFollower?: boolean;
  /** Divides the finished pieces. It is asked once, with those that there are by then. */
  divider: { divide(whole: Piece[]): PieceCut } | null;
  /** Strands that cross each keep their whole depth, also in `TANGENT_MODE`. */
  overlaps?: boolean;
}

export interface PieceCut {
  readonly pieces: Piece[];
  /** Takes the changes to the uncut pieces, and gives those to the cut ones. */
  update(changes: PieceChanges | null, options: Readonly<SolidOptions>): PieceChanges | null;
  dispose(): void;
}

/** What a `Cutter` does for colliders. */
export interface PieceCutter extends Cutter {
  cutPieces(surface: Surface): PieceCut;
}

export const DEFAULT_SOLID: Readonly<SolidOptions> = {
  renderMode: TerrainRenderMode.VERTICAL_MODE,
  thickness: 128,
  filled: false,
  capLength: null,
  ...PLAIN_GROUND,
  offsetX: 0,
  offsetY: 0,
  tolerance: 0.5,
  scale: 1,
  divider: null,
};

/** World pixels. A thinner band would be dropped as a sliver. */
const MIN_THICKNESS = 1;

const MAX_RECENT_SECTIONS = 32;

const ribs = new Ribs();
const found = new List<Section>();

/** The band that is solid. Along a filled loop it is only a rim. */
export function solidSpec(surface: Surface, options: Readonly<SolidOptions>): BandSpec {
  const { renderMode, thickness, filled, baseLine, caveMargin, scale } = options;
  const side = groundSide(surface, options);
  const { closed } = surface.chain;
  // With a base line an open curve reaches down to it, and a filled loop gets a rim, in any render mode.
  const mode = baseLine === null || !filled ? renderMode : TerrainRenderMode.TANGENT_MODE;
  const spec: BandSpec =
    baseLine !== null && !closed
      ? createBaseSpec(baseLine, MIN_THICKNESS / scale, side)
      : { ...createBandSpec(mode, Math.max(thickness, MIN_THICKNESS / scale)), side };
  spec.shearsCorners = true;
  if (options.overlaps) spec.overlaps = !spec.vertical;
  if (filled && closed && fills.code) {
    spec.vertical = spec.overlaps = false;
    spec.fixedBelow = true;
    spec.below = Math.min(fills.code.rimDepth / scale, caveMargin ?? Infinity);
  }
  return spec;
}

/** The convex pieces that make a terrain solid. An edit rebuilds only the sections in its reach. */
export class TerrainSolid implements SurfaceListener {
  /** Is told where each piece of the band lies, as it is built: `along` pixels into a section. */
  watcher?: { built(piece: Piece, section: Section, along: number): void };
  /** Sections that it turns down get no pieces. Tell `sectionChanged` when its answer changes. */
  filter?: { wants(section: Section): boolean };
  /** As of the last `update`. */
  spec = createBandSpec(TerrainRenderMode.VERTICAL_MODE, 1);
  /** The pieces of the band, before any cut or division. */
  readonly bySection = new Map<Section, Piece[]>();
  options = DEFAULT_SOLID;
  /**
   * Cached slabs near the last edits, which a drag will need again. They survive an edit only on ground that runs left
   * to right in vertical mode, because only there are they independent of their neighbours.
   */
  private readonly recent = new Map<Section, Slab[]>();
  private interior: Interior | undefined;
  private readonly diff = new PieceDiff();
  private readonly dirtyBoxes: Box[] = [];
  private allDirty = true;
  /** Stays true if a rebuild throws, so that the next update still returns the changes made before that. */
  private hasChanges = false;
  private simplifier = FULL_DETAIL;
  private maxWidth = 1;
  private cutter: Cutter | null = null;
  private cut: PieceCut | undefined;
  private divided: PieceCut | undefined;

  constructor(
    readonly surface: Surface,
    options: Partial<SolidOptions> = {},
  ) {
    this.configure(options);
    surface.listeners.push(this);
  }

  /** Every piece, as of the last `update`. */
  get pieces(): Piece[] {
    return this.divided?.pieces ?? this.wholePieces;
  }

  get isStale(): boolean {
    this.surface.update();
    return this.allDirty || this.dirtyBoxes.length > 0;
  }

  private get wholePieces(): Piece[] {
    if (this.cut) return this.cut.pieces;
    // A section that has gone since then has released its pieces already.
    const pieces = this.diff.unclaimed.concat(this.interior?.pieces ?? []);
    this.bySection.forEach((list) => list.forEach((piece) => pieces.push(piece)));
    return pieces;
  }

  configure(change: Partial<SolidOptions>): void {
    const old = this.options;
    const next = (this.options = { ...old, ...change });
    if ((Object.keys(next) as (keyof SolidOptions)[]).some((key) => next[key] !== old[key])) this.allDirty = true;
  }

  dispose(): void {
    this.cut?.dispose();
    removeFrom<SurfaceListener>(this.surface.listeners, this);
    this.interior?.dispose();
  }

  sectionChanged(section: Section): void {
    if (this.allDirty) return;
    if (section.index < 0) this.release(section);
    if (this.spec.vertical && section.heading === 1) this.recent.delete(section);
    else this.recent.clear();
    const scale = Math.max(1, section.maxWidth) + this.maxWidth;
    const box = new Box().copy(section.bounds).grow(reachX(this.spec) * scale, reachY(this.spec) * scale);
    this.dirtyBoxes.push(box);
  }

  boundaryChanged(): void {
    this.allDirty = true;
  }

  /** Rebuilds what is stale. Null if nothing was. */
  update(): PieceChanges | null {
    this.divided = this.divided ?? this.options.divider?.divide(this.wholePieces);
    const changes = this.updateWhole();
    return this.divided ? this.divided.update(changes, this.options) : changes;
  }

  private updateWhole(): PieceChanges | null {
    const { surface, options } = this;
    const removed = surface.cutter === this.cutter ? null : this.wholePieces;
    if (this.isStale) this.rebuild();
    const changes = this.hasChanges ? this.diff.finish() : null;
    this.hasChanges = false;
    if (!removed) return this.cut ? this.cut.update(changes, options) : changes;
    this.cut?.dispose();
    this.cut = undefined;
    const added = this.wholePieces;
    this.cutter = surface.cutter;
    this.cut = (this.cutter as PieceCutter | null)?.cutPieces(surface);
    this.cut?.update({ added, removed: [] }, options);
    return { added: this.wholePieces, removed };
  }

  private rebuild(): void {
    this.hasChanges = true;
    if (groundSide(this.surface, this.options) !== this.spec.side) this.allDirty = true;
    if (this.allDirty) this.restart();
    const chain = chainFor(this.surface, this.spec);
    const dirty = (this.allDirty ? chain.sections.toArray() : this.findDirty(chain)).filter((section) => {
      if (!this.filter || this.filter.wants(section)) return true;
      this.recent.delete(section);
      this.release(section);
      return false;
    });
    this.allDirty = false;
    this.dirtyBoxes.length = 0;
    this.maxWidth = chain.maxWidth;
    this.simplifier = new Simplifier(
      chain,
      this.options.tolerance,
      this.spec.baseLine === null ? reachY(this.spec) : 0,
    );

    // A section with cached slabs keeps its pieces. `buildSection` releases only those that it makes again.
    dirty.forEach((section) => {
      if (this.recent.get(section)?.[0]?.piece === undefined) this.release(section);
    });
    dirty.forEach((section) => this.bySection.set(section, this.buildSection(chain, section)));
    if (this.recent.size > MAX_RECENT_SECTIONS) this.recent.clear();
    this.interior?.update(this.diff, (ring) => this.claim(ring, NO_MATERIAL));
  }

  private get unit(): number {
    return 1 / this.options.scale;
  }

  private restart(): void {
    const { filled, caveMargin } = this.options;
    this.bySection.forEach((pieces) => this.diff.release(pieces));
    this.diff.release(this.interior?.pieces ?? []);
    this.interior?.dispose();
    this.interior = filled ? fills.code?.createInterior(this.surface, caveMargin, this.unit) : undefined;
    this.bySection.clear();
    this.recent.clear();
    this.spec = solidSpec(this.surface, this.options);
  }

  /** The sections in reach of a change, and their neighbours, whose tips reach into them. */
  private findDirty(chain: Chain): Section[] {
    const dirty = new Set<Section>();
    this.dirtyBoxes.forEach((box) => {
      chain.find(box, found);
      for (let i = 0; i < found.count; i++) {
        const section = found.items[i];
        dirty.add(section);
        const isBeside = section.bounds.minX === box.maxX || section.bounds.maxX === box.minX;
        if (!isBeside || section.heading !== 1) this.recent.delete(section);
      }
    });
    // Hanging slabs depend on nothing beside them, so the neighbours of a change are enough.
    (this.spec.vertical ? [] : Array.from(dirty)).forEach(({ previous, next }) => {
      if (previous) dirty.add(previous);
      if (next) dirty.add(next);
    });
    return Array.from(dirty);
  }

  private release(section: Section): void {
    this.diff.release(this.bySection.get(section) ?? []);
    this.bySection.delete(section);
  }

  private buildSection(chain: Chain, section: Section): Piece[] {
    const own = this.slabsOf(chain, section);
    const before = this.slabsOf(chain, section.previous).slice(-TIP_SEARCH);
    const slabs = before.concat(own, this.slabsOf(chain, section.next).slice(0, TIP_SEARCH));
    const pieces: Piece[] = [];
    for (let i = 0; i < own.length; i++) {
      const slab = own[i];
      if (slab.piece === undefined || i < slab.reach || i + slab.reach >= own.length) {
        if (slab.piece) this.diff.release([slab.piece]);
        const ring = withTips(slabs, before.length + i, this.unit);
        slab.piece = tidyPiece(ring, this.unit) ? this.claim(ring, slab.material) : null;
      }
      if (!slab.piece) continue;
      pieces.push(slab.piece);
      this.watcher?.built(slab.piece, section, slab.along);
    }
    return pieces;
  }

  private slabsOf(chain: Chain, section: Section | null): Slab[] {
    if (!section) return [];
    let slabs = this.recent.get(section);
    if (!slabs) {
      const { capLength } = this.options;
      shapeBand(chain, section, this.spec, ribs, this.simplifier);
      if (capLength !== null) trims.code?.addCaps(this.simplifier.of(section), this.spec, capLength, ribs);
      this.recent.set(section, (slabs = toSlabs(ribs, this.simplifier.of(section), this.spec)));
    }
    return slabs;
  }

  private claim(ring: Ring, material: number): Piece {
    for (let i = 0; i < ring.length; i += 2) {
      ring[i] += this.options.offsetX;
      ring[i + 1] += this.options.offsetY;
    }
    return this.diff.claim(ring, material);
  }
}
