import { TerrainSolid } from '../solid/terrain-solid';
import { LEVELS } from '../terrain/levels-slot';
import { MeshView } from './draw/mesh-view';

/**
 * What the editor's scene script borrows from the project, where it bundles its own copy of other code.
 * `MeshView` registers a component class. The other two depend on which features the project has.
 */
export const EDITING_KIT = { MeshView, TerrainSolid, levels: LEVELS };
