import type { Point } from '../geometry/box';
import { lengthOf } from '../geometry/polygons';
import { checkFinite } from '../geometry/limits';
import { CORNER_COSINE } from '../geometry/tolerances';
import { ChainSearch } from './chain';
import { groundSide, PLAIN_GROUND } from './inside';
import type { Ground } from './inside';
import { ALONG, SPAN, STRIDE, X, Y } from './section';
import type { Section } from './section';
import type { Surface } from './surface';

/** A place on the curve. */
export interface CurveSample<P extends Point = Point> {
  position: P;
  /** The unit direction of travel. */
  tangent: P;
  /** The unit direction away from the solid side. */
  normal: P;
  /** The distance along the curve from its first point. */
  distance: number;
}

const HANGING: Readonly<Ground> = { caveMargin: null, baseLine: -Infinity };

export function createSample(): CurveSample {
  return { position: { x: 0, y: 0 }, tangent: { x: 1, y: 0 }, normal: { x: 0, y: 1 }, distance: 0 };
}

/** Queries on a surface. They are always up to date, take logarithmic time and allocate nothing. */
export class SurfaceQueries {
  /** If true, the solid is below an open curve whichever way the curve runs, as in vertical mode. */
  solidBelow = false;
  /** A style's fill. If set, it decides which side is solid, and `solidBelow` is ignored. */
  ground: Readonly<Ground> | null = null;
  private readonly search = new ChainSearch();

  constructor(public surface: Surface) {}

  get length(): number {
    return this.surface.chain.length;
  }

  /** The subdivided curve. A loop repeats its first point last. */
  getCurvePoints(): Point[] {
    const { chain, curve } = this.surface;
    const ring = chain.toRings()[0] ?? (curve.count > 0 ? [curve.xy[0], curve.xy[1]] : []);
    if (chain.closed && ring.length > 2) ring.push(ring[0], ring[1]);
    const points: Point[] = [];
    for (let i = 0; i < ring.length; i += 2) points.push({ x: ring[i], y: ring[i + 1] });
    return points;
  }

  /** The distance is clamped on an open curve and wraps on a loop. Null when there is no curve. */
  sampleAt<S extends CurveSample>(distance: number, out: S): S | null {
    return this.seek(distance) ? this.describe(out) : null;
  }

  /** @param aspect how much longer a step in y is than one in x. */
  nearest<S extends CurveSample>(x: number, y: number, out: S, aspect = 1): S | null {
    this.search.aspect = aspect;
    return this.search.nearest(this.surface.chain, checkFinite('x', x), checkFinite('y', y))
      ? this.describe(out)
      : null;
  }

  /** The y of the topmost surface at `x`, or null. */
  heightAt(x: number): number | null {
    return this.search.topmost(this.surface.chain, checkFinite('x', x)) ? this.search.interpolate(Y) : null;
  }

  /**
   * The first place where the line from (x0, y0) to (x1, y1) meets the curve, or null.
   * @param cutter if there is one, the line meets the outline of the ground that it leaves.
   */
  raycast<S extends CurveSample>(
    x0: number,
    y0: number,
    x1: number,
    y1: number,
    out: S,
    cutter = this.surface.cutter,
  ): S | null {
    checkFinite('from.x', x0);
    checkFinite('from.y', y0);
    checkFinite('to.x', x1);
    checkFinite('to.y', y1);
    if (cutter) return cutter.raycast(x0, y0, x1, y1, out) ? out : null;
    return this.search.firstHit(this.surface.chain, x0, y0, x1, y1) ? this.describe(out) : null;
  }

  /** The index of the control point before `distance`, or -1 when there is no curve. */
  spanAt(distance: number): number {
    return this.seek(distance) ? this.search.section.firstSpan + this.search.read(SPAN) : -1;
  }

  private seek(distance: number): boolean {
    checkFinite('distance', distance);
    const { chain } = this.surface;
    const { length } = chain;
    const wraps = chain.closed && (distance < 0 || distance > length);
    const within = wraps ? distance - Math.floor(distance / length) * length : distance;
    return this.search.atDistance(chain, Math.min(length, Math.max(0, within)));
  }

  private describe<S extends CurveSample>(out: S): S {
    const { search } = this;
    const { chain } = this.surface;
    const { section, at, fraction } = search;
    const { tangent, normal } = out;
    out.position.x = search.interpolate(X);
    out.position.y = search.interpolate(Y);
    out.distance = chain.distanceTo(section.index) + search.interpolate(ALONG);

    // Blend the tangent through a bend, so that things moving along the curve turn smoothly. Corners stay sharp.
    direction(section, at, tangent);
    if (direction(section, fraction < 0.5 ? at - STRIDE : at + STRIDE, normal)) {
      const share = tangent.x * normal.x + tangent.y * normal.y > CORNER_COSINE ? Math.abs(fraction - 0.5) : 0;
      const x = tangent.x + (normal.x - tangent.x) * share;
      const y = tangent.y + (normal.y - tangent.y) * share;
      const size = lengthOf(x, y);
      tangent.x = x / size;
      tangent.y = y / size;
    }
    const hangs = this.solidBelow && !chain.closed && !this.ground;
    // On a vertical segment "below" is undefined, so use the solid side of the curve as a whole.
    const ground = hangs ? HANGING : (this.ground ?? PLAIN_GROUND);
    const side = hangs && tangent.x !== 0 ? Math.sign(tangent.x) : chain.side * groundSide(this.surface, ground);
    normal.x = 0 - side * tangent.y;
    normal.y = 0 + side * tangent.x;
    return out;
  }
}

/**
 * The unit direction of the segment at offset `at`, which may lie one step into a neighbour. False if there is none.
 */
export function direction(section: Section, at: number, out: Point): boolean {
  const { previous, next, samples } = section;
  if (at < 0) return previous !== null && direction(previous, (previous.count - 2) * STRIDE, out);
  if (at >= (section.count - 1) * STRIDE) return next !== null && direction(next, 0, out);
  const dx = samples[at + STRIDE + X] - samples[at + X];
  const dy = samples[at + STRIDE + Y] - samples[at + Y];
  const size = Math.sqrt(dx * dx + dy * dy);
  out.x = size > 0 ? dx / size : 1;
  out.y = size > 0 ? dy / size : 0;
  return true;
}
