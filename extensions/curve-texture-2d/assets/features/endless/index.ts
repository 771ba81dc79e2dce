export { EndlessTerrain } from './engine/EndlessTerrain';
export type { HeightFunction } from './ground';
