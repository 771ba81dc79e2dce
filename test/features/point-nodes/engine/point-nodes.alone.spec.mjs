import { expect } from 'chai';
import { CurvePointNodes } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, BLACK, colorAt, GREEN, landingHeight } from '../../../support/alone.mjs';

describe('the point-nodes feature alone', () => {
  it('moves the ground with a node', () => {
    addGround().addComponent(CurvePointNodes).createNodes()[1].setPosition(400, 250, 0);
    expect([colorAt(400, 255), colorAt(400, 245)]).to.eql([BLACK, GREEN]);
    expect(landingHeight(400, 310)).to.be.closeTo(250, 1);
  });
});
