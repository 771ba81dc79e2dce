import { builtinResMgr, director, gfx, isValid, MeshRenderer, pipeline, UIMeshRenderer, utils, Vec3 } from 'cc';
import type { Material, Mesh, Node, primitives, Texture2D } from 'cc';
import { reserve } from '../../geometry/buffers';
import { multiplyColors, WHITE } from '../../mesh/mesh-data';
import type { MeshData } from '../../mesh/mesh-data';
import { createGeneratedNode } from '../generated';

/** Pixel formats that keep their alpha in the lower half of the image: RGB_A_PVRTC_2BPPV1, _4BPPV1 and RGBA_ETC1. */
const SPLIT_ALPHA_FORMATS = [1024, 1025, 1026];

const MAX_VIEWS = 64;

let tinted = new Uint32Array(0);

/** One hidden node that draws one `MeshData` at a time, from a reused dynamic mesh. */
export class MeshSlot {
  readonly node: Node;
  data: MeshData | null = null;
  private readonly renderer: MeshRenderer;
  private mesh: Mesh | null = null;
  private vertexCapacity = 0;
  private indexCapacity = 0;
  private indexBytes = 0;
  private version = -1;
  private tint = 0;
  /** How many vertices the colour buffer holds in plain `tint`. */
  private plainVertices = 0;
  private readonly views: { vertexCount: number; indexCount: number; geometry: primitives.IDynamicGeometry }[] = [];
  /** The arrays that the views look into. */
  private viewed: (ArrayBufferView | null)[] = [];
  private material: Material | null = null;
  private instance: Material | null = null;
  private alphaThreshold = 0;
  private splitAlpha = false;
  private sampler: gfx.Sampler | null = null;
  private textureSampler: gfx.Sampler | null = null;
  private wrap = 0;
  private readonly minPos = new Vec3();
  private readonly maxPos = new Vec3();

  constructor(parent: Node) {
    this.node = createGeneratedNode('chunk', parent);
    // In this order: UIMeshRenderer looks for the renderer once, when it loads.
    this.renderer = this.node.addComponent(MeshRenderer);
    this.node.addComponent(UIMeshRenderer);
  }

  /** Uploads only what differs from the last call, so it is cheap on every frame. */
  show(data: MeshData, tint: number, material: Material, alphaThreshold: number): void {
    // A mesh assigned to an inactive renderer is ignored.
    if (!this.node.active) this.node.active = true;
    const texture = (data.texture as Texture2D | null) ?? builtinResMgr.get<Texture2D>('white-texture');
    const splitAlpha = SPLIT_ALPHA_FORMATS.includes(texture.getPixelFormat());
    if (material !== this.material || alphaThreshold !== this.alphaThreshold || splitAlpha !== this.splitAlpha) {
      this.material = material;
      this.alphaThreshold = alphaThreshold;
      this.splitAlpha = splitAlpha;
      this.applyMaterial(material);
    }
    if (data !== this.data || data.version !== this.version || tint !== this.tint) {
      this.data = data;
      this.version = data.version;
      if (tint !== this.tint) this.plainVertices = 0;
      this.tint = tint;
      this.upload(data);
    }
    this.bind(texture, data);
  }

  /** A disabled renderer would still be drawn. */
  hide(): void {
    this.data = null;
    this.node.active = false;
  }

  /** Destroying the node frees neither the mesh nor the material instance. */
  destroy(): void {
    if (isValid(this.node, true)) this.node.destroy();
    this.instance?.destroy();
    this.mesh?.destroy();
  }

  private applyMaterial(shared: Material): void {
    // Setting the same material again would keep the old instance, with its defines.
    if (this.renderer.getSharedMaterial(0) === shared) this.renderer.setSharedMaterial(null, 0);
    this.renderer.setSharedMaterial(shared, 0);
    const instance = (this.instance = this.renderer.material as Material);
    // UIMeshRenderer would force forward shading in its next update, and that drops the texture binding.
    const defines: Record<string, boolean> = { USE_LOCAL: true, CC_FORCE_FORWARD_SHADING: true };
    if (this.alphaThreshold > 0) defines.USE_ALPHA_TEST = true;
    if (this.splitAlpha) defines.CC_USE_EMBEDDED_ALPHA = true;
    instance.recompileShaders(defines);
    if (this.alphaThreshold > 0 && instance.passes[0].getHandle('alphaThreshold')) {
      instance.setProperty('alphaThreshold', this.alphaThreshold);
    }
  }

  private upload(data: MeshData): void {
    const { vertexCount, indexCount, indices, bounds, originX, originY } = data;
    this.minPos.set(bounds.minX - originX, bounds.minY - originY, 0);
    this.maxPos.set(bounds.maxX - originX, bounds.maxY - originY, 0);
    const hasRoom = vertexCount <= this.vertexCapacity && indexCount <= this.indexCapacity;
    const fits = hasRoom && indices.BYTES_PER_ELEMENT === this.indexBytes;
    // Streams are matched in order, so only the last one, the colours, can be left out.
    const keepsColors = fits && data.isWhite && vertexCount <= this.plainVertices;
    if (!keepsColors) this.plainVertices = data.isWhite ? vertexCount : 0;
    const geometry = this.describe(data, keepsColors ? null : this.tintColors(data));
    if (this.mesh && fits) this.mesh.updateSubMesh(0, geometry);
    else {
      // A dynamic mesh never grows, and writes past its end.
      const old = this.mesh;
      this.vertexCapacity = Math.max(this.vertexCapacity, data.colors.length);
      this.indexCapacity = Math.max(this.indexCapacity, indices.length);
      this.indexBytes = indices.BYTES_PER_ELEMENT;
      this.renderer.mesh = this.mesh = utils.MeshUtils.createDynamicMesh(0, geometry, undefined, {
        maxSubMeshes: 1,
        maxSubMeshVertices: this.vertexCapacity,
        maxSubMeshIndices: this.indexCapacity,
      });
      old?.destroy();
    }
    this.renderer.onGeometryChanged();
    const { position } = this.node;
    if (position.x !== originX || position.y !== originY) this.node.setPosition(originX, originY, 0);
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
  private describe(data: MeshData, colors: Uint32Array | null): primitives.IDynamicGeometry {
    const { positions, indices, vertexCount, indexCount } = data;
    const { views } = this;
    const isSame = positions === this.viewed[0] && indices === this.viewed[1] && colors === this.viewed[2];
    if (!isSame || views.length === MAX_VIEWS) {
      this.viewed = [positions, indices, colors];
      views.length = 0;
    }
    for (let i = 0; i < views.length; i++) {
      if (views[i].vertexCount === vertexCount && views[i].indexCount === indexCount) return views[i].geometry;
    }
    views.push({ vertexCount, indexCount, geometry: this.createViews(data, colors) });
    return views[views.length - 1].geometry;
  }

  private createViews(data: MeshData, colors: Uint32Array | null): primitives.IDynamicGeometry {
    const { positions, uvs, indices, vertexCount, indexCount } = data;
    const attr = new gfx.Attribute('a_color', gfx.Format.RGBA8, true);
    const values = colors && new Float32Array(colors.buffer, 0, vertexCount);
    return {
      positions: positions.subarray(0, 3 * vertexCount),
      uvs: uvs.subarray(0, 2 * vertexCount),
      customAttributes: values ? [{ attr, values }] : undefined,
      indices16: indices instanceof Uint16Array ? indices.subarray(0, indexCount) : undefined,
      indices32: indices instanceof Uint32Array ? indices.subarray(0, indexCount) : undefined,
      minPos: this.minPos,
      maxPos: this.maxPos,
    };
  }

  /** The engine drops the binding at several points, and then samples whatever was drawn last. */
  private bind(texture: Texture2D, data: MeshData): void {
    const set = this.renderer.model?.subModels[0]?.descriptorSet;
    const image = texture.getGFXTexture();
    if (!set || !image) return;
    const sampler = this.samplerFor(texture, data);
    const binding = pipeline.ModelLocalBindings.SAMPLER_SPRITE;
    if (set.getTexture(binding) === image && set.getSampler(binding) === sampler) return;
    set.bindTexture(binding, image);
    set.bindSampler(binding, sampler);
    set.update();
    // A user's material may be made from a 3D effect.
    for (const pass of this.instance?.passes ?? []) {
      const main = pass.getBinding('mainTexture');
      if (main < 0) continue;
      pass.bindTexture(main, image);
      pass.bindSampler(main, sampler);
    }
  }

  /** The texture's own filters with our wrap mode. Changing the texture would change the Sprites that share it. */
  private samplerFor(texture: Texture2D, { repeatU, repeatV }: MeshData): gfx.Sampler {
    const wrap = (repeatU ? 1 : 0) | (repeatV ? 2 : 0);
    if (this.sampler && wrap === this.wrap && texture.getGFXSampler() === this.textureSampler) return this.sampler;
    const info = new gfx.SamplerInfo().copy(texture.getSamplerInfo());
    info.addressU = repeatU ? gfx.Address.WRAP : gfx.Address.CLAMP;
    info.addressV = repeatV ? gfx.Address.WRAP : gfx.Address.CLAMP;
    this.wrap = wrap;
    this.textureSampler = texture.getGFXSampler();
    return (this.sampler = (director.root as NonNullable<typeof director.root>).device.getSampler(info));
  }
}
