import { TerrainRenderMode } from '../band/band-spec';
import type { BandSpec } from '../band/band-spec';
import type { Ribs } from '../band/ribs';
import type { Ground } from '../curve/inside';
import type { Section } from '../curve/section';
import type { Surface } from '../curve/surface';
import type { Point } from '../geometry/box';
import { FeatureSlot } from '../terrain/installed';
import { WHITE } from './mesh-data';
import type { MeshData, MeshLayer } from './mesh-data';
import { PLAIN_TILE } from './tile';
import type { AlphaMap, Tile } from './tile';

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
  /** A grid that is fixed to the world, so that neighbouring terrains share one pattern. */
  WORLD = 4,
}

/** How an open band ends. */
export enum TerrainCap {
  /** Cut off straight. */
  NONE = 0,
  /** With a half disc. */
  ROUND = 1,
}

/** The part of a look that may change on every frame, without the look being made again. */
export class LiveLook {
  /** `textureOffset`. */
  x = 0;
  y = 0;
  /** The node's transform. Only `TerrainUVMode.WORLD` uses it. */
  world = { m00: 1, m01: 0, m04: 0, m05: 1, m12: 0, m13: 0 };
  /** Counts the changes to the above. */
  moves = 0;
  /** Whether the terrain is drawn at less than full opacity. */
  isFaded = false;
  /** The host's way to read a texture. It gives null for an opaque one, and undefined if it cannot tell. */
  alphaOf: ((texture: unknown) => AlphaMap | null | undefined) | null = null;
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
  textureScale: Readonly<Point>;
  textureAngle: number;
  fitThickness: boolean;
  live: Readonly<LiveLook>;
  /** Ground under an open curve reaches down to this y. Null unless it has a flat bottom. */
  baseLine: number | null;
  /** See `packColor`. */
  fillColor: number;
  bottomColor: number;
  feather: number;
  caps: TerrainCap;
  capTile: Tile | null;
  /** Screen pixels by which a distant mesh may stray. 0 always draws full detail. */
  detailError: number;
  /** If set, the style is drawn, and the tiles, the modes and the thickness are ignored. */
  style: LookStyle | null;
  /** Only the shape is wanted, so a style need not tile its fill. */
  isBlank?: boolean;
  /** Whether the surface is another terrain's. Only that one draws added ground and the rims of cuts. */
  isFollower?: boolean;
  zones?: LookZones | null;
}

/** Gives ranges of x other art, on the same ground. */
export interface LookZones {
  /** Whether some of that art stands outside the solid. */
  readonly stands: boolean;
  /** Draws the layers that `create` makes of each look, where that look applies. */
  createLayer(look: TerrainLook, create: (look: TerrainLook) => MeshLayer[]): MeshLayer;
  lookAt(look: TerrainLook, x: number): TerrainLook;
}

/** Art along the outline, of which `offset` pixels stand outside it. */
export interface EdgeStrip {
  tiles: readonly Tile[];
  thickness: number;
  offset: number;
  color: number;
  /** Which segments carry it, with the solid on their left. Null for all. */
  covers: BandSpec['covers'];
}

/** A feature's own way to draw the whole terrain. */
export interface LookStyle {
  /** The area that it fills. */
  readonly ground: Ground;
  /** For added ground, and for the edges of cuts. */
  readonly cutArt: { fill: Tile | null; fillColor: number; edges: readonly EdgeStrip[] };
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
  textureScale: { x: 1, y: 1 },
  textureAngle: 0,
  fitThickness: false,
  live: new LiveLook(),
  baseLine: null,
  fillColor: WHITE,
  bottomColor: WHITE,
  feather: 0,
  caps: TerrainCap.NONE,
  capTile: null,
  detailError: 0,
  style: null,
};

/** Caps and the feathered outline. Without the "trims" feature, a band has neither. */
export interface Trims {
  /** Adds what draws the band with its trims. */
  addLayers(surface: Surface, look: Readonly<TerrainLook>, layers: MeshLayer[]): void;
  /** How far a cap reaches at width 1: 0 for a half disc, and null without caps. */
  capLength(look: Readonly<TerrainLook>): number | null;
  /** Adds a cap to a section's ribs at each end of the curve that it holds. */
  addCaps(section: Section, spec: BandSpec, length: number, ribs: Ribs): void;
}

export const trims = new FeatureSlot<Trims>('trims');

export function hasTrims({ caps, capTile, feather, style }: Readonly<TerrainLook>): boolean {
  return !style && !!(caps || capTile || feather);
}

/** The depth of the band at width 1. */
export function bandDepth({ thickness, tile, textureScale }: Readonly<TerrainLook>): number {
  return thickness || (tile ? tile.height * textureScale.y : PLAIN_TILE.height);
}

/** How much `fitThickness` enlarges the band's art. It stops at 1 px, or a hairline would repeat its art without end. */
export function fitScale({ fitThickness, thickness, tile }: Readonly<TerrainLook>): number {
  return fitThickness && thickness && tile ? Math.max(1, thickness) / tile.height : 1;
}

/** The collider's depth. With no texture to take a height from, the default is the depth that is drawn. */
export function colliderDepth(physicsThickness: number, look: Readonly<TerrainLook>): number {
  const { tile, fitThickness, textureScale } = look;
  return physicsThickness || (tile && !fitThickness ? tile.height * textureScale.y : bandDepth(look));
}

/** u is x * scaleU + y * skewU + offsetU, and v is y * scaleV + x * skewV + offsetV. */
export interface UVMap {
  scaleU: number;
  skewU: number;
  offsetU: number;
  scaleV: number;
  skewV: number;
  offsetV: number;
}

/** Lays a grid of tiles over the curve's own space. Near the mesh's origin u and v are small, and so are precise. */
export function mapGrid(out: UVMap, look: Readonly<TerrainLook>, tile: Tile, mesh: MeshData, isBand: boolean): void {
  const { live, textureScale, offsetX, offsetY } = look;
  const { m00, m01, m04, m05, m12, m13 } = (look.uvMode === TerrainUVMode.WORLD ? live : DEFAULT_LOOK.live).world;
  const fit = isBand ? fitScale(look) : 1;
  const cos = Math.cos((look.textureAngle * Math.PI) / 180);
  const sin = Math.sin((look.textureAngle * Math.PI) / 180);
  const perU = 1 / (tile.width * textureScale.x * fit);
  const perV = (look.updownFix ? 1 : -1) / (tile.height * textureScale.y * fit);
  const x = m00 * mesh.originX + m04 * mesh.originY + m12 - live.x;
  const y = m01 * mesh.originX + m05 * mesh.originY + m13 - live.y;
  const toX = offsetX - mesh.originX;
  const toY = offsetY - mesh.originY;
  out.scaleU = (m00 * cos + m01 * sin) * perU;
  out.skewU = (m04 * cos + m05 * sin) * perU;
  out.scaleV = (m05 * cos - m04 * sin) * perV;
  out.skewV = (m01 * cos - m00 * sin) * perV;
  out.offsetU = (((x * cos + y * sin) * perU) % 1) + toX * out.scaleU + toY * out.skewU;
  out.offsetV = (((y * cos - x * sin) * perV) % 1) + toY * out.scaleV + toX * out.skewV;
}
