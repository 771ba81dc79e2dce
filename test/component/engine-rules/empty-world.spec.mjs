import { PhysicsSystem2D, Rect, Vec2 } from 'cc';
import { expect } from 'chai';
import { describeBodies } from '../../support/bodies.mjs';
import { step } from '../../support/stage.mjs';
import { addBall } from '../../support/terrain.mjs';

describeBodies('the queries of JavaScript Box2D', () => {
  it('throw until the world has a collider, however far away', () => {
    const queries = [
      () => PhysicsSystem2D.instance.raycast(new Vec2(0, 100), new Vec2(0, 0)),
      () => PhysicsSystem2D.instance.testPoint(new Vec2(0, 0)),
      () => PhysicsSystem2D.instance.testAABB(new Rect(0, 0, 10, 10)),
    ];
    for (const query of queries) expect(query).to.throw(Error, /^$/);
    addBall(50000, 0);
    step();
    for (const query of queries) expect(query()).to.eql([]);
  });
});
