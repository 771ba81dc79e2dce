// Loading it is what puts cuts in level files.
import './cuts-part';

export { CutoutMode } from './cutouts';
export { LooseParts } from './destructible';
export { DestructibleTerrain } from './engine/DestructibleTerrain';
export type { TerrainPart } from './engine/DestructibleTerrain';
export { TerrainCutout } from './engine/TerrainCutout';
