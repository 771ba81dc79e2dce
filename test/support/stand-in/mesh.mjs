// Dynamic meshes, with the engine's memory layout so that one reader serves both.
import { Asset } from './assets.mjs';
import { define } from './classes.mjs';
import { device, FORMAT_BYTES, gfx } from './gfx.mjs';
import { Vec3 } from './math.mjs';
import { error } from './object.mjs';

const { Attribute, AttributeName, BufferUsageBit, Format } = gfx;

/** Empty arrays give no stream, and streams are matched by order, never by name. */
function streamsOf({ positions, uvs, colors, customAttributes = [] }) {
  return [
    { attr: new Attribute(AttributeName.ATTR_POSITION, Format.RGB32F), values: positions },
    { attr: new Attribute(AttributeName.ATTR_TEX_COORD, Format.RG32F), values: uvs },
    { attr: new Attribute(AttributeName.ATTR_COLOR, Format.RGBA32F), values: colors },
  ]
    .filter(({ values }) => values?.length > 0)
    .concat(customAttributes);
}

export class Mesh extends Asset {
  struct = { vertexBundles: [], primitives: [] };
  data = new Uint8Array(0);
  renderingSubMeshes = [];
  #buffers = [];

  allocate(geometry, { maxSubMeshes, maxSubMeshVertices, maxSubMeshIndices }) {
    let size = 0;
    const reserve = (usage, capacity, stride) => {
      const offset = Math.ceil(size / 4) * 4;
      size = offset + capacity * stride;
      this.#buffers.push(device.createBuffer({ usage, size: capacity * stride }));
      return { offset, length: capacity * stride, count: 0, stride };
    };
    const indexStride = (geometry.indices16?.length && 2) || (geometry.indices32?.length && 4);
    for (let subMeshIdx = 0; subMeshIdx < maxSubMeshes; subMeshIdx++) {
      const vertexBundelIndices = streamsOf(geometry).map(({ attr }) => {
        const view = reserve(BufferUsageBit.VERTEX, maxSubMeshVertices, FORMAT_BYTES[attr.format]);
        return this.struct.vertexBundles.push({ view, attributes: [attr] }) - 1;
      });
      const indexView = indexStride ? reserve(BufferUsageBit.INDEX, maxSubMeshIndices, indexStride) : undefined;
      this.struct.primitives.push({ vertexBundelIndices, indexView });
      this.renderingSubMeshes.push({ mesh: this, subMeshIdx });
    }
    this.data = new Uint8Array(size);
  }

  updateSubMesh(index, geometry) {
    if (!this.renderingSubMeshes) throw new TypeError('The mesh is destroyed.');
    const { vertexBundelIndices, indexView } = this.struct.primitives[index];
    streamsOf(geometry).forEach(({ values }, stream) => {
      this.#write(this.struct.vertexBundles[vertexBundelIndices[stream]].view, values);
    });
    if (indexView) this.#write(indexView, indexView.stride === 2 ? geometry.indices16 : geometry.indices32);
    if (geometry.minPos && geometry.maxPos) {
      Object.assign(this.struct, { minPosition: new Vec3(geometry.minPos), maxPosition: new Vec3(geometry.maxPos) });
    }
  }

  /** Frees the buffers at once. Nothing else ever does. */
  destroy() {
    for (const buffer of this.#buffers.splice(0)) buffer.destroy();
    this.renderingSubMeshes = null;
    return super.destroy();
  }

  /** A buffer never grows: too much data spills into the next stream's copy, and the GPU drops the upload. */
  #write(view, { buffer, byteOffset, byteLength }) {
    new Uint8Array(this.data.buffer, view.offset, byteLength).set(new Uint8Array(buffer, byteOffset, byteLength));
    if (byteLength > view.length) error('WebGL error: buffer overflow.');
    view.count = byteLength / view.stride;
  }
}
define('cc.Mesh', Mesh);

const DEFAULT_CAPACITY = { maxSubMeshes: 1, maxSubMeshVertices: 1024, maxSubMeshIndices: 1024 };

function createDynamicMesh(index, geometry, mesh = new Mesh(), capacity = DEFAULT_CAPACITY) {
  mesh.allocate(geometry, capacity);
  mesh.updateSubMesh(index, geometry);
  return mesh;
}

export const utils = { MeshUtils: { createDynamicMesh } };
