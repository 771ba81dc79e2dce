export type { WholeLevelJson } from './level-json';
