import { Box } from '../../base/geometry/box';
import { APRON, InkTile, OVERHANG, TILE } from './ink-tile';
import type { CellBlock } from './ink-tile';
import { measureSpan, sameTriangles, span } from './triangles';
import type { Triangle } from './triangles';

/** Texels. A tile needs every triangle this near, because those can put ink on its apron. */
const MARGIN = APRON + OVERHANG;

/** The key of the tile whose core can hold a texel. */
export function keyAt(x: number, y: number): number {
  return Math.floor(x / TILE) * 0x4000000 + Math.floor(y / TILE);
}

/** A surface's texels, of which only the tiles that the terrain touches exist. */
export class Grid<T extends CellBlock = InkTile> {
  readonly tiles = new Map<number, T>();

  /** The arguments are texels to one of the terrain's own pixels. */
  constructor(
    readonly perX: number,
    readonly perY: number,
  ) {}

  add(tile: T): void {
    this.tiles.set(keyAt(tile.x + APRON, tile.y + APRON), tile);
  }

  /** Reads this grid's cells by the texels of another. */
  readerFor(other: Grid): (x: number, y: number) => number {
    const scaleX = this.perX / other.perX;
    const scaleY = this.perY / other.perY;
    let tile: T | undefined;
    let tileKey = NaN;
    return (otherX, otherY) => {
      const x = Math.floor((otherX + 0.5) * scaleX);
      const y = Math.floor((otherY + 0.5) * scaleY);
      if (keyAt(x, y) !== tileKey) tile = this.tiles.get((tileKey = keyAt(x, y)));
      return tile?.cells?.[indexIn(tile, x, y)] ?? 0;
    };
  }
}

/** Where a texel is in a block's arrays, or -1. */
export function indexIn({ x: left, y: bottom, width, height }: CellBlock, x: number, y: number): number {
  return x >= left && y >= bottom && x < left + width && y < bottom + height ? (y - bottom) * width + x - left : -1;
}

/**
 * Fills `grid` with tiles that are trimmed to the triangles, taking those that are unchanged from `old`.
 * Gives up, and returns false, once they hold more than `budget` texels.
 */
export function planTiles(grid: Grid, triangles: Triangle[], old: Grid, budget: number): boolean {
  const plans = new Map<number, { core: Box; triangles: Triangle[] }>();
  const areaOf = (core: Box): number => (core.isEmpty ? 0 : (core.maxX - core.minX) * (core.maxY - core.minY));
  const tileStart = (value: number): number => Math.floor((value - MARGIN) / TILE) * TILE;
  let area = 0;
  for (const triangle of triangles) {
    const { corners } = triangle;
    const top = Math.max(corners[1], corners[5], corners[9]) + MARGIN;
    for (let y = tileStart(Math.min(corners[1], corners[5], corners[9])); y < top; y += TILE) {
      measureSpan(corners, 0, y - MARGIN, y + TILE + MARGIN);
      const left = Math.floor(span.min);
      const right = Math.ceil(span.max) + MARGIN;
      for (let x = tileStart(left); x < right; x += TILE) {
        measureSpan(corners, 1, x - MARGIN, x + TILE + MARGIN);
        const minY = Math.max(y, Math.floor(span.min) - MARGIN);
        const maxY = Math.min(y + TILE, Math.ceil(span.max) + MARGIN);
        if (minY >= maxY) continue;
        let plan = plans.get(keyAt(x, y));
        if (!plan) plans.set(keyAt(x, y), (plan = { core: new Box(), triangles: [] }));
        plan.triangles.push(triangle);
        area -= areaOf(plan.core);
        area += areaOf(plan.core.addPoint(Math.max(x, left - MARGIN), minY).addPoint(Math.min(x + TILE, right), maxY));
        if (area > budget) return false;
      }
    }
  }
  const isSameGrid = grid.perX === old.perX && grid.perY === old.perY;
  plans.forEach(({ core, triangles: own }, key) => {
    const kept = isSameGrid ? old.tiles.get(key) : undefined;
    const { minX, minY, maxX, maxY } = core.grow(APRON, APRON);
    const isKept = kept && sameTriangles(kept.triangles, own);
    // A box's fields are floats. Convert the sizes to integers, or V8 would compute every index into a tile as a float.
    grid.add(kept && isKept ? kept : new InkTile(minX, minY, (maxX - minX) | 0, (maxY - minY) | 0, own));
  });
  return true;
}
