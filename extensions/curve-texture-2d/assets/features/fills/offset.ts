import { counterClockwiseArea } from './booleans';
import { lengthOf } from '../../base/geometry/polygons';
import { ringsOf } from './rings';
import type { Region, Ring } from '../../base/geometry/polygons';

/** Cosine of the sharpest turn that gets a mitre, which is then twice the offset long. */
export const MITRE_COSINE = -0.5;

/** `regions` grown by `distance`, or shrunk when it is negative. */
export function offsetRegions(regions: Region[], distance: number): Region[] {
  return counterClockwiseArea(ringsOf(regions).map((ring) => moveEdges(ring, distance)));
}

/**
 * Moves every edge to its right. The result may cross itself, but winds counter-clockwise around just the offset
 * area (Chen and McMains, "Polygon offsetting by computing winding numbers").
 */
export function moveEdges(outline: Ring, distance: number): Ring {
  const ring = withoutRepeats(outline);
  const moved: Ring = [];
  const reach = Math.abs(distance);
  for (let c = 0, b = ring.length - 2, a = b - 2; c < ring.length; a = b, b = c, c += 2) {
    const x = ring[b];
    const y = ring[b + 1];
    const before = lengthOf(x - ring[a], y - ring[a + 1]);
    const after = lengthOf(ring[c] - x, ring[c + 1] - y);
    const inX = (x - ring[a]) / before;
    const inY = (y - ring[a + 1]) / before;
    const outX = (ring[c] - x) / after;
    const outY = (ring[c + 1] - y) / after;
    const cosine = inX * outX + inY * outY;
    const sine = inX * outY - inY * outX;
    const edgesPart = sine * distance > 0;
    const hasRoom = cosine > 0 && 2 * reach * Math.abs(sine) <= Math.min(before, after);
    if (edgesPart ? cosine >= MITRE_COSINE : hasRoom) {
      const scale = distance / (1 + cosine);
      moved.push(x + (inY + outY) * scale, y - (inX + outX) * scale);
      continue;
    }
    // A sharp point is cut off square. Edges that overlap are joined through the corner, to keep the winding right.
    const past = edgesPart ? reach * Math.tan(Math.atan2(Math.abs(sine), cosine) / 4) : 0;
    moved.push(x + inY * distance + inX * past, y - inX * distance + inY * past);
    if (!edgesPart) moved.push(x, y);
    moved.push(x + outY * distance - outX * past, y - outX * distance - outY * past);
  }
  return moved;
}

function withoutRepeats(ring: Ring): Ring {
  const kept: Ring = [];
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    if (ring[i] !== ring[j] || ring[i + 1] !== ring[j + 1]) kept.push(ring[i], ring[i + 1]);
  }
  return kept;
}

export function squaredDistance(ring: Ring, a: number, b: number): number {
  return (ring[a] - ring[b]) * (ring[a] - ring[b]) + (ring[a + 1] - ring[b + 1]) * (ring[a + 1] - ring[b + 1]);
}
