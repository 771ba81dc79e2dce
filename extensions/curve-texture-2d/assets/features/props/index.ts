export { TerrainProps } from './engine/TerrainProps';
