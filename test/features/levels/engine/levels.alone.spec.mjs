import { expect } from 'chai';
import { addGround } from '../../../support/alone.mjs';

describe('the levels feature alone', () => {
  it('exports and imports a level, and keeps a part that it cannot read', () => {
    const level = { ...JSON.parse(addGround().exportLevel()), parts: { endless: { seed: 3 } } };
    const copy = addGround({ controlPoints: [] });
    copy.importLevel(level);
    expect(copy.heightAt(400)).to.equal(300);
    expect(JSON.parse(copy.exportLevel())).to.eql(level);
  });
});
