import { Asset, builtins } from './assets.mjs';
import { define } from './classes.mjs';
import { device, gfx } from './gfx.mjs';
import { standIn, warn } from './object.mjs';

/** The effects that every 2D build holds. The sprite effect's texture is no property: it is bound on the model. */
const EFFECTS = [
  { name: 'for2d/builtin-sprite', numbers: ['alphaThreshold'], textures: [], matrixDefines: ['USE_LOCAL'] },
  { name: 'builtin-unlit', numbers: ['alphaThreshold'], textures: ['mainTexture'], matrixDefines: ['!USE_INSTANCING'] },
];

export const EffectAsset = { get: (name) => EFFECTS.find((effect) => effect.name === name) ?? null };

class Pass {
  #names;
  /** By binding. */
  textures = [];

  constructor({ numbers, textures, matrixDefines }, defines) {
    this.#names = [...numbers, ...textures];
    this.defines = { ...defines };
    this.blocks = [new Float32Array(numbers.length)];
    this.shaderInfo = {
      blocks: [{ binding: 0 }],
      samplerTextures: textures.map((name) => ({ name })),
      builtins: { locals: { blocks: [{ name: 'CCLocal', defines: matrixDefines }] } },
    };
  }

  /** 0 for a property that the effect lacks. */
  getHandle(name) {
    return this.#names.indexOf(name) + 1;
  }
  /** -1 for a property that the effect lacks, which native returns unsigned. */
  getBinding(name) {
    return standIn.native ? this.#names.indexOf(name) >>> 0 : this.#names.indexOf(name);
  }
  getUniform(handle) {
    return this.blocks[0][handle - 1];
  }
  setUniform(handle, value) {
    this.blocks[0][handle - 1] = value;
  }
  resetUBOs() {
    this.blocks[0].fill(0);
  }
  bindTexture(binding, texture) {
    if (!this.#names[binding]) throw new RangeError(`Binding ${binding} is out of range.`);
    this.textures[binding] = texture;
  }
  bindSampler() {}
  setPriority() {}
}

export class Material extends Asset {
  effectAsset = null;
  parent = null;
  passes = [];
  _props = {};
  #uniforms = null;

  get effectName() {
    return this.effectAsset?.name ?? '';
  }

  get hash() {
    return JSON.stringify(this.passes[0]?.defines);
  }

  /** An unknown effect leaves the material without passes, and says nothing. */
  initialize({ effectName, effectAsset = EffectAsset.get(effectName), defines = {} }) {
    this.effectAsset = effectAsset;
    if (!effectAsset) return;
    this.passes = [new Pass(effectAsset, [defines].flat()[0])];
    this.#uniforms = device.createBuffer({ usage: gfx.BufferUsageBit.UNIFORM, size: 16 });
  }

  copy(other, { defines = {} } = {}) {
    this.initialize({ effectAsset: other.effectAsset, defines: { ...other.passes[0]?.defines, ...defines } });
    for (const [name, value] of Object.entries(other._props)) this.setProperty(name, value);
  }

  setProperty(name, value) {
    const handle = this.passes[0]?.getHandle(name);
    if (!handle) return warn(`illegal property name: ${name}.`);
    if (typeof value === 'number') this.passes[0].setUniform(handle, value);
    this._props[name] = value;
  }

  getProperty(name) {
    return this._props[name] ?? null;
  }

  recompileShaders() {
    warn('Shaders in material asset cannot be modified at runtime, please instantiate the material first.');
  }

  destroy() {
    this._release();
    return super.destroy();
  }

  _release() {
    this.#uniforms?.destroy();
    this.passes = [];
  }
}
define('cc.Material', Material);

/** A renderer's own copy. It misses later changes to its parent, and its renderer's death does not free it. */
export class MaterialInstance extends Material {
  #onRecompiled;

  constructor({ parent, onRecompiled }) {
    super();
    this.copy(parent);
    this.parent = parent;
    this.#onRecompiled = onRecompiled;
  }

  recompileShaders(overrides) {
    const [pass] = this.passes;
    if (!pass || Object.keys(overrides).every((name) => pass.defines[name] === overrides[name])) return;
    Object.assign(pass.defines, overrides);
    this.#onRecompiled?.();
  }

  /** Unlike an asset, an instance stays valid, and may be destroyed twice. */
  destroy() {
    this._release();
    return true;
  }
}

export const renderer = { MaterialInstance };

builtins.set('ui-sprite-material', new Material());
builtins.get('ui-sprite-material').initialize({ effectName: 'for2d/builtin-sprite', defines: { USE_TEXTURE: true } });
