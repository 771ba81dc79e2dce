import { expect } from 'chai';
import fc from 'fast-check';
import { createInkBrush } from '../../../../extensions/curve-texture-2d/assets/features/ink/brushes.ts';
import { coat } from '../../../../extensions/curve-texture-2d/assets/features/ink/cells.ts';
import { InkWorld } from '../../../../extensions/curve-texture-2d/assets/features/ink/ink-world.ts';
import { at, DOWN, ground, ownedBy, sheetThrough, worldOf } from '../../../support/ink.mjs';

const AREA = [0, -200, 400, 0];
const MIDDLE = at(200, -100);
const heading = (degrees) => at(Math.sin((degrees * Math.PI) / 180), -Math.cos((degrees * Math.PI) / 180));

function brushOf(width, height, isOpaque = () => true) {
  const alpha = Array.from({ length: width * height }, (_, i) =>
    isOpaque(i % width, Math.floor(i / width)) ? 255 : 0,
  );
  return createInkBrush({ width, height, alpha });
}

/** The direction of a shape's long axis, in degrees from straight down, and its length over its width. */
function axisOf({ points }) {
  const mean = (read) => points.reduce((sum, point) => sum + read(point), 0) / points.length;
  const [x, y] = [mean((p) => p.x), mean((p) => p.y)];
  const [xx, yy, xy] = [mean((p) => (p.x - x) ** 2), mean((p) => (p.y - y) ** 2), mean((p) => (p.x - x) * (p.y - y))];
  const spread = Math.hypot(xx - yy, 2 * xy);
  const degrees = 90 + (Math.atan2(2 * xy, xx - yy) * 90) / Math.PI;
  return { x, y, degrees, aspect: Math.sqrt((xx + yy + spread) / (xx + yy - spread)) };
}

describe('ink splats', () => {
  function splatAt(degrees, settings, brushes) {
    const world = Object.assign(worldOf([ground()], settings), brushes);
    world.splat(0, MIDDLE, heading(degrees), 30);
    return ownedBy(world, 0, [80, -180, 320, -20]);
  }

  it('are round, of about the radius and centred on a head-on hit', () => {
    for (let seed = 0; seed < 8; seed++) {
      const shape = splatAt(0, { seed });
      const { x, y, aspect } = axisOf(shape);
      expect(Math.hypot(x - MIDDLE.x, y - MIDDLE.y)).to.be.below(5);
      expect(aspect).to.be.below(1.35);
      expect(shape.area / (Math.PI * 30 ** 2)).to.be.within(0.7, 1.1);
    }
  });

  it('take a long brush past the grazing angle, turned along the velocity and stretched by the angle', () => {
    const bar = { roundBrushes: [brushOf(8, 8)], longBrushes: [brushOf(16, 8)] };
    const shapes = [54, 56, 70, 90].map((degrees) => axisOf(splatAt(degrees, {}, bar)));
    expect(shapes[0].aspect).to.be.closeTo(1, 0.03);
    expect(shapes[1].aspect).to.be.closeTo(2.05, 0.1);
    expect(shapes[2].aspect).to.be.closeTo(2 * (2 - Math.cos((70 * Math.PI) / 180) / 0.5736), 0.1);
    expect(shapes[3].aspect).to.be.closeTo(4, 0.15);
    expect(shapes[2].degrees).to.be.closeTo(70, 1);
    expect(axisOf(splatAt(70, { grazingAngle: 75 }, bar)).aspect).to.be.closeTo(1, 0.03);
    const builtIn = axisOf(splatAt(80));
    expect(builtIn.aspect).to.be.above(2);
    expect(builtIn.degrees).to.be.closeTo(80, 8);
  });

  it('measure the angle against the surface as it stands in the world', () => {
    const wall = ground(-200, 200);
    wall.setTransform(0, 1, -1, 0, 0, 0);
    const world = worldOf([wall], { flowSteps: 0 });
    world.splat(0, at(100, 100), at(1, 0), 25);
    world.splat(1, at(100, -100), DOWN, 25);
    expect(axisOf(ownedBy(world, 0, [40, 40, 160, 160])).aspect).to.be.below(1.35);
    expect(axisOf(ownedBy(world, 1, [40, -200, 160, 0])).aspect).to.be.above(2);
  });

  it("lay the user's picture upright, flying to its right", () => {
    const topRight = brushOf(20, 20, (x, y) => x >= 10 && y < 10);
    const { minX, maxX, minY, maxY } = splatAt(90, { grazingAngle: 90 }, { roundBrushes: [topRight] });
    [200, 230, -100, -70].forEach((edge, i) => expect([minX, maxX, minY, maxY][i]).to.be.closeTo(edge, 1.1));
  });

  it('pick brushes by seed', () => {
    const roundBrushes = [brushOf(8, 8), brushOf(8, 2)];
    const picks = () => [1, 2, 3, 4, 5, 6].map((seed) => splatAt(0, { seed }, { roundBrushes }).area > 2000);
    expect(picks()).to.include(true).and.include(false).and.eql(picks());
    expect(new Set([1, 2, 3, 4, 5, 6].map((seed) => splatAt(0, { seed }).area)).size).to.be.above(2);
  });

  it('of four teams paint over each other', () => {
    const world = worldOf([ground()]);
    [0, 1, 2, 3].forEach((team) => world.splat(team, MIDDLE, DOWN, 90 / 2.1 ** team));
    expect([60, 28, 13.5, 0].map((x) => world.ownerAt(at(200 + x, -100)))).to.eql([0, 1, 2, 3]);
    world.splat(1, MIDDLE, DOWN, 400);
    expect([0, 1, 2, 3].map((team) => world.coverage(team))).to.eql([0, 1, 0, 0]);
  });

  it("give the same cell whatever the order of one team's coats", () => {
    const coats = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 12 })), { maxLength: 4 });
    const height = fc.integer({ min: 1, max: 12 });
    const commutes = (history, team, a, b) => {
      const cell = history.reduce((old, each) => coat(old, ...each), 0);
      return coat(coat(cell, team, a), team, b) === coat(coat(cell, team, b), team, a);
    };
    fc.assert(fc.property(coats, fc.nat(3), height, height, commutes), { seed: 1, numRuns: 5000 });
  });

  it('refuse bad input by name, and change nothing', () => {
    const world = worldOf([ground()]);
    const before = world.save();
    expect(() => world.splat(4, MIDDLE, DOWN, 9)).to.throw(RangeError, /team .* 0 to 3, but is 4/);
    expect(() => world.splat(0, at(NaN, 0), DOWN, 9)).to.throw(/position\.x .* NaN/);
    expect(() => world.splat(0, MIDDLE, undefined, 9)).to.throw(/velocity\.x .* undefined/);
    expect(() => world.splat(0, MIDDLE, DOWN, -1)).to.throw(/radius .* -1/);
    expect(() => world.shoot(0, MIDDLE, DOWN, { dropletSpacing: 0.001 })).to.throw(/dropletSpacing/);
    expect(() => world.coverage(0.5)).to.throw(/team/);
    expect(() => world.ownerAt(null)).to.throw(/position\.x/);
    expect(() => world.advance(NaN)).to.throw(/seconds/);
    expect(() => world.configure({ seed: 5, atlasSize: 100 })).to.throw(/atlasSize .* 100/);
    expect(() => brushOf(4, 4, () => false)).to.throw(/half opaque/);
    expect([world.save(), world.shots, world.settings.seed]).to.eql([before, [], 1]);
  });

  it('do nothing without terrain, a radius or a hit, and need no speed', () => {
    const world = worldOf([ground(), sheetThrough([]), sheetThrough([[5, 5]])]);
    new InkWorld().splat(0, MIDDLE, DOWN, 30);
    world.splat(0, MIDDLE, DOWN, 0);
    world.splat(0, at(1e300, 900), DOWN, 30);
    expect([new InkWorld().coverage(0), world.coverage(0)]).to.eql([0, 0]);
    world.splat(0, MIDDLE, at(0, 0), 30);
    expect(world.ownerAt(MIDDLE)).to.equal(0);
  });
});

describe('ink flow', () => {
  /** How far ink runs below a splat on a slope. */
  function runOn(degrees, settings) {
    const rise = 300 * Math.tan((degrees * Math.PI) / 180);
    const hit = (flowSteps) => {
      const world = worldOf(
        [
          sheetThrough(
            [
              [-300, -rise],
              [300, rise],
            ],
            { thickness: 700 },
          ),
        ],
        { ...settings, flowSteps },
      );
      world.roundBrushes = [brushOf(32, 32, (x, y) => Math.hypot(x - 15.5, y - 15.5) < 11)];
      world.splat(0, at(30, -30), heading(degrees), 30);
      world.settle();
      return ownedBy(world, 0, [0, -200, 60, 0]).minY;
    };
    return hit(0) - hit(100);
  }

  it('leaves flat ground and gentle slopes alone, and runs farther the steeper they are', () => {
    const runs = [0, 25, 40, 55, 75].map((degrees) => runOn(degrees));
    expect(runs.slice(0, 2)).to.eql([0, 0]);
    for (let i = 2; i < runs.length; i++) expect(runs[i]).to.be.above(runs[i - 1] + 8);
    expect(runs[4]).to.be.below(108);
    expect(runOn(25, { flowAngle: 5 })).to.be.above(10);
  });

  it('runs with gravity, over time, and then stops', () => {
    const world = worldOf([ground()], { gravityX: 900, gravityY: 0 });
    world.splat(0, at(100, -100), DOWN, 30);
    const ends = [0.2, 0.4, 3].map((seconds) => {
      expect(world.isIdle).to.equal(false);
      world.advance(seconds);
      return world.coverage(0);
    });
    expect(ends[1]).to.be.above(ends[0]).and.below(ends[2]);
    const { minX, maxX, minY } = ownedBy(world, 0, AREA);
    expect([minX > 53, maxX > 155, minY > -147, world.isIdle]).to.eql([true, true, true, true]);
  });

  it('runs on over a neighbouring surface, but not across a gap', () => {
    const reach = (gap) => {
      const world = worldOf([ground(0, 150), ground(150 + gap, 400)], { gravityX: 900, gravityY: 0, flowSteps: 200 });
      world.splat(0, at(100, -100), DOWN, 30);
      world.settle();
      return ownedBy(world, 0, [140, -130, 400, -70]).maxX;
    };
    expect(reach(0)).to.be.above(200);
    expect(reach(12)).to.be.below(150);
  });
});

describe('ink shots', () => {
  const pathOf = (world) => {
    const [shot] = world.shots;
    const path = [];
    while (world.shots.includes(shot)) {
      world.advance(1 / 60);
      path.push({ ...shot.position });
    }
    return path;
  };

  it('fly straight for their range, fall, and splat where they hit', () => {
    const world = worldOf([ground(0, 900)]);
    world.shoot(2, at(0, 150), at(700, 0), { range: 300, dropletSpacing: 0 });
    const path = pathOf(world);
    expect(path.findLast(({ y }) => y === 150).x).to.be.closeTo(300, 1e-6);
    const hit = path.at(-1);
    expect(hit.y).to.be.closeTo(0, 1e-6);
    expect(hit.x).to.be.within(350, 600);
    expect([world.ownerAt(hit), world.ownerAt(at(200, 0)), world.isIdle]).to.eql([2, null, true]);
  });

  it('lay an unbroken path with their droplets', () => {
    const world = worldOf([ground(0, 900)]);
    world.shoot(1, at(0, 40), at(900, 0));
    world.advance(2);
    for (let x = 50; x < 400; x += 2) expect(world.ownerAt(at(x, 0)), `x = ${x}`).to.equal(1);
  });

  it('stop at the first surface, however fast, and shed nothing beyond it', () => {
    const [near, far] = [ground(0, 400, 10), ground(0, 400, 10)];
    far.setTransform(1, 0, 0, 1, 0, -200);
    const world = worldOf([far, near]);
    world.shoot(0, at(200, 100), at(0, -1e6), { range: 5000 });
    world.advance(3);
    expect([world.ownerAt(at(200, 0)), world.ownerAt(at(200, -200))]).to.eql([0, null]);
  });

  it('end when they miss everything or are intercepted', () => {
    const world = worldOf([ground()]);
    world.shoot(0, at(-50, 0), at(-100, 0));
    world.shoot(0, at(-50, 0), at(0, 0));
    world.shoot(0, at(200, 200), at(0, -300), { intercept: (_, to) => to.y < 50 });
    world.advance(9);
    expect([world.isIdle, world.coverage(0)]).to.eql([true, 0]);
  });

  it('can be cleared from inside intercept', () => {
    const world = worldOf([ground()]);
    for (let i = 0; i < 3; i++) world.shoot(0, at(200, 1), at(0, -300), { intercept: () => world.clear() });
    world.advance(1);
    expect([world.isIdle, world.coverage(0)]).to.eql([true, 0]);
  });
});

describe('ink score', () => {
  const hits = fc.array(
    fc.record({
      team: fc.nat(3),
      x: fc.integer({ min: -20, max: 220 }),
      y: fc.integer({ min: -60, max: 160 }),
      degrees: fc.integer({ min: -180, max: 180 }),
      radius: fc.integer({ min: 1, max: 45 }),
    }),
    { minLength: 4, maxLength: 12 },
  );
  const valley = () => [
    sheetThrough(
      [
        [0, 150],
        [60, 0],
        [101, 0],
      ],
      { thickness: 80 },
    ),
    sheetThrough(
      [
        [101, 0],
        [140, 0],
        [200, 150],
      ],
      { thickness: 80 },
    ),
  ];

  it('always equals a count of every pixel, through paint, flow, edits and removal', () => {
    const holds = (splats) => {
      const sheets = valley();
      const world = worldOf(sheets);
      splats.forEach(({ team, x, y, degrees, radius }, i) => {
        world.splat(team, at(x, y), heading(degrees), radius);
        world.advance(0.1);
        if (i === 2) sheets[0].curve.setPoint(1, 50, y / 4);
        if (i === 4) world.remove(sheets[1]);
        if (i === 6) world.add(sheets[1]);
      });
      const shares = [0, 1, 2, 3].map((team) => world.coverage(team));
      const areas = [0, 1, 2, 3].map((team) => ownedBy(world, team, [0, -100, 200, 150]).area);
      world.splat(0, at(100, 0), DOWN, 1000);
      const total = ownedBy(world, 0, [0, -100, 200, 150]).area;
      expect(shares).to.eql(areas.map((area) => area / total));
    };
    fc.assert(fc.property(hits, holds), { seed: 2, numRuns: 10 });
  });

  it('is a share of the world area, whatever the scales', () => {
    const [small, large] = [ground(0, 100, 100), ground(0, 100, 100)];
    large.setTransform(3, 0, 0, 1, 1000, 0);
    const world = worldOf([small, large]);
    world.splat(0, at(50, -50), DOWN, 200);
    expect(world.coverage(0)).to.equal(0.25);
    small.setTransform(1.1, 0, 0, 1, 0, 0);
    expect(world.coverage(0)).to.be.closeTo(1.1 / 4.1, 1e-6);
  });

  it('finds the ink under a foot that is a little off the ground', () => {
    const world = worldOf([ground()]);
    world.splat(3, at(100, 0), DOWN, 30);
    expect([-5, 0, 7, 9].map((y) => world.ownerAt(at(100, y)))).to.eql([3, 3, 3, null]);
    expect([world.ownerAt(at(100, 40), 50), world.ownerAt(at(300, 1))]).to.eql([3, null]);
  });

  it('is the same at any frame rate, and with no frames at all', () => {
    const holds = (splats) => {
      const play = (pass) => {
        const world = worldOf(valley(), { seed: 7 });
        for (const { team, x, y, degrees, radius } of splats) {
          world.splat(team, at(x, y), heading(degrees), radius);
          pass(world);
        }
        return world.save();
      };
      const inks = [0, 1 / 144, 1 / 30, 0.4, 9].map((seconds) => play((world) => world.advance(seconds)));
      expect(new Set(inks).size).to.equal(1);
    };
    fc.assert(fc.property(hits, holds), { seed: 3, numRuns: 20 });
  });

  it('is the same for shots at any frame rate, and differs by seed', () => {
    const play = (rate, seed = 1) => {
      const world = worldOf(valley(), { seed });
      for (let shot = 0; shot < 12; shot++) {
        world.shoot(shot % 2, at(100, 120), at(shot % 3 ? 400 : -500, 30 * shot - 200), { range: 60 });
        for (let frame = 0; frame < rate / 6; frame++) world.advance(1 / rate);
      }
      world.advance(6);
      expect(world.coverage(1)).to.be.above(0.02);
      return world.save();
    };
    expect(new Set([6, 24, 60, 144].map((rate) => play(rate))).size).to.equal(1);
    expect(play(60, 2)).not.to.equal(play(60));
  });
});

describe('saved ink', () => {
  function painted(settings) {
    const sheets = [Object.assign(ground(), { id: 'a' }), Object.assign(ground(400, 800), { id: 'b' })];
    const world = worldOf(sheets, settings);
    for (let i = 0; i < 9; i++) world.splat(i % 4, at(90 * i, -20 * i), heading(15 * i), 50);
    return world;
  }

  it('comes back exactly, and play goes on as it would have', () => {
    const [world, other] = [painted(), painted({ seed: 9 })];
    other.configure({ seed: 1 });
    other.splat(0, MIDDLE, DOWN, 99);
    expect(other.restore(world.save())).to.eql([]);
    for (const each of [world, other]) each.splat(2, MIDDLE, DOWN, 40);
    expect(other.save()).to.equal(world.save());
    expect(other.coverage(2)).to.equal(world.coverage(2));
  });

  it('is resampled for another density, and names surfaces that are gone', () => {
    const world = painted();
    const coarse = painted({ density: 0.5, seed: 4 });
    coarse.restore(world.save());
    expect(coarse.coverage(1)).to.be.closeTo(world.coverage(1), 0.002);
    expect(worldOf([Object.assign(ground(), { id: 'a' })]).restore(world.save())).to.eql(['b']);
  });

  it('is cleared, also from a surface that is away, and the seed starts again', () => {
    const world = painted();
    const [, away] = world.sheets;
    world.shoot(0, at(0, 50), DOWN);
    world.remove(away);
    world.clear();
    world.add(away);
    expect([world.coverage(0), world.coverage(1), world.isIdle]).to.eql([0, 0, true]);
    expect(world.save()).to.equal(worldOf([]).save());
  });

  it('is kept when the text is bad, and the error says why', () => {
    const world = painted();
    const good = world.save();
    const changed = (change) => {
      const file = JSON.parse(good);
      change(file, file.surfaces[1].tiles[0]);
      return JSON.stringify(file);
    };
    const cases = [
      [good.slice(0, 500), /cannot be restored/],
      ['null', /not saved ink/],
      [changed((file) => (file.version = 2)), /version .* 2/],
      [changed((file) => (file.surfaces = 3)), /surfaces must be a list/],
      [changed((_, tile) => (tile[2] = 1e9)), /tile's size/],
      [changed((_, tile) => (tile[4] = tile[4].slice(0, 3))), /number of texels/],
      [changed((_, tile) => (tile[4] = `~${tile[4].slice(1)}`)), /digit/],
    ];
    for (const [text, message] of cases) expect(() => world.restore(text)).to.throw(RangeError, message);
    expect(world.save()).to.equal(good);
  });
});

describe('painting by blocks', () => {
  it('leaves no step where a block was taken as bare or solid, for any brush, size and angle', () => {
    const comb = brushOf(32, 32, (x, y) => y < 12 || x % 8 < 4);
    const splats = [fc.integer({ min: 4, max: 150 }), fc.integer({ min: 0, max: 359 }), fc.nat(99), fc.boolean()];
    const property = fc.property(...splats, (radius, degrees, seed, isOwn) => {
      const sheet = ground();
      const world = worldOf([sheet], { seed, flowSteps: 0, grazingAngle: 90 });
      if (isOwn) world.roundBrushes = [comb];
      world.splat(0, at(200.3, -100.6), heading(degrees), isOwn ? radius + 40 : radius);
      let steepest = 0;
      for (const { cells, mask, width } of sheet.inked) {
        const stepTo = (i, j) => (mask[i] && mask[j] ? Math.abs(cells[i] - cells[j]) : 0);
        for (let i = 0; i < cells.length; i++) {
          steepest = Math.max(steepest, i % width > 0 ? stepTo(i, i - 1) : 0, stepTo(i, i - width));
        }
      }
      // Ink rises by 8 a texel, and filtering can add up to √2 of that.
      expect(steepest).to.be.within(7, 12);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});
