import type { OutlineHit } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';
import { ringsOf } from '../fills/rings';
import { forEachEdge } from './areas';
import { CELL, isOnBorder, keysOf } from './grid';
import type { Shape } from './shape';

/** Lets a ray that runs exactly through a corner hit one of the two edges there. */
const END_SLACK = 1e-9;
/** Pixels. How far past an edge on a border to look for more ground. */
const PROBE = 0.02;

/**
 * Finds where the line from (x0, y0) to (x1, y1) first meets the outline, from either side. It halves the line, and
 * leaves out each part that is clear of all ground. `out.distance` is left alone.
 */
export function castRay(shape: Shape, x0: number, y0: number, x1: number, y1: number, out: OutlineHit): boolean {
  const box = new Box().addPoint(x0, y0).addPoint(x1, y1);
  if (!shape.mayTouch(box.grow(PROBE, PROBE))) return false;
  if (Math.max(box.maxX - box.minX, box.maxY - box.minY) <= CELL)
    return hitIn(shape, box, x0, y0, x1 - x0, y1 - y0, out);
  const [x, y] = [x0 / 2 + x1 / 2, y0 / 2 + y1 / 2];
  return castRay(shape, x0, y0, x, y, out) || castRay(shape, x, y, x1, y1, out);
}

function hitIn(shape: Shape, box: Box, x: number, y: number, dx: number, dy: number, out: OutlineHit): boolean {
  let best = Infinity;
  const visit = (x0: number, y0: number, x1: number, y1: number): void => {
    const ex = x1 - x0;
    const ey = y1 - y0;
    const turn = ex * dy - ey * dx;
    const onEdge = ((x - x0) * dy - (y - y0) * dx) / turn;
    const onRay = ((x - x0) * ey - (y - y0) * ex) / turn;
    const isMet = Math.abs(onEdge - 0.5) <= 0.5 + END_SLACK && Math.abs(onRay - 0.5) <= 0.5 + END_SLACK;
    if (!isMet || onRay >= best) return;
    const [normalX, normalY] = [ey / lengthOf(ex, ey), -ex / lengthOf(ex, ey)];
    const [hitX, hitY] = [x0 + ex * onEdge, y0 + ey * onEdge];
    const isBorder = (ex === 0 && isOnBorder(x0)) || (ey === 0 && isOnBorder(y0));
    if (isBorder && goesOn(shape, hitX, hitY, normalX, normalY)) return;
    best = onRay;
    out.position.x = dx === 0 ? x : hitX;
    out.position.y = dy === 0 ? y : hitY;
    out.normal.x = normalX + 0;
    out.normal.y = normalY + 0;
    out.tangent.x = normalY + 0;
    out.tangent.y = 0 - normalX;
  };
  for (const key of keysOf(box)) forEachEdge(ringsOf(shape.cell(key)), visit);
  return best < Infinity;
}

/** Whether the ground goes on across a border. It looks to both sides, as two cells may round a shared corner apart. */
function goesOn(shape: Shape, x: number, y: number, normalX: number, normalY: number): boolean {
  return [-3, 3].some((aside) =>
    shape.contains(x + (normalX + aside * normalY) * PROBE, y + (normalY + aside * normalX) * PROBE),
  );
}
