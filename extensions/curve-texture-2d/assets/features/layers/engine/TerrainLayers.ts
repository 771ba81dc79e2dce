import { _decorator, SpriteFrame } from 'cc';
import { problemsOf } from '../../../base/engine/terrain-runtime';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { FeatureComponent, registerFeatureComponent } from '../../common/engine/feature-component';
import type { Terrain } from '../../../base/terrain/terrain';
import type { EditLayer } from '../edit-layer';
import { Layers } from '../layers';
import { ComponentLayerStore, SavedLayer, TerrainMaterial } from './saved-layers';
import type { LayerFields } from './saved-layers';

const { ccclass, disallowMultiple, executeInEditMode, executionOrder, menu, property, requireComponent } = _decorator;

/** A stack of edit layers that sculpt and paint the terrain on this node. They do not change its control points. */
@ccclass('TerrainLayers')
@menu('CurveTexture2D/TerrainLayers')
@executeInEditMode
@disallowMultiple
@requireComponent(CurveTexture2D)
@executionOrder(-9)
export class TerrainLayers extends FeatureComponent<Layers> {
  /** The materials that layers can paint, up to 16. Strokes refer to a material by its index in this list. */
  @property({ type: [TerrainMaterial] }) materials: TerrainMaterial[] = [];
  @property({ type: [SavedLayer] }) private _layers: SavedLayer[] = [];

  /** @internal */
  readonly problems = problemsOf(this, 'TerrainLayers');

  /** The layers in the order that they apply, lowest first. */
  get layers(): readonly EditLayer[] {
    return this.feature.stack.layers;
  }

  /** Adds an empty layer on top. A terrain has up to 64. */
  addLayer(name?: string): EditLayer {
    return this.feature.stack.addLayer(name);
  }

  /** The lowest layer with this name, or null. */
  getLayer(name: string): EditLayer | null {
    return this.feature.stack.getLayer(name);
  }

  /** Adds an unlocked copy just above the layer. */
  duplicateLayer(layer: EditLayer): EditLayer {
    return this.feature.stack.duplicateLayer(layer);
  }

  /** Moves a layer to an index in `layers`. */
  moveLayer(layer: EditLayer, index: number): void {
    this.feature.stack.moveLayer(layer, index);
  }

  /** Merges a layer into the one below it, and returns that layer. The terrain does not change. */
  mergeDown(layer: EditLayer): EditLayer {
    return this.feature.stack.mergeDown(layer);
  }

  /** Removes a layer with its strokes. */
  removeLayer(layer: EditLayer): void {
    this.feature.stack.removeLayer(layer);
  }

  /** Adds a material, and returns its index. */
  addMaterial(settings: Partial<TerrainMaterial> = {}): number {
    const frame = settings.frame ?? null;
    if (frame && !(frame instanceof SpriteFrame)) throw new TypeError('A material takes a SpriteFrame as its frame.');
    const index = this.feature.stack.addMaterial(settings);
    this.materials[index].frame = frame;
    return index;
  }

  /** Removes a material and its strokes from every layer. The other strokes keep their materials. */
  removeMaterial(index: number): void {
    this.feature.stack.removeMaterial(index);
  }

  /** Each material's weight on the curve nearest to a point. They sum to at most 1; the base texture has the rest. */
  weightsAt(x: number, y: number, out: number[] = []): number[] {
    return this.feature.stack.weightsAt(x, y, out, this.feature.terrain.surface);
  }

  /** The index of the strongest material on the curve nearest to a point, or -1 for the base texture. */
  materialAt(x: number, y: number): number {
    return this.feature.stack.materialAt(x, y, this.feature.terrain.surface);
  }

  /** @internal The editor calls it after undo, which writes the saved fields. */
  onRestore(): void {
    super.onRestore();
    this.attached?.stack.reload();
  }

  protected createFeature(terrain: Terrain): Layers {
    return new Layers(terrain, new ComponentLayerStore(this as unknown as LayerFields));
  }
}

registerFeatureComponent(Layers, TerrainLayers);
