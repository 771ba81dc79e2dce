// The area that a filled terrain covers, for its mesh and its collider alike.
import type { Surface } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import { reversed } from '../../base/geometry/polygons';
import type { Region } from '../../base/geometry/polygons';
import { resolveRings, subtractRings } from './booleans';

/** The area inside a loop, or with a margin the area round it. An open curve has none. */
export function insideOf(surface: Surface, caveMargin: number | null): Region[] {
  const { chain, boundary } = surface;
  if (!chain.closed || chain.sections.count === 0) return [];
  const rings = chain.toRings();
  if (caveMargin !== null) {
    const { minX, minY, maxX, maxY } = chain.getBounds(new Box()).grow(caveMargin, caveMargin);
    return subtractRings([[[minX, minY, maxX, minY, maxX, maxY, minX, maxY]]], rings);
  }
  if (boundary !== chain) return resolveRings(rings);
  // A simple loop needs no clipping, and keeps the very points that its band has.
  const ring = rings[0];
  return [[chain.side < 0 ? ring : reversed(ring)]];
}
