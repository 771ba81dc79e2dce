import { STRIDE, X, Y } from '../../assets/base/curve/section';
import type { Section } from '../../assets/base/curve/section';
import { isCoordinate } from '../../assets/base/geometry/limits';
import { grabRadius } from '../../assets/features/handles/handles';
import { distanceBetween } from '../../assets/features/handles/point-list';
import type { EditSession } from '../../assets/features/handles/session';
import type { Pointer, Snap, XY } from '../../assets/features/handles/types';
import { mapPoint } from './affine';
import { drawLine, NEIGHBOUR } from './neighbours';
import type { Neighbour } from './neighbours';
import { mix, nearestOnLine } from './polyline';

/** Of the hint, as multiples of a control point's. */
const POINT_HINT_SIZE = 2.6;
const CURVE_HINT_SIZE = 2;
/** CSS pixels from the snapped place to the ends of the stretch of curve that lights up. */
const HINT_REACH = 60;

interface NeighbourPlace<Which> extends XY {
  neighbour: Which;
  /** On screen. */
  gap: number;
}

function nearestPoint(session: EditSession, neighbours: readonly Neighbour[], screen: XY, reach: number): XY | null {
  let best: XY | null = null;
  for (const { core, toOwn } of neighbours) {
    for (const point of core.surface.curve.getPoints()) {
      const at = mapPoint(toOwn, point);
      const onScreen = session.screenOf(at);
      const gap = onScreen ? distanceBetween(onScreen, screen) : Infinity;
      if (gap <= reach) [best, reach] = [at, gap];
    }
  }
  return best;
}

function mayReach(session: EditSession, { toOwn }: Neighbour, { bounds }: Section, screen: XY, reach: number): boolean {
  const corners = [bounds.minX, bounds.maxX].flatMap((x) =>
    [bounds.minY, bounds.maxY].map((y) => session.screenOf(mapPoint(toOwn, { x, y }))),
  );
  const isBeyond = (axis: 'x' | 'y', side: number): boolean =>
    corners.every((corner) => corner && (corner[axis] - screen[axis]) * side > reach);
  return !(isBeyond('x', 1) || isBeyond('x', -1) || isBeyond('y', 1) || isBeyond('y', -1));
}

/** The segments of a neighbour's ground that may be within `reach` of a place on screen, in both spaces. */
function segmentsNear(session: EditSession, neighbour: Neighbour, screen: XY, reach: number) {
  const found: { own: XY[]; onScreen: XY[] }[] = [];
  for (const section of neighbour.core.surface.chain.sections.toArray()) {
    if (!mayReach(session, neighbour, section, screen, reach)) continue;
    const sample = (i: number): XY =>
      mapPoint(neighbour.toOwn, { x: section.samples[i * STRIDE + X], y: section.samples[i * STRIDE + Y] });
    for (let i = 1; i < section.count; i++) {
      const own = [sample(i - 1), sample(i)];
      const [from, to] = own.map((at) => session.screenOf(at));
      if (from && to) found.push({ own, onScreen: [from, to] });
    }
  }
  return found;
}

/** The place on the neighbours' ground, with its heightmap and layers, that is nearest on screen and within `reach`. */
export function nearestGround<Which extends Neighbour>(
  session: EditSession,
  neighbours: readonly Which[],
  screen: XY,
  reach: number,
): NeighbourPlace<Which> | null {
  let best: NeighbourPlace<Which> | null = null;
  for (const neighbour of neighbours) {
    for (const { own, onScreen } of segmentsNear(session, neighbour, screen, reach)) {
      const { share, gap } = nearestOnLine(onScreen, screen);
      if (gap <= (best?.gap ?? reach)) best = { ...mix(own[0], own[1], share), neighbour, gap };
    }
  }
  return best;
}

/** For `EditSession.findSnap`. A point within reach wins over a curve. Ctrl holds snapping off. */
export function snapToNeighbours(
  session: EditSession,
  neighbours: readonly Neighbour[],
  at: XY,
  pointer: Pointer,
): Snap | null {
  const screen = !pointer.ctrl && session.screenOf(at);
  if (!screen) return null;
  const reach = grabRadius(session, pointer);
  const point = nearestPoint(session, neighbours, screen, reach);
  const place = point ?? nearestGround(session, neighbours, screen, reach);
  if (!place || !isCoordinate(place.x) || !isCoordinate(place.y)) return null;
  const hintReach = HINT_REACH * session.host.pixelRatio;
  const lit = neighbours
    .flatMap((neighbour) => segmentsNear(session, neighbour, screen, hintReach))
    .filter(({ onScreen }) => nearestOnLine(onScreen, screen).gap <= hintReach);
  return {
    x: place.x,
    y: place.y,
    draw(painter) {
      if (!point) for (const { own } of lit) drawLine(painter, own, NEIGHBOUR);
      painter.dot(place, point ? POINT_HINT_SIZE : CURVE_HINT_SIZE, NEIGHBOUR);
    },
  };
}
