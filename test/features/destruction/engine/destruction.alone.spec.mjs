import { expect } from 'chai';
import { DestructibleTerrain } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, BLACK, colorAt, GREEN, landingHeight } from '../../../support/alone.mjs';

describe('the destruction feature alone', () => {
  it('digs a crater that holds a ball', () => {
    addGround().addComponent(DestructibleTerrain).carveCircle(400, 300, 60);
    expect([colorAt(400, 250), colorAt(400, 230)]).to.eql([BLACK, GREEN]);
    expect(landingHeight(400, 300)).to.be.closeTo(240, 1);
  });
});
