import { gfx, isValid, Mat4, MeshRenderer, pipeline, UIMeshRenderer, utils, Vec3 } from 'cc';
import type { Mesh, Node, primitives, renderer } from 'cc';
import { NATIVE } from 'cc/env';
import { reserve } from '../../geometry/buffers';
import { multiplyColors, WHITE } from '../../mesh/mesh-data';
import type { MeshData } from '../../mesh/mesh-data';
import { createGeneratedNode } from '../generated';
import { Shading } from './shading';
import type { DrawStyle } from './shading';
import { DEFAULT_PRIORITY, writeWorldPosition } from './draw-path';
import type { Slot } from './draw-path';

const MAX_VIEWS = 64;

let tinted = new Uint32Array(0);
let placed = new Float32Array(0);

function skipUpdate(): void {
  // See the constructor.
}

/** Draws a mesh with a `MeshRenderer`, from a reused dynamic mesh. Its indices must be 16-bit. */
export class MeshSlot implements Slot {
  readonly node: Node;
  data: MeshData | null = null;
  private readonly renderer: MeshRenderer;
  /**
   * From 3.8.7 the batcher sorts by `priority`. UIMeshRenderer has none, which would break the order of all Sprites.
   */
  private readonly ui: UIMeshRenderer & { priority?: number };
  private readonly shading = new Shading(true);
  private mesh: Mesh | null = null;
  private vertexCapacity = 0;
  private indexCapacity = 0;
  private version = -1;
  private tint = 0;
  private sorting: number | undefined | null = null;
  /** How many vertices the colour buffer holds in plain `tint`. */
  private plainVertices = 0;
  private readonly views: { vertexCount: number; indexCount: number; geometry: primitives.IDynamicGeometry }[] = [];
  /** The arrays that `views` were made from. */
  private viewed: (ArrayBufferView | null)[] = [];
  /** The matrix that the uploaded positions include, if the shader applies none. */
  private readonly pose = new Mat4();
  /** Where the texture is bound. Null if it must be bound again. */
  private boundSet: gfx.DescriptorSet | null = null;
  private readonly minPos = new Vec3();
  private readonly maxPos = new Vec3();

  constructor(parent: Node) {
    this.node = createGeneratedNode('chunk', parent);
    // In this order: UIMeshRenderer looks for the renderer once, when it loads.
    this.renderer = this.node.addComponent(MeshRenderer);
    this.ui = this.node.addComponent(UIMeshRenderer);
    // Otherwise both components would use their own material instance, which misses later changes to the material.
    this.renderer.getRenderMaterial = this.renderer.getMaterialInstance = () =>
      this.shading.material as renderer.MaterialInstance;
    // The engine's `update` recompiles the material on every frame, and on native also allocates 40 KB.
    this.ui.update = skipUpdate;
  }

  show(data: MeshData, style: DrawStyle): void {
    const { node, ui, shading } = this;
    // A mesh assigned to an inactive renderer is ignored.
    if (!node.active) node.active = true;
    if (this.sorting !== style.priority) {
      this.sorting = style.priority;
      ui.priority = style.priority ?? DEFAULT_PRIORITY;
      ui.renderEntity.setPriority?.(ui.priority);
    }
    const isReshaded = shading.update(data, style);
    if (isReshaded && this.mesh) this.assign(this.mesh);
    const isMoved = !shading.isLocal && !Mat4.strictEquals((node.parent as Node).worldMatrix, this.pose);
    if (isReshaded || isMoved || data !== this.data || data.version !== this.version || style.tint !== this.tint) {
      this.data = data;
      this.version = data.version;
      if (style.tint !== this.tint) this.plainVertices = 0;
      this.tint = style.tint;
      this.upload(data);
    }
    // On native, reading the descriptor set makes garbage. Only the editor replaces the set by itself, so bind once.
    if (!NATIVE || !this.boundSet) this.bind();
  }

  /**
   * Disabling the renderer would not stop it drawing. Clearing its mesh also releases the material, which may be
   * destroyed while it is hidden.
   */
  hide(): void {
    this.data = this.renderer.mesh = null;
    this.node.active = false;
    this.shading.release();
  }

  /** Destroying the node does not free the mesh. */
  destroy(): void {
    if (isValid(this.node, true)) this.node.destroy();
    this.shading.release();
    this.mesh?.destroy();
  }

  /** Makes the model again, with the current material. */
  private assign(mesh: Mesh): void {
    this.renderer.mesh = this.mesh = mesh;
    this.boundSet = null;
    this.ui.markForUpdateRenderData();
  }

  private upload(data: MeshData): void {
    const { vertexCount, indexCount, indices, bounds, originX, originY } = data;
    const { minPos, maxPos } = this;
    minPos.x = bounds.minX - originX;
    minPos.y = bounds.minY - originY;
    maxPos.x = bounds.maxX - originX;
    maxPos.y = bounds.maxY - originY;
    const fits = vertexCount <= this.vertexCapacity && indexCount <= this.indexCapacity;
    // Streams are matched in order, so only the last one, the colours, can be left out.
    const keepsColors = fits && data.isWhite && vertexCount <= this.plainVertices;
    if (!keepsColors) this.plainVertices = data.isWhite ? vertexCount : 0;
    const geometry = this.describe(data, this.positionsOf(data), keepsColors ? null : this.tintColors(data));
    if (this.mesh && fits) this.mesh.updateSubMesh(0, geometry);
    else {
      // Make a larger mesh. A dynamic mesh does not grow, and would write past the end of its buffers.
      const old = this.mesh;
      this.vertexCapacity = Math.max(this.vertexCapacity, data.colors.length);
      this.indexCapacity = Math.max(this.indexCapacity, indices.length);
      const room = { maxSubMeshes: 1, maxSubMeshVertices: this.vertexCapacity, maxSubMeshIndices: this.indexCapacity };
      this.assign(utils.MeshUtils.createDynamicMesh(0, geometry, undefined, room));
      old?.destroy();
    }
    this.renderer.onGeometryChanged();
    const { position } = this.node;
    if (position.x !== originX || position.y !== originY) this.node.setPosition(originX, originY, 0);
  }

  private positionsOf(data: MeshData): Float32Array {
    if (this.shading.isLocal) return data.positions;
    placed = reserve(placed, 3 * data.vertexCount);
    this.pose.set((this.node.parent as Node).worldMatrix);
    for (let i = 0; i < data.vertexCount; i++) writeWorldPosition(placed, 3 * i, data, i, this.pose);
    return placed;
  }

  private tintColors({ colors, vertexCount }: MeshData): Uint32Array {
    if (this.tint === (WHITE | 0)) return colors;
    tinted = reserve(tinted, vertexCount);
    for (let i = 0; i < vertexCount; i++) {
      tinted[i] = i > 0 && colors[i] === colors[i - 1] ? tinted[i - 1] : multiplyColors(colors[i], this.tint);
    }
    return tinted;
  }

  /** Views of the part of each array that is in use. Each size is kept, so that a swinging rope makes no garbage. */
  private describe(data: MeshData, positions: Float32Array, colors: Uint32Array | null): primitives.IDynamicGeometry {
    const { indices, vertexCount, indexCount } = data;
    const { views } = this;
    const isSame = positions === this.viewed[0] && indices === this.viewed[1] && colors === this.viewed[2];
    if (!isSame || views.length === MAX_VIEWS) {
      this.viewed = [positions, indices, colors];
      views.length = 0;
    }
    for (let i = 0; i < views.length; i++) {
      if (views[i].vertexCount === vertexCount && views[i].indexCount === indexCount) return views[i].geometry;
    }
    views.push({ vertexCount, indexCount, geometry: this.createViews(data, positions, colors) });
    return views[views.length - 1].geometry;
  }

  private createViews(
    data: MeshData,
    positions: Float32Array,
    colors: Uint32Array | null,
  ): primitives.IDynamicGeometry {
    const { uvs, indices, vertexCount, indexCount } = data;
    const attr = new gfx.Attribute('a_color', gfx.Format.RGBA8, true);
    const values = colors && new Float32Array(colors.buffer, 0, vertexCount);
    return {
      positions: positions.subarray(0, 3 * vertexCount),
      uvs: uvs.subarray(0, 2 * vertexCount),
      customAttributes: values ? [{ attr, values }] : undefined,
      indices16: indices.subarray(0, indexCount) as Uint16Array,
      minPos: this.minPos,
      maxPos: this.maxPos,
    };
  }

  /**
   * Binds the texture. Without that, a new descriptor set samples whatever was drawn last. The bound texture is never
   * read back, because native holds only a weak pointer to it.
   */
  private bind(): void {
    const set = this.renderer.model?.subModels[0]?.descriptorSet;
    if (!set || set === this.boundSet) return;
    set.bindTexture(pipeline.ModelLocalBindings.SAMPLER_SPRITE, this.shading.image);
    set.bindSampler(pipeline.ModelLocalBindings.SAMPLER_SPRITE, this.shading.sampler);
    set.update();
    this.boundSet = set;
  }
}
