import type { Ribs } from '../../base/band/ribs';
import type { Chain } from '../../base/curve/chain';
import type { Section } from '../../base/curve/section';
import type { SectionSource } from '../../base/curve/simplifier';
import type { Surface } from '../../base/curve/surface';
import { BandPainter } from '../../base/mesh/band-painter';
import { bandDepth, DEFAULT_LOOK, TerrainUVMode } from '../../base/mesh/look';
import type { TerrainLook } from '../../base/mesh/look';
import { CORNER, CORNER_U } from '../../base/mesh/tile-writer';
import { addCaps, isInCap } from './caps';

/** Paints `capFrame` once beyond each end, as deep as the band, with the picture's right side against it. */
export class CapPainter extends BandPainter {
  constructor(
    surface: Surface,
    look: Readonly<TerrainLook>,
    private readonly length: number,
  ) {
    const { live, textureScale } = DEFAULT_LOOK;
    const art = { tile: look.capTile, uvMode: TerrainUVMode.STRETCH, live, textureScale };
    super(surface, { ...look, ...art, thickness: bandDepth(look) });
    this.isShaded = this.hasOwnRibs = true;
    this.reachX += length;
    this.reachY += length;
  }

  shade(rib: Float64Array, rails: Float64Array, at: number): void {
    super.shade(rib, rails, at);
    rails[at + CORNER_U] = rails[at + CORNER + CORNER_U] = isInCap(rib, 0, this.section) ? 0 : 1;
  }

  protected shape(_chain: Chain, section: Section, ribs: Ribs, source: SectionSource): void {
    ribs.count = 0;
    addCaps(source.of(section), this.spec, this.length, ribs, true);
  }
}
