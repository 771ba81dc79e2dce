import { director, gfx, Texture2D } from 'cc';
import { toHeightImage } from '../height-image';
import type { HeightImage } from '../height-image';
import type { Tile } from '../../../base/mesh/tile';

/** By GPU texture, then by the frame's place in it. */
const images = new WeakMap<gfx.Texture, Map<string, HeightImage>>();

/** A frame's brightness, read from the GPU once however many terrains use it. It throws if that cannot be done. */
export function readHeightImage(tile: Tile | null): HeightImage {
  const texture = tile?.texture as Texture2D | undefined;
  const source = texture?.getGFXTexture();
  const device = director.root?.device;
  if (!tile || !texture || !source || !device) {
    throw new Error('The heightmap image cannot be read: its texture is empty, destroyed or not loaded.');
  }
  if (texture.getPixelFormat() !== Texture2D.PixelFormat.RGBA8888) {
    throw new Error('The heightmap image cannot be read: use a PNG, and turn off its texture compression.');
  }
  const frames = images.get(source) ?? new Map<string, HeightImage>();
  const key = JSON.stringify({ ...tile, texture: null });
  const image = frames.get(key) ?? readFrame(device, source, tile);
  images.set(source, frames.set(key, image));
  return image;
}

/** Native and mini-game hosts free an image once it is uploaded, so the GPU has the only copy. */
function readFrame(device: gfx.Device, source: gfx.Texture, tile: Tile): HeightImage {
  const { width, height } = source;
  const rgba = new Uint8Array(4 * width * height);
  const region = new gfx.BufferTextureCopy();
  region.texExtent.width = width;
  region.texExtent.height = height;
  device.copyTextureToBuffers(source, [rgba], [region]);
  // A read that the GPU refuses leaves the bytes as they were.
  if (rgba.every((byte) => byte === 0)) throw new Error('The heightmap image cannot be read, or is fully transparent.');
  return toHeightImage(Math.round(tile.width), Math.round(tile.height), rgba, (x, y) => {
    const across = (x + 0.5) / tile.width;
    const down = (y + 0.5) / tile.height;
    const u = tile.originU + across * tile.acrossU + down * tile.downU;
    const v = tile.originV + across * tile.acrossV + down * tile.downV;
    return Math.floor(v * height) * width + Math.floor(u * width);
  });
}
