import { ERigidBody2DType, isValid, Mat4, PhysicsSystem2D, PolygonCollider2D, Rect, RigidBody2D } from 'cc';
import type { Collider2D, Component, Vec3 } from 'cc';
import { NO_MATERIAL } from '../../curve/section';
import type { Surface } from '../../curve/surface';
import { Box } from '../../geometry/box';
import { addRing } from '../../solid/piece';
import type { Piece, PieceChanges, Pose } from '../../solid/piece';
import { TerrainSolid } from '../../solid/terrain-solid';
import type { SolidOptions } from '../../solid/terrain-solid';
import type { ColliderSettings } from '../../terrain/feature';
import { fills } from '../../terrain/fills';
import { FeatureSlot, leftOutMessage } from '../../terrain/installed';
import type { Terrain } from '../../terrain/terrain';
import { ColliderSet, WOBBLE } from './collider-set';
import type { MassKeeper } from './collider-set';
import type { ContactRelay, Ledge, Track } from './contact-relay';

/** Below this scale Box2D would weld every piece to a point. */
const MIN_SCALE = 1 / 1024;

/** Picks the pieces that are near bodies. */
export interface PieceRange {
  /** Those that get colliders. */
  readonly pieces: Piece[];
  /** What the last `update` changed in the ground itself, in range or not. */
  readonly edit: PieceChanges | null;
  /** Whether some body has a fixture. */
  readonly seesFixtures: boolean;
  /** Updates the solid, and gives the changes to `pieces`. */
  update(): PieceChanges | null;
  dispose(): void;
}

export const BODIES = new FeatureSlot<{
  keepMass(colliders: ColliderSet, body: RigidBody2D): MassKeeper;
  /** Keeps bodies on ground that has risen. `found` are the colliders in `reach`, the edit's world box. */
  lift(colliders: ColliderSet, solid: TerrainSolid, edit: PieceChanges, reach: Box, found: readonly Collider2D[]): void;
}>('bodies');
export const RANGE = new FeatureSlot<(physics: TerrainPhysics) => PieceRange | undefined>('collider-range');
/** Makes colliders ahead of need. It is called in the frames that change none. */
export const SPARES = new FeatureSlot<(physics: TerrainPhysics) => void>('fixtures');
export const ONE_WAY = new FeatureSlot<(physics: TerrainPhysics) => Ledge>('one-way');
export const LOOPS = new FeatureSlot<(physics: TerrainPhysics) => Track>('loops');

/** False when 2D physics is cropped from the engine. */
export function canCollide(): boolean {
  return !!PhysicsSystem2D && !!PolygonCollider2D && !PhysicsSystem2D.PHYSICS_NONE;
}

/** Keeps a terrain's colliders in step with its surface, its node and its rigid body. */
export class TerrainPhysics {
  readonly solid: TerrainSolid;
  colliders: ColliderSet | null = null;
  private range?: PieceRange;
  private outlines: Piece[] = [];
  private readonly pose = new Mat4();
  private readonly poseScale: Vec3;
  private scale = 0;
  private hasMoved = false;
  private isNew = false;

  constructor(
    readonly owner: Component,
    readonly terrain: Terrain,
    readonly relay: ContactRelay,
    readonly surface: Surface,
    public settings: ColliderSettings,
  ) {
    this.solid = new TerrainSolid(surface);
    this.pose.set(owner.node.worldMatrix);
    relay.ledge = relay.track = undefined;
    this.poseScale = owner.node.worldScale.clone();
  }

  configure(shape: Partial<SolidOptions>, settings: ColliderSettings): void {
    this.solid.configure(shape);
    this.settings = settings;
    this.relay.ledge = settings.oneWay ? (this.relay.ledge ?? ONE_WAY.code?.(this)) : undefined;
    this.need(ONE_WAY, settings.oneWay);
    this.relay.track = settings.drivableLoops ? (this.relay.track ?? LOOPS.code?.(this)) : undefined;
    this.need(LOOPS, settings.drivableLoops);
    if (settings.range > 0) this.range = this.range ?? RANGE.code?.(this);
    this.need(RANGE, settings.range > 0);
    this.colliders?.configure(settings);
  }

  /** Call it before the physics step, which is when the engine notices that a node has moved. */
  followNode(): void {
    const { worldMatrix, worldScale } = this.owner.node;
    // New colliders may have been made after a step, when their skew cannot be told for sure.
    this.hasMoved = this.isNew;
    this.isNew = false;
    if (Mat4.equals(worldMatrix, this.pose, 1e-9)) return;
    this.hasMoved = true;
    this.relay.ledge?.moved(this.pose);
    if (this.colliders && this.canQuery(this.colliders) && !isDynamic(this.colliders.ownBody)) {
      wakeIn(reachOf(this.solid.pieces, this.pose, worldMatrix));
    }
    this.pose.set(worldMatrix);
    this.colliders?.realign();
    if (isSameScale(worldScale.x, this.poseScale.x) && isSameScale(worldScale.y, this.poseScale.y)) return;
    this.poseScale.set(worldScale);
    this.colliders?.rescale();
  }

  update(): void {
    const { node } = this.owner;
    const listens = this.relay.isHeard || !!this.relay.ledge || !!this.relay.track;
    this.measureScale();
    const body = node.getComponent(RigidBody2D);
    const ownBody = body && isValid(body, true) ? body : null;
    const old = this.colliders;
    if (old && (old.ownBody !== ownBody || old.listens !== listens || !old.isIntact || this.scale === 0)) {
      this.colliders = null;
      old.destroy();
    }
    if (this.scale === 0 || !this.owner.enabledInHierarchy) return;
    // The engine loses such a node's rotation. That resets the angle of its own body, and up to 3.8.3 gives NaN.
    this.terrain.problems.report('z-scale', node.worldScale.z ? null : 'Physics may fail at a z scale of 0. Use 1.');
    const source = this.range ?? this.solid;
    let changes = source.update();
    const edit = this.range ? this.range.edit : changes;
    const isEdit = !!this.colliders;
    if (!this.colliders) {
      this.colliders = new ColliderSet(this.owner, ownBody, this.relay, listens, this.settings);
      if (ownBody) this.colliders.mass = BODIES.code?.keepMass(this.colliders, ownBody);
      changes = { added: source.pieces, removed: [] };
      this.isNew = true;
    }
    const { colliders } = this;
    const isSkewed = this.hasMoved && colliders.measureSkew();
    this.hasMoved = false;
    if (changes) colliders.change(PhysicsSystem2D.PHYSICS_BUILTIN && fills.code ? this.replaceOutlines() : changes);
    if (changes) this.disturb(colliders, isEdit ? edit : changes, isEdit);
    if (isSkewed || (changes && !(isEdit && ownBody) && colliders.measureSkew())) colliders.remake();
    if (!changes) SPARES.code?.(this);
    colliders.updateMass();
  }

  /** Wakes and lifts the bodies that a change of the ground has reached. */
  private disturb(colliders: ColliderSet, changes: PieceChanges | null, isEdit: boolean): void {
    if (!changes?.added.length || !this.canQuery(colliders)) return;
    const { added, removed } = changes;
    const pose = this.owner.node.worldMatrix;
    // New ground wakes nothing, but gets the first call over with.
    const reach = isEdit ? reachOf(added.concat(removed), pose) : undefined;
    const found = wakeIn(reach);
    const buries = ({ body }: Collider2D): boolean =>
      isDynamic(body) && isUnder(body, added, pose) && !isUnder(body, removed, pose);
    if (reach && BODIES.code) BODIES.code.lift(colliders, this.solid, changes, reach, found);
    else if (isDynamic(colliders.ownBody) || (!this.settings.sensor && found.some(buries))) this.need(BODIES, true);
  }

  destroy(): void {
    this.range?.dispose();
    this.solid.dispose();
    this.colliders?.destroy();
    this.colliders = null;
  }

  /** A query throws in a world without fixtures. */
  private canQuery({ placed, isIntact, ownBody, owner }: ColliderSet): boolean {
    if (PhysicsSystem2D.PHYSICS_BUILTIN || !(placed.size > 0 || this.range?.seesFixtures)) return false;
    // While a node is being activated, its body may be enabled and not yet in the world.
    return isIntact && (ownBody ? !!ownBody.impl?.isActive() : owner.enabledInHierarchy);
  }

  private need({ feature, code }: FeatureSlot<unknown>, isNeeded: boolean): void {
    this.terrain.problems.report(feature, isNeeded && !code ? leftOutMessage(feature) : null);
  }

  /** Rounds the scale down to a power of two, so that a scale animation seldom changes the pieces. */
  private measureScale(): void {
    const { worldScale, worldMatrix: m } = this.owner.node;
    // The smaller of the two scales, or less under a skew.
    const longest = Math.max(Math.abs(worldScale.x), Math.abs(worldScale.y));
    const scale = (Math.abs(m.m00 * m.m05 - m.m01 * m.m04) / longest) * 1.001;
    if (scale >= this.scale * (1 - WOBBLE) && scale < 2 * this.scale) return;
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

/** Whether a body's origin is below the top of a piece. It is rough, as it goes by the pieces' boxes. */
function isUnder({ node }: RigidBody2D, pieces: readonly Piece[], pose: Pose): boolean {
  const { x, y } = node.worldPosition;
  return pieces.some((piece) => {
    const box = reachOf([piece], pose);
    return box.minX <= x && x <= box.maxX && y < box.maxY;
  });
}

function isSameScale(a: number, b: number): boolean {
  return Math.abs(a - b) <= WOBBLE * Math.abs(b);
}

// Box2D lets a body sleep on when the ground is put somewhere else, or when a sensor comes to cover it.

/** World pixels. A body this near to something may rest on it. */
const REACH = 2;
const DEFAULT_GROUP = 1;
const NOWHERE = new Box().set(1e9, 0, 1e9, 0);

export function isDynamic(body: RigidBody2D | null): body is RigidBody2D {
  return body?.type === ERigidBody2DType.Dynamic;
}

/** A collider of the default group has its body's. */
export function groupOf(group: number, body: RigidBody2D | null): number {
  return group === DEFAULT_GROUP && body ? body.group : group;
}

/** The world box that holds these pieces in both poses. */
export function reachOf(pieces: readonly Piece[], from: Pose, to = from): Box {
  return pieces.reduce((box, { points }) => addRing(addRing(box, points, from), points, to), new Box());
}

/** The one list that every `testAABB` and `testPoint` refills. Only a query gives it away. */
let engineList: Collider2D[] = [];

/**
 * Wakes the bodies in a world box, and gives its colliders. Throws if the world has no fixture. Every call but the first
 * leaves the engine's list as it was, since a script may be looping over it.
 */
export function wakeIn({ minX, minY, maxX, maxY } = NOWHERE): Collider2D[] {
  const rect = new Rect(minX - REACH, minY - REACH, maxX - minX + 2 * REACH, maxY - minY + 2 * REACH);
  const kept = engineList.slice();
  engineList = PhysicsSystem2D.instance.testAABB(rect) as Collider2D[];
  const found = engineList.splice(0);
  Object.assign(engineList, kept);
  found.forEach(({ body }) => isDynamic(body) && body.wakeUp());
  return found;
}
