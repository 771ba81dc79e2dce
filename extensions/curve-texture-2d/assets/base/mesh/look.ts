import { TerrainRenderMode } from '../band/band-spec';
import type { Ground } from '../curve/inside';
import type { Surface } from '../curve/surface';
import type { MeshLayer } from './mesh-layer';
import { PLAIN_TILE } from './tile';
import type { Tile } from './tile';

/** How the texture is mapped to the terrain. */
export enum TerrainUVMode {
  /** `GRID` in vertical mode, else `LENGTH`. */
  AUTOMATIC = 0,
  /** Like wallpaper: fixed to the node, whatever the curve does. */
  GRID = 1,
  /** Repeated along the curve. A loop gets a whole number of repeats. */
  LENGTH = 2,
  /** Stretched once over the whole band. */
  STRETCH = 3,
}

/** How a terrain is drawn. The fields are those of the component. */
export interface TerrainLook {
  renderMode: TerrainRenderMode;
  uvMode: TerrainUVMode;
  /** The band's picture. If null, the band is plain colour, and a filled loop has no band. */
  tile: Tile | null;
  /** The inside of a loop. */
  fillTile: Tile | null;
  /** Pixels. 0 is the tile's height. */
  thickness: number;
  offsetX: number;
  offsetY: number;
  updownFix: boolean;
  /** Screen pixels by which a distant mesh may stray. 0 always draws full detail. */
  detailError: number;
  /** If set, the style is drawn, and the tiles, the modes and the thickness are ignored. */
  style: LookStyle | null;
}

/** A feature's own way to draw the whole terrain. */
export interface LookStyle {
  /** The area that it fills. */
  readonly ground: Ground;
  createLayer(surface: Surface, look: Readonly<TerrainLook>): MeshLayer;
}

export const DEFAULT_LOOK: Readonly<TerrainLook> = {
  renderMode: TerrainRenderMode.VERTICAL_MODE,
  uvMode: TerrainUVMode.AUTOMATIC,
  tile: null,
  fillTile: null,
  thickness: 0,
  offsetX: 0,
  offsetY: 0,
  updownFix: false,
  detailError: 0,
  style: null,
};

/** The collider's depth. With no texture to take a height from, the default is the depth that is drawn. */
export function colliderDepth(physicsThickness: number, tile: Tile | null, thickness: number): number {
  return physicsThickness || (tile?.height ?? (thickness || PLAIN_TILE.height));
}
