export { LevelArt } from './engine/LevelArt';
export { TerrainLevel } from './engine/TerrainLevel';
