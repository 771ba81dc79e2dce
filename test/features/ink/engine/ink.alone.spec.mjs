import { expect } from 'chai';
import { InkField, InkSurface } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, colorAt, GREEN } from '../../../support/alone.mjs';

describe('the ink feature alone', () => {
  it('paints, scores and restores', () => {
    const terrain = addGround();
    const field = terrain.addComponent(InkField);
    terrain.addComponent(InkSurface);
    field.splat(1, { x: 400, y: 260 }, { x: 0, y: -100 }, 30);
    const saved = field.save();
    field.clear();
    expect(colorAt(400, 260)).to.eql(GREEN);
    field.restore(saved);
    expect(colorAt(400, 260)).to.not.eql(GREEN);
    expect(field.ownerAt({ x: 400, y: 260 })).to.equal(1);
  });
});
