import type { Chain } from '../../base/curve/chain';
import { direction } from '../../base/curve/queries';
import { STRIDE, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import type { Surface } from '../../base/curve/surface';
import { Vector } from '../../base/geometry/box';
import type { ChunkPainter } from '../../base/mesh/chunked-mesh';
import type { MeshData } from '../../base/mesh/mesh-data';
import { hasInside } from './boundary';
import { FillWriter } from './fill-writer';
import type { FillLook } from './fill-writer';
import { MITRE_COSINE } from './offset';

const incoming = new Vector();
const outgoing = new Vector();
/** x, y of a column's corners: on the edge, two in the air, and on the edge. */
const column = [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5];

/** Paints the feather round a loop's fill: a column outside each segment, which fades out. */
export class FringePainter implements ChunkPainter {
  readonly reachX: number;
  readonly reachY: number;
  readonly offsetX: number;
  readonly offsetY: number;
  private readonly writer: FillWriter;

  constructor(
    private readonly surface: Surface,
    private readonly look: FillLook,
  ) {
    // The longest mitre.
    this.reachX = this.reachY = 2 * look.feather;
    this.offsetX = look.offsetX;
    this.offsetY = look.offsetY;
    this.writer = new FillWriter(look);
  }

  get version(): number {
    return this.look.live.moves;
  }

  chainOf(surface: Surface): Chain {
    return surface.boundary;
  }

  stamp(): number {
    return hasInside(this.surface) ? 1 : 0;
  }

  paint(chain: Chain, from: number, to: number, _tolerance: number, mesh: MeshData): void {
    this.writer.start(mesh);
    if (!hasInside(this.surface)) return;
    // A column must be counter-clockwise, whichever way the loop runs.
    const isForwards = chain.side < 0;
    for (let i = from; i < to; i++) {
      const section = chain.sections.items[i];
      for (let at = 0, end = (section.count - 1) * STRIDE; at < end; at += STRIDE) {
        this.placeRib(section, isForwards ? at : at + STRIDE, chain.side, 0, 2);
        this.placeRib(section, isForwards ? at + STRIDE : at, chain.side, 6, 4);
        this.writer.write(column, true);
      }
    }
  }

  /** Writes the sample at `at` to `column[inner]`, and the mitre outside it to `column[outer]`. */
  private placeRib(section: Section, at: number, side: number, inner: number, outer: number): void {
    direction(section, at - STRIDE, incoming);
    direction(section, at, outgoing);
    const cosine = incoming.x * outgoing.x + incoming.y * outgoing.y;
    const scale = (side * this.look.feather) / (1 + Math.max(MITRE_COSINE, cosine));
    column[inner] = section.samples[at + X];
    column[inner + 1] = section.samples[at + Y];
    column[outer] = column[inner] - (incoming.y + outgoing.y) * scale;
    column[outer + 1] = column[inner + 1] + (incoming.x + outgoing.x) * scale;
  }
}
