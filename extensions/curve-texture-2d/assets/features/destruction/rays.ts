import type { OutlineHit } from '../../base/curve/surface';
import { lengthOf, ringsOf } from '../../base/geometry/polygons';
import { forEachEdge } from './areas';
import { borderOf, indexAt, isOnBorder, keyOf } from './grid';
import type { Shape } from './shape';

/** Lets a ray that runs exactly through a corner hit one of the two edges there. */
const END_SLACK = 1e-9;
/** Pixels. How far past an edge on a border to look for more ground. */
const PROBE = 0.02;

/**
 * Finds where the line from (x0, y0) to (x1, y1) first meets the outline, from either side. It visits only the cells
 * on the way there. `out.distance` is left alone.
 */
export function castRay(shape: Shape, x0: number, y0: number, x1: number, y1: number, out: OutlineHit): boolean {
  const start = [x0, y0];
  const step = [x1 - x0, y1 - y0];
  const { minX, minY, maxX, maxY } = shape.bounds.grow(1, 1);
  // The shares of the line at which it enters and leaves the solid's bounds.
  let enter = 0;
  let leave = minX <= maxX ? 1 : -1;
  [minX, minY].forEach((low, axis) => {
    const high = axis ? maxY : maxX;
    const [a, b] = [(low - start[axis]) / step[axis], (high - start[axis]) / step[axis]];
    if (step[axis] !== 0) [enter, leave] = [Math.max(enter, Math.min(a, b)), Math.min(leave, Math.max(a, b))];
    else if (start[axis] < low || start[axis] > high) leave = -1;
  });
  const cell = start.map((place, axis) => indexAt(place + step[axis] * enter));
  while (enter <= leave) {
    if (hitInCell(shape, keyOf(cell[0], cell[1]), start, step, out)) return true;
    const [toColumn, toRow] = cell.map((index, axis) =>
      step[axis] === 0 ? Infinity : (borderOf(index + (step[axis] > 0 ? 1 : 0)) - start[axis]) / step[axis],
    );
    const axis = toColumn < toRow ? 0 : 1;
    cell[axis] += Math.sign(step[axis]);
    enter = Math.min(toColumn, toRow);
  }
  return false;
}

function hitInCell(shape: Shape, key: number, [x, y]: number[], [dx, dy]: number[], out: OutlineHit): boolean {
  let best = Infinity;
  forEachEdge(ringsOf(shape.cell(key)), (x0, y0, x1, y1) => {
    const [ex, ey] = [x1 - x0, y1 - y0];
    const turn = ex * dy - ey * dx;
    const onEdge = ((x - x0) * dy - (y - y0) * dx) / turn;
    const onRay = ((x - x0) * ey - (y - y0) * ex) / turn;
    if (!(Math.abs(onEdge - 0.5) <= 0.5 + END_SLACK && Math.abs(onRay - 0.5) <= 0.5 + END_SLACK && onRay < best))
      return;
    const [normalX, normalY] = [ey / lengthOf(ex, ey), -ex / lengthOf(ex, ey)];
    const [hitX, hitY] = [x0 + ex * onEdge, y0 + ey * onEdge];
    const isBorder = (ex === 0 && isOnBorder(x0)) || (ey === 0 && isOnBorder(y0));
    if (isBorder && goesOn(shape, hitX, hitY, normalX, normalY)) return;
    best = onRay;
    out.position.x = hitX;
    out.position.y = hitY;
    out.normal.x = normalX + 0;
    out.normal.y = normalY + 0;
    out.tangent.x = normalY + 0;
    out.tangent.y = 0 - normalX;
  });
  return best < Infinity;
}

/** Whether the ground goes on across a border. It looks to both sides, as two cells may round a shared corner apart. */
function goesOn(shape: Shape, x: number, y: number, normalX: number, normalY: number): boolean {
  return [-3, 3].some((aside) =>
    shape.contains(x + (normalX + aside * normalY) * PROBE, y + (normalY + aside * normalX) * PROBE),
  );
}
