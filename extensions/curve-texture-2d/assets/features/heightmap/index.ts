export { TerrainHeightmap } from './engine/TerrainHeightmap';
