// A device that keeps texels and sizes in memory and draws nothing.

const Format = { RG32F: 21, RGB32F: 32, RGBA8: 35, RGBA32F: 44 };
export const FORMAT_BYTES = { [Format.RG32F]: 8, [Format.RGB32F]: 12, [Format.RGBA8]: 4, [Format.RGBA32F]: 16 };

class Attribute {
  constructor(name = '', format = 0, isNormalized = false) {
    Object.assign(this, { name, format, isNormalized });
  }
}

class SamplerInfo {
  constructor(
    minFilter = 2,
    magFilter = 2,
    mipFilter = 0,
    addressU = 0,
    addressV = 0,
    addressW = 0,
    maxAnisotropy = 0,
  ) {
    Object.assign(this, { minFilter, magFilter, mipFilter, addressU, addressV, addressW, maxAnisotropy });
  }

  copy(other) {
    return Object.assign(this, other);
  }
}

class BufferTextureCopy {
  texOffset = { x: 0, y: 0, z: 0 };
  texExtent = { width: 0, height: 0, depth: 1 };
}

export const gfx = {
  API: { GLES2: 1, WEBGL: 6, WEBGL2: 7 },
  Address: { WRAP: 0, MIRROR: 1, CLAMP: 2 },
  Filter: { NONE: 0, POINT: 1, LINEAR: 2 },
  AttributeName: { ATTR_POSITION: 'a_position', ATTR_TEX_COORD: 'a_texCoord', ATTR_COLOR: 'a_color' },
  BufferUsageBit: { INDEX: 4, VERTEX: 8, UNIFORM: 16 },
  Attribute,
  BufferTextureCopy,
  Format,
  SamplerInfo,
};

export const pipeline = { ModelLocalBindings: { SAMPLER_SPRITE: 12 } };

/** Calls `copy(packed, texels)` with matching views of each row of a region. */
function forEachRow(bytes, texture, { texOffset: { x, y }, texExtent: { width, height } }, copy) {
  const isInside = x >= 0 && y >= 0 && x + width <= texture.width && y + height <= texture.height;
  if (!isInside) return console.error('WebGL error: the region is outside the texture.');
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * texture.width + x) * 4;
    const packed = new Uint8Array(bytes.buffer, bytes.byteOffset + row * width * 4, width * 4);
    copy(packed, texture.texels.subarray(start, start + width * 4));
  }
}

const samplers = new Map();
let lastObjectId = 0;

export const device = {
  gfxAPI: gfx.API.WEBGL2,
  capabilities: { maxTextureSize: 4096 },

  createBuffer: ({ usage, size }) => ({ usage, size, destroy() {} }),
  createTexture: ({ width, height }) => ({
    width,
    height,
    objectID: ++lastObjectId,
    texels: new Uint8Array(width * height * 4),
    isDestroyed: false,
    destroy() {
      this.isDestroyed = true;
    },
  }),

  getSampler(info) {
    const key = JSON.stringify(info);
    if (!samplers.has(key)) samplers.set(key, { info: new SamplerInfo().copy(info), hash: samplers.size });
    return samplers.get(key);
  },

  copyBuffersToTexture(buffers, texture, regions) {
    regions.forEach((region, i) => forEachRow(buffers[i], texture, region, (packed, texels) => texels.set(packed)));
  },

  copyTextureToBuffers(texture, buffers, regions) {
    regions.forEach((region, i) => forEachRow(buffers[i], texture, region, (packed, texels) => packed.set(texels)));
  },
};
