import { _decorator, director, Director, isValid, Mat4, UIRenderer } from 'cc';
import type { gfx, IAssembler, Material, Node, RenderData, Texture2D } from 'cc';
import { List, reserve } from '../../geometry/buffers';
import { multiplyColors, TriangleRun, WHITE } from '../../mesh/mesh-data';
import type { MeshData } from '../../mesh/mesh-data';
import { createGeneratedNode } from '../generated';
import { DEFAULT_PRIORITY, writeWorldPosition } from './draw-path';
import type { Slot } from './draw-path';
import { Shading, textureOf } from './shading';
import type { DrawStyle } from './shading';

const { ccclass, executeInEditMode, menu } = _decorator;

/** Floats in a Sprite's vertex: x, y, z, u, v, r, g, b, a. */
const STRIDE = 9;
/** The batcher's buffers have room for this many indices to each vertex. Neither native nor Sprites check. */
const INDICES_PER_VERTEX = 4;
/** A quarter of a default buffer, so that a patch finds room beside Sprites and other patches. */
const MAX_VERTICES = 1024;
/** A patch that changes size gets this much spare room, so that a moving rope keeps its place in the buffer. */
const SPARE_ROOM = 1.25;

/** All that the batcher asks of a SpriteFrame. */
export type BatchFrame = Pick<Texture2D, 'isValid' | 'getGFXTexture' | 'getGFXSampler' | 'getHash'>;

const run = new TriangleRun();

const ASSEMBLER: IAssembler = {
  updateColor() {
    // Nothing to do: `paint` writes the colours.
  },
  updateRenderData(patch: BatchPatch) {
    patch.renderData?.updateRenderData(patch, patch.frame as Texture2D);
  },
  // Only the web calls it. Native copies the indices by itself.
  fillBuffers(patch: BatchPatch) {
    const { chunk, indices } = patch.renderData as RenderData;
    chunk.vertexAccessor.appendIndices(chunk.bufferId, indices as Uint16Array);
  },
};

/** The part of a mesh that fits in one allocation of the 2D batcher's buffers. It is submitted like a Sprite. */
@ccclass('CurveTexture2DPatch')
// The prefix keeps it out of the editor's Add Component menu.
@menu('hidden:CurveTexture2D/Patch')
@executeInEditMode
class BatchPatch extends UIRenderer {
  frame: BatchFrame | null = null;
  /** The `DrawStyle.priority` that it was last given. */
  sorting: number | undefined | null = null;
  private data: MeshData | null = null;
  /** The mesh index of each of its vertices. */
  private vertices = new Uint32Array(0);
  private vertexCount = 0;
  private isLocal = false;
  private readonly pose = new Mat4();

  constructor() {
    super();
    this._assembler = ASSEMBLER;
    // Else the engine overwrites each vertex's alpha.
    this._useVertexOpacity = true;
  }

  /** Takes the triangles from index `from` on, and returns where it stopped. Call `paint` and `shade` next. */
  fill(data: MeshData, from: number): number {
    const renderData = this.renderData ?? this.requestRenderData();
    const limit = Math.min(MAX_VERTICES, renderData.accessor.getVertexBuffer(0).length / STRIDE);
    run.take(data, from, limit, limit * INDICES_PER_VERTEX);
    const { vertexCount, indexCount } = run;
    this.makeRoom(renderData, vertexCount, indexCount, limit);
    const { vertexOffset } = renderData.chunk;
    const indices = renderData.indices as Uint16Array;
    // Unused indices all point to one vertex, so they draw nothing.
    for (let i = 0; i < indices.length; i++) indices[i] = vertexOffset + (i < indexCount ? run.indices[i] : 0);
    this.vertices = reserve(this.vertices, vertexCount);
    for (let i = 0; i < vertexCount; i++) this.vertices[i] = run.vertices[i];
    this.vertexCount = vertexCount;
    this.data = data;
    this.place();
    return from + indexCount;
  }

  /** Writes the UVs and colours. */
  paint(tint: number): void {
    const { uvs, colors } = this.data as MeshData;
    const { vb } = (this.renderData as RenderData).chunk;
    for (let i = 0, color = 0; i < this.vertexCount; i++) {
      const vertex = this.vertices[i];
      const at = STRIDE * i;
      if (i === 0 || colors[vertex] !== colors[this.vertices[i - 1]]) {
        color = colors[vertex] === WHITE ? tint : multiplyColors(colors[vertex], tint) | 0;
      }
      vb[at + 3] = uvs[2 * vertex];
      vb[at + 4] = uvs[2 * vertex + 1];
      for (let channel = 0; channel < 4; channel++) vb[at + 5 + channel] = ((color >>> (8 * channel)) & 255) / 255;
    }
  }

  /** @param isLocal whether the shader applies a node's matrix. If so it gets the scene's, which is the identity. */
  shade(material: Material, frame: BatchFrame, isLocal: boolean): void {
    const renderData = this.renderData as RenderData;
    this.customMaterial = material;
    this.frame = frame;
    this.isLocal = isLocal;
    this.renderEntity.setUseLocal(isLocal);
    this.renderEntity.setRenderTransform(isLocal ? this.node.scene : null);
    renderData.passDirty = renderData.textureDirty = true;
    this.updateRenderer();
  }

  followNode(): void {
    if (!Mat4.strictEquals(this.node.worldMatrix, this.pose)) this.place();
  }

  /** Bypasses the engine's material slots, which refuse a material instance, or destroy it when it is replaced. */
  getRenderMaterial(): Material | null {
    return this.customMaterial;
  }

  updateMaterial(): void {
    // See `getRenderMaterial`.
  }

  /** Before 3.8.6 a disabled renderer would keep its place in the buffer. */
  onDisable(): void {
    super.onDisable();
    this.destroyRenderData();
  }

  protected _canRender(): boolean {
    return !!this.renderData;
  }

  protected _render(batcher: Parameters<UIRenderer['fillBuffers']>[0]): void {
    // A script may have moved the node since the meshes were made.
    this.followNode();
    noteDrawn(this.renderData as RenderData);
    batcher.commitComp(
      this,
      this.renderData,
      this.frame as Texture2D,
      ASSEMBLER,
      this.isLocal ? this.node.scene : null,
    );
  }

  private makeRoom(renderData: RenderData, vertices: number, indices: number, limit: number): void {
    const { vertexCount, indexCount } = renderData;
    if (vertices <= vertexCount && indices <= indexCount && 2 * indices > indexCount) return;
    const scale = vertexCount > 0 ? SPARE_ROOM : 1;
    const indexRoom = 3 * Math.floor(Math.min(scale * indices, limit * INDICES_PER_VERTEX) / 3);
    const vertexRoom = Math.ceil(Math.max(scale * vertices, indexRoom / INDICES_PER_VERTEX));
    resizeChunk(renderData, Math.min(vertexRoom, limit), indexRoom);
  }

  private place(): void {
    const { vb } = (this.renderData as RenderData).chunk;
    const { pose, vertices } = this;
    pose.set(this.node.worldMatrix);
    for (let i = 0; i < this.vertexCount; i++)
      writeWorldPosition(vb, STRIDE * i, this.data as MeshData, vertices[i], pose);
  }
}

// A draw call ends when the next renderer's vertices are in another buffer, and the engine puts each renderer in the
// first gap that fits. Adding, removing and resizing terrains mixes them up, so they are sometimes moved back into
// drawing order.

const FRAMES_BETWEEN_MOVES = 30;

const drawn = new List<RenderData>();
let drawnFrame = -1;
let movedFrame = -Infinity;

/** Gives `renderData` a new place for its vertices, and new `indices`. */
function resizeChunk(renderData: RenderData, vertices: number, indices: number): void {
  renderData.resize(vertices, indices);
  // Native draws from `ib`, which later web versions lack.
  renderData.indices = renderData.chunk.ib ?? new Uint16Array(indices);
  // Otherwise native would transform and recolour `dataLength` vertices itself.
  renderData.dataLength = 0;
}

/** Call it for each patch, in drawing order. */
function noteDrawn(renderData: RenderData): void {
  const frame = director.getTotalFrames();
  if (frame !== drawnFrame) drawn.clear();
  drawnFrame = frame;
  const previous = drawn.count > 0 ? drawn.items[drawn.count - 1] : renderData;
  drawn.push(renderData);
  const couldJoin = previous.textureHash === renderData.textureHash && previous.material === renderData.material;
  if (couldJoin && previous.chunk.bufferId > renderData.chunk.bufferId && frame >= movedFrame + FRAMES_BETWEEN_MOVES) {
    movedFrame = frame;
    director.once(Director.EVENT_AFTER_DRAW, moveIntoOrder);
  }
}

function moveIntoOrder(): void {
  // A patch may have been drawn under two roots, or freed since.
  const patches = Array.from(new Set(drawn.toArray())).filter(({ vertexCount }) => vertexCount > 0);
  const saved = patches.map(({ chunk, vertexCount, indices }) => ({
    vertexCount,
    vb: chunk.vb.slice(),
    corners: (indices as Uint16Array).map((index) => index - chunk.vertexOffset),
  }));
  const plugs: RenderData['chunk'][] = [];
  let buffer = 0;
  patches.forEach((patch) => patch.resize(0, 0));
  patches.forEach((patch, i) => {
    const { vertexCount, vb, corners } = saved[i];
    // Fill the gaps in earlier buffers for now, so that this patch does not go before the previous patch's buffer.
    for (;;) {
      const gap = patch.accessor.allocateChunk(vertexCount, 0) as RenderData['chunk'];
      if (gap.bufferId >= buffer) {
        patch.accessor.recycleChunk(gap);
        break;
      }
      plugs.push(gap);
    }
    resizeChunk(patch, vertexCount, corners.length);
    const { chunk } = patch;
    chunk.vb.set(vb);
    patch.indices?.set(corners.map((corner) => corner + chunk.vertexOffset));
    buffer = chunk.bufferId;
  });
  plugs.forEach((plug) => plug.vertexAccessor.recycleChunk(plug));
}

/** The GPU texture that each texture had when it was first batched. */
const firstImages = new WeakMap<Texture2D, gfx.Texture>();

/** Draws a mesh through the 2D batcher. A mesh that is too large for one patch gets more patches on child nodes. */
export class BatchSlot implements Slot, BatchFrame {
  readonly node: Node;
  readonly isValid = true;
  data: MeshData | null = null;
  private readonly patches: BatchPatch[];
  private readonly shading = new Shading(false);
  private sampler!: gfx.Sampler;
  private hash = 0;
  private isInside = false;
  private version = -1;
  private tint = 0;

  constructor(parent: Node) {
    this.node = createGeneratedNode('chunk', parent);
    this.patches = [this.node.addComponent(BatchPatch)];
  }

  show(data: MeshData, style: DrawStyle): void {
    const { node, patches, shading } = this;
    if (!node.active) node.active = true;
    const isReshaded = shading.update(data, style);
    // A patch that was disabled has lost its vertices.
    const isNew = data !== this.data || data.version !== this.version || !patches[0].renderData;
    if (isNew) this.split(data);
    const isInside = isNew || isReshaded ? staysInside(data, textureOf(data)) : this.isInside;
    if (isReshaded || isInside !== this.isInside) this.chooseSampler(data, isInside);
    for (let i = 0; i < patches.length; i++) {
      const patch = patches[i];
      if (patch.node.layer !== node.layer) patch.node.layer = node.layer;
      if (patch.sorting !== style.priority) {
        patch.sorting = style.priority;
        patch.priority = style.priority ?? DEFAULT_PRIORITY;
      }
      if (isNew || style.tint !== this.tint) patch.paint(style.tint);
      // With `?.`, V8 would allocate the hash.
      const isStale = isReshaded || !patch.renderData || patch.renderData.textureHash !== this.hash;
      if (isStale) patch.shade(shading.material, this, shading.isLocal);
      patch.followNode();
    }
    this.tint = style.tint;
  }

  hide(): void {
    this.data = null;
    this.node.active = false;
    this.shading.release();
  }

  destroy(): void {
    if (isValid(this.node, true)) this.node.destroy();
    this.shading.release();
  }

  getGFXTexture(): gfx.Texture {
    return this.shading.image;
  }

  getGFXSampler(): gfx.Sampler {
    return this.sampler;
  }

  getHash(): number {
    return this.hash;
  }

  private split(data: MeshData): void {
    const { patches } = this;
    let count = 0;
    for (let at = 0; count === 0 || at < data.indexCount; count++) {
      if (count === patches.length) patches.push(createGeneratedNode('patch', this.node).addComponent(BatchPatch));
      at = patches[count].fill(data, at);
    }
    while (patches.length > count) patches.pop()?.node.destroy();
    this.data = data;
    this.version = data.version;
  }

  /**
   * The batcher compares textures only by hash. So use a Sprite's hash only when the Sprite's sampler can be used too.
   */
  private chooseSampler(data: MeshData, isInside: boolean): void {
    this.isInside = isInside;
    const { image, sampler } = this.shading;
    const texture = textureOf(data);
    const own = texture.getGFXSampler();
    // The batcher keeps a hash's first GPU texture, even after `reset` has replaced it.
    if (!firstImages.has(texture)) firstImages.set(texture, image);
    const isLikeSprite = firstImages.get(texture) === image && (own.hash === sampler.hash || isInside);
    this.sampler = isLikeSprite ? own : sampler;
    this.hash = isLikeSprite
      ? texture.getHash()
      : Math.imul(image.objectID, 0x9e3779b1) ^ Math.imul(sampler.hash + 1, 0x85ebca6b);
  }
}

/** Whether no UV reads past the texture's edge, so that its wrap mode makes no difference. Atlases often repeat. */
function staysInside({ uvs, vertexCount, repeatU, repeatV }: MeshData, { width, height }: Texture2D): boolean {
  if (repeatU || repeatV) return false;
  for (let i = 0; i < 2 * vertexCount; i++) {
    if (Math.abs(uvs[i] - 0.5) > 0.5 - 0.49 / (i % 2 ? height : width)) return false;
  }
  return true;
}
