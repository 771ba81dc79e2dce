import { TerrainRenderMode } from '../../base/band/band-spec';
import type { Surface } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import type { Region, Ring } from '../../base/geometry/polygons';
import { BandPainter } from '../../base/mesh/band-painter';
import { ChunkedMesh } from '../../base/mesh/chunked-mesh';
import { bandDepth, fitScale, TerrainUVMode } from '../../base/mesh/look';
import type { TerrainLook } from '../../base/mesh/look';
import type { MeshData } from '../../base/mesh/mesh-data';
import { blankTile } from '../../base/mesh/tile';
import type { Tile } from '../../base/mesh/tile';
import { subtractRings } from './booleans';
import type { EditedArea } from './edited-area';

/** Cutting under more repeats of ragged art than this, one below another, would take seconds. */
const MAX_REPEATS = 4;

/** A range of a tile's v. */
type Rows = readonly [from: number, to: number];

/**
 * The band that is drawn over a fill. While the terrain is faded, the fill would show through it. So the fill is cut
 * away under the rows of the band's art that are opaque from side to side.
 */
export class Rim {
  private wasFaded = false;
  private builtY = 0.5;
  /** Undefined until the texture has been read. */
  private knownRows: Rows | null | undefined;
  /** The band with a blank tile, so that its v counts the rows of art. Null unless the fill is cut. */
  private band: { mesh: ChunkedMesh; painter: BandPainter } | null = null;
  /** The largest width that the fill was cut for. */
  private maxWidth = 1;

  constructor(
    private readonly surface: Surface,
    private readonly look: Readonly<TerrainLook>,
    private readonly tile: Tile,
  ) {}

  /** Whether the band covers the fill's outline, which then needs no feather of its own. */
  get hidesOutline(): boolean {
    const { renderMode } = this.look;
    if (renderMode === TerrainRenderMode.VERTICAL_MODE) return false;
    return renderMode === TerrainRenderMode.TANGENT_MODE_CENTER || this.rows?.[0] === 0;
  }

  private get rows(): Rows | null {
    if (this.knownRows === undefined) {
      const { look, tile } = this;
      const { uvMode, renderMode } = look;
      const rows = opaqueRows(tile, look);
      const depth = bandDepth(look);
      const height = (uvMode === TerrainUVMode.STRETCH ? depth : tile.height * fitScale(look)) * look.textureScale.y;
      const runsAlong = uvMode
        ? uvMode === TerrainUVMode.LENGTH || uvMode === TerrainUVMode.STRETCH
        : renderMode !== TerrainRenderMode.VERTICAL_MODE;
      // The rows of a grid move with every scroll and, in the world, with the node.
      this.knownRows = (runsAlong && depth <= MAX_REPEATS * height) || isAll(rows) ? rows : null;
    }
    return this.knownRows;
  }

  /** True if `cutFrom` would now give another result for the same surface. */
  update(): boolean {
    const { isFaded, y } = this.look.live;
    const hasChanged = isFaded !== this.wasFaded || (isFaded && y !== this.builtY && !isAll(this.rows));
    this.wasFaded = isFaded;
    this.builtY = y;
    if (!isFaded) this.dispose();
    return hasChanged && this.rows !== null;
  }

  dispose(): void {
    this.band?.mesh.dispose();
    this.band = null;
  }

  /** Adds the places where the edits have changed what is cut away. */
  spread(edited: EditedArea): void {
    if (!this.band) return;
    const { chain } = this.surface;
    const { reachX, reachY } = this.band.painter;
    const width = Math.max(this.maxWidth, chain.maxWidth);
    edited.addSectionsNear(chain, 2 * width * reachX, 2 * width * reachY);
  }

  /** @param box holds `inside`. */
  cutFrom(inside: Region[], box: Box): Region[] {
    const { surface, look, tile } = this;
    const rows = look.live.isFaded && this.rows;
    if (!rows || inside.length === 0) return inside;
    if (!this.band) {
      const painter = new BandPainter(surface, { ...look, tile: blankTile(tile), offsetX: 0, offsetY: 0 });
      this.band = { painter, mesh: new ChunkedMesh(surface, painter) };
    }
    this.maxWidth = Math.max(this.maxWidth, surface.chain.maxWidth);
    this.band.mesh.update(box, 0);
    const cutters: Ring[] = [];
    for (const mesh of this.band.mesh.meshes.toArray()) addOpaqueParts(mesh, rows, box, cutters);
    if (cutters.length === 0) return inside;
    try {
      return subtractRings(inside, cutters);
    } catch {
      // A rim that is too intricate to clip only fades less evenly.
      return inside;
    }
  }
}

function isAll(rows: Rows | null): boolean {
  return rows !== null && rows[0] === 0 && rows[1] === 1;
}

/** The longest run of rows without a see-through texel. Null if there is none, or the texture cannot be read. */
function opaqueRows(tile: Tile, { live }: Readonly<TerrainLook>): Rows | null {
  const map = live.alphaOf?.(tile.texture);
  if (!map) return map === null ? [0, 1] : null;
  const { width, height } = tile;
  let best = [0, 0];
  for (let row = 0, from = 0; row < height; row++) {
    const v = (row + 0.5) / height;
    for (let column = 0; column < width && from <= row; column++) {
      const u = (column + 0.5) / width;
      const x = Math.floor((tile.originU + u * tile.acrossU + v * tile.downU) * map.width);
      const y = Math.floor((tile.originV + u * tile.acrossV + v * tile.downV) * map.height);
      if (map.alpha[y * map.width + x] < 255) from = row + 1;
    }
    if (row + 1 - from > best[1] - best[0]) best = [from, row + 1];
  }
  // Filtering makes the outer half of a run's first and last row see-through.
  const [from, to] = [best[0] > 0 ? best[0] + 0.5 : 0, best[1] < height ? best[1] - 0.5 : height];
  return to > from ? [from / height, to / height] : null;
}

function addOpaqueParts(mesh: MeshData, rows: Rows, box: Box, cutters: Ring[]): void {
  const { positions, uvs, colors, indices, originX, originY } = mesh;
  const bounds = new Box();
  for (let i = 0; i < mesh.indexCount; i += 3) {
    const vertices = [indices[i], indices[i + 1], indices[i + 2]];
    bounds.clear();
    for (const at of vertices) bounds.addPoint(positions[3 * at] + originX, positions[3 * at + 1] + originY);
    if (!bounds.touches(box) || vertices.some((vertex) => colors[vertex] >>> 24 < 255)) continue;
    const corners = vertices.map((at) => [
      positions[3 * at] + originX,
      positions[3 * at + 1] + originY,
      uvs[2 * at + 1],
    ]);
    const vs = corners.map((corner) => corner[2]).sort((a, b) => a - b);
    const parts = isAll(rows) ? [corners] : [];
    for (let row = Math.floor(vs[0]); !isAll(rows) && row < vs[2]; row++) {
      parts.push(clip(clip(corners, row + rows[0], 1), row + rows[1], -1));
    }
    for (const part of parts) {
      if (part.length >= 3) cutters.push(part.reduce<Ring>((ring, [x, y]) => ring.concat(x, y), []));
    }
  }
}

/** The part of a polygon of x, y, v corners where `sign` * (v - limit) is not negative. */
function clip(corners: number[][], limit: number, sign: number): number[][] {
  const kept: number[][] = [];
  corners.forEach((to, i) => {
    const from = corners[(i + corners.length - 1) % corners.length];
    const share = (limit - from[2]) / (to[2] - from[2]);
    if (share > 0 && share < 1) kept.push(from.map((value, field) => value + (to[field] - value) * share));
    if (sign * (to[2] - limit) >= 0) kept.push(to);
  });
  return kept;
}
