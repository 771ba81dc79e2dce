import { expect } from 'chai';
import { TerrainMover } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround } from '../../../support/alone.mjs';
import { addNode, step } from '../../../support/stage.mjs';

describe('the mover feature alone', () => {
  it('moves a node along the curve', () => {
    const cart = addNode('Cart', { parent: addGround().node });
    cart.addComponent(TerrainMover).speed = 120;
    step(60);
    expect(cart.position.x).to.be.closeTo(120, 3);
    expect(cart.position.y).to.be.closeTo(300, 0.01);
  });
});
