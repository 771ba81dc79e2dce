// Unions and differences of areas. Each result is tidy, and its order depends only on its shape.
import { cross, lengthOf } from '../../base/geometry/polygons';
import { reversed, ringsOf } from '../fills/rings';
import type { Region, Ring } from '../../base/geometry/polygons';
import { counterClockwiseArea } from '../fills/booleans';
import { clipRings, ringOfBox } from '../fills/clip';
import { moveEdges } from '../fills/offset';
import { boundsOf } from './areas';
import { isOnBorder } from './grid';

/** Pixels. Rounding leaves cracks and spikes up to this wide where two outlines should lie on each other. */
const HAIRLINE = 0.05;

/** Pixels. */
const ART_ERROR = 1.1;

/** The connected parts of what `rings` wind around counter-clockwise, less the area `without`. */
export function regionsOf(rings: readonly Ring[], without: readonly Ring[] = []): Region[] {
  if (rings.length === 0) return [];
  return counterClockwiseArea(rings.concat(without.map(reversed)))
    .map((region) => region.map(tidy))
    .filter(([outline]) => outline.length >= 6)
    .map((region) => [region[0]].concat(region.filter((ring, i) => i > 0 && ring.length >= 6).sort(byStart)))
    .sort((a, b) => byStart(a[0], b[0]));
}

export function unite(a: readonly Ring[], b: readonly Ring[] = []): Ring[] {
  return ringsOf(regionsOf(a.concat(b)));
}

export function subtract(a: readonly Ring[], b: readonly Ring[]): Ring[] {
  return b.length > 0 ? ringsOf(regionsOf(a, b)) : a.slice();
}

export function intersect(a: readonly Ring[], b: readonly Ring[]): Ring[] {
  if (a.length === 0 || b.length === 0) return [];
  const box = boundsOf(a).grow(1, 1);
  return subtract(a.concat(clipRings(b, box)), [ringOfBox(box)]);
}

/** A negative distance shrinks the area. */
export function grow(rings: readonly Ring[], distance: number): Ring[] {
  return unite(rings.map((ring) => moveEdges(ring, distance)));
}

/** The area to carve so that nothing is left of a part. Its art may stray a little from its solid. */
export function maskOf(part: readonly Ring[]): Ring[] {
  return grow(part, ART_ERROR);
}

function byStart(a: Ring, b: Ring): number {
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];
}

/** Drops the vertices that make no visible corner, and starts at the leftmost one. */
function tidy(source: Ring): Ring {
  const ring = fromLeftmost(source);
  for (let at = 0, unchanged = 0; unchanged < ring.length && ring.length >= 6; at %= ring.length) {
    const before = (at + ring.length - 2) % ring.length;
    if (isNeedless(ring, before, at, (at + 2) % ring.length)) {
      ring.splice(at, 2);
      at = before > at ? before - 2 : before;
      unchanged = 0;
    } else {
      at += 2;
      unchanged += 2;
    }
  }
  return fromLeftmost(ring);
}

function isNeedless(ring: Ring, a: number, b: number, c: number): boolean {
  // Where an outline meets a border it must stay, or a crack would open towards the next cell.
  for (let axis = 0; axis < 2; axis++) {
    const place = ring[b + axis];
    if (isOnBorder(place) && (ring[a + axis] === place) !== (ring[c + axis] === place)) return false;
  }
  const side = (from: number, to: number): number => lengthOf(ring[to] - ring[from], ring[to + 1] - ring[from + 1]);
  const twiceArea = Math.abs(cross(ring[a], ring[a + 1], ring[b], ring[b + 1], ring[c], ring[c + 1]));
  return twiceArea <= HAIRLINE * Math.max(side(a, b), side(b, c), side(a, c));
}

function fromLeftmost(ring: Ring): Ring {
  let start = 0;
  for (let at = 2; at < ring.length; at += 2) {
    if (ring[at] < ring[start] || (ring[at] === ring[start] && ring[at + 1] < ring[start + 1])) start = at;
  }
  return ring.slice(start).concat(ring.slice(0, start));
}
