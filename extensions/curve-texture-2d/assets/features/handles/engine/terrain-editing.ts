import { assetManager, isValid } from 'cc';
import type { Color, SpriteFrame } from 'cc';
import { DEFAULT_ART } from '../../../base/engine/default-art';
import { SurfaceCurve } from '../surface-curve';
import type { Ring } from '../../../base/geometry/polygons';
import type { Piece } from '../../../base/solid/piece';
import { TerrainSolid } from '../../../base/solid/terrain-solid';
import { fills } from '../../../base/terrain/fills';
import { HandleDisplay } from './handle-display';
import type { TerrainProperties } from '../../../base/engine/terrain-properties';
import type { TerrainRuntime } from '../../../base/engine/terrain-runtime';

/** Joining pieces into one outline is slow. Past these counts they are drawn one by one. */
const MAX_JOINED_PIECES = { dragging: 100, atRest: 2000 };
const NO_OUTLINES: Ring[] = [];

export interface EditedTerrain extends TerrainProperties {
  spFrame: SpriteFrame | null;
  readonly runtime: TerrainRuntime;
  readonly gizmoVisibleOnOff: boolean;
  readonly gizmoTag: SpriteFrame | null;
  readonly gizmoColor: Readonly<Color>;
}

/** What the scene view and the handles in the game need of one terrain. */
export class TerrainEditing {
  readonly curve: SurfaceCurve;
  readonly display: HandleDisplay = new HandleDisplay(this);
  private solid: TerrainSolid | null = null;
  private pieces: Piece[] = [];
  private outlines: { rings: Ring[]; joined: boolean } | null = null;

  constructor(readonly terrain: EditedTerrain) {
    this.curve = new SurfaceCurve(() => terrain.runtime.surface);
  }

  get isFollowing(): boolean {
    const { runtime } = this.terrain;
    return runtime.surface !== runtime.ownSurface;
  }

  /** Endless ground makes its own points, and would overwrite an edit. */
  get isGenerated(): boolean {
    return this.terrain.runtime.curve.isStreamed;
  }

  /** As of the last frame. */
  get vertexCount(): number {
    const meshes = this.terrain.runtime.mesh?.meshes;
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
      const whole = joined ? fills.code?.outlines(this.terrain.runtime.surface, pieces, false) : null;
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
    const { runtime, physicsOnOff } = this.terrain;
    if (this.solid && (!physicsOnOff || this.solid.surface !== runtime.surface)) this.dropSolid();
    if (!physicsOnOff) return this.pieces;
    this.solid = this.solid ?? new TerrainSolid(runtime.surface);
    this.solid.configure(runtime.solidOptions);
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

/** For a component just added in the editor. The art may have to load first; a texture set meanwhile stays. */
export function giveDefaultTexture(terrain: EditedTerrain): void {
  const give = (frame: SpriteFrame | undefined): void => {
    if (frame && isValid(terrain, true) && !terrain.spFrame) terrain.spFrame = frame;
  };
  give(assetManager.assets.get(DEFAULT_ART.dirt) as SpriteFrame | undefined);
  if (!terrain.spFrame) assetManager.loadAny<SpriteFrame>(DEFAULT_ART.dirt, (_, frame) => give(frame));
}
