import type { Surface } from '../../base/curve/surface';
import type { TerrainLook } from '../../base/mesh/look';
import type { MeshLayer } from '../../base/mesh/mesh-data';
import type { Tile } from '../../base/mesh/tile';
import type { ColliderSettings } from '../../base/terrain/feature';
import { budgetOf } from '../common/budget';
import { registerFeature, SavedFeature } from '../common/saved-feature';
import type { FeatureStore } from '../common/saved-feature';
import type { Terrain } from '../../base/terrain/terrain';
import { MAX_MATERIALS } from './dab';
import { DabBudget } from './dab-demand';
import { LayerStack, plainLayerStore } from './layer-stack';
import type { LayerStore } from './layer-stack';
import { LAYERS_FORMAT, LayersPart } from './layers-part';
import { MATERIAL_DEFAULTS, usableMaterial } from './material';
import type { MaterialData } from './material';
import { createMaterialOverlays } from './material-painter';

export interface LayersStore extends FeatureStore, LayerStore {
  /** A material's texture: the same object until it changes. Without one, the material has only its friction. */
  tileOf?(index: number): Tile | null;
}

/** Joins a stack of edit layers to its terrain, with the materials' textures and frictions. */
export class Layers extends SavedFeature<unknown, LayersStore> {
  readonly stack: LayerStack;
  readonly part: LayersPart;
  /** The materials as they were last seen. Anyone may write to the saved ones, so they are compared each frame. */
  private readonly seen: (MaterialData & { tile: Tile | null })[] = [];
  private usable: MaterialData[] = [];

  constructor(terrain: Terrain, store: LayersStore = { ...plainLayerStore(), enabled: true }) {
    super(terrain, store, {});
    this.stack = new LayerStack(terrain.ownSurface, store);
    this.stack.active = false;
    this.stack.solidSide = () => terrain.queries;
    const budget = new DabBudget(budgetOf(terrain), this.stack);
    this.stack.allow = (dabs) => budget.allow(dabs);
    this.stack.listeners.push((layer) => {
      if (!layer) budget.update();
      // Read the materials now, or a received patch would look like a local edit in the next frame.
      if (!layer) this.readMaterials();
      terrain.host.changed();
    });
    this.part = new LayersPart(
      this.stack,
      (isOn) => this.load(isOn ? {} : null),
      () => this.announceMaterialEdits(),
    );
    this.readMaterials();
  }

  refresh(): void {
    if (this.stack.active === this.isActive) return;
    this.stack.active = this.isActive;
    this.terrain.invalidateLook();
  }

  beforeRebuild(): void {
    const { stack } = this;
    this.announceMaterialEdits();
    this.problems.report('bad-layer', stack.fault);
    // A follower's materials still draw what is painted on the terrain that it follows.
    this.warnIfFollowing(stack.layers.length > 0);
  }

  adjustSolid(_shape: unknown, colliders: ColliderSettings): void {
    colliders.materialFrictions = this.usable.map(({ friction }) => friction);
  }

  createOverlays(surface: Surface, look: Readonly<TerrainLook>): MeshLayer[] {
    const looks = this.usable.map(({ depth }, i) => ({ depth, tile: this.seen[i].tile }));
    return createMaterialOverlays(surface, look, looks);
  }

  private announceMaterialEdits(): void {
    if (this.readMaterials()) this.stack.announce();
  }

  /** True if one has been edited in a way that level files hold. */
  private readMaterials(): boolean {
    const { seen, store } = this;
    const { materials } = store;
    const count = this.stack.materialCount;
    let isEdited = seen.length !== count;
    let looksDifferent = isEdited;
    if (isEdited) seen.splice(count);
    for (let i = 0; i < count; i++) {
      const { name, friction, depth } = materials[i] ?? (materials[i] = store.newMaterial());
      const old = seen[i] ?? (seen[i] = { ...MATERIAL_DEFAULTS, tile: null });
      const tile = store.tileOf?.(i) ?? null;
      if (old.tile !== tile || !Object.is(old.depth, depth)) looksDifferent = true;
      old.tile = tile;
      if (old.name === name && Object.is(old.friction, friction) && Object.is(old.depth, depth)) continue;
      Object.assign(old, { name, friction, depth });
      isEdited = true;
    }
    const excess = materials.length > count ? `Only the first ${MAX_MATERIALS} materials are used.` : null;
    this.problems.report('too-many-materials', excess);
    if (isEdited || looksDifferent) this.applyMaterials(looksDifferent);
    return isEdited;
  }

  private applyMaterials(looksDifferent: boolean): void {
    let fault: string | null = null;
    this.usable = this.seen.map((material, i) =>
      usableMaterial(material, (why) => (fault = `In material ${i}, ${why}`)),
    );
    this.problems.report('bad-material', fault);
    if (looksDifferent) this.terrain.invalidateLook();
    else this.terrain.invalidateSolid();
  }
}

registerFeature(LAYERS_FORMAT, Layers);
