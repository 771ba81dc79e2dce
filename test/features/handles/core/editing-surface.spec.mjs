import { expect } from 'chai';
import fc from 'fast-check';
import { Curve } from '../../../../extensions/curve-texture-2d/assets/base/curve/curve.ts';
import { SurfaceQueries } from '../../../../extensions/curve-texture-2d/assets/base/curve/queries.ts';
import { STRIDE, Y } from '../../../../extensions/curve-texture-2d/assets/base/curve/section.ts';
import { Surface } from '../../../../extensions/curve-texture-2d/assets/base/curve/surface.ts';
import * as editing from '../../../../extensions/curve-texture-2d/source/editing/index.ts';
import { Script } from '../../../support/editor/script.mjs';

const { applyOperation, readPoints, simplify, spaceEvenly, SurfaceCurve } = editing;

function play(points, settings = {}) {
  const surface = new Surface(new Curve());
  surface.curve.configure(settings);
  surface.curve.setPoints(points.map(([x, y]) => ({ x, y })));
  return Object.assign(new Script(new SurfaceCurve(() => surface)), { surface });
}

function samplesOf(curve) {
  return Array.from({ length: curve.sampleCount }, (_, i) => {
    const at = {};
    curve.getSample(i, at);
    return at;
  });
}

describe('editing a real surface', () => {
  const coordinate = fc.integer({ min: -12, max: 12 }).map((i) => i * 100);
  const place = fc.tuple(coordinate, coordinate);
  const settings = fc.record({ closed: fc.boolean(), sortInXDirection: fc.boolean(), curveType: fc.nat(2) });
  const points = fc.uniqueArray(place, { minLength: 3, maxLength: 12, selector: String });
  const options = { seed: 11, numRuns: 80 };

  it('moves the whole selection by one offset, reads fresh samples, and restores all on Esc', () => {
    const property = fc.property(
      points,
      settings,
      fc.array(place, { minLength: 1, maxLength: 4 }),
      (points, settings, path) => {
        const s = play(points, settings);
        // Widths tell the points apart.
        points.forEach((_, i) => s.curve.setPointShape(i, { width: i + 1 }));
        const before = readPoints(s.curve);
        s.editor.selection = before.map((_, i) => i).filter((i) => i % 2 === 0);
        s.down(before[0].x, before[0].y);
        for (const [x, y] of path) {
          s.move(x, y);
          for (const point of readPoints(s.curve)) {
            const moved = point.width % 2;
            const start = before[point.width - 1];
            expect(point).to.include({
              x: start.x + moved * (x - before[0].x),
              y: start.y + moved * (y - before[0].y),
            });
          }
          expect(samplesOf(s.curve)).to.eql(new SurfaceQueries(s.surface).getCurvePoints());
        }
        expect(readPoints(s.key('Escape').curve)).to.eql(before);
      },
    );
    fc.assert(property, options);
  });

  it('simplifies to a curve that stays near every old point', () => {
    const wave = fc.tuple(fc.integer({ min: 10, max: 200 }), fc.integer({ min: 8, max: 40 }));
    const kind = fc.record({ closed: fc.boolean(), sortInXDirection: fc.boolean(), curveType: fc.constantFrom(0, 2) });
    const property = fc.property(wave, kind, ([height, period], kind) => {
      const points = Array.from({ length: 200 }, (_, i) => {
        const bump = height * Math.sin(i / period);
        return kind.closed ? [Math.cos, Math.sin].map((f) => (600 + bump) * f((i * Math.PI) / 100)) : [i * 10, bump];
      });
      const s = play(points, kind);
      s.editor.edit((session) => applyOperation(session, 'Simplify', simplify(2)));
      expect(s.curve.pointCount).to.be.below(120);
      for (const [x, y] of points) {
        const { position } = s.curve.nearest(x, y);
        expect(Math.hypot(position.x - x, position.y - y)).to.be.below(3);
      }
    });
    fc.assert(property, options);
  });

  it('spaces points evenly along the curve, not along its chords', () => {
    const s = play([0, 20, 60, 200, 260, 500, 560, 600].map((x) => [x, 100 * Math.sin(x / 100)]));
    const old = new SurfaceQueries(s.surface.snapshot());
    s.editor.edit((session) => applyOperation(session, 'Space', spaceEvenly));
    s.points.forEach(([x, y], i) => {
      const { position } = old.sampleAt((old.length * i) / 7, { position: {}, tangent: {}, normal: {} });
      expect(Math.hypot(position.x - x, position.y - y)).to.be.below(1e-3);
    });
  });

  it('edits the curve through the points when a modifier displaces the surface, and lets go of it', () => {
    const s = play([
      [0, 0],
      [200, 0],
    ]);
    const listeners = s.surface.curve.listeners.length;
    s.move(100, 0).surface.modifiers.push({
      apply(section) {
        for (let i = 0; i < section.count; i++) section.samples[i * STRIDE + Y] += 50;
      },
    });
    s.surface.invalidate();
    expect(s.click(100, 50).click(100, 0).points).to.eql([
      [0, 0],
      [100, 0],
      [200, 0],
    ]);
    s.curve.dispose();
    expect(s.surface.curve.listeners).to.have.length(listeners);
  });
});
