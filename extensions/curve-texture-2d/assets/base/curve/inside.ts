// The area that a filled terrain covers, for its mesh and its collider alike.
import { Box } from '../geometry/box';
import { resolveRings } from '../geometry/polygons';
import type { Region } from '../geometry/polygons';
import type { Surface } from './surface';

/** Where a filled terrain is solid, besides inside a loop. */
export interface Ground {
  /** A loop is a cave: solid outside, up to this many pixels from its bounds. */
  caveMargin: number | null;
  /** An open curve is solid down to this y. */
  baseLine: number | null;
}

export const PLAIN_GROUND: Readonly<Ground> = { caveMargin: null, baseLine: null };

/** -1 if `ground` puts the solid on the other side than the curve's direction does, else 1. */
export function groundSide({ chain, curve }: Surface, ground: Readonly<Ground>): number {
  if (chain.closed) return ground.caveMargin === null ? 1 : -1;
  return ground.baseLine !== null && curve.xy[2 * curve.count - 2] < curve.xy[0] ? -1 : 1;
}

/** The area inside a loop, or with a margin the area round it. An open curve has none. */
export function insideOf(surface: Surface, caveMargin: number | null = null): Region[] {
  const { chain, boundary } = surface;
  if (!chain.closed || chain.sections.count === 0) return [];
  const rings = chain.toRings();
  if (caveMargin !== null) {
    const { minX, minY, maxX, maxY } = chain.getBounds(new Box()).grow(caveMargin, caveMargin);
    return resolveRings([[minX, minY, maxX, minY, maxX, maxY, minX, maxY]], rings);
  }
  if (boundary !== chain) return resolveRings(rings);
  // A simple loop needs no clipping, and keeps the very points that its band has.
  const ring = rings[0];
  return [[chain.side < 0 ? ring : ring.map((_, i) => ring[ring.length - 2 - i + 2 * (i % 2)])]];
}
