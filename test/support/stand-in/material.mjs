import { Asset } from './assets.mjs';
import { define } from './classes.mjs';
import { device, gfx } from './gfx.mjs';
import { warn } from './object.mjs';

/** The effects that every 2D build holds. The sprite effect's texture is no property: it is bound on the model. */
const EFFECTS = [
  { name: 'for2d/builtin-sprite', properties: ['alphaThreshold'] },
  { name: 'builtin-unlit', properties: ['mainTexture', 'mainColor', 'tilingOffset', 'alphaThreshold'] },
];

export const EffectAsset = { get: (name) => EFFECTS.find((effect) => effect.name === name) ?? null };

class Pass {
  #properties;

  constructor({ properties }, defines) {
    this.#properties = properties;
    this.defines = { ...defines };
  }

  /** 0 for a property that the effect lacks. */
  getHandle(name) {
    return this.#properties.indexOf(name) + 1;
  }
  /** -1 for a property that the effect lacks. */
  getBinding(name) {
    return this.#properties.indexOf(name);
  }
  bindTexture() {}
  bindSampler() {}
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

  /** An unknown effect leaves the material without passes, and says nothing. */
  initialize({ effectName, effectAsset = EffectAsset.get(effectName), defines = {} }) {
    this.effectAsset = effectAsset;
    if (!effectAsset) return;
    this.passes = [new Pass(effectAsset, [defines].flat()[0])];
    this.#uniforms = device.createBuffer({ usage: gfx.BufferUsageBit.UNIFORM, size: 16 });
  }

  copy(other, { defines = {} } = {}) {
    this.initialize({ effectAsset: other.effectAsset, defines: { ...other.passes[0]?.defines, ...defines } });
    this._props = { ...other._props };
  }

  setProperty(name, value) {
    if (this.effectAsset?.properties.includes(name)) this._props[name] = value;
    else warn(`illegal property name: ${name}.`);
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

  constructor(parent, onRecompiled) {
    super();
    this.copy(parent);
    this.parent = parent;
    this.#onRecompiled = onRecompiled;
  }

  recompileShaders(overrides) {
    const [pass] = this.passes;
    if (!pass || Object.keys(overrides).every((name) => pass.defines[name] === overrides[name])) return;
    Object.assign(pass.defines, overrides);
    this.#onRecompiled();
  }

  /** Unlike an asset, an instance stays valid, and may be destroyed twice. */
  destroy() {
    this._release();
    return true;
  }
}
