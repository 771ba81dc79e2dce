import { define } from './classes.mjs';
import { eventify } from './events.mjs';
import { device, gfx } from './gfx.mjs';
import { Rect, Size, Vec2 } from './math.mjs';
import { CCObject } from './object.mjs';

/** Shared, not copied, by `instantiate`. */
export class Asset extends CCObject {
  _uuid = '';
  refCount = 0;

  get uuid() {
    return this._uuid;
  }

  addRef() {
    this.refCount++;
    return this;
  }

  decRef() {
    this.refCount = Math.max(this.refCount - 1, 0);
    return this;
  }
}
eventify(Asset);
define('cc.Asset', Asset);

export class JsonAsset extends Asset {
  json = null;
}
define('cc.JsonAsset', JsonAsset, ['json']);

let lastTextureHash = 0;

export class Texture2D extends Asset {
  static Filter = { NONE: gfx.Filter.NONE, NEAREST: gfx.Filter.POINT, LINEAR: gfx.Filter.LINEAR };
  static WrapMode = { REPEAT: gfx.Address.WRAP, CLAMP_TO_EDGE: gfx.Address.CLAMP };
  static PixelFormat = { RGBA8888: gfx.Format.RGBA8, RGBA_ETC1: 1026 };

  width = 1;
  height = 1;
  #texture = null;
  #hash = ++lastTextureHash;
  /** A new texture repeats. */
  #samplerInfo = new gfx.SamplerInfo();

  /** Replaces the gfx texture, so whatever had bound the old one must bind again. */
  reset({ width, height }) {
    this.#texture?.destroy();
    this.#texture = device.createTexture({ width, height });
    Object.assign(this, { width, height });
  }

  uploadData(bytes) {
    const region = new gfx.BufferTextureCopy();
    Object.assign(region.texExtent, { width: this.width, height: this.height });
    device.copyBuffersToTexture([bytes], this.#texture, [region]);
  }

  setFilters(minFilter, magFilter) {
    Object.assign(this.#samplerInfo, { minFilter, magFilter });
  }

  setWrapMode(addressU, addressV) {
    Object.assign(this.#samplerInfo, { addressU, addressV, addressW: addressU });
  }

  getHash() {
    return this.#hash;
  }
  getPixelFormat() {
    return Texture2D.PixelFormat.RGBA8888;
  }
  getGFXTexture() {
    return this.#texture;
  }
  /** The live object, as in the engine: changing it changes the user's texture. */
  getSamplerInfo() {
    return this.#samplerInfo;
  }
  getGFXSampler() {
    return device.getSampler(this.#samplerInfo);
  }

  destroy() {
    this.#texture?.destroy();
    this.#texture = null;
    return super.destroy();
  }
}
define('cc.Texture2D', Texture2D);

const white = new Texture2D();
white.reset({ width: 2, height: 2 });
white.uploadData(new Uint8Array(16).fill(255));

export const builtins = new Map([['white-texture', white]]);
export const builtinResMgr = { get: (name) => builtins.get(name) };

export class SpriteFrame extends Asset {
  static EVENT_UV_UPDATED = 'uv_updated';

  rect = new Rect();
  originalSize = new Size();
  offset = new Vec2();
  rotated = false;
  flipUVX = false;
  flipUVY = false;
  packable = true;
  /** Set once the dynamic atlas has taken the frame, which only the real engine does. */
  original = null;
  _texture = null;

  get texture() {
    return this._texture;
  }
  set texture(texture) {
    this.reset({ texture });
  }
  /** The texture's, not the frame's. */
  get width() {
    return this._texture.width;
  }
  get height() {
    return this._texture.height;
  }

  /** Bottom left, bottom right, top left, top right. */
  get uv() {
    const { x, y, width, height } = this.rect;
    const [left, right] = [x, x + (this.rotated ? height : width)].map((texel) => texel / this.width);
    const [top, bottom] = [y, y + (this.rotated ? width : height)].map((texel) => texel / this.height);
    return this.rotated
      ? [left, top, left, bottom, right, top, right, bottom]
      : [left, bottom, right, bottom, left, top, right, top];
  }

  reset({ texture, rect, originalSize, offset = this.offset, isRotate = this.rotated }) {
    this._texture = texture;
    this.rect = new Rect(rect ?? new Rect(0, 0, texture.width, texture.height));
    this.originalSize = new Size(originalSize ?? new Size(texture.width, texture.height));
    this.offset = new Vec2(offset);
    this.rotated = isRotate;
    this.emit(SpriteFrame.EVENT_UV_UPDATED, this);
  }

  getGFXTexture() {
    return this._texture.getGFXTexture();
  }
  getGFXSampler() {
    return this._texture.getGFXSampler();
  }
}
define('cc.SpriteFrame', SpriteFrame);

/** Knows no asset by uuid. */
export const assetManager = {
  assets: new Map(),
  loadAny: (uuid, done) => void setTimeout(() => done(new Error(`Cannot find asset ${uuid}.`))),
};
