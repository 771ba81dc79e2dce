import { expect } from 'chai';
import '../../../../extensions/curve-texture-2d/assets/features/fills/index.ts';
import fc from 'fast-check';
import { Box } from '../../../../extensions/curve-texture-2d/assets/base/geometry/box.ts';
import { findLoops } from '../../../../extensions/curve-texture-2d/assets/features/loops/find-loops.ts';
import { createPreset, PRESET_NAMES } from '../../../../extensions/curve-texture-2d/assets/features/presets/presets.ts';
import { ground } from '../../../support/generate.mjs';

const slopes = (points) => points.slice(1).map(({ x, y }, i) => (y - points[i].y) / (x - points[i].x));

describe('presets', () => {
  it('are the seven named', () => {
    expect(PRESET_NAMES).to.eql(['hills', 'dunes', 'mountains', 'steps', 'ramp', 'loop', 'loopTheLoop']);
  });

  for (const name of PRESET_NAMES) {
    it(`${name} repeats for a seed and differs for another`, () => {
      expect(createPreset(name, { seed: 5 })).to.eql(createPreset(name, { seed: 5 }));
      expect(createPreset(name, { seed: 5 }).points).to.not.eql(createPreset(name, { seed: 6 }).points);
    });

    if (name === 'loopTheLoop') continue;
    it(`${name} fills its box, in x order, and never crosses itself`, () => {
      const sizes = [fc.integer(), fc.integer({ min: 100, max: 30000 }), fc.integer({ min: 20, max: 3000 })];
      const property = fc.property(...sizes, (seed, width, height) => {
        const { points, shapes, closed } = createPreset(name, { seed, width, height });
        const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
        const across = name === 'loop' ? Math.min(width, 2 * Math.max(height, 120)) : width;
        expect([Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)]).to.eql(
          [-across, across, -height, height].map((size) => size / 2),
        );
        expect(closed).to.equal(name === 'loop');
        const { curve, surface } = ground(points, { closed }, shapes);
        expect(curve.getPoints()).to.eql(points);
        expect(surface.boundary).to.equal(surface.chain);
      });
      fc.assert(property, { seed: 1, numRuns: 30 });
    });
  }

  it('makes a loop-the-loop that fills its box, with level ends and one loop', () => {
    const sizes = [fc.integer(), fc.integer({ min: 100, max: 30000 }), fc.integer({ min: 50, max: 3000 })];
    const property = fc.property(...sizes, (seed, width, height) => {
      const { points, shapes, closed, settings } = createPreset('loopTheLoop', { seed, width, height });
      const { chain } = ground(points, { closed, sortInXDirection: settings.sortInXDirection }, shapes).surface;
      const { minX, minY, maxX, maxY } = chain.getBounds(new Box());
      const high = Math.min(height, width / 2);
      [-width, -high, width, high].forEach((size, i) =>
        expect([minX, minY, maxX, maxY][i]).to.be.closeTo(size / 2, 0.1),
      );
      expect([points[0].y, points.at(-1).y]).to.eql([minY, minY]);
      expect([settings.thickness, settings.physicsThickness]).to.eql(Array(2).fill(Math.ceil(high / 6)));
      const loops = findLoops(chain);
      expect(loops).to.have.length(1);
      expect(loops[0].top).to.be.closeTo(chain.length / 2, 0.5);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('makes steps of level treads and upright risers', () => {
    const all = slopes(createPreset('steps').points);
    expect(all).to.eql(all.map((_, i) => (i % 2 ? Infinity : 0)));
  });

  it('makes dunes that fall more steeply than they rise', () => {
    const all = slopes(createPreset('dunes').points);
    expect(-Math.min(...all)).to.be.above(2 * Math.max(...all));
  });

  it('adds hills, and does not stretch them, as the box widens', () => {
    expect(createPreset('hills', { width: 16000 }).points.length).to.be.above(8 * createPreset('hills').points.length);
  });

  it('stays within the point limit at the largest width and no height', () => {
    for (const name of PRESET_NAMES) {
      const { points } = createPreset(name, { width: 1e6, height: 0 });
      expect(points.length).to.be.below(100000);
      expect(points.every(({ y }) => y === 0)).to.be.true;
    }
  });

  it('names what is wrong', () => {
    expect(() => createPreset('toString')).to.throw(/one of hills, dunes, .* but is "toString"/);
    expect(() => createPreset('hills', { width: NaN })).to.throw(/width .* NaN/);
    expect(() => createPreset('hills', { seed: 0.5 })).to.throw(/seed must be a whole number/);
  });
});
