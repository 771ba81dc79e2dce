import { PointMode } from '../../base/curve/point-shape';
import { WIDTH_HANDLE } from './handles';
import { clampCoordinate, directionFrom, pointAt } from './point-list';
import type { EditSession, Gesture } from './session';
import type { Hover, Pointer, Snap, XY } from './types';

const WIDTH_RANGE = { min: 0.1, max: 8, step: 0.25 };

/** Where something grabbed at `press` belongs now. Always from the start of the drag, so errors cannot add up. */
function draggedTo(
  session: EditSession,
  start: XY,
  press: Pointer,
  pointer: Pointer,
  origin: XY | null,
  isPoint = false,
): XY | Snap | null {
  const now = session.localOf(pointer);
  const from = origin ?? session.localOf(press);
  if (!now || !from) return null;
  const dx = now.x - from.x;
  const dy = now.y - from.y;
  let axis = session.settings.axis;
  if (axis === 'free' && pointer.shift) axis = Math.abs(dx) >= Math.abs(dy) ? 'x' : 'y';
  const free = { x: clampCoordinate(start.x + dx), y: clampCoordinate(start.y + dy) };
  const snap = isPoint && axis === 'free' && session.findSnap?.(free, pointer);
  return (
    snap || {
      x: axis === 'y' ? start.x : session.snapped(free.x, pointer),
      y: axis === 'x' ? start.y : session.snapped(free.y, pointer),
    }
  );
}

interface DraggedPoint {
  index: number;
  readonly start: XY;
}

/** Moves the selection. The grabbed point snaps, and the others keep their places beside it. */
export class DraggingPoints implements Gesture {
  private readonly dragged: DraggedPoint[];
  private readonly byIndex = new Map<number, DraggedPoint>();
  private readonly grabbed: DraggedPoint;
  /** Kept in the terrain's space, so that the drag survives a camera that moves. */
  private readonly origin: XY | null;
  private last: XY;
  private snap: Snap | null = null;

  constructor(
    private readonly session: EditSession,
    private readonly press: Pointer,
    index: number,
  ) {
    this.dragged = session.selected().map((i) => ({ index: i, start: pointAt(session.curve, i) }));
    for (const point of this.dragged) this.byIndex.set(point.index, point);
    this.grabbed = this.byIndex.get(index)!;
    this.last = this.grabbed.start;
    this.origin = session.localOf(press);
  }

  get hover(): Hover {
    return { kind: 'move', index: this.grabbed.index, x: this.last.x, y: this.last.y, snap: this.snap };
  }

  move(pointer: Pointer): void {
    const { session, dragged, grabbed } = this;
    const to = draggedTo(session, grabbed.start, this.press, pointer, this.origin, true);
    if (to) this.snap = 'draw' in to ? to : null;
    if (!to || (to.x === this.last.x && to.y === this.last.y)) return;
    session.change('Move points');
    // The leading point goes first, so that on a sorted curve dragged points do not pass each other.
    const rightwards = to.x > this.last.x;
    for (let k = 0; k < dragged.length; k++) {
      const point = dragged[rightwards ? dragged.length - 1 - k : k];
      const x = to.x === grabbed.start.x ? point.start.x : to.x + (point.start.x - grabbed.start.x);
      const y = to.y === grabbed.start.y ? point.start.y : to.y + (point.start.y - grabbed.start.y);
      this.updateIndex(point, session.curve.setPoint(point.index, clampCoordinate(x), clampCoordinate(y)));
    }
    this.last = to;
    session.select(dragged.map((point) => point.index));
  }

  /** The points that `point` passed each shift one place towards where it was. */
  private updateIndex(point: DraggedPoint, to: number): void {
    if (to === point.index) return;
    const step = to > point.index ? 1 : -1;
    this.byIndex.delete(point.index);
    for (let i = point.index + step; i !== to + step; i += step) {
      const passed = this.byIndex.get(i);
      if (!passed) continue;
      this.byIndex.delete(i);
      passed.index = i - step;
      this.byIndex.set(passed.index, passed);
    }
    point.index = to;
    this.byIndex.set(to, point);
  }
}

export class DraggingTangent implements Gesture {
  constructor(
    private readonly session: EditSession,
    private readonly press: Pointer,
    readonly hover: Hover,
  ) {}

  move(pointer: Pointer): void {
    const { session, hover } = this;
    const to = draggedTo(session, hover, this.press, pointer, null);
    if (!to) return;
    const at = pointAt(session.curve, hover.index);
    const x = clampCoordinate(to.x - at.x);
    const y = clampCoordinate(to.y - at.y);
    const incoming = hover.kind === 'tangent-in';
    const dragged = incoming ? { inX: x, inY: y } : { outX: x, outY: y };
    const opposite = incoming ? { outX: 0 - x, outY: 0 - y } : { inX: 0 - x, inY: 0 - y };
    const mirrored = session.curve.getPointShape(hover.index).mode === PointMode.SMOOTH;
    session.change('Move tangent');
    session.curve.setPointShape(hover.index, mirrored ? { ...dragged, ...opposite } : dragged);
  }
}

/** Changes the width of every selected point by the same amount. */
export class DraggingWidth implements Gesture {
  private readonly starts: { index: number; width: number }[];
  private readonly startWidth: number;
  private readonly outward: XY;

  constructor(
    private readonly session: EditSession,
    private readonly press: Pointer,
    readonly hover: Hover,
  ) {
    const { curve } = session;
    this.starts = session.selected().map((index) => ({ index, width: curve.getPointShape(index).width }));
    this.startWidth = curve.getPointShape(hover.index).width;
    const anchor = session.screenOf(pointAt(curve, hover.index)) ?? press;
    this.outward = directionFrom(anchor, session.screenOf(hover) ?? press);
  }

  move(pointer: Pointer): void {
    const { session, press, outward, startWidth } = this;
    const pixels = ((pointer.x - press.x) * outward.x + (pointer.y - press.y) * outward.y) / session.host.pixelRatio;
    const step = session.settings.snap !== !!pointer.ctrl ? WIDTH_RANGE.step : 0.01;
    const change = Math.round((startWidth + pixels / WIDTH_HANDLE.perUnit) / step) * step - startWidth;
    session.change('Change width');
    for (const start of this.starts) {
      const width = Math.round((start.width + change) * 1000) / 1000;
      const most = Math.max(WIDTH_RANGE.max, start.width);
      session.curve.setPointShape(start.index, { width: Math.max(WIDTH_RANGE.min, Math.min(most, width)) });
    }
  }
}

/** Selects the points inside a rectangle on screen. With Shift they add to the selection. */
export class DraggingMarquee implements Gesture {
  marquee: [XY, XY];
  private readonly kept: number[];

  constructor(
    private readonly session: EditSession,
    press: Pointer,
  ) {
    this.marquee = [press, press];
    this.kept = press.shift ? session.selected() : [];
  }

  move(pointer: Pointer): void {
    const { curve, host, selection } = this.session;
    const corner = this.marquee[0];
    this.marquee = [corner, pointer];
    this.session.select(this.kept);
    const at = { x: 0, y: 0 };
    for (let i = 0; i < curve.pointCount; i++) {
      curve.getPoint(i, at);
      if (!host.toScreen(at.x, at.y, at)) continue;
      if ((at.x - corner.x) * (at.x - pointer.x) <= 0 && (at.y - corner.y) * (at.y - pointer.y) <= 0) selection.add(i);
    }
  }
}
