import { Box } from '../../extensions/curve-texture-2d/assets/base/geometry/box';
import type { Terrain } from '../terrain/terrain';
import { byId } from '../ui/dom';
import type { Point } from './camera';
import type { Stage } from './stage';

/** CSS pixels: the room for handles round a new terrain, and the distance between the places that are tried. */
const MARGIN = 16;
const SEARCH_STEP = 24;
/** World pixels. A box is tested against the terrains in squares of about this size. */
const CELL = 64;
const CAR_REACH = 80;
const ZOOM_OUT = 0.8;

/** In the view's space. */
function buttonBoxes(): Box[] {
  const view = byId('view').getBoundingClientRect();
  return [...byId('view').querySelectorAll('.card, #hud > *')].map((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return new Box().set(left - view.left, top - view.top, right - view.left, bottom - view.top);
  });
}

function isDrawnNear(terrain: Terrain, place: Point): boolean {
  const [own, edge] = [0, CELL * Math.SQRT1_2].map((dx) => terrain.toOwn({ x: place.x + dx, y: place.y }));
  return terrain.core.area.contains(own.x, own.y, Math.hypot(edge.x - own.x, edge.y - own.y));
}

function isVacant({ terrains, car }: Stage, box: Box): boolean {
  const at = car?.position;
  if (at && new Box().set(at.x, at.y, at.x, at.y).grow(CAR_REACH, CAR_REACH).touches(box)) return false;
  for (let y = box.minY; y < box.maxY + CELL; y += CELL) {
    for (let x = box.minX; x < box.maxX + CELL; x += CELL) {
      const place = { x: Math.min(x, box.maxX), y: Math.min(y, box.maxY) };
      if (terrains.some((terrain) => terrain.isShown && isDrawnNear(terrain, place))) return false;
    }
  }
  return true;
}

/** The centres at which something of this size shows whole and clear of the buttons, from the middle of the view out. */
function centresInView({ camera }: Stage, size: Point): Point[] {
  const [dx, dy] = [size.x, size.y].map((side) => (side * camera.zoom) / 2 + MARGIN);
  const buttons = buttonBoxes().map((box) => box.grow(dx, dy));
  const centres: Point[] = [];
  for (let x = dx; x <= camera.width - dx; x += SEARCH_STEP) {
    for (let y = dy; y <= camera.height - dy; y += SEARCH_STEP) {
      const spot = new Box().set(x, y, x, y);
      if (!buttons.some((button) => button.touches(spot))) centres.push(camera.toWorld({ x, y }));
    }
  }
  const distance = ({ x, y }: Point) => Math.hypot(x - camera.x, y - camera.y);
  return centres.sort((a, b) => distance(a) - distance(b));
}

/** How far to move `box` so that it shows clear of the terrains, the car and the buttons. Zooms out until there is room. */
export function shiftToFreePlace(stage: Stage, box: Box): Point {
  const { camera } = stage;
  const size = { x: box.maxX - box.minX, y: box.maxY - box.minY };
  const shiftTo = ({ x, y }: Point) => ({
    x: Math.round(x - box.minX - size.x / 2),
    y: Math.round(y - box.minY - size.y / 2),
  });
  const middle = { x: camera.width / 2, y: camera.height / 2 };
  // The view must not wander on, and take the new terrain under a button.
  stage.following = false;
  for (let zoom = 0; zoom !== camera.zoom; camera.drag(middle, middle, ZOOM_OUT)) {
    zoom = camera.zoom;
    const free = centresInView(stage, size)
      .map(shiftTo)
      .find(({ x, y }) => isVacant(stage, new Box().set(box.minX + x, box.minY + y, box.maxX + x, box.maxY + y)));
    if (free) return free;
  }
  return shiftTo(camera);
}
