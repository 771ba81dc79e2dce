import { createRequire } from 'node:module';
import { expect } from 'chai';
import { createPreset } from '../../../../extensions/curve-texture-2d/assets/features/presets/presets.ts';
import { HeadlessTerrain } from '../../../../node/index.ts';
import { seeded } from '../../../support/shapes.mjs';

// An import would load a second copy of the base, apart from the one that the package's features plug in to.
const require = createRequire(import.meta.url);
const { TerrainSolid } = require('../../../../extensions/curve-texture-2d/assets/base/solid/terrain-solid.ts');

const SETTINGS = { sortInXDirection: false, thickness: 900, physicsThickness: 200, drivableLoops: true };

/** Vertical ground with a loop of several sections, whose middle is at the origin. */
function addLoop(settings) {
  const terrain = new HeadlessTerrain({ ...SETTINGS, ...settings });
  const { points, shapes } = createPreset('loopTheLoop', { width: 6000, height: 1400 });
  terrain.setPoints(points, shapes);
  return terrain;
}

function solidOf({ core }) {
  const solid = new TerrainSolid(core.surface);
  return () => {
    core.beforeRebuild();
    solid.configure(core.solid.shape);
    solid.update();
    return solid.pieces.map(({ points }) => points.map((value) => value.toFixed(3)).join()).sort();
  };
}

describe('a loop in hanging ground', () => {
  it('is a band with air inside, on whole ground', () => {
    const terrain = addLoop();
    expect([0, 660, 730, 770].map((y) => terrain.contains(0, y))).to.eql([false, false, true, false]);
    for (let along = 10; along < terrain.length; along += 7) {
      const { position, tangent } = terrain.sampleAt(along);
      expect(terrain.contains(position.x + 2 * tangent.y, position.y - 2 * tangent.x), `at ${along}`).to.equal(true);
    }
    for (let x = -2990; x < 3000; x += 3) expect(terrain.contains(x, -1400), `under ${x}`).to.equal(true);
    expect(terrain.bounds.y + terrain.bounds.height).to.be.closeTo(764, 0.5);
  });

  it('has its band on the outside when it is drawn from right to left', () => {
    const terrain = addLoop();
    terrain.setPoints(terrain.getCurvePoints().reverse());
    expect([660, 730].map((y) => terrain.contains(0, y))).to.eql([false, true]);
  });

  it('is solid as far out as its band is drawn', () => {
    const ys = solidOf(addLoop())().flatMap((piece) => piece.split(',').filter((_, i) => i % 2));
    expect(Math.max(...ys)).to.be.closeTo(764, 1);
  });

  it('hangs as before while the setting is off', () => {
    const terrain = addLoop({ drivableLoops: false });
    const isFilled = [false, true, false].map((drivableLoops) => {
      terrain.configure({ drivableLoops });
      return terrain.contains(0, 0);
    });
    expect(isFilled).to.eql([true, false, true]);
  });

  it('equals a fresh build after edits that make, move and break it', () => {
    const terrain = addLoop({ physicsThickness: 50 });
    const pieces = solidOf(terrain);
    const random = seeded(3);
    // With many points, the loop has sections that are out of reach of its crossing.
    const home = Array.from({ length: 61 }, (_, i) => terrain.sampleAt((i / 60) * terrain.length).position);
    terrain.setPoints(home);
    const seen = new Set();
    for (let round = 0; round < 40; round++) {
      const index = 15 + Math.floor(25 * random());
      // Without its last points, the curve stops short of the crossing.
      if (round % 4 === 1) for (let i = 60; i > 41; i--) terrain.removePoint(i);
      else if (round % 4 === 3) for (let i = 42; i <= 60; i++) terrain.insertPoint(i, home[i].x, home[i].y);
      else terrain.setPoint(index, home[index].x + 40 * random(), home[index].y + 40 * random());
      const fresh = new HeadlessTerrain();
      fresh.importLevel(terrain.exportLevel());
      expect(pieces(), `pieces in round ${round}`).to.eql(solidOf(fresh)());
      const probes = Array.from({ length: 60 }, () => [2000 * (random() - 0.5), 2000 * (random() - 0.5)]);
      const drawn = (each) => probes.map(([px, py]) => each.contains(px, py));
      expect(drawn(terrain), `mesh in round ${round}`).to.eql(drawn(fresh));
      seen.add(terrain.contains(0, 500));
    }
    expect([...seen]).to.have.members([true, false]);
  });

  it('is the same on endless ground whether it is driven to, from either side, or jumped to', () => {
    const level = addLoop().exportLevel();
    const arrive = (from) => {
      const terrain = new HeadlessTerrain(SETTINGS);
      terrain.endless.addSection(7000, level);
      const pieces = solidOf(terrain);
      for (let x = from; ; x += Math.sign(10000 - from) * 100) {
        terrain.streamAround(x);
        const all = pieces();
        if (x === 10000) return all.filter((piece) => Math.abs(parseFloat(piece) - 10000) < 1200);
      }
    };
    const jumped = arrive(10000);
    expect(jumped.length).to.be.above(50);
    expect(arrive(5000)).to.eql(jumped);
    expect(arrive(15000)).to.eql(jumped);
  });
});
