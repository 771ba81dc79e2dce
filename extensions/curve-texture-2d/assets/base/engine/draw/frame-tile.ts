import { director, gfx, isValid } from 'cc';
import type { SpriteFrame, Texture2D } from 'cc';
import { createTile } from '../../mesh/tile';
import type { Tile, TileSource } from '../../mesh/tile';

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
