import { expect } from 'chai';
import { addGround, BLACK, colorAt } from '../../../support/alone.mjs';

describe('the handles feature alone', () => {
  it('shows handles in the game', () => {
    const terrain = addGround();
    expect(colorAt(400, 303)).to.eql(BLACK);
    terrain.editWhenRun = true;
    expect(colorAt(400, 303)).to.not.eql(BLACK);
  });
});
