import { _decorator, Component, isValid, SpriteFrame } from 'cc';
import type { EditLayer } from '../edit-layer';
import { LAYERS_FORMAT } from '../layers-part';
import type { LayersPart } from '../layers-part';
import { LayersRuntime } from './layers-runtime';
import type { LayerFields } from './layers-runtime';
import { registerLevelPart } from '../../../base/engine/level-parts';
import { SavedLayer, TerrainMaterial } from './saved-layers';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';

const { ccclass, disallowMultiple, executeInEditMode, executionOrder, menu, property, requireComponent } = _decorator;

/** A stack of edit layers that sculpt and paint the terrain on this node, and leave its control points alone. */
@ccclass('TerrainLayers')
@menu('CurveTexture2D/TerrainLayers')
@executeInEditMode
@disallowMultiple
@requireComponent(CurveTexture2D)
@executionOrder(-9)
export class TerrainLayers extends Component {
  /** What layers can paint, up to 16. Strokes name a material by its index here. */
  @property({ type: [TerrainMaterial] }) materials: TerrainMaterial[] = [];
  @property({ type: [SavedLayer] }) private _layers: SavedLayer[] = [];

  private lazyRuntime: LayersRuntime | null = null;

  /** @internal For this package's editor side. It may change in any release. */
  get runtime(): LayersRuntime {
    if (!this.lazyRuntime) {
      const terrain = this.getComponent(CurveTexture2D);
      if (!terrain) throw new Error(`TerrainLayers on "${this.node.name}" needs a CurveTexture2D on the same node.`);
      this.lazyRuntime = new LayersRuntime(this as unknown as LayerFields, terrain.runtime);
    }
    return this.lazyRuntime;
  }

  /** @internal */
  get levelPart(): LayersPart {
    return this.runtime.part;
  }

  /** The layers in the order that they apply, lowest first. */
  get layers(): readonly EditLayer[] {
    return this.runtime.stack.layers;
  }

  /** Adds an empty layer on top. A terrain has up to 64. */
  addLayer(name?: string): EditLayer {
    return this.runtime.stack.addLayer(name);
  }

  /** The lowest layer with this name, or null. */
  getLayer(name: string): EditLayer | null {
    return this.runtime.stack.getLayer(name);
  }

  /** Adds an unlocked copy just above the layer. */
  duplicateLayer(layer: EditLayer): EditLayer {
    return this.runtime.stack.duplicateLayer(layer);
  }

  /** Moves a layer to an index in `layers`. */
  moveLayer(layer: EditLayer, index: number): void {
    this.runtime.stack.moveLayer(layer, index);
  }

  /** Joins a layer to the one below it, and returns that one. The terrain stays as it is. */
  mergeDown(layer: EditLayer): EditLayer {
    return this.runtime.stack.mergeDown(layer);
  }

  /** Removes a layer with its strokes. */
  removeLayer(layer: EditLayer): void {
    this.runtime.stack.removeLayer(layer);
  }

  /** Adds a material, and returns its index. */
  addMaterial(settings: Partial<TerrainMaterial> = {}): number {
    const frame = settings.frame ?? null;
    if (frame && !(frame instanceof SpriteFrame)) throw new TypeError('A material takes a SpriteFrame as its frame.');
    const index = this.runtime.stack.addMaterial(settings);
    this.materials[index].frame = frame;
    return index;
  }

  /** Removes a material and its strokes from every layer. The other strokes keep their materials. */
  removeMaterial(index: number): void {
    this.runtime.stack.removeMaterial(index);
  }

  /** Each material's weight on the curve nearest to a point. They sum to at most 1; the base texture has the rest. */
  weightsAt(x: number, y: number, out: number[] = []): number[] {
    return this.runtime.stack.weightsAt(x, y, out, this.runtime.terrain.surface);
  }

  /** The index of the strongest material on the curve nearest to a point, or -1 for the base texture. */
  materialAt(x: number, y: number): number {
    return this.runtime.stack.materialAt(x, y, this.runtime.terrain.surface);
  }

  /** @internal The editor calls it after undo, which writes the saved fields. */
  onRestore(): void {
    this.lazyRuntime?.stack.reload();
  }

  /** @internal */
  joinTerrain(): void {
    this.runtime.setActive(this.enabled);
  }

  protected onEnable(): void {
    this.runtime.setActive(true);
  }

  /** When the whole node goes, the shape stays, for the terrains that follow it. */
  protected onDisable(): void {
    if (this.node.activeInHierarchy) this.lazyRuntime?.setActive(false);
  }

  protected onDestroy(): void {
    if (isValid(this.node, true) && !isInDoomedTree(this)) this.lazyRuntime?.dispose();
  }
}

/** Destroying a node marks only that node, and not its children. */
function isInDoomedTree({ node }: Component): boolean {
  for (let at = node.parent; at; at = at.parent) if (!isValid(at, true)) return true;
  return false;
}

registerLevelPart(LAYERS_FORMAT, TerrainLayers);
