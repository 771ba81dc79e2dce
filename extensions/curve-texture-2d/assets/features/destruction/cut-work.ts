// Estimates the work of cuts from their outlines, before any of them is clipped.
import type { Box } from '../../base/geometry/box';
import { ringArea } from '../../base/geometry/polygons';
import type { Ring } from '../../base/geometry/polygons';
import { BoxSums } from '../common/box-sums';
import type { JsonReader } from '../common/json-reader';
import type { Work } from '../common/work';
import { boundsOf, perimeterOf } from './areas';
import { CELL } from './grid';

/** Each cell that an outline touches takes as long as this many corners. */
const CELL_COST = 16;

/** For the cuts of a level file, and for those of a patch. */
export function weighCuts(json: JsonReader, work: Work): void {
  const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  const ringsIn = (value: unknown): Ring[] =>
    listed(value).filter(
      (ring): ring is Ring => Array.isArray(ring) && ring.every(Number.isFinite) && ring.length % 2 === 0,
    );
  const member = (key: string): unknown => (json.value as Record<string, unknown> | null)?.[key];
  const areasOf = (key: string): Ring[][] =>
    listed(member(key)).map((cut) => ringsIn((cut as { rings?: unknown } | null)?.rings));
  for (const key of ['removed', 'added']) work.add('cutCorners', sizeOf(ringsIn(member(key))));
  weighAreas(areasOf('cutouts'), work);
  weighAreas(areasOf('cuts').concat(listed(member('parts')).map(ringsIn)), work);
}

/** Each area is clipped against all that share a cell with it. */
export function weighAreas(areas: readonly (readonly Ring[])[], work: Work): void {
  const values: number[] = [];
  const boxes: Box[] = [];
  for (const rings of areas) {
    values.push(1, sizeOf(rings));
    boxes.push(boundsOf(rings).grow(CELL / 4, CELL / 4));
  }
  const sums = new BoxSums(boxes, values, 2);
  boxes.forEach((box, i) => {
    const [count, size] = sums.near(box);
    // Of two areas, only as much as the smaller can be shared.
    work.add('cutCorners', Math.min(count * values[2 * i + 1], size) + sums.visits / CELL_COST);
  });
}

function sizeOf(rings: readonly Ring[]): number {
  let size = 0;
  for (const ring of rings) {
    const { minX, minY, maxX, maxY } = boundsOf([ring]);
    const inBounds = Math.ceil((maxX - minX) / CELL) * Math.ceil((maxY - minY) / CELL);
    const cells = Math.abs(ringArea(ring)) / CELL ** 2 + perimeterOf([ring]) / CELL;
    size += ring.length / 2 + CELL_COST * Math.max(1, Math.min(inBounds, cells));
  }
  return size;
}
