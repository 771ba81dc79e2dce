// Keeps one terrain within the budgets of `work.ts`. A change that can be refused is estimated before it is made.
import type { Curve, CurveListener, ShapeList } from '../../base/curve/curve';
import { mergeShape, PLAIN_SHAPE } from '../../base/curve/point-shape';
import type { PointShape } from '../../base/curve/point-shape';
import type { Box, Point } from '../../base/geometry/box';
import { isCoordinate } from '../../base/geometry/limits';
import { BUDGET } from '../../base/terrain/feature';
import type { TerrainBudget } from '../../base/terrain/feature';
import { SHAPE_SCHEMA } from '../../base/terrain/settings';
import type { TerrainSettings } from '../../base/terrain/settings';
import type { Terrain } from '../../base/terrain/terrain';
import { BoxSums } from './box-sums';
import { curveOf, draftOf, estimate, estimateSpans, isLight } from './estimate';
import type { Draft } from './estimate';
import type { Span } from './span';
import { BUDGETS, faultOf, Work } from './work';
import type { Demand } from './work';

/** The settings that estimates read. */
const COSTLY = Object.keys(SHAPE_SCHEMA).concat(
  ['renderMode', 'thickness', 'flatBottom'],
  ['physicsOnOff', 'physicsThickness', 'colliderTolerance', 'drivableLoops'],
);
/** A point shapes this many spans on each side. */
const INFLUENCE = 2;
/** Overlaps are not local, so they are counted again when this share of the points has been edited, or sooner near their budget. */
const RECOUNT_SHARE = 1 / 8;
/** Pixels. A shorter move is only that part of an edit. */
const WHOLE_MOVE = 512;

/** What is left out stays as it is. */
export interface Change {
  readonly settings?: Partial<TerrainSettings>;
  readonly points?: ArrayLike<Point>;
  readonly shapes?: ShapeList | null;
  /** By the name of a feature's part. */
  readonly demands?: Readonly<Record<string, Demand | null>>;
}

const budgets = new WeakMap<Terrain, Budget>();

export function budgetOf(terrain: Terrain): Budget {
  if (!budgets.has(terrain)) budgets.set(terrain, new Budget(terrain));
  return budgets.get(terrain) as Budget;
}

BUDGET.code = (terrain) => budgetOf(terrain as Terrain);

export class Budget implements TerrainBudget, CurveListener {
  private readonly demands = new Map<string, Demand>();
  /** At least the terrain's work. Edits add theirs and take none off. Null if it must be counted again. */
  private spent: Work | null = null;
  /** What `spent` was counted for. */
  private counted: Draft | null = null;
  /** The spans as they were counted. Null after an edit to the points. */
  private spans: { list: Span[]; sums: BoxSums } | null = null;
  private edits = 0;
  /** The share of the budget of overlaps that the last allowed change left. Null until there has been one. */
  private room: number | null = null;
  private isModified = false;
  /** No feature adds to the work of a span. */
  private isPlain = true;
  private isApproved = false;

  constructor(private readonly terrain: Terrain) {
    terrain.curve.listeners.push(this);
    terrain.ownSurface.beforeSampling = () => this.review();
  }

  get isSolid(): boolean {
    return this.terrain.host.store.physicsOnOff;
  }

  /** A feature calls it when its demand has changed. */
  setDemand(name: string, demand: Demand | null): void {
    if (demand) this.demands.set(name, demand);
    else if (!this.demands.delete(name)) return;
    const all = Array.from(this.demands.values());
    this.isPlain = !all.some(({ addSpan }) => addSpan);
    this.isModified = all.some(({ modifierRank }) => modifierRank !== undefined);
    this.settingsChanged();
  }

  /** Carries out what has been allowed as a whole, though the states on the way might not be. */
  approved(commit: () => void): void {
    const { isApproved } = this;
    this.isApproved = true;
    try {
      commit();
    } finally {
      this.isApproved = isApproved;
    }
  }

  /** Whether a curve of so many points needs no estimate. It makes no garbage. */
  isLight(points: number): boolean {
    return this.isApproved || (this.isPlain && isLight(this.terrain.host.store, points));
  }

  /** Throws if the terrain would be over a budget after a change. */
  allow(change: Change): void {
    if (this.isApproved) return;
    const { terrain } = this;
    const isPlain = this.isPlain && !change.demands;
    const settings = change.settings ? { ...terrain.host.store, ...change.settings } : terrain.host.store;
    if (isPlain && isLight(settings, Math.max(change.points?.length ?? 0, terrain.ownSurface.curve.count))) return;
    const work = new Work();
    const fault = faultOf(() => estimate(this.draft(change), work));
    // A saved scene can be over a budget from the start, and must not be stuck there.
    const mayBeOver = this.room === null || terrain.ownSurface.isBare;
    if (!fault) this.room = 1 - work.amounts.overlaps / BUDGETS.overlaps;
    else if (!mayBeOver || !faultOf(() => estimate(this.draft({}), new Work()))) throw fault;
  }

  allowSettings(settings: Partial<TerrainSettings>): void {
    const saved = this.terrain.host.store as unknown as Record<string, unknown>;
    const given = settings as Record<string, unknown>;
    if (!COSTLY.some((name) => name in given && given[name] !== saved[name])) return;
    if (!this.terrain.host.isEditor) this.allow({ settings });
    this.settingsChanged();
  }

  allowPoints(points: ArrayLike<Point>, shapes: ShapeList | null): void {
    if (!this.terrain.host.isEditor && points) this.allow({ points, shapes });
  }

  allowPoint(index: number, removed: number, x: number, y: number): void {
    if (this.isFree(1 - removed) || !isCoordinate(x) || !isCoordinate(y)) return;
    const { curve } = this.terrain;
    if (!Number.isInteger(index) || index < 0 || index + removed > curve.count) return;
    // A rope moves every point a little on each frame, which must be neither slow nor garbage.
    const moved = removed > 0 ? Math.abs(x - curve.xy[2 * index]) + Math.abs(y - curve.xy[2 * index + 1]) : WHOLE_MOVE;
    this.edits += Math.min(1, moved / WHOLE_MOVE);
    if (this.isPlain && !this.isDue) return;
    this.allowEdit(index, removed, [{ x, y }], [removed > 0 ? curve.getPointShape(index) : PLAIN_SHAPE]);
  }

  allowShape(index: number, shape: Partial<PointShape>): void {
    if (this.isFree(0)) return;
    const { curve } = this.terrain;
    const merged = mergeShape('shape', curve.getPointShape(index), shape);
    this.allowSplice(index, 1, [{ x: curve.xy[2 * index], y: curve.xy[2 * index + 1] }], [merged]);
  }

  /** It costs only the points near the edit, until the terrain may be near a budget. */
  allowSplice(start: number, removed: number, points: Point[], shapes: Readonly<PointShape>[]): void {
    if (this.isFree(points.length - removed)) return;
    this.edits += points.length;
    if (!this.isPlain || this.isDue) this.allowEdit(start, removed, points, shapes);
  }

  private get isDue(): boolean {
    return this.edits > RECOUNT_SHARE * (this.room ?? 1) * this.terrain.curve.count;
  }

  private allowEdit(start: number, removed: number, points: Point[], shapes: Readonly<PointShape>[]): void {
    const { curve } = this.terrain;
    const spliced = (from: number, to: number): { points: Point[]; shapes: Readonly<PointShape>[] } => {
      const [before, after] = [indices(from, start, curve), indices(start + removed, to, curve)];
      const pointAt = (i: number): Point => ({ x: curve.xy[2 * i], y: curve.xy[2 * i + 1] });
      const shapeAt = (i: number): Readonly<PointShape> => curve.getPointShape(i);
      return {
        points: before.map(pointAt).concat(points, after.map(pointAt)),
        shapes: before.map(shapeAt).concat(shapes, after.map(shapeAt)),
      };
    };
    const [from, to] = [start - INFLUENCE - 1, start + removed + INFLUENCE + 1];
    const near = curve.isLoop ? spliced(from, to) : spliced(Math.max(0, from), Math.min(curve.count, to));
    if (!this.isDue && this.fitsWith(near)) return;
    this.spent = null;
    this.allow(spliced(0, curve.count));
    this.edits = 0;
  }

  /**
   * For a feature that grows a little at a time, and whose demand already holds the new part.
   * @param addMore adds at least that part's work, given the spans in `box` as they were last counted.
   * @returns whether all was counted again instead.
   */
  allowMore(box: Box, addMore: (spans: Span[], work: Work) => void): boolean {
    const { spans, spent } = this;
    if (spans && spent) {
      const near: Span[] = [];
      spans.sums.near(box, (index) => near.push(spans.list[index]));
      if (!faultOf(() => addMore(near, spent))) return false;
    }
    const list: Span[] = [];
    const fault = this.recount(list);
    if (fault) throw fault;
    this.spans = {
      list,
      sums: new BoxSums(
        list.map(({ bounds }) => bounds),
        [],
        0,
      ),
    };
    return true;
  }

  settingsChanged(): void {
    this.spent = this.spans = null;
    // It may fit now.
    if (this.terrain.ownSurface.isBare) this.terrain.ownSurface.invalidate();
  }

  pointsChanged(start: number, _removed: number, inserted: number): void {
    const { spent, counted } = this;
    this.spans = null;
    if (!spent || !counted || this.isPlain || counted.curve.isStreamed) return;
    const { spanCount, isLoop } = counted.curve;
    const [from, to] = [start - INFLUENCE, start + inserted + INFLUENCE - 1];
    try {
      estimateSpans(counted, Math.max(0, from), Math.min(spanCount, to), spent);
      if (isLoop && from < 0) estimateSpans(counted, spanCount - INFLUENCE, spanCount, spent);
      if (isLoop && to > spanCount) estimateSpans(counted, 0, INFLUENCE, spent);
    } catch {
      this.spent = null;
    }
  }

  /** Whether an edit to the terrain's own points needs no estimate. */
  private isFree(growth: number): boolean {
    const { host, curve, ownSurface } = this.terrain;
    return host.isEditor || ownSurface.curve !== curve || this.isLight(curve.count + growth);
  }

  /** Whether there is room for the work of a few points, on top of all that is there. */
  private fitsWith({ points, shapes }: { points: Point[]; shapes: ShapeList }): boolean {
    if (!this.spent) this.recount();
    const { spent, counted } = this;
    if (!spent || !counted) return false;
    const curve = curveOf({ ...counted.settings, closed: false, sortInXDirection: false }, points, shapes);
    return !faultOf(() => estimateSpans({ ...counted, curve }, 0, curve.spanCount, spent.copy()));
  }

  /** What could not be refused, such as a saved scene or a component that is switched on, loses its modifiers instead. */
  private review(): void {
    const { ownSurface: surface, problems } = this.terrain;
    if (!surface.isBare && (this.spent || !this.isModified)) return;
    const fault = this.isModified ? this.recount() : null;
    const message = fault && `The heightmap and the edit layers are left out. ${fault.message}`;
    if (!this.isApproved || !fault) problems.report('over-budget', message);
    if (surface.isBare === !!fault) return;
    surface.isBare = !!fault;
    surface.invalidate();
  }

  private recount(kept?: Span[]): Error | null {
    const [draft, work] = [this.draft({}), new Work()];
    const fault = faultOf(() => estimate(draft, work, kept));
    this.spans = null;
    this.counted = draft;
    this.spent = fault ? null : work;
    return fault;
  }

  private draft(change: Change): Draft {
    const { terrain } = this;
    const settings = { ...terrain.settings, ...change.settings };
    const demands = { ...change.demands };
    this.demands.forEach((demand, name) => name in demands || (demands[name] = demand));
    let { curve } = terrain;
    const { closed, sortInXDirection, curveType } = curve.settings;
    const isSame =
      closed === settings.closed && sortInXDirection === settings.sortInXDirection && curveType === settings.curveType;
    if (change.points) curve = curveOf(settings, change.points, change.shapes);
    else if (!isSame) curve = curveOf(settings, terrain.host.store._points, terrain.host.store._shapes);
    return draftOf(settings, curve, Object.values(demands));
  }
}

/** From one index up to another, wrapped round a loop. */
function indices(from: number, to: number, { count }: Curve): number[] {
  return Array.from({ length: to - from }, (_, i) => (from + i + count) % count);
}
