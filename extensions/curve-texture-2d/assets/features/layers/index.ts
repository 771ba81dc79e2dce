export { TerrainLayers } from './engine/TerrainLayers';
export type { BrushOptions, EditLayer, EraseOptions, FlattenOptions, NoiseOptions } from './edit-layer';
export { TerrainMaterial } from './engine/saved-layers';
