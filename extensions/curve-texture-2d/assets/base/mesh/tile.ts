/** Where a picture lies in a texture, in texels from the top left. `width` and `height` are the picture's own. */
export interface TileSource {
  /** The host's texture. It is never read here, only passed on with each mesh. */
  texture: unknown;
  textureWidth: number;
  textureHeight: number;
  x?: number;
  y?: number;
  width?: number;
  height?: number;
  /** Stored a quarter turn clockwise, as atlas packers do. */
  rotated?: boolean;
  flipX?: boolean;
  flipY?: boolean;
  /** Whether the GPU can repeat this texture. WebGL 1 cannot unless both sides are powers of two. */
  canRepeat?: boolean;
}

/** One repeat of a picture. Its own u runs right and v runs down, each from 0 to 1. */
export interface Tile {
  readonly texture: unknown;
  /** Pixels that one repeat covers. */
  readonly width: number;
  readonly height: number;
  /** Whether it is the whole texture, upright. Else neighbouring texels must be kept out. */
  readonly isWhole: boolean;
  /** Whether a sampler can do the repeating. Else the mesh is cut at every repeat. */
  readonly repeats: boolean;
  /** Texture coordinates are origin + u * across + v * down. */
  readonly originU: number;
  readonly originV: number;
  readonly acrossU: number;
  readonly acrossV: number;
  readonly downU: number;
  readonly downV: number;
}

/** How opaque a picture is, from 0 to 255, top row first. */
export interface AlphaMap {
  readonly width: number;
  readonly height: number;
  readonly alpha: ArrayLike<number>;
}

export function createTile(source: TileSource): Tile {
  const { texture, textureWidth, textureHeight, x = 0, y = 0, rotated, flipX, flipY } = source;
  const { width = textureWidth, height = textureHeight, canRepeat = true } = source;
  const corner = (tileU: number, tileV: number): { u: number; v: number } => {
    const right = (flipX ? 1 - tileU : tileU) * width;
    const down = (flipY ? 1 - tileV : tileV) * height;
    return {
      u: (x + (rotated ? height - down : right)) / textureWidth,
      v: (y + (rotated ? right : down)) / textureHeight,
    };
  };
  const origin = corner(0, 0);
  const fills = x === 0 && y === 0 && width === textureWidth && height === textureHeight;
  const isWhole = fills && !rotated && !flipX && !flipY;
  return {
    texture,
    width,
    height,
    isWhole,
    repeats: isWhole && canRepeat,
    originU: origin.u,
    originV: origin.v,
    acrossU: corner(1, 0).u - origin.u,
    acrossV: corner(1, 0).v - origin.v,
    downU: corner(0, 1).u - origin.u,
    downV: corner(0, 1).v - origin.v,
  };
}

/** Stands for a missing texture, which hosts draw as white. Its height is the thickness of plain-coloured terrain. */
export const PLAIN_TILE = createTile({ texture: null, textureWidth: 128, textureHeight: 128 });

/** A tile of the same size, which a mesh never needs to cut at its repeats. */
export function blankTile(tile: Tile | null): Tile | null {
  return tile && { ...PLAIN_TILE, width: tile.width, height: tile.height };
}

/** The pictures that a terrain is drawn with. */
export interface TerrainArt {
  tile: Tile | null;
  fillTile: Tile | null;
  capTile?: Tile | null;
  /** Whether a loop is solid inside. It is so even while its fill has no texture yet. */
  isFilled: boolean;
}
