import { resolveRings } from '../geometry/polygons';
import type { Region } from '../geometry/polygons';
import type { Surface } from './surface';

/** The area inside a loop. An open curve has none. */
export function insideOf(surface: Surface): Region[] {
  const { chain, boundary } = surface;
  if (!chain.closed || chain.sections.count === 0) return [];
  const rings = chain.toRings();
  if (boundary !== chain) return resolveRings(rings);
  // A simple loop needs no clipping, and keeps the very points that its band has.
  const ring = rings[0];
  return [[chain.side < 0 ? ring : ring.map((_, i) => ring[ring.length - 2 - i + 2 * (i % 2)])]];
}
