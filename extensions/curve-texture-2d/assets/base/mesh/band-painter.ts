import { cannotOverlap, groundShapers, shapeBand } from '../band/band-shaper';
import { chainFor, createBandSpec, createBaseSpec, reachX, reachY } from '../band/band-spec';
import type { BandSpec } from '../band/band-spec';
import { BOTTOM_DEPTH, BOTTOM_Y, RIB, RIB_ALONG, RIB_WIDTH, Ribs, TOP_DEPTH, TOP_X, TOP_Y } from '../band/ribs';
import type { Chain } from '../curve/chain';
import { ChainSearch } from '../curve/chain';
import { groundSide } from '../curve/inside';
import type { Section } from '../curve/section';
import { detailOf, FULL_DETAIL } from '../curve/simplifier';
import type { SectionSource } from '../curve/simplifier';
import type { Surface } from '../curve/surface';
import { Box } from '../geometry/box';
import { BandWriter } from './band-writer';
import type { ChunkPainter } from './chunked-mesh';
import { bandDepth, fitScale, mapGrid, TerrainUVMode } from './look';
import type { TerrainLook } from './look';
import { WHITE } from './mesh-data';
import type { MeshData } from './mesh-data';
import { PLAIN_TILE } from './tile';
import type { Tile } from './tile';
import { CORNER, CORNER_COLOR } from './tile-writer';

const MAX_CUT_ROWS = 4;
/** `stamp` divides one repeat into this many steps. A texture that moves less than a step counts as unmoved. */
const STAMP_STEPS = 999983;
const MAX_KEPT_SECTIONS = 1024;

const sharedRibs = new Ribs();
const search = new ChainSearch();
const curveBounds = new Box();

/** Paints the plain terrain: one texture along the whole curve. */
export class BandPainter implements ChunkPainter {
  readonly spec: BandSpec;
  reachX: number;
  reachY: number;
  readonly offsetX: number;
  readonly offsetY: number;
  protected readonly writer = new BandWriter();
  /** Whether each vertex needs a colour of its own, even where no point has one. */
  protected isShaded: boolean;
  /** Whether `shape` gives other ribs than the band's. */
  protected hasOwnRibs: boolean;
  /** Pixels that it draws past the top and the bottom of hanging ground. */
  protected margin = 0;
  /** The one that is being written. */
  protected section!: Section;
  private readonly tile: Tile;
  private readonly stretches: boolean;
  private readonly fit: number;
  /** The ribs of a still curve whose art scrolls. They hold until the surface or the tolerance changes. */
  private readonly kept = new Map<Section, Ribs>();
  private readonly firstMoves: number;
  private shapeVersion = -1;
  private keepsRibs = false;

  constructor(
    protected readonly surface: Surface,
    protected readonly look: Readonly<TerrainLook>,
  ) {
    const { uvMode, baseLine } = look;
    const isFlat = baseLine !== null && !surface.chain.closed;
    this.tile = this.writer.tile = look.tile ?? PLAIN_TILE;
    this.spec = isFlat ? createBaseSpec(baseLine, 0, 1) : createBandSpec(look.renderMode, bandDepth(look));
    this.reachX = reachX(this.spec);
    this.reachY = reachY(this.spec);
    this.offsetX = look.offsetX;
    this.offsetY = look.offsetY;
    this.stretches = uvMode === TerrainUVMode.STRETCH;
    this.fit = fitScale(look);
    this.isShaded = this.writer.isGraded = look.bottomColor !== WHITE;
    this.hasOwnRibs = isFlat;
    this.firstMoves = look.live.moves;
    this.writer.grid = uvMode ? !this.stretches && uvMode !== TerrainUVMode.LENGTH : this.spec.vertical;
  }

  get version(): number {
    return this.look.live.moves + this.surface.pins.version;
  }

  chainOf(surface: Surface): Chain {
    const { spec } = this;
    const chain = chainFor(surface, spec);
    const isStill = surface.version === this.shapeVersion;
    surface.pins.update();
    this.shapeVersion = surface.version;
    this.keepsRibs = isStill && this.look.live.moves !== this.firstMoves;
    if (this.kept.size > (isStill ? MAX_KEPT_SECTIONS : 0)) this.kept.clear();
    const shaper = groundShapers.get(chain);
    if (shaper) this.reachX = Math.max(this.reachX, shaper.reach);
    if (spec.baseLine !== null) spec.side = groundSide(surface, spec);
    return chain;
  }

  stamp(chain: Chain, from: number): number {
    const { writer, spec } = this;
    if (writer.grid) return spec.side;
    this.mapAlong(chain, from);
    // A small integer, which unlike a fraction needs no allocation.
    return ((writer.offsetU + Math.PI * 1e4 * writer.scaleU + spec.side) * STAMP_STEPS) & 0x3fffffff;
  }

  paint(chain: Chain, from: number, to: number, tolerance: number, mesh: MeshData): void {
    const { writer, tile, spec, kept } = this;
    const { items } = chain.sections;
    let hasColors = false;
    curveBounds.clear();
    for (let i = from; i < to; i++) {
      curveBounds.addBox(items[i].bounds);
      hasColors = hasColors || items[i].colors !== null;
    }
    if (spec.vertical) mesh.bounds.maxY = curveBounds.maxY + this.offsetY + (groundShapers.get(chain)?.reach ?? 0);
    if (spec.baseLine !== null) mesh.bounds.minY = Math.min(curveBounds.minY, spec.baseLine) + this.offsetY;
    if (tolerance !== writer.tolerance) kept.clear();
    mesh.clear(tile.texture);
    writer.mesh = mesh;
    writer.tolerance = tolerance;
    writer.anchorX = mesh.originX - this.offsetX;
    writer.anchorY = mesh.originY - this.offsetY;
    writer.shader = hasColors || this.isShaded ? this : null;
    if (writer.grid) this.mapRows(mesh);
    else this.mapAcross(mesh);
    mesh.bounds.grow(0, this.margin);
    this.mapAlong(chain, from);
    const wholeRepeats = Math.floor(writer.offsetU);
    // Simplifying would drop the samples at which a colour changes.
    let source: SectionSource | null = hasColors ? FULL_DETAIL : null;
    const needsRibs = this.hasOwnRibs || this.keepsRibs || writer.cuts || !!writer.shader;
    const isPlain = !needsRibs && !(spec.vertical && (chain.closed || groundShapers.has(chain)));
    for (let i = from; i < to; i++) {
      const section = (this.section = items[i]);
      this.mapAlong(chain, i);
      // Small coordinates keep their precision on the GPU.
      if (mesh.repeatU && !writer.grid) writer.offsetU -= wholeRepeats;
      let ribs = isPlain ? undefined : kept.get(section);
      if (!ribs) {
        source = source ?? detailOf(chain, tolerance, spec.baseLine === null ? this.reachY : 0);
        if (isPlain && this.writePlain(chain, section, source)) continue;
        ribs = sharedRibs;
        if (this.keepsRibs) kept.set(section, (ribs = new Ribs()));
        this.shape(chain, section, ribs, source);
      }
      writer.writeRibs(ribs);
    }
    mesh.isWhite = !writer.shader;
    if (mesh.isWhite) mesh.paint(WHITE);
  }

  /** Colours the two ends of a rib, whose depths are those at width 1. */
  shade(rib: Float64Array, rails: Float64Array, at: number): void {
    const { section, spec, look } = this;
    const { chain } = this.surface;
    const along = Math.min(section.length - 1e-6, Math.max(0, rib[RIB_ALONG]));
    // The border of a loop that crosses itself is a chain of its own, and has no control points.
    if (chain.sections.items[section.index] !== section) search.nearest(chain, rib[TOP_X], rib[TOP_Y]);
    else search.atDistance(chain, chain.distanceTo(section.index) + along);
    search.readColor(rails, at + CORNER_COLOR);
    const isToLine = spec.baseLine !== null && !this.stretches;
    const depth = isToLine ? rib[BOTTOM_DEPTH] + rib[BOTTOM_Y] - (spec.baseLine as number) : bandDepth(look);
    for (let channel = 0; channel < 4; channel++) {
      const value = rails[at + CORNER_COLOR + channel];
      const loss = (value * (1 - ((look.bottomColor >>> (8 * channel)) & 255) / 255)) / (depth > 0 ? depth : Infinity);
      rails[at + CORNER_COLOR + channel] = value - loss * (rib[TOP_DEPTH] + spec.above);
      rails[at + CORNER + CORNER_COLOR + channel] = value - loss * (rib[BOTTOM_DEPTH] + spec.above);
    }
  }

  protected shape(chain: Chain, section: Section, ribs: Ribs, source: SectionSource): void {
    const { baseLine } = this.spec;
    shapeBand(chain, section, this.spec, ribs, source);
    // Art is scaled by the width. Above a base line, it has its own size or is stretched down to the line.
    for (let at = 0; baseLine !== null && at < ribs.count * RIB; at += RIB) {
      const width = Math.max(0, ribs.data[at + TOP_Y] - baseLine) / bandDepth(this.look);
      ribs.data[at + RIB_WIDTH] = this.stretches ? width : 1;
    }
  }

  /** Most sections need no ribs. False if this one does. */
  private writePlain(chain: Chain, section: Section, source: SectionSource): boolean {
    const { writer, spec } = this;
    if (writer.grid !== spec.vertical || !cannotOverlap(chain, section, spec, source)) return false;
    if (!spec.vertical) return writer.writeMitred(source.of(section), spec, chain.side * spec.side);
    writer.writeHanging(source.of(section), spec);
    return true;
  }

  private mapRows(mesh: MeshData): void {
    const { writer, tile } = this;
    const { minX, minY, maxX, maxY } = mesh.bounds;
    mapGrid(writer, this.look, tile, mesh, true);
    const { scaleV, skewV } = writer;
    const spread = Math.abs((maxX - minX) * skewV) + Math.abs((maxY - minY) * scaleV);
    const middle = ((minX + maxX) / 2 - this.offsetX) * skewV + ((minY + maxY) / 2 - this.offsetY) * scaleV;
    const least = middle + writer.offsetV - spread / 2;
    const firstRow = Math.floor(least + 1e-9);
    writer.offsetV -= firstRow;
    mesh.repeatU = tile.repeats;
    // Within one row the sampler clamps, or the opposite edge of the texture would show as a hairline.
    mesh.repeatV = tile.repeats && least + spread - firstRow > 1 + 1e-9;
    writer.cuts = !tile.repeats;
  }

  private mapAcross(mesh: MeshData): void {
    const { writer, tile, spec, look, stretches } = this;
    const { live, textureScale, updownFix } = look;
    const thickness = stretches ? bandDepth(look) : spec.above + spec.below;
    const height = (stretches ? thickness : tile.height * this.fit) * textureScale.y;
    const below = spec.baseLine === null ? spec.below : bandDepth(look);
    writer.scaleV = (updownFix ? -1 : 1) / height;
    writer.offsetV = ((updownFix ? below : spec.above) + (updownFix ? -1 : 1) * (live.y % height)) / height;
    // Cut up to `MAX_CUT_ROWS` rows apart, to avoid that hairline too. Art meant for more rows has no transparent edge.
    mesh.repeatV = tile.repeats && thickness > MAX_CUT_ROWS * height;
    const isOnce = stretches && live.x === 0 && textureScale.x >= 1;
    const hasRows = thickness > height * (1 + 1e-9) || live.y !== 0;
    mesh.repeatU = tile.repeats && !isOnce;
    writer.cuts = !(isOnce ? tile.isWhole : tile.repeats) || (hasRows && !mesh.repeatV);
  }

  /** Sets u for a section. On a loop it runs clockwise, so that the picture is not mirrored by the winding. */
  private mapAlong(chain: Chain, index: number): void {
    const { writer, look, surface, stretches } = this;
    if (writer.grid) return;
    const { artFrom, artTo, length } = chain.sections.items[index];
    const isPinned = surface.pins.isOn && !stretches && artFrom < Infinity;
    let from = artFrom;
    let { lap } = surface.pins;
    if (!isPinned) {
      const start = chain.distanceTo(chain.ringStart(index));
      from = chain.distanceTo(index) - start + (chain.closed || stretches ? 0 : surface.textureStart);
      lap = chain.distanceTo(chain.ringEnd(index)) - start;
    }
    const width = (stretches ? lap : this.tile.width * this.fit) * look.textureScale.x;
    const period = chain.closed && !stretches ? lap / Math.max(1, Math.round(lap / width)) : width;
    // Whole repeats need no stretching, as long as leaving them out does not use up most of the section's art.
    let slip = isPinned ? artTo - artFrom - length : 0;
    slip -= period * Math.min(Math.round(slip / period), Math.max(0, Math.floor((slip + length / 2) / period)));
    writer.scaleU = (chain.side * (1 + slip / (length || 1))) / period;
    writer.offsetU = ((chain.side < 0 ? lap - from : from) - (look.live.x && look.live.x % period)) / period;
  }
}
