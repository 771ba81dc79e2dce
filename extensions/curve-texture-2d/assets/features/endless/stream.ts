import { Curve } from '../../base/curve/curve';
import type { CurveListener, CurveSettings } from '../../base/curve/curve';
import { sameShape } from '../../base/curve/point-shape';
import { ALONG, CHUNK_CELL, SECTION_CELL, SPAN, STRIDE } from '../../base/curve/section';
import type { Surface } from '../../base/curve/surface';
import { removeFrom } from '../../base/geometry/buffers';
import { MAX_POINTS } from '../../base/geometry/limits';
import type { Budget } from '../common/budget';
import type { Demand } from '../common/work';
import { blockAt, blockStart, checkPlace, Course } from './course';
import { appendPath } from './paths';
import type { Path, PathPoint } from './paths';

/** The ground of one block. It stays the same object for as long as it is streamed in and keeps its shape. */
export interface Block {
  readonly index: number;
  readonly paths: Path[];
}

/** Blocks, joined into one list of points. */
interface Stretch {
  blocks: readonly Block[];
  points: PathPoint[];
  /** For each block, the index of the first point that is in it or after it, and the index after its last. */
  starts: number[];
  ends: number[];
}

/** Generating a point takes as long as this many samples. */
const POINT_COST = 12;

const EMPTY: Stretch = { blocks: [], points: [], starts: [], ends: [] };

/**
 * Makes a surface show the endless ground around a moving x. Ground is added and removed in blocks of whole sections.
 * Every point has its own handles, so the blocks that stay are never rebuilt.
 */
export class EndlessStream implements CurveListener {
  private readonly curve = new Curve();
  private readonly demand: Demand = { curve: this.curve };
  /** The surface's previous curve, which `dispose` restores. */
  private readonly replaced: Curve;
  private course: Course | null = null;
  /** How far blocks are streamed to each side. */
  private reach = 0;
  private shown = EMPTY;
  private first = 0;
  /** The curve holds the blocks from `first` up to, not including, `end`. */
  private end = 0;
  /** The block that the last slide was heading for. It is made and estimated in a quiet frame, as a slide has enough to do. */
  private due: number | null = null;
  private ahead: Block | null = null;

  /**
   * Call `show` next.
   * @param beforeRead may show a newer course. It is called before ground is made for a brush.
   * @param budget is asked before any ground is shown.
   */
  constructor(
    readonly surface: Surface,
    private readonly beforeRead?: () => void,
    private readonly budget?: Budget,
  ) {
    this.replaced = surface.curve;
    this.replaced.listeners.push(this);
    this.curve.isStreamed = true;
    this.curve.stretchAround = (minX, maxX) => this.stretchAround(minX, maxX);
    this.settingsChanged();
    surface.setCurve(this.curve);
  }

  /** A new list whenever it changes. */
  get blocks(): readonly Block[] {
    return this.shown.blocks;
  }

  dispose(): void {
    removeFrom<CurveListener>(this.replaced.listeners, this);
    this.surface.setCurve(this.replaced);
    this.budget?.setDemand('endless', null);
    this.surface.textureStart = 0;
  }

  /** Shows a course around `x`. It throws, and changes nothing, if the height function fails. */
  show(course: Course, x: number): void {
    const { curve } = this;
    const reach = course.options.radius + course.layout.overhang;
    const first = blockAt(checkPlace(x) - reach);
    const next = join(first, blockAt(x + reach) + 1, (index) => {
      const made = { index, paths: course.block(index) };
      const old = this.shownBlock(index);
      return old && samePaths(old.paths, made.paths) ? old : made;
    });
    this.allow(next.points, course);
    this.write(next, blockAt(x), false, ({ points }) => {
      curve.splicePoints(0, curve.count, []);
      curve.chunkCell = chunkCellFor(course.options.radius);
      curve.configure({ sortInXDirection: course.layout.isEmpty });
      curve.splicePoints(0, 0, points, points);
    });
    this.course = course;
    this.reach = reach;
    this.due = this.ahead = null;
  }

  /** Costs nothing until a block is due. It throws, and changes nothing, if the height function fails. */
  moveTo(x: number): void {
    const { course, reach } = this;
    if (!course) return;
    const wantedFirst = Math.round((checkPlace(x) - reach) / SECTION_CELL);
    const wantedEnd = Math.round((x + reach) / SECTION_CELL) + 1;
    if (wantedFirst >= this.end || wantedEnd <= this.first) {
      this.show(course, x);
      return;
    }
    // Keep one extra block on each side, so that moving back and forth builds nothing.
    const first = Math.max(wantedFirst - 1, Math.min(wantedFirst, this.first));
    const end = Math.min(wantedEnd + 1, Math.max(wantedEnd, this.end));
    if (first !== this.first || end !== this.end) this.slide(course, first, end);
    else if (this.due !== null) this.prepare(course, this.due);
  }

  pointsChanged(): void {
    // The replaced points are not shown.
  }

  settingsChanged(): void {
    const { curveType, smoothness } = this.replaced.settings;
    this.curve.configure({ curveType, smoothness });
  }

  private stretchAround(minX: number, maxX: number): Curve {
    this.beforeRead?.();
    const { course } = this;
    if (!course) return this.curve;
    // The sections at a curve's two ends may differ from those of a longer curve, so it has a block to spare.
    const margin = course.layout.overhang + SECTION_CELL;
    checkCount((maxX - minX + 2 * margin) / course.step);
    const { points } = this.stretchOf(course, blockAt(minX - margin), blockAt(maxX + margin) + 1);
    this.allow(points);
    return streamedCurve(points, this.curve.settings);
  }

  private allow(points: PathPoint[], course = this.course as Course): void {
    const { budget } = this;
    if (budget && !budget.isLight(points.length))
      budget.allow({ demands: { endless: demandOfPoints(points, course) } });
  }

  private stretchOf(course: Course, first: number, end: number): Stretch {
    const make = (index: number): Block =>
      this.ahead?.index === index ? this.ahead : { index, paths: course.block(index) };
    return join(first, end, (index) => this.shownBlock(index) ?? make(index));
  }

  private prepare(course: Course, index: number): void {
    this.due = null;
    try {
      this.ahead = { index, paths: course.block(index) };
      this.allow(this.stretchOf(course, Math.min(index, this.first), Math.max(index + 1, this.end)).points);
    } catch {
      // A refusal, or a height function's failure, is reported when the ground gets there.
      this.ahead = null;
    }
  }

  private shownBlock(index: number): Block | undefined {
    return this.shown.blocks[index - this.first];
  }

  private slide(course: Course, first: number, end: number): void {
    const { curve, shown } = this;
    const next = this.stretchOf(course, first, end);
    const isAllowed = next.blocks.every((block) => block === this.ahead || block === this.shownBlock(block.index));
    if (!isAllowed) this.allow(next.points);
    const firstKept = Math.max(first, this.first);
    const lastKept = Math.min(end, this.end) - 1;
    // The outermost points of the blocks that stay are replaced too, because they take after their new neighbours.
    const oldHead = shown.starts[firstKept - this.first] + 1;
    const newHead = next.starts[firstKept - first] + 1;
    const kept = shown.ends[lastKept - this.first] - 1 - oldHead;
    const splice = (start: number, removed: number, points: PathPoint[]): void =>
      curve.splicePoints(start, removed, points, points);
    const { first: oldFirst, end: oldEnd } = this;
    this.write(next, Math.ceil((firstKept + lastKept) / 2), isAllowed, ({ points }) => {
      if (kept < 0) return splice(0, curve.count, points);
      if (end !== oldEnd) splice(oldHead + kept, curve.count - oldHead - kept, points.slice(newHead + kept));
      if (first !== oldFirst) splice(0, oldHead, points.slice(0, newHead));
    });
    if (end > oldEnd) this.due = end;
    else if (first < oldFirst) this.due = first - 1;
  }

  /**
   * Runs `edit`, and keeps the texture in place at the start of block `pinned`. If that block is new, its x is used as
   * the texture distance.
   * @param isCounted whether the budget has seen all of this ground before.
   */
  private write(next: Stretch, pinned: number, isCounted: boolean, edit: (next: Stretch) => void): void {
    const { surface } = this;
    const distance = this.shownBlock(pinned) ? surface.textureStart + this.distanceTo(pinned) : blockStart(pinned);
    edit(next);
    if (!isCounted || surface.isBare) this.budget?.setDemand('endless', this.demand);
    this.shown = next;
    this.first = next.blocks[0].index;
    this.end = this.first + next.blocks.length;
    surface.textureStart = distance - this.distanceTo(pinned);
  }

  /** The distance along the curve at which a block starts. */
  private distanceTo(block: number): number {
    const { chain } = this.surface;
    const point = this.shown.starts[block - this.first];
    const { items, count } = chain.sections;
    let index = 0;
    while (index < count && items[index].firstSpan + items[index].spanCount <= point) index++;
    if (index === count) return chain.length;
    const { samples, firstSpan } = items[index];
    let at = 0;
    while (at < (items[index].count - 1) * STRIDE && samples[at + SPAN] < point - firstSpan) at += STRIDE;
    return chain.distanceTo(index) + samples[at + ALONG];
  }
}

/** The ground that a course shows round an x. It makes the points, but does not sample them. */
export function demandOfCourse(course: Course, x: number): Demand {
  const reach = course.options.radius + course.layout.overhang;
  const { points } = join(blockAt(x - reach), blockAt(x + reach) + 1, (index) => ({
    index,
    paths: course.block(index),
  }));
  return demandOfPoints(points, course);
}

function demandOfPoints(points: PathPoint[], course: Course): Demand {
  return {
    curve: streamedCurve(points, { sortInXDirection: course.layout.isEmpty }),
    addFixed: (work) => work.add('samples', POINT_COST * points.length),
  };
}

function streamedCurve(points: PathPoint[], settings: Partial<CurveSettings>): Curve {
  const curve = new Curve();
  curve.isStreamed = true;
  curve.configure(settings);
  curve.splicePoints(0, 0, points, points);
  return curve;
}

/** Makes the blocks one by one, so that it stops as soon as they have too many points. */
function join(first: number, end: number, blockOf: (index: number) => Block): Stretch {
  const blocks: Block[] = [];
  const stretch: Stretch = { blocks, points: [], starts: [], ends: [] };
  const { points } = stretch;
  for (let index = first; index < end; index++) {
    const block = blockOf(index);
    const { paths } = block;
    blocks.push(block);
    const isJoined = paths.length > 0 && points[points.length - 1]?.x === paths[0][0].x;
    stretch.starts.push(points.length - (isJoined ? 1 : 0));
    for (const path of paths) appendPath(points, path);
    stretch.ends.push(points.length);
    checkCount(points.length);
  }
  return stretch;
}

/** A chunk is drawn again whole when it gains or loses a block, so those in view should end short of the radius. */
function chunkCellFor(radius: number): number {
  let cell = CHUNK_CELL;
  while (cell > radius / 2 && cell > 2 * SECTION_CELL) cell /= 2;
  return cell;
}

function checkCount(points: number): void {
  if (points <= MAX_POINTS) return;
  throw new RangeError(
    `That much endless ground has at least ${Math.floor(points)} points, and the limit is ${MAX_POINTS}.`,
  );
}

function samePaths(a: Path[], b: Path[]): boolean {
  const samePoint = (p: PathPoint, q: PathPoint): boolean => p.x === q.x && p.y === q.y && sameShape(p, q);
  const samePath = (p: Path, q: Path): boolean => p.length === q.length && p.every((at, i) => samePoint(at, q[i]));
  return a.length === b.length && a.every((path, i) => samePath(path, b[i]));
}
