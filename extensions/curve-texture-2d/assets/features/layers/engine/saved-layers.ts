// The classes that scenes store for TerrainLayers. Prefab overrides see only fields of registered classes.
import { _decorator, SpriteFrame } from 'cc';
import { FrameTile } from '../../../base/engine/draw/frame-tile';
import type { Tile } from '../../../base/mesh/tile';
import type { Problems } from '../../../base/terrain/problems';
import type { LayerData } from '../edit-layer';
import { LAYER_DEFAULTS } from '../layer-stack';
import type { LayersStore } from '../layers';
import { MATERIAL_DEFAULTS } from '../material';
import type { MaterialData } from '../material';

const { ccclass, property } = _decorator;

/** A material that edit layers can paint, such as snow or ice. A change of any field shows in the next frame. */
@ccclass('CurveTexture2DMaterial')
export class TerrainMaterial implements MaterialData {
  /** What the inspector calls it. */
  @property name = MATERIAL_DEFAULTS.name;
  /** Its texture, repeated both ways. Without one it changes only the friction. */
  @property({ type: SpriteFrame }) frame: SpriteFrame | null = null;
  /** The ground's friction where this material is the strongest. */
  @property({ min: 0 }) friction = MATERIAL_DEFAULTS.friction;
  /** Pixels under the curve at which it has faded out. 0 covers the whole band. */
  @property({ min: 0 }) depth = MATERIAL_DEFAULTS.depth;
}

@ccclass('CurveTexture2DEditLayer')
export class SavedLayer implements LayerData {
  @property id = 0;
  @property name = LAYER_DEFAULTS.name;
  @property visible = true;
  @property locked = false;
  @property strength = 1;
  @property dabs = '';
}

/** The fields of a TerrainLayers. */
export interface LayerFields {
  readonly problems: Problems;
  enabled: boolean;
  _layers: SavedLayer[];
  materials: TerrainMaterial[];
}

/** Keeps layers in a component's fields. Undo may replace a list, or leave it null. */
export class ComponentLayerStore implements LayersStore {
  readonly problems: Problems;
  private readonly frames: FrameTile[] = [];

  constructor(private readonly fields: LayerFields) {
    this.problems = fields.problems;
  }

  get enabled(): boolean {
    return this.fields.enabled;
  }
  set enabled(isOn: boolean) {
    this.fields.enabled = isOn;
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

  tileOf(index: number): Tile | null {
    const frame = this.frames[index] ?? (this.frames[index] = new FrameTile());
    frame.update(this.materials[index].frame);
    return frame.tile;
  }
}
