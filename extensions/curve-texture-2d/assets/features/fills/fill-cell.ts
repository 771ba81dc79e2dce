import type { Section } from '../../base/curve/section';
import type { Surface } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import { List } from '../../base/geometry/buffers';
import { ringArea } from '../../base/geometry/polygons';
import type { Region, Ring } from '../../base/geometry/polygons';
import { attempt } from './attempt';
import { counterClockwiseArea } from './booleans';
import { clipRings, ringOfBox } from './clip';
import { overlapOf, solidRings } from './inside';
import { mergeTriangles } from './interior';
import type { Rim } from './rim';
import { triangulate } from './triangulate';

const found = new List<Section>();

/** Convex polygons for the fill in one cell. They are fewer than its triangles, so tile edges cut them less. */
export function fillCell(surface: Surface, isCave: boolean, rim: Rim | null, cell: Box): Ring[] {
  const polygons: Ring[] = [];
  attempt(surface, () => {
    const inside = regionsIn(surface, isCave, cell);
    for (const { points, triangles } of (rim ? rim.cutFrom(inside, cell) : inside).map(triangulate)) {
      for (const corners of mergeTriangles(points, triangles)) {
        const polygon: Ring = [];
        for (const corner of corners) polygon.push(points[2 * corner], points[2 * corner + 1]);
        polygons.push(polygon);
      }
    }
  });
  return polygons;
}

function regionsIn(surface: Surface, isCave: boolean, cell: Box): Region[] {
  const { boundary, chain } = surface;
  const rings = solidRings(surface, isCave, cell);
  const bounds = chain.getBounds(new Box());
  // A simple loop within the cell needs no clipping, and keeps the very points that its band has.
  if (boundary === chain && overlapOf(bounds, cell).equals(bounds)) return [rings.reverse()];
  const clipped = clipRings(rings, cell);
  boundary.find(cell, found);
  if (found.count > 0) return counterClockwiseArea(clipped);
  const whole = ringOfBox(cell);
  return clipped.reduce((sum, ring) => sum + ringArea(ring), 0) > ringArea(whole) / 2 ? [[whole]] : [];
}
