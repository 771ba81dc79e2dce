import { expect } from 'chai';
import { fitStroke } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, landingHeight } from '../../../support/alone.mjs';

describe('the strokes feature alone', () => {
  it('makes a bowl that holds a ball', () => {
    const samples = Array.from({ length: 61 }, (_, i) => ({ x: 100 + 10 * i, y: 200 + (i - 30) ** 2 / 9 }));
    addGround({ controlPoints: fitStroke(samples, 1) });
    expect(landingHeight(400, 260)).to.be.closeTo(200, 2);
  });
});
