import { Box } from '../geometry/box';
import { List, removeFrom } from '../geometry/buffers';
import { ChainSearch } from './chain';
import { ALONG } from './section';
import type { Section } from './section';
import type { Surface, SurfaceListener } from './surface';

/** What a batch of edits changed. The object is reused: copy what you want to keep. */
export interface TerrainChange {
  /** Distances along the new curve. The shape outside this range has not changed. */
  from: number;
  to: number;
  /** Contains the changed part of the curve, both before and after the change. */
  readonly bounds: Readonly<{ minX: number; minY: number; maxX: number; maxY: number }>;
}

const search = new ChainSearch();

/** Collects a surface's changes until `take` is called. */
export class ChangeTracker implements SurfaceListener {
  private readonly pending = new Box();
  private readonly added = new List<Section>();
  private readonly change = { from: 0.5, to: 0.5, bounds: new Box() };

  /** @param fromNothing whether the first change is the whole surface. */
  constructor(
    private surface: Surface,
    fromNothing: boolean,
  ) {
    this.listen(fromNothing);
  }

  /** Switches to another surface. The next change then covers all of the old surface and all of the new one. */
  watch(surface: Surface): void {
    if (surface === this.surface) return;
    this.pending.addBox(this.surface.chain.getBounds(new Box()));
    this.dispose();
    this.added.clear();
    this.surface = surface;
    this.listen(true);
  }

  dispose(): void {
    removeFrom<SurfaceListener>(this.surface.listeners, this);
  }

  sectionChanged(section: Section): void {
    this.pending.addBox(section.bounds);
    if (section.index >= 0) this.added.push(section);
  }

  take(): TerrainChange | null {
    const { chain } = this.surface;
    const { pending, added, change } = this;
    if (pending.isEmpty) return null;
    let first = chain.sections.count;
    let last = -1;
    for (let i = 0; i < added.count; i++) {
      const { index } = added.items[i];
      if (index < 0) continue;
      first = Math.min(first, index);
      last = Math.max(last, index);
    }
    if (last >= 0) {
      change.from = chain.distanceTo(first);
      change.to = chain.distanceTo(last + 1);
    } else {
      // An end was cut off, and nothing came in its place.
      const found = search.nearest(chain, (pending.minX + pending.maxX) / 2, (pending.minY + pending.maxY) / 2);
      const isStart = !found || chain.distanceTo(search.section.index) + search.interpolate(ALONG) < chain.length / 2;
      change.from = change.to = isStart ? 0 : chain.length;
    }
    change.bounds.copy(pending);
    pending.clear();
    added.clear();
    return change;
  }

  private listen(isAllNew: boolean): void {
    const { sections } = this.surface.chain;
    if (isAllNew) for (let i = 0; i < sections.count; i++) this.sectionChanged(sections.items[i]);
    this.surface.listeners.push(this);
  }
}
