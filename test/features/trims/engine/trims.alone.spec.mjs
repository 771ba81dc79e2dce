import { expect } from 'chai';
import { TerrainCap } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, colorAt, GREEN, landingHeight } from '../../../support/alone.mjs';
import { points } from '../../../support/shapes.mjs';

describe('the trims feature alone', () => {
  it('gives a band solid caps and a feather', () => {
    const controlPoints = points(200, 300, 600, 300);
    const terrain = addGround({ controlPoints, renderMode: 1, caps: TerrainCap.ROUND, feather: 10 });
    expect(colorAt(160, 250)).to.eql(GREEN);
    expect(colorAt(400, 304)[1]).to.be.closeTo(0.55 * GREEN[1], 3);
    terrain.node.angle = 90;
    terrain.node.setPosition(650, -350);
    expect(landingHeight(400, 360)).to.be.closeTo(300, 1.5);
  });
});
