import { Mat4, PhysicsSystem2D, RigidBody2D, Vec3 } from 'cc';
import type { Quat } from 'cc';
import type { Box2dLink } from '../../../base/engine/physics/collider-set';
import { beforeStep, countSteps } from '../../../base/engine/physics/physics-lock';
import { isDynamic } from '../../../base/engine/physics/terrain-physics';
import type { PieceRange, TerrainPhysics } from '../../../base/engine/physics/terrain-physics';
import type { TerrainComponent } from '../../../base/engine/terrain-runtime';
import { Box } from '../../../base/geometry/box';
import { List } from '../../../base/geometry/buffers';
import { PIXELS_PER_METRE } from '../../../base/geometry/tolerances';
import type { Piece, PieceChanges } from '../../../base/solid/piece';
import { NearPieces } from '../near-pieces';
import { findBodyList, listMovingBodies, measureBody, measureFixtures } from './moving-bodies';
import type { BodyList } from './moving-bodies';

/** World pixels. Box2D moves a body 64 at most in a step. The ground may move as far, and an overlap pushes too. */
const STEP_REACH = 160;
/** `maxSubSteps` may be Infinity. */
const MAX_STEPS = 10000;
/** World pixels above and below a body in which pieces are known, so that ground which rises can lift it. */
const LIFT_REACH = 16384;
/** A patch reaches further than it must by this share, so that it lasts for some steps. */
const SPARE = 0.25;

const EVERYWHERE = new Box().set(-Infinity, -Infinity, Infinity, Infinity);

const bodies = new List<RigidBody2D>();
const served = new List<object>();
const world = new Box();
const needed = new Box();
const toLocal = new Mat4();
const place = new Vec3();
const turn = { x: 0, y: 0, z: 0, w: 1 } as Quat;

/** Undefined on the builtin back end, where any collider can move. */
export function createRange(physics: TerrainPhysics): PieceRange | undefined {
  const all = PhysicsSystem2D.PHYSICS_BUILTIN ? undefined : findBodyList();
  return all && new BodyRange(physics, all);
}

/** Keeps a patch of colliders round each body that can move. It looks before each step, so it misses no teleport. */
class BodyRange implements PieceRange {
  private readonly near: NearPieces;
  /** The range that the patches were made for. */
  private range = NaN;

  constructor(
    private readonly physics: TerrainPhysics,
    private readonly allBodies: BodyList,
  ) {
    this.near = new NearPieces(physics.solid);
    countSteps();
    beforeStep.add(this.prepareStep);
  }

  get pieces(): Piece[] {
    return this.near.pieces;
  }

  get edit(): PieceChanges | null {
    return this.near.edit;
  }

  get seesFixtures(): boolean {
    listMovingBodies(this.allBodies, bodies);
    return bodies.toArray().some((body) => !measureFixtures(body, world).isEmpty);
  }

  update(): PieceChanges | null {
    if (this.range !== this.currentRange || this.physics.solid.isStale) this.followBodies(false);
    return this.near.update();
  }

  dispose(): void {
    beforeStep.delete(this.prepareStep);
  }

  private readonly prepareStep = (): void => {
    // There are none at a scale of 0.
    if (!this.physics.colliders) return;
    this.followBodies(true);
    if (this.near.isStale) (this.physics.owner as TerrainComponent).runtime.rebuild(false);
  };

  /** A terrain that falls needs all of its pieces, for its mass. */
  private get currentRange(): number {
    return isDynamic(this.physics.owner.getComponent(RigidBody2D)) ? 0 : this.physics.settings.range;
  }

  /** @param isSynced whether the nodes' moves have reached Box2D. Until then, a moved body keeps its patch. */
  private followBodies(isSynced: boolean): void {
    const { near, currentRange: range } = this;
    served.clear();
    if (range !== this.range) near.keepPatches(served);
    if (range === 0 && this.range !== 0) near.setPatch(this, { near: EVERYWHERE, known: EVERYWHERE });
    this.range = range;
    if (range === 0) return;
    this.measurePose();
    listMovingBodies(this.allBodies, bodies);
    for (let i = 0; i < bodies.count; i++) {
      const body = bodies.items[i];
      if (body.node === this.physics.owner.node || !measureBody(body, world)) continue;
      served.push(body);
      if (isSynced || !body.node.hasChangedFlags || !near.patchOf(body)) this.serve(body);
    }
    near.keepPatches(served);
  }

  /** Renews the patch of the body that `world` holds, once the body nears its edge. */
  private serve(body: RigidBody2D): void {
    const { range } = this;
    const travel = STEP_REACH * Math.min(PhysicsSystem2D.instance.maxSubSteps, MAX_STEPS);
    const patch = this.near.patchOf(body);
    localBox(needed, travel, travel, range);
    const fits = patch && holds(patch.near, needed) && widthOf(patch.near) < 2 * widthOf(needed);
    if (fits && holds(patch.known, localBox(needed, travel, travel + LIFT_REACH, range))) return;
    // Ground that has jumped here had no pieces with which to wake the body.
    if (patch && !patch.near.touches(localBox(needed, 0, 0, 0))) body.wakeUp();
    const [across, local] = [travel * (1 + SPARE), range * (1 + SPARE)];
    this.near.setPatch(body, {
      near: localBox(new Box(), across, across, local),
      known: localBox(new Box(), across, across + LIFT_REACH * (1 + SPARE), local),
    });
  }

  /** Sets `toLocal`. The terrain's own body is asked where it is, because an Animated one lags behind its node. */
  private measurePose(): void {
    const { owner, colliders } = this.physics;
    const body = (colliders?.ownBody?.impl as unknown as Box2dLink | undefined)?.impl;
    if (!colliders || !body) return invertInPlane(toLocal.set(owner.node.worldMatrix));
    const { x, y } = body.GetPosition();
    turn.z = Math.sin(body.GetAngle() / 2);
    turn.w = Math.cos(body.GetAngle() / 2);
    Mat4.fromRTS(toLocal, turn, place.set(x * PIXELS_PER_METRE, y * PIXELS_PER_METRE, 0), owner.node.worldScale);
    invertInPlane(Mat4.multiply(toLocal, toLocal, colliders.skew));
  }
}

/** Leaves z out, as a 2D node often has a z scale of 0. */
function invertInPlane(matrix: Mat4): void {
  matrix.m08 = matrix.m09 = 0;
  matrix.m10 = 1;
  Mat4.invert(matrix, matrix);
}

/** `world`, grown by `x` and `y` in the world and then by `local` in the terrain's space. */
function localBox(out: Box, x: number, y: number, local: number): Box {
  const { m00, m01, m04, m05, m12, m13 } = toLocal;
  const middleX = (world.minX + world.maxX) / 2;
  const middleY = (world.minY + world.maxY) / 2;
  const halfX = world.maxX - middleX + x;
  const halfY = world.maxY - middleY + y;
  out.minX = out.maxX = m00 * middleX + m04 * middleY + m12;
  out.minY = out.maxY = m01 * middleX + m05 * middleY + m13;
  return out.grow(
    Math.abs(m00) * halfX + Math.abs(m04) * halfY + local,
    Math.abs(m01) * halfX + Math.abs(m05) * halfY + local,
  );
}

function holds(outer: Box, inner: Box): boolean {
  return outer.minX <= inner.minX && outer.minY <= inner.minY && outer.maxX >= inner.maxX && outer.maxY >= inner.maxY;
}

function widthOf(box: Box): number {
  return box.maxX - box.minX;
}
