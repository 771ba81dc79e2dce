// What the engine-free code needs to know of a frame: where it lies in its texture, and how opaque that is.
import { director, gfx, isValid, Texture2D } from 'cc';
import type { SpriteFrame } from 'cc';
import { createTile } from '../../mesh/tile';
import type { AlphaMap, Tile, TileSource } from '../../mesh/tile';

function isPowerOfTwo(size: number): boolean {
  return (size & (size - 1)) === 0;
}

function canRepeat({ width, height }: Texture2D): boolean {
  const api = director.root?.device.gfxAPI;
  return (api !== gfx.API.WEBGL && api !== gfx.API.GLES2) || (isPowerOfTwo(width) && isPowerOfTwo(height));
}

/** The tile for a SpriteFrame, kept in step with it. */
export class FrameTile {
  tile: Tile | null = null;
  private source: Required<TileSource> | null = null;

  /** Cheap enough for every frame. True if `tile` changed. */
  update(frame: SpriteFrame | null): boolean {
    // The dynamic atlas is destroyed with the scene, so draw a packed frame from its original texture.
    const texture = frame && isValid(frame) ? ((frame.original?._texture ?? frame.texture) as Texture2D | null) : null;
    const old = this.source;
    if (!frame || !texture || !isValid(texture) || !(frame.rect.width > 0 && frame.rect.height > 0)) {
      this.tile = this.source = null;
      return old !== null;
    }
    const { rect, original, rotated, flipUVX: flipX, flipUVY: flipY } = frame;
    const x = original ? original._x : rect.x;
    const y = original ? original._y : rect.y;
    const { width, height } = rect;
    const { width: textureWidth, height: textureHeight } = texture;
    if (old?.texture === texture && old.textureWidth === textureWidth && old.textureHeight === textureHeight) {
      const sameRect = old.x === x && old.y === y && old.width === width && old.height === height;
      if (sameRect && old.rotated === rotated && old.flipX === flipX && old.flipY === flipY) return false;
    }
    const placement = { x, y, width, height, rotated, flipX, flipY };
    this.source = { texture, textureWidth, textureHeight, canRepeat: canRepeat(texture), ...placement };
    this.tile = createTile(this.source);
    return true;
  }
}

const maps = new WeakMap<Texture2D, AlphaMap | null | undefined>();

/** Reads a texture back once. Null if it is opaque, and undefined if it cannot be read, as when it is compressed. */
export function readAlpha(source: unknown): AlphaMap | null | undefined {
  const texture = source as Texture2D | null;
  const image = texture?.getGFXTexture();
  if (!texture || texture.getPixelFormat() === Texture2D.PixelFormat.RGB888) return null;
  if (image && !maps.has(texture) && texture.getPixelFormat() === Texture2D.PixelFormat.RGBA8888) {
    const { width, height } = texture;
    const bytes = new Uint8Array(4 * width * height);
    const region = new gfx.BufferTextureCopy();
    Object.assign(region.texExtent, { width, height });
    director.root?.device.copyTextureToBuffers(image, [bytes], [region]);
    const alpha = new Uint8Array(width * height);
    let all = 255;
    for (let i = 0; i < alpha.length; i++) all &= alpha[i] = bytes[4 * i + 3];
    // A read that the GPU refuses leaves every byte 0.
    maps.set(texture, all === 255 ? null : bytes.some(Boolean) ? { width, height, alpha } : undefined);
  }
  return maps.get(texture);
}
