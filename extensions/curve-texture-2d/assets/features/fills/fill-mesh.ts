import type { Surface } from '../../base/curve/surface';
import type { Box } from '../../base/geometry/box';
import { List } from '../../base/geometry/buffers';
import { MeshData } from '../../base/mesh/mesh-data';
import type { MeshLayer } from '../../base/mesh/mesh-layer';
import type { Tile } from '../../base/mesh/tile';
import { CORNER, CORNER_U, CORNER_V, CORNER_X, CORNER_Y, TileWriter } from '../../base/mesh/tile-writer';
import { attempt } from './attempt';
import { insideOf } from './inside';
import { triangulate } from './triangulate';

export interface FillLook {
  tile: Tile;
  color: number;
  offsetX: number;
  offsetY: number;
  updownFix: boolean;
}

/** An area covered with a grid of tiles. It is one mesh, made again whenever the surface changes. */
export class FillMesh implements MeshLayer {
  readonly meshes = new List<MeshData>();
  private readonly mesh = new MeshData();
  private readonly writer = new TileWriter();
  private builtVersion = -1;

  constructor(
    private readonly surface: Surface,
    private readonly look: Readonly<FillLook>,
    private readonly caveMargin: number | null = null,
  ) {
    this.writer.mesh = this.mesh;
    this.writer.tile = look.tile;
  }

  dispose(): void {
    this.meshes.clear();
  }

  update(box: Box): boolean {
    const { mesh, meshes, surface } = this;
    surface.update();
    const isStale = this.builtVersion !== surface.version;
    if (isStale) this.build();
    const wasShown = meshes.count > 0;
    const isShown = mesh.indexCount > 0 && mesh.bounds.touches(box);
    meshes.clear();
    if (isShown) meshes.push(mesh);
    return isShown !== wasShown || (isShown && isStale);
  }

  private build(): void {
    const { mesh, writer, surface } = this;
    const { tile, offsetX, offsetY, updownFix, color } = this.look;
    this.builtVersion = surface.version;
    mesh.clear(tile.texture);
    mesh.repeatU = mesh.repeatV = tile.repeats;
    mesh.bounds.clear();
    const areas = attempt(surface, () => insideOf(surface, this.caveMargin).map(triangulate)) ?? [];
    if (areas.length === 0) return;
    // On a tile's corner, so that positions from the origin are texture coordinates too.
    mesh.originX = Math.round(areas[0].points[0] / tile.width) * tile.width;
    mesh.originY = Math.round(areas[0].points[1] / tile.height) * tile.height;
    const { corners } = writer;
    for (const { points, triangles } of areas) {
      for (let i = 0; i < triangles.length; i++) {
        const at = (i % 3) * CORNER;
        const x = points[2 * triangles[i]] + offsetX;
        const y = points[2 * triangles[i] + 1] + offsetY;
        mesh.bounds.addPoint(x, y);
        corners[at + CORNER_X] = x - mesh.originX;
        corners[at + CORNER_Y] = y - mesh.originY;
        corners[at + CORNER_U] = (x - mesh.originX) / tile.width;
        corners[at + CORNER_V] = (updownFix ? y - mesh.originY : mesh.originY - y) / tile.height;
        if (i % 3 === 2) writer.write(3);
      }
    }
    mesh.paint(color);
  }
}
