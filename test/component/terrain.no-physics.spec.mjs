import { expect } from 'chai';
import { drawnTriangles, step, takeWarnings } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

describe('CurveTexture2D without 2D physics', () => {
  it('says once what to enable, and the rest works', () => {
    const [terrain] = [0, 1].map(() => addTerrain({ physicsOnOff: true }));
    step(3);
    expect(takeWarnings().map((text) => text.includes('enable the "2D physics" module'))).to.eql([true]);
    expect(drawnTriangles(terrain.node)).to.not.eql([]);
  });
});
