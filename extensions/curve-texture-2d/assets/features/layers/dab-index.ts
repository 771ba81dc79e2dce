import type { Box } from '../../base/geometry/box';
import type { Dab } from './dab';

/** Pixels. */
const SMALLEST_CELL = 128;
/** More than any row number, so that column and row make one key. */
const ROWS = 1 << 20;

interface Grid {
  /** No dab in it has a larger radius. */
  size: number;
  /** Upright dabs reach any y, so their grid has one row. */
  upright: boolean;
  cells: Map<number, Dab[]>;
}

/** Finds dabs by place. Each stands in one cell, of a grid that suits its radius. */
export class DabIndex {
  private readonly grids: Grid[] = [];

  add(dab: Dab): void {
    this.cellOf(dab).push(dab);
  }

  /** For the newest dabs, in any order: cells keep the order of adding, so those are at their ends. */
  removeNewest(dab: Dab): void {
    this.cellOf(dab).pop();
  }

  /** Adds the dabs that touch `box` to `out`, in no order. */
  find(box: Box, out: Dab[]): Dab[] {
    const collect = (cell?: Dab[]): void => cell?.forEach((dab) => dab.bounds.touches(box) && out.push(dab));
    for (const { size, upright, cells } of this.grids) {
      const left = Math.floor(box.minX / size) - 1;
      const right = Math.floor(box.maxX / size) + 1;
      const bottom = upright ? 0 : Math.floor(box.minY / size) - 1;
      const top = upright ? 0 : Math.floor(box.maxY / size) + 1;
      if ((right - left + 1) * (top - bottom + 1) > cells.size) cells.forEach(collect);
      else {
        for (let column = left; column <= right; column++) {
          for (let row = bottom; row <= top; row++) collect(cells.get(column * ROWS + row));
        }
      }
    }
    return out;
  }

  private cellOf({ x, y, radius, upright }: Dab): Dab[] {
    let size = SMALLEST_CELL;
    while (size < radius) size *= 4;
    let grid = this.grids.find((other) => other.size === size && other.upright === upright);
    if (!grid) this.grids.push((grid = { size, upright, cells: new Map() }));
    const key = Math.floor(x / size) * ROWS + (upright ? 0 : Math.floor(y / size));
    let cell = grid.cells.get(key);
    if (!cell) grid.cells.set(key, (cell = []));
    return cell;
  }
}
