import { PointMode } from '../../base/curve/point-shape';
import { DraggingMarquee, DraggingPoints, DraggingTangent, DraggingWidth } from './drags';
import { isDrag, pickCurve, pickHandle } from './handles';
import { readPoints, setPointMode, writePoints } from './point-list';
import type { EditSession, Gesture, Tool } from './session';
import { NO_HOVER } from './types';
import type { Hover, Pointer } from './types';

const DOUBLE_CLICK_MS = 350;
const LONG_PRESS_MS = 600;
const NEXT_MODE = [PointMode.CORNER, PointMode.SMOOTH, PointMode.BROKEN, PointMode.AUTO];

/** How many points a gesture may delete. It must leave a curve, or there would be nothing to click. */
function deletableCount(session: EditSession): number {
  return Math.max(0, session.curve.pointCount - (session.curve.closed ? 3 : 2));
}

/** `indices` must be in rising order. The selection stays on the points that remain. */
export function deletePoints(session: EditSession, indices: readonly number[]): void {
  const removed = indices.slice(0, deletableCount(session));
  if (removed.length === 0) return;
  session.change('Delete points');
  const gone = new Set(removed);
  const selected: number[] = [];
  for (let i = 0, kept = 0; i < session.curve.pointCount; i++) {
    if (gone.has(i)) continue;
    if (session.selection.has(i)) selected.push(kept);
    kept++;
  }
  if (removed.length === 1) {
    session.curve.removePoint(removed[0]);
  } else {
    const remaining = readPoints(session.curve).filter((_, i) => !gone.has(i));
    writePoints(session.curve, remaining);
  }
  session.select(selected);
}

/** Gives every point the mode that follows the first point's. */
export function cycleModes(session: EditSession, indices: readonly number[]): void {
  if (indices.length === 0) return;
  const mode = NEXT_MODE[session.curve.getPointShape(indices[0]).mode] ?? PointMode.AUTO;
  session.change('Change point mode');
  for (const index of indices) setPointMode(session.curve, index, mode);
}

/** Pressed but not yet dragged: a release here is a click. */
export class Pressing implements Gesture {
  constructor(
    private readonly session: EditSession,
    private readonly press: Pointer,
    public hover: Hover,
  ) {}

  tick(time: number): boolean {
    const { press, hover } = this;
    const held = press.touch && press.time !== undefined && time - press.time >= LONG_PRESS_MS;
    if (!held || hover.kind !== 'move' || deletableCount(this.session) === 0) return false;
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
    // A point put on a curve stays on it; another that extends the curve goes to the grid.
    const place = (value: number): number =>
      hover.kind === 'extend' && !hover.snap ? session.snapped(value, press) : value;
    session.change(hover.kind === 'extend' ? 'Extend curve' : 'Insert point');
    const index = session.curve.insertPoint(hover.index, place(hover.x), place(hover.y));
    session.select([index]);
    return index;
  }
}

export function hoverOnCurve(session: EditSession, pointer: Pointer): Hover | null {
  const handle = pickHandle(session, pointer);
  if (!handle) return pointer.shift || pointer.ctrl ? null : pickCurve(session, pointer);
  if (handle.kind !== 'move') return handle;
  if (pointer.ctrl && deletableCount(session) > 0) return { ...handle, kind: 'delete' };
  return pointer.shift ? { ...handle, kind: 'select' } : handle;
}

/** Select, move, insert and delete points, and drag their handles. Empty space is left to the host. */
export const pointTool: Tool = {
  showsPoints: true,
  hover: (session, pointer) => hoverOnCurve(session, pointer) ?? NO_HOVER,
  press(session, pointer) {
    const hover = pointTool.hover(session, pointer);
    return hover.kind !== 'none' || pointer.shift ? new Pressing(session, pointer, hover) : null;
  },
};
