import { reserve } from '../geometry/buffers';

// The fields of one rib in `Ribs.data`. A rib runs across the band, from its top to its bottom.
export const TOP_X = 0;
export const TOP_Y = 1;
export const BOTTOM_X = 2;
export const BOTTOM_Y = 3;
/** Distances from the curve: positive on the solid side, negative in the air. */
export const TOP_DEPTH = 4;
export const BOTTOM_DEPTH = 5;
/** Distance along the curve from the section's start. */
export const RIB_ALONG = 6;
/** The same for the bottom. It differs only around the outside of a corner. */
export const BOTTOM_ALONG = 7;
export const RIB_WIDTH = 8;
/**
 * The column between the previous rib and this one: 0 for none, 1 if previous top, previous bottom, bottom, top
 * run counter-clockwise, and -1 if they run clockwise.
 */
export const TURN = 9;
/** The offset in the section's samples of the segment that the column hangs from. */
export const SEGMENT = 10;
export const RIB = 11;

/** A stretch of band, as convex columns between ribs. Meshes and colliders are both made from it. */
export class Ribs {
  data = new Float64Array(64 * RIB);
  count = 0;

  /** Makes room for `count` ribs more, and gives the offset of the first. */
  extend(count: number): number {
    const at = this.count * RIB;
    this.count += count;
    this.data = reserve(this.data, this.count * RIB);
    return at;
  }
}
