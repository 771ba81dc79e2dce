import type { Chain } from '../../base/curve/chain';
import { ChainSearch } from '../../base/curve/chain';
import { ALONG, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import type { Point } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';
import { DabKind, formatDab, MIN_RADIUS } from './dab';
import type { LayerModifier } from './layer-modifier';
import { BARE_X, BARE_Y, bareOf, readExtra } from './section-paint';
import { Trend } from './trend';

/**
 * A cosine. On steeper ground, paint is not placed by x alone. Flatten refuses a line that is tilted more than this.
 */
const STEEP = 0.3;
/** A smoothing dab looks at the bare curve this many times in its radius. */
const STEPS = 12;
/** Pixels. A wall that leans less than this between two samples is upright, and only rounding has moved it. */
const MIN_RUN = 1e-3;

const search = new ChainSearch();

/** Where a brush meets the ground. It turns the brush's circle into a dab on the bare curve. */
export class DabSite {
  /** From the brush's centre to the ground. Infinite without a curve. */
  readonly gap: number = Infinity;
  /** The unit direction in which the dab raises the ground. */
  up: Point = { x: 0, y: 1 };
  private readonly chain: Chain;
  /** Whether the curve has one height for each x. If so, the dab moves it only in y. */
  private upright: boolean;
  private at: Point;
  private distance = 0;
  /** Over a gap, how far the brush's centre is above or below the nearest ground. Else null. */
  private overGap: number | null = null;

  /** @param modifier its surface holds the ground. */
  constructor(
    readonly modifier: LayerModifier,
    x: number,
    y: number,
    private radius: number,
  ) {
    const { chain, curve } = modifier.surface;
    this.chain = chain;
    // An overhang on endless ground does not change how brushes work on the hills elsewhere.
    this.upright = curve.isSorted || (curve.isStreamed && !runsBack(chain, x - radius, x + radius));
    this.at = { x, y: 0 };
    if (!search.nearest(chain, x, y)) return;
    const rise = search.interpolate(Y) - y;
    this.gap = lengthOf(search.interpolate(X) - x, rise);
    this.distance = foundDistance(chain);
    if (curve.isStreamed && !search.topmost(chain, x)) this.overGap = rise;
    if (this.upright) return;
    this.faceTheCurve();
    // A lip that moved sideways could close its gap.
    if (curve.isStreamed && hasLipNear(chain, this.at, radius)) this.up = { x: 0, y: this.up.y < 0 ? -1 : 1 };
  }

  format(kind: DabKind, amount: number, falloff: number, a = 0, b = 0): string {
    const { at, up, upright } = this;
    const direction = upright ? [] : [up.x, up.y];
    return formatDab(kind, [at.x, at.y, this.radius, amount, falloff, a, b].concat(direction));
  }

  /** Shrinks the dab to the stretch of ground inside the brush's circle. */
  narrow(): this {
    const { radius, gap, distance, overGap } = this;
    this.radius = Math.sqrt(radius * radius - gap * gap);
    // Over a gap the dab keeps its x. Centred on the nearer lip, it would reach too far on that side.
    if (this.upright && overGap !== null) this.radius = Math.sqrt(radius * radius - overGap * overGap);
    else if (this.upright) {
      const [before, after] = [-1, 1].map((side) => {
        this.bareAt(distance + side * this.radius);
        return { x: search.interpolate(X), y: search.interpolate(Y) };
      });
      const { x, y } = this.direction();
      const level = Math.abs(after.x - before.x) / (lengthOf(after.x - before.x, after.y - before.y) || 1);
      if (Math.abs(x) < STEEP * Math.abs(y)) this.faceTheCurve();
      else {
        this.at = { x: this.bareAt(distance).x, y: 0 };
        this.radius *= level;
      }
    }
    this.radius = Math.max(MIN_RADIUS, this.radius);
    return this;
  }

  /** Null if the line is nearly parallel to the way that the ground moves. */
  formatFlatten(strength: number, falloff: number, through: Point, normal = this.up): string | null {
    const { up } = this;
    const facing = normal.x * up.x + normal.y * up.y;
    if (Math.abs(facing) < STEEP * lengthOf(normal.x, normal.y)) return null;
    const slope = (normal.y * up.x - normal.x * up.y) / facing;
    const { x: across, y: height } = this.inFrame(through);
    return this.format(DabKind.FLATTEN, strength, falloff, height - slope * across, slope);
  }

  formatSmooth(strength: number, falloff: number): string {
    const { chain, radius, up, at } = this;
    if (this.upright && search.topmost(chain, at.x)) this.distance = foundDistance(chain);
    const places: Point[] = [];
    const trend = new Trend(radius);
    const reach = Math.min(4 * radius, chain.closed ? chain.length / 4 : Infinity);
    for (const side of [-1, 1]) {
      for (let along = radius / STEPS / 2; along < reach; along += radius / STEPS) {
        const distance = this.distance + side * along;
        const place = this.inFrame(this.bareAt(distance));
        if (Math.abs(place.x) > radius || (!chain.closed && (distance < 0 || distance > chain.length))) break;
        places.push(place);
        trend.add(place.x, place.y);
      }
    }
    const { height, slope } = trend;
    this.at = { x: at.x + up.x * height, y: at.y + up.y * height };
    const strays = places.reduce((most, { x, y }) => Math.max(most, Math.abs(y - height - slope * x)), 0);
    return this.format(DabKind.SMOOTH, strength, falloff, strays, slope);
  }

  /** x across the dab's direction, and y along it. */
  private inFrame({ x, y }: Point): Point {
    const { at, up } = this;
    return { x: (x - at.x) * up.y - (y - at.y) * up.x, y: (x - at.x) * up.x + (y - at.y) * up.y };
  }

  private faceTheCurve(): void {
    const { x, y } = this.direction();
    const size = lengthOf(x, y) * this.modifier.airSide;
    this.upright = false;
    this.at = this.bareAt(this.distance);
    if (size !== 0) this.up = { x: -y / size, y: x / size };
  }

  /** A chord of the bare curve under the brush. */
  private direction(): Point {
    const reach = Math.min(this.radius / 2, this.chain.length / 16);
    const before = this.bareAt(this.distance - reach);
    const after = this.bareAt(this.distance + reach);
    return { x: after.x - before.x, y: after.y - before.y };
  }

  private bareAt(distance: number): Point {
    const { length, closed } = this.chain;
    const within = closed ? distance - Math.floor(distance / length) * length : distance;
    search.atDistance(this.chain, Math.min(length, Math.max(0, within)));
    return { x: readExtra(search, BARE_X), y: readExtra(search, BARE_Y) };
  }
}

/** Whether the bare curve runs to the left anywhere in a range of x. */
function runsBack(chain: Chain, minX: number, maxX: number): boolean {
  return chain.sections.toArray().some((section) => {
    for (let i = 1; i < section.count; i++) {
      const from = bareOf(section, i - 1, BARE_X);
      const to = bareOf(section, i, BARE_X);
      if (from - to > MIN_RUN && from > minX && to < maxX) return true;
    }
    return false;
  });
}

function hasLipNear(chain: Chain, { x, y }: Point, radius: number): boolean {
  const isNear = (section: Section, i: number): boolean =>
    lengthOf(bareOf(section, i, BARE_X) - x, bareOf(section, i, BARE_Y) - y) < radius;
  return chain.sections
    .toArray()
    .some(
      (section) => (!section.previous && isNear(section, 0)) || (!section.next && isNear(section, section.count - 1)),
    );
}

function foundDistance(chain: Chain): number {
  return chain.distanceTo(search.section.index) + search.interpolate(ALONG);
}
