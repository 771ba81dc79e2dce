import type { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { SurfaceCurve } from '../surface-curve';
import type { Ring } from '../../../base/geometry/polygons';
import type { Piece } from '../../../base/solid/piece';
import type { TerrainSolid } from '../../../base/solid/terrain-solid';
import { HandleDisplay } from './handle-display';

/** Joining pieces into one outline is slow. Past these counts they are drawn one by one. */
const MAX_JOINED_PIECES = { dragging: 100, atRest: 2000 };
const NO_OUTLINES: Ring[] = [];

/** What the scene view and the handles in the game need of one terrain. */
export class TerrainEditing {
  readonly curve: SurfaceCurve;
  readonly display: HandleDisplay = new HandleDisplay(this);
  private solid: TerrainSolid | null = null;
  private pieces: Piece[] = [];
  private outlines: { rings: Ring[]; joined: boolean } | null = null;

  constructor(readonly terrain: CurveTexture2D) {
    this.curve = new SurfaceCurve(() => terrain.core.surface);
  }

  get isFollowing(): boolean {
    return this.terrain.core.isFollowing;
  }

  /** Endless ground makes its own points, which cannot be edited. */
  get isGenerated(): boolean {
    return this.terrain.core.isGenerated;
  }

  /** As of the last frame. */
  get vertexCount(): number {
    const meshes = this.terrain.core.mesh?.meshes;
    let count = 0;
    for (let i = 0; meshes && i < meshes.count; i++) count += meshes.items[i].vertexCount;
    return count;
  }

  get pieceCount(): number {
    return this.updatePieces().length;
  }

  /** The same array for as long as the collider stays the same. */
  colliderOutlines(isDragging: boolean): Ring[] {
    const pieces = this.updatePieces();
    if (pieces.length === 0) return NO_OUTLINES;
    const joined = pieces.length <= (isDragging ? MAX_JOINED_PIECES.dragging : MAX_JOINED_PIECES.atRest);
    if (!this.outlines || (joined && !this.outlines.joined)) {
      const { fills } = this.terrain.editingKit;
      const whole = joined ? fills.code?.outlines(this.terrain.core.surface, pieces, false) : null;
      this.outlines = { rings: whole ?? pieces.map(({ points }) => points), joined };
    }
    return this.outlines.rings;
  }

  /** Frees all that editing made. Safe after the terrain is destroyed. */
  release(): void {
    this.display.clear();
    this.curve.dispose();
    this.dropSolid();
  }

  /** Edit mode has no colliders, so their pieces are worked out here. */
  private updatePieces(): Piece[] {
    const { runtime, core, physicsOnOff, editingKit } = this.terrain;
    if (this.solid && (!physicsOnOff || this.solid.surface !== core.surface)) this.dropSolid();
    if (!physicsOnOff) return this.pieces;
    this.solid = this.solid ?? new editingKit.TerrainSolid(core.surface);
    this.solid.configure(runtime.solid.shape);
    if (this.solid.update()) {
      this.pieces = this.solid.pieces;
      this.outlines = null;
    }
    return this.pieces;
  }

  private dropSolid(): void {
    this.solid?.dispose();
    this.solid = this.outlines = null;
    this.pieces = [];
  }
}
