// One call of a game's: the cut, the slivers that it leaves, and the parts that come loose.
import type { Region, Ring } from '../../base/geometry/polygons';
import { ringsOf } from '../fills/rings';
import { areaOf, boundsOf } from './areas';
import { maskOf } from './combine';
import { cellsOf, checkCellRoom, cutBounds } from './cuts';
import type { Cut, CutCell, CutCells } from './cuts';
import { keysOf } from './grid';
import { findLooseParts } from './loose-parts';
import type { Shape } from './shape';
import { findSlivers } from './slivers';

/** Square pixels. A cut that would change less is not made, so that repeating one stores nothing. */
const MIN_CHANGE = 0.5;

/** Square pixels. Two areas that differ by less are the same. */
const ROUNDING = 0.01;

export interface Dig {
  /** All that was applied, slivers included. */
  readonly cuts: Cut[];
  /** The loose parts, largest first. They are still there. */
  readonly parts: Ring[][];
  /** Square pixels, with the slivers and without the loose parts. */
  readonly area: number;
}

/** Makes a cut and takes its slivers away. It gives null, or throws, if it has changed nothing. */
export function dig(shape: Shape, cut: Cut): Dig | null {
  const cells = cellsOf(cut);
  const { minX, maxX } = boundsOf(cut.rings);
  if (cells.size > 0) checkCellRoom(shape.cuts, cells.size);
  const before = new Map<number, Region[]>();
  const cuts: Cut[] = [];
  let area = 0;
  // Endless ground that is not built yet may be hit.
  const isUnsure = cells.size > 0 && (shape.ground.continuesAt(minX) || shape.ground.continuesAt(maxX));
  const make = (next: Cut, nextCells: CutCells, least: number): boolean => {
    const undoes = !isUnsure && onlyUndoes(shape, nextCells);
    const step = plan(shape, nextCells, undoes);
    if (step.area < least) return false;
    // A cut that ends on a border has one of its sides in the next cell.
    nextCells.forEach((cell) => {
      for (const key of keysOf(cutBounds(cell).grow(1, 1))) if (!before.has(key)) before.set(key, shape.cell(key));
    });
    step.commit();
    cuts.push(undoes ? { ...next, undoes } : next);
    area += step.area;
    return true;
  };
  const carve = (rings: Cut['rings']): void => {
    if (rings.length > 0) make({ rings, adds: false }, cellsOf({ rings, adds: false }, Infinity), 0);
  };

  if (!make(cut, cells, isUnsure ? 0 : MIN_CHANGE)) return null;
  const parts = cut.adds
    ? []
    : shape.attempt(() => {
        carve(findSlivers(shape, cells));
        const loose = findLooseParts(shape, before);
        for (const { rings, isCrumb } of loose) if (isCrumb) carve(maskOf(rings));
        return loose.filter(({ isCrumb }) => !isCrumb).map(({ rings }) => rings);
      });
  return { cuts, parts, area };
}

/** Makes a cut that has been decided on, here or by a patch's sender. */
export function applyCut(shape: Shape, cut: Cut): void {
  plan(shape, cellsOf(cut, Infinity), !!cut.undoes).commit();
}

/** Whether a cut meets earlier ones of the other kind, and would change nothing without them. */
function onlyUndoes(shape: Shape, cells: CutCells): boolean {
  const { cuts } = shape;
  const list = Array.from(cells);
  const meets = list.some(([key, { added }]) => cuts.upper.get(key)?.[added.length > 0 ? 'removed' : 'added'].length);
  const areaWith = (key: number, cut?: CutCell): number => areaOf(ringsOf(shape.cellWith(key, cuts.combine(key, cut))));
  return meets && list.every(([key, cut]) => Math.abs(areaWith(key, cut) - areaWith(key)) < ROUNDING);
}

/** Works out all of a cut before any of it is made. */
function plan(shape: Shape, cells: CutCells, undoes: boolean): { area: number; commit(): void } {
  const { cuts } = shape;
  let area = 0;
  const steps = Array.from(cells, ([key, cut]) => {
    const upper = cuts.withCut(key, cut, undoes);
    const regions = shape.cellWith(key, cuts.combine(key, upper));
    area += Math.abs(areaOf(ringsOf(regions)) - shape.areaOf(key));
    return (): void => {
      cuts.setUpper(key, upper, cutBounds(cut));
      shape.remember(key, regions);
    };
  });
  return { area, commit: () => steps.forEach((step) => step()) };
}
