// A cell is the convex area that one segment, or one facet of a round join, would cover if nothing were in its way.
import { direction } from '../curve/queries';
import { ALONG, STRIDE, WIDTH, X, Y } from '../curve/section';
import type { Section } from '../curve/section';
import { Box, Vector } from '../geometry/box';
import type { Point } from '../geometry/box';
import { lengthOf } from '../geometry/polygons';
import { CORNER_COSINE, MIN_MESH_EDGE, MITRE_LIMIT, ROUND_STEP } from '../geometry/tolerances';
import { EdgeJoin, hangingDepth } from './band-spec';
import type { BandSpec } from './band-spec';

/**
 * The depth of the cell of a segment that has no band. It stops other cells, but is too thin to take area from them.
 */
const BLOCKER_DEPTH = 0.01;
/** Radians. A bevel across a sharper turn would have no area. */
const MAX_BEVEL = 0.95 * Math.PI;

/** What places the texture, at a cell's first and last ray. */
class CellArt {
  along0 = 0.5;
  along1 = 0.5;
  /** What each pixel of depth adds to the distance along. */
  shift0 = 0.5;
  shift1 = 0.5;
  width0 = 0.5;
  width1 = 0.5;
}

/** The top edge runs from (x0, y0) to (x1, y1). The sides follow ray0 and ray1, each scaled to reach a depth of 1. */
export class Cell {
  x0 = 0.5;
  y0 = 0.5;
  x1 = 0.5;
  y1 = 0.5;
  ray0X = 0.5;
  ray0Y = 0.5;
  ray1X = 0.5;
  ray1Y = 0.5;
  /** The unit direction from the first ray to the last. */
  tangentX = 0.5;
  tangentY = 0.5;
  /** The gradient of depth. */
  normalX = 0.5;
  normalY = 0.5;
  depth0 = 0.5;
  depth1 = 0.5;
  /** One field for six, because V8 can make a slow table of an object with over 24. */
  readonly art = new CellArt();
  /** Radians turned since the first cell. It shows whether the curve has made a loop or has only turned back. */
  turned = 0.5;
  segment = 0;
  drawn = true;
  /** Whether the first and last rib may lean along the cut where a neighbour takes over. */
  leans0 = false;
  leans1 = false;
  readonly bounds = new Box();
  /** x, y of the four corners. */
  readonly corners = new Float64Array(8);
  /** a, b, c of four half-planes a·x + b·y + c ≥ 0: first side, last side, top, bottom. */
  readonly planes = new Float64Array(12);

  finish(): void {
    const { corners, x0, y0, x1, y1, tangentX, tangentY, normalX, normalY } = this;
    corners[0] = x0;
    corners[1] = y0;
    corners[2] = x0 + this.ray0X * this.depth0;
    corners[3] = y0 + this.ray0Y * this.depth0;
    corners[4] = x1 + this.ray1X * this.depth1;
    corners[5] = y1 + this.ray1Y * this.depth1;
    corners[6] = x1;
    corners[7] = y1;
    this.bounds.clear();
    for (let i = 0; i < 8; i += 2) this.bounds.addPoint(corners[i], corners[i + 1]);
    const turn = this.turn;
    this.setPlane(0, -turn * this.ray0Y, turn * this.ray0X, 0);
    this.setPlane(3, turn * this.ray1Y, -turn * this.ray1X, 6);
    this.setPlane(6, normalX, normalY, 0);
    const run = (corners[4] - corners[2]) * tangentX + (corners[5] - corners[3]) * tangentY;
    if (run > 0) this.setPlane(9, turn * (corners[3] - corners[5]), turn * (corners[4] - corners[2]), 2);
    else this.setPlane(9, -normalX, -normalY, 2);
  }

  /** 1 when the corners run counter-clockwise, else -1. */
  get turn(): number {
    return this.tangentX * this.ray0Y - this.tangentY * this.ray0X < 0 ? 1 : -1;
  }

  private setPlane(at: number, a: number, b: number, corner: number): void {
    this.planes[at] = a;
    this.planes[at + 1] = b;
    this.planes[at + 2] = -a * this.corners[corner] - b * this.corners[corner + 1];
  }
}

/** The cells of the sections around one section, in coordinates that start at `originX`, `originY`. */
export class Cells {
  readonly items: Cell[] = [];
  count = 0;
  originX = 0.5;
  originY = 0.5;
  turned = 0.5;
  private side = 1;
  private depth = 0.5;
  private join = EdgeJoin.MITRE;
  private isFixed = false;
  private last: Section | null = null;
  private readonly before = new Vector();
  private readonly own = new Vector();
  private readonly after = new Vector();
  private readonly ray = new Vector();

  begin(centre: Section, side: number, depth: number, join: EdgeJoin, isFixed: boolean): void {
    this.join = join;
    this.isFixed = isFixed;
    this.count = 0;
    this.originX = centre.startX;
    this.originY = centre.startY;
    this.side = side;
    this.depth = depth;
    this.turned = 0;
    this.last = null;
  }

  addSection(section: Section, spec: BandSpec, hasUnderside: boolean): void {
    // The curve left the area and came back. Add a large angle, so that this part counts as having made a loop.
    if (this.last && this.last.next !== section) this.turned += 1000;
    this.last = section;
    for (let at = 0, end = (section.count - 1) * STRIDE; at < end; at += STRIDE) {
      direction(section, at, this.own);
      if (spec.vertical) this.addHanging(section, at, spec, hasUnderside);
      else this.addPerpendicular(section, at, spec);
    }
  }

  private addHanging(section: Section, at: number, spec: BandSpec, hasUnderside: boolean): void {
    const { own } = this;
    if (Math.abs(section.samples[at + STRIDE + X] - section.samples[at + X]) < 1e-6) return;
    const cell = this.start(section, at, STRIDE, covers(spec, section, at) && (!hasUnderside || own.x * this.side > 0));
    if (cell.drawn) {
      cell.depth0 = Math.max(BLOCKER_DEPTH, hangingDepth(spec, section.samples, at));
      cell.depth1 = Math.max(BLOCKER_DEPTH, hangingDepth(spec, section.samples, at + STRIDE));
    }
    cell.ray0X = cell.ray1X = 0;
    cell.ray0Y = cell.ray1Y = cell.normalY = -1;
    cell.normalX = own.y / own.x;
    cell.finish();
  }

  private addPerpendicular(section: Section, at: number, spec: BandSpec): void {
    const { before, own, after, ray, side } = this;
    const drawn = covers(spec, section, at);
    const hasBefore = direction(section, at - STRIDE, before);
    const joinsBefore = hasBefore && drawn && covers(spec, section, at - STRIDE);
    const joinsAfter = direction(section, at + STRIDE, after) && drawn && covers(spec, section, at + STRIDE);
    const angle = hasBefore ? turnAngle(before, own) : 0;
    if (joinsBefore && !this.mitre(before, own) && this.opens(before, own)) this.addJoin(section, at);
    this.turned += angle;

    const cell = this.start(section, at, STRIDE, drawn);
    cell.normalX = side * own.y;
    cell.normalY = -side * own.x;
    // On the inside of a bend, cells have square ends and overlap, so that trimming them leaves no gap.
    const mitred0 = joinsBefore && this.mitre(before, own);
    cell.ray0X = mitred0 ? ray.x : cell.normalX;
    cell.ray0Y = mitred0 ? ray.y : cell.normalY;
    const mitred1 = joinsAfter && this.mitre(own, after);
    cell.ray1X = mitred1 ? ray.x : cell.normalX;
    cell.ray1Y = mitred1 ? ray.y : cell.normalY;
    cell.leans0 = spec.shearsCorners || (joinsBefore && before.x * own.x + before.y * own.y > CORNER_COSINE);
    cell.leans1 = spec.shearsCorners || (joinsAfter && own.x * after.x + own.y * after.y > CORNER_COSINE);
    cell.finish();
  }

  /** Whether the band spreads out at a turn. Turning straight back counts, so that the end is capped. */
  private opens(from: Point, to: Point): boolean {
    return this.side * (from.x * to.y - from.y * to.x) > -1e-12;
  }

  /** Whether two segments share one rib. If so, `ray` is its direction. */
  private mitre(from: Point, to: Point): boolean {
    const cosine = from.x * to.x + from.y * to.y;
    const sine = this.side * (from.x * to.y - from.y * to.x);
    if (cosine <= CORNER_COSINE || -sine * this.depth > MIN_MESH_EDGE / 10) return false;
    this.ray.x = (this.side * (from.y + to.y)) / (1 + cosine);
    this.ray.y = (-this.side * (from.x + to.x)) / (1 + cosine);
    return true;
  }

  /** Fills the outside of a corner. Each half carries on the texture of its own segment, as in a picture frame. */
  private addJoin(section: Section, at: number): void {
    const { before, own, side } = this;
    const angle = Math.abs(turnAngle(before, own));
    const isMitre = this.join === EdgeJoin.MITRE && Math.cos(angle / 2) * MITRE_LIMIT >= 1;
    const isBevel = this.join === EdgeJoin.BEVEL && angle < MAX_BEVEL;
    const half = isMitre || isBevel ? 1 : Math.ceil(angle / 2 / ROUND_STEP - 1e-6);
    const middle = isMitre ? 1 / Math.cos(angle / 2) : isBevel ? Math.cos(angle / 2) : 1;
    const first = Math.atan2(-side * before.x, side * before.y);
    const step = angle / 2 / half;
    for (let i = 0; i < 2 * half; i++) {
      const cell = this.start(section, at, 0, true);
      const reach0 = i === half ? middle : 1;
      const reach1 = i + 1 === half ? middle : 1;
      cell.ray0X = reach0 * Math.cos(first + side * step * i);
      cell.ray0Y = reach0 * Math.sin(first + side * step * i);
      cell.ray1X = reach1 * Math.cos(first + side * step * (i + 1));
      cell.ray1Y = reach1 * Math.sin(first + side * step * (i + 1));
      const spread = lengthOf(cell.ray1X - cell.ray0X, cell.ray1Y - cell.ray0Y);
      cell.tangentX = (cell.ray1X - cell.ray0X) / spread;
      cell.tangentY = (cell.ray1Y - cell.ray0Y) / spread;
      const scale = 1 / (cell.tangentY * cell.ray0X - cell.tangentX * cell.ray0Y);
      cell.normalX = cell.tangentY * scale;
      cell.normalY = -cell.tangentX * scale;
      cell.art.shift0 = spread * (i < half ? i : i - 2 * half);
      cell.art.shift1 = cell.art.shift0 + spread;
      cell.finish();
    }
  }

  /** A cell from the sample at `at` to the one at `at + span`. */
  private start({ samples }: Section, at: number, span: number, drawn: boolean): Cell {
    if (this.count === this.items.length) this.items.push(new Cell());
    const cell = this.items[this.count++];
    const { art } = cell;
    cell.x0 = samples[at + X] - this.originX;
    cell.y0 = samples[at + Y] - this.originY;
    cell.x1 = samples[at + span + X] - this.originX;
    cell.y1 = samples[at + span + Y] - this.originY;
    cell.tangentX = this.own.x;
    cell.tangentY = this.own.y;
    art.along0 = samples[at + ALONG];
    art.along1 = samples[at + span + ALONG];
    // Texturing divides depth by width, so both must have a matching minimum.
    art.width0 = Math.max(BLOCKER_DEPTH / this.depth, this.isFixed ? 1 : samples[at + WIDTH]);
    art.width1 = Math.max(BLOCKER_DEPTH / this.depth, this.isFixed ? 1 : samples[at + span + WIDTH]);
    cell.depth0 = Math.max(BLOCKER_DEPTH, drawn ? this.depth * art.width0 : 0);
    cell.depth1 = Math.max(BLOCKER_DEPTH, drawn ? this.depth * art.width1 : 0);
    art.shift0 = art.shift1 = 0;
    cell.turned = this.turned;
    cell.segment = at;
    cell.drawn = drawn;
    cell.leans0 = cell.leans1 = false;
    return cell;
  }
}

/** Whether the segment at offset `at`, which may lie one step into a neighbour, carries the band. */
function covers(spec: BandSpec, section: Section, at: number): boolean {
  const { previous, next } = section;
  if (!spec.covers) return true;
  if (at < 0) return previous !== null && spec.covers(previous, (previous.count - 2) * STRIDE);
  if (at >= (section.count - 1) * STRIDE) return next !== null && spec.covers(next, 0);
  return spec.covers(section, at);
}

function turnAngle(from: Point, to: Point): number {
  return Math.atan2(from.x * to.y - from.y * to.x, from.x * to.x + from.y * to.y);
}
