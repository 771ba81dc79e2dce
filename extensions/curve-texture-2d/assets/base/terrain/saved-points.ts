import { checkPoints, checkShapes } from '../curve/curve';
import type { Curve, CurveListener, CurveSettings, ShapeList } from '../curve/curve';
import { mergeShape, PLAIN_SHAPE } from '../curve/point-shape';
import type { PointShape } from '../curve/point-shape';
import type { Point } from '../geometry/box';
import { resize } from '../geometry/buffers';
import { checkInteger, isCoordinate, MAX_COORDINATE, MAX_POINTS } from '../geometry/limits';
import type { Problems } from './problems';

/** Makes the objects that a host saves. */
export interface PointMaker {
  /** If true, `assign` accepts invalid points and `load` reports them. The editor's undo passes through such states. */
  readonly isEditor: boolean;
  newPoint(): Point;
  /** A plain shape. */
  newShape(): PointShape;
}

/** The serialized fields. `_shapes` is empty while every point is plain. */
export interface PointFields {
  _points: Point[];
  _shapes: PointShape[];
}

/**
 * Keeps a terrain's saved points and its curve the same, whichever of them changes. The saved points keep their given
 * order until one is edited. So `closed` and `sortInXDirection` can be set after the points, and undo loses nothing.
 */
export class SavedPoints implements CurveListener {
  /** The saved points in the curve's order, where that differs. */
  private sorted: PointFields | null = null;
  /** The point objects made here. Any other object in `points` was put there by a script. */
  private readonly owned: Point[] = [];
  private isLoading = false;

  constructor(
    private readonly fields: PointFields,
    private readonly curve: Curve,
    private readonly maker: PointMaker,
    private readonly problems: Problems,
  ) {
    curve.listeners.push(this);
  }

  get points(): Point[] {
    return (this.sorted ?? this.fields)._points;
  }

  /** Stores copies. Call `load` afterwards. In the editor, invalid points are stored too, and `load` reports them. */
  assign(points: ArrayLike<Point>, shapes: ShapeList | null): void {
    if (!this.maker.isEditor) checkPoints(points);
    const checked = checkShapes(shapes ?? [], points.length);
    // A script may still hold the array from before its points passed each other.
    const current = points === this.fields._points ? this.fields : (this.sorted ?? this.fields);
    const isLive = points === current._points;
    if (isLive) this.copyUnowned(current._points);
    // Points that are only moved keep their shapes. So does undo, which restores the two lists one by one.
    const keepsShapes = !shapes && (this.maker.isEditor || (isLive && points.length === this.curve.count));
    const isPlain = checked.every((shape) => shape === PLAIN_SHAPE);
    this.fields._shapes = keepsShapes
      ? current._shapes
      : isPlain
        ? []
        : checked.map((shape) => Object.assign(this.maker.newShape(), shape));
    this.fields._points = isLive ? current._points : this.copyAll(points);
    this.sorted = null;
  }

  /**
   * Copies the saved points to the curve. An invalid point is replaced by its neighbour, so the indices still match.
   */
  load(settings: CurveSettings): void {
    const { fields, curve } = this;
    const points = this.usablePoints();
    const shapes = this.usableShapes();
    this.isLoading = true;
    try {
      curve.configure(settings);
      const order = curve.setPoints(points, shapes);
      this.sorted = order && {
        _points: order.map((i) => fields._points[i]).concat(fields._points.slice(order.length)),
        _shapes: fields._shapes.length > 0 ? order.map((i) => fields._shapes[i] ?? this.maker.newShape()) : [],
      };
      this.noteOwned(0);
    } finally {
      this.isLoading = false;
    }
  }

  settingsChanged(): void {
    // Nothing to save: the curve's settings always come from the store.
  }

  pointsChanged(start: number, removed: number, inserted: number): void {
    if (this.isLoading) return;
    const { fields, curve } = this;
    if (this.sorted) Object.assign(fields, this.sorted);
    this.sorted = null;
    const oldCount = fields._points.length;
    let hasShapes = fields._shapes.length > 0;
    for (let i = start; i < start + inserted && !hasShapes; i++) hasShapes = curve.getPointShape(i) !== PLAIN_SHAPE;
    while (hasShapes && fields._shapes.length < oldCount) fields._shapes.push(this.maker.newShape());
    if (inserted !== removed) this.resizeLists(start, removed, inserted, hasShapes);
    for (let i = start; i < start + inserted; i++) {
      const point = fields._points[i] ?? (fields._points[i] = this.maker.newPoint());
      point.x = curve.xy[2 * i];
      point.y = curve.xy[2 * i + 1];
      if (hasShapes)
        fields._shapes[i] = Object.assign(fields._shapes[i] ?? this.maker.newShape(), curve.getPointShape(i));
    }
  }

  /** Apart from `pointsChanged`, because a function that holds a closure allocates on every call. */
  private resizeLists(start: number, removed: number, inserted: number, hasShapes: boolean): void {
    const { fields, maker } = this;
    resize(fields._points, start, removed, inserted, () => maker.newPoint());
    if (hasShapes) resize(fields._shapes, start, removed, inserted, () => maker.newShape());
    this.noteOwned(start);
  }

  private noteOwned(from: number): void {
    const { owned, points } = this;
    for (let i = from; i < points.length; i++) owned[i] = points[i];
    owned.length = points.length;
  }

  /** Edits change points in place, so copy any object that belongs to a script or is in the list twice. */
  private copyUnowned(points: Point[]): void {
    let i = 0;
    while (i < points.length && points[i] === this.owned[i]) i++;
    if (i === points.length) return;
    const unused = new Set(this.owned);
    for (i = 0; i < points.length; i++) if (!unused.delete(points[i])) points[i] = this.copy(points[i]);
  }

  /** `Array.from` takes several times as long. */
  private copyAll(points: ArrayLike<Point>): Point[] {
    const copies: Point[] = [];
    for (let i = 0; i < points.length; i++) copies.push(this.copy(points[i]));
    return copies;
  }

  private copy(point: Point): Point {
    const copy = this.maker.newPoint();
    copy.x = point?.x;
    copy.y = point?.y;
    return copy;
  }

  private usablePoints(): Point[] {
    if (!Array.isArray(this.fields._points)) this.fields._points = [];
    const saved = this.fields._points;
    const tooMany = `Only the first ${MAX_POINTS} of ${saved.length} control points are used.`;
    this.problems.report('too-many-points', saved.length > MAX_POINTS ? tooMany : null);
    const points = saved.length > MAX_POINTS ? saved.slice(0, MAX_POINTS) : saved;
    const bad = points.findIndex((point) => !isUsable(point));
    if (bad < 0) {
      this.problems.report('bad-point', null);
      return points;
    }
    const place = `(${points[bad]?.x}, ${points[bad]?.y})`;
    const rule = `coordinates must be finite numbers within ±${MAX_COORDINATE}`;
    this.problems.report('bad-point', `Control point ${bad} at ${place} is skipped: ${rule}.`);
    let last = points.find(isUsable) ?? { x: 0, y: 0 };
    return Array.from(points, (point) => (last = isUsable(point) ? point : last));
  }

  private usableShapes(): Readonly<PointShape>[] {
    if (!Array.isArray(this.fields._shapes)) this.fields._shapes = [];
    let problem: string | null = null;
    const shapes = this.fields._shapes.map((shape, i) => {
      try {
        return mergeShape(`The shape of point ${i}`, PLAIN_SHAPE, shape ?? {});
      } catch (error) {
        problem = problem ?? (error as Error).message;
        return PLAIN_SHAPE;
      }
    });
    this.problems.report('bad-shape', problem);
    return shapes;
  }
}

function isUsable(point: Point | null | undefined): boolean {
  return !!point && isCoordinate(point.x) && isCoordinate(point.y);
}

interface PointOwner {
  readonly curve: Curve;
  readonly host: { isDestroyed?(): boolean };
  setPoint(index: number, x: number, y: number): number;
}

/** Once its point is gone it is a plain pair of numbers, so that a tween can run to its end. */
class LivePoint implements Point {
  private readonly last = { x: 0, y: 0 };

  constructor(
    private readonly owner: PointOwner,
    public index: number,
  ) {
    this.read();
  }

  get x(): number {
    this.read();
    return this.last.x;
  }
  set x(x: number) {
    this.move(x, this.y);
  }

  get y(): number {
    this.read();
    return this.last.y;
  }
  set y(y: number) {
    this.move(this.x, y);
  }

  /** False if the point is gone. */
  private read(): boolean {
    const { owner, index, last } = this;
    if (index < 0 || owner.host.isDestroyed?.() || index >= owner.curve.count) return false;
    last.x = owner.curve.xy[2 * index];
    last.y = owner.curve.xy[2 * index + 1];
    return true;
  }

  private move(x: number, y: number): void {
    if (this.read()) this.owner.setPoint(this.index, x, y);
    this.last.x = x;
    this.last.y = y;
  }
}

/** One object for each control point that a script has asked for, so that two tweens of a point share it. */
export class LivePoints implements CurveListener {
  /** Sparse, by index. */
  private readonly points: LivePoint[] = [];

  constructor(private readonly owner: PointOwner) {}

  get(index: number): Point {
    const { points, owner } = this;
    checkInteger('index', index, 0, owner.curve.count - 1);
    return points[index] ?? (points[index] = new LivePoint(owner, index));
  }

  /** A point may have passed others. Returns `to`. */
  moved(from: number, to: number): number {
    if (from === to) return to;
    const { points } = this;
    const point = points[from];
    this.pointsChanged(from, 1, 0);
    this.pointsChanged(to, 0, 1);
    if (point) points[(point.index = to)] = point;
    return to;
  }

  /** Points that were replaced keep their indices, as far as the new ones reach. */
  pointsChanged(start: number, removed: number, inserted: number): void {
    if (removed !== inserted) this.renumber(start, removed, inserted);
  }

  private renumber(start: number, removed: number, inserted: number): void {
    const { points } = this;
    const later = points.splice(start + removed);
    points.splice(start + inserted).forEach((gone) => (gone.index = -1));
    later.forEach((point, i) => (points[(point.index = start + inserted + i)] = point));
  }

  settingsChanged(): void {
    // No point has moved.
  }
}
