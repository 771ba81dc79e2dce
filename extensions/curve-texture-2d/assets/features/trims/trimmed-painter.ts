import { Ribs, SEGMENT } from '../../base/band/ribs';
import type { Chain } from '../../base/curve/chain';
import type { Section } from '../../base/curve/section';
import type { SectionSource } from '../../base/curve/simplifier';
import type { Surface } from '../../base/curve/surface';
import { BandPainter } from '../../base/mesh/band-painter';
import { bandDepth } from '../../base/mesh/look';
import type { TerrainLook } from '../../base/mesh/look';
import { CORNER, CORNER_COLOR, CORNER_U, CORNER_V } from '../../base/mesh/tile-writer';
import { addCaps, capLength } from './caps';
import { FRINGE, MAX_MITRE, Outline } from './outline';

/** A grid's texels are read this share of the feather inside the edge, so that they come from the edge's own tile. */
const INWARD = 0.001;

const outline = new Outline();
const beside = new Ribs();

/** Paints a band with round caps, and with a fringe that fades out from its outline. */
export class TrimmedPainter extends BandPainter {
  private readonly capLength: number | null;

  constructor(surface: Surface, look: Readonly<TerrainLook>) {
    super(surface, look);
    this.capLength = capLength(look);
    this.isShaded = this.isShaded || look.feather > 0;
    this.hasOwnRibs = true;
    this.margin = MAX_MITRE * look.feather;
    this.reachX += this.margin + (this.capLength === 0 ? bandDepth(look) / 2 : 0);
    this.reachY += this.margin;
  }

  shade(rib: Float64Array, rails: Float64Array, at: number): void {
    super.shade(rib, rails, at);
    if (rib[SEGMENT] !== FRINGE) return;
    // The fringe repeats the texels at the edge.
    for (let field = CORNER_U; field <= CORNER_V; field++) {
      const edge = rails[at + CORNER + field];
      rails[at + field] = rails[at + CORNER + field] = edge + (edge - rails[at + field]) * INWARD;
    }
    rails[at + CORNER_COLOR + 3] = 0;
  }

  protected shape(chain: Chain, section: Section, ribs: Ribs, source: SectionSource): void {
    const { feather } = this.look;
    this.shapeCapped(chain, section, ribs, source);
    if (feather === 0) return;
    const hasEnds = this.capLength === null || this.spec.baseLine !== null;
    outline.clear();
    outline.addBand(ribs, section, this.spec, hasEnds);
    const ownEdges = outline.edgeCount;
    // The neighbours give the directions in which the outline goes on.
    for (let side = 0; side < 2; side++) {
      const other = side === 0 ? section.previous : section.next;
      if (!other || other === section) continue;
      this.shapeCapped(chain, other, beside, source);
      outline.addBand(beside, other, this.spec, hasEnds);
    }
    outline.writeFringe(ownEdges, feather, ribs);
  }

  private shapeCapped(chain: Chain, section: Section, ribs: Ribs, source: SectionSource): void {
    super.shape(chain, section, ribs, source);
    if (this.capLength === 0) addCaps(source.of(section), this.spec, 0, ribs);
  }
}
