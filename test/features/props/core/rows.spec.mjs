import { expect } from 'chai';
import fc from 'fast-check';
import { Endless } from '../../../../extensions/curve-texture-2d/assets/features/endless/endless.ts';
import { PropSpacing } from '../../../../extensions/curve-texture-2d/assets/features/props/options.ts';
import { MAX_PROPS } from '../../../../extensions/curve-texture-2d/assets/features/props/scatter.ts';
import { HeadlessTerrain } from '../../../../node/index.ts';
import { circle, ground, waves } from '../../../support/generate.mjs';
import { rounded, scatter } from '../../../support/props.mjs';

const ALONG_X = { spacingMode: PropSpacing.ALONG_X, jitter: 0 };
const polyline = (...points) =>
  ground(
    points.map(([x, y]) => ({ x, y })),
    { curveType: 2, sortInXDirection: false },
  );
const places = (props) => props.map(({ x, y }) => [Math.round(x) + 0, Math.round(y) + 0]);
const ids = (props) => props.map(({ id }) => id);

const anyRules = fc.record({
  spacingMode: fc.nat(1),
  startX: fc.integer({ min: -500, max: 500 }),
  spacing: fc.integer({ min: 100, max: 900 }),
  jitter: fc.constantFrom(0, 1),
  rowSize: fc.integer({ min: 1, max: 7 }),
  rowSpacing: fc.integer({ min: 5, max: 150 }),
  arcHeight: fc.nat(100),
  maxSlope: fc.constantFrom(20, 180),
  alignment: fc.constant(0),
});

function reached(route) {
  const terrain = new HeadlessTerrain();
  terrain.core.useFeature(Endless).load({ radius: 2000 });
  for (const x of route) terrain.streamAround(x);
  return terrain.core;
}

describe('props spaced along x', () => {
  it('stand at exact distances from the start, on the ground', () => {
    const hills = ground(waves(80, { height: 300 }));
    const props = scatter(hills, { ...ALONG_X, startX: 3100, spacing: 2500 });
    expect(props.map(({ x }) => x)).to.eql([3100, 5600, 8100, 10600, 13100, 15600]);
    for (const { x, y } of props) expect(y).to.be.closeTo(hills.queries.heightAt(x), 1e-9);
  });

  it('keep their x and id on other ground', () => {
    const on = (terrain) =>
      scatter(terrain, { ...ALONG_X, jitter: 1, spacing: 700 }, 500, 1800).map(({ id, x }) => [id, x]);
    expect(on(reached([0])))
      .to.eql(on(ground(waves(80))))
      .and.have.length.above(0);
  });

  it('stray by up to half a spacing', () => {
    const props = scatter(polyline([-100, 0], [20050, 0]), { ...ALONG_X, jitter: 1, spacing: 100 });
    const strays = props.map(({ x }, i) => x - 100 * i);
    expect(Math.min(...strays)).to.be.within(-50, -45);
    expect(Math.max(...strays)).to.be.within(45, 50);
  });

  it('take the highest place whose slope is allowed', () => {
    const overhang = polyline([0, 0], [300, 0], [300, 100], [50, 100], [50, 200], [150, 200]);
    const at = (rules) => places(scatter(overhang, { ...ALONG_X, spacing: 100, ...rules }));
    expect(at({ maxSlope: 30 }).join(' ')).to.equal('0,0 100,200 200,0 300,0');
    expect(at({ minSlope: 150 }).join(' ')).to.equal('100,100 200,100 300,100');
  });

  it('visit only those in view, and stop at the limit', () => {
    const long = polyline([0, 0], [1e7, 0]);
    let asked = 0;
    const gate = { chanceAt: () => (asked++, 1) };
    expect(scatter(long, { ...ALONG_X, spacing: 10, gate }, 5e6, 5e6 + 995)).to.have.length(100);
    expect(asked).to.be.below(105);
    expect(scatter(long, { ...ALONG_X, spacing: 1, rowSize: 3 })).to.have.length(MAX_PROPS);
    expect(scatter(ground([]), ALONG_X)).to.eql([]);
  });
});

describe('rows of props', () => {
  it('make an arc round the place of a single prop', () => {
    const rules = { ...ALONG_X, startX: 500, spacing: 1e4, rowSize: 5, rowSpacing: 50, arcHeight: 80, lift: 10 };
    expect(places(scatter(polyline([0, 0], [1000, 0]), rules)).join(' ')).to.equal(
      '400,10 450,70 500,90 550,70 600,10',
    );
    const hills = ground(waves(40));
    const single = scatter(hills, { spacing: 900, maxScale: 2 });
    const middles = scatter(hills, { spacing: 900, maxScale: 2, rowSize: 3, rowSpacing: 1 }).filter(
      (_, i) => i % 3 === 1,
    );
    expect(middles.map((prop) => ({ ...prop, id: prop.id - 1 }))).to.eql(single);
  });

  it('follow the ground round a corner, and stop at its end', () => {
    const rules = { ...ALONG_X, startX: 80, spacing: 1e4, rowSize: 7, rowSpacing: 40, maxSlope: 10 };
    expect(places(scatter(polyline([0, 0], [100, 0], [100, 500]), rules)).join(' ')).to.equal(
      '0,0 40,0 80,0 100,20 100,60 100,100',
    );
  });

  it('go once round a loop, across its start', () => {
    const ring = ground(circle(100), { closed: true });
    for (const startX of [-95, 0, 95]) {
      const props = scatter(ring, { ...ALONG_X, startX, spacing: 1e4, rowSize: 99, rowSpacing: 30 });
      expect(props).to.have.length(21);
      props.slice(1).forEach(({ x, y }, i) => expect(Math.hypot(x - props[i].x, y - props[i].y)).to.be.within(29, 30));
    }
  });

  it('are kept or dropped whole by a gate', () => {
    const rules = { ...ALONG_X, startX: 200, spacing: 400, rowSize: 4, gate: { chanceAt: () => 0.5 } };
    const counts = new Array(50).fill(0);
    for (const { x } of scatter(polyline([0, 0], [20000, 0]), rules)) counts[Math.floor(x / 400)]++;
    expect(Array.from(new Set(counts)).sort()).to.eql([0, 4]);
  });

  it('tell a filter about each prop, and leave the others as they are', () => {
    const ramp = polyline([0, 0], [3000, 4000]);
    const rules = { ...ALONG_X, startX: 300, spacing: 900, rowSize: 3, rowSpacing: 50, lift: 20 };
    const told = [];
    const kept = scatter(ramp, { ...rules, filter: (prop) => told.push(prop) && prop.index !== 1 });
    const all = scatter(ramp, rules);
    expect(kept).to.eql(all.filter((_, i) => !(i % 3 === 1 && i < 12)));
    expect(ids(told)).to.eql(ids(all));
    const { x, y, slope, index, rowX } = told[5];
    expect([x, y, slope, index, rowX].map(Math.round)).to.eql([1230, 1640, 53, 2, 1200]);
  });

  it('give a view exactly the props of the whole curve that lie in it, each with its own id', () => {
    const hills = ground(waves(60, { height: 300 }));
    const property = fc.property(fc.nat(12000), fc.nat(2000), anyRules, (from, size, rules) => {
      const all = scatter(hills, rules);
      expect(new Set(ids(all)).size).to.equal(all.length);
      expect(ids(all).every(Number.isSafeInteger)).to.be.true;
      expect(scatter(hills, rules, from, from + size)).to.eql(all.filter(({ x }) => x >= from && x <= from + size));
    });
    fc.assert(property, { seed: 8, numRuns: 80 });
  });

  it('are the same on endless ground whether it is driven to, jumped to or reached from the other side', () => {
    const property = fc.property(fc.constantFrom(1500, 123456, 3e7), anyRules, (x, rules) => {
      const by = (...route) => rounded(scatter(reached(route), rules, x - 1000.5, x + 1000.5));
      expect(by(x - 2500, x - 1500, x - 400))
        .to.eql(by(x))
        .and.eql(by(x + 2700, x + 1400, x + 400));
    });
    fc.assert(property, { seed: 9, numRuns: 40 });
  });

  it('keep the ids that games have saved', () => {
    const first = (terrain, rules) => scatter(terrain, { rowSize: 2, ...rules }, 900, 1500)[0].id;
    expect([first(ground(waves(40))), first(reached([0])), first(reached([0]), ALONG_X)]).to.eql([
      3971940809013777, 1313230957959812, 3653880131981389,
    ]);
  });
});
