import { expect } from 'chai';
import { fitStroke } from '../../../../extensions/curve-texture-2d/assets/features/strokes/index.ts';
import { HeadlessTerrain } from '../../../../node/index.ts';
import { distanceTo, points, seeded } from '../../../support/shapes.mjs';

describe('fitStroke', () => {
  it('gives two points for a straight stroke, one for a tap, and none for nothing', () => {
    expect(fitStroke(points(0, 0, 5, 1, 5, 1, 90, -1, 400, 0))).to.eql(points(0, 0, 400, 0));
    expect(fitStroke(points(3, 4, 3, 4))).to.eql(points(3, 4));
    expect(fitStroke([])).to.eql([]);
  });

  it('keeps a seeded scribble within the tolerance, both ways, with few points', () => {
    for (let seed = 1; seed <= 40; seed++) {
      const random = seeded(seed);
      const [pace, tolerance] = [3 + 25 * random(), 2 + 6 * random()];
      const samples = [];
      for (let i = 0, x = 0, y = 0, heading = 0, turn = 0; i < 120; i++) {
        turn = 0.9 * turn + 0.2 * (random() - 0.5);
        heading += turn;
        samples.push({ x: (x += pace * Math.cos(heading)) + random(), y: (y += pace * Math.sin(heading)) + random() });
      }
      const terrain = new HeadlessTerrain({ sortInXDirection: false });
      terrain.controlPoints = fitStroke(samples, tolerance);
      const curve = terrain.getCurvePoints();
      const worst = (from, to) => Math.max(...from.map((point) => distanceTo(to, point)));
      // The drawn curve is cut into straight segments, which adds a little.
      expect(worst(samples, curve), `seed ${seed}`).to.be.below(tolerance + 1);
      expect(worst(curve, samples), `seed ${seed}`).to.be.below(1.5 * tolerance + 1);
      expect(terrain.controlPoints.length, `seed ${seed}`).to.be.below(40);
      expect([curve[0], curve.at(-1)]).to.eql([samples[0], samples.at(-1)]);
    }
  });

  it('names what is wrong with its input', () => {
    expect(() => fitStroke([{ x: 0, y: 0 }, { x: 1 }])).to.throw('samples[1].y must be a finite number');
    expect(() => fitStroke(points(0, 0), 0)).to.throw('tolerance must be');
    expect(() => fitStroke(null)).to.throw('samples.length');
    expect(() => fitStroke(new Array(100_001))).to.throw('from 0 to 100000');
  });
});
