import { groundSide } from '../../base/curve/inside';
import type { Ground } from '../../base/curve/inside';
import type { Surface } from '../../base/curve/surface';
import type { Box } from '../../base/geometry/box';
import { ChunkedMesh } from '../../base/mesh/chunked-mesh';
import { FillMesh } from '../fills/fill-mesh';
import type { TerrainLook } from '../../base/mesh/look';
import { MeshBatcher } from '../fills/mesh-batcher';
import { multiplyColors } from '../../base/mesh/mesh-data';
import type { MeshData, MeshLayer } from '../../base/mesh/mesh-data';
import { blankTile, PLAIN_TILE } from '../../base/mesh/tile';
import { BasePainter } from './base-painter';
import { EdgePainter } from './edge-painter';
import { groundOf, TerrainFill } from './style';
import type { EdgeArt, Style, StyleSettings } from './style';
import { StyleDetail } from './style-detail';

/** A styled terrain: its fill, then each edge rule. Each is rebuilt by chunks, and all are then batched. */
export class StyleMesh implements MeshLayer {
  private readonly batcher = new MeshBatcher();
  readonly meshes = this.batcher.meshes;
  private readonly ground: Ground;
  /** A loop's fill is not thinned, so its edges must stay near enough to cover its border. */
  private readonly loopTolerance: number;
  private layers: MeshLayer[] = [];
  private side = 0;
  private boundarySide = 0;

  constructor(
    private readonly surface: Surface,
    private readonly look: Readonly<TerrainLook>,
    private readonly style: Style,
    private readonly settings: Readonly<StyleSettings>,
  ) {
    this.ground = groundOf(settings);
    const depths = style.edges.map(({ thickness, offset }) => thickness - offset).filter((depth) => depth > 0);
    const least = depths.reduce((a, b) => Math.min(a, b), Infinity);
    this.loopTolerance = settings.fill === TerrainFill.NONE ? Infinity : least / 4;
  }

  update(box: Box, tolerance: number): boolean {
    const side = groundSide(this.surface, this.ground);
    let changed = side !== this.side || this.surface.boundary.side !== this.boundarySide;
    if (changed) this.createLayers(side);
    const allowed = this.surface.chain.closed ? Math.min(tolerance, this.loopTolerance) : tolerance;
    for (let i = 0; i < this.layers.length; i++) changed = this.layers[i].update(box, allowed) || changed;
    if (changed) this.batch();
    return changed;
  }

  dispose(): void {
    for (const layer of this.layers.splice(0)) layer.dispose();
  }

  private batch(): void {
    this.batcher.batch(this.layers.reduce<MeshData[]>((all, { meshes }) => all.concat(meshes.toArray()), []));
  }

  private createLayers(side: number): void {
    const { surface, look, layers, style } = this;
    const { fill, baseLine, seed } = this.settings;
    this.dispose();
    this.side = side;
    this.boundarySide = surface.boundary.side;
    const detail = new StyleDetail(style, side * this.boundarySide);
    if (fill !== TerrainFill.NONE) {
      const fillColor = multiplyColors(style.fillColor, look.fillColor);
      const tile = (look.isBlank ? blankTile(style.fill) : style.fill) ?? PLAIN_TILE;
      const fillLook = { ...look, tile, fillColor, feather: 0 };
      if (surface.chain.closed) layers.push(new FillMesh(surface, fillLook, this.ground.caveMargin));
      else layers.push(new ChunkedMesh(surface, new BasePainter(fillLook, baseLine, side, detail)));
    }
    style.edges.forEach((art, index) => {
      for (const texture of texturesOf(art)) {
        layers.push(
          new ChunkedMesh(
            surface,
            new EdgePainter(surface, look, { style, seed, index }, texture, side * this.boundarySide, detail),
          ),
        );
      }
    });
  }
}

function texturesOf({ tiles, thickness, startCap, endCap, outerCorner, innerCorner }: EdgeArt): unknown[] {
  if (tiles.length === 0 || thickness <= 0) return [];
  const textures = new Set(tiles.map(({ texture }) => texture));
  for (const tile of [startCap, endCap, outerCorner, innerCorner]) if (tile) textures.add(tile.texture);
  return Array.from(textures);
}
