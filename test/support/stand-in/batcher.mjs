// The 2D batcher's buffers and its walk. It makes no draw calls.
import { standIn } from './object.mjs';

const STRIDE = 9;
const BUFFER_VERTICES = 4096;
const BUFFER_INDICES = 4 * BUFFER_VERTICES;

/** Gives out the first gap that fits, in any buffer. */
class Accessor {
  buffers = [];

  constructor() {
    this.#addBuffer();
  }

  getVertexBuffer(id) {
    return this.buffers[id].vertices;
  }

  allocateChunk(vertexCount, indexCount) {
    if (vertexCount > BUFFER_VERTICES || indexCount > BUFFER_INDICES) throw new Error('The chunk fits no buffer.');
    for (let bufferId = 0; ; bufferId++) {
      const { vertices, chunks } = this.buffers[bufferId] ?? this.#addBuffer();
      const starts = [0, ...chunks.map(({ vertexOffset, vb }) => vertexOffset + vb.length / STRIDE)];
      const gap = starts.findIndex((start, i) => (chunks[i]?.vertexOffset ?? BUFFER_VERTICES) - start >= vertexCount);
      if (gap < 0) continue;
      const vb = vertices.subarray(STRIDE * starts[gap], STRIDE * (starts[gap] + vertexCount)).fill(0);
      const chunk = { vertexAccessor: this, bufferId, vertexOffset: starts[gap], vb };
      if (standIn.native) chunk.ib = new Uint16Array(indexCount);
      if (vertexCount > 0) chunks.splice(gap, 0, chunk);
      return chunk;
    }
  }

  recycleChunk(chunk) {
    const buffer = this.buffers[chunk.bufferId];
    buffer.chunks = buffer.chunks.filter((other) => other !== chunk);
  }

  appendIndices(bufferId, indices) {
    if ((this.buffers[bufferId].indexCount += indices.length) > BUFFER_INDICES) {
      console.error("The indices run past the end of the batcher's buffer.");
    }
  }

  #addBuffer() {
    this.buffers.push({ vertices: new Float32Array(STRIDE * BUFFER_VERTICES), chunks: [], indexCount: 0 });
    return this.buffers.at(-1);
  }
}

const accessor = new Accessor();

export class RenderData {
  accessor = accessor;
  chunk = null;
  vertexCount = 0;
  indexCount = 0;
  /** How many vertices native moves and recolours by itself. */
  nativeVertexCount = 0;
  material = null;
  frame = null;
  textureHash = 0;
  passDirty = true;
  textureDirty = true;

  set dataLength(length) {
    this.nativeVertexCount = length;
  }

  resize(vertexCount, indexCount) {
    if (vertexCount === this.vertexCount && indexCount === this.indexCount && this.chunk) return;
    if (this.chunk) accessor.recycleChunk(this.chunk);
    this.chunk = accessor.allocateChunk(vertexCount, indexCount);
    Object.assign(this, { vertexCount, indexCount, nativeVertexCount: vertexCount });
  }

  updateRenderData(renderer, frame) {
    if (this.passDirty) this.material = renderer.getRenderMaterial(0);
    if (this.textureDirty) Object.assign(this, { frame, textureHash: frame.getHash() });
    this.passDirty = this.textureDirty = false;
  }
}

/** Native calls no script while it draws, and takes every vertex for a Sprite's. */
function drawNatively({ renderData }) {
  if (!renderData?.chunk) return;
  renderData.chunk.vb.fill(1, 0, STRIDE * renderData.nativeVertexCount);
  accessor.appendIndices(renderData.chunk.bufferId, renderData.chunk.ib);
}

function walk(node) {
  if (!node.activeInHierarchy) return;
  const renderer = node._uiProps.uiComp;
  if (renderer?._renderFlag) {
    if (standIn.native) drawNatively(renderer);
    else renderer._render?.(batcher2D);
  }
  node.children.forEach(walk);
}

export const batcher2D = {
  screens: new Set(),
  dirtyRenderers: new Set(),

  addScreen: (root) => batcher2D.screens.add(root),
  removeScreen: (root) => batcher2D.screens.delete(root),
  switchBufferAccessor: () => accessor,
  commitComp: (renderer, _renderData, _frame, assembler) => assembler.fillBuffers(renderer),

  draw() {
    for (const renderer of this.dirtyRenderers) if (renderer.enabledInHierarchy) renderer.updateRenderer();
    this.dirtyRenderers.clear();
    for (const buffer of accessor.buffers) buffer.indexCount = 0;
    for (const { node } of this.screens) walk(node);
  },
};
