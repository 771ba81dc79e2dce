import { expect } from 'chai';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { ChangeTracker } from '../../extensions/curve-texture-2d/assets/base/curve/change-tracker.ts';
import { Curve, CurveType } from '../../extensions/curve-texture-2d/assets/base/curve/curve.ts';
import { PointMode } from '../../extensions/curve-texture-2d/assets/base/curve/point-shape.ts';
import { createSample, SurfaceQueries } from '../../extensions/curve-texture-2d/assets/base/curve/queries.ts';
import { lineOf, surfaceOf } from '../support/core.mjs';
import { AWKWARD, distanceTo, hills, points, probesNear, seeded } from '../support/shapes.mjs';

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const gaps = (line) => line.slice(1).map((point, i) => gap(point, line[i]));
const point = fc.record({ x: fc.integer({ min: -900, max: 900 }), y: fc.integer({ min: -900, max: 900 }) });

describe('curve', () => {
  // Measured from the Store plugin. It leaves spans under 40 px and two-point curves whole, and merges nothing.
  const measured = JSON.parse(readFileSync(new URL('../fixtures/store-plugin-curves.json', import.meta.url)));
  for (const { name, controlPoints, smoothness, closed, curve } of measured) {
    it(`UNIFORM reproduces the Store plugin's ${name}`, () => {
      const input = points(...controlPoints.flat());
      const line = lineOf(surfaceOf(input, { curveType: CurveType.UNIFORM, smoothness, closed }));
      const theirs = points(...curve.flat());
      const kept = theirs.filter((sample, i) => i === 0 || gap(sample, theirs[i - 1]) >= 2);
      for (const sample of kept) expect(Math.min(...line.map((ours) => gap(ours, sample)))).to.be.below(0.01);
      const rulesAgree = input.length > 2 && gaps(input).every((chord) => chord >= 40);
      if (rulesAgree) expect(line).to.have.length(theirs.length);
    });
  }

  it('joins two points with a straight line, also when closed', () => {
    for (const curveType of [0, 1, 2]) {
      const line = lineOf(surfaceOf(points(10, 20, 410, 120), { curveType, closed: curveType === 1 }));
      expect([line[0], line.at(-1)]).to.eql(points(10, 20, 410, 120));
      for (const { x, y } of line) expect(y).to.be.closeTo(20 + (x - 10) / 4, 1e-9);
    }
  });

  it('halves the pieces of a short span, and reads smoothness 0 as 1', () => {
    const pieces = (length, smoothness) => lineOf(surfaceOf(points(0, 0, length, 0), { smoothness })).length - 1;
    expect([pieces(128, 16), pieces(127, 16), pieces(15, 16), pieces(500, 0), pieces(500, 7)]).to.eql([16, 8, 1, 1, 7]);
  });

  it('has no curve with no point, one point or equal points', () => {
    for (const input of [[], points(5, 5), points(5, 5, 5, 5, 5, 5)]) {
      const queries = new SurfaceQueries(surfaceOf(input));
      expect([queries.length, queries.sampleAt(0, createSample()), queries.heightAt(5)]).to.eql([0, null, null]);
    }
  });

  it('merges samples closer than 2 px and keeps the ends', () => {
    const step = fc.record({ x: fc.integer({ min: -3, max: 4 }), y: fc.integer({ min: -3, max: 3 }) });
    fc.assert(
      fc.property(fc.array(step, { minLength: 2, maxLength: 40 }), (steps) => {
        // The walk starts beside a section border.
        const input = steps.reduce(
          (list, { x, y }) => [...list, { x: list.at(-1).x + x, y: list.at(-1).y + y }],
          points(250, 253),
        );
        const line = lineOf(surfaceOf(input));
        expect([line[0], line.at(-1)]).to.eql([input[0], input.at(-1)]);
        if (line.length > 2) expect(Math.min(...gaps(line))).to.be.at.least(2);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('never runs backwards while sorted', () => {
    fc.assert(
      fc.property(fc.array(point, { minLength: 2, maxLength: 12 }), (input) => {
        const line = lineOf(surfaceOf(input, { sortInXDirection: true, smoothness: 32 }));
        expect(line.every(({ x }, i) => i === 0 || x >= line[i - 1].x)).to.equal(true);
      }),
      { seed: 2, numRuns: 200 },
    );
  });

  it('keeps points sorted through edits, and their shapes with them', () => {
    const { curve } = surfaceOf(points(0, 0, 100, 0, 200, 0), { sortInXDirection: true }, [{ width: 3 }]);
    expect(curve.setPoint(0, 150, 9)).to.equal(1);
    expect(curve.insertPoint(0, 500, 1)).to.equal(3);
    expect(curve.getPoints()).to.eql(points(100, 0, 150, 9, 200, 0, 500, 1));
    expect(curve.getShapes().map(({ width }) => width)).to.eql([1, 3, 1, 1]);
  });

  it('makes corners, and follows mirrored and broken handles', () => {
    const slopesAtTop = (shape) => {
      const line = lineOf(surfaceOf(points(0, 0, 1000, 500, 2000, 0), { smoothness: 64 }, [{}, shape]));
      return [64, 65].map((i) => (line[i].y - line[i - 1].y) / (line[i].x - line[i - 1].x));
    };
    const expectSlopes = (shape, slopes) =>
      slopesAtTop(shape).forEach((slope, i) => expect(slope).to.be.closeTo(slopes[i], 0.06));
    expectSlopes({}, [0, 0]);
    expectSlopes({ mode: PointMode.CORNER }, [0.5, -0.5]);
    expectSlopes({ mode: PointMode.SMOOTH, outX: 300, outY: 300 }, [1, 1]);
    expectSlopes({ mode: PointMode.BROKEN, inX: -300, inY: 0, outX: 300, outY: -300 }, [0, -1]);
  });

  it('refuses bad input by name, and changes nothing', () => {
    const { curve } = surfaceOf(points(0, 0, 100, 0));
    expect(() => curve.setPoints(points(1, 1, NaN, 2))).to.throw(/controlPoints\[1\]\.x.*NaN/);
    expect(() => curve.setPoints([{ x: 1, y: '2' }])).to.throw(/controlPoints\[0\]\.y.*"2"/);
    expect(() => curve.setPoints([null])).to.throw(/controlPoints\[0\]/);
    expect(() => curve.setPoints(null)).to.throw(/array/);
    expect(() => curve.setPoint(0, 0, 10000001)).to.throw(/y .*10000001/);
    expect(() => curve.insertPoint(3, 0, 0)).to.throw(/index.* 3/);
    expect(() => curve.removePoint(0.5)).to.throw(/index.* 0.5/);
    expect(() => curve.setPointShape(0, { width: -1 })).to.throw(/width.*-1/);
    expect(() => curve.configure({ closed: true, smoothness: 65 })).to.throw(/smoothness.*65/);
    expect([curve.getPoints(), curve.settings.closed]).to.eql([points(0, 0, 100, 0), false]);
  });

  it('takes 100,000 points and no more', () => {
    const curve = new Curve();
    curve.setPoints(Array.from({ length: 100000 }, (_, i) => ({ x: i * 100, y: 0 })));
    expect(() => curve.insertPoint(0, 0, 0)).to.throw(/100000.*100001/);
    expect(curve.count).to.equal(100000);
  });

  it('ends equal to a fresh build after any edits', () => {
    const layout = ({ chain }) => chain.sections.toArray().map((s) => [s.firstSpan, s.spanCount, s.length, s.index]);
    for (let seed = 1; seed <= 150; seed++) {
      const random = seeded(seed);
      const spacing = [1, 3, 40, 300][seed % 4];
      const settings = { closed: seed % 3 === 0, sortInXDirection: seed % 5 === 0 };
      const place = (i) => [240 + (i + 3 * random()) * spacing, 250 + random() * 4 * spacing];
      const surface = surfaceOf(
        Array.from({ length: 30 }, (_, i) => points(...place(i))[0]),
        settings,
      );
      const { curve } = surface;
      for (let edit = 0; edit < 60; edit++) {
        const [kind, index] = [random(), Math.floor(random() * (curve.count + 1))];
        if (kind < 0.3 || curve.count === 0) curve.insertPoint(index, ...place(index));
        else if (kind < 0.6) curve.setPoint(index % curve.count, ...place(index));
        else if (kind < 0.9) curve.removePoint(index % curve.count);
        else curve.splicePoints(index, Math.min(curve.count - index, 4), []);
        if (random() < 0.5) continue;
        const fresh = surfaceOf(curve.getPoints(), settings);
        expect(JSON.stringify([layout(surface), lineOf(surface)]), `seed ${seed}, edit ${edit}`).to.equal(
          JSON.stringify([layout(fresh), lineOf(fresh)]),
        );
      }
    }
  });

  it('keeps the links and the tree of a fresh build while its ends grow and shrink', () => {
    const stateOf = ({ chain }) => ({
      tree: Array.from(chain.tree.subarray(7, 14 * chain.firstLeaf)),
      links: chain.sections.toArray().map(({ index, previous, next }) => [index, previous?.index, next?.index]),
    });
    const edit = fc.tuple(fc.constantFrom(0, 0.5, 1, 1), fc.integer({ min: -2, max: 3 }));
    const property = fc.property(fc.boolean(), fc.array(edit, { minLength: 40, maxLength: 60 }), (closed, edits) => {
      const surface = surfaceOf([], { closed });
      const { curve } = surface;
      let made = 0;
      for (const [share, growth] of edits) {
        const at = (count) => Math.round(share * count);
        for (let i = 0; i < growth; i++) curve.insertPoint(at(curve.count), 300 * made, 200 * Math.sin(made++));
        for (let i = 0; i > growth && curve.count > 0; i--) curve.removePoint(at(curve.count - 1));
        if (surface.chain.sections.count === 0) continue;
        expect(stateOf(surface)).to.eql(stateOf(surfaceOf(curve.getPoints(), { closed })));
      }
    });
    fc.assert(property, { seed: 3, numRuns: 20 });
  });

  it('reports a range that holds the change and little more', () => {
    const surface = surfaceOf(hills(200));
    const tracker = new ChangeTracker(surface, false);
    expect(tracker.take()).to.equal(null);
    surface.curve.setPoint(100, 10050, 500);
    const { from, to, bounds } = tracker.take();
    const distanceOf = (i) =>
      new SurfaceQueries(surface).nearest(hills(200)[i].x, hills(200)[i].y, createSample()).distance;
    expect(from).to.be.within(distanceOf(92), distanceOf(98) + 1e-6);
    expect(to).to.be.within(distanceOf(102) - 1e-6, distanceOf(108));
    expect(bounds.maxY).to.be.at.least(500);
    expect(tracker.take()).to.equal(null);
  });
});

describe('queries', () => {
  it('gives a length within 0.1% of a dense reference at the default smoothness', () => {
    // The uniform Catmull-Rom formula, at 2,000 steps a span.
    const input = hills(30);
    const reflect = (a, b) => ({ x: 2 * a.x - b.x, y: 2 * a.y - b.y });
    const padded = [reflect(input[0], input[1]), ...input, reflect(input.at(-1), input.at(-2))];
    const dense = Array.from({ length: 29 * 2000 }, (_, i) => {
      const [a, b, c, d] = padded.slice(Math.floor(i / 2000));
      const t = (i % 2000) / 2000;
      const at = (k) =>
        b[k] +
        (t * (c[k] - a[k] + t * (2 * a[k] - 5 * b[k] + 4 * c[k] - d[k] + t * (3 * (b[k] - c[k]) + d[k] - a[k])))) / 2;
      return { x: at('x'), y: at('y') };
    });
    const reference = gaps([...dense, input.at(-1)]).reduce((sum, length) => sum + length);
    const { length } = new SurfaceQueries(surfaceOf(input, { curveType: CurveType.UNIFORM, smoothness: 16 }));
    expect(length / reference).to.be.closeTo(1, 0.001);
  });

  for (const [name, input] of Object.entries({ ...AWKWARD, 'a cusp and a wall': points(0, 0, 0, 200, 0, 0, 90, 0) })) {
    it(`agrees with a search of every segment on ${name}`, () => {
      const surface = surfaceOf(input);
      const [queries, line, out] = [new SurfaceQueries(surface), lineOf(surface), createSample()];
      for (const p of probesNear(line, 150, 100)) {
        const { position, distance, tangent, normal } = structuredClone(queries.nearest(p.x, p.y, out));
        expect(gap(position, p)).to.be.closeTo(distanceTo(line, p), 1e-6);
        expect(gap(queries.sampleAt(distance, out).position, position)).to.be.below(1e-6);
        expect(Math.hypot(tangent.x, tangent.y)).to.be.closeTo(1, 1e-9);
        expect(gap(normal, { x: -tangent.y, y: tangent.x })).to.equal(0);
        const heights = line.slice(1).flatMap((b, i) => {
          const a = line[i];
          return a.x < p.x !== b.x < p.x ? [a.y + ((b.y - a.y) * (p.x - a.x)) / (b.x - a.x)] : [];
        });
        const below = heights.filter((y) => y < p.y);
        expect(queries.heightAt(p.x) ?? -1e9).to.be.closeTo(Math.max(-1e9, ...heights), 1e-6);
        expect(queries.raycast(p.x, p.y, p.x, -5000, out)?.position.y ?? -1e9).to.be.closeTo(
          Math.max(-1e9, ...below),
          1e-6,
        );
      }
    });
  }

  it('spaces samples evenly on straights and bends alike', () => {
    const queries = new SurfaceQueries(surfaceOf(AWKWARD['uneven spacing'], { smoothness: 32 }));
    const samples = Array.from({ length: 1000 }, (_, i) => queries.sampleAt(i * 2, createSample()).position);
    for (const step of gaps(samples.slice(0, Math.floor(queries.length / 2))))
      expect(step).to.be.within(1.85, 2 + 1e-9);
  });

  it('clamps on an open curve, wraps on a loop, and points normals out of it either way round', () => {
    const square = points(0, 0, 100, 0, 100, 100, 0, 100);
    const at = (input, closed, distance) =>
      new SurfaceQueries(surfaceOf(input, { closed, curveType: CurveType.LINEAR })).sampleAt(distance, createSample());
    expect([at(square, false, -5).position, at(square, false, 999).position]).to.eql(points(0, 0, 0, 100));
    expect([at(square, true, 450).position, at(square, true, -50).position]).to.eql(points(50, 0, 0, 50));
    expect([at(square, true, 50).normal, at(square.toReversed(), true, 50).normal]).to.eql(points(0, -1, 0, 1));
  });

  it('points normals out of the wall of a hanging step, whichever way the curve runs', () => {
    const stair = points(0, 0, 100, 0, 100, 100, 200, 100);
    for (const input of [stair, stair.toReversed()]) {
      const queries = new SurfaceQueries(surfaceOf(input, { curveType: CurveType.LINEAR }));
      queries.solidBelow = true;
      expect([50, 150].map((distance) => queries.sampleAt(distance, createSample()).normal)).to.eql(
        points(0, 1, -1, 0),
      );
    }
  });

  it('is right at once after an edit, and names the span', () => {
    const surface = surfaceOf(points(0, 0, 1000, 0, 2000, 0), { curveType: CurveType.LINEAR });
    const queries = new SurfaceQueries(surface);
    expect([queries.heightAt(1000), queries.spanAt(1500)]).to.eql([0, 1]);
    surface.curve.insertPoint(1, 500, 70);
    expect([queries.heightAt(500), queries.spanAt(1500), queries.heightAt(2001)]).to.eql([70, 2, null]);
    expect(() => queries.heightAt(NaN)).to.throw(/x.*NaN/);
  });
});
