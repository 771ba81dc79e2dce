// Edits by index, for a table of points.
import { clampCoordinate, pointAt, readPoints, writePoints } from '../../assets/features/handles/point-list';
import type { EditSession } from '../../assets/features/handles/session';

const FIRST_SPAN = 100;

/** Adds a point halfway to the next one, or one span beyond the end, and selects it. */
export function insertAfter(session: EditSession, index: number): void {
  const { curve } = session;
  const count = curve.pointCount;
  let at = { x: 0, y: 0 };
  if (count > 0) {
    const from = pointAt(curve, index);
    const isEnd = index === count - 1 && !curve.closed;
    const other = count > 1 ? pointAt(curve, isEnd ? index - 1 : (index + 1) % count) : null;
    const share = isEnd ? -1 : 0.5;
    at = other
      ? { x: from.x + (other.x - from.x) * share, y: from.y + (other.y - from.y) * share }
      : { x: from.x + FIRST_SPAN, y: from.y };
  }
  session.change('Insert point');
  session.select([curve.insertPoint(index + 1, clampCoordinate(at.x), clampCoordinate(at.y))]);
}

/** Moves each selected point one place earlier (-1) or later (1). A sorted curve has only one order. */
export function reorderPoints(session: EditSession, step: -1 | 1): void {
  const points = readPoints(session.curve);
  const indices = step < 0 ? session.selected() : session.selected().reverse();
  if (session.curve.sorted || indices.length === 0 || !points[indices[0] + step]) return;
  for (const index of indices) points.splice(index + step, 0, points.splice(index, 1)[0]);
  session.change('Reorder points');
  writePoints(session.curve, points);
  session.select(indices.map((index) => index + step));
}
