import { expect } from 'chai';
import { TerrainHeightmap } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, BLACK, colorAt, GREEN, landingHeight } from '../../../support/alone.mjs';
import { makeFrame } from '../../../support/stage.mjs';

describe('the heightmap feature alone', () => {
  it('raises the ground by its image', () => {
    Object.assign(addGround().addComponent(TerrainHeightmap), {
      image: makeFrame(4, 4, [255, 255, 255]),
      strength: 100,
    });
    expect([colorAt(400, 355), colorAt(400, 345)]).to.eql([BLACK, GREEN]);
    expect(landingHeight(400, 410)).to.be.closeTo(350, 1);
  });
});
