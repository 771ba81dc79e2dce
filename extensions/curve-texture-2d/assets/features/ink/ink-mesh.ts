import type { Box } from '../../base/geometry/box';
import { List } from '../../base/geometry/buffers';
import { MeshData, WHITE } from '../../base/mesh/mesh-data';
import { createTile } from '../../base/mesh/tile';
import { CORNER, TileWriter } from '../../base/mesh/tile-writer';
import { keyAt } from './grid';
import type { InkSheet } from './ink-sheet';
import { APRON, PAINTABLE } from './ink-tile';
import type { InkTile } from './ink-tile';

/** Tiles across one mesh. */
const BLOCK = 32;

const writer = Object.assign(new TileWriter(), { minU: 0, maxU: 1, minV: 0, maxV: 1 });

/** The terrain's own triangles, cut to the tiles that have ink: so ink never draws past the terrain's edge. */
export class InkMesh {
  /** Those in view, in the terrain's space. */
  readonly meshes = new List<MeshData>();
  private blocks: MeshData[] = [];
  private keys: number[] = [];
  private tiles: InkTile[] = [];
  private written = 0;
  private texture: unknown = null;

  constructor(private readonly sheet: InkSheet) {}

  update(box: Box, texture: unknown, atlasSize: number): List<MeshData> {
    const { inked } = this.sheet;
    if (inked !== this.tiles || texture !== this.texture) {
      this.tiles = inked;
      this.texture = texture;
      this.written = 0;
      this.blocks = [];
      this.keys = [];
    }
    while (this.written < inked.length) this.write(inked[this.written++], atlasSize);
    this.meshes.clear();
    for (let i = 0; i < this.blocks.length; i++) {
      const mesh = this.blocks[i];
      if (mesh.indexCount > 0 && mesh.bounds.touches(box)) this.meshes.push(mesh);
    }
    return this.meshes;
  }

  private write(tile: InkTile, atlasSize: number): void {
    const { texture, keys, blocks } = this;
    const { perX, perY } = this.sheet.grid;
    const left = tile.x + APRON;
    const bottom = tile.y + APRON;
    const width = tile.width - 2 * APRON;
    const height = tile.height - 2 * APRON;
    const key = keyAt(left / BLOCK, bottom / BLOCK);
    if (!keys.includes(key)) {
      keys.push(key);
      // On a coarse grid, so that neighbouring meshes round their shared vertices alike.
      const originX = Math.round(left / perX / 4096) * 4096;
      blocks.push(
        Object.assign(new MeshData(), { texture, originX, originY: Math.round(bottom / perY / 4096) * 4096 }),
      );
    }
    const mesh = (writer.mesh = blocks[keys.indexOf(key)]);
    const region = { x: tile.atlasX + 1, y: tile.atlasY + 1, width, height };
    // The gutter keeps other regions out, so there is no need for the inset that a frame in an atlas gets.
    writer.tile = {
      ...createTile({ texture, textureWidth: atlasSize, textureHeight: atlasSize, ...region }),
      isWhole: true,
    };
    const writePolygon = (points: number[], stride: number): void => {
      for (let i = 0; i < points.length / stride; i++) {
        const x = points[stride * i];
        const y = points[stride * i + 1];
        const corner = [x / perX - mesh.originX, y / perY - mesh.originY, (x - left) / width, (y - bottom) / height];
        writer.corners.set(corner, CORNER * i);
      }
      writer.write(points.length / stride);
    };
    const first = mesh.vertexCount;
    const right = left + width;
    const top = bottom + height;
    if (tile.mask.every((value) => value >= PAINTABLE))
      writePolygon([left, bottom, right, bottom, right, top, left, top], 2);
    else for (const { corners } of tile.triangles) writePolygon(corners, 4);
    mesh.paint(WHITE, first);
    mesh.bounds.addPoint(left / perX, bottom / perY).addPoint(right / perX, top / perY);
    mesh.version++;
  }
}
