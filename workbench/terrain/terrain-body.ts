import { frictionOf, type Piece } from '../../extensions/curve-texture-2d/assets/base/solid/piece';
import { TerrainSolid } from '../../extensions/curve-texture-2d/assets/base/solid/terrain-solid';
import type { SolidPlan } from '../../extensions/curve-texture-2d/assets/base/terrain/feature';
import type { Terrain } from '../../extensions/curve-texture-2d/assets/base/terrain/terrain';
import { liftFor } from '../../extensions/curve-texture-2d/assets/features/bodies/columns';
import { Strands, type Riders } from '../../extensions/curve-texture-2d/assets/features/loops/strands';
import { isLanding } from '../../extensions/curve-texture-2d/assets/features/one-way/landing';
import { between, IDENTITY, mapPoint, type Affine } from '../../extensions/curve-texture-2d/source/editing';
import { b2WorldManifold, type b2Body, type b2Contact, type b2Fixture } from '../physics/box2d';
import { PIXELS_PER_METRE, polygonShape, STEP_SECONDS, toPixels, type Physics } from '../physics/physics';

const manifold = new b2WorldManifold();

/** The corners of a piece, as flat x, y pairs in the world. */
export function cornersOf({ points }: Piece, [a, b, c, d, e, f]: Affine): number[] {
  return Array.from(points, (value, i) =>
    i % 2 ? b * points[i - 1] + d * value + f : a * value + c * points[i + 1] + e,
  );
}

/** The bodies, as a terrain's own space has them. */
function ridersIn(physics: Physics, toWorld: Affine): Riders<b2Body> {
  const toOwn = between(IDENTITY, toWorld) ?? IDENTITY;
  return {
    get steps() {
      return physics.steps;
    },
    centreOf: (body) => mapPoint(toOwn, physics.centreOf(body)),
    jointedTo: (body) => physics.jointedTo(body),
  };
}

/** Keeps one Box2D fixture for each of the core's convex pieces. */
export class TerrainBody {
  solid: TerrainSolid | undefined;
  readonly fixtures = new Map<Piece, b2Fixture>();
  private plan: SolidPlan | undefined;
  private body: b2Body | undefined;
  /** The last step in which each fixture stood on a one-way terrain. */
  private readonly stoodAt = new WeakMap<b2Fixture, number>();

  constructor(private readonly physics: Physics) {}

  /** Drops every fixture. */
  clear(): void {
    if (!this.body) return;
    this.solid?.dispose();
    this.physics.remove(this.body);
    this.fixtures.clear();
    this.solid = this.body = this.plan = undefined;
    this.physics.wakeAll();
  }

  update(terrain: Terrain, toWorld: Affine): void {
    const { surface, solid: plan } = terrain;
    const { fixtures, physics } = this;
    let before: Piece[] | undefined;
    if (plan !== this.plan) {
      before = [...fixtures.keys()];
      this.clear();
      this.plan = plan;
      this.solid = new TerrainSolid(surface, plan.shape);
      this.body = physics.addStatic();
      const { oneWay, drivableLoops } = plan.colliders;
      const strands = drivableLoops ? new Strands(terrain, this.solid, ridersIn(physics, toWorld)) : null;
      const isSolid = (contact: b2Contact) =>
        (!oneWay || this.holds(terrain, contact)) && (!strands || this.isOnStrand(strands, contact));
      if (oneWay || strands) physics.filters.set(this.body, isSolid);
    }
    const { restitution, sensor, density } = plan.colliders;
    const { body } = this;
    const changes = this.solid?.update();
    if (!body || !changes) return;
    const old = before ?? [...fixtures.keys()];
    const now = this.solid!.pieces;
    if (!sensor) physics.lift((box) => liftFor(box, old, now, terrain.live.world));
    for (const piece of changes.removed) {
      body.DestroyFixture(fixtures.get(piece)!);
      fixtures.delete(piece);
    }
    for (const piece of changes.added) {
      const options = {
        friction: frictionOf(piece, plan.colliders),
        restitution,
        density,
        isSensor: sensor,
        userData: piece,
      };
      fixtures.set(piece, body.CreateFixture({ shape: polygonShape(cornersOf(piece, toWorld)), ...options }));
    }
    physics.wakeAll();
  }

  private isOnStrand(strands: Strands<b2Body>, contact: b2Contact): boolean {
    const [a, b] = [contact.GetFixtureA(), contact.GetFixtureB()];
    const [own, other] = a.GetBody() === this.body ? [a, b] : [b, a];
    return strands.isSolid(own.GetUserData() as Piece, other.GetBody());
  }

  private holds(terrain: Terrain, contact: b2Contact): boolean {
    // The normal points from fixture A to fixture B.
    const way = contact.GetFixtureA().GetBody() === this.body ? 1 : -1;
    const other = way > 0 ? contact.GetFixtureB() : contact.GetFixtureA();
    const speed = toPixels(other.GetBody().GetLinearVelocity());
    const { steps } = this.physics;
    contact.GetWorldManifold(manifold);
    const isSolid = isLanding(terrain, terrain.live.world, {
      points: manifold.points.slice(0, contact.GetManifold().pointCount).map(toPixels),
      separations: manifold.separations.map((metres) => metres * PIXELS_PER_METRE),
      normal: { x: way * manifold.normal.x, y: way * manifold.normal.y },
      travel: { x: speed.x * STEP_SECONDS, y: speed.y * STEP_SECONDS },
      hasLanded: (this.stoodAt.get(other) ?? -Infinity) >= steps - 1,
    });
    if (isSolid) this.stoodAt.set(other, steps);
    return isSolid;
  }
}
