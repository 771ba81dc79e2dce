import { expect } from 'chai';
import fc from 'fast-check';
import * as editing from '../../extensions/curve-texture-2d/source/editing/index.ts';
import { PolylineCurve, Script } from '../support/editor/script.mjs';

const { applyOperation, centrePivot, flip, reverse, simplify, smooth, spaceEvenly, symmetric } = editing;
const at = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));
const ORIGIN = { x: 0, y: 0 };

function run(operations, points, options, selection = []) {
  const s = new Script(new PolylineCurve(points, options));
  s.editor.selection = selection;
  for (const operation of [operations].flat()) s.editor.edit((session) => applyOperation(session, 'Do', operation));
  return s;
}

describe('point operations', () => {
  const zigzag = at('0,0 100,40 200,-40 300,40 400,-40 500,0');

  it('smooths bumps, leaving ends, corners and unselected points', () => {
    const s = run(smooth, zigzag, { sorted: true });
    expect(s.log).to.eql(['Do', 'commit']);
    expect(s.points.map(([x]) => x)).to.eql(zigzag.map(([x]) => x));
    for (const [, y] of s.points) expect(Math.abs(y)).to.be.below(20);
    const some = run(smooth, zigzag.with(2, [200, -40, { mode: 1 }]), {}, [1, 2]).points;
    expect(some.with(1, zigzag[1])).to.eql(zigzag);
    expect(some[1]).to.not.eql(zigzag[1]);
  });

  it('does not shrink a loop when smoothing', () => {
    const ring = Array.from({ length: 12 }, (_, i) => [Math.cos, Math.sin].map((f) => 100 * f((i * Math.PI) / 6)));
    expect(Math.hypot(...run(smooth, ring, { closed: true }).points[0])).to.be.closeTo(100, 1);
  });

  it('simplifies, but keeps points with a shape of their own', () => {
    const line = Array.from({ length: 50 }, (_, i) => [i * 10, i * 5, i === 20 ? { mode: 1 } : {}]);
    expect(run(simplify(1), line).points).to.eql(at('0,0 200,100 490,245'));
    expect(run(simplify(1), zigzag).log).to.eql([]);
  });

  it('spaces evenly between corners, and round a loop', () => {
    const line = [
      [0, 0],
      [10, 0],
      [200, 0, { mode: 1 }],
      [200, 5],
      [200, 6],
      [200, 90],
    ];
    expect(run(spaceEvenly, line).points).to.eql(at('0,0 100,0 200,0 200,30 200,60 200,90'));
    const square = at('0,0 10,0 20,0 30,0 40,0 100,0 100,100 0,100');
    expect(run(spaceEvenly, square, { closed: true }).points).to.eql(
      at('0,0 50,0 100,0 100,50 100,100 50,100 0,100 0,50'),
    );
  });

  it('reverses tangents and span edges with the points', () => {
    const [a, b] = run(reverse, [
      [0, 0, { edge: 4 }],
      [9, 0, { inX: -1, outX: 2, edge: 5 }],
      [20, 0],
    ]).curve.points;
    expect(a).to.include({ x: 20, edge: 5 });
    expect(b).to.include({ inX: 2, outX: -1, edge: 4 });
  });

  it('flips in place, still left to right, and centres', () => {
    const hill = at('100,0 120,50 200,10');
    expect(run(flip('x'), hill).points).to.eql(at('100,10 180,50 200,0'));
    expect(run(flip('y'), hill).points).to.eql(at('100,50 120,0 200,40'));
    expect(run(centrePivot, hill).points).to.eql(at('-50,-25 -30,25 50,-15'));
  });

  it('makes a curve symmetric about a line or a point', () => {
    const hill = at('-200,0 -100,60 100,20 150,0');
    expect(run(symmetric('left-right', ORIGIN), hill).points).to.eql(at('-200,0 -100,60 0,40 100,60 200,0'));
    expect(run(symmetric('point', ORIGIN), hill).points).to.eql(at('-200,0 -100,60 0,0 100,-60 200,0'));
    expect(run(symmetric('left-right', ORIGIN), at('0,5 90,0')).points).to.eql(at('-90,0 0,5 90,0'));
    const loop = run(symmetric('top-bottom', ORIGIN), at('-50,0 0,70 50,0 10,-5'), { closed: true });
    expect(loop.points).to.eql(at('-50,0 0,70 50,0 0,-70'));
  });

  const whole = fc.integer({ min: -6, max: 6 }).map((i) => i * 32);
  const shape = fc.record({ mode: fc.nat(3), inX: whole, outY: whole, edge: fc.integer({ min: -2, max: 2 }) });
  const curves = fc.tuple(
    fc.array(fc.tuple(whole, whole, shape), { maxLength: 10 }),
    fc.record({ closed: fc.boolean() }),
  );
  const forAnyCurve = (check) =>
    fc.assert(
      fc.property(curves, (curve) => void check(...curve)),
      { seed: 3, numRuns: 200 },
    );

  it('undoes a reverse or a flip by doing it again', () => {
    forAnyCurve((points, options) => {
      for (const operation of [reverse, flip('x'), flip('y')]) {
        expect(run([operation, operation], points, options).curve.points).to.eql(new PolylineCurve(points).points);
      }
    });
  });

  it('gives symmetric, finite points for any curve', () => {
    forAnyCurve((points, options) => {
      for (const [kind, sx, sy] of [
        ['left-right', -1, 1],
        ['top-bottom', 1, -1],
        ['point', -1, -1],
      ]) {
        const s = run(symmetric(kind, ORIGIN), points, options);
        if (s.log.length > 0) expect(s.points.map(([x, y]) => [x * sx + 0, y * sy + 0])).to.have.deep.members(s.points);
      }
      const mixed = run([smooth, spaceEvenly, simplify(2), centrePivot], points, options).curve.points;
      expect(
        mixed.flatMap(({ color, ...point }) => Object.values({ ...point, ...color })).every(Number.isFinite),
      ).to.equal(true);
    });
  });
});
