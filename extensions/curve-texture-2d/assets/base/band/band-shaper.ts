import type { Chain } from '../curve/chain';
import { direction } from '../curve/queries';
import { ALONG, STRIDE, WIDTH, X, Y } from '../curve/section';
import type { Section } from '../curve/section';
import { FULL_DETAIL } from '../curve/simplifier';
import type { SectionSource } from '../curve/simplifier';
import { Box, Vector } from '../geometry/box';
import { List, reserve } from '../geometry/buffers';
import { CORNER_COSINE } from '../geometry/tolerances';
import { hangingDepth, reachX, reachY } from './band-spec';
import type { BandSpec } from './band-spec';
import { addCellRibs, Envelope } from './cell-ribs';
import { Cells } from './cells';
import type { Cell } from './cells';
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

const neighbour = new Vector();

/** A section's mitre directions, and the measures that show whether its band can overlap itself. */
export class Mitres {
  /** x, y for each sample: to the right of travel, and scaled to be 1 away from both its segments. */
  xy = new Float64Array(16);
  /** One over the depth at which two neighbouring ribs first meet, on each side. */
  rightTightness = 0;
  leftTightness = 0;
  /** How far a column is from a parallelogram, at most, for each pixel of depth. */
  maxSkew = 0;
  hasCorner = false;
  /** Every segment advances in x, as on most ground. That saves asking for `headingsOf`. */
  runsRight = false;
  private headings = -1;
  private ownId = 0;
  private previousId = 0;
  private nextId = 0;

  static of(section: Section): Mitres {
    const mitres = (section.mitres ?? (section.mitres = new Mitres())) as Mitres;
    const previousId = section.previous ? section.previous.id : 0;
    const nextId = section.next ? section.next.id : 0;
    if (mitres.ownId !== section.id || mitres.previousId !== previousId || mitres.nextId !== nextId) {
      mitres.ownId = section.id;
      mitres.previousId = previousId;
      mitres.nextId = nextId;
      mitres.measure(section);
    }
    return mitres;
  }

  /** A bit for each of eight compass directions in which every segment advances. */
  headingsOf({ samples, count }: Section): number {
    if (this.headings >= 0) return this.headings;
    for (let at = STRIDE; at < count * STRIDE; at += STRIDE) {
      const x = samples[at + X] - samples[at - STRIDE + X];
      const y = samples[at + Y] - samples[at - STRIDE + Y];
      const straight = (x > 0 ? 1 : x < 0 ? 2 : 0) | (y > 0 ? 4 : y < 0 ? 8 : 0);
      this.headings &= straight | (x > y ? 16 : x < y ? 32 : 0) | (x > -y ? 64 : x < -y ? 128 : 0);
    }
    return this.headings;
  }

  private measure(section: Section): void {
    const { samples, count } = section;
    const xy = (this.xy = reserve(this.xy, 2 * count));
    let right = 0;
    let left = 0;
    let maxSkew = 0;
    let hasCorner = false;
    if (!direction(section, -STRIDE, neighbour)) direction(section, 0, neighbour);
    let inX = neighbour.x;
    let inY = neighbour.y;
    if (!direction(section, (count - 1) * STRIDE, neighbour)) direction(section, (count - 2) * STRIDE, neighbour);
    const { x: endX, y: endY } = neighbour;
    let x = samples[X];
    let y = samples[Y];
    let lastLean = 0;
    let inverseLength = 0;
    let runsRight = true;
    for (let i = 0, at = STRIDE, last = 2 * count - 2; i <= last; i += 2, at += STRIDE) {
      let outX = endX;
      let outY = endY;
      const lastInverseLength = inverseLength;
      if (i < last) {
        const nextX = samples[at + X];
        const nextY = samples[at + Y];
        inverseLength = 1 / Math.sqrt((nextX - x) * (nextX - x) + (nextY - y) * (nextY - y));
        outX = (nextX - x) * inverseLength;
        outY = (nextY - y) * inverseLength;
        x = nextX;
        y = nextY;
        if (!(outX > 0)) runsRight = false;
      }
      const cosine = inX * outX + inY * outY;
      if (!(cosine > CORNER_COSINE)) hasCorner = true;
      const scale = 1 / (1 + cosine);
      xy[i] = (inY + outY) * scale;
      xy[i + 1] = -(inX + outX) * scale;
      // The tangent of half the turn: how far the right-hand rib leans into each segment for each pixel of depth.
      const lean = (inY * outX - inX * outY) * scale;
      const skew = lean + lastLean;
      const tightness = skew * lastInverseLength;
      if (Math.abs(skew) > maxSkew) maxSkew = Math.abs(skew);
      if (tightness > right) right = tightness;
      else if (-tightness > left) left = -tightness;
      lastLean = lean;
      inX = outX;
      inY = outY;
    }
    this.rightTightness = right;
    this.leftTightness = left;
    this.maxSkew = maxSkew;
    this.hasCorner = hasCorner;
    this.runsRight = runsRight;
    this.headings = -1;
  }
}

/** Radians. Once the curve has turned this far it has made a loop, and its band passes over the earlier part. */
const LOOP_ANGLE = 1.15 * Math.PI;
/** Limits the time spent on a tangled curve. With more segments than this in reach, the farthest ones may overlap. */
const MAX_NEARBY_SEGMENTS = 2048;

/** Gives some sections of hanging ground another shape, for meshes and colliders alike. */
export interface GroundShaper {
  /** Pixels. How far its ribs can lie beside and above the curve. */
  readonly reach: number;
  /** Adds the ribs of a section. False leaves the section to hang. */
  shape(section: Section, spec: BandSpec, ribs: Ribs, source: SectionSource): boolean;
}

export const groundShapers = new WeakMap<Chain, GroundShaper>();

/** Picks the cells that can trim a cell, where trying all that it touches would be slow. */
export interface Trimmer {
  begin(cells: Cells): void;
  /** Calls `tryCell` for those from `first` up to `end` that may trim the one at `index`, which `envelope` holds. */
  trim(
    cells: Cells,
    index: number,
    first: number,
    end: number,
    envelope: Envelope,
    tryCell: (other: Cell) => void,
  ): void;
}

const reach = new Box();
const near = new List<Section>();
const cells = new Cells();
const envelope = new Envelope();
let trimmed: Cell;
/** Radians that the cells turn in one lap of a loop. Negative if the band never passes over itself. */
let lap = 0;

/**
 * Fills `ribs` with the band along one section. The band never folds, and stops halfway to the surface on the
 * other side of a peak or a thin shape.
 */
export function shapeBand(
  chain: Chain,
  section: Section,
  spec: BandSpec,
  ribs: Ribs,
  source: SectionSource = FULL_DETAIL,
): void {
  ribs.count = 0;
  if (spec.vertical && groundShapers.get(chain)?.shape(section, spec, ribs, source)) return;
  const side = chain.side * spec.side;
  if (cannotOverlap(chain, section, spec, source)) {
    if (spec.vertical) addHanging(source.of(section), spec, hasUnderside(chain, spec) ? side : 0, ribs);
    else addMitred(source.of(section), spec, side, ribs);
    return;
  }
  if (spec.below > 0) addTrimmed(chain, section, spec, 1, source, ribs);
  if (spec.above > 0) addTrimmed(chain, section, spec, -1, source, ribs);
}

/**
 * The fast, common case. No two ribs can meet if the sections in reach are connected and keep advancing in one
 * direction, and no two neighbouring ribs meet. It leaves those sections in `near`.
 */
export function cannotOverlap(chain: Chain, section: Section, spec: BandSpec, source: SectionSource): boolean {
  const scale = Math.max(1, section.maxWidth) + chain.maxWidth;
  chain.find(reach.copy(section.bounds).grow(reachX(spec) * scale, reachY(spec) * scale), near);
  const side = chain.side * spec.side;
  const { items, count } = near;
  if (items[count - 1].index - items[0].index !== count - 1) return false;
  const right = side > 0 ? spec.below : spec.above;
  const left = side > 0 ? spec.above : spec.below;
  let runsRight = true;
  for (let i = 0; i < count; i++) {
    if (spec.vertical) {
      if (items[i].heading === 0 || items[i].heading !== items[0].heading) return false;
      continue;
    }
    const mitres = Mitres.of(source.of(items[i]));
    runsRight = runsRight && mitres.runsRight;
    const tightness = Math.max(mitres.rightTightness * right, mitres.leftTightness * left);
    const width = spec.fixedBelow ? Math.max(1, items[i].maxWidth) : items[i].maxWidth;
    if (mitres.hasCorner || !(tightness * width < 1)) return false;
  }
  let headings = -1;
  for (let i = 0; i < count && !runsRight; i++) {
    const other = source.of(items[i]);
    headings &= Mitres.of(other).headingsOf(other);
  }
  return headings !== 0;
}

/** Whether there is air under the segments that run the other way, so that nothing hangs from them. */
function hasUnderside(chain: Chain, spec: BandSpec): boolean {
  return chain.closed || spec.baseLine !== null;
}

/** @param facing the heading of the segments that have solid below them, or 0 if all do. */
function addHanging(section: Section, spec: BandSpec, facing: number, ribs: Ribs): void {
  if (facing * section.heading < 0) return;
  const { samples, count, heading } = section;
  let rib = ribs.extend(count);
  const { data } = ribs;
  for (let at = 0, end = count * STRIDE; at < end; at += STRIDE, rib += RIB) {
    const depth = hangingDepth(spec, samples, at);
    data[rib + TOP_X] = data[rib + BOTTOM_X] = samples[at + X];
    data[rib + TOP_Y] = samples[at + Y];
    data[rib + BOTTOM_Y] = samples[at + Y] - depth;
    data[rib + TOP_DEPTH] = 0;
    data[rib + BOTTOM_DEPTH] = depth;
    data[rib + RIB_ALONG] = data[rib + BOTTOM_ALONG] = samples[at + ALONG];
    data[rib + RIB_WIDTH] = samples[at + WIDTH];
    data[rib + TURN] = heading;
    data[rib + SEGMENT] = at - STRIDE;
  }
  dropUncovered(section, spec, ribs);
}

function addMitred(section: Section, spec: BandSpec, side: number, ribs: Ribs): void {
  const { samples, count } = section;
  const { above, below, fixedBelow } = spec;
  const { xy } = Mitres.of(section);
  let rib = ribs.extend(count);
  const { data } = ribs;
  for (let i = 0, at = 0; i < count; i++, at += STRIDE, rib += RIB) {
    const top = -above * samples[at + WIDTH];
    const bottom = fixedBelow ? below : below * samples[at + WIDTH];
    const x = side * xy[2 * i];
    const y = side * xy[2 * i + 1];
    data[rib + TOP_X] = samples[at + X] + x * top;
    data[rib + TOP_Y] = samples[at + Y] + y * top;
    data[rib + BOTTOM_X] = samples[at + X] + x * bottom;
    data[rib + BOTTOM_Y] = samples[at + Y] + y * bottom;
    data[rib + TOP_DEPTH] = top;
    data[rib + BOTTOM_DEPTH] = bottom;
    data[rib + RIB_ALONG] = data[rib + BOTTOM_ALONG] = samples[at + ALONG];
    data[rib + RIB_WIDTH] = samples[at + WIDTH];
    data[rib + TURN] = side;
    data[rib + SEGMENT] = at - STRIDE;
  }
  dropUncovered(section, spec, ribs);
}

function dropUncovered(section: Section, { covers }: BandSpec, ribs: Ribs): void {
  ribs.data[TURN] = 0;
  if (!covers) return;
  for (let i = 1; i < ribs.count; i++) if (!covers(section, (i - 1) * STRIDE)) ribs.data[i * RIB + TURN] = 0;
}

/**
 * Adds one side of the band (`sign` is 1 for the solid side). Each cell is cut back where another segment is nearer.
 */
function addTrimmed(
  chain: Chain,
  section: Section,
  spec: BandSpec,
  sign: number,
  source: SectionSource,
  ribs: Ribs,
): void {
  cells.begin(
    section,
    sign * chain.side * spec.side,
    sign > 0 ? spec.below : spec.above,
    sign > 0 ? spec.joinBelow : spec.joinAbove,
    sign > 0 && spec.fixedBelow,
  );
  const own = near.items.indexOf(section);
  const first = windowEnd(own, -1);
  const last = windowEnd(own, 1);
  let from = 0;
  let to = 0;
  const count = last - first + 1;
  // On a loop, start after the gap in `near`, so that sections on both sides of the loop's start stay in order.
  const shift = seamShift(first, last);
  for (let i = 0; i < count; i++) {
    const other = near.items[first + ((i + shift) % count)];
    if (other === section) from = cells.count;
    cells.addSection(source.of(other), spec, hasUnderside(chain, spec));
    if (other === section) to = cells.count;
  }
  // If the whole loop is in reach, two cells are also connected in the other direction around it.
  lap = !spec.overlaps ? -1 : chain.closed && count === chain.sections.count ? Math.abs(cells.turned) : Infinity;
  const trimmer = section.trimmer as Trimmer | null;
  trimmer?.begin(cells);
  for (let i = from; i < to; i++) {
    const cell = (trimmed = cells.items[i]);
    if (!cell.drawn) continue;
    envelope.begin(cell);
    const start = Math.max(0, i - MAX_NEARBY_SEGMENTS);
    const end = Math.min(cells.count, i + MAX_NEARBY_SEGMENTS);
    if (trimmer) trimmer.trim(cells, i, start, end, envelope, tryCell);
    else
      for (let j = start; j < end; j++)
        if (j !== i && cell.bounds.touches(cells.items[j].bounds)) tryCell(cells.items[j]);
    addCellRibs(cells, cell, envelope, sign, ribs);
  }
}

function tryCell(other: Cell): void {
  const apart = Math.abs(other.turned - trimmed.turned);
  if (lap < 0 || Math.min(apart, Math.abs(apart - lap)) < LOOP_ANGLE) envelope.trimAgainst(other);
}

function windowEnd(own: number, step: number): number {
  let end = own;
  for (let segments = 0; segments < MAX_NEARBY_SEGMENTS && end + step >= 0 && end + step < near.count;) {
    end += step;
    segments += near.items[end].count;
  }
  return end;
}

function seamShift(first: number, last: number): number {
  const { items } = near;
  if (items[last].next !== items[first]) return 0;
  for (let i = first + 1; i <= last; i++) if (items[i - 1].next !== items[i]) return i - first;
  return 0;
}
