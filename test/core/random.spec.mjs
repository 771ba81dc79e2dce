import { expect } from 'chai';
import { createRandom, hash } from '../../extensions/curve-texture-2d/assets/features/random/random';

describe('seeded randomness', () => {
  it('repeats for a seed, and differs between seeds', () => {
    const draw = (seed) => Array.from({ length: 5 }, createRandom(seed));
    expect(draw(7)).to.deep.equal(draw(7));
    expect(draw(7)).to.not.deep.equal(draw(8));
  });

  it('spreads neighbouring keys evenly, in every argument', () => {
    for (let argument = 0; argument < 4; argument++) {
      const bins = new Array(100).fill(0);
      const at = (key) => hash(...[0, 1, 2, 3].map((i) => (i === argument ? key : 0)));
      for (let key = -10000; key < 10000; key++) bins[10 * Math.floor(10 * at(key)) + Math.floor(10 * at(key + 1))]++;
      expect(bins).to.have.length(100);
      for (const count of bins) expect(count).to.be.within(140, 260);
    }
  });

  it('tells apart keys that are swapped, or that differ only above 32 bits', () => {
    const values = [hash(1, 2, 3), hash(1, 3, 2), hash(2, 1, 3), hash(1, 2 + 2 ** 32, 3), hash(1, 2 - 2 ** 32, 3)];
    expect(new Set(values).size).to.equal(5);
  });
});
