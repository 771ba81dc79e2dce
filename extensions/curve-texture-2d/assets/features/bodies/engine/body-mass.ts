import type { RigidBody2D } from 'cc';
import type { ColliderSet, MassKeeper } from '../../../base/engine/physics/collider-set';
import { isDynamic } from '../../../base/engine/physics/terrain-physics';
import type { Point } from '../../../base/geometry/box';
import { PIXELS_PER_METRE } from '../../../base/geometry/tolerances';
import { overlapOf } from '../overlap';

interface MassData {
  mass: number;
  center: Point;
  /** The inertia about the body's origin. */
  I: number;
}

/** What JavaScript, wasm and native Box2D all have. */
interface Box2dBody {
  GetMass(): number;
  GetInertia(): number;
  GetLocalCenter(): Point;
  ResetMassData(): void;
  SetMassData(data: MassData): void;
}

/** Native Box2D's classes. */
declare const b2jsb: { MassData: new () => MassData } | undefined;

/** Box2D adds up the pieces, which overlap. This takes the overlap off again, and so keeps the mass of other colliders. */
export class BodyMass implements MassKeeper {
  private overlap: number[] | null = null;
  /** The mass that was set last. Box2D forgets it when a fixture, the body's type or `fixedRotation` changes. */
  private mass = 0;

  constructor(
    private readonly colliders: ColliderSet,
    private readonly body: RigidBody2D,
  ) {}

  invalidate(): void {
    this.overlap = null;
  }

  update(): void {
    const { body, colliders } = this;
    if (!isDynamic(body) || !body.impl) return;
    if (this.overlap && body.getMass() === this.mass) return;
    this.overlap = this.overlap ?? overlapOf(Array.from(colliders.placed.keys()), colliders.skew);
    this.correct(this.overlap);
  }

  private correct([area, sumX, sumY, sumXX, sumYY]: number[]): void {
    const box2d = this.body.impl?.impl as Box2dBody | null;
    if (!box2d) return;
    const scaleX = this.body.node.worldScale.x / PIXELS_PER_METRE;
    const scaleY = this.body.node.worldScale.y / PIXELS_PER_METRE;
    const weight = this.colliders.settings.density * Math.abs(scaleX * scaleY);
    box2d.ResetMassData();
    const total = box2d.GetMass();
    const middle = box2d.GetLocalCenter();
    const mass = total - weight * area;
    const x = (total * middle.x - weight * sumX * scaleX) / mass;
    const y = (total * middle.y - weight * sumY * scaleY) / mass;
    const inertia = box2d.GetInertia() - weight * (sumXX * scaleX * scaleX + sumYY * scaleY * scaleY);
    // Until a rescale has reached them, the fixtures do not match the overlap, and Box2D must not get a negative value.
    if (mass > 0) {
      const data = { mass, center: { x, y }, I: inertia > mass * (x * x + y * y) ? inertia : 0 };
      box2d.SetMassData(typeof b2jsb === 'undefined' ? data : Object.assign(new b2jsb.MassData(), data));
    }
    this.mass = box2d.GetMass();
  }
}
