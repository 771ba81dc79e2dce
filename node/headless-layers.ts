import type { EditLayer } from '../extensions/curve-texture-2d/assets/features/layers/edit-layer';
import type { MaterialData } from '../extensions/curve-texture-2d/assets/features/layers/material';

/** The edit layers of a `HeadlessTerrain`: the members of the `TerrainLayers` component, without textures. */
export interface HeadlessLayers {
  /** The layers in the order that they apply, lowest first. */
  readonly layers: readonly EditLayer[];
  /** Adds an empty layer on top. */
  addLayer(name?: string): EditLayer;
  /** The lowest layer with this name, or null. */
  getLayer(name: string): EditLayer | null;
  /** Adds an unlocked copy just above the layer. */
  duplicateLayer(layer: EditLayer): EditLayer;
  /** Moves a layer to an index in `layers`. */
  moveLayer(layer: EditLayer, index: number): void;
  /** Joins a layer to the one below it, and returns that one. */
  mergeDown(layer: EditLayer): EditLayer;
  /** Removes a layer with its strokes. */
  removeLayer(layer: EditLayer): void;
  /** Adds a material, and returns its index. */
  addMaterial(settings?: Partial<MaterialData>): number;
  /** Removes a material and its strokes from every layer. */
  removeMaterial(index: number): void;
  /** Each material's weight on the curve nearest to a point. */
  weightsAt(x: number, y: number, out?: number[]): number[];
  /** The index of the strongest material on the curve nearest to a point, or -1 for the base texture. */
  materialAt(x: number, y: number): number;
}
