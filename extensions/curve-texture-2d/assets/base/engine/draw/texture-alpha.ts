import { director, gfx, Texture2D } from 'cc';
import type { AlphaMap } from '../../mesh/tile';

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
