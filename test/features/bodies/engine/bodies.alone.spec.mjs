import { RigidBody2D } from 'cc';
import { expect } from 'chai';
import { addGround } from '../../../support/alone.mjs';
import { points } from '../../../support/shapes.mjs';
import { step } from '../../../support/stage.mjs';
import { addBall } from '../../../support/terrain.mjs';

describe('the bodies feature alone', () => {
  it('keeps a ball on ground that rises past its depth', () => {
    const [terrain, ball] = [addGround(), addBall(400, 311)];
    step(10);
    terrain.setPoints(points(0, 500, 800, 500));
    step(10);
    expect(ball.node.position.y).to.be.closeTo(510, 1);
  });

  it('gives a terrain on a dynamic body the mass of its shape', () => {
    const terrain = addGround({ controlPoints: points(0, 0, 160, 40, 320, 0), physicsThickness: 32, density: 2 });
    const body = terrain.addComponent(RigidBody2D);
    step();
    expect(body.getMass()).to.be.closeTo(20, 0.1);
  });
});
