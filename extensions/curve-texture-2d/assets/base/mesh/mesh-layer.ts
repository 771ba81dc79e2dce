import { Box } from '../geometry/box';
import type { List } from '../geometry/buffers';
import type { MeshData } from './mesh-data';

/** What the cameras see of a terrain. */
export class View {
  /** In the terrain's space. It starts as everything. */
  readonly box = new Box().set(-Infinity, -Infinity, Infinity, Infinity);
  /** Screen pixels to one of the terrain's, for the nearest camera. */
  zoom = Infinity;
}

/** Something that is drawn on a terrain: its fill, its band, a painted material. */
export interface MeshLayer {
  /** What to draw, in order. */
  readonly meshes: List<MeshData>;
  /**
   * Brings `meshes` up to date with what `box` shows, and says whether anything changed.
   * It is called on every frame, so it must cost nothing when nothing did.
   * @param tolerance how far the result may stray from the curve, in pixels; 0 for full detail.
   */
  update(box: Box, tolerance: number): boolean;
  dispose(): void;
}
