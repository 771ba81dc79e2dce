import { PointMode } from '../../base/curve/point-shape';
import { MAX_POINTS } from '../../base/geometry/limits';
import { DraggingMarquee, DraggingPoints, DraggingTangent, DraggingWidth } from './drags';
import { isDrag, pickCurve, pickHandle } from './handles';
import { distanceBetween, pointAt, readPoints, setPointMode, writePoints } from './point-list';
import type { EditSession, Gesture, Tool } from './session';
import { NO_HOVER } from './types';
import type { Hover, Pointer } from './types';

const DOUBLE_CLICK_MS = 350;
const LONG_PRESS_MS = 600;
const NEXT_MODE = [PointMode.CORNER, PointMode.SMOOTH, PointMode.BROKEN, PointMode.AUTO];

/** Gestures leave enough points to draw something, or there would be no curve left to click. */
function sparePoints(session: EditSession): number {
  return Math.max(0, session.curve.pointCount - (session.curve.closed ? 3 : 2));
}

/** `indices` rise. The selection stays on the points that remain. */
export function deletePoints(session: EditSession, indices: readonly number[]): void {
  const doomed = indices.slice(0, sparePoints(session));
  if (doomed.length === 0) return;
  session.change('Delete points');
  const gone = new Set(doomed);
  const selected: number[] = [];
  for (let i = 0, kept = 0; i < session.curve.pointCount; i++) {
    if (gone.has(i)) continue;
    if (session.selection.has(i)) selected.push(kept);
    kept++;
  }
  if (doomed.length === 1) {
    session.curve.removePoint(doomed[0]);
  } else {
    const remaining = readPoints(session.curve).filter((_, i) => !gone.has(i));
    writePoints(session.curve, remaining);
  }
  session.select(selected);
}

/** All take the mode after the first one's. */
export function cycleModes(session: EditSession, indices: readonly number[]): void {
  if (indices.length === 0 || !session.settings.shapeHandles) return;
  const mode = NEXT_MODE[session.curve.getPointShape(indices[0]).mode] ?? PointMode.AUTO;
  session.change('Change point mode');
  for (const index of indices) setPointMode(session.curve, index, mode);
}

/** Pressed but not yet dragged: a release here is a click. */
class Pressing implements Gesture {
  constructor(
    private readonly session: EditSession,
    private readonly press: Pointer,
    public hover: Hover,
  ) {}

  tick(time: number): boolean {
    const { press, hover } = this;
    const held = press.touch && press.time !== undefined && time - press.time >= LONG_PRESS_MS;
    if (!held || hover.kind !== 'move' || sparePoints(this.session) === 0) return false;
    this.hover = { ...hover, kind: 'delete' };
    return true;
  }

  move(pointer: Pointer): Gesture | void {
    if (!isDrag(this.session, this.press, pointer)) return;
    const drag = this.startDrag();
    drag.move(pointer);
    return drag;
  }

  release(pointer: Pointer): void {
    const { session } = this;
    if (pointer.time !== undefined) this.tick(pointer.time);
    const { kind, index } = this.hover;
    const previous = session.lastClick;
    session.lastClick = null;
    if (kind === 'insert' || kind === 'extend') {
      this.addPoint();
    } else if (kind === 'delete') {
      deletePoints(session, [index]);
    } else if (kind === 'select') {
      if (!session.selection.delete(index)) session.selection.add(index);
    } else if (kind === 'move') {
      session.select([index]);
      const time = pointer.time;
      if (time === undefined || this.press.ctrl) return;
      if (previous?.index === index && time - previous.time <= DOUBLE_CLICK_MS) cycleModes(session, [index]);
      else session.lastClick = { index, time };
    } else if (kind === 'none' && !this.press.shift) {
      session.select([]);
    }
  }

  private startDrag(): Gesture {
    const { session, press, hover } = this;
    session.lastClick = null;
    switch (hover.kind) {
      case 'none':
        return new DraggingMarquee(session, press);
      case 'insert':
      case 'extend':
        return new DraggingPoints(session, press, this.addPoint());
      case 'tangent-in':
      case 'tangent-out':
        return new DraggingTangent(session, press, hover);
      case 'width':
        return new DraggingWidth(session, press, hover);
      default:
        if (!press.shift && !session.selection.has(hover.index)) session.selection.clear();
        session.selection.add(hover.index);
        return new DraggingPoints(session, press, hover.index);
    }
  }

  private addPoint(): number {
    const { session, hover, press } = this;
    // A point put on the curve stays on it; one that extends the curve goes to the grid.
    const place = (value: number): number => (hover.kind === 'extend' ? session.snapped(value, press) : value);
    session.change(hover.kind === 'extend' ? 'Extend curve' : 'Insert point');
    const index = session.curve.insertPoint(hover.index, place(hover.x), place(hover.y));
    session.select([index]);
    return index;
  }
}

function hoverOnCurve(session: EditSession, pointer: Pointer): Hover | null {
  const handle = pickHandle(session, pointer);
  if (!handle) return pointer.shift || pointer.ctrl ? null : pickCurve(session, pointer);
  if (handle.kind !== 'move') return handle;
  if (pointer.ctrl && sparePoints(session) > 0) return { ...handle, kind: 'delete' };
  return pointer.shift ? { ...handle, kind: 'select' } : handle;
}

/** Select, move, insert and delete points, and drag their handles. Empty space is left to the host. */
export const pointTool: Tool = {
  showsPoints: true,
  hover: (session, pointer) => hoverOnCurve(session, pointer) ?? NO_HOVER,
  press(session, pointer) {
    const hover = pointTool.hover(session, pointer);
    const ours = hover.kind !== 'none' || pointer.shift || session.settings.marquee === 'always';
    return ours ? new Pressing(session, pointer, hover) : null;
  },
};

function hoverInEmptySpace(session: EditSession, pointer: Pointer): Hover {
  const { curve } = session;
  const at = session.localOf(pointer);
  const count = curve.pointCount;
  if (!at || pointer.shift || count >= MAX_POINTS) return NO_HOVER;
  if (count < 2) return { kind: 'extend', index: count, ...at };
  const first = pointAt(curve, 0);
  const last = pointAt(curve, count - 1);
  if (curve.sorted) {
    let index = 0;
    while (index < count && pointAt(curve, index).x <= at.x) index++;
    return { kind: index === 0 || index === count ? 'extend' : 'insert', index, ...at };
  }
  if (curve.closed) return { kind: 'insert', index: curve.spanAt(curve.nearest(at.x, at.y)?.distance ?? 0) + 1, ...at };
  // Carry on from the selected end, which is the point last added; otherwise from the nearer one.
  const atStart =
    !session.selection.has(count - 1) &&
    (session.selection.has(0) || distanceBetween(at, first) < distanceBetween(at, last));
  return { kind: 'extend', index: atStart ? 0 : count, ...at };
}

/** The point tool, but a click in empty space adds a point there. */
export const penTool: Tool = {
  showsPoints: true,
  hover: (session, pointer) => hoverOnCurve(session, pointer) ?? hoverInEmptySpace(session, pointer),
  press: (session, pointer) => new Pressing(session, pointer, penTool.hover(session, pointer)),
};
