import type { BandSpec } from '../band/band-spec';
import {
  BOTTOM_DEPTH,
  BOTTOM_X,
  BOTTOM_Y,
  RIB,
  RIB_ALONG,
  RIB_WIDTH,
  SEGMENT,
  TOP_DEPTH,
  TOP_X,
  TOP_Y,
  TURN,
} from '../band/ribs';
import type { Ribs } from '../band/ribs';
import { MATERIAL } from '../curve/section';
import type { Section } from '../curve/section';
import { ringArea } from '../geometry/polygons';
import type { Ring } from '../geometry/polygons';
import { convexHull, MAX_PIECE_VERTICES } from './convex';
import type { Piece } from './piece';

/** A convex part of the band. Slabs touch but do not overlap. A slab with its tips added is a piece. */
export interface Slab {
  ring: Ring;
  /** x0, y0, x1, y1 of each edge that a body can slide along, with the solid on its left. */
  faces: number[];
  material: number;
  /** How far into its section it lies, in pixels. */
  along: number;
  /** Its piece, or null if Box2D could not take it. Undefined until it is made. */
  piece: Piece | null | undefined;
  /** How many slabs to each side that piece depends on. */
  reach: number;
}

/** Pixels. A rib this close to its full depth counts as not trimmed. */
const FULL_DEPTH_SLACK = 0.02;
/** Square pixels that joining two columns may add. */
const JOIN_SLACK = 0.25;
const ROOM_FOR_TIPS = 2;

export function toSlabs({ data, count }: Ribs, section: Section, spec: BandSpec): Slab[] {
  const slabs: Slab[] = [];
  for (let at = RIB; at < count * RIB; at += RIB) {
    if (data[at + TURN] === 0) continue;
    const a = data[at + TURN] > 0 ? at - RIB : at;
    const b = data[at + TURN] > 0 ? at : at - RIB;
    // prettier-ignore
    const ring = [
      data[a + TOP_X], data[a + TOP_Y], data[a + BOTTOM_X], data[a + BOTTOM_Y],
      data[b + BOTTOM_X], data[b + BOTTOM_Y], data[b + TOP_X], data[b + TOP_Y],
    ];
    const faces: number[] = [];
    if (spec.above === 0 || data[at + TOP_DEPTH] < 0) faces.push(ring[6], ring[7], ring[0], ring[1]);
    if (!spec.vertical && isFullDepth(data, a, spec) && isFullDepth(data, b, spec)) {
      faces.push(ring[2], ring[3], ring[4], ring[5]);
    }
    const material = section.samples[data[at + SEGMENT] + MATERIAL];
    const along = (data[a + RIB_ALONG] + data[b + RIB_ALONG]) / 2;
    const slab = { ring, faces, material, along, piece: undefined, reach: 0 };
    const continues = data[at - RIB + TURN] !== 0 && data[at - RIB + SEGMENT] === data[at + SEGMENT];
    if (!continues || !join(slabs[slabs.length - 1], slab)) slabs.push(slab);
  }
  return slabs;
}

export function isFullDepth(data: Float64Array, rib: number, spec: BandSpec): boolean {
  const depth = data[rib + BOTTOM_DEPTH];
  const width = depth >= 0 && spec.fixedBelow ? 1 : data[rib + RIB_WIDTH];
  return Math.abs(depth) > (depth < 0 ? spec.above : spec.below) * width - FULL_DEPTH_SLACK;
}

/** Grows `slab` by the next column of its segment, if the two are convex together. */
function join(slab: Slab, next: Slab): boolean {
  const hull = convexHull(slab.ring.concat(next.ring));
  if (ringArea(hull) > ringArea(slab.ring) + ringArea(next.ring) + JOIN_SLACK) return false;
  if (countCorners(hull) > MAX_PIECE_VERTICES - ROOM_FOR_TIPS) return false;
  slab.ring = hull;
  for (let i = 0; i < next.faces.length; i += 4) addFace(slab.faces, next.faces.slice(i, i + 4));
  return true;
}

/** Counts real corners only. The ribs' tops lie on one line, but rounding leaves some of them in the hull. */
function countCorners(ring: Ring): number {
  let corners = 0;
  for (let c = 0, b = ring.length - 2, a = b - 2; c < ring.length; a = b, b = c, c += 2) {
    if (ringArea([ring[a], ring[a + 1], ring[b], ring[b + 1], ring[c], ring[c + 1]]) > 1e-4) corners++;
  }
  return corners;
}

/** Columns of one segment have collinear faces, so one that touches an earlier face extends it. */
function addFace(faces: number[], face: number[]): void {
  for (let i = 0; i < faces.length; i += 4) {
    for (let end = 0; end < 4; end += 2) {
      if (faces[i + end] !== face[2 - end] || faces[i + end + 1] !== face[3 - end]) continue;
      faces[i + end] = face[end];
      faces[i + end + 1] = face[end + 1];
      return;
    }
  }
  face.forEach((value) => faces.push(value));
}
