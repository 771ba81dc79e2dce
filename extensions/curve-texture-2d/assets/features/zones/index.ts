export { TerrainZone } from './engine/TerrainZone';
export type { ZoneOptions } from './engine/TerrainZone';
export { TerrainZones } from './engine/TerrainZones';
