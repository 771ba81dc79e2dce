export { TerrainMover } from './engine/TerrainMover';
export { MoverEnd } from './travel';
