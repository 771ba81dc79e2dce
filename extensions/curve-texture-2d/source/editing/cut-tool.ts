import type { Label } from '../../assets/base/terrain/schema';
import type { Terrain } from '../../assets/base/terrain/terrain';
import { curveNear, grabRadius, pickHandle } from '../../assets/features/handles/handles';
import { WHITE } from '../../assets/features/handles/overlay';
import { directionFrom, distanceBetween, pointAt } from '../../assets/features/handles/point-list';
import type { EditSession, Tool } from '../../assets/features/handles/session';
import type { Rgba } from '../../assets/features/handles/triangles';
import { NO_HOVER } from '../../assets/features/handles/types';
import type { Hover, Pointer, XY } from '../../assets/features/handles/types';
import { IDENTITY } from './affine';
import type { CutPlace } from './cut';
import { drawLine } from './neighbours';
import { REASONS } from './notes';
import { nearestGround } from './snap';
import { onClick, terrainDrawnAt } from './terrain-clicks';
import type { ClickHost } from './terrain-clicks';
import { unsculptedPlace } from './unsculpted';

const BLADE: Rgba = [244, 67, 72, 255];
/** CSS pixels, on each side of the curve. */
const BLADE_REACH = 22;

interface CutHover extends Hover {
  blade: XY[];
}

/** A stroke that crosses the curve at right angles on screen. */
function bladeAt(session: EditSession, place: XY, pointer: Pointer): XY[] {
  const screen = session.screenOf(place) ?? pointer;
  const tangent = session.curve.nearest(place.x, place.y)?.tangent ?? { x: 1, y: 0 };
  const ahead = session.screenOf({ x: place.x + tangent.x, y: place.y + tangent.y }) ?? screen;
  const { x, y } = directionFrom(screen, ahead);
  const reach = BLADE_REACH * session.host.pixelRatio;
  return [-reach, reach].map((side) => session.localOf({ x: screen.x - y * side, y: screen.y + x * side }) ?? place);
}

/** The place on the curve that is at the pointer, or else the one whose sculpted ground is. */
function placeAt(session: EditSession, core: Terrain, pointer: Pointer): (XY & { index: number; ground: XY }) | null {
  const handle = pickHandle(session, pointer);
  if (handle?.kind === 'move') return { ...handle, ground: handle };
  const reach = grabRadius(session, pointer);
  const onCurve = curveNear(session, pointer, reach);
  const ground = onCurve ?? nearestGround(session, [{ core, toOwn: IDENTITY }], pointer, reach);
  const bare = ground && !onCurve && session.screenOf(unsculptedPlace(core, ground));
  const place = bare ? curveNear(session, bare, reach) : onCurve;
  return place && ground && { ...place, index: session.curve.spanAt(place.distance), ground };
}

function hoverForCut(session: EditSession, core: Terrain, pointer: Pointer): CutHover | null {
  const place = placeAt(session, core, pointer);
  if (!place) return null;
  const { index, x, y, ground } = place;
  return { kind: 'cut', index, x, y, blade: bladeAt(session, ground, pointer) };
}

function isEnd({ curve }: EditSession, place: XY): boolean {
  const ends = curve.closed ? [] : [0, curve.pointCount - 1];
  return ends.some((index) => distanceBetween(pointAt(curve, index), place) === 0);
}

export interface CutHost extends ClickHost {
  /** Makes the change and its undo step. */
  cut(place: CutPlace): void;
}

/** A click on a point, on the curve or on its sculpted ground cuts there. */
export function cutTool(host: CutHost): Tool {
  return {
    showsPoints: true,
    hidesHandles: true,
    hover(session, pointer) {
      const hover = hoverForCut(session, host.core(), pointer);
      return hover && !isEnd(session, hover) ? hover : NO_HOVER;
    },
    press(session, press) {
      const refuse = (reason: Label) => onClick(session, press, () => host.refuse(reason));
      const hover = hoverForCut(session, host.core(), press);
      if (!hover) {
        const isOwn = terrainDrawnAt(session, host, press)?.surface === host.core().surface;
        return isOwn ? refuse(REASONS.offCurve) : null;
      }
      if (isEnd(session, hover)) return refuse(REASONS.atEnd);
      const { index, x, y } = hover;
      const cut = (): void => {
        session.select([]);
        host.cut(distanceBetween(pointAt(session.curve, index), hover) > 0 ? { index, at: { x, y } } : { index });
      };
      return onClick(session, press, cut, hover);
    },
    draw(painter, hover) {
      if (hover.kind !== 'cut') return;
      drawLine(painter, (hover as CutHover).blade, BLADE);
      painter.dot(hover, 0.8, WHITE);
    },
  };
}
