import { RigidBody2D } from 'cc';
import { expect } from 'chai';
import { addGround } from '../../../support/alone.mjs';
import { points } from '../../../support/shapes.mjs';
import { step } from '../../../support/stage.mjs';

describe('the mass feature alone', () => {
  it('gives a terrain on a dynamic body the mass of its shape', () => {
    const terrain = addGround({ controlPoints: points(0, 0, 160, 40, 320, 0), physicsThickness: 32, density: 2 });
    const body = terrain.addComponent(RigidBody2D);
    step();
    expect(body.getMass()).to.be.closeTo(20, 0.1);
  });
});
