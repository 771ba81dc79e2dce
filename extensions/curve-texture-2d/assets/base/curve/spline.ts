// Turns spans of a curve into samples. Every span is a cubic Hermite; the curve type only picks its end tangents.
import { Vector } from '../geometry/box';
import type { Point } from '../geometry/box';
import { reserve } from '../geometry/buffers';
import { lengthOf } from '../geometry/polygons';
import { MERGE_DISTANCE, MIN_PIECE_LENGTH } from '../geometry/tolerances';
import { packRgba } from '../mesh/mesh-data';
import { CurveType } from './curve';
import type { Curve } from './curve';
import { GAP, PLAIN_SHAPE, PointMode } from './point-shape';
import { EDGE, leavesCell, MATERIAL, NO_MATERIAL, SECTION_CELL, SPAN, STRIDE, WIDTH, X, Y } from './section';
import type { Section } from './section';

const MERGE_SQUARED = MERGE_DISTANCE * MERGE_DISTANCE;
const start = new Vector();
const end = new Vector();

/** Fills a section with the samples of its spans. */
export function sampleSection(curve: Curve, section: Section): void {
  const { firstSpan } = section;
  const { xy } = curve;
  const spanCount = section.spanCount - (isGap(curve, firstSpan + section.spanCount - 1) ? 1 : 0);
  section.isBeforeGap = isGap(curve, firstSpan + spanCount);
  section.count = 0;
  section.chunkCell = curve.chunkCell;
  section.colors = colorsOf(curve, section);
  addControlPoint(curve, section, 0);
  for (let span = 0; span < spanCount; span++) sampleSpan(curve, section, span);

  // The end point must be kept, so drop the samples that are too close to it.
  const last = (firstSpan + spanCount) % curve.count;
  while (section.count > 1) {
    const at = (section.count - 1) * STRIDE;
    const dx = section.samples[at + X] - xy[2 * last];
    const dy = section.samples[at + Y] - xy[2 * last + 1];
    if (dx * dx + dy * dy >= MERGE_SQUARED) break;
    section.count--;
  }
  if (section.count > 1 || section.startX !== xy[2 * last] || section.startY !== xy[2 * last + 1]) {
    addControlPoint(curve, section, spanCount);
  }
}

export function isGap(curve: Curve, span: number): boolean {
  return curve.isStreamed && curve.getPointShape(span).edge === GAP;
}

function colorsOf({ shapes, count }: Curve, { firstSpan, spanCount }: Section): number[] | null {
  const last = firstSpan + spanCount;
  let isWhite = shapes[last % count].color === PLAIN_SHAPE.color;
  for (let i = firstSpan; isWhite && i < last; i++) isWhite = shapes[i].color === PLAIN_SHAPE.color;
  if (isWhite) return null;
  const colors: number[] = [];
  for (let i = 0; i <= spanCount; i++) colors.push(packRgba(shapes[(firstSpan + i) % count].color));
  return colors;
}

/** Writes x and y directly, because V8 allocates fractions that are passed to a call it does not inline. */
function addControlPoint(curve: Curve, section: Section, span: number): void {
  const index = (section.firstSpan + span) % curve.count;
  const { width, edge } = curve.shapes[index];
  const at = section.count * STRIDE;
  section.add(0, 0, width, span, edge);
  section.samples[at + X] = curve.xy[2 * index];
  section.samples[at + Y] = curve.xy[2 * index + 1];
}

/** Adds a span's samples, without its far end. */
function sampleSpan(curve: Curve, section: Section, span: number): void {
  const { xy, shapes } = curve;
  const from = section.firstSpan + span;
  const to = from + 1 < curve.count ? from + 1 : 0;
  const x0 = xy[2 * from];
  const y0 = xy[2 * from + 1];
  const dx = xy[2 * to] - x0;
  const dy = xy[2 * to + 1] - y0;
  tangent(curve, from, 1, start);
  tangent(curve, to, -1, end);
  const { width, edge, mode } = shapes[from];
  const far = shapes[to];

  let reach = lengthOf(dx, dy);
  if (mode >= PointMode.SMOOTH || far.mode >= PointMode.SMOOTH) {
    // Handles can swing a short chord far out, so its length alone would give too few pieces.
    reach = Math.max(reach, (lengthOf(start.x, start.y) + lengthOf(end.x, end.y)) / 3);
  }
  let pieces = Math.max(1, Math.floor(curve.settings.smoothness));
  while (pieces > 1 && reach < MIN_PIECE_LENGTH * pieces) pieces >>= 1;

  const bx = start.x;
  const by = start.y;
  const cx = 3 * dx - 2 * bx - end.x;
  const cy = 3 * dy - 2 * by - end.y;
  const ex = bx + end.x - 2 * dx;
  const ey = by + end.y - 2 * dy;
  const widening = far.width - width;
  const needed = (section.count + pieces) * STRIDE;
  if (needed > section.samples.length) section.samples = reserve(section.samples, needed);
  const { samples } = section;
  let at = (section.count - 1) * STRIDE;
  let lastX = samples[at + X];
  let lastY = samples[at + Y];
  for (let i = 0, step = 1 / pieces; i < pieces; i++) {
    const t = i * step;
    const x = x0 + t * (bx + t * (cx + t * ex));
    const y = y0 + t * (by + t * (cy + t * ey));
    if ((x - lastX) * (x - lastX) + (y - lastY) * (y - lastY) >= MERGE_SQUARED) {
      at += STRIDE;
      samples[at + X] = lastX = x;
      samples[at + Y] = lastY = y;
      samples[at + WIDTH] = width + t * widening;
      samples[at + MATERIAL] = NO_MATERIAL;
    }
    samples[at + SPAN] = span;
    samples[at + EDGE] = edge;
  }
  section.count = at / STRIDE + 1;
}

/** The tangent at a point, for the span after it (`step` 1) or before it (-1). It points the way of travel. */
export function tangent(curve: Curve, index: number, step: number, out: Point): void {
  const { xy, count } = curve;
  const { curveType } = curve.settings;
  const shape = curve.shapes[index];
  const next = index + 1 < count ? index + 1 : 0;
  const previous = (index > 0 ? index : count) - 1;
  const across = 2 * (step > 0 ? next : previous);
  const x = xy[2 * index];
  const y = xy[2 * index + 1];
  const chordX = step * (xy[across] - x);
  const chordY = step * (xy[across + 1] - y);
  const isEnd = (index - step < 0 || index - step >= count) && !curve.isLoop;
  out.x = chordX;
  out.y = chordY;
  if (shape.mode >= PointMode.SMOOTH) {
    out.x = step > 0 ? 3 * shape.outX : -3 * shape.inX;
    out.y = step > 0 ? 3 * shape.outY : -3 * shape.inY;
  } else if (shape.mode === PointMode.AUTO && curveType !== CurveType.LINEAR && !isEnd) {
    const behind = 2 * (step > 0 ? previous : next);
    const otherX = step * (x - xy[behind]);
    const otherY = step * (y - xy[behind + 1]);
    if (curveType === CurveType.UNIFORM) {
      out.x = (chordX + otherX) / 2;
      out.y = (chordY + otherY) / 2;
      return;
    }
    const own = Math.sqrt(lengthOf(chordX, chordY));
    const other = Math.sqrt(lengthOf(otherX, otherY));
    // A repeated point has no direction, so it acts as an end.
    if (other > 0) {
      const weight = (own * own) / other;
      out.x = (chordX * other + otherX * weight) / (own + other);
      out.y = (chordY * other + otherY * weight) / (own + other);
    }
  }
  if (!curve.isSorted) return;
  // A cubic cannot run backwards while both tangents advance by 0 to 3 chords. Scaling keeps the direction.
  if (out.x < 0) out.x = 0;
  else if (out.x > 3 * chordX) {
    out.y *= (3 * chordX) / out.x;
    out.x = 3 * chordX;
  }
}

// An anchor is a control point that starts a section. Whether a point is one depends only on the points near it.

/** A section reaches at least this far from its start, so that merging cannot reduce it to a point. */
const CLEARANCE = 2 * MERGE_DISTANCE;
/** How many points on each side are searched for one that is `CLEARANCE` away. */
const LOOK_AROUND = 8;

export function isAnchor(curve: Curve, index: number): boolean {
  if (isGap(curve, index - 1)) return true;
  return entersCell(curve, index) && hasClearance(curve, index, 1) && hasClearance(curve, index, -1);
}

/** The farthest point, in direction `step`, whose section or samples can change when point `index` does. */
export function influenceEnd(curve: Curve, index: number, step: number): number {
  let last = index + step;
  for (let i = 0; i < LOOK_AROUND && last + step >= 0 && last + step <= curve.spanCount; i++) {
    if (distance(curve, last, last + step) >= 2 * CLEARANCE) break;
    last += step;
  }
  return last + step;
}

function entersCell({ xy }: Curve, index: number): boolean {
  return leavesCell(xy[2 * index - 2], xy[2 * index - 1], xy[2 * index], xy[2 * index + 1], SECTION_CELL);
}

function hasClearance(curve: Curve, index: number, step: number): boolean {
  for (let i = 1; i <= LOOK_AROUND; i++) {
    const other = index + i * step;
    if (other < 0 || other > curve.spanCount || isGap(curve, step > 0 ? other - 1 : other)) return false;
    if (distance(curve, index, other) >= CLEARANCE) return true;
    if (step > 0 && other < curve.spanCount && entersCell(curve, other)) return false;
  }
  return false;
}

function distance({ xy, count }: Curve, from: number, to: number): number {
  const a = 2 * ((from + count) % count);
  const b = 2 * ((to + count) % count);
  return lengthOf(xy[a] - xy[b], xy[a + 1] - xy[b + 1]);
}
