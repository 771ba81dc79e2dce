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
  // A simple loop needs no clipping, and keeps the very points that its band has.
  const isSimple = boundary === chain;
  if (caveMargin === null) return isSimple ? [[chain.side < 0 ? rings[0] : reversed(rings[0])]] : resolveRings(rings);
  const { minX, minY, maxX, maxY } = chain.getBounds(new Box()).grow(caveMargin, caveMargin);
  const rock = [minX, minY, maxX, minY, maxX, maxY, minX, maxY];
  if (isSimple && caveMargin > 0) return [[rock, chain.side < 0 ? reversed(rings[0]) : rings[0]]];
  return subtractRings([[rock]], rings);
}
