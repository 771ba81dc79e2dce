import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { HeadlessLevel } from '../../../../node/index.ts';
import { damaged, damages, expectRefusal, RUN } from '../../../support/damage.mjs';
import { block, FROZEN_PLACES, wholeLevel } from '../../../support/whole-levels.mjs';

const VERSION_2 = readFileSync(new URL('../../../fixtures/level-v2.json', import.meta.url), 'utf8');

describe('a damaged whole level', function () {
  this.timeout(20_000 + 100 * RUN.numRuns);

  it('is refused cleanly and changes nothing, or can be queried, saved and loaded again', () => {
    const results = new Set();
    const property = fc.property(damages, (list) => {
      const level = new HeadlessLevel();
      level.load(wholeLevel(block(10)));
      const before = level.save();
      try {
        level.load(damaged(VERSION_2, list));
      } catch (error) {
        expectRefusal(error);
        results.add('refused');
        return void expect(level.save()).to.equal(before);
      }
      results.add('loaded');
      for (const { length } of level.terrains) expect(length).to.be.finite;
      level.terrainAt(...FROZEN_PLACES[0]);
      const text = level.save();
      level.load(text);
      expect(level.save()).to.equal(text);
    });
    fc.assert(property, { ...RUN, numRuns: RUN.numRuns / 2 });
    expect(results).to.have.keys('loaded', 'refused');
  });
});

it('finds no terrain whose scale is too small to divide by', () => {
  const level = new HeadlessLevel();
  level.load(wholeLevel(block(10, { scale: { x: 1, y: 5e-324 } })));
  expect(level.terrainAt(0, 5)).to.equal(null);
});
