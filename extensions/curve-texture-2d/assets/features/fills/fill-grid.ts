import { Box } from '../../base/geometry/box';
import type { Ring } from '../../base/geometry/polygons';
import { MeshData } from '../../base/mesh/mesh-data';

/** Pixels. Cell 0 is centred on the origin. */
const MIN_CELL = 1024;
/** Cells double in size until this many reach across what is wanted. All have one size, so their corners meet. */
const MAX_CELLS_ACROSS = 32;

export class Cell {
  readonly box = new Box();
  /** What of `box` is to be filled. */
  readonly part = new Box();
  /** Null until it is drawn, and after an edit. */
  polygons: Ring[] | null = null;
}

/** A square of cells that are drawn as one mesh. */
export class Block {
  readonly box = new Box();
  readonly cells: Cell[] = [];
  readonly mesh = new MeshData();
  isStale = true;
  /** Whether the cells have their parts. */
  isFitted = false;
  /** The `LiveLook.moves` that it was painted for. */
  moves = -1;

  /** `column` and `row` are those of its first cell. */
  constructor(
    readonly column: number,
    readonly row: number,
    span: number,
    size: number,
  ) {
    for (let i = 0; i < span * span; i++) {
      const cell = new Cell();
      const x = (column + (i % span) - 0.5) * size;
      const y = (row + Math.floor(i / span) - 0.5) * size;
      this.box.addBox(cell.box.set(x, y, x + size, y + size));
      this.cells.push(cell);
    }
  }
}

/** The blocks over the part of a fill that is wanted. The others hold no memory. */
export class FillGrid {
  blocks: Block[] = [];
  /** Of one cell, in pixels. */
  size = MIN_CELL;
  /** The first and last blocks' columns and rows. */
  private readonly range = new Box();
  private readonly next = new Box();

  /** @param span cells along each side of a block. */
  constructor(readonly span: number) {}

  /** @param wanted a part of `bounds`, which are the fill's. */
  cover(wanted: Box, bounds: Box): void {
    const { span, range, next } = this;
    let size = MIN_CELL;
    while (Math.max(wanted.maxX - wanted.minX, wanted.maxY - wanted.minY) > MAX_CELLS_ACROSS * size) size *= 2;
    const firstColumn = this.startOfBlocks(Math.round(bounds.minX / size), Math.round(bounds.maxX / size));
    const firstRow = this.startOfBlocks(Math.round(bounds.minY / size), Math.round(bounds.maxY / size));
    const blockAt = (place: number, first: number): number =>
      first + span * Math.floor((Math.round(place / size) - first) / span);
    if (wanted.isEmpty) next.clear();
    else {
      const { minX, minY, maxX, maxY } = wanted;
      next.set(
        blockAt(minX, firstColumn),
        blockAt(minY, firstRow),
        blockAt(maxX, firstColumn),
        blockAt(maxY, firstRow),
      );
    }
    if (size === this.size && next.equals(range)) return;
    const old = size === this.size ? this.blocks : [];
    this.size = size;
    this.blocks = [];
    range.copy(next);
    for (let row = range.minY; row <= range.maxY; row += span) {
      for (let column = range.minX; column <= range.maxX; column += span) {
        const kept = old.find((block) => block.column === column && block.row === row);
        this.blocks.push(kept ?? new Block(column, row, span, size));
      }
    }
  }

  /** Blocks are centred on the origin, unless that would divide a fill that fits in one, and cost a draw call. */
  private startOfBlocks(firstCell: number, lastCell: number): number {
    const { span } = this;
    const isDivided = Math.round(firstCell / span) !== Math.round(lastCell / span);
    return isDivided && lastCell - firstCell < span ? Math.floor((firstCell + lastCell + 1 - span) / 2) : -span / 2;
  }
}
