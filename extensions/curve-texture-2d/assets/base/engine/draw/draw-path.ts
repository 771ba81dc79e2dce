import type { List } from '../../geometry/buffers';
import type { MeshData } from '../../mesh/mesh-data';
import { choice } from '../../terrain/schema';

/** How a terrain is drawn. Both ways look the same. */
export enum TerrainDrawPath {
  /** `BATCHED` for a small terrain. `MESH` for a large one, if the 3D module is enabled. */
  AUTOMATIC,
  /** One `MeshRenderer` and one draw call for each chunk. It uploads only after a change. Needs the 3D module. */
  MESH,
  /** Through the 2D batcher: shares draw calls with Sprites and other terrains, and is uploaded on every frame. */
  BATCHED,
}

/** Only the component has this setting, and level files leave it out. */
export const DRAW_SCHEMA = {
  drawPath: choice<TerrainDrawPath>(['Draw Path', '绘制方式'], TerrainDrawPath, [
    ['automatic', ['Automatic', '自动']],
    ['mesh', ['Mesh', '网格']],
    ['batched', ['Batched', '合批']],
  ]),
};

/**
 * Above this many vertices in view, uploading them on every frame costs more than a draw call. See `engine/draw-paths`.
 */
export const MAX_BATCHED_VERTICES = 1000;
/** How long a terrain must stay under half of that before it is batched again. */
const SETTLING_FRAMES = 120;

/** Decides whether a terrain is large. It waits before going back to small, so that the path does not flicker. */
export class SizeGauge {
  private smallFrames = SETTLING_FRAMES;

  /** Call it once a frame. */
  isLarge({ items, count }: List<MeshData>): boolean {
    let vertices = 0;
    for (let i = 0; i < count; i++) vertices += items[i].vertexCount;
    const wasLarge = this.smallFrames < SETTLING_FRAMES;
    if (vertices > (wasLarge ? MAX_BATCHED_VERTICES / 2 : MAX_BATCHED_VERTICES)) this.smallFrames = 0;
    else if (wasLarge && count > 0) this.smallFrames++;
    return this.smallFrames < SETTLING_FRAMES;
  }
}
