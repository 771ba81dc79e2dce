// The area that a filled terrain covers, for its mesh and its collider alike. It is asked for a box at a time.
import { FULL_DETAIL } from '../../base/curve/simplifier';
import type { Surface } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import { reversed } from './rings';
import type { Ring } from '../../base/geometry/polygons';
import { hasInside } from './boundary';
import { ringOfBox, ringsNear } from './clip';

/** The bounds of the area inside a loop, or with a margin of the rock round it. An open curve has none. */
export function boundsOfInside(surface: Surface, caveMargin: number | null, out: Box): Box {
  return hasInside(surface) ? surface.chain.getBounds(out).grow(caveMargin ?? 0, caveMargin ?? 0) : out.clear();
}

/** Rings that wind counter-clockwise around what is solid in `box`. A cave's rock fills the box. */
export function solidRings({ boundary }: Surface, isCave: boolean, box: Box, source = FULL_DETAIL): Ring[] {
  const near = ringsNear(boundary, box, source);
  const rings = boundary.side < 0 === isCave ? near.map(reversed) : near;
  return isCave ? rings.concat([ringOfBox(box)]) : rings;
}

/** The part that two boxes share. It is empty if that has no area. */
export function overlapOf(a: Box, b: Box, out = new Box()): Box {
  out.minX = Math.max(a.minX, b.minX);
  out.minY = Math.max(a.minY, b.minY);
  out.maxX = Math.min(a.maxX, b.maxX);
  out.maxY = Math.min(a.maxY, b.maxY);
  return out.minX < out.maxX && out.minY < out.maxY ? out : out.clear();
}

/**
 * The part of a cell that is to be filled: a cave's ends with its rock. A loop's is all or nothing, so that it seldom
 * changes with the loop's bounds.
 */
export function partToFill(cell: Box, bounds: Box, isCave: boolean, out = new Box()): Box {
  overlapOf(cell, bounds, out);
  return isCave || out.isEmpty ? out : out.copy(cell);
}
