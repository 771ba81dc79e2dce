import { expect } from 'chai';
import { step, takeWarnings } from '../support/stage.mjs';
import { addTerrain, piecesIn } from '../support/terrain.mjs';

describe('CurveTexture2D without the 3D module', () => {
  it('says once what to enable, and the rest works', () => {
    const [terrain] = [0, 1].map(() => addTerrain({ physicsOnOff: true }));
    step(3);
    expect(takeWarnings().map((text) => text.includes('enable the "Basic 3D Features" module'))).to.eql([true]);
    expect(piecesIn(terrain)).to.not.eql([]);
  });
});
