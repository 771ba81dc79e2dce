import type { Mat4, Node } from 'cc';
import type { List } from '../../geometry/buffers';
import type { MeshData } from '../../mesh/mesh-data';
import { choice } from '../../terrain/schema';
import type { DrawStyle } from './shading';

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

/** The priority of a Sprite without a `Sorting2D`. */
export const DEFAULT_PRIORITY = 0x80008000;

/** A hidden node that draws one `MeshData` at a time. */
export interface Slot {
  readonly node: Node;
  /** Null while hidden. */
  readonly data: MeshData | null;
  /** Sends only what differs from the last call, so it is cheap on every frame. */
  show(data: MeshData, style: DrawStyle): void;
  hide(): void;
  destroy(): void;
}

/** Writes a vertex's x, y and z in world space, which is where a Sprite's shader expects them. */
export function writeWorldPosition(out: Float32Array, at: number, data: MeshData, vertex: number, m: Mat4): void {
  const x = data.positions[3 * vertex] + data.originX;
  const y = data.positions[3 * vertex + 1] + data.originY;
  out[at] = m.m00 * x + m.m04 * y + m.m12;
  out[at + 1] = m.m01 * x + m.m05 * y + m.m13;
  out[at + 2] = m.m02 * x + m.m06 * y + m.m14;
}
