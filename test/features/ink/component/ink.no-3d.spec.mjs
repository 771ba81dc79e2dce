import { expect } from 'chai';
import { addField, addGround, at, DOWN } from '../../../support/ink-stage.mjs';
import { drawnMeshes, step } from '../../../support/stage.mjs';

describe('InkField without the 3D module', () => {
  it('keeps the score, and draws its ink over the terrain', () => {
    const field = addField();
    addGround(field.node);
    field.splat(0, at(200, 120), DOWN, 15);
    step(2);
    expect(drawnMeshes().map(({ texture }) => texture.width >= 256)).to.eql([false, true]);
    expect(field.ownerAt(at(200, 120))).to.equal(0);
  });
});
