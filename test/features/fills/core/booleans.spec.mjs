import { expect } from 'chai';
import { CurveType } from '../../../../extensions/curve-texture-2d/assets/base/curve/curve.ts';
import { ringArea } from '../../../../extensions/curve-texture-2d/assets/base/geometry/polygons.ts';
import { createRandom } from '../../../../extensions/curve-texture-2d/assets/features/random/random.ts';
import { resolveRings, subtractRings } from '../../../../extensions/curve-texture-2d/assets/features/fills/booleans.ts';
import { offsetRegions } from '../../../../extensions/curve-texture-2d/assets/features/fills/offset.ts';
import { solidRegions } from '../../../../extensions/curve-texture-2d/assets/features/fills/outlines.ts';
import { triangulate } from '../../../../extensions/curve-texture-2d/assets/features/fills/triangulate.ts';
import { surfaceOf } from '../../../support/core.mjs';
import { interiorOf } from '../../../support/fills.mjs';
import { points } from '../../../support/shapes.mjs';
import { areaWhere, circle, TRIALS, wrongArea } from '../../../support/polygon-trials.mjs';

/** Square pixels. Rounding to 0.01 px along outlines some thousands of pixels long stays below it. */
const ROUNDING = 50;
/** `TRIAL_SCALE=100` gives the runs that docs/architecture.md reports. */
const SCALE = Number(process.env.TRIAL_SCALE ?? 1);

const solve = ({ rings, cuts }) => cuts.reduce((left, cut) => subtractRings(left, [cut]), resolveRings(rings));
const areaOf = (rings) => rings.reduce((sum, ring) => sum + ringArea(ring), 0);

function trianglesOf(region) {
  const { points, triangles } = triangulate(region);
  const corners = triangles.flatMap((index) => points.slice(2 * index, 2 * index + 2));
  return Array.from({ length: corners.length / 6 }, (_, i) => corners.slice(6 * i, 6 * i + 6));
}

function expectSolved(trial) {
  const regions = solve(trial);
  expect(wrongArea(trial, regions.flat()), JSON.stringify(trial)).to.be.below(ROUNDING);
  expect(areaOf(regions.flatMap(trianglesOf)), JSON.stringify(trial)).to.be.closeTo(areaOf(regions.flat()), ROUNDING);
}

describe('clipping', () => {
  for (const [name, make] of Object.entries(TRIALS)) {
    it(`finds the area of seeded ${name}`, () => {
      const runs = SCALE * (name === 'grid loops' ? 300 : 10);
      for (let seed = 0; seed < runs; seed++) expectSolved(make(createRandom(seed)));
    }).timeout(SCALE * 20000);
  }

  const examples = {
    'a level edge that doubles back': [300, -100, 200, 100, 200, -100, -200, -100],
    'slanted edges that overlap': [
      300, -200, -300, -300, -100, 200, 100, 0, 0, -100, -200, 100, 0, -100, 200, -300, -300, 200,
    ],
    'a loop with no area': [0, 0, 100, 100, 300, 300, 200, 200],
  };
  for (const [name, ring] of Object.entries(examples)) {
    it(`finds the area of ${name}`, () => expectSolved({ rings: [ring], cuts: [] }));
  }

  it('covers no air where a corner touches an edge', () => {
    const ring = [
      -83.33, 133.33, -300, -300, -166.67, -100, -200, -100, -83.33, 133.33, -63.64, 54.55, 100, 300, -33.33, 233.33,
      -100, 200,
    ];
    const sizes = trianglesOf([ring]).map((triangle) => Math.abs(ringArea(triangle)));
    expect(sizes.reduce((sum, size) => sum + size)).to.be.closeTo(ringArea(ring), ROUNDING);
  });

  it('gives each hole to the outline around it, also on an island in a hole', () => {
    const ring = subtractRings([[circle(0, 0, 400)]], [circle(0, 0, 300)]);
    const regions = subtractRings([...ring, [circle(0, 0, 200)]], [circle(0, 0, 100)]);
    const radii = regions.map((region) => region.map((each) => Math.max(...each)));
    expect(radii).to.eql([
      [400, 300],
      [200, 100],
    ]);
  });

  it('gains no vertices from making the same cuts again', () => {
    const random = createRandom(1);
    const cuts = Array.from({ length: 6 }, () => circle(200 * random() - 100, 100 * random() - 50, 40));
    const after = (rounds) =>
      solve({ rings: [[-300, -200, 300, -200, 300, 71, -300, -33]], cuts: Array(rounds).fill(cuts).flat() });
    expect(after(20).flat(2).length).to.be.at.most(1.2 * after(1).flat(2).length);
  });

  it('gives the same area at the edge of the world', () => {
    const trial = TRIALS['tangent cuts'](createRandom(1));
    const far = (rings) => rings.map((ring) => ring.map((value) => value + 9999000));
    const moved = solve({ rings: far(trial.rings), cuts: far(trial.cuts) });
    expect(areaOf(moved.flat())).to.be.closeTo(areaOf(solve(trial).flat()), 1);
  });

  it('refuses a coordinate that is not a number', () => {
    expect(() => resolveRings([[0, 0, 100, NaN, 0, 100]])).to.throw(RangeError, 'one is NaN');
  });
});

describe('offsetting', () => {
  const frame = [
    [
      [0, 0, 100, 0, 100, 100, 0, 100],
      [40, 40, 40, 60, 60, 60, 60, 40],
    ],
  ];

  it('moves outlines and holes, and drops those that close', () => {
    const areas = [5, 15, -5, -30].map((distance) => offsetRegions(frame, distance).flat().map(ringArea));
    expect(areas).to.eql([[12100, -100], [16900], [8100, -900], []]);
  });

  it('never shrinks a seeded grid loop to a place outside it', () => {
    for (let seed = 0; seed < 100 * SCALE; seed++) {
      const regions = solve(TRIALS['grid loops'](createRandom(seed)));
      const shrunk = offsetRegions(regions, -6).flat();
      const outside = areaWhere([regions.flat(), shrunk], ([before, after]) => before === 0 && after !== 0);
      expect(outside, `seed ${seed}`).to.be.below(1);
    }
  }).timeout(SCALE * 20000);
});

describe('a huge outline', () => {
  /** Teeth that point left, one above the other. */
  const comb = (teeth) =>
    Array.from({ length: 2 * teeth + 1 }, (_, i) => [i % 2 ? 0 : 100, -40 * i])
      .flat()
      .concat(300, -80 * teeth, 300, 0);

  const loopOf = (ring) => surfaceOf(points(...ring), { closed: true, curveType: CurveType.LINEAR, smoothness: 1 });

  it('makes a solid cave, though it is too large to clip whole', () => {
    const ring = comb(7100);
    const rock = areaOf(interiorOf(loopOf(ring), 1000, 0.25));
    expect(rock).to.be.closeTo(2300 * (80 * 7100 + 2000) - ringArea(ring), 0.005 * rock);
  });

  it('is joined from many pieces, with its hole, up to a limit', () => {
    const square = (x, y) => ({ points: [x, y, x + 10, y, x + 10, y + 10, x, y + 10] });
    const along = Array.from({ length: 300 }, (_, i) => 10 * i);
    const frame = along.flatMap((at) => [square(at, 0), square(3000, at), square(at + 10, 3000), square(0, at + 10)]);
    expect(solidRegions(frame).map((region) => region.map((ring) => Math.round(ringArea(ring))))).to.eql([
      [3010 ** 2, -(2990 ** 2)],
    ]);
    expect(() => solidRegions(Array(20001).fill(frame[0]))).to.throw(RangeError, 'up to 20000 can be joined');
  });

  it('is refused whole, with the limit, and is still solid inside', () => {
    const ring = comb(7100);
    expect(() => resolveRings([ring])).to.throw(RangeError, '14203 vertices and 7100 bumps');
    expect(areaOf(interiorOf(loopOf(ring), null, 1 / 12)) / ringArea(ring)).to.be.within(0.99, 1);
  });
});
