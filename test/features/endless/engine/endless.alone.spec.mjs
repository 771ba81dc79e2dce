import { expect } from 'chai';
import { CurveTexture2D, EndlessTerrain } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, BLACK, colorAt, GREEN, landingHeight } from '../../../support/alone.mjs';
import { addNode } from '../../../support/stage.mjs';

describe('the endless feature alone', () => {
  it('streams drawn, solid ground', () => {
    const endless = addGround().addComponent(EndlessTerrain);
    Object.assign(endless, { follow: addNode(), heightFunction: () => 200 });
    expect([colorAt(400, 290), colorAt(400, 190)]).to.eql([BLACK, GREEN]);
    expect(landingHeight(400, 260)).to.be.closeTo(200, 1);
    endless.heightFunction = null;
    expect(endless.getComponent(CurveTexture2D).heightAt(900))
      .to.be.closeTo(endless.groundAt(900), 1)
      .and.not.equal(200);
  });
});
