// Which side of its curve a filled terrain is solid on.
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
export function groundSide(
  { chain, curve }: Surface,
  ground: Readonly<Pick<Ground, 'baseLine'> & Partial<Ground>>,
): number {
  if (chain.closed) return (ground.caveMargin ?? null) === null ? 1 : -1;
  return ground.baseLine !== null && curve.xy[2 * curve.count - 2] < curve.xy[0] ? -1 : 1;
}
