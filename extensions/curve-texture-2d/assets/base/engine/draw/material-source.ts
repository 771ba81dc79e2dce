import { isValid, renderer } from 'cc';
import type { gfx, Material, Texture2D } from 'cc';

const MAIN_TEXTURE = 'mainTexture';
const ALPHA_THRESHOLD = 'alphaThreshold';
/** What `UIMeshRenderer` gives its passes. Outside a Canvas it puts them after other transparent models. */
const MODEL_PRIORITY = 244;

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
export class MaterialCopy {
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
