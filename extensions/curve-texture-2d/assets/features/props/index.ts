export { TerrainProps } from './engine/TerrainProps';
export { PropSpacing } from './options';
export type { PropFilter, PropInfo } from './options';
export type { SavedProps } from './removed-props';
