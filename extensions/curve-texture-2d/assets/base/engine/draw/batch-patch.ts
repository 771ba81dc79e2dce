import { _decorator, Mat4, UIRenderer } from 'cc';
import type { IAssembler, Material, RenderData, Texture2D } from 'cc';
import { reserve } from '../../geometry/buffers';
import { multiplyColors, WHITE } from '../../mesh/mesh-data';
import type { MeshData } from '../../mesh/mesh-data';
import { TriangleRun } from '../../mesh/mesh-splitter';
import { noteDrawn, resizeChunk } from './batch-order';
import { writeWorldPosition } from './slot';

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
export class BatchPatch extends UIRenderer {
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
