import { expect } from 'chai';
import fc from 'fast-check';
import { createSample } from '../../../../extensions/curve-texture-2d/assets/base/curve/queries.ts';
import { Course } from '../../../../extensions/curve-texture-2d/assets/features/endless/course.ts';
import { EndlessStream } from '../../../../extensions/curve-texture-2d/assets/features/endless/stream.ts';
import { MAX_PROPS } from '../../../../extensions/curve-texture-2d/assets/features/props/scatter.ts';
import { circle, ground, waves } from '../../../support/generate.mjs';
import { rounded, scatter } from '../../../support/props.mjs';

function gaps({ queries }, props) {
  const distances = props.map(({ x, y }) => queries.nearest(x, y, createSample()).distance);
  return distances.slice(1).map((distance, i) => distance - distances[i]);
}

const line = (length, y = 0) =>
  ground([
    { x: 0, y: 0 },
    { x: length, y },
  ]);

describe('scattering props', () => {
  it('spaces them by distance along the curve, on bends as on straights', () => {
    const hills = ground(waves(80, { height: 150 }));
    for (const spacing of [20, 50, 100, 200]) {
      const props = scatter(hills, { spacing, jitter: 0 });
      for (const gap of gaps(hills, props)) expect(gap / spacing).to.be.within(0.94, 1.06);
      expect((props.length * spacing) / hills.queries.length).to.be.closeTo(1, 0.02);
    }
  });

  it('is exact on level ground, also with a spacing longer than a run', () => {
    const flat = ground(waves(400, { height: 0 }));
    for (const spacing of [64, 333, 5000]) {
      for (const gap of gaps(flat, scatter(flat, { spacing, jitter: 0 }))) expect(gap).to.be.closeTo(spacing, 1e-6);
    }
  });

  it('goes right round a loop, with no gap or double at its start', () => {
    for (const radius of [200, 3000]) {
      const ring = ground(circle(radius), { closed: true });
      const props = scatter(ring, { spacing: 50, jitter: 0 });
      props.forEach(({ x, y }, i) => {
        const next = props[(i + 1) % props.length];
        expect(Math.hypot(next.x - x, next.y - y)).to.be.within(45, 55);
      });
      expect(new Set(props.map(({ id }) => id)).size).to.equal(props.length);
    }
  });

  it('jitters and scales by the seed, within the ranges', () => {
    const flat = line(20000);
    const options = { spacing: 100, jitter: 0.6, minScale: 0.5, maxScale: 2, seed: 9 };
    const props = scatter(flat, options);
    expect(props)
      .to.eql(scatter(flat, options))
      .and.not.eql(scatter(flat, { ...options, seed: 10 }));
    expect(Math.min(...gaps(flat, props))).to.be.within(40, 55);
    expect(Math.max(...gaps(flat, props))).to.be.within(145, 160);
    expect(Math.min(...props.map(({ scale }) => scale))).to.be.within(0.5, 0.6);
    expect(Math.max(...props.map(({ scale }) => scale))).to.be.within(1.9, 2);
  });

  it('filters by slope without moving the others', () => {
    const hills = ground(waves(40, { height: 150 }));
    const kept = scatter(hills, { spacing: 40 }).filter(({ angle }) => Math.abs(angle) >= 10 && Math.abs(angle) <= 30);
    expect(kept.length).to.be.within(30, 150);
    expect(scatter(hills, { spacing: 40, minSlope: 10, maxSlope: 30 })).to.eql(kept);
  });

  it('aligns to the surface by a share, and lifts along the prop', () => {
    const first = (options) => scatter(line(1000, 1000), options)[0];
    expect([0, 0.5, 1].map((alignment) => Math.round(10 * first({ alignment }).angle))).to.eql([0, 225, 450]);
    expect(first({ lift: 10, alignment: 0 }).y - first().y).to.be.closeTo(10, 1e-9);
    expect(first({ lift: 10 }).x - first().x).to.be.closeTo(-10 * Math.SQRT1_2, 1e-9);
  });

  it('leaves props far from an edit as they are, before it and after it', () => {
    const spacings = fc.constantFrom(30, 100, 700);
    const property = fc.property(fc.nat(99), fc.nat(2), spacings, (index, edit, spacing) => {
      const hills = ground(waves(100));
      const x = 200 * index;
      // A run, and the three spans that a point shapes.
      const far = () => rounded(scatter(hills, { spacing }).filter((prop) => Math.abs(prop.x - x) > 2048 + 600));
      const before = far();
      if (edit === 0) hills.curve.setPoint(index, x + 50, 700);
      else if (edit === 1) hills.curve.insertPoint(index, x - 90, -300);
      else hills.curve.removePoint(index);
      expect(far()).to.eql(before).and.have.length.above(15);
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
  });

  it('gives a view exactly the props of the whole curve that lie in it', () => {
    const hills = ground(waves(60, { height: 300 }));
    const property = fc.property(
      fc.nat(12000),
      fc.nat(2000),
      fc.integer({ min: 10, max: 900 }),
      (from, size, spacing) => {
        const all = scatter(hills, { spacing, jitter: 1 });
        const inView = all.filter(({ x }) => x >= from && x <= from + size);
        expect(scatter(hills, { spacing, jitter: 1 }, from, from + size)).to.eql(inView);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 60 });
  });

  it('does not visit the rest of a very long curve, and stops at its limit', () => {
    const long = line(1e7);
    const { sampleAt } = long.queries;
    let visits = 0;
    long.queries.sampleAt = (...place) => (visits++, sampleAt.apply(long.queries, place));
    expect(scatter(long, { spacing: 10, jitter: 0 }, 5e6, 5e6 + 1000)).to.have.length(100);
    expect(visits).to.be.below(150);
    expect(scatter(long, { spacing: 10 })).to.have.length(MAX_PROPS);
  });

  it('gives endless ground the same props whichever way it came', () => {
    const reached = (route, spacing) => {
      const terrain = ground();
      const stream = new EndlessStream(terrain.surface);
      stream.show(new Course({ radius: 1000 }, null), route[0]);
      for (const x of route) stream.moveTo(x);
      return rounded(scatter(terrain, { spacing, jitter: 1 }, 3e7 - 1000, 3e7 + 1000));
    };
    for (const spacing of [50, 300, 900]) {
      expect(reached([3e7 - 1500, 3e7 - 700, 3e7], spacing))
        .to.eql(reached([3e7 + 900, 3e7], spacing))
        .and.have.length.within(Math.floor(2000 / spacing) - 1, 2400 / spacing + 1);
    }
  });
});
