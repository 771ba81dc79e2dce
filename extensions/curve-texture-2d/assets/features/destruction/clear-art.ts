// Added ground shows its terrain's fill. A picture of the whole ground is clear all round that ground.
import type { Ring } from '../../base/geometry/polygons';
import { mapGrid } from '../../base/mesh/look';
import { MeshData } from '../../base/mesh/mesh-data';
import type { Terrain } from '../../base/terrain/terrain';
import { boundsOf, isInside } from './areas';

/** Places that are tried along each side of an area's bounds. */
const PROBES = 8;
const atOrigin = new MeshData();

/** Whether the terrain is filled with one picture of itself, which is clear somewhere in `rings`. */
export function isPictureClearIn({ look, points }: Terrain, rings: readonly Ring[]): boolean {
  const tile = look.style ? null : look.fillTile;
  // A pattern that repeats is not worth reading back from the GPU.
  if (!tile || !points.every(({ x, y }) => x >= 0 && y >= 0 && x <= tile.width && y <= tile.height)) return false;
  const map = look.live.alphaOf?.(tile.texture);
  if (!map) return false;
  const grid = { scaleU: 0, skewU: 0, offsetU: 0, scaleV: 0, skewV: 0, offsetV: 0 };
  mapGrid(grid, look, tile, atOrigin, false);
  const { minX, minY, maxX, maxY } = boundsOf(rings);
  for (let i = 0; i < PROBES * PROBES; i++) {
    const x = minX + ((maxX - minX) * ((i % PROBES) + 0.5)) / PROBES;
    const y = minY + ((maxY - minY) * (Math.floor(i / PROBES) + 0.5)) / PROBES;
    const u = fractionOf(x * grid.scaleU + y * grid.skewU + grid.offsetU);
    const v = fractionOf(y * grid.scaleV + x * grid.skewV + grid.offsetV);
    const column = Math.floor((tile.originU + u * tile.acrossU + v * tile.downU) * map.width);
    const row = Math.floor((tile.originV + u * tile.acrossV + v * tile.downV) * map.height);
    if (map.alpha[row * map.width + column] === 0 && isInside(rings, x, y)) return true;
  }
  return false;
}

const fractionOf = (value: number): number => value - Math.floor(value);
