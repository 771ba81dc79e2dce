import { batcher2D } from './batcher.mjs';
import { define } from './classes.mjs';
import { Component } from './component.mjs';
import { MaterialInstance } from './material.mjs';
import { standIn, warn } from './object.mjs';
import { UITransform } from './ui.mjs';

class DescriptorSet {
  #textures = [];
  #samplers = [];

  bindTexture(binding, texture) {
    this.#textures[binding] = texture;
  }
  bindSampler(binding, sampler) {
    this.#samplers[binding] = sampler;
  }
  getTexture(binding) {
    if (standIn.native && this.#textures[binding]?.isDestroyed) throw new Error('A weak pointer to a freed texture.');
    return this.#textures[binding] ?? null;
  }
  getSampler(binding) {
    return this.#samplers[binding] ?? null;
  }
  update() {}
}

const indexViewOf = ({ mesh, subMeshIdx }) => mesh.struct.primitives[subMeshIdx].indexView;

/** A fresh model draws the mesh's whole index capacity, stale tail included. */
function subModelOf(subMesh) {
  const view = indexViewOf(subMesh);
  const inputAssembler = { indexCount: view ? view.length / view.stride : 0 };
  return { subMesh, inputAssembler, descriptorSet: new DescriptorSet() };
}

export class MeshRenderer extends Component {
  static _executeInEditMode = true;
  static _executionOrder = 100;

  model = null;
  _mesh = null;
  _materials = [];
  _materialInstances = [];

  get mesh() {
    return this._mesh;
  }
  set mesh(mesh) {
    this._mesh = mesh;
    this.#rebuildModel();
  }
  get sharedMaterials() {
    return this._materials;
  }
  get sharedMaterial() {
    return this.getSharedMaterial(0);
  }
  get material() {
    return this.getMaterialInstance(0);
  }

  onLoad() {
    this.#rebuildModel();
  }

  onEnable() {
    if (!this.model) this.#rebuildModel();
  }

  onGeometryChanged() {
    if (!this._mesh) return;
    for (const { subMesh, inputAssembler } of this.model?.subModels ?? []) {
      inputAssembler.indexCount = indexViewOf(subMesh)?.count ?? 0;
    }
  }

  getSharedMaterial(index) {
    return this._materials[index] ?? null;
  }

  setSharedMaterial(material, index) {
    this._materials[index] = material;
    this._materialInstances[index]?.destroy();
    this._materialInstances[index] = null;
    this.#loseBindings(index);
  }

  getMaterialInstance(index) {
    if (this._materials[index] && !this._materialInstances[index]) {
      this._materialInstances[index] = new MaterialInstance({
        parent: this._materials[index],
        onRecompiled: () => this.#loseBindings(index),
      });
      this.#loseBindings(index);
    }
    return this._materialInstances[index] ?? null;
  }

  getRenderMaterial(index) {
    return this._materialInstances[index] ?? this._materials[index];
  }

  #loseBindings(index) {
    const subModel = this.model?.subModels[index];
    if (subModel) subModel.descriptorSet = new DescriptorSet();
  }

  /** Does nothing while inactive, so a model that exists then keeps its old mesh for good. */
  #rebuildModel() {
    if (!this.enabledInHierarchy) return;
    this.model ??= {};
    Object.assign(this.model, { enabled: true, subModels: (this._mesh?.renderingSubMeshes ?? []).map(subModelOf) });
  }
}
define('cc.MeshRenderer', MeshRenderer, ['_mesh', '_materials']);

export class UIMeshRenderer extends Component {
  static _executeInEditMode = true;
  static _executionOrder = 110;

  /** What native has allocated for all of them. */
  static nativeBytes = 0;

  modelComponent = null;
  /** Native draws with the material that it was last handed. */
  renderData = null;
  renderEntity = {};

  onLoad() {
    if (!this.getComponent(UITransform)) this.addComponent(UITransform);
    this.modelComponent = this.getComponent(MeshRenderer);
    if (!this.modelComponent) warn(`node '${this.node.name}' doesn't have any renderable component`);
  }

  onEnable() {
    this.markForUpdateRenderData();
  }

  markForUpdateRenderData() {
    batcher2D.dirtyRenderers.add(this);
  }

  updateRenderer() {
    if (!standIn.native) return;
    UIMeshRenderer.nativeBytes += 40000;
    this.renderData = { material: this.modelComponent.getMaterialInstance(0) };
  }

  update() {
    if (standIn.native) this.markForUpdateRenderData();
    this.modelComponent?.sharedMaterials.forEach((_, index) => {
      this.modelComponent.getMaterialInstance(index)?.recompileShaders({ CC_FORCE_FORWARD_SHADING: true });
    });
  }
}
define('cc.UIMeshRenderer', UIMeshRenderer);
