import type { Curve } from '../../base/curve/curve';
import { Section } from '../../base/curve/section';
import { directionAtPoint, lastPointOf, windsLeft } from '../common/curve-direction';
import { sampleSection } from '../../base/curve/spline';
import { Surface } from '../../base/curve/surface';
import type { SurfaceModifier } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import { List, removeFrom } from '../../base/geometry/buffers';
import { lengthOf } from '../../base/geometry/polygons';
import { Compositor, SHIFT_X, SHIFT_Y, WEIGHTS } from './compositor';
import { DabKind } from './dab';
import type { Dab } from './dab';
import type { DabList } from './dab-list';
import { MIN_PILE, Pile, Piles, shapeOf } from './piles';
import { SectionSculptor } from './section-sculptor';
import { Trend } from './trend';

/** A smoothing dab measures the ground at this many places on each side of its middle. */
const PROBES = 8;

const compositor = new Compositor();
const box = new Box();
const sculptor = new SectionSculptor();
const NO_DABS: Dab[] = [];

/** Applies the layers' dabs to a surface. When a dab changes, only the sections under it are sampled again. */
export class LayerModifier implements SurfaceModifier {
  /** Lowest first. */
  lists: DabList[] = [];
  /** 1 if the air is to the left of travel, -1 on a loop of points that runs counter-clockwise. */
  airSide = 1;
  /** The farthest that any sample has moved. A dab's bounds grow by this to find the moved sections that it affects. */
  private shiftX = 0;
  private shiftY = 0;
  private isPreview = false;
  private piles = new Piles();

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
    twin.piles = this.piles;
    for (const modifier of modifiers) twin.surface.modifiers.push(modifier === this ? twin : modifier);
    return twin;
  }

  curveChanged(): void {
    const side = windsLeft(this.surface.curve) ? -1 : 1;
    if (side !== this.airSide) this.surface.invalidate();
    this.airSide = side;
  }

  /** Call it for a dab that was appended to a layer. It updates the smoothing dabs of the layers above. */
  dabAdded(list: DabList, dab: Dab): void {
    this.piles.use(list);
    if (dab.kind === DabKind.SMOOTH) this.refit(list, dab);
    const changed = this.refitAbove(list, [dab]);
    if (list.root.strength > 0) this.invalidate(changed);
    else list.isFitted = false;
  }

  /**
   * Call it after any other change. It updates the smoothing dabs over what has changed, which may in turn update later
   * smoothing dabs.
   * @param changed the dabs that came, went or changed their place in the stack.
   * @param faded the layers with a new strength. A layer's own smoothing dabs do not depend on that.
   */
  stackChanged(changed: Dab[], faded: DabList[]): void {
    this.piles.use(null);
    for (const list of this.lists) {
      this.refitAll(list, changed);
      if (faded.includes(list)) for (const dab of list.dabs) changed.push(dab);
    }
    this.invalidate(changed);
  }

  /**
   * Runs `measure` with one more dab in a layer, and leaves the surface as it is. A hidden layer counts as shown.
   * `setAmount` gives the bounds of all the dabs whose effect it has changed.
   */
  tryDab<T>(list: DabList, token: string, measure: (dab: Dab, setAmount: (amount: number) => Box[]) => T): T {
    const { strength } = list.root;
    this.piles.use(list);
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
    const { lists, piles, isPreview, airSide } = this;
    const { bounds } = section;
    const { list } = piles;
    const split = list ? lists.indexOf(list) + 1 : 0;
    const start = directionAtPoint(curve, section.firstSpan, { x: 1, y: 0 });
    const end = directionAtPoint(curve, lastPointOf(curve, section), { x: 1, y: 0 });
    const shape = list && shapeOf(section, [airSide, start.x, start.y, end.x, end.y]);
    let pile = shape && piles.take(shape);
    let fresh = pile && list ? pile.findNew(list, bounds) : this.find(bounds, 0, split);
    let over = this.find(bounds, split, lists.length);
    if (!pile && fresh.length + over.length === 0) return;
    const materials = fresh.concat(over).reduce(countMaterials, pile ? pile.materials : 0);
    if (pile && materials > pile.materials) {
      fresh = pile.dabs.concat(fresh);
      pile = null;
    }
    if (!pile && shape && !isPreview && fresh.length >= MIN_PILE) pile = new Pile(shape, section.count, materials);
    if (!pile || isPreview) {
      over = fresh.concat(over);
      fresh = NO_DABS;
    }
    sculptor.run(section, { pile, fresh, over, materials, start, end, airSide, isPreview });
    this.shiftX = Math.max(this.shiftX, sculptor.shiftX);
    this.shiftY = Math.max(this.shiftY, sculptor.shiftY);
    if (!pile || !list) return;
    if (!isPreview) pile.seen = list.dabs.length;
    piles.keep(pile);
  }

  private invalidate(changed: Dab[]): void {
    for (const { bounds } of this.active ? changed : NO_DABS) {
      if (!bounds.isEmpty) this.surface.invalidate(box.copy(bounds).grow(this.shiftX, this.shiftY));
    }
  }

  /** The dabs that touch `bounds`, in stack order, from layer `from` up to but not including `to`. */
  private find(bounds: Box, from: number, to: number): Dab[] {
    let dabs = NO_DABS;
    for (let i = from; i < to; i++) dabs = dabs.concat(this.lists[i].find(bounds));
    return dabs;
  }

  /** `refitAll` for the layers above one. Returns `changed`. */
  private refitAbove(list: DabList, changed: Dab[]): Dab[] {
    const { lists } = this;
    for (let i = lists.indexOf(list) + 1; i < lists.length; i++) this.refitAll(lists[i], changed);
    return changed;
  }

  /** Goes through a layer's smoothing dabs in order, and adds those that changed to `changed`. */
  private refitAll(list: DabList, changed: Dab[]): void {
    list.isFitted = list.root.strength > 0 || (list.isFitted && changed.length === 0);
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
    for (const dab of changed) if (dab.kind !== DabKind.PAINT) queue(dab, -1);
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
    const earlier = this.find(bounds, 0, this.lists.indexOf(list)).concat(own);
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

function countMaterials(most: number, { kind, a }: Dab): number {
  return kind === DabKind.PAINT ? Math.max(most, a + 1) : most;
}
