import type { Surface } from '../../base/curve/surface';
import type { Box } from '../../base/geometry/box';
import { List } from '../../base/geometry/buffers';
import { ringsOf } from '../../base/geometry/polygons';
import type { Ring } from '../../base/geometry/polygons';
import { mapGrid } from '../../base/mesh/look';
import type { TerrainLook, UVMap } from '../../base/mesh/look';
import { MeshData } from '../../base/mesh/mesh-data';
import type { MeshLayer } from '../../base/mesh/mesh-data';
import type { Tile } from '../../base/mesh/tile';
import { CORNER, CORNER_COLOR, CORNER_U, CORNER_V, CORNER_X, CORNER_Y, TileWriter } from '../../base/mesh/tile-writer';
import { attempt } from './attempt';
import { insideOf } from './inside';
import { fringeOf } from './offset';
import type { Rim } from './rim';
import { triangulate } from './triangulate';

/** A look whose `tile` is the fill's. */
export type FillLook = Readonly<TerrainLook> & { readonly tile: Tile };

/** An area covered with a grid of tiles. It is one mesh, whose triangles are made again when the surface changes. */
export class FillMesh implements MeshLayer {
  readonly meshes = new List<MeshData>();
  private readonly mesh = new MeshData();
  private readonly writer = new TileWriter();
  private readonly map: UVMap = { scaleU: 0.5, skewU: 0.5, offsetU: 0.5, scaleV: 0.5, skewV: 0.5, offsetV: 0.5 };
  /** x, y of three corners for each triangle. */
  private triangles: Ring = [];
  /** x, y of four corners for each column of the feather. The middle two are in the air. */
  private fringe: Ring = [];
  private builtVersion = -1;
  private paintedMoves = -1;

  /** @param rim the band that is drawn over it. */
  constructor(
    private readonly surface: Surface,
    private readonly look: FillLook,
    private readonly caveMargin: number | null = null,
    private readonly rim: Rim | null = null,
  ) {
    this.writer.mesh = this.mesh;
    this.writer.tile = look.tile;
  }

  dispose(): void {
    this.meshes.clear();
  }

  update(box: Box): boolean {
    const { mesh, meshes, surface, look } = this;
    surface.update();
    const isReshaped = this.rim?.update() || this.builtVersion !== surface.version;
    if (isReshaped) this.build();
    const wasShown = meshes.count > 0;
    const isSeen = mesh.bounds.touches(box);
    const isStale = isSeen && this.paintedMoves !== look.live.moves;
    if (isStale) this.paint();
    const isShown = isSeen && mesh.indexCount > 0;
    meshes.clear();
    if (isShown) meshes.push(mesh);
    return isShown !== wasShown || (isShown && isStale);
  }

  private build(): void {
    const { mesh, surface, look, rim } = this;
    this.builtVersion = surface.version;
    this.paintedMoves = -1;
    const triangles: Ring = (this.triangles = []);
    this.fringe = [];
    attempt(surface, () => {
      const inside = insideOf(surface, this.caveMargin);
      for (const area of (rim ? rim.cutFrom(inside) : inside).map(triangulate)) {
        for (const corner of area.triangles) triangles.push(area.points[2 * corner], area.points[2 * corner + 1]);
      }
      if (look.feather > 0 && !rim?.hidesOutline) this.fringe = fringeOf(ringsOf(inside), look.feather);
    });
    mesh.bounds.clear();
    for (const ring of [triangles, this.fringe]) {
      for (let i = 0; i < ring.length; i += 2) mesh.bounds.addPoint(ring[i] + look.offsetX, ring[i + 1] + look.offsetY);
    }
    mesh.originX = Math.round((triangles[0] ?? 0) / look.tile.width) * look.tile.width;
    mesh.originY = Math.round((triangles[1] ?? 0) / look.tile.height) * look.tile.height;
  }

  private paint(): void {
    const { mesh, look } = this;
    this.paintedMoves = look.live.moves;
    mesh.clear(look.tile.texture);
    mesh.repeatU = mesh.repeatV = look.tile.repeats;
    mapGrid(this.map, look, look.tile, mesh, false);
    this.writePolygons(this.triangles, 3);
    this.writePolygons(this.fringe, 4);
  }

  private writePolygons(points: Ring, size: number): void {
    const { mesh, writer, map, look } = this;
    const { corners } = writer;
    for (let i = 0; i < points.length; i += 2) {
      const corner = (i / 2) % size;
      const at = corner * CORNER;
      const x = points[i];
      const y = points[i + 1];
      corners[at + CORNER_X] = x + look.offsetX - mesh.originX;
      corners[at + CORNER_Y] = y + look.offsetY - mesh.originY;
      corners[at + CORNER_U] = x * map.scaleU + y * map.skewU + map.offsetU;
      corners[at + CORNER_V] = y * map.scaleV + x * map.skewV + map.offsetV;
      for (let channel = 0; channel < 4; channel++) {
        corners[at + CORNER_COLOR + channel] = (look.fillColor >>> (8 * channel)) & 255;
      }
      if (size === 4 && (corner === 1 || corner === 2)) corners[at + CORNER_COLOR + 3] = 0;
      if (corner === size - 1) writer.write(size, true);
    }
  }
}
