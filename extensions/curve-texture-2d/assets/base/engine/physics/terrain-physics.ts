import { isValid, Mat4, PhysicsSystem2D, PolygonCollider2D, RigidBody2D } from 'cc';
import type { Component } from 'cc';
import { NO_MATERIAL } from '../../curve/section';
import type { Surface } from '../../curve/surface';
import type { Piece, PieceChanges } from '../../solid/piece';
import { TerrainSolid } from '../../solid/terrain-solid';
import type { SolidOptions } from '../../solid/terrain-solid';
import { fills } from '../../terrain/fills';
import type { ColliderSettings } from '../../terrain/feature';
import { ColliderSet } from './collider-set';
import type { ContactRelay } from './contact-relay';

export { isPhysicsLocked } from './physics-lock';

/** Below this scale Box2D would weld every piece to a point. */
const MIN_SCALE = 1 / 1024;
/** As a share of the scale. On native a world scale has single precision, and wobbles as its node turns. */
const SCALE_WOBBLE = 1e-4;

/** False when 2D physics is cropped from the engine. */
export function canCollide(): boolean {
  return !!PhysicsSystem2D && !!PolygonCollider2D && !PhysicsSystem2D.PHYSICS_NONE;
}

/** Keeps a terrain's colliders in step with its surface, its node and its rigid body. */
export class TerrainPhysics {
  readonly solid: TerrainSolid;
  private colliders: ColliderSet | null = null;
  private outlines: Piece[] = [];
  private readonly pose = new Mat4();
  private poseScaleX: number;
  private poseScaleY: number;
  private scale = 0;

  constructor(
    private readonly owner: Component,
    readonly surface: Surface,
    private settings: ColliderSettings,
  ) {
    this.solid = new TerrainSolid(surface);
    this.poseScaleX = owner.node.worldScale.x;
    this.poseScaleY = owner.node.worldScale.y;
  }

  configure(shape: Partial<SolidOptions>, settings: ColliderSettings): void {
    this.solid.configure(shape);
    this.settings = settings;
    this.colliders?.configure(settings);
  }

  /** Call it before the physics step, which is when the engine notices that a node has moved. */
  followNode(): void {
    const { worldMatrix } = this.owner.node;
    if (Mat4.equals(worldMatrix, this.pose, 1e-9)) return;
    this.pose.set(worldMatrix);
    this.colliders?.realign();
    const { x, y } = this.owner.node.worldScale;
    if (isSameScale(x, this.poseScaleX) && isSameScale(y, this.poseScaleY)) return;
    this.poseScaleX = x;
    this.poseScaleY = y;
    this.colliders?.rescale();
  }

  update(relay: ContactRelay | null): void {
    const { node } = this.owner;
    this.measureScale();
    const body = node.getComponent(RigidBody2D);
    const ownBody = body && isValid(body, true) ? body : null;
    const old = this.colliders;
    if (old && (old.ownBody !== ownBody || old.relay !== relay || !old.isIntact || this.scale === 0)) {
      this.colliders = null;
      old.destroy();
    }
    if (this.scale === 0 || !this.owner.enabledInHierarchy) return;
    let changes = this.solid.update();
    if (!this.colliders) {
      this.colliders = new ColliderSet(this.owner, ownBody, relay, this.settings);
      changes = { added: this.solid.pieces, removed: [] };
    }
    if (!changes) return;
    this.colliders.change(PhysicsSystem2D.PHYSICS_BUILTIN && fills.code ? this.replaceOutlines() : changes);
  }

  destroy(): void {
    this.solid.dispose();
    this.colliders?.destroy();
    this.colliders = null;
  }

  /** Rounds the scale down to a power of two, so that a scale animation seldom changes the pieces. */
  private measureScale(): void {
    const { worldScale } = this.owner.node;
    const scale = Math.min(Math.abs(worldScale.x), Math.abs(worldScale.y)) * 1.001;
    if (scale >= this.scale * (1 - SCALE_WOBBLE) && scale < 2 * this.scale) return;
    this.scale = scale >= MIN_SCALE ? Math.pow(2, Math.floor(Math.log2(scale))) : 0;
    if (this.scale > 0) this.solid.configure({ scale: this.scale });
  }

  /** The builtin back end takes concave outlines whole, and tests every collider against every other. */
  private replaceOutlines(): PieceChanges {
    const removed = this.outlines;
    const rings = fills.require().outlines(this.surface, this.solid.pieces, true);
    this.outlines = rings.map((points) => ({ points, material: NO_MATERIAL }));
    return { added: this.outlines, removed };
  }
}

function isSameScale(a: number, b: number): boolean {
  return Math.abs(a - b) <= SCALE_WOBBLE * Math.abs(b);
}
