import { expect } from 'chai';
import { addField, addGround, at, DOWN } from '../support/ink-stage.mjs';
import { step, takeWarnings } from '../support/stage.mjs';

describe('InkField without the 3D module', () => {
  it('still keeps the score', () => {
    const field = addField();
    addGround(field.node);
    field.splat(0, at(200, 120), DOWN, 15);
    step(2);
    takeWarnings();
    expect(field.ownerAt(at(200, 120))).to.equal(0);
  });
});
