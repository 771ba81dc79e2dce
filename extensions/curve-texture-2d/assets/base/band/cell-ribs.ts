// Cuts a cell back to where its own segment is the nearest, and turns what is left into ribs.
import { reserve } from '../geometry/buffers';
import { cross, lengthOf } from '../geometry/polygons';
import { MIN_MESH_EDGE } from '../geometry/tolerances';
import { Cell } from './cells';
import type { Cells } from './cells';
import {
  BOTTOM_ALONG,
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
} from './ribs';
import type { Ribs } from './ribs';

/** Another segment must be nearer by this much, so that two segments in the same place do not erase each other. */
const TIE = 1e-7;
const MIN_SPREAD = 1e-7;
const MIN_DEPTH = 1e-6;

// One piece of the envelope: from START to the next piece's, height = BASE + SLOPE * s.
const START = 0;
const BASE = 1;
const SLOPE = 2;
const PIECE = 3;

/**
 * How deep each ray of a cell can go before another segment is nearer than its own (the medial axis). `s`, from 0 to 1,
 * identifies a ray. Depths are stored as a projective "height", in which straight lines stay straight. The result is
 * therefore exact, and neighbouring cells meet without gap or overlap.
 */
export class Envelope {
  /** The number of straight pieces. */
  count = 0;
  private pieces = new Float64Array(16 * PIECE);
  private spare = new Float64Array(16 * PIECE);
  private spareCount = 0;
  private cell = new Cell();
  private length = 0.5;
  private spread = 0.5;
  private polygon = new Float64Array(32);
  private clipped = new Float64Array(32);
  private corners = 0;
  private readonly bisector = new Float64Array(3);

  begin(cell: Cell): void {
    this.cell = cell;
    this.length = (cell.x1 - cell.x0) * cell.tangentX + (cell.y1 - cell.y0) * cell.tangentY;
    this.spread = (cell.ray1X - cell.ray0X) * cell.tangentX + (cell.ray1Y - cell.ray0Y) * cell.tangentY;
    this.count = 1;
    this.pieces[START] = 0;
    this.pieces[BASE] = this.heightOf(cell.depth0);
    this.pieces[SLOPE] = this.heightOf(cell.depth1) - this.pieces[BASE];
  }

  /** Where a piece starts. `count` gives 1. */
  startOf(piece: number): number {
    return piece < this.count ? this.pieces[piece * PIECE + START] : 1;
  }

  depthAt(piece: number, s: number): number {
    const height = this.pieces[piece * PIECE + BASE] + this.pieces[piece * PIECE + SLOPE] * s;
    return Math.max(0, (1 + height * this.length) / (1 - height * this.spread));
  }

  /** Shortens the rays that enter the part of `other` which is nearer to its segment than to ours. */
  trimAgainst(other: Cell): void {
    const { cell, bisector } = this;
    for (let i = 0; i < 8; i++) this.polygon[i] = cell.corners[i];
    this.corners = 4;
    for (let i = 0; i < 3; i++) bisector[i] = cell.planes[6 + i] - other.planes[6 + i];
    bisector[2] -= TIE;
    if (!this.clip(bisector, 0)) return;
    for (let plane = 0; plane < 12; plane += 3) if (!this.clip(other.planes, plane)) return;

    const { polygon, corners } = this;
    for (let i = 0; i < 2 * corners; i += 2) {
      const x = polygon[i] - cell.x0;
      const y = polygon[i + 1] - cell.y0;
      const depth = Math.max(MIN_DEPTH, x * cell.normalX + y * cell.normalY);
      const across = (x - cell.ray0X * depth) * cell.tangentX + (y - cell.ray0Y * depth) * cell.tangentY;
      polygon[i] = Math.min(1, Math.max(0, across / (this.length + depth * this.spread)));
      polygon[i + 1] = this.heightOf(depth);
    }
    for (let i = 0, j = 2 * corners - 2; i < 2 * corners; j = i, i += 2) {
      if (polygon[i] - polygon[j] > MIN_SPREAD) this.lower(j, i);
      else if (polygon[j] - polygon[i] > MIN_SPREAD) this.lower(i, j);
    }
  }

  private heightOf(depth: number): number {
    return (depth - 1) / (this.length + depth * this.spread);
  }

  /** Keeps the part of the polygon inside a half-plane. False when nothing is left. */
  private clip(planes: Float64Array, at: number): boolean {
    const { polygon, clipped } = this;
    const end = 2 * this.corners;
    let size = 0;
    let last = planes[at] * polygon[end - 2] + planes[at + 1] * polygon[end - 1] + planes[at + 2];
    for (let i = 0, j = end - 2; i < end; j = i, i += 2) {
      const side = planes[at] * polygon[i] + planes[at + 1] * polygon[i + 1] + planes[at + 2];
      if (side > 0 !== last > 0) {
        const t = last / (last - side);
        clipped[size++] = polygon[j] + (polygon[i] - polygon[j]) * t;
        clipped[size++] = polygon[j + 1] + (polygon[i + 1] - polygon[j + 1]) * t;
      }
      if (side > 0) {
        clipped[size++] = polygon[i];
        clipped[size++] = polygon[i + 1];
      }
      last = side;
    }
    this.polygon = clipped;
    this.clipped = polygon;
    this.corners = size / 2;
    return size >= 6;
  }

  /** Lowers the envelope to the polygon's edge between two corners, wherever that is lower. */
  private lower(left: number, right: number): void {
    const { polygon, pieces } = this;
    const slope = (polygon[right + 1] - polygon[left + 1]) / (polygon[right] - polygon[left]);
    const base = polygon[left + 1] - slope * polygon[left];
    this.spare = reserve(this.spare, 3 * this.count * PIECE);
    this.spareCount = 0;
    for (let piece = 0, at = 0; piece < this.count; piece++, at += PIECE) {
      const start = pieces[at + START];
      const end = this.startOf(piece + 1);
      let from = Math.max(start, polygon[left]);
      let to = Math.min(end, polygon[right]);
      const gainFrom = pieces[at + BASE] - base + (pieces[at + SLOPE] - slope) * from;
      const gainTo = pieces[at + BASE] - base + (pieces[at + SLOPE] - slope) * to;
      const wins = from < to && (gainFrom > 1e-12 || gainTo > 1e-12);
      if (wins && gainFrom < 0) from += ((to - from) * gainFrom) / (gainFrom - gainTo);
      else if (wins && gainTo < 0) to = from + ((to - from) * gainFrom) / (gainFrom - gainTo);
      if (!wins || from > start) this.append(start, pieces[at + BASE], pieces[at + SLOPE]);
      if (wins) this.append(from, base, slope);
      if (wins && to < end) this.append(to, pieces[at + BASE], pieces[at + SLOPE]);
    }
    this.pieces = this.spare;
    this.spare = pieces;
    this.count = this.spareCount;
  }

  private append(start: number, base: number, slope: number): void {
    const { spare } = this;
    const at = this.spareCount * PIECE;
    if (at > 0 && spare[at - PIECE + BASE] === base && spare[at - PIECE + SLOPE] === slope) return;
    spare[at + START] = start;
    spare[at + BASE] = base;
    spare[at + SLOPE] = slope;
    this.spareCount++;
  }
}

// One corner of a cell's lower outline.
const S = 0;
const DEPTH = 1;
const X = 2;
const Y = 3;
const CORNER = 4;

let outline = new Float64Array(16 * CORNER);
let size = 0;

/** Appends the ribs of a trimmed cell. `sign` is -1 on the air side of the curve. */
export function addCellRibs(cells: Cells, cell: Cell, envelope: Envelope, sign: number, ribs: Ribs): void {
  traceOutline(cell, envelope);
  // A cut that starts at an end of the top edge would need an extra column. Tilting the next rib along the cut saves
  // that column, and keeps the texture continuous around the bend.
  const last = size - CORNER;
  const leans0 = cell.leans0 && canLean(cell, 0, CORNER);
  const leans1 = cell.leans1 && canLean(cell, last, -CORNER);
  const from = leans0 ? CORNER : 0;
  const to = leans1 ? last - CORNER : last;
  let previous = from;
  addRib(cells, cell, from, 0, sign, 0, ribs);
  for (let at = Math.min(to, from + CORNER); at <= to; previous = at, at += CORNER) {
    const top = at === to ? last : at;
    const isStep = outline[top + S] === outline[(previous === from ? 0 : previous) + S];
    const isFlat = outline[at + DEPTH] + outline[previous + DEPTH] < MIN_MESH_EDGE;
    addRib(cells, cell, at, top, sign, isStep || isFlat ? 0 : cell.turn, ribs);
  }
}

function traceOutline(cell: Cell, envelope: Envelope): void {
  outline = reserve(outline, 2 * envelope.count * CORNER);
  size = 0;
  const { corners } = cell;
  const breadth = lengthOf(corners[4] - corners[2], corners[5] - corners[3]);
  let start = 0;
  for (let piece = 0; piece < envelope.count; piece++) {
    const from = envelope.startOf(piece);
    const to = envelope.startOf(piece + 1);
    // Skip a very thin piece. The next piece covers it, or the previous one if this is the last.
    if ((to - from) * breadth < MIN_MESH_EDGE / 10 && (size > 0 || piece < envelope.count - 1)) continue;
    const depth = envelope.depthAt(piece, from);
    if (size === 0 || Math.abs(depth - outline[size - CORNER + DEPTH]) > MIN_MESH_EDGE) addCorner(cell, start, depth);
    addCorner(cell, to, envelope.depthAt(piece, to));
    start = to;
  }
  size -= CORNER;
  addCorner(cell, 1, outline[size + DEPTH]);
}

function addCorner(cell: Cell, s: number, depth: number): void {
  outline[size + S] = s;
  outline[size + DEPTH] = depth;
  outline[size + X] = cell.x0 + (cell.x1 - cell.x0) * s + (cell.ray0X + (cell.ray1X - cell.ray0X) * s) * depth;
  outline[size + Y] = cell.y0 + (cell.y1 - cell.y0) * s + (cell.ray0Y + (cell.ray1Y - cell.ray0Y) * s) * depth;
  size += CORNER;
}

/** Whether the outline starts on the top edge at `end`, and stays convex over the next two corners. */
function canLean(cell: Cell, end: number, step: number): boolean {
  if (size < 3 * CORNER || outline[end + DEPTH] > MIN_MESH_EDGE) return false;
  const b = end + step;
  const c = b + step;
  if (outline[b + S] === outline[c + S]) return false;
  const bend = cross(
    outline[end + X],
    outline[end + Y],
    outline[b + X],
    outline[b + Y],
    outline[c + X],
    outline[c + Y],
  );
  return bend * step * cell.turn > 0;
}

/** Adds a rib that starts on the top edge above the outline's corner `top`, and ends at its corner `at`. */
function addRib(cells: Cells, cell: Cell, at: number, top: number, sign: number, turn: number, ribs: Ribs): void {
  const s = outline[top + S];
  const rib = ribs.extend(1);
  const { data } = ribs;
  data[rib + TOP_X] = cells.originX + cell.x0 + (cell.x1 - cell.x0) * s;
  data[rib + TOP_Y] = cells.originY + cell.y0 + (cell.y1 - cell.y0) * s;
  data[rib + BOTTOM_X] = cells.originX + outline[at + X];
  data[rib + BOTTOM_Y] = cells.originY + outline[at + Y];
  data[rib + TOP_DEPTH] = 0;
  data[rib + BOTTOM_DEPTH] = sign * outline[at + DEPTH];
  const { art } = cell;
  data[rib + RIB_ALONG] = art.along0 + (art.along1 - art.along0) * s;
  const shift = art.shift0 + (art.shift1 - art.shift0) * s;
  data[rib + BOTTOM_ALONG] = data[rib + RIB_ALONG] + shift * outline[at + DEPTH];
  data[rib + RIB_WIDTH] = art.width0 + (art.width1 - art.width0) * s;
  data[rib + TURN] = turn;
  data[rib + SEGMENT] = cell.segment;
  if (turn !== 0 || rib === 0) return;
  // If this rib is the same as the last rib of the previous cell, keep only one.
  for (let field = 0; field < TURN; field++) {
    if (Math.abs(data[rib + field] - data[rib - RIB + field]) > MIN_MESH_EDGE / 10) return;
  }
  ribs.count--;
}
