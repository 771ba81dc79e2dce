import { groundShapers, shapeBand } from '../../base/band/band-shaper';
import { createBaseSpec } from '../../base/band/band-spec';
import type { BandSpec } from '../../base/band/band-spec';
import { Ribs } from '../../base/band/ribs';
import type { Chain } from '../../base/curve/chain';
import type { Surface } from '../../base/curve/surface';
import { BandWriter } from '../../base/mesh/band-writer';
import type { ChunkPainter } from '../../base/mesh/chunked-mesh';
import type { FillLook } from '../fills/fill-writer';
import { mapGrid } from '../../base/mesh/look';
import type { MeshData } from '../../base/mesh/mesh-data';
import type { StyleDetail } from './style-detail';

const ribs = new Ribs();

/** Paints the fill under an open curve, down to a base line. Unlike a loop's fill, it comes in chunks. */
export class BasePainter implements ChunkPainter {
  /** Only a loop-the-loop reaches sideways and upwards. */
  reachX = 0;
  readonly reachY: number;
  readonly offsetX: number;
  readonly offsetY: number;
  private readonly spec: BandSpec;
  private readonly writer = new BandWriter();

  constructor(
    private readonly look: Readonly<FillLook>,
    private readonly baseLine: number,
    side: number,
    private readonly detail: StyleDetail,
  ) {
    this.spec = createBaseSpec(baseLine, 0, side);
    this.reachY = this.spec.below;
    this.offsetX = look.offsetX;
    this.offsetY = look.offsetY;
    Object.assign(this.writer, { tile: look.tile, grid: true, cuts: !look.tile.repeats });
  }

  get version(): number {
    return this.look.live.moves;
  }

  chainOf(surface: Surface): Chain {
    this.reachX = groundShapers.get(surface.chain)?.reach ?? 0;
    return surface.chain;
  }

  stamp(): number {
    return 0;
  }

  paint(chain: Chain, from: number, to: number, tolerance: number, mesh: MeshData): void {
    const { writer, look } = this;
    const { tile, fillColor, offsetX, offsetY } = look;
    mesh.clear(tile.texture);
    mesh.repeatU = mesh.repeatV = tile.repeats;
    writer.mesh = mesh;
    writer.anchorX = mesh.originX - offsetX;
    writer.anchorY = mesh.originY - offsetY;
    mapGrid(writer, look, tile, mesh, false);
    mesh.bounds.minY = mesh.bounds.maxY = this.baseLine + offsetY;
    const source = this.detail.sourceOf(chain, tolerance);
    for (let i = from; i < to; i++) {
      const section = chain.sections.items[i];
      mesh.bounds.maxY = Math.max(mesh.bounds.maxY, section.bounds.maxY + offsetY + this.reachX);
      mesh.bounds.minY = Math.min(mesh.bounds.minY, section.bounds.minY + offsetY);
      shapeBand(chain, section, this.spec, ribs, source);
      writer.writeRibs(ribs);
    }
    mesh.paint(fillColor);
  }
}
