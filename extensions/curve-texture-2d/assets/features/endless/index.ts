export { EndlessSection } from './engine/EndlessSection';
export { EndlessTerrain } from './engine/EndlessTerrain';
export type { HeightFunction } from './ground';
export type { EndlessStretch } from './stretches';
