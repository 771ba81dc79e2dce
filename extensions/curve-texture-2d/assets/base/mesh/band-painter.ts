import { shapeBand } from '../band/band-shaper';
import { chainFor, createBandSpec, reachX, reachY } from '../band/band-spec';
import type { BandSpec } from '../band/band-spec';
import { Ribs } from '../band/ribs';
import type { Chain } from '../curve/chain';
import { detailOf } from '../curve/simplifier';
import type { Surface } from '../curve/surface';
import { BandWriter } from './band-writer';
import type { ChunkPainter } from './chunked-mesh';
import { TerrainUVMode } from './look';
import type { TerrainLook } from './look';
import { WHITE } from './mesh-data';
import type { MeshData } from './mesh-data';
import { PLAIN_TILE } from './tile';
import type { Tile } from './tile';

const MAX_CUT_ROWS = 4;
/** `stamp` divides one repeat into this many steps. A texture that moves less than a step counts as unmoved. */
const STAMP_STEPS = 999983;

const ribs = new Ribs();

/** Paints the plain terrain: one texture along the whole curve. */
export class BandPainter implements ChunkPainter {
  readonly spec: BandSpec;
  readonly reachX: number;
  readonly reachY: number;
  readonly offsetX: number;
  readonly offsetY: number;
  private readonly tile: Tile;
  private readonly uvMode: TerrainUVMode;
  private readonly writer = new BandWriter();

  constructor(
    private readonly surface: Surface,
    private readonly look: Readonly<TerrainLook>,
  ) {
    this.tile = look.tile ?? PLAIN_TILE;
    this.spec = createBandSpec(look.renderMode, look.thickness || this.tile.height);
    this.reachX = reachX(this.spec);
    this.reachY = reachY(this.spec);
    this.offsetX = look.offsetX;
    this.offsetY = look.offsetY;
    this.uvMode = look.uvMode || (this.spec.vertical ? TerrainUVMode.GRID : TerrainUVMode.LENGTH);
    this.writer.tile = this.tile;
    this.writer.grid = this.uvMode === TerrainUVMode.GRID;
  }

  chainOf(surface: Surface): Chain {
    return chainFor(surface, this.spec);
  }

  stamp(chain: Chain, from: number): number {
    if (this.writer.grid) return 0;
    this.mapAlong(chain, from);
    // A small integer, which unlike a fraction needs no allocation.
    return ((this.writer.offsetU + Math.PI * 1e4 * this.writer.scaleU) * STAMP_STEPS) & 0x3fffffff;
  }

  paint(chain: Chain, from: number, to: number, tolerance: number, mesh: MeshData): void {
    const { writer, tile, spec } = this;
    mesh.clear(tile.texture);
    writer.mesh = mesh;
    writer.tolerance = tolerance;
    writer.anchorX = mesh.originX - this.offsetX;
    writer.anchorY = mesh.originY - this.offsetY;
    if (writer.grid) this.mapGrid(chain, from, to, mesh);
    else this.mapAcross(mesh);
    this.mapAlong(chain, from);
    const wholeRepeats = Math.floor(writer.offsetU);
    const source = detailOf(chain, tolerance, this.reachY);
    for (let i = from; i < to; i++) {
      shapeBand(chain, chain.sections.items[i], spec, ribs, source);
      this.mapAlong(chain, i);
      // Small coordinates keep their precision on the GPU.
      if (mesh.repeatU && !writer.grid) writer.offsetU -= wholeRepeats;
      writer.writeRibs(ribs);
    }
    mesh.paint(WHITE);
    mesh.isWhite = true;
  }

  private mapGrid(chain: Chain, from: number, to: number, mesh: MeshData): void {
    const { writer, tile, spec, look } = this;
    const sign = look.updownFix ? 1 : -1;
    writer.scaleU = 1 / tile.width;
    writer.scaleV = sign / tile.height;
    writer.offsetU = look.offsetX / tile.width - Math.floor(mesh.originX / tile.width);
    let top = -Infinity;
    for (let i = from; i < to; i++) top = Math.max(top, chain.sections.items[i].bounds.maxY + look.offsetY);
    const a = (spec.vertical ? top : mesh.bounds.maxY) * writer.scaleV;
    const b = mesh.bounds.minY * writer.scaleV;
    const firstRow = Math.floor(Math.min(a, b) + 1e-9);
    writer.offsetV = look.offsetY * writer.scaleV - firstRow;
    mesh.repeatU = tile.repeats;
    // Within one row the sampler clamps, or the opposite edge of the texture would show as a hairline.
    mesh.repeatV = tile.repeats && Math.max(a, b) - firstRow > 1 + 1e-9;
    writer.cuts = !tile.repeats;
  }

  private mapAcross(mesh: MeshData): void {
    const { writer, tile, spec } = this;
    const thickness = spec.above + spec.below;
    const stretches = this.uvMode === TerrainUVMode.STRETCH;
    const height = stretches ? thickness : tile.height;
    writer.scaleV = (this.look.updownFix ? -1 : 1) / height;
    writer.offsetV = (this.look.updownFix ? spec.below : spec.above) / height;
    // Cut up to `MAX_CUT_ROWS` rows apart, to avoid that hairline too. Art meant for more rows has no transparent edge.
    mesh.repeatV = tile.repeats && thickness > MAX_CUT_ROWS * height;
    mesh.repeatU = tile.repeats && !stretches;
    writer.cuts = !(stretches ? tile.isWhole : tile.repeats) || (thickness > height && !mesh.repeatV);
  }

  /** Sets u for a section. On a loop it runs clockwise, so that the picture is not mirrored by the winding. */
  private mapAlong(chain: Chain, index: number): void {
    const { writer, tile } = this;
    if (writer.grid) return;
    const start = chain.distanceTo(chain.ringStart(index));
    const distance = chain.distanceTo(index) - start;
    if (!chain.closed && this.uvMode === TerrainUVMode.LENGTH) {
      writer.scaleU = 1 / tile.width;
      writer.offsetU = (this.surface.textureStart + distance) / tile.width;
      return;
    }
    const length = chain.distanceTo(chain.ringEnd(index)) - start;
    const repeats = this.uvMode === TerrainUVMode.STRETCH ? 1 : Math.max(1, Math.round(length / tile.width));
    writer.scaleU = (chain.side * repeats) / length;
    writer.offsetU = distance * writer.scaleU + (chain.side < 0 ? repeats : 0);
  }
}
