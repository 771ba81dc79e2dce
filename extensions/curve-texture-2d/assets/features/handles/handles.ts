import { hasTangents } from '../../base/curve/point-shape';
import { MAX_POINTS } from '../../base/geometry/limits';
import { directionFrom, distanceBetween, neighboursOf, pointAt } from './point-list';
import type { EditSession } from './session';
import type { HandleKind, Hover, Pointer, XY } from './types';

// Sizes in CSS pixels.
const GRAB_RADIUS = { mouse: 10, touch: 24 };
const CURVE_RADIUS = { mouse: 6, touch: 16 };
const DRAG_THRESHOLD = { mouse: 3, touch: 8 };
const EXTEND_DISTANCE = 36;
/** A width handle stands `base + perUnit * width` from its point. */
export const WIDTH_HANDLE = { base: 14, perUnit: 24 };
/** Past this many selected points their own handles would bury the curve. */
const MAX_POINTS_WITH_HANDLES = 32;

/** A handle other than a point. `x` and `y` are in the terrain's space. */
export interface Handle extends Hover {
  kind: HandleKind | 'extend';
  screen: XY;
  /** The point it belongs to, on screen. */
  anchor: XY;
}

function scaled(session: EditSession, pointer: Pointer, size: { mouse: number; touch: number }): number {
  return (pointer.touch ? size.touch : size.mouse) * session.host.pixelRatio;
}

export function grabRadius(session: EditSession, pointer: Pointer): number {
  return scaled(session, pointer, GRAB_RADIUS);
}

export function isDrag(session: EditSession, press: Pointer, pointer: Pointer): boolean {
  return distanceBetween(press, pointer) > scaled(session, press, DRAG_THRESHOLD);
}

/** A handle a fixed distance on screen from `from`, in a direction given in the terrain's space. */
function handleAlong(
  session: EditSession,
  kind: Handle['kind'],
  index: number,
  from: XY,
  direction: XY,
  pixels: number,
): Handle | null {
  const anchor = session.screenOf(from);
  const ahead = session.screenOf({ x: from.x + direction.x, y: from.y + direction.y });
  if (!anchor || !ahead) return null;
  const along = directionFrom(anchor, ahead);
  const reach = pixels * session.host.pixelRatio;
  const screen = { x: anchor.x + along.x * reach, y: anchor.y + along.y * reach };
  const local = session.localOf(screen);
  return local && { kind, index, x: local.x, y: local.y, screen, anchor };
}

function extendHandle(session: EditSession, atStart: boolean): Handle | null {
  const { curve } = session;
  const count = curve.pointCount;
  const end = pointAt(curve, atStart ? 0 : count - 1);
  const inner = pointAt(curve, atStart ? Math.min(1, count - 1) : Math.max(0, count - 2));
  const outward = distanceBetween(inner, end) > 0 ? directionFrom(inner, end) : { x: atStart ? -1 : 1, y: 0 };
  return handleAlong(session, 'extend', atStart ? 0 : count, end, outward, EXTEND_DISTANCE);
}

function shapeHandles(session: EditSession, index: number): (Handle | null)[] {
  const at = pointAt(session.curve, index);
  const { mode, inX, inY, outX, outY, width } = session.curve.getPointShape(index);
  const tangent = (kind: HandleKind, dx: number, dy: number): Handle | null => {
    const anchor = session.screenOf(at);
    const screen = session.screenOf({ x: at.x + dx, y: at.y + dy });
    return anchor && screen && { kind, index, x: at.x + dx, y: at.y + dy, screen, anchor };
  };
  const [before, after] = neighboursOf(session.curve, index);
  const along = hasTangents(mode)
    ? directionFrom({ x: inX, y: inY }, { x: outX, y: outY })
    : directionFrom(before, after);
  const reach = WIDTH_HANDLE.base + WIDTH_HANDLE.perUnit * width;
  const handles = [handleAlong(session, 'width', index, at, { x: along.y, y: -along.x }, reach)];
  if (hasTangents(mode)) handles.push(tangent('tangent-in', inX, inY), tangent('tangent-out', outX, outY));
  return handles;
}

/** Hit tests and the overlay both read this list, so what is drawn is what is grabbed. */
export function listHandles(session: EditSession): Handle[] {
  const { curve, selection } = session;
  const handles: (Handle | null)[] = [];
  if (!curve.closed && curve.pointCount > 0 && curve.pointCount < MAX_POINTS) {
    handles.push(extendHandle(session, true), extendHandle(session, false));
  }
  if (selection.size <= MAX_POINTS_WITH_HANDLES) {
    selection.forEach((index) => {
      if (index < curve.pointCount) shapeHandles(session, index).forEach((handle) => handles.push(handle));
    });
  }
  return handles.filter((handle): handle is Handle => handle !== null);
}

/** The nearest point or handle within reach. A point comes back as 'move'. */
export function pickHandle(session: EditSession, pointer: Pointer): Hover | null {
  const { curve, host, selection } = session;
  const local = { x: 0, y: 0 };
  const screen = { x: 0, y: 0 };
  let reach = grabRadius(session, pointer);
  let best: Hover | null = null;
  for (let index = 0; index < curve.pointCount; index++) {
    curve.getPoint(index, local);
    if (!host.toScreen(local.x, local.y, screen)) continue;
    const distance = distanceBetween(screen, pointer);
    // Of points on top of each other, the selected one wins.
    if (distance < reach || (distance === reach && selection.has(index))) {
      reach = distance;
      best = { kind: 'move', index, x: local.x, y: local.y };
    }
  }
  for (const handle of listHandles(session)) {
    const distance = distanceBetween(handle.screen, pointer);
    if (distance < reach) {
      reach = distance;
      best = handle;
    }
  }
  return best;
}

/** The place on the curve within `radius` of a place on screen, with its distance along the curve. */
export function curveNear(session: EditSession, screen: XY, radius: number): (XY & { distance: number }) | null {
  const local = session.curve.pointCount > 1 && session.localOf(screen);
  const nearest = local && session.curve.nearest(local.x, local.y);
  if (!nearest) return null;
  const found = { x: nearest.position.x, y: nearest.position.y, distance: nearest.distance };
  const onScreen = session.screenOf(found);
  if (!onScreen) return null;
  if (distanceBetween(onScreen, screen) <= radius) return found;
  // Under uneven scale or perspective the nearest place in the terrain's space is not the nearest on screen.
  return distanceBetween(onScreen, screen) <= radius * 16 ? searchAround(session, screen, radius) : null;
}

function searchAround(session: EditSession, screen: XY, radius: number): (XY & { distance: number }) | null {
  let best = null;
  let reach = radius;
  for (let i = 0; i < 24; i++) {
    const ring = (radius * (1 + (i % 3))) / 3;
    const angle = (Math.floor(i / 3) * Math.PI) / 4;
    const local = session.localOf({ x: screen.x + Math.cos(angle) * ring, y: screen.y + Math.sin(angle) * ring });
    const nearest = local && session.curve.nearest(local.x, local.y);
    const onScreen = nearest && session.screenOf(nearest.position);
    if (!nearest || !onScreen || distanceBetween(onScreen, screen) > reach) continue;
    reach = distanceBetween(onScreen, screen);
    best = { x: nearest.position.x, y: nearest.position.y, distance: nearest.distance };
  }
  return best;
}

export function pickCurve(session: EditSession, pointer: Pointer): Hover | null {
  if (session.curve.pointCount >= MAX_POINTS) return null;
  const at = curveNear(session, pointer, scaled(session, pointer, CURVE_RADIUS));
  return at && { kind: 'insert', index: session.curve.spanAt(at.distance) + 1, x: at.x, y: at.y };
}
