import { List } from '../geometry/buffers';
import type { Chain } from './chain';
import type { Section } from './section';

/** With more new sections than this, all are searched instead. */
const MAX_LISTED = 64;

/**
 * Keeps art that runs along the curve still while the curve is edited somewhere else. A section keeps its range of the
 * art for as long as it lives, and the new sections of an edit share the range of those that they replace.
 */
export class ArtPins {
  /** While it is off, the art follows the plain distance along the curve. */
  isOn = false;
  /** Changes when the art of sections that were not edited has moved. */
  version = 0;
  /** The art's distance at the start of the curve, and its whole length. */
  origin = 0.5;
  lap = 0.5;
  private wasClosed = false;
  private readonly added = new List<Section>();

  constructor(private readonly surface: { readonly chain: Chain; readonly textureStart: number }) {}

  /** From now on, edits leave the art of the present shape where it is. */
  hold(): void {
    if (!this.isOn) this.restart();
    this.update();
  }

  /** Lets the art go back to the plain distance. */
  release(): void {
    this.isOn = false;
    this.version++;
  }

  copy({ isOn, lap, wasClosed }: ArtPins): void {
    Object.assign(this, { isOn, lap, wasClosed });
  }

  noteAdded(section: Section): void {
    if (this.isOn && this.added.count < MAX_LISTED) this.added.push(section);
  }

  /** Gives each new section its range. */
  update(): void {
    const { added } = this;
    const { sections, closed } = this.surface.chain;
    if (!this.isOn || (added.count === 0 && closed === this.wasClosed)) return;
    if (closed !== this.wasClosed) return this.restart();
    const { items, count } = added.count < MAX_LISTED ? added : sections;
    for (let i = 0; i < count; i++) if (items[i].artFrom === Infinity) this.share(items[i].index);
    added.clear();
  }

  private restart(): void {
    const { sections, closed } = this.surface.chain;
    this.isOn = true;
    this.wasClosed = closed;
    this.version++;
    for (let i = 0; i < sections.count; i++) sections.items[i].artFrom = Infinity;
    this.share(0);
  }

  /** Lays the art over the run of new sections that holds the one at `index`. */
  private share(index: number): void {
    const { sections, closed } = this.surface.chain;
    const { items, count } = sections;
    if (index < 0 || index >= count) return;
    let from = index;
    while (from > 0 && items[from - 1].artFrom === Infinity) from--;
    let to = from;
    let length = 0;
    for (; to < count && items[to].artFrom === Infinity; to++) length += items[to].length;
    let start = from > 0 ? items[from - 1].artTo : closed ? 0 : this.surface.textureStart;
    let end = to < count ? items[to].artFrom : start + length;
    // An open end is free to move. The two ends of a loop stay one lap apart.
    if (from === 0 && to < count) {
      const last = items[count - 1];
      start = !closed ? end - length : last.artFrom < Infinity ? last.artTo - this.lap : this.origin;
    } else if (from > 0 && to === count && closed) {
      end = (items[0].artFrom < Infinity ? items[0].artFrom : this.origin) + this.lap;
    }
    if (from === 0) this.origin = start;
    if (to - from === count) this.lap = length;
    for (let i = from, scale = (end - start) / (length || 1); i < to; i++) {
      items[i].artFrom = start;
      items[i].artTo = start += items[i].length * scale;
    }
  }
}
