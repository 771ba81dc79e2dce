// What has been dug and built, apart from the ground itself. So it outlasts any change to the curve.
import type { Box } from '../../base/geometry/box';
import type { Ring } from '../../base/geometry/polygons';
import { boundsOf, isInside } from './areas';
import { subtract, unite } from './combine';
import { boxOf, divideByCell, keyAt } from './grid';

/** The two areas do not overlap. A cell is never changed in place. */
export interface CutCell {
  readonly removed: readonly Ring[];
  readonly added: readonly Ring[];
}

export type CutCells = Map<number, CutCell>;

/** An area that is taken away, or added. */
export interface Cut {
  readonly rings: readonly Ring[];
  readonly adds: boolean;
  /** It only takes earlier cuts back, and is not stored itself: it digs where there was air, or fills where there was ground. */
  readonly undoes?: boolean;
}

/** A cut may touch this many cells. That bounds the time that one takes. */
export const MAX_CUT_CELLS = 8192;

/** All of a terrain's cuts may touch this many. */
export const MAX_CELLS = 16 * MAX_CUT_CELLS;

export const UNCUT: CutCell = { removed: [], added: [] };

export function cutBounds({ removed, added }: CutCell): Box {
  return boundsOf(removed.concat(added));
}

/** Throws if the cut touches more than `limit` cells. */
export function cellsOf({ rings, adds }: Cut, limit = MAX_CUT_CELLS): CutCells {
  const parts = divideByCell(rings, limit);
  if (!parts) throw new RangeError(`A cut may touch up to ${limit} squares of 256 px, and this one touches more.`);
  const cells: CutCells = new Map();
  parts.forEach((part, key) => cells.set(key, adds ? { removed: [], added: part } : { removed: part, added: [] }));
  return cells;
}

/** Throws unless the game's cuts can touch `more` cells. */
export function checkCellRoom({ upper }: Cuts, more: number): void {
  if (upper.size + more > MAX_CELLS)
    throw new RangeError(`A terrain's cuts may touch up to ${MAX_CELLS} squares of 256 px.`);
}

/** One cell after another that is laid over it. The later one wins. */
export function overlay(under: CutCell, over: CutCell, undoes = false): CutCell {
  const change = (area: readonly Ring[], more: readonly Ring[], less: readonly Ring[]): readonly Ring[] =>
    more.length > 0 && !undoes ? unite(subtract(area, less), more) : subtract(area, less);
  return {
    removed: change(under.removed, over.removed, over.added),
    added: change(under.added, over.added, over.removed),
  };
}

/** A game's cuts, over those of the cut-outs. */
export class Cuts {
  /** Both together. */
  readonly cells: CutCells = new Map();
  /** The game's alone. */
  readonly upper: CutCells = new Map();
  /** Those of `cells` that have added ground. */
  readonly addedCells: CutCells = new Map();
  /** Told of each cell that changes, and of the box in it that holds the change. */
  readonly listeners: ((key: number, where: Box) => void)[] = [];
  private readonly lower: CutCells = new Map();

  /** The game's cell, as it would be with `cut` over it. */
  withCut(key: number, cut: CutCell, undoes = false): CutCell {
    return overlay(this.upper.get(key) ?? UNCUT, cut, undoes);
  }

  /** What `cells` would hold with this cell of the game's. */
  combine(key: number, upper: CutCell | undefined): CutCell | undefined {
    const lower = this.lower.get(key);
    return lower && upper ? overlay(lower, upper) : (lower ?? upper);
  }

  /** Sets a cell of the game's. Undefined takes it away. `where` holds all that differs. */
  setUpper(key: number, cell: CutCell | undefined, where = boxOf(key)): void {
    this.set(this.upper, key, cell, where);
  }

  /** The same for a cell of the cut-outs. */
  setLower(key: number, cell: CutCell | undefined): void {
    this.set(this.lower, key, cell, boxOf(key));
  }

  isCleared(x: number, y: number): boolean {
    const cell = this.cells.get(keyAt(x, y));
    return !!cell && (isInside(cell.removed, x, y) || isInside(cell.added, x, y));
  }

  private set(layer: CutCells, key: number, cell: CutCell | undefined, where: Box): void {
    if (layer.get(key) === cell) return;
    if (cell && cell.removed.length + cell.added.length > 0) layer.set(key, cell);
    else layer.delete(key);
    const both = this.combine(key, this.upper.get(key));
    if (both) this.cells.set(key, both);
    else this.cells.delete(key);
    if (both?.added.length) this.addedCells.set(key, both);
    else this.addedCells.delete(key);
    for (const listener of this.listeners) listener(key, where);
  }
}
