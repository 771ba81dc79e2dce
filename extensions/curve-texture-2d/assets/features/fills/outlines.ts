import { ringsOf } from './rings';
import type { Region, Ring } from '../../base/geometry/polygons';
import { CLIP_GRID } from '../../base/geometry/tolerances';
import type { Piece } from '../../base/solid/piece';
import { resolveRings } from './booleans';
import { offsetRegions, squaredDistance } from './offset';

/** Pixels. Closes the hairlines that rounding and dropped slivers leave between pieces. */
const WELD = 15 * CLIP_GRID;
/** Joining this many takes several seconds. */
const MAX_PIECES = 20000;
const MAX_PIECES_AT_ONCE = 256;

/** The solid as whole areas, for drawing its outline. */
export function solidRegions(pieces: readonly Piece[]): Region[] {
  if (pieces.length === 0) return [];
  if (pieces.length > MAX_PIECES) {
    throw new RangeError(
      `It has ${pieces.length} pieces, and up to ${MAX_PIECES} can be joined, so divide the terrain.`,
    );
  }
  return offsetRegions(offsetRegions(unite(pieces), WELD), -WELD);
}

/** By halves, because clipping many pieces in one go takes quadratic time. Neighbours in the list mostly touch. */
function unite(pieces: readonly Piece[]): Region[] {
  if (pieces.length <= MAX_PIECES_AT_ONCE) return resolveRings(pieces.map((piece) => piece.points));
  const half = pieces.length >> 1;
  return resolveRings(ringsOf(unite(pieces.slice(0, half)).concat(unite(pieces.slice(half)))));
}

/**
 * A region as one outline, for a physics back end without holes. A cut of zero width joins each hole to the outline.
 */
export function toSingleRing(region: Region): Ring {
  let outline = region[0];
  for (const hole of region.slice(1)) {
    // Use the shortest cut, which stays inside the solid.
    const both = outline.concat(hole);
    let from = 0;
    let to = outline.length;
    for (let i = 0; i < outline.length; i += 2) {
      for (let j = outline.length; j < both.length; j += 2) {
        if (squaredDistance(both, i, j) >= squaredDistance(both, from, to)) continue;
        from = i;
        to = j;
      }
    }
    to -= outline.length;
    outline = outline.slice(0, from + 2).concat(hole.slice(to), hole.slice(0, to + 2), outline.slice(from));
  }
  return outline;
}
