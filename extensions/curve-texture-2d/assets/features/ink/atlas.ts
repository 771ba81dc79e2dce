import { MaxRectsBin } from './vendor/maxrects-packer.mjs';
import type { Point } from '../../base/geometry/box';
import type { InkTile } from './ink-tile';

/** A region holds a tile's core and one texel around it. Few sizes make a freed region easy to use again. */
function sideOf(tileSide: number): number {
  return Math.ceil((tileSide - 2) / 8) * 8;
}

function sizeKey({ width, height }: InkTile): number {
  return 256 * sideOf(height) + sideOf(width);
}

/** Allocates regions of one square texture. It holds no texels: the tiles keep the ink. */
export class InkAtlas {
  private readonly bin: MaxRectsBin;
  private readonly regions = new Map<InkTile, Point>();
  /** Freed regions by size, kept for reuse because MaxRects cannot free a rectangle. */
  private readonly freed: Point[][] = [];

  constructor(readonly size: number) {
    this.bin = new MaxRectsBin(size, size, 0, { smart: false });
  }

  /** Allocates a region for each of `tiles`, and frees all others. If it returns false, discard the atlas. */
  hold(tiles: InkTile[]): boolean {
    const { regions, freed } = this;
    const wanted = new Set(tiles);
    regions.forEach((region, tile) => {
      if (wanted.has(tile)) return;
      regions.delete(tile);
      (freed[sizeKey(tile)] ?? (freed[sizeKey(tile)] = [])).push(region);
    });
    if (tiles.reduce((sum, tile) => sum + sideOf(tile.width) * sideOf(tile.height), 0) > this.size ** 2) return false;
    for (const tile of tiles.filter((each) => !regions.has(each)).sort((a, b) => sizeKey(b) - sizeKey(a))) {
      const region = freed[sizeKey(tile)]?.pop() ?? this.bin.add(sideOf(tile.width), sideOf(tile.height), null);
      if (!region) return false;
      regions.set(tile, region);
    }
    return true;
  }

  /** Gives each tile its region, and marks it for baking if that changed. True if an existing tile was moved. */
  assign(): boolean {
    let isMoved = false;
    this.regions.forEach(({ x, y }, tile) => {
      if (x === tile.atlasX && y === tile.atlasY) return;
      isMoved = isMoved || tile.atlasX >= 0;
      tile.dirty.set(0, 0, tile.width, tile.height);
      tile.atlasX = x;
      tile.atlasY = y;
    });
    return isMoved;
  }
}
