import type { Piece } from '../../extensions/curve-texture-2d/assets/base/solid/piece';
import type { TerrainSolid } from '../../extensions/curve-texture-2d/assets/base/solid/terrain-solid';
import type { b2Fixture, b2Body } from '../physics/box2d';
import { polygonShape, type Physics } from '../physics/physics';
import type { TerrainProperties } from './properties';

/** Keeps one Box2D fixture for each of the core's convex pieces. */
export class TerrainBody {
  solid: TerrainSolid | undefined;
  readonly fixtures = new Map<Piece, b2Fixture>();
  /** The friction of a piece, where it is not the terrain's. It is asked when the piece is made. */
  frictionOf: ((piece: Piece) => number | undefined) | undefined;
  private body: b2Body | undefined;

  constructor(private readonly physics: Physics) {}

  /** Drops every fixture, and takes pieces from `solid` from now on. */
  attach(solid: TerrainSolid | undefined): void {
    if (solid === this.solid) return;
    this.solid?.dispose();
    if (this.body) this.physics.remove(this.body);
    this.fixtures.clear();
    this.solid = solid;
    this.body = solid && this.physics.addStatic();
    this.physics.wakeAll();
  }

  flush({ friction, restitution, sensor }: TerrainProperties): void {
    const { body, fixtures } = this;
    const changes = this.solid?.update();
    if (!body || !changes) return;
    for (const piece of changes.removed) {
      body.DestroyFixture(fixtures.get(piece)!);
      fixtures.delete(piece);
    }
    for (const piece of changes.added) {
      const surface = { friction: this.frictionOf?.(piece) ?? friction, restitution, isSensor: sensor };
      fixtures.set(piece, body.CreateFixture({ shape: polygonShape(piece.points), ...surface }));
    }
    this.physics.wakeAll();
  }
}
