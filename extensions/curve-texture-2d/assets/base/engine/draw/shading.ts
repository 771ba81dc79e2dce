import { builtinResMgr, director, gfx, isValid, renderer } from 'cc';
import type { Material, Texture2D } from 'cc';
import type { MeshData } from '../../mesh/mesh-data';

const MAIN_TEXTURE = 'mainTexture';
const ALPHA_THRESHOLD = 'alphaThreshold';
/** What `UIMeshRenderer` gives its passes. Outside a Canvas it puts them after other transparent models. */
const MODEL_PRIORITY = 244;

/** What all the meshes of one view share. */
export interface DrawStyle {
  /** See `packColor`. Multiplies the meshes' own colours. */
  tint: number;
  alphaThreshold: number;
  /** The user's material. Null draws as a plain Sprite. */
  source: MaterialSource | null;
  /** The place in the order of `Sorting2D`. Undefined stands for the default, which V8 would allocate at each read. */
  priority: number | undefined;
}

/** What a terrain needs of a material that the material may not have. */
export interface MaterialNeeds {
  alphaThreshold: number;
  hasSplitAlpha: boolean;
  /** The shader must apply the node's matrix. */
  isLocal: boolean;
  image: gfx.Texture;
  sampler: gfx.Sampler;
}

const sources = new WeakMap<Material, MaterialSource>();

/**
 * A material that terrains draw with, and the copies of it that they share. It lasts until its shader or state changes.
 */
export class MaterialSource {
  /** Whether the shader applies the node's matrix, as a 3D effect does. A Sprite's shader takes world positions. */
  readonly isLocal: boolean;
  readonly hasMainTexture: boolean;
  readonly copies = new Map<string, MaterialCopy>();
  private readonly pass: renderer.Pass;
  private readonly hash: number;

  /** Null for a material that is missing, destroyed or not yet initialized. */
  static of(material: Material | null): MaterialSource | null {
    const pass = material && isValid(material) && material.passes[0];
    if (!pass) return null;
    const known = sources.get(material);
    return known?.pass === pass && known.hash === material.hash ? known : new MaterialSource(material);
  }

  private constructor(readonly material: Material) {
    const pass = (this.pass = material.passes[0]);
    const matrices = pass.shaderInfo.builtins.locals.blocks.find(({ name }) => name === 'CCLocal');
    this.hash = material.hash;
    this.isLocal = !!matrices && (!!pass.defines.USE_LOCAL || !matrices.defines.includes('USE_LOCAL'));
    this.hasMainTexture = material.passes.some((each) => each.getHandle(MAIN_TEXTURE));
    sources.set(material, this);
  }

  /**
   * Null if the original material can be used, which lets it batch with Sprites. Call `release` on a copy when done.
   */
  takeCopy(needs: MaterialNeeds): MaterialCopy | null {
    const { alphaThreshold, isLocal, image, sampler } = needs;
    const lacksSplitAlpha = needs.hasSplitAlpha && !this.pass.defines.CC_USE_EMBEDDED_ALPHA;
    if (!alphaThreshold && !lacksSplitAlpha && !isLocal && !this.hasMainTexture) return null;
    const key = [
      alphaThreshold,
      lacksSplitAlpha,
      isLocal,
      this.hasMainTexture && [image.objectID, sampler.hash],
    ].join();
    const copy = this.copies.get(key) ?? new MaterialCopy(this, key, needs);
    copy.users++;
    return copy;
  }
}

/** A material with a terrain's defines and texture added, so that the original stays as it is for its other users. */
class MaterialCopy {
  readonly material: Material;
  users = 0;
  private readonly alphaThreshold: number;
  /** For each pass, the bindings of its uniform blocks and the names of its textures. */
  private readonly inputs: { blocks: number[]; textures: string[] }[];

  constructor(
    private readonly source: MaterialSource,
    private readonly key: string,
    { alphaThreshold, hasSplitAlpha, isLocal, image, sampler }: MaterialNeeds,
  ) {
    const material = (this.material = new renderer.MaterialInstance({ parent: source.material }));
    const defines: Record<string, boolean> = isLocal ? { USE_LOCAL: true, CC_FORCE_FORWARD_SHADING: true } : {};
    if (alphaThreshold > 0) defines.USE_ALPHA_TEST = true;
    if (hasSplitAlpha) defines.CC_USE_EMBEDDED_ALPHA = true;
    material.recompileShaders(defines);
    this.alphaThreshold = alphaThreshold;
    this.inputs = material.passes.map((pass) => {
      if (isLocal) (pass as unknown as { setPriority(priority: number): void }).setPriority(MODEL_PRIORITY);
      // Test with `getHandle`. For a missing name, native's `getBinding` returns an invalid value that is not -1.
      if (pass.getHandle(MAIN_TEXTURE)) {
        pass.bindTexture(pass.getBinding(MAIN_TEXTURE), image);
        pass.bindSampler(pass.getBinding(MAIN_TEXTURE), sampler);
      }
      const { blocks, samplerTextures } = pass.shaderInfo;
      const textures = samplerTextures.map(({ name }) => name).filter((name) => name !== MAIN_TEXTURE);
      return { blocks: blocks.map(({ binding }) => binding), textures };
    });
    source.copies.set(key, this);
  }

  /** Copies the original's uniforms and textures. Call it each frame: the engine sends no event when they change. */
  follow(): void {
    const { material, inputs } = this;
    const original = this.source.material;
    for (let i = 0; i < inputs.length; i++) {
      const { blocks, textures } = inputs[i];
      const pass = material.passes[i];
      // This marks the blocks for upload, and exists in every engine version.
      pass.resetUBOs();
      for (let j = 0; j < blocks.length; j++) pass.blocks[blocks[j]].set(original.passes[i].blocks[blocks[j]]);
      const threshold = this.alphaThreshold > 0 && pass.getHandle(ALPHA_THRESHOLD);
      if (threshold) pass.setUniform(threshold, this.alphaThreshold);
      for (let j = 0; j < textures.length; j++) {
        const texture = original.getProperty(textures[j], i) as Texture2D | null;
        if (texture !== material.getProperty(textures[j], i)) material.setProperty(textures[j], texture, i);
      }
    }
  }

  release(): void {
    if (--this.users > 0) return;
    this.source.copies.delete(this.key);
    this.material.destroy();
  }
}

/** Pixel formats that keep their alpha in the lower half of the image: RGB_A_PVRTC_2BPPV1, _4BPPV1 and RGBA_ETC1. */
const SPLIT_ALPHA_FORMATS = [1024, 1025, 1026];

export function textureOf(data: MeshData): Texture2D {
  return (data.texture as Texture2D | null) ?? builtinResMgr.get<Texture2D>('white-texture');
}

/** The material, texture and sampler that one mesh is drawn with, on either path. They are set by `update`. */
export class Shading implements MaterialNeeds {
  material!: Material;
  image!: gfx.Texture;
  /** The texture's own filters with our wrap mode. Changing the texture would change the Sprites that share it. */
  sampler!: gfx.Sampler;
  alphaThreshold = 0;
  hasSplitAlpha = false;
  isLocal = false;
  private source: MaterialSource | null = null;
  private copy: MaterialCopy | null = null;
  private textureSampler: gfx.Sampler | null = null;
  private wrap = 0;

  /** @param prefersLocal whether the built-in material is to apply the node's matrix. */
  constructor(private readonly prefersLocal: boolean) {}

  /** Cheap enough for every frame. True if anything changed. The mesh's texture must be on the GPU. */
  update(data: MeshData, style: DrawStyle): boolean {
    const texture = textureOf(data);
    const image = texture.getGFXTexture() as gfx.Texture;
    const textureSampler = texture.getGFXSampler();
    const wrap = (data.repeatU ? 1 : 0) | (data.repeatV ? 2 : 0);
    const hasSplitAlpha = SPLIT_ALPHA_FORMATS.includes(texture.getPixelFormat());
    const source = style.source ?? spriteMaterial(hasSplitAlpha);
    const isSameTexture = image === this.image && textureSampler === this.textureSampler && wrap === this.wrap;
    if (isSameTexture && source === this.source && style.alphaThreshold === this.alphaThreshold) {
      if (style.source) this.copy?.follow();
      return false;
    }
    const info = new gfx.SamplerInfo().copy(texture.getSamplerInfo());
    info.addressU = data.repeatU ? gfx.Address.WRAP : gfx.Address.CLAMP;
    info.addressV = data.repeatV ? gfx.Address.WRAP : gfx.Address.CLAMP;
    this.sampler = (director.root as NonNullable<typeof director.root>).device.getSampler(info);
    this.isLocal = style.source ? source.isLocal : this.prefersLocal;
    Object.assign(this, { image, textureSampler, wrap, hasSplitAlpha, source, alphaThreshold: style.alphaThreshold });
    const old = this.copy;
    this.copy = source.takeCopy(this);
    this.copy?.follow();
    this.material = (this.copy ?? source).material;
    old?.release();
    return true;
  }

  /** Releases the material. `update` can still be called afterwards. */
  release(): void {
    this.copy?.release();
    this.copy = this.source = null;
  }
}

function spriteMaterial(hasSplitAlpha: boolean): MaterialSource {
  const name = hasSplitAlpha ? 'ui-sprite-alpha-sep-material' : 'ui-sprite-material';
  return MaterialSource.of(builtinResMgr.get<Material>(name)) as MaterialSource;
}
