import type { Curve } from '../../base/curve/curve';
import { EDGE, MATERIAL, Section, SPAN, STRIDE, WIDTH, X, Y } from '../../base/curve/section';
import { directionAtPoint, lastPointOf, windsLeft } from '../common/curve-direction';
import { sampleSection } from '../../base/curve/spline';
import { Surface } from '../../base/curve/surface';
import type { SurfaceModifier } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import type { Point } from '../../base/geometry/box';
import { List, removeFrom } from '../../base/geometry/buffers';
import { lengthOf } from '../../base/geometry/polygons';
import { MIN_MESH_EDGE } from '../../base/geometry/tolerances';
import { Compositor, SHIFT_X, SHIFT_Y, WEIGHTS } from './compositor';
import { DabKind } from './dab';
import type { Dab } from './dab';
import type { DabList } from './dab-list';
import { FIRST_WEIGHT, strongest } from './section-paint';
import { Trend } from './trend';

/** A smoothing dab measures the ground at this many places on each side of its middle. */
const PROBES = 8;

const compositor = new Compositor();
const box = new Box();
const bare = new Section();

/** Applies the layers' dabs to a surface. When a dab changes, only the sections under it are sampled again. */
export class LayerModifier implements SurfaceModifier {
  /** Lowest first. */
  lists: DabList[] = [];
  /** 1 if the air is to the left of travel, -1 on a loop of points that runs counter-clockwise. */
  airSide = 1;
  /** The farthest that any sample has moved. A dab's bounds grow by this to find the moved sections that it affects. */
  private shiftX = 0;
  private shiftY = 0;
  private extras: number[] = [];
  private isPreview = false;
  /** The bare curve's direction at the two ends of the segment being cut up. */
  private readonly from: Point = { x: 1, y: 0 };
  private readonly to: Point = { x: 1, y: 0 };

  constructor(readonly surface: Surface) {}

  get active(): boolean {
    return this.surface.modifiers.includes(this);
  }

  set active(isOn: boolean) {
    if (isOn === this.active) return;
    const { modifiers } = this.surface;
    if (isOn) {
      modifiers.push(this);
      this.curveChanged();
    } else removeFrom<SurfaceModifier>(modifiers, this);
    if (this.lists.some((list) => list.dabs.length > 0)) this.surface.invalidate();
  }

  /**
   * The modifier to measure a new dab with. On endless ground that is a twin, on a surface of its own that depends on
   * the range alone, and not on what is streamed in.
   */
  around(minX: number, maxX: number): LayerModifier {
    const { curve, modifiers } = this.surface;
    const stretch = curve.stretchAround(minX, maxX);
    if (stretch === curve) return this;
    const twin = new LayerModifier(new Surface(stretch));
    twin.lists = this.lists;
    for (const modifier of modifiers) twin.surface.modifiers.push(modifier === this ? twin : modifier);
    return twin;
  }

  curveChanged(): void {
    const side = windsLeft(this.surface.curve) ? -1 : 1;
    if (side !== this.airSide) this.surface.invalidate();
    this.airSide = side;
  }

  /**
   * Call it for dabs that were added, removed or changed in strength. It updates the smoothing dabs over them, which
   * may in turn update later smoothing dabs.
   * @param newest the list that the only changed dab was appended to. Nothing before that dab depends on it.
   */
  dabsChanged(changed: Dab[], newest?: DabList): void {
    if (newest && changed[0].kind === DabKind.SMOOTH) this.refit(newest, changed[0]);
    this.refitAbove(newest, changed);
    if (!this.active || (newest && newest.root.strength === 0)) return;
    for (const { bounds } of changed) {
      if (!bounds.isEmpty) this.surface.invalidate(box.copy(bounds).grow(this.shiftX, this.shiftY));
    }
  }

  /**
   * Runs `measure` with one more dab in a layer, and leaves the surface as it is. A hidden layer counts as shown.
   * `setAmount` gives the bounds of all the dabs whose effect it has changed.
   */
  tryDab<T>(list: DabList, token: string, measure: (dab: Dab, setAmount: (amount: number) => Box[]) => T): T {
    const { strength } = list.root;
    this.surface.update();
    const { shiftX, shiftY } = this;
    list.root.strength = strength || 1;
    const dab = list.push(token);
    try {
      if (dab.kind === DabKind.SMOOTH) this.refit(list, dab);
      return measure(dab, (amount) => {
        dab.amount = amount;
        return this.refitAbove(list, [dab]).map(({ bounds }) => bounds);
      });
    } finally {
      list.pop();
      // Only trials tell how far the dabs of a hidden layer reach.
      if (this.active && strength > 0) Object.assign(this, { shiftX, shiftY });
      list.root.strength = strength;
      this.refitAbove(list, [dab]);
    }
  }

  /** The sections that may lie in some boxes, with or without the layers. */
  sectionsNear(boxes: Box[], except: Section[] = []): Section[] {
    const found = new List<Section>();
    const sections = new Set<Section>();
    for (const each of boxes) {
      this.surface.chain.find(box.copy(each).grow(this.shiftX, this.shiftY), found);
      for (const section of found.toArray()) sections.add(section);
    }
    for (const section of except) sections.delete(section);
    return Array.from(sections);
  }

  /** A new copy of a section as the dabs would make it now. It has the same samples whatever their amounts are. */
  preview({ firstSpan, spanCount }: Section): Section {
    const { curve, modifiers } = this.surface;
    const section = Object.assign(new Section(), { firstSpan, spanCount });
    sampleSection(curve, section);
    this.isPreview = true;
    for (const modifier of this.active ? modifiers : modifiers.concat(this)) {
      section.finish();
      modifier.apply(section, curve);
    }
    this.isPreview = false;
    return section;
  }

  apply(section: Section, curve: Curve): void {
    const dabs = this.find(section.bounds, this.lists.length);
    if (dabs.length === 0) return;
    const materials = dabs.reduce((most, { kind, a }) => (kind === DabKind.PAINT ? Math.max(most, a + 1) : most), 0);
    compositor.size = WEIGHTS + materials;
    const { samples, count, firstSpan } = section;
    section.samples = bare.samples;
    section.count = 0;
    bare.samples = samples;
    this.extras = [];

    const last = (count - 1) * STRIDE;
    directionAtPoint(curve, firstSpan, this.to);
    for (let at = 0; at < last; at += STRIDE) {
      Object.assign(this.from, this.to);
      if (at + STRIDE === last) directionAtPoint(curve, lastPointOf(curve, section), this.to);
      else bisect(samples, at + STRIDE, this.to);
      this.cut(section, dabs, at, 0, 1);
    }
    Object.assign(this.from, this.to);
    this.addSample(section, dabs, last, 0, true);
    if (!this.isPreview) this.storeExtras(section, materials);
  }

  /** Halves a piece of a segment until it is fine enough for each dab on it. Adds all its samples but the last. */
  private cut(section: Section, dabs: Dab[], at: number, start: number, end: number): void {
    box
      .clear()
      .addPoint(read(at, X, start), read(at, Y, start))
      .addPoint(read(at, X, end), read(at, Y, end));
    const near = dabs.filter((dab) => dab.bounds.touches(box));
    const width = box.maxX - box.minX;
    const length = lengthOf(width, box.maxY - box.minY);
    if (near.some((dab) => dab.spacing < (dab.upright ? width : length))) {
      this.cut(section, near, at, start, (start + end) / 2);
      this.cut(section, near, at, (start + end) / 2, end);
    } else this.addSample(section, near, at, start, false);
  }

  private addSample(section: Section, dabs: Dab[], at: number, t: number, isLast: boolean): void {
    const { from, to, airSide, extras } = this;
    const { state, size } = compositor;
    const bareX = read(at, X, t);
    const bareY = read(at, Y, t);
    const normalX = -airSide * (from.y + (to.y - from.y) * t);
    compositor.run(dabs, bareX, bareY, normalX, airSide * (from.x + (to.x - from.x) * t));
    const x = bareX + state[SHIFT_X];
    const y = bareY + state[SHIFT_Y];
    this.shiftX = Math.max(this.shiftX, Math.abs(state[SHIFT_X]));
    this.shiftY = Math.max(this.shiftY, Math.abs(state[SHIFT_Y]));
    if (this.isPreview) return section.add(x, y, 1, 0, 0);

    // Flattening a cliff brings samples together.
    const before = (section.count - 1) * STRIDE;
    if (before >= 0 && lengthOf(x - section.samples[before + X], y - section.samples[before + Y]) < MIN_MESH_EDGE) {
      if (!isLast) return;
      if (before > 0) extras.length = --section.count * size;
    }
    section.add(x, y, read(at, WIDTH, t), bare.samples[at + SPAN], bare.samples[at + EDGE]);
    extras.push(bareX, bareY);
    for (let i = WEIGHTS; i < size; i++) extras.push(state[i]);
  }

  private storeExtras(section: Section, materials: number): void {
    const extras = (section.extras = new Float64Array(this.extras));
    const stride = FIRST_WEIGHT + materials;
    for (let i = 0; materials > 0 && i < section.count - 1; i++) {
      const at = i * stride + FIRST_WEIGHT;
      const halfway = (material: number): number => (extras[at + material] + extras[at + stride + material]) / 2;
      section.samples[i * STRIDE + MATERIAL] = strongest(materials, halfway);
    }
  }

  /** The dabs of the lowest `listCount` layers that touch `bounds`, in stack order. */
  private find(bounds: Box, listCount: number): Dab[] {
    let dabs: Dab[] = [];
    for (let i = 0; i < listCount; i++) dabs = dabs.concat(this.lists[i].find(bounds));
    return dabs;
  }

  /** `refitAll` for the layers above one, or for all of them. Returns `changed`. */
  private refitAbove(list: DabList | undefined, changed: Dab[]): Dab[] {
    const { lists } = this;
    for (let i = list ? lists.indexOf(list) + 1 : 0; i < lists.length; i++) this.refitAll(lists[i], changed);
    return changed;
  }

  /** Goes through a layer's smoothing dabs in order, and adds those that changed to `changed`. */
  private refitAll(list: DabList, changed: Dab[]): void {
    if (list.root.strength === 0) return;
    const pending = new Set<Dab>();
    let next = list.dabs.length;
    const queue = ({ bounds }: Dab, after: number): void => {
      for (const dab of bounds.isEmpty ? [] : list.smoothers.find(bounds, [])) {
        if (dab.index <= after) continue;
        pending.add(dab);
        next = Math.min(next, dab.index);
      }
    };
    for (const dab of changed) queue(dab, -1);
    for (; pending.size > 0; next++) {
      const dab = list.dabs[next];
      if (!pending.delete(dab) || !this.refit(list, dab)) continue;
      changed.push(dab);
      queue(dab, dab.index);
    }
  }

  /** Measures what the dabs before a smoothing dab have done under it. True if that has changed. */
  private refit(list: DabList, dab: Dab): boolean {
    const { x, y, upX, upY, radius, b, bounds } = dab;
    const own = list.find(bounds).filter(({ index }) => index < dab.index);
    const earlier = this.find(bounds, this.lists.indexOf(list)).concat(own);
    const trend = new Trend(radius);
    const { state } = compositor;
    compositor.size = WEIGHTS;
    // Within the dab's bounds, so that every dab which a probe meets is known to lie under it.
    const step = radius / (PROBES + 1) / (dab.upright ? 1 : lengthOf(1, b));
    for (let i = -PROBES; i <= PROBES; i++) {
      const across = i * step;
      compositor.run(earlier, x + across * (upY + b * upX), y + across * (b * upY - upX), upX, upY, dab.group);
      trend.add(across, state[SHIFT_X] * upX + state[SHIFT_Y] * upY);
    }
    const isSame = trend.height === dab.trendHeight && trend.slope === dab.trendSlope;
    dab.trendHeight = trend.height;
    dab.trendSlope = trend.slope;
    return !isSame;
  }
}

/** A field of the bare curve, `t` of the way along the segment at `at`. */
function read(at: number, field: number, t: number): number {
  const value = bare.samples[at + field];
  return t === 0 ? value : value + (bare.samples[at + STRIDE + field] - value) * t;
}

/** The direction halfway between those of the segments that meet at a sample. */
function bisect(samples: Float64Array, at: number, out: Point): void {
  out.x = out.y = 0;
  for (let from = at - STRIDE; from <= at; from += STRIDE) {
    const dx = samples[from + STRIDE + X] - samples[from + X];
    const dy = samples[from + STRIDE + Y] - samples[from + Y];
    out.x += dx / (lengthOf(dx, dy) || 1);
    out.y += dy / (lengthOf(dx, dy) || 1);
  }
  const size = lengthOf(out.x, out.y) || 1;
  out.x /= size;
  out.y /= size;
}
