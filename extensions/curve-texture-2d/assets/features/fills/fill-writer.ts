import type { Ring } from '../../base/geometry/polygons';
import { mapGrid } from '../../base/mesh/look';
import type { TerrainLook, UVMap } from '../../base/mesh/look';
import type { MeshData } from '../../base/mesh/mesh-data';
import type { Tile } from '../../base/mesh/tile';
import {
  CORNER,
  CORNER_COLOR,
  CORNER_U,
  CORNER_V,
  CORNER_X,
  CORNER_Y,
  MAX_VERTICES,
  TileWriter,
} from '../../base/mesh/tile-writer';

/** A look whose `tile` is the fill's. */
export type FillLook = Readonly<TerrainLook> & { readonly tile: Tile };

/** Covers convex polygons with a fill's grid of tiles. */
export class FillWriter {
  private readonly writer = new TileWriter();
  private readonly map: UVMap = { scaleU: 0.5, skewU: 0.5, offsetU: 0.5, scaleV: 0.5, skewV: 0.5, offsetV: 0.5 };

  constructor(private readonly look: FillLook) {
    this.writer.tile = look.tile;
  }

  /** Empties `mesh`, which must have its origin, and writes to it from now on. */
  start(mesh: MeshData, maxVertices = MAX_VERTICES): void {
    const { look, writer } = this;
    writer.mesh = mesh;
    writer.maxVertices = maxVertices;
    mesh.clear(look.tile.texture);
    mesh.repeatU = mesh.repeatV = look.tile.repeats;
    mapGrid(this.map, look, look.tile, mesh, false);
  }

  /** @param isFringe whether it is a column of the feather, whose middle two corners are in the air. */
  write(polygon: Ring, isFringe: boolean): void {
    const { writer, map, look } = this;
    const { corners, mesh } = writer;
    for (let i = 0, at = 0; i < polygon.length; i += 2, at += CORNER) {
      const x = polygon[i];
      const y = polygon[i + 1];
      corners[at + CORNER_X] = x + look.offsetX - mesh.originX;
      corners[at + CORNER_Y] = y + look.offsetY - mesh.originY;
      corners[at + CORNER_U] = x * map.scaleU + y * map.skewU + map.offsetU;
      corners[at + CORNER_V] = y * map.scaleV + x * map.skewV + map.offsetV;
      for (let channel = 0; channel < 4; channel++) {
        corners[at + CORNER_COLOR + channel] = (look.fillColor >>> (8 * channel)) & 255;
      }
      if (isFringe && (i === 2 || i === 4)) corners[at + CORNER_COLOR + 3] = 0;
    }
    writer.write(polygon.length >> 1, true);
  }
}
