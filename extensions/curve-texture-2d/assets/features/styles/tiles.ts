import type { Tile } from '../../base/mesh/tile';

export function mirrorTile(tile: Tile): Tile {
  const { originU, originV, acrossU, acrossV } = tile;
  const axes = { originU: originU + acrossU, originV: originV + acrossV, acrossU: -acrossU, acrossV: -acrossV };
  return { ...tile, ...axes, isWhole: false, repeats: false };
}

/** The picture as a strip that runs up its left side: that side becomes the top, and its bottom the start. */
export function turnTile(tile: Tile): Tile {
  const { originU, originV, acrossU, acrossV, downU, downV } = tile;
  const axes = { acrossU: -downU, acrossV: -downV, downU: acrossU, downV: acrossV };
  const origin = { originU: originU + downU, originV: originV + downV };
  return { ...tile, ...origin, ...axes, width: tile.height, height: tile.width, isWhole: false, repeats: false };
}
