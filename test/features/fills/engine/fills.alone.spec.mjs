import { expect } from 'chai';
import { CurveType } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, BLOCK, colorAt, landingHeight, RED } from '../../../support/alone.mjs';
import { makeFrame } from '../../../support/stage.mjs';
import { isSolid } from '../../../support/terrain.mjs';

describe('the fills feature alone', () => {
  it('fills a loop, and makes it solid', () => {
    const terrain = addGround({
      closed: true,
      curveType: CurveType.LINEAR,
      controlPoints: BLOCK,
      spFrame: null,
      fillFrame: makeFrame(16, 16, RED),
    });
    expect([colorAt(400, 250), isSolid(terrain, 400, 250)]).to.eql([RED, true]);
    expect(landingHeight(400, 460)).to.be.closeTo(400, 1);
  });
});
