// Unions and differences of outlines that may cross, touch or repeat themselves. The only user of libtess.
// Results are rounded to `CLIP_GRID`. Each function throws if it cannot find its result.
import { cross, lengthOf, ringArea } from '../../base/geometry/polygons';
import { reversed, ringsOf } from './rings';
import type { Region, Ring } from '../../base/geometry/polygons';
import { hash } from '../random/random';
import { CLIP_GRID } from '../../base/geometry/tolerances';
import { libtess } from './vendor/libtess.mjs';

const { gluEnum, windingRule } = libtess;
const ANY_WINDING = windingRule.GLU_TESS_WINDING_NONZERO;
const COUNTER_CLOCKWISE = windingRule.GLU_TESS_WINDING_POSITIVE;
const STEPS_PER_PIXEL = Math.round(1 / CLIP_GRID);
/** In steps of the grid. See `nudge`. */
const MAX_NUDGE = 0.02;
/** Bounds the time and memory that a scribble takes. Each vertex also allows a few more. */
const MAX_CROSSINGS = 50000;
const CROSSINGS_PER_VERTEX = 4;
/** Bounds the time that a huge outline takes. See `checkCost`. */
const MAX_COST = 1e8;

/** The area that `rings` wind around, or wind around an odd number of times. */
export function resolveRings(rings: Ring[], isEvenOdd = false): Region[] {
  return toRegions(trace(rings.map(toGrid), isEvenOdd ? windingRule.GLU_TESS_WINDING_ODD : ANY_WINDING));
}

/** `regions`, which must not overlap, less the area that `cutters` wind around. */
export function subtractRings(regions: Region[], cutters: Ring[]): Region[] {
  // Once traced, a cutter winds once around its area. Run backwards, it cancels the solid under it.
  const cuts = trace(cutters.map(toGrid), ANY_WINDING).map(reversed);
  return toRegions(trace(ringsOf(regions).map(toGrid).concat(cuts), COUNTER_CLOCKWISE));
}

/** The area that `rings` wind around more often counter-clockwise than clockwise. */
export function counterClockwiseArea(rings: Ring[]): Region[] {
  return toRegions(trace(rings.map(toGrid), COUNTER_CLOCKWISE));
}

/** Counter-clockwise triangles that cover `region`, even if its rings touch. Many are slivers. */
export function sweepTriangles(region: Region): Ring {
  const [corners = []] = trace(region.map(toGrid), COUNTER_CLOCKWISE, false);
  return corners.map((value) => Math.round(value) / STEPS_PER_PIXEL);
}

function toGrid(ring: Ring): Ring {
  return ring.map((value) => {
    if (Number.isFinite(value)) return value * STEPS_PER_PIXEL;
    throw new RangeError(`An outline's coordinates must be finite numbers, but one is ${value}.`);
  });
}

/**
 * Rounds a coordinate to the grid, so that edges which differ only by rounding become one, and then moves it a tiny way
 * that depends on its value alone. Level and upright edges stay in line, but slanted edges that overlap get a small
 * angle between them. Without that angle, libtess can put their crossing far off both.
 */
function nudge(value: number, axis: number): number {
  const step = Math.round(value);
  return step + MAX_NUDGE * hash(axis, step);
}

/**
 * The borders of the area that `rule` picks, with that area on their left. They may touch, but do not cross.
 * Without `asBorders`, one list of the corners of its triangles.
 */
function trace(rings: Ring[], rule: number, asBorders = true): Ring[] {
  rings.forEach(checkCost);
  const borders: Ring[] = [];
  let crossingsLeft = rings.reduce((sum, ring) => sum + (CROSSINGS_PER_VERTEX * ring.length) / 2, MAX_CROSSINGS);
  const sweep = new libtess.GluTesselator();
  sweep.gluTessNormal(0, 0, 1);
  sweep.gluTessProperty(gluEnum.GLU_TESS_WINDING_RULE, rule);
  sweep.gluTessProperty(gluEnum.GLU_TESS_BOUNDARY_ONLY, asBorders);
  sweep.gluTessCallback(gluEnum.GLU_TESS_BEGIN, () => borders.push([]));
  sweep.gluTessCallback(gluEnum.GLU_TESS_VERTEX, (at: number[]) => borders[borders.length - 1].push(at[0], at[1]));
  sweep.gluTessCallback(gluEnum.GLU_TESS_COMBINE, (crossing: number[]) => {
    if (crossingsLeft-- > 0) return crossing;
    throw new RangeError(`It crosses itself more than ${MAX_CROSSINGS} times.`);
  });
  sweep.gluTessCallback(gluEnum.GLU_TESS_ERROR, (code: number) => {
    throw new Error(`The clipping library stopped with error ${code}.`);
  });
  sweep.gluTessBeginPolygon(null);
  for (const ring of rings) {
    sweep.gluTessBeginContour();
    for (let i = 0; i < ring.length; i += 2) {
      const position = [nudge(ring[i], 0), nudge(ring[i + 1], 1), 0];
      sweep.gluTessVertex(position, position);
    }
    sweep.gluTessEndContour();
  }
  sweep.gluTessEndPolygon();
  return borders;
}

/** libtess sweeps along x. At each bump, a corner that points left, it may walk round the whole ring. */
function checkCost(ring: Ring): void {
  let bumps = 0;
  for (let c = 0, b = ring.length - 2, a = b - 2; c < ring.length; a = b, b = c, c += 2) {
    if (ring[b] < ring[a] && ring[b] <= ring[c]) bumps++;
  }
  const vertices = ring.length / 2;
  if (bumps * vertices <= MAX_COST) return;
  const limit = `Vertices times bumps may be at most ${MAX_COST}`;
  throw new RangeError(`It has ${vertices} vertices and ${bumps} bumps. ${limit}, so divide the terrain.`);
}

/** Gives each hole to the smallest outline around it, and goes back to pixels. */
function toRegions(borders: Ring[]): Region[] {
  const outlines: { border: Ring; region: Region }[] = [];
  const rings = borders.map((border) => ({ border, area: ringArea(border), ring: toPixels(border) }));
  // Largest first, so that a hole comes after every outline around it, and before any island in it.
  rings.sort((a, b) => Math.abs(b.area) - Math.abs(a.area) || b.area - a.area);
  for (const { border, area, ring } of rings) {
    if (ring.length < 6) continue;
    if (area > 0) outlines.push({ border, region: [ring] });
    else {
      let owner = outlines.length - 1;
      while (owner > 0 && !surrounds(outlines[owner].border, border)) owner--;
      outlines[owner]?.region.push(ring);
    }
  }
  return outlines.map(({ region }) => region);
}

/** Tests the middle of the hole's longest edge, since borders can share a vertex. */
function surrounds(outline: Ring, hole: Ring): boolean {
  let x = 0;
  let y = 0;
  for (let i = 0, j = hole.length - 2, longest = 0; i < hole.length; j = i, i += 2) {
    const length = lengthOf(hole[i] - hole[j], hole[i + 1] - hole[j + 1]);
    if (length <= longest) continue;
    longest = length;
    x = (hole[i] + hole[j]) / 2;
    y = (hole[i + 1] + hole[j + 1]) / 2;
  }
  let isInside = false;
  for (let i = 0, j = outline.length - 2; i < outline.length; j = i, i += 2) {
    const rises = outline[i + 1] > y;
    if (rises === outline[j + 1] > y) continue;
    if (cross(outline[j], outline[j + 1], outline[i], outline[i + 1], x, y) > 0 === rises) isInside = !isInside;
  }
  return isInside;
}

/** Rounds to the grid, and drops the repeated points and the spikes that edges lying on each other leave. */
function toPixels(border: Ring): Ring {
  const ring: Ring = [];
  for (let i = 0; i < border.length; i += 2) {
    ring.push(Math.round(border[i]), Math.round(border[i + 1]));
    for (let n = ring.length; n >= 6 && isSpike(ring, n - 6, n - 4, n - 2); n -= 2) ring.splice(n - 4, 2);
  }
  for (let n = ring.length; n >= 6; n -= 2) {
    if (isSpike(ring, n - 4, n - 2, 0)) ring.length -= 2;
    else if (isSpike(ring, n - 2, 0, 2)) ring.splice(0, 2);
    else break;
  }
  return ring.map((value) => value / STEPS_PER_PIXEL + 0);
}

/** Whether the path a, b, c stands still, or turns back at b to within a step of the way that it came. */
function isSpike(ring: Ring, a: number, b: number, c: number): boolean {
  const inX = ring[b] - ring[a];
  const inY = ring[b + 1] - ring[a + 1];
  const outX = ring[c] - ring[b];
  const outY = ring[c + 1] - ring[b + 1];
  if (inX * outX + inY * outY > 0) return false;
  return Math.abs(inX * outY - inY * outX) <= Math.max(lengthOf(inX, inY), lengthOf(outX, outY));
}
