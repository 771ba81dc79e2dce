import { CircleCollider2D, Contact2DType, PhysicsSystem2D, PolygonCollider2D, Vec2 } from 'cc';
import { expect } from 'chai';
import { addNode, step } from '../../support/stage.mjs';

describe('engine rules: builtin physics', () => {
  it('reports overlaps with a concave outline, without a body or apply', () => {
    expect(PhysicsSystem2D.PHYSICS_BUILTIN).to.equal(true);
    const valley = addNode().addComponent(PolygonCollider2D);
    valley.points = [new Vec2(0, 0), new Vec2(200, 0), new Vec2(200, 100), new Vec2(100, 20), new Vec2(0, 100)];
    const ball = addNode().addComponent(CircleCollider2D);
    const heard = [];
    for (const type of [Contact2DType.BEGIN_CONTACT, Contact2DType.END_CONTACT]) {
      valley.on(type, () => heard.push(`${type} ${ball.node.position.y}`));
    }
    for (const y of [60, 10, 5, 70]) {
      ball.node.setPosition(100, y, 0);
      step();
    }
    expect(heard).to.eql(['begin-contact 10', 'end-contact 70']);
  });
});
