import { TerrainSolid } from '../solid/terrain-solid';
import { fills } from '../terrain/fills';
import { MeshView } from './draw/mesh-view';

/**
 * The editor's scene script has its own copy of the handles, so that it works where that feature is left out.
 * Code that keeps shared state or registers classes must not be copied, so handles get it from the terrain.
 */
export const EDITING_KIT = { fills, MeshView, TerrainSolid };
