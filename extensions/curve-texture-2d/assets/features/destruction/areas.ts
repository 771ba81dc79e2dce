// Measures of an area. An area is a list of rings that do not cross, with the inside on their left.
import { Box } from '../../base/geometry/box';
import { cross, lengthOf, ringArea } from '../../base/geometry/polygons';
import type { Ring } from '../../base/geometry/polygons';

export function boundsOf(rings: readonly Ring[]): Box {
  const box = new Box();
  for (const ring of rings) for (let i = 0; i < ring.length; i += 2) box.addPoint(ring[i], ring[i + 1]);
  return box;
}

export function areaOf(rings: readonly Ring[]): number {
  return rings.reduce((sum, ring) => sum + ringArea(ring), 0);
}

export function perimeterOf(rings: readonly Ring[]): number {
  let sum = 0;
  forEachEdge(rings, (x0, y0, x1, y1) => (sum += lengthOf(x1 - x0, y1 - y0)));
  return sum;
}

export function isInside(rings: readonly Ring[], x: number, y: number): boolean {
  let inside = false;
  for (const ring of rings) {
    for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
      const rises = ring[i + 1] > y;
      if (rises === ring[j + 1] > y) continue;
      if (cross(ring[j], ring[j + 1], ring[i], ring[i + 1], x, y) > 0 === rises) inside = !inside;
    }
  }
  return inside;
}

export function forEachEdge(
  rings: readonly Ring[],
  visit: (x0: number, y0: number, x1: number, y1: number) => void,
): void {
  for (const ring of rings) {
    for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
      visit(ring[j], ring[j + 1], ring[i], ring[i + 1]);
    }
  }
}

export function shifted(rings: readonly Ring[], x: number, y: number): Ring[] {
  return rings.map((ring) => ring.map((value, i) => value + (i % 2 ? y : x)));
}
