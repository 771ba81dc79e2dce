import type { Piece } from '../../extensions/curve-texture-2d/assets/base/solid/piece';
import type { b2Fixture, b2Body } from '../physics/box2d';
import { polygonShape, type Physics } from '../physics/physics';
import type { Surface } from '../../extensions/curve-texture-2d/assets/base/curve/surface';
import { TerrainSolid } from '../../extensions/curve-texture-2d/assets/base/solid/terrain-solid';
import type { SolidPlan } from '../../extensions/curve-texture-2d/assets/base/terrain/terrain';

/** Keeps one Box2D fixture for each of the core's convex pieces. */
export class TerrainBody {
  solid: TerrainSolid | undefined;
  readonly fixtures = new Map<Piece, b2Fixture>();
  private plan: SolidPlan | undefined;
  private body: b2Body | undefined;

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

  update(surface: Surface, plan: SolidPlan): void {
    if (plan !== this.plan) {
      this.clear();
      this.plan = plan;
      this.solid = new TerrainSolid(surface, plan.shape);
      this.body = this.physics.addStatic();
    }
    const { friction, materialFrictions, restitution, sensor } = plan.colliders;
    const { body, fixtures } = this;
    const changes = this.solid?.update();
    if (!body || !changes) return;
    for (const piece of changes.removed) {
      body.DestroyFixture(fixtures.get(piece)!);
      fixtures.delete(piece);
    }
    for (const piece of changes.added) {
      const options = { friction: materialFrictions[piece.material] ?? friction, restitution, isSensor: sensor };
      fixtures.set(piece, body.CreateFixture({ shape: polygonShape(piece.points), ...options }));
    }
    this.physics.wakeAll();
  }
}
