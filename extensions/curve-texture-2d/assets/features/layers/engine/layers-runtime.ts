import { isValid } from 'cc';
import type { Component } from 'cc';
import { removeFrom } from '../../../base/geometry/buffers';
import { MAX_MATERIALS } from '../dab';
import { LayerStack } from '../layer-stack';
import type { LayerStore } from '../layer-stack';
import { LayersPart } from '../layers-part';
import { MATERIAL_DEFAULTS, usableMaterial } from '../material';
import type { MaterialData } from '../material';
import { addMaterialOverlays } from '../material-painter';
import type { MaterialLook } from '../material-painter';
import type { TerrainMesh } from '../../../base/mesh/terrain-mesh';
import { FrameTile } from '../../../base/engine/draw/frame-tile';
import { Problems } from '../../../base/terrain/problems';
import { requestRepaint } from '../../../base/engine/repaint';
import { SavedLayer, TerrainMaterial } from './saved-layers';
import type { TerrainCompanion, TerrainRuntime } from '../../../base/engine/terrain-runtime';

/** The serialized fields. */
export interface LayerFields extends Component {
  _layers: SavedLayer[];
  materials: TerrainMaterial[];
}

/** Joins a stack of edit layers to its terrain: the saved fields, the materials' textures and their frictions. */
export class LayersRuntime implements TerrainCompanion, LayerStore {
  readonly problems: Problems;
  readonly stack: LayerStack;
  readonly part: LayersPart;
  /** The materials as they were last seen. Anyone may write to the saved ones, so they are compared each frame. */
  private readonly seen: (MaterialData & { frame: FrameTile })[] = [];
  private looks: MaterialLook[] = [];
  private removeOverlays: (() => void) | null = null;

  constructor(
    private readonly fields: LayerFields,
    readonly terrain: TerrainRuntime,
  ) {
    this.problems = new Problems(fields, 'TerrainLayers');
    this.stack = new LayerStack(terrain.ownSurface, this);
    this.stack.solidSide = () => terrain.queries;
    this.stack.listeners.push((layer) => {
      // What a patch brings must not look like an edit of ours in the next frame.
      if (!layer) this.readMaterials();
      requestRepaint();
    });
    this.stack.active = fields.enabled;
    this.part = new LayersPart(this.stack);
    terrain.companions.push(this);
    this.readMaterials();
  }

  get layers(): SavedLayer[] {
    return (this.fields._layers = this.fields._layers ?? []);
  }

  get materials(): TerrainMaterial[] {
    return (this.fields.materials = this.fields.materials ?? []);
  }

  newLayer(): SavedLayer {
    return new SavedLayer();
  }

  newMaterial(): TerrainMaterial {
    return new TerrainMaterial();
  }

  setEnabled(isOn: boolean): void {
    this.fields.enabled = isOn;
    this.setActive(isOn);
  }

  setActive(isOn: boolean): void {
    if (isOn === this.stack.active) return;
    this.stack.active = isOn;
    this.terrain.restyle();
  }

  dispose(): void {
    this.setActive(false);
    this.meshReplaced(null);
    this.terrain.materialFrictions = [];
    removeFrom<TerrainCompanion>(this.terrain.companions, this);
  }

  whileOff(): void {
    if (isValid(this.fields, true)) this.setActive(this.fields.enabled);
    else this.dispose();
  }

  beforeRebuild(): void {
    const { stack, terrain, problems } = this;
    // Switching a component off, or destroying it, on an inactive node calls nothing.
    this.whileOff();
    if (!isValid(this.fields, true)) return;
    if (this.readMaterials()) stack.announce();
    problems.report('bad-layer', stack.fault);
    const isIgnored = stack.layers.length > 0 && terrain.surface !== stack.surface;
    problems.report(
      'layers-on-follower',
      isIgnored ? 'This terrain follows another, so its layers are not used.' : null,
    );
  }

  meshReplaced(mesh: TerrainMesh | null): void {
    this.removeOverlays?.();
    this.removeOverlays = mesh && this.stack.active ? addMaterialOverlays(mesh, this.looks) : null;
  }

  /** True if one has been edited in a way that level files hold. */
  private readMaterials(): boolean {
    const { seen, materials } = this;
    const count = this.stack.materialCount;
    let isEdited = seen.length !== count;
    let isRestyled = isEdited;
    if (isEdited) seen.splice(count);
    for (let i = 0; i < count; i++) {
      const { name, frame, friction, depth } = materials[i] ?? (materials[i] = new TerrainMaterial());
      const old = seen[i] ?? (seen[i] = { ...MATERIAL_DEFAULTS, frame: new FrameTile() });
      if (old.frame.update(frame) || !Object.is(old.depth, depth)) isRestyled = true;
      if (old.name === name && Object.is(old.friction, friction) && Object.is(old.depth, depth)) continue;
      Object.assign(old, { name, friction, depth });
      isEdited = true;
    }
    const excess = materials.length > count ? `Only the first ${MAX_MATERIALS} materials are used.` : null;
    this.problems.report('too-many-materials', excess);
    if (isEdited || isRestyled) this.applyMaterials(isRestyled);
    return isEdited;
  }

  private applyMaterials(isRestyled: boolean): void {
    const { seen, terrain } = this;
    let fault: string | null = null;
    const usable = seen.map((material, i) => usableMaterial(material, (why) => (fault = `In material ${i}, ${why}`)));
    this.problems.report('bad-material', fault);
    this.looks = usable.map(({ depth }, i) => ({ depth, tile: seen[i].frame.tile }));
    terrain.materialFrictions = usable.map(({ friction }) => friction);
    if (isRestyled) terrain.restyle();
    else terrain.reconfigurePhysics();
  }
}
