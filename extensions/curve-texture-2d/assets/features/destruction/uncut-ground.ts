import { shapeBand } from '../../base/band/band-shaper';
import { chainFor, reachX, reachY } from '../../base/band/band-spec';
import type { BandSpec } from '../../base/band/band-spec';
import { BOTTOM_X, BOTTOM_Y, RIB, Ribs, TOP_X, TOP_Y, TURN } from '../../base/band/ribs';
import type { Section } from '../../base/curve/section';
import { Simplifier } from '../../base/curve/simplifier';
import type { Surface, SurfaceListener } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import { List, removeFrom } from '../../base/geometry/buffers';
import { reversed } from '../fills/rings';
import type { Ring } from '../../base/geometry/polygons';
import { trims } from '../../base/mesh/look';
import { solidSpec } from '../../base/solid/terrain-solid';
import type { SolidOptions } from '../../base/solid/terrain-solid';
import { clipRings, ringOfBox, ringsNear } from '../fills/clip';
import { shifted } from './areas';

/** The ground that cuts are made in. */
export interface Ground {
  /** Holds all of it. */
  readonly bounds: Box;
  readonly isLoop: boolean;
  /** Rings that wind counter-clockwise round the ground in a box. They may overlap. */
  ringsIn(box: Box): Ring[];
  /** The boxes in which it has changed since the last call. */
  takeChanges(): readonly Box[];
  /** Whether the ground goes on beyond this x, though it is not built there. */
  continuesAt(x: number): boolean;
  dispose(): void;
}

export const EVERYWHERE = new Box().set(-Infinity, -Infinity, Infinity, Infinity);
export const NO_CHANGES: readonly Box[] = [];
/** More changes than this are taken as one. */
const MAX_CHANGES = 32;
const MAX_KEPT_STRIPS = 256;

const ribs = new Ribs();
const near = new List<Section>();

/** The area that a terrain's colliders cover before any cut. It has their outline, so that the two meet without a step. */
export class UncutGround implements Ground, SurfaceListener {
  private spec: BandSpec;
  private changes: Box[] = [];
  private readonly strips = new Map<Section, Ring[]>();
  private readonly curveBounds = new Box();
  private maxWidth = 1;

  constructor(
    private readonly surface: Surface,
    private readonly options: Readonly<SolidOptions>,
  ) {
    this.spec = this.readCurve();
    surface.listeners.push(this);
  }

  get bounds(): Box {
    const { spec, options, maxWidth } = this;
    const box = this.grown(this.curveBounds, maxWidth);
    if (spec.vertical) box.maxY = this.curveBounds.maxY + options.offsetY;
    if (spec.baseLine !== null) box.minY = Math.min(this.curveBounds.minY - 1, spec.baseLine) + options.offsetY;
    return this.isFilled ? box.grow(options.caveMargin ?? 0, options.caveMargin ?? 0) : box;
  }

  get isLoop(): boolean {
    return this.surface.curve.isLoop;
  }

  dispose(): void {
    removeFrom<SurfaceListener>(this.surface.listeners, this);
  }

  sectionChanged(section: Section): void {
    const { changes } = this;
    const box = this.grown(section.bounds, Math.max(1, section.maxWidth) + this.maxWidth);
    // The inside of a loop changes between the old sections and the new ones, too.
    const isJoined = changes.length > 0 && (this.isLoop || changes.length === MAX_CHANGES);
    if (isJoined) changes[changes.length - 1].addBox(box);
    else changes.push(box);
  }

  boundaryChanged(): void {
    this.changes = [new Box().copy(EVERYWHERE)];
  }

  takeChanges(): readonly Box[] {
    this.surface.update();
    const { changes, spec, curveBounds } = this;
    if (changes.length === 0) return NO_CHANGES;
    const oldBounds = new Box().copy(curveBounds);
    this.changes = [];
    this.strips.clear();
    this.spec = this.readCurve();
    const movesRock = this.isFilled && this.options.caveMargin !== null && !curveBounds.equals(oldBounds);
    return movesRock || this.spec.side !== spec.side ? [EVERYWHERE] : changes;
  }

  continuesAt(x: number): boolean {
    const { minX, maxX } = this.curveBounds;
    const along = x - this.options.offsetX;
    return this.surface.curve.isStreamed && (along <= minX + 1 || along >= maxX - 1);
  }

  ringsIn(box: Box): Ring[] {
    const { surface, spec, options } = this;
    const { offsetX, offsetY, caveMargin, tolerance } = options;
    const chain = chainFor(surface, spec);
    const source = new Simplifier(chain, tolerance, spec.baseLine === null ? reachY(spec) : 0);
    const area = new Box().copy(box).shift(-offsetX, -offsetY);
    let rings: Ring[] = [];
    if (this.isFilled) {
      const isCave = caveMargin !== null;
      rings = ringsNear(chain, area, source).map((ring) => (chain.side < 0 === isCave ? reversed(ring) : ring));
      if (isCave) rings.push(ringOfBox(new Box().copy(this.curveBounds).grow(caveMargin, caveMargin)));
    }
    if (!this.isFilled || spec.above > 0) {
      chain.find(this.grown(area, this.maxWidth).shift(-offsetX, -offsetY), near);
      for (const section of near.toArray()) rings = rings.concat(this.bandOf(section, source));
    }
    return clipRings(shifted(rings, offsetX, offsetY), box);
  }

  private get isFilled(): boolean {
    return this.options.filled && this.surface.chain.closed && !this.curveBounds.isEmpty;
  }

  private readCurve(): BandSpec {
    const { chain } = this.surface;
    chain.getBounds(this.curveBounds);
    this.maxWidth = chain.maxWidth;
    return solidSpec(this.surface, this.options);
  }

  /** A box of the curve, moved by the offset and grown by the reach of a band of some width. */
  private grown(box: Box, width: number): Box {
    const { spec, options } = this;
    const { capLength } = options;
    const cap = capLength === null ? 0 : capLength || Math.max(spec.above, spec.below);
    const grown = new Box().copy(box).shift(options.offsetX, options.offsetY);
    return grown.grow((reachX(spec) + cap) * width, (reachY(spec) + cap) * width);
  }

  private bandOf(section: Section, source: Simplifier): Ring[] {
    const { spec, strips } = this;
    const { capLength } = this.options;
    const known = strips.get(section);
    if (known) return known;
    shapeBand(chainFor(this.surface, spec), section, spec, ribs, source);
    if (capLength !== null) trims.code?.addCaps(source.of(section), spec, capLength, ribs);
    const rings = stripsOf(ribs);
    if (strips.size === MAX_KEPT_STRIPS) strips.clear();
    strips.set(section, rings);
    return rings;
  }
}

/** A counter-clockwise outline for each run of columns. */
export function stripsOf({ data, count }: Ribs): Ring[] {
  const rings: Ring[] = [];
  for (let from = 0, to = RIB; to < count * RIB; from = to, to += RIB) {
    const turn = data[to + TURN];
    if (turn === 0) continue;
    while (to + RIB < count * RIB && data[to + RIB + TURN] === turn) to += RIB;
    const ring: Ring = [];
    for (let at = from; at <= to; at += RIB) ring.push(data[at + BOTTOM_X], data[at + BOTTOM_Y]);
    for (let at = to; at >= from; at -= RIB) ring.push(data[at + TOP_X], data[at + TOP_Y]);
    rings.push(turn > 0 ? ring : reversed(ring));
  }
  return rings;
}
