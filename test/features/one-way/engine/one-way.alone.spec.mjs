import { expect } from 'chai';
import { addGround } from '../../../support/alone.mjs';
import { heightOf, launch } from '../../../support/bodies.mjs';
import { step } from '../../../support/stage.mjs';
import { addBall } from '../../../support/terrain.mjs';

describe('the one-way feature alone', () => {
  it('lets a ball up through a ledge, holds it and drops it', () => {
    const ledge = addGround({ oneWay: true, physicsThickness: 20 });
    const ball = launch(addBall(400, 250), 0, 8);
    step(100);
    expect(heightOf(ball)).to.be.closeTo(310, 1);
    ledge.dropThrough(ball.collider);
    step(40);
    expect(heightOf(ball)).to.be.below(260);
  });
});
