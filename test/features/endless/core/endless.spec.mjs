import { expect } from 'chai';
import fc from 'fast-check';
import { Course } from '../../../../extensions/curve-texture-2d/assets/features/endless/course.ts';
import { EndlessStream } from '../../../../extensions/curve-texture-2d/assets/features/endless/stream.ts';
import { createSample } from '../../../../extensions/curve-texture-2d/assets/base/curve/queries.ts';
import { View } from '../../../../extensions/curve-texture-2d/assets/base/mesh/mesh-data.ts';
import { TerrainMesh } from '../../../../extensions/curve-texture-2d/assets/base/mesh/terrain-mesh.ts';
import { TerrainSolid } from '../../../../extensions/curve-texture-2d/assets/base/solid/terrain-solid.ts';
import { ground, widestSeam } from '../../../support/generate.mjs';

function endless(options = {}, heightFunction = null, x = 0) {
  const terrain = ground();
  const stream = new EndlessStream(terrain.surface);
  stream.show(new Course(options, heightFunction), x);
  const near = (centre) => terrain.queries.getCurvePoints().filter(({ x }) => Math.abs(x - centre) <= 2048);
  return { ...terrain, stream, near };
}

function endlessHeights(options, heightFunction) {
  const course = new Course(options, heightFunction);
  return (x) => course.heightAt(x);
}

function steepest(points) {
  const slopes = points.slice(1).map(({ x, y }, i) => Math.abs((y - points[i].y) / (x - points[i].x)));
  return (Math.atan(Math.max(...slopes)) * 180) / Math.PI;
}

describe('endless ground', () => {
  it('is the same, to the bit, whatever steps and jumps led there', () => {
    const moves = fc.array(fc.oneof(fc.integer({ min: -900, max: 900 }), fc.integer({ min: -9000, max: 9000 })));
    const property = fc.property(fc.integer(), fc.integer({ min: -1e9, max: 1e9 }), moves, (seed, start, steps) => {
      const options = { seed, hillHeight: 1500, maxSlope: 20 };
      const driven = endless(options);
      let x = start;
      for (const step of [0, ...steps]) driven.stream.moveTo((x += step));
      expect(driven.near(x))
        .to.have.length(endless(options, null, x).near(x).length)
        .and.length.above(500);
      expect(driven.near(x)).to.eql(endless(options, null, x).near(x));
      expect(widestSeam(driven.surface)).to.equal(0);
    });
    fc.assert(property, { seed: 2, numRuns: 40 });
  });

  it('differs between seeds, and between the two directions', () => {
    const [one, two] = [endlessHeights({ seed: 1 }, null), endlessHeights({ seed: 2 }, null)];
    expect(one(5000)).to.not.be.closeTo(two(5000), 1);
    expect(one(5000)).to.not.be.closeTo(one(-5000), 1);
  });

  it('reaches the maximum slope and never passes it', () => {
    const property = fc.property(fc.integer(), fc.integer({ min: 1, max: 60 }), (seed, maxSlope) => {
      const options = { seed, maxSlope, hillHeight: 2000, hillLength: 600, roughness: 1, rampLength: 0, radius: 20000 };
      expect(steepest(endless(options).queries.getCurvePoints())).to.be.within(0.9 * maxSlope, maxSlope + 1e-9);
    });
    fc.assert(property, { seed: 3, numRuns: 20 });
    expect(steepest(endless({ maxSlope: 0 }).near(0))).to.equal(0);
  });

  it('grows from the start difficulty to the full height, both ways', () => {
    const heightAt = endlessHeights({ hillHeight: 400, startDifficulty: 0.1, rampLength: 200000 }, null);
    const highest = (from) => Math.max(...Array.from({ length: 200 }, (_, i) => Math.abs(heightAt(from + 50 * i))));
    expect(highest(-5000)).to.be.within(5, 25);
    for (const far of [300000, -300000]) expect(highest(far)).to.be.within(100, 200);
  });

  it('still has hills at the end of its reach, and refuses to go further', () => {
    const { near, stream } = endless({ hillLength: 100 }, null, 1e10);
    expect(steepest(near(1e10))).to.be.above(20);
    expect(() => stream.moveTo(1e10 + 1)).to.throw(/x must be/);
  });

  it('follows a height function, and gives the same heights for ground that is not built', () => {
    const wave = (x) => 100 * Math.sin(x / 300) - x / 4;
    const { near } = endless({}, wave, 5e7);
    const heightAt = endlessHeights({}, wave);
    for (const { x, y } of near(5e7)) {
      expect(y).to.be.closeTo(wave(x), 0.05);
      expect(y).to.be.closeTo(heightAt(x), 1e-6);
    }
  });

  it('keeps the ground it has when the function fails', () => {
    const { stream, queries } = endless({}, (x) => (x > 3000 ? NaN : 5));
    const before = queries.getCurvePoints();
    expect(() => stream.moveTo(1500)).to.throw(/heightFunction\(3008\) must be a finite number/);
    expect(() => stream.show(new Course({}, () => undefined), 0)).to.throw(/but is undefined/);
    stream.moveTo(0);
    expect(queries.getCurvePoints()).to.eql(before);
  });

  it('builds nothing twice, and nothing while rocking at a boundary', () => {
    const { stream, surface } = endless({ hillHeight: 3000, maxSlope: 70 });
    const built = [];
    surface.listeners.push({ sectionChanged: (section) => section.index >= 0 && built.push(section.startX) });
    for (let x = 0; x <= 30000; x += 50) stream.moveTo(x);
    expect(built.length).to.be.above(50).and.equal(new Set(built).size);
    const rock = () => [-200, 200].forEach((step) => stream.moveTo(30000 + step));
    rock();
    const { version } = surface;
    rock();
    expect(surface.version).to.equal(version);
  });

  it('leaves the pieces round the followed place alone', () => {
    const { stream, surface } = endless();
    const solid = new TerrainSolid(surface);
    solid.update();
    let removed = 0;
    for (let x = 0; x <= 20000; x += 100) {
      stream.moveTo(x);
      for (const { points } of solid.update()?.removed ?? []) {
        expect(Math.abs(points[0] - x)).to.be.above(1500);
        removed++;
      }
    }
    expect(removed).to.be.above(50);
  });

  it('paints no chunk in view again because ground has streamed in or out', () => {
    const { stream, surface } = endless();
    const [mesh, view] = [new TerrainMesh(surface), new View()];
    for (let x = 0; x <= 20000; x += 100) {
      view.box.set(x - 640, -1000, x + 640, 1000);
      mesh.update(view);
      stream.moveTo(x + 100);
      expect(mesh.update(view), `at ${x}`).to.be.false;
    }
  });

  it('keeps the texture distance of a place while it streams out and back', () => {
    const { stream, surface, queries } = endless();
    const distanceAt = (x) => surface.textureStart + queries.nearest(x, queries.heightAt(x), createSample()).distance;
    const before = distanceAt(100);
    for (let x = 0; x <= 60000; x += 300) stream.moveTo(30000 - Math.abs(30000 - x));
    expect(distanceAt(100)).to.be.closeTo(before, 1e-6);
  });
});
