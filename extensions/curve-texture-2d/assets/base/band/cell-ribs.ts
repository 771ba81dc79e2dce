import { reserve } from '../geometry/buffers';
import { cross, lengthOf } from '../geometry/polygons';
import { MIN_MESH_EDGE } from '../geometry/tolerances';
import type { Cell, Cells } from './cells';
import type { Envelope } from './envelope';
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
  data[rib + RIB_ALONG] = cell.along0 + (cell.along1 - cell.along0) * s;
  const shift = cell.shift0 + (cell.shift1 - cell.shift0) * s;
  data[rib + BOTTOM_ALONG] = data[rib + RIB_ALONG] + shift * outline[at + DEPTH];
  data[rib + RIB_WIDTH] = cell.width0 + (cell.width1 - cell.width0) * s;
  data[rib + TURN] = turn;
  data[rib + SEGMENT] = cell.segment;
  if (turn !== 0 || rib === 0) return;
  // If this rib is the same as the last rib of the previous cell, keep only one.
  for (let field = 0; field < TURN; field++) {
    if (Math.abs(data[rib + field] - data[rib - RIB + field]) > MIN_MESH_EDGE / 10) return;
  }
  ribs.count--;
}
