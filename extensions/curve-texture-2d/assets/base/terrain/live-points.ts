import type { Curve, CurveListener } from '../curve/curve';
import type { Point } from '../geometry/box';
import { checkInteger } from '../geometry/limits';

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
