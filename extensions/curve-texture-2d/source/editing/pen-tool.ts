import { MAX_POINTS } from '../../assets/base/geometry/limits';
import { distanceBetween, pointAt } from '../../assets/features/handles/point-list';
import { hoverOnCurve, Pressing } from '../../assets/features/handles/point-tool';
import type { EditSession, Tool } from '../../assets/features/handles/session';
import { NO_HOVER } from '../../assets/features/handles/types';
import type { Hover, Pointer } from '../../assets/features/handles/types';

function hoverInEmptySpace(session: EditSession, pointer: Pointer): Hover {
  const { curve } = session;
  const free = session.localOf(pointer);
  const count = curve.pointCount;
  if (!free || pointer.shift || count >= MAX_POINTS) return NO_HOVER;
  const snap = session.findSnap?.(free, pointer);
  const at = snap ? { x: snap.x, y: snap.y, snap } : free;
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
