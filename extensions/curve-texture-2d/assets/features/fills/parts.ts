// Clipping costs an outline's vertices times its bumps, so a huge outline is clipped a part at a time.
import type { Ring } from '../../base/geometry/polygons';
import { keepSide } from './clip';

const MAX_PART_VERTICES = 4096;
/** Pixels. Cuts lie on this grid, so that an edit seldom moves one. */
const CUT_GRID = 64;
/** A cut is worth making only if each half has at most this share of the vertices. */
const MAX_SHARE = 0.75;

/** Cuts the plane into boxes, and gives for each the rings that wind around its points just as `rings` do. */
export function cutIntoParts(rings: Ring[]): Ring[][] {
  const count = countVertices(rings);
  if (count <= MAX_PART_VERTICES) return [rings];
  const [alongX, alongY] = [0, 1].map((axis) => {
    const cut = Math.round(medianOf(rings, axis) / CUT_GRID) * CUT_GRID;
    const halves = [-1, 1].map((side) => rings.map((ring) => keepSide(ring, axis, cut, side)));
    return { halves, largest: Math.max(countVertices(halves[0]), countVertices(halves[1])) };
  });
  const { halves, largest } = alongX.largest < alongY.largest ? alongX : alongY;
  return largest > MAX_SHARE * count ? [rings] : cutIntoParts(halves[0]).concat(cutIntoParts(halves[1]));
}

function countVertices(rings: Ring[]): number {
  return rings.reduce((sum, ring) => sum + ring.length / 2, 0);
}

function medianOf(rings: Ring[], axis: number): number {
  const values: number[] = [];
  for (const ring of rings) for (let i = axis; i < ring.length; i += 2) values.push(ring[i]);
  return new Float64Array(values).sort()[values.length >> 1];
}
