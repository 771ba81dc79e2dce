import type { CurveTexture2D } from '../../assets/base/engine/CurveTexture2D';
import { ringsOf } from '../../assets/features/fills/rings';
import type { Ring } from '../../assets/base/geometry/polygons';
import type { Piece } from '../../assets/base/solid/piece';
import type { TerrainSolid } from '../../assets/base/solid/terrain-solid';
import { attempt } from '../../assets/features/fills/attempt';
import { solidRegions } from '../../assets/features/fills/outlines';
import type { OverlayPainter, Rgba } from '../editing';

/** Joining pieces into one outline is slow. Past these counts they are drawn one by one. */
const MAX_JOINED_PIECES = { dragging: 100, atRest: 2000 };
const NO_OUTLINES: Ring[] = [];
const COLOR: Rgba = [120, 255, 140, 170];

/** The collider pieces that the game would make for a terrain. Edit mode has no colliders, so they are worked out here. */
export class ColliderPreview {
  private solid: TerrainSolid | null = null;
  private pieces: Piece[] = [];
  private cached: { rings: Ring[]; isJoined: boolean } | null = null;

  constructor(private readonly terrain: CurveTexture2D) {}

  get pieceCount(): number {
    return this.updatePieces().length;
  }

  /** The same array for as long as the collider stays the same. */
  outlines(isDragging: boolean): Ring[] {
    const pieces = this.updatePieces();
    if (pieces.length === 0) return NO_OUTLINES;
    const isJoined = pieces.length <= (isDragging ? MAX_JOINED_PIECES.dragging : MAX_JOINED_PIECES.atRest);
    if (!this.cached || (isJoined && !this.cached.isJoined)) {
      const regions = isJoined ? attempt(this.terrain.core.surface, () => solidRegions(pieces)) : null;
      this.cached = { rings: regions ? ringsOf(regions) : pieces.map(({ points }) => points), isJoined };
    }
    return this.cached.rings;
  }

  /** Safe after the terrain is destroyed. */
  dispose(): void {
    this.solid?.dispose();
    this.solid = this.cached = null;
    this.pieces = [];
  }

  private updatePieces(): Piece[] {
    const { runtime, core, physicsOnOff, editingKit } = this.terrain;
    if (this.solid && (!physicsOnOff || this.solid.surface !== core.surface)) this.dispose();
    if (!physicsOnOff) return this.pieces;
    this.solid ??= new editingKit.TerrainSolid(core.surface);
    this.solid.configure(runtime.solid.shape);
    if (this.solid.update()) {
      this.pieces = this.solid.pieces;
      this.cached = null;
    }
    return this.pieces;
  }
}

export function drawOutlines(painter: OverlayPainter, outlines: readonly Ring[]): void {
  for (const ring of outlines) {
    painter.path(ring.length / 2, true, (i, at) => Object.assign(at, { x: ring[2 * i], y: ring[2 * i + 1] }), 1, COLOR);
  }
}
