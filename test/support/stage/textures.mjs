import { Rect, Size, Sprite, SpriteFrame, Texture2D, Vec2 } from 'cc';
import { addNode } from './scene.mjs';

/**
 * A clamped RGBA texture. `pixel` is `[r, g, b, a = 255]`, or a function of (x, y) that returns one, with y = 0 on
 * the top row. It is sampled by nearest texel unless `linear` is set. `mipmaps` works on the real engine only.
 */
export function makeTexture(width, height, pixel = [255, 255, 255], { linear = false, mipmaps = false } = {}) {
  const bytes = new Uint8Array(width * height * 4).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) bytes.set(typeof pixel === 'function' ? pixel(x, y) : pixel, (y * width + x) * 4);
  }
  const texture = new Texture2D();
  const filter = linear ? Texture2D.Filter.LINEAR : Texture2D.Filter.NEAREST;
  texture.setFilters(filter, filter);
  texture.setWrapMode(Texture2D.WrapMode.CLAMP_TO_EDGE, Texture2D.WrapMode.CLAMP_TO_EDGE);
  if (mipmaps) texture.setMipFilter(Texture2D.Filter.LINEAR);
  texture.reset({ width, height, format: Texture2D.PixelFormat.RGBA8888 });
  texture.uploadData(bytes);
  return texture;
}

/**
 * A SpriteFrame of `makeTexture(width, height, pixel, options)`. For a frame in an atlas, or a trimmed one, the
 * options take `rect: [x, y, width, height]`, `rotated`, `originalSize: [width, height]` and `offset: [x, y]`.
 */
export function makeFrame(width, height, pixel, options = {}) {
  const { rect = [0, 0, width, height], rotated = false, originalSize = rect.slice(2), offset = [0, 0] } = options;
  const frame = new SpriteFrame();
  frame.reset({
    texture: makeTexture(width, height, pixel, options),
    rect: new Rect(...rect),
    originalSize: new Size(...originalSize),
    offset: new Vec2(...offset),
    isRotate: rotated,
  });
  frame.packable = false;
  return frame;
}

/** A Sprite at its frame's size, centred on (x, y). Takes the options of `addNode`. */
export function addSprite(frame, options) {
  const sprite = addNode('Sprite', options).addComponent(Sprite);
  sprite.spriteFrame = frame;
  return sprite;
}
