import { checkInteger } from '../../geometry/limits';

/** How a terrain's triangles reach the screen. The picture is the same either way. */
export enum TerrainDrawPath {
  /** Batches a small terrain, and gives a large one meshes if the 3D module is there. */
  AUTOMATIC,
  /** A `MeshRenderer` for each chunk: a draw call each, and nothing to upload while it is still. Needs the 3D module. */
  MESH,
  /** Through the 2D batcher: shares draw calls with Sprites and other terrains, and is uploaded on every frame. */
  BATCHED,
}

export function checkDrawPath(value: unknown): TerrainDrawPath {
  return checkInteger('drawPath', value, TerrainDrawPath.AUTOMATIC, TerrainDrawPath.BATCHED);
}
