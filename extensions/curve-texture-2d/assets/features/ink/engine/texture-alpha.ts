import { Texture2D } from 'cc';
import type { SpriteFrame } from 'cc';
import { createInkBrush } from '../brushes';
import type { AlphaMap, InkBrush } from '../brushes';
import { FrameTile, readAlpha } from '../../../base/engine/draw/frame-tile';

const brushes = new WeakMap<SpriteFrame, InkBrush>();

/** Null if the texture is opaque, or compressed so that it cannot be read. */
export function alphaOfTexture(source: unknown): AlphaMap | null {
  return readAlpha(source) ?? null;
}

export function brushOfFrame(frame: SpriteFrame | null): InkBrush {
  const reader = new FrameTile();
  reader.update(frame);
  const { tile } = reader;
  if (!frame || !tile) throw new RangeError('A brush must be a SpriteFrame with a texture.');
  const known = brushes.get(frame);
  if (known) return known;
  if ((tile.texture as Texture2D).getPixelFormat() !== Texture2D.PixelFormat.RGBA8888) {
    throw new RangeError(`The brush "${frame.name}" needs an uncompressed texture with alpha.`);
  }
  const map = alphaOfTexture(tile.texture);
  const { width, height } = tile;
  const alpha = new Uint8Array(width * height).map((_, i) => {
    const u = ((i % width) + 0.5) / width;
    const v = (Math.floor(i / width) + 0.5) / height;
    if (!map) return 255;
    const column = Math.floor((tile.originU + u * tile.acrossU + v * tile.downU) * map.width);
    return map.alpha[Math.floor((tile.originV + u * tile.acrossV + v * tile.downV) * map.height) * map.width + column];
  });
  const brush = createInkBrush({ width, height, alpha });
  brushes.set(frame, brush);
  return brush;
}
