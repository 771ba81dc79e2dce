// The operations that need a polygon library. Without the "fills" feature, every terrain is a band.
import type { Surface } from '../curve/surface';
import type { Ring } from '../geometry/polygons';
import type { TerrainLook } from '../mesh/look';
import type { MeshLayer } from '../mesh/mesh-data';
import type { Tile } from '../mesh/tile';
import type { Piece } from '../solid/piece';
import { FeatureSlot } from './installed';

/** If an outline cannot be clipped, each method calls `surface.onProblem` and returns the best result that it can. */
export interface Fills {
  /** Draws the inside of a loop. */
  createMesh(surface: Surface, look: Readonly<TerrainLook>, tile: Tile): MeshLayer;
  /** World pixels. The band along a filled loop's collider is this deep, and `interior` covers the rest. */
  readonly rimDepth: number;
  /**
   * Convex pieces for the inside of a loop, or with a margin for the rock around it.
   * @param unit local pixels in a world pixel.
   */
  interior(surface: Surface, caveMargin: number | null, unit: number): Ring[];
  /** The borders of the area that `pieces` cover. With `joinHoles`, one ring for each connected part. */
  outlines(surface: Surface, pieces: readonly Piece[], joinHoles: boolean): Ring[];
}

export const fills = new FeatureSlot<Fills>('fills');
