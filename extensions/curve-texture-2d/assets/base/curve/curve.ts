import { Vector } from '../geometry/box';
import type { Point } from '../geometry/box';
import { reserve, resize } from '../geometry/buffers';
import {
  checkCoordinate,
  checkInteger,
  checkNumber,
  describe,
  isCoordinate,
  MAX_COORDINATE,
  MAX_POINTS,
  MAX_SMOOTHNESS,
} from '../geometry/limits';
import { blendColors } from '../terrain/schema';
import { mergeShape, PLAIN_SHAPE, sameShape } from './point-shape';
import type { PointShape } from './point-shape';
import { CHUNK_CELL } from './section';

/** The kind of curve through the control points. */
export enum CurveType {
  /** Catmull-Rom that neither loops nor overshoots between unevenly spaced points. */
  CENTRIPETAL = 0,
  /** Classic Catmull-Rom. */
  UNIFORM = 1,
  /** Straight lines. */
  LINEAR = 2,
}

export interface CurveSettings {
  curveType: CurveType;
  /** Pieces per span, from 0 to 64. */
  smoothness: number;
  closed: boolean;
  sortInXDirection: boolean;
}

export type ShapeList = ArrayLike<Partial<PointShape> | null | undefined>;

export interface CurveListener {
  /** At index `start`, `removed` points were replaced by `inserted` new ones. The curve is already updated. */
  pointsChanged(start: number, removed: number, inserted: number): void;
  settingsChanged(): void;
}

const moved = new Vector();
const plainShape = (): Readonly<PointShape> => PLAIN_SHAPE;

/** Control points and the settings that join them. Every method checks its input before it changes anything. */
export class Curve {
  count = 0;
  /** x, y pairs. Read only. */
  xy = new Float64Array(16);
  readonly settings: Readonly<CurveSettings> = {
    curveType: CurveType.CENTRIPETAL,
    smoothness: 16,
    closed: false,
    sortInXDirection: true,
  };
  readonly listeners: CurveListener[] = [];
  /** True for the loaded part of endless ground. Its points are not saved, and their coordinates have no limit. */
  isStreamed = false;
  /** Pixels. Set it only while the curve is empty. */
  chunkCell = CHUNK_CELL;
  /** A curve that covers a range of x, even where this one is not streamed in. Its points are for reading only. */
  stretchAround: (minX: number, maxX: number) => Curve = () => this;
  /** One for each point. Read only. */
  shapes: Readonly<PointShape>[] = [];

  /** Two points make a line, not a loop. */
  get isLoop(): boolean {
    return this.settings.closed && this.count > 2;
  }

  get isSorted(): boolean {
    return this.settings.sortInXDirection && !this.settings.closed;
  }

  get spanCount(): number {
    return this.isLoop ? this.count : Math.max(0, this.count - 1);
  }

  getPoints(): Point[] {
    const points: Point[] = [];
    for (let i = 0; i < this.count; i++) points.push({ x: this.xy[2 * i], y: this.xy[2 * i + 1] });
    return points;
  }

  getShapes(): Readonly<PointShape>[] {
    return this.shapes.slice();
  }

  getPointShape(index: number): Readonly<PointShape> {
    return this.shapes[this.checkIndex(index, this.count - 1)];
  }

  /** Changes settings. When that turns sorting on, the points are sorted. */
  configure(change: Partial<CurveSettings>): void {
    const old = this.settings;
    const next: CurveSettings = {
      curveType: checkInteger('curveType', change.curveType ?? old.curveType, 0, CurveType.LINEAR),
      smoothness: checkNumber('smoothness', change.smoothness ?? old.smoothness, 0, MAX_SMOOTHNESS),
      closed: change.closed ?? old.closed,
      sortInXDirection: change.sortInXDirection ?? old.sortInXDirection,
    };
    if ((Object.keys(next) as (keyof CurveSettings)[]).every((key) => next[key] === old[key])) return;
    const wasSorted = this.isSorted;
    Object.assign(old, next);
    this.listeners.forEach((listener) => listener.settingsChanged());
    if (this.isSorted && !wasSorted) this.setPoints(this.getPoints(), this.getShapes());
  }

  /**
   * Replaces every point. Only the stretch that differs counts as changed.
   * @returns for each point its index in `points`, or null when sorting moved none.
   */
  setPoints(points: ArrayLike<Point>, shapes: ShapeList = []): number[] | null {
    checkPoints(points);
    const order = this.isSorted ? sortedOrder(points) : null;
    const checked = checkShapes(shapes, points.length);
    const list = order ? order.map((i) => points[i]) : points;
    const shapeList = order ? order.map((i) => checked[i]) : checked;
    const shared = Math.min(this.count, list.length);
    let head = 0;
    while (head < shared && this.hasPointAt(head, list[head], shapeList[head])) head++;
    let tail = 0;
    for (let i = list.length - 1; head + tail < shared; i--, tail++) {
      if (!this.hasPointAt(this.count - 1 - tail, list[i], shapeList[i])) break;
    }
    this.replace(head, this.count - head - tail, list, shapeList, head, list.length - head - tail);
    return order;
  }

  /** Replaces a run of points. On a sorted curve they must keep the order. A streamed curve's are not checked. */
  splicePoints(start: number, removed: number, points: ArrayLike<Point>, shapes: ShapeList = []): void {
    this.checkIndex(start, this.count);
    checkInteger('The number of points to remove', removed, 0, this.count - start);
    if (!this.isStreamed) checkPoints(points);
    checkCount(this.count - removed + points.length);
    if (this.isSorted && points.length > 0) {
      const before = start > 0 ? this.xy[2 * start - 2] : -Infinity;
      const after = start + removed < this.count ? this.xy[2 * (start + removed)] : Infinity;
      if (sortedOrder(points) || points[0].x < before || points[points.length - 1].x > after) {
        throw new RangeError('The points must be in x order while sortInXDirection is on.');
      }
    }
    const checked = this.isStreamed ? (shapes as PointShape[]) : checkShapes(shapes, points.length);
    this.replace(start, removed, points, checked, 0, points.length);
  }

  /** @returns the point's index afterwards: on a sorted curve it can pass its neighbours. */
  setPoint(index: number, x: number, y: number): number {
    moved.x = checkCoordinate('x', x);
    moved.y = checkCoordinate('y', y);
    return this.movePoint(index, moved);
  }

  /** `setPoint` without garbage. V8 allocates fractions that are passed as arguments, but not an object's fields. */
  movePoint(index: number, point: Readonly<Point>): number {
    this.checkIndex(index, this.count - 1);
    const { x, y } = point;
    if (!(Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE)) checkPoints([point]);
    const { xy, shapes } = this;
    if (xy[2 * index] === x && xy[2 * index + 1] === y) return index;
    let target = index;
    if (this.isSorted) {
      while (target > 0 && xy[2 * target - 2] > x) target--;
      if (target === index) while (target < this.count - 1 && xy[2 * target + 2] < x) target++;
    }
    const shape = shapes[index];
    for (let i = index, step = target > index ? 1 : -1; i !== target; i += step) {
      xy[2 * i] = xy[2 * (i + step)];
      xy[2 * i + 1] = xy[2 * (i + step) + 1];
      shapes[i] = shapes[i + step];
    }
    xy[2 * target] = x;
    xy[2 * target + 1] = y;
    shapes[target] = shape;
    const passed = Math.abs(target - index) + 1;
    this.announce(Math.min(index, target), passed, passed);
    return target;
  }

  /** @returns the new point's index: on a sorted curve it goes where its x belongs. */
  insertPoint(index: number, x: number, y: number): number {
    this.checkIndex(index, this.count);
    checkCoordinate('x', x);
    checkCoordinate('y', y);
    checkCount(this.count + 1);
    let target = index;
    if (this.isSorted) {
      while (target > 0 && this.xy[2 * target - 2] > x) target--;
      while (target < this.count && this.xy[2 * target] < x) target++;
    }
    this.replace(target, 0, [{ x, y }], [this.shapeBetween(target, x, y)], 0, 1);
    return target;
  }

  removePoint(index: number): void {
    this.replace(this.checkIndex(index, this.count - 1), 1, [], [], 0, 0);
  }

  setPointShape(index: number, change: Partial<PointShape>): void {
    const shape = mergeShape('shape', this.getPointShape(index), change);
    if (sameShape(shape, this.shapes[index])) return;
    this.shapes[index] = shape;
    this.announce(index, 1, 1);
  }

  /** The shape of a point inserted into a span: the span's edge, and the width and colour at that place. */
  private shapeBetween(index: number, x: number, y: number): Readonly<PointShape> {
    const { count, xy, isLoop } = this;
    if (count === 0) return PLAIN_SHAPE;
    const a = isLoop ? (index + count - 1) % count : Math.max(0, index - 1);
    const b = isLoop ? index % count : Math.min(count - 1, index);
    const toA = Math.hypot(xy[2 * a] - x, xy[2 * a + 1] - y);
    const share = toA / (toA + Math.hypot(xy[2 * b] - x, xy[2 * b + 1] - y) || 1);
    const { width, edge, color } = this.shapes[a];
    const far = this.shapes[b];
    const between = { width: width + (far.width - width) * share, color: blendColors(color, far.color, share) };
    return mergeShape('shape', PLAIN_SHAPE, { ...between, edge });
  }

  private hasPointAt(index: number, point: Point, shape: Readonly<PointShape> = PLAIN_SHAPE): boolean {
    return this.xy[2 * index] === point.x && this.xy[2 * index + 1] === point.y && sameShape(this.shapes[index], shape);
  }

  private replace(
    start: number,
    removed: number,
    points: ArrayLike<Point>,
    shapes: Readonly<PointShape>[],
    from: number,
    inserted: number,
  ): void {
    if (removed === 0 && inserted === 0) return;
    if (inserted !== removed) {
      const count = this.count + inserted - removed;
      this.xy = reserve(this.xy, 2 * count);
      this.xy.copyWithin(2 * (start + inserted), 2 * (start + removed), 2 * this.count);
      resize(this.shapes, start, removed, inserted, plainShape);
      this.count = count;
    }
    for (let i = 0; i < inserted; i++) {
      this.xy[2 * (start + i)] = points[from + i].x;
      this.xy[2 * (start + i) + 1] = points[from + i].y;
      this.shapes[start + i] = (from + i < shapes.length && shapes[from + i]) || PLAIN_SHAPE;
    }
    this.announce(start, removed, inserted);
  }

  private announce(start: number, removed: number, inserted: number): void {
    for (let i = 0; i < this.listeners.length; i++) this.listeners[i].pointsChanged(start, removed, inserted);
  }

  private checkIndex(index: number, max: number): number {
    if (max < 0) throw new RangeError(`There is no point ${describe(index)}: the curve has no points.`);
    return checkInteger('The point index', index, 0, max);
  }
}

function checkCount(count: number): void {
  if (count > MAX_POINTS) throw new RangeError(`A curve holds up to ${MAX_POINTS} control points, not ${count}.`);
}

export function checkPoints(points: ArrayLike<Point>): void {
  if (typeof points !== 'object' || points === null || typeof points.length !== 'number') {
    throw new TypeError(`controlPoints must be an array of { x, y }, but is ${describe(points)}.`);
  }
  checkCount(points.length);
  for (let i = 0; i < points.length; i++) {
    const point: Point | undefined = points[i];
    if (point && isCoordinate(point.x) && isCoordinate(point.y)) continue;
    checkCoordinate(`controlPoints[${i}].x`, point?.x);
    checkCoordinate(`controlPoints[${i}].y`, point?.y);
  }
}

/** Complete, checked shapes. The list may be shorter than the points: the rest are plain. */
export function checkShapes(shapes: ShapeList, count: number): Readonly<PointShape>[] {
  const checked: Readonly<PointShape>[] = [];
  for (let i = 0; i < Math.min(shapes.length, count); i++) {
    const shape = shapes[i];
    checked.push(!shape || shape === PLAIN_SHAPE ? PLAIN_SHAPE : mergeShape(`shapes[${i}]`, PLAIN_SHAPE, shape));
  }
  return checked;
}

function sortedOrder(points: ArrayLike<Point>): number[] | null {
  let i = 1;
  while (i < points.length && points[i - 1].x <= points[i].x) i++;
  if (i >= points.length) return null;
  // The index breaks ties, because older hosts do not sort stably.
  return Array.from(points, (_, index) => index).sort((a, b) => points[a].x - points[b].x || a - b);
}
