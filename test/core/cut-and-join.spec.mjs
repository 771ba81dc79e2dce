import { expect } from 'chai';
import fc from 'fast-check';
import { PointMode } from '../../extensions/curve-texture-2d/assets/base/curve/point-shape.ts';
import { MERGE_DISTANCE } from '../../extensions/curve-texture-2d/assets/base/geometry/tolerances.ts';
import * as editing from '../../extensions/curve-texture-2d/source/editing/index.ts';
import { lineOf, surfaceOf } from '../support/core.mjs';
import { area, distanceTo, hills, points } from '../support/shapes.mjs';

const { between, closeCurve, cutCurve, IDENTITY, joinCurves, mapPoint, Refusal } = editing;

/** Pixels. The manual states it. */
const TOLERANCE = 1;
const RUNS = { seed: 13, numRuns: 300 };

const surfaceFor = ({ points: list, closed, sortInXDirection }, { settings }) =>
  surfaceOf(list, { ...settings, closed, sortInXDirection }, list);
const withMiddles = (line) =>
  line.flatMap((p, i) => (i > 0 ? [{ x: (p.x + line[i - 1].x) / 2, y: (p.y + line[i - 1].y) / 2 }, p] : [p]));
/** How far the farthest place on `lines` is from `others`. */
const stray = (lines, others) =>
  Math.max(...lines.flatMap(withMiddles).map((p) => Math.min(...others.map((line) => distanceTo(line, p)))));
/** Drawing merges corners under 2 px apart, so it may skip the point at a needle's tip, and does not at an end. */
function toleranceFor(...surfaces) {
  const drawsAll = (surface) => surface.curve.getPoints().every((p) => distanceTo(lineOf(surface), p) < 1e-6);
  return surfaces.every(drawsAll) ? TOLERANCE : MERGE_DISTANCE;
}
const modesOf = (outline) => outline.points.map(({ mode }) => mode);

const whole = (min, max) => fc.integer({ min, max });
const point = fc.record({
  x: whole(-900, 900),
  y: whole(-400, 400),
  mode: fc.constantFrom(0, 0, 0, 1, 2, 3),
  inX: whole(-200, 200),
  inY: whole(-200, 200),
  outX: whole(-200, 200),
  outY: whole(-200, 200),
});
const anyCurve = (closed) =>
  fc
    .record({
      list: fc.uniqueArray(point, { minLength: 3, maxLength: 7, comparator: (a, b) => Math.abs(a.x - b.x) < 12 }),
      curveType: whole(0, 2),
      smoothness: fc.constantFrom(16, 16, 0, 3, 64),
      sortInXDirection: fc.boolean(),
      closed,
    })
    .map(({ list, ...settings }) => surfaceOf(list, settings, list));
const anyTransform = fc
  .tuple(whole(0, 359), whole(5, 30), whole(5, 30), fc.boolean(), whole(-2000, 2000), whole(-2000, 2000))
  .map(([degrees, wide, tall, isMirrored, x, y]) => {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const [sx, sy] = [(isMirrored ? -wide : wide) / 10, tall / 10];
    return [cos * sx, sin * sx, -sin * sy, cos * sy, x, y];
  });
const anyEnd = fc.constantFrom('start', 'end');

describe('cutting a curve', () => {
  it('moves nothing, for every curve type, point mode and smoothness, sorted or not', () => {
    const cuts = fc.tuple(anyCurve(fc.boolean()), whole(0, 100), fc.option(whole(5, 95), { freq: 3 }));
    const holds = fc.property(cuts, ([surface, pick, percent]) => {
      const { curve, chain } = surface;
      const editable = new editing.SurfaceCurve(() => surface);
      const before = lineOf(surface);
      let place = { index: 1 + (pick % (curve.count - 2)) };
      if (percent !== null) {
        const marked = withMiddles(before);
        const at = marked[Math.floor((marked.length * percent) / 100)];
        fc.pre([before[0], before.at(-1)].every(({ x, y }) => Math.hypot(x - at.x, y - at.y) > 4));
        place = { index: editable.spanAt(editable.nearest(at.x, at.y).distance), at };
      }
      const surfaces = cutCurve(curve, place).map((outline) => surfaceFor(outline, curve));
      const parts = surfaces.map(lineOf);
      expect(parts).to.have.length(chain.closed ? 1 : 2);
      expect(parts.at(-1)[0]).to.eql(parts[0].at(-1));
      expect(Math.max(stray(parts, [before]), stray([before], parts))).to.be.below(toleranceFor(surface, ...surfaces));
    });
    fc.assert(holds, RUNS);
  });

  it('adds one point to each part of everyday ground, and gives handles only to the points beside the cut', () => {
    const { curve } = surfaceOf(hills(9), { smoothness: 16, sortInXDirection: true });
    const [left, right] = cutCurve(curve, { index: 3, at: { x: 400, y: 240 } });
    expect([modesOf(left), modesOf(right)]).to.eql([
      [0, 0, 0, 3, 3],
      [3, 3, 0, 0, 0, 0],
    ]);
    expect([left.sortInXDirection, right.sortInXDirection, left.notes, right.notes]).to.eql([true, true, [], []]);
  });

  it('leaves straight lines plain, and carries width and edge over the cut', () => {
    const { curve } = surfaceOf(points(0, 0, 400, 0), { curveType: 2 }, [{ width: 1, edge: 2 }, { width: 3 }]);
    const [left, right] = cutCurve(curve, { index: 0, at: { x: 110, y: 5 } });
    expect([...modesOf(left), ...modesOf(right)]).to.eql([0, 0, 0, 0]);
    expect(right.points[0]).to.include({ x: 110, y: 0, edge: 2 });
    expect(right.points[0].width).to.be.closeTo(1.55, 1e-9);
  });

  it('keeps the corners of a coarse span as points, and says so', () => {
    const { curve } = surfaceOf(points(0, 0, 300, 300, 600, 0), { smoothness: 3 });
    const [left] = cutCurve(curve, { index: 0, at: { x: 250, y: 270 } });
    expect(modesOf(left)).to.include(PointMode.CORNER);
    expect(left.notes[0][0]).to.contain('coarsely drawn');
  });

  it('opens a loop clockwise and unsorted, so that its solid side stays', () => {
    const square = points(0, 0, 200, 0, 200, 200, 0, 200);
    for (const list of [square, square.toReversed()]) {
      const [opened] = cutCurve(surfaceOf(list, { closed: true, sortInXDirection: true }).curve, { index: 0 });
      expect([opened.closed, opened.sortInXDirection, opened.points.length]).to.eql([false, false, 5]);
      expect(area(opened.points)).to.be.below(0);
    }
  });

  it('refuses the ends and points that do not exist', () => {
    const { curve } = surfaceOf(points(0, 0, 100, 0, 200, 0));
    for (const place of [0, 2, 3, -1, NaN].map((index) => ({ index })).concat({ index: 1, at: { x: 900, y: 0 } })) {
      expect(() => cutCurve(curve, place)).to.throw(Refusal, 'each part needs two points');
    }
  });
});

describe('joining curves', () => {
  const END_TO_START = { ownEnd: 'end', otherEnd: 'start', toOwn: IDENTITY };

  it('moves neither, whatever their settings, their transforms and the pair of ends', () => {
    const open = anyCurve(fc.constant(false));
    const joins = fc.tuple(open, open, anyTransform, anyTransform, anyEnd, anyEnd);
    const holds = fc.property(joins, ([own, other, ownWorld, otherWorld, ownEnd, otherEnd]) => {
      const toOwn = between(otherWorld, ownWorld);
      const [ours, theirs] = [lineOf(own), lineOf(other).map((p) => mapPoint(toOwn, p))];
      const [here, there] = [mapPoint(ownWorld, theirs[0]), mapPoint(otherWorld, lineOf(other)[0])];
      expect(Math.hypot(here.x - there.x, here.y - there.y)).to.be.below(1e-6);
      // The drawn curve merges corners that are under 2 px apart.
      fc.pre(theirs.every((p, i) => i === 0 || Math.hypot(p.x - theirs[i - 1].x, p.y - theirs[i - 1].y) >= 2));
      const surface = surfaceFor(joinCurves(own.curve, other.curve, { ownEnd, otherEnd, toOwn }), own.curve);
      const joined = lineOf(surface);
      expect(stray([ours, theirs], [joined])).to.be.below(toleranceFor(own, other, surface));
      const far = otherEnd === 'start' ? theirs.at(-1) : theirs[0];
      expect([joined[0], joined.at(-1)]).to.eql(ownEnd === 'end' ? [ours[0], far] : [far, ours.at(-1)]);
    });
    fc.assert(holds, RUNS);
  });

  it('closes a curve without moving it', () => {
    const holds = fc.property(anyCurve(fc.constant(false)), (surface) => {
      const loop = surfaceFor(closeCurve(surface.curve), surface.curve);
      expect(loop.chain.closed).to.equal(true);
      expect(stray([lineOf(surface)], [lineOf(loop)])).to.be.below(toleranceFor(surface, loop));
    });
    fc.assert(holds, RUNS);
  });

  it('gives back the very points that were cut', () => {
    const { curve } = surfaceOf(hills(7), { sortInXDirection: true });
    const [left, right] = cutCurve(curve, { index: 3 }).map((outline) => surfaceFor(outline, curve).curve);
    const seam = editing.nearestSeam(right, left, IDENTITY);
    for (const joined of [joinCurves(left, right, END_TO_START), joinCurves(right, left, seam)]) {
      expect(joined.points).to.eql(curve.getPoints().map((at, i) => ({ ...at, ...curve.getPointShape(i) })));
      expect(joined.sortInXDirection).to.equal(true);
    }
    const loop = surfaceOf(points(0, 0, 0, 200, 200, 200, 200, 0), { closed: true }).curve;
    const closed = closeCurve(surfaceFor(cutCurve(loop, { index: 0 })[0], loop).curve);
    expect([closed.points.map(({ x, y }) => ({ x, y })), modesOf(closed)]).to.eql([loop.getPoints(), [0, 0, 0, 0]]);
  });

  it('bridges a gap without a kink, and keeps the thickness of a scaled band', () => {
    const { curve } = surfaceOf(points(0, 0, 100, 0));
    const joined = joinCurves(curve, curve, { ...END_TO_START, toOwn: [2, 0, 0, 2, 400, 400] }).points;
    expect(joined.map(({ width }) => width)).to.eql([1, 1, 2, 2]);
    expect([joined[1].outY, joined[2].inY, Math.round(joined[1].outX), Math.round(joined[2].inX)]).to.eql([
      0, 0, 167, -167,
    ]);
  });

  it('turns sorting off when the result runs backwards, and says so', () => {
    const { curve } = surfaceOf(points(0, 0, 300, 0), { sortInXDirection: true });
    const joined = joinCurves(curve, curve, { ownEnd: 'end', otherEnd: 'end', toOwn: [1, 0, 0, 1, 0, 200] });
    expect([joined.sortInXDirection, joined.notes[0][0]]).to.eql([false, 'Sort by X is now off, to keep the shape.']);
  });

  it('refuses loops, too few points, and places out of range', () => {
    const line = surfaceOf(points(0, 0, 100, 0)).curve;
    const loop = surfaceOf(points(0, 0, 100, 0, 0, 100), { closed: true }).curve;
    expect(() => joinCurves(line, loop, END_TO_START)).to.throw(Refusal, 'Cut a loop open first');
    expect(() => joinCurves(surfaceOf([]).curve, line, END_TO_START)).to.throw(Refusal, 'two points or more');
    expect(() => closeCurve(line)).to.throw(Refusal, 'three points');
    expect(() => joinCurves(line, line, { ...END_TO_START, toOwn: [1, 0, 0, 1, 2e7, 0] })).to.throw(Refusal, 'pivot');
    expect(between([0, 0, 0, 1, 0, 0], IDENTITY)).to.equal(null);
  });
});
