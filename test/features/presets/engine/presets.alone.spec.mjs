import { expect } from 'chai';
import { applyPreset } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, BLACK, colorAt, GREEN } from '../../../support/alone.mjs';

describe('the presets feature alone', () => {
  it('gives a terrain its shape', () => {
    const terrain = addGround();
    terrain.node.setPosition(400, 300, 0);
    applyPreset(terrain, 'hills', { width: 800, height: 100 });
    const top = Math.round(terrain.heightAtWorld(400));
    expect(terrain.controlPoints.length).to.be.above(3);
    expect([colorAt(400, top + 5), colorAt(400, top - 5)]).to.eql([BLACK, GREEN]);
  });
});
