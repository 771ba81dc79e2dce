export { LooseParts } from './destructible';
export { DestructibleTerrain } from './engine/DestructibleTerrain';
export type { TerrainPart } from './engine/DestructibleTerrain';
export { CutoutMode, TerrainCutout } from './engine/TerrainCutout';
