import type { Box, Point } from '../geometry/box';
import { List, removeFrom } from '../geometry/buffers';
import { FeatureSlot } from '../terrain/installed';
import { influenceEnd, isAnchor, sampleSection } from './spline';
import { Chain } from './chain';
import { Curve } from './curve';
import type { CurveListener } from './curve';
import { Section } from './section';

export interface SurfaceListener {
  /** An edit is waiting for `update()`. Called once for a batch of edits. */
  edited?(): void;
  /** A section was added to the chain or removed. A removed one has `index` -1, and is valid only during the call. */
  sectionChanged?(section: Section): void;
  /** The solid side or the untangled boundary changed, so everything built from them must be rebuilt. */
  boundaryChanged?(): void;
}

/** Reshapes freshly sampled sections: heightmaps and edit layers. */
export interface SurfaceModifier {
  /**
   * May move and add samples. Neighbouring sections must give their shared end the same place, so the result
   * has to depend on position and on `directionAtPoint` alone.
   */
  apply(section: Section, curve: Curve): void;
  /** The points or the curve's settings have changed. */
  curveChanged?(): void;
}

/** The fields of a `CurveSample`. */
export type OutlineHit = Record<'position' | 'tangent' | 'normal', Point> & { distance: number };

/** Cuts holes in all that is built from a surface, and adds ground to it. It leaves the curve alone. */
export interface Cutter {
  /** Counts up with each cut. */
  readonly version: number;
  /** Whether a hole or added ground has taken the place of what was here. */
  isCleared(x: number, y: number): boolean;
  /** Finds where a line first meets the solid's outline. */
  raycast(x0: number, y0: number, x1: number, y1: number, out: OutlineHit): boolean;
}

/** Gives the border of the whole area that a loop encloses, or null if the loop does not cross itself. */
export const untangler = new FeatureSlot<(surface: Surface, loop: Chain) => Chain | null>('fills');

const MAX_SPARE_SECTIONS = 256;

/** The subdivided curve, kept in step with its control points. Meshes, colliders and queries all read it. */
export class Surface implements CurveListener {
  readonly listeners: SurfaceListener[] = [];
  /** Applied in order. Call `invalidate` after changing the list. */
  readonly modifiers: SurfaceModifier[] = [];
  /** Added to distances for texturing, so that a texture stays put when the curve's start is cut off. */
  textureStart = 0;
  cutter: Cutter | null = null;
  /** The last moment to set `isBare`, which leaves the modifiers out. */
  beforeSampling?: () => void;
  isBare = false;
  readonly pins: ArtPins = new ArtPins(this);
  /** Counts the updates that changed something. */
  version = 0;
  /** Called with the reason why the shape cannot be filled, and with null when it changes. The default throws. */
  onProblem = (message: string | null): void => {
    if (message !== null) throw new Error(message);
  };

  private readonly own = new Chain();
  private untangled: Chain | null = null;
  private allStale = true;
  private changed = false;
  private readonly staleSections = new List<Section>();
  private readonly fresh = new List<Section>();
  private readonly found = new List<Section>();
  private readonly spare = new List<Section>();

  /** Change `curve` with `setCurve`. */
  constructor(public curve: Curve) {
    curve.listeners.push(this);
  }

  /** The sampled curve, with any crossings. Always up to date. */
  get chain(): Chain {
    this.update();
    return this.own;
  }

  /** The border of the solid. It is `chain`, unless that is a loop which crosses itself and fills are installed. */
  get boundary(): Chain {
    this.update();
    return this.untangled ?? this.own;
  }

  private get isStale(): boolean {
    return this.allStale || this.staleSections.count > 0;
  }

  /** Marks the sections that touch `box`, or all of them, to be sampled again. */
  invalidate(box?: Box): void {
    const wasStale = this.isStale;
    if (!box) this.allStale = true;
    else {
      this.own.find(box, this.found);
      for (let i = 0; i < this.found.count; i++) this.markStale(this.found.items[i]);
    }
    if (this.isStale && !wasStale) this.announceEdit();
  }

  /** A copy of the current shape. Later changes to this surface or its modifiers do not affect it. */
  snapshot(): Surface {
    this.pins.update();
    const { sections, closed } = this.chain;
    const curve = new Curve();
    curve.configure(this.curve.settings);
    curve.isStreamed = this.curve.isStreamed;
    curve.splicePoints(0, 0, this.curve.getPoints(), this.curve.getShapes());
    const copy = new Surface(curve);
    for (let i = 0; i < sections.count; i++) copy.own.sections.push(sections.items[i].clone());
    copy.own.closed = closed;
    copy.own.reindex();
    copy.textureStart = this.textureStart;
    copy.onProblem = this.onProblem;
    copy.cutter = this.cutter;
    copy.allStale = false;
    copy.updateBoundary(closed);
    copy.pins.copy(this.pins);
    return copy;
  }

  /** Switches to another curve, and keeps the listeners and modifiers. */
  setCurve(curve: Curve): void {
    removeFrom<CurveListener>(this.curve.listeners, this);
    this.curve = curve;
    curve.listeners.push(this);
    this.settingsChanged();
  }

  settingsChanged(): void {
    this.invalidate();
    this.tellModifiers();
  }

  pointsChanged(start: number, removed: number, inserted: number): void {
    if (!this.allStale) this.markPoints(start, removed, inserted);
    this.tellModifiers();
  }

  /** Samples what edits have made stale, and tells the listeners what really changed. */
  update(): void {
    if (!this.isStale) return;
    this.beforeSampling?.();
    const { own, curve, staleSections } = this;
    const { items } = own.sections;
    const wasClosed = own.closed;
    own.closed = curve.isLoop;
    this.changed = wasClosed !== own.closed;
    if (this.allStale) {
      this.resample(0, own.sections.count, 0, curve.spanCount);
      if (wasClosed !== own.closed) own.reindex();
    }
    for (let i = 0; i < staleSections.count; i++) {
      if (!staleSections.items[i].stale) continue;
      let from = staleSections.items[i].index;
      let to = from + 1;
      while (from > 0 && items[from - 1].stale) from--;
      while (to < own.sections.count && items[to].stale) to++;
      this.resample(from, to, items[from].firstSpan, items[to - 1].firstSpan + items[to - 1].spanCount);
    }
    this.allStale = false;
    staleSections.clear();
    if (!this.changed) return;
    this.version++;
    this.onProblem(null);
    this.updateBoundary(wasClosed);
  }

  announceEdit(): void {
    for (let i = 0; i < this.listeners.length; i++) this.listeners[i].edited?.();
  }

  private tellModifiers(): void {
    for (let i = 0; i < this.modifiers.length; i++) this.modifiers[i].curveChanged?.();
  }

  private markPoints(start: number, removed: number, inserted: number): void {
    const { curve } = this;
    const wasStale = this.isStale;
    const growth = inserted - removed;
    const spans = curve.spanCount;
    if (this.own.sections.count === 0 || curve.count < 4 || curve.count - growth < 4) this.allStale = true;
    else {
      // Go one span further on each side: if an anchor appears or disappears, the next section changes too.
      const first = Math.min(influenceEnd(curve, start, -1), spans) - 1;
      const last = influenceEnd(curve, start + inserted - 1, 1);
      this.markSpans(Math.max(0, first), last - growth, growth);
      if (curve.isLoop && first < 1) this.markSpans(influenceEnd(curve, spans, -1) - 1, spans, 0);
      if (curve.isLoop && last >= spans - 1) this.markSpans(0, 2, 0);
    }
    if (!wasStale) this.announceEdit();
  }

  private updateBoundary(wasClosed: boolean): void {
    let untangled: Chain | null = null;
    try {
      if (this.own.closed && untangler.code) untangled = untangler.code(this, this.own);
    } finally {
      this.setBoundary(untangled, wasClosed);
    }
  }

  private setBoundary(untangled: Chain | null, wasClosed: boolean): void {
    const { own } = this;
    const side = own.closed && own.area > 0 ? -1 : 1;
    if (side === own.side && wasClosed === own.closed && !untangled && !this.untangled) return;
    own.side = side;
    this.untangled = untangled;
    this.listeners.forEach((listener) => listener.boundaryChanged?.());
  }

  /** Marks the sections that hold spans `first` to `last`. The edit added `growth` spans in that range. */
  private markSpans(first: number, last: number, growth: number): void {
    const { items, count } = this.own.sections;
    let index = 0;
    for (let high = count - 1; index < high;) {
      const middle = (index + high + 1) >> 1;
      if (items[middle].firstSpan < first) index = middle;
      else high = middle - 1;
    }
    if (index + 1 < count && items[index].firstSpan + items[index].spanCount <= first) index++;
    const head = items[index];
    let end = index;
    do this.markStale(items[end++]);
    while (end < count && items[end].firstSpan <= last);
    if (growth === 0) return;
    // Give all the marked spans to the first marked section for now. `update` divides them again.
    const nextSpan = items[end - 1].firstSpan + items[end - 1].spanCount + growth;
    head.spanCount = nextSpan - head.firstSpan;
    for (let i = index + 1; i < end; i++) {
      items[i].firstSpan = nextSpan;
      items[i].spanCount = 0;
    }
    for (let i = end; i < count; i++) items[i].firstSpan += growth;
  }

  private markStale(section: Section): void {
    if (section.stale) return;
    section.stale = true;
    this.staleSections.push(section);
  }

  /** Replaces sections `from` to `to` with new ones for the spans `firstSpan` to `endSpan`. */
  private resample(from: number, to: number, firstSpan: number, endSpan: number): void {
    const { fresh, own } = this;
    const { items } = own.sections;
    this.sampleSpans(firstSpan, endSpan);
    for (let i = from; i < to; i++) items[i].stale = false;

    let head = 0;
    let tail = 0;
    const shared = Math.min(fresh.count, to - from);
    while (head < shared && this.keep(items[from + head], fresh.items[head])) head++;
    while (head + tail < shared && this.keep(items[to - 1 - tail], fresh.items[fresh.count - 1 - tail])) tail++;
    const start = from + head;
    const removed = to - tail - start;
    const inserted = fresh.count - tail - head;

    for (let i = 0; i < removed; i++) {
      items[start + i].index = -1;
      this.announceSection(items[start + i]);
      this.recycle(items[start + i]);
    }
    const oldCount = own.sections.count;
    if (inserted !== removed) {
      own.sections.count += inserted - removed;
      while (items.length < own.sections.count) items.push(fresh.items[0]);
      items.copyWithin(start + inserted, start + removed, oldCount);
    }
    for (let i = 0; i < inserted; i++) items[start + i] = fresh.items[head + i];
    // Sections after a change of count have moved. The one before it may have become the last.
    if (inserted !== removed) own.reindex(Math.max(0, start - 1), oldCount + inserted);
    else if (inserted > 0) own.reindex(start, start + inserted);
    for (let i = 0; i < inserted; i++) this.announceSection(items[start + i]);
  }

  private sampleSpans(firstSpan: number, endSpan: number): void {
    const { curve, fresh, modifiers } = this;
    fresh.clear();
    for (let start = firstSpan, end = start + 1; end <= endSpan; end++) {
      if (end < endSpan && !isAnchor(curve, end)) continue;
      const section = this.spare.pop() ?? new Section();
      section.firstSpan = start;
      section.spanCount = end - start;
      start = end;
      section.extras = section.trimmer = null;
      sampleSection(curve, section);
      // This happens only if all points of the curve are in the same place.
      if (section.count < 2) continue;
      section.finish();
      for (let i = 0; i < modifiers.length && !this.isBare; i++) {
        modifiers[i].apply(section, curve);
        section.finish();
      }
      fresh.push(section);
    }
  }

  /** Keeps `old` in place of an identical `candidate`, so that nothing built from it is built again. */
  private keep(old: Section, candidate: Section): boolean {
    if (!old.sameSamples(candidate)) return false;
    old.firstSpan = candidate.firstSpan;
    old.spanCount = candidate.spanCount;
    this.recycle(candidate);
    return true;
  }

  private recycle(section: Section): void {
    section.previous = section.next = null;
    if (this.spare.count < MAX_SPARE_SECTIONS) this.spare.push(section);
  }

  private announceSection(section: Section): void {
    this.changed = true;
    if (section.index >= 0) this.pins.noteAdded(section);
    for (let i = 0; i < this.listeners.length; i++) this.listeners[i].sectionChanged?.(section);
  }
}

/** With more new sections than this, all are searched instead. */
const MAX_LISTED = 64;

/**
 * Keeps art that runs along the curve still while the curve is edited somewhere else. A section keeps its range of the
 * art for as long as it lives, and the new sections of an edit share the range of those that they replace.
 */
class ArtPins {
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
