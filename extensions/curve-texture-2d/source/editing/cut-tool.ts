import { curveNear, grabRadius, isDrag, pickHandle } from '../../assets/features/handles/handles';
import { WHITE } from '../../assets/features/handles/overlay';
import { directionFrom, distanceBetween, pointAt } from '../../assets/features/handles/point-list';
import type { EditSession, Tool } from '../../assets/features/handles/session';
import type { Rgba } from '../../assets/features/handles/triangles';
import { NO_HOVER } from '../../assets/features/handles/types';
import type { Hover, Pointer, XY } from '../../assets/features/handles/types';
import type { CutPlace } from './cut';
import { drawLine } from './neighbours';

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

function hoverForCut(session: EditSession, pointer: Pointer): CutHover | null {
  const { curve } = session;
  const handle = pickHandle(session, pointer);
  const near = curveNear(session, pointer, grabRadius(session, pointer));
  const place = handle?.kind === 'move' ? handle : near && { ...near, index: curve.spanAt(near.distance) };
  const isEnd = place === handle && !curve.closed && (place?.index === 0 || place?.index === curve.pointCount - 1);
  if (!place || isEnd) return null;
  return { kind: 'cut', index: place.index, x: place.x, y: place.y, blade: bladeAt(session, place, pointer) };
}

/** A click on a point or on the curve calls `cut`, which makes the change and its undo step. */
export function cutTool(cut: (place: CutPlace) => void): Tool {
  return {
    showsPoints: true,
    hidesHandles: true,
    hover: (session, pointer) => hoverForCut(session, pointer) ?? NO_HOVER,
    press(session, press) {
      const hover = hoverForCut(session, press);
      return (
        hover && {
          hover,
          move() {},
          release(pointer) {
            if (isDrag(session, press, pointer)) return;
            const { index, x, y } = hover;
            session.select([]);
            cut(distanceBetween(pointAt(session.curve, index), hover) > 0 ? { index, at: { x, y } } : { index });
          },
        }
      );
    },
    draw(painter, hover) {
      if (hover.kind !== 'cut') return;
      drawLine(painter, (hover as CutHover).blade, BLADE);
      painter.dot(hover, 0.8, WHITE);
    },
  };
}
