// The operations that need a polygon library. Without the "fills" feature, every terrain is a band.
import type { Surface } from '../curve/surface';
import type { Ring } from '../geometry/polygons';
import type { TerrainLook } from '../mesh/look';
import type { MeshLayer } from '../mesh/mesh-data';
import type { Tile } from '../mesh/tile';
import type { Piece, PieceDiff } from '../solid/piece';
import { FeatureSlot } from './installed';

/** The convex pieces inside a loop, or in the rock around it. It follows the surface's edits. */
export interface Interior {
  /** A new list, as of the last `update`. */
  readonly pieces: Piece[];
  /** Releases the pieces that edits have touched, and gets their replacements from `claim`. */
  update(diff: PieceDiff, claim: (ring: Ring) => Piece): void;
  dispose(): void;
}

/** If an outline cannot be clipped, each method calls `surface.onProblem` and returns the best result that it can. */
export interface Fills {
  /** Draws the inside of a loop. */
  createMesh(surface: Surface, look: Readonly<TerrainLook>, tile: Tile): MeshLayer;
  /** World pixels. The band along a filled loop's collider is this deep, and an `Interior` covers the rest. */
  readonly rimDepth: number;
  /** @param unit local pixels in a world pixel. */
  createInterior(surface: Surface, caveMargin: number | null, unit: number): Interior;
  /** The borders of the area that `pieces` cover. With `joinHoles`, one ring for each connected part. */
  outlines(surface: Surface, pieces: readonly Piece[], joinHoles: boolean): Ring[];
}

export const fills = new FeatureSlot<Fills>('fills');
