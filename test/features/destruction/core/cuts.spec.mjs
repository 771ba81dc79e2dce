import { expect } from 'chai';
import {
  HeadlessInk,
  HeadlessLevel,
  HeadlessTerrain,
  LooseParts,
  PatchReceiver,
  PatchSender,
} from '../../../../node/index.ts';
import { KINDS, randomCut, terrainOf, watchPieces } from '../../../support/destruction.mjs';
import { area, coverCounter, points, seeded } from '../../../support/shapes.mjs';
import { block, wholeLevel } from '../../../support/whole-levels.mjs';

const rectangle = (x0, y0, x1, y1) => points(x0, y0, x1, y0, x1, y1, x0, y1);
const cutsOf = (terrain) => JSON.parse(terrain.exportLevel()).parts.cuts;

/** From x = -800 to 900, and from y = -300 to 0. */
function slab(looseParts = LooseParts.STAY, kind = 'straight ground') {
  const terrain = terrainOf(kind);
  const ground = terrain.destructible;
  const splits = [];
  Object.assign(ground, { looseParts, onSplit: (parts) => splits.push(parts) });
  return { terrain, ground, splits };
}

describe('a cut', () => {
  it('returns the area that it changed', () => {
    const { ground } = slab();
    const disc = Math.PI * 50 ** 2;
    expect(ground.carveCircle(0, -150, 50)).to.be.closeTo(disc, 3);
    expect(ground.carveCircle(300, 0, 50)).to.be.closeTo(disc / 2, 3);
    expect([ground.carveCircle(0, -150, 50), ground.carveCircle(0, 51, 50), ground.addCircle(600, -150, 50)]).to.eql([
      0, 0, 0,
    ]);
    expect(ground.carveLine({ x: -500, y: -100 }, { x: -200, y: -100 }, 20)).to.be.closeTo(12000 + 400 * Math.PI, 35);
    expect(ground.addPolygon(rectangle(500, -50, 600, 100))).to.be.closeTo(10000, 0.1);
    expect(ground.addCircle(0, -150, 50)).to.be.closeTo(disc, 3);
    expect(ground.carvePolygon(points(-700, -50, -600, -150, -600, -50, -700, -150))).to.be.closeTo(5000, 1);
  });

  it('wins over earlier ones, down to an island in a hole in an island in a hole', () => {
    const { terrain, ground } = slab();
    [140, 110, 80, 50].forEach((radius, i) => ground[i % 2 ? 'addCircle' : 'carveCircle'](90, -150, radius));
    const covers = coverCounter(watchPieces(terrain)());
    for (const [x, isSolid] of [
      [0, true],
      [65, false],
      [95, true],
      [125, false],
      [145, true],
    ]) {
      expect([terrain.contains(90 + x, -150), covers({ x: 90 + x, y: -150 }) > 0]).to.eql([isSolid, isSolid]);
    }
  });

  it('may be empty, tangent or repeated, and then stores nothing more', () => {
    const { terrain, ground } = slab();
    const nothing = [[], points(0, 0), points(0, -9, 5, -9), points(0, -9, 5, -9, 9, -9)];
    expect([...nothing.map((list) => ground.carvePolygon(list)), ground.carveCircle(0, -9, 0)]).to.eql([0, 0, 0, 0, 0]);
    expect([ground.carvePolygon(rectangle(0, 0, 50, 50)), cutsOf(terrain)]).to.eql([0, undefined]);
    ground.carveCircle(0, -100, 50);
    ground.carveCircle(100, -100, 50);
    const text = terrain.exportLevel();
    for (let i = 0; i < 20; i++) ground.carveLine({ x: 0, y: -100 }, { x: 0, y: -100 }, 50);
    expect(terrain.exportLevel()).to.equal(text);
  });

  it('is refused, by name, if a value is bad or past a limit, and changes nothing', () => {
    const { terrain, ground } = slab();
    ground.carveCircle(0, 0, 40);
    const text = terrain.exportLevel();
    const scribble = Array.from({ length: 2000 }, (_, i) => ({
      x: 400 * Math.cos(2.4 * i),
      y: 400 * Math.sin(3.1 * i),
    }));
    for (const [cut, message] of [
      [() => ground.carveCircle(NaN, 0, 5), /^x must be a finite number/],
      [() => ground.addCircle(0, 1e8, 5), /^y must be/],
      [() => ground.carveCircle(0, 0, -1), /^radius must be .* from 0 to 10000, but is -1/],
      [() => ground.carveCircle(0, 0, '5'), /but is "5"/],
      [() => ground.carveLine({ x: 0, y: 0 }, null, 5), /^to\.x must be/],
      [() => ground.carveLine({ x: 0, y: 0 }, { x: 1e9, y: 0 }, 5), /up to 8192 squares/],
      [() => ground.carvePolygon(points(0, 0, 9, Infinity, 9, -9)), /^points\[1\]\.y must be/],
      [() => ground.addPolygon(), /^points must be a list/],
      [() => ground.carvePolygon(Array(10001).fill({ x: 0, y: 0 })), /up to 10000 points/],
      [() => ground.carvePolygon(scribble), /too intricate/],
      [
        () => ground.carvePolygon(Array.from({ length: 400 }, (_, i) => ({ x: i / 2, y: -50 - 200 * (i % 2) }))),
        /10000 px of outline/,
      ],
      [() => ground.groundBelow(NaN), /^x must be/],
    ]) {
      expect(cut).to.throw(message);
    }
    expect(terrain.exportLevel()).to.equal(text);
  });

  it("leaves the curve's queries alone, while rays and groundBelow find the real surface", () => {
    const { terrain, ground } = slab();
    ground.carvePolygon(rectangle(-50, -60, 50, 10));
    ground.carvePolygon(rectangle(-50, -200, 50, -120));
    const hit = terrain.raycast({ x: 0, y: 100 }, { x: 0, y: -400 });
    expect([terrain.heightAt(0), hit.position, hit.normal, hit.distance]).to.eql([
      0,
      { x: 0, y: -60 },
      { x: 0, y: 1 },
      800,
    ]);
    const below = [undefined, -100, -130, -400].map((y) => ground.groundBelow(0, y));
    expect([...below, ground.groundBelow(2000)]).to.eql([-60, -100, -200, null, null]);
  });

  it('leaves no collider in the air where a corner touches an edge', () => {
    const { terrain, ground } = slab(LooseParts.STAY, 'flat-bottomed ground');
    ground.carvePolygon(points(100, 0, 200, -50, 200, 100));
    ground.carvePolygon(rectangle(100, 50, 150, 100));
    const covers = coverCounter(watchPieces(terrain)());
    for (let x = 103; x < 148; x += 2) for (let y = 53; y < 98; y += 2) expect(covers({ x, y })).to.equal(0);
  });

  it('lets a ray of any length skip the air between ground and far added ground', () => {
    const { terrain, ground } = slab();
    ground.addPolygon(rectangle(1e9, 50, 1e9 + 20, 150));
    expect(terrain.raycast({ x: -1e24, y: 100 }, { x: 1e24, y: 100 }).position).to.eql({ x: 1e9, y: 100 });
  });

  it('stays when a point moves, and goes with a reset', () => {
    const { terrain, ground } = slab();
    const readPieces = watchPieces(terrain);
    const whole = readPieces().length;
    ground.carveCircle(0, 0, 60);
    readPieces();
    terrain.insertPoint(1, 0, 150);
    const covers = coverCounter(readPieces());
    expect([0, 100].map((y) => [terrain.contains(0, y), covers({ x: 0, y }) > 0])).to.eql([
      [false, false],
      [true, true],
    ]);
    terrain.removePoint(1);
    ground.reset();
    expect([readPieces().length, terrain.contains(0, -10), cutsOf(terrain)]).to.eql([whole, true, undefined]);
  });

  it('stays when endless ground streams out and back, and can be made before the ground is built', () => {
    const { terrain, ground } = slab(LooseParts.STAY, 'endless');
    const readPieces = watchPieces(terrain);
    const isSolid = (x, y) => [terrain.contains(x, y), coverCounter(readPieces())({ x, y }) > 0];
    ground.carveLine({ x: 0, y: 500 }, { x: 0, y: -900 }, 30);
    ground.carveLine({ x: 5e9, y: 500 }, { x: 5e9, y: -900 }, 30);
    for (const x of [5e9, 0]) {
      terrain.streamAround(x);
      const y = terrain.heightAt(x) - 100;
      expect([isSolid(x, y), isSolid(x + 34, y)]).to.eql([
        [false, false],
        [true, true],
      ]);
    }
  });

  it('changes only the colliders near it, however deep the ground is', () => {
    const terrain = new HeadlessTerrain({ flatBottom: true, baseLine: -1e6 });
    terrain.setPoints(points(-1e6, 0, 1e6, 0));
    const readPieces = watchPieces(terrain);
    terrain.destructible.carveCircle(0, 0, 40);
    expect(readPieces().length).to.be.below(80);
    terrain.destructible.carveCircle(150, -20, 40);
    expect(readPieces().changed).to.be.below(80);
  });

  it('takes room by the shape, not by the number of cuts', () => {
    const { terrain, ground } = slab();
    const random = seeded(5);
    const sizes = [200, 1000].map((count) => {
      for (let i = 0; i < count; i++) ground.carveCircle(300 * random(), -100 - 100 * random(), 30);
      return JSON.stringify(cutsOf(terrain)).length;
    });
    expect(sizes[1]).to.be.below(1.6 * sizes[0]);
  });
});

describe('cut ground', () => {
  it('answers at once for a place that is too far to count cells to', () => {
    const terrain = terrainOf('straight ground');
    terrain.destructible.carveCircle(0, 0, 50);
    const places = points(5, 5e18, 5, -5e18, 5e20, 5, -1e300, 1e300);
    expect(places.map(({ x, y }) => terrain.contains(x, y))).to.eql([false, false, false, false]);
    expect(places.map(({ x, y }) => terrain.raycast({ x, y }, { x: 2 * x, y: 2 * y }))).to.eql([
      null,
      null,
      null,
      null,
    ]);
  });

  it("loses a server's ink where a cut-out is moved to", () => {
    const level = new HeadlessLevel();
    level.load(wholeLevel(block(400, { children: [block(50, { cutout: 'carve' })] })));
    const [ground, ink, place] = [level.terrains[0], new HeadlessInk(), { x: 200, y: 200 }];
    ink.setSurface(ground);
    ink.splat(1, place, { x: 0, y: -1 }, 150);
    ink.settle();
    expect(ink.ownerAt(place, 0)).to.equal(1);
    ground.children[0].position = place;
    expect(ink.ownerAt(place, 0)).to.equal(null);
  });
});

describe('cuts that take each other back', () => {
  it('leave nothing stored, in the air and in the ground, here and on a receiver', () => {
    const { terrain, ground } = slab();
    const copy = terrainOf('straight ground');
    const [sender, receiver] = [new PatchSender(terrain), new PatchReceiver(copy)];
    const random = seeded(3);
    for (let i = 0; i < 20; i++) {
      const x = 1000 * random() - 500;
      expect(ground.addCircle(x, 200, 40)).to.be.closeTo(ground.carveCircle(x, 200, 40), 1);
      expect(ground.carveCircle(x, -150, 40)).to.be.closeTo(ground.addCircle(x, -150, 50), 1);
    }
    sender.takePatches().forEach((patch) => receiver.apply(patch));
    expect([cutsOf(terrain), cutsOf(copy)]).to.eql([undefined, undefined]);
  });
});

describe('loose parts', () => {
  it('are reported once, with area, bounds and outline, and stay', () => {
    const { terrain, ground, splits } = slab();
    ground.carvePolygon(rectangle(600, -200, 620, 10));
    expect(splits).to.eql([]);
    ground.carvePolygon(rectangle(600, -310, 620, -190));
    ground.carveCircle(610, -100, 5);
    const [[part], ...more] = splits;
    expect([part.area, part.bounds, area(part.outline), more]).to.eql([
      84000,
      { x: 620, y: -300, width: 280, height: 300 },
      84000,
      [],
    ]);
    // One cut in two bodies that were apart already separates nothing.
    ground.carveCircle(610, -100, 50);
    expect([splits.length, terrain.contains(800, -50)]).to.eql([1, true]);
  });

  it('are found when the cut ends exactly on a border between cells', () => {
    for (const [left, right] of [
      [93.25, 140],
      [300, 349.25],
      [93.25, 349.25],
    ]) {
      const { ground, splits } = slab();
      ground.carvePolygon(rectangle(left, -310, right, 10));
      expect(splits.flat().map(({ bounds }) => bounds.x)).to.eql([right]);
    }
  });

  it('leave no hole round themselves for ground that comes later', () => {
    const { terrain, ground } = slab(LooseParts.VANISH);
    ground.carvePolygon(rectangle(600, -310, 620, 10));
    terrain.setPoints(points(-800, 200, 900, 200));
    expect([-10, 10].map((y) => terrain.contains(750, y))).to.eql([false, true]);
  });

  it('reach a receiver after a reset in the same batch, and count there even if its listener throws', () => {
    const { terrain, ground } = slab();
    const copy = slab();
    const [sender, receiver] = [new PatchSender(terrain), new PatchReceiver(copy.terrain)];
    ground.reset();
    ground.carvePolygon(rectangle(600, -310, 620, 10));
    copy.ground.onSplit = ([part]) => expect.fail(`Heard of ${part.area}`);
    expect(() => sender.takePatches().forEach((patch) => receiver.apply(patch))).to.throw('Heard of 84000');
    ground.carveCircle(0, 0, 20);
    expect(sender.takePatches().map((patch) => receiver.apply(patch))).to.eql(['applied']);
  });

  it('come largest first, all but the main body, and vanish', () => {
    const { terrain, ground, splits } = slab(LooseParts.VANISH);
    const comb = points(-610, -400, -600, -400, -600, 50, 400, 50, 400, -400, 410, -400, 410, 60, -610, 60);
    expect(ground.carvePolygon(comb)).to.be.closeTo(6000, 0.1);
    expect(splits.flat().map((part) => part.area)).to.eql([147000, 57000]);
    expect([-700, -595, 395, 500].map((x) => terrain.contains(x, -100))).to.eql([false, true, true, false]);
    expect(terrain.bounds).to.eql({ x: -600, y: -300, width: 1000, height: 300 });
  });

  it('include an island that a ring leaves, with its own holes', () => {
    const { ground, splits } = slab();
    ground.carvePolygon(rectangle(80, -170, 100, -150));
    const ring = points(0, -250, 200, -250, 200, -50, 0, -50, 0, -250);
    ring.slice(1).forEach((to, i) => ground.carveLine(ring[i], to, 10));
    expect(splits.flat().map((part) => part.area)).to.eql([180 ** 2 - 400]);
  });

  it('need two cuts through a ring, and two through endless ground, whose ends both hold', () => {
    for (const [kind, bottom] of [
      ['ring', 0],
      ['endless', -900],
    ]) {
      const { ground, splits } = slab(LooseParts.STAY, kind);
      ground.carveLine({ x: 0, y: 500 }, { x: 0, y: bottom }, 10);
      expect(splits).to.eql([]);
      ground.carveLine({ x: 300, y: 500 }, { x: 300, y: bottom }, 10);
      expect(splits.flat().map(({ bounds }) => [bounds.x, bounds.width])).to.eql([[10, 280]]);
    }
  });

  it('that are too small to see are removed without a word, and so are thin walls', () => {
    const { terrain, ground, splits } = slab();
    ground.carvePolygon(rectangle(-100, -200, 0, -100));
    ground.carvePolygon(rectangle(0.6, -200, 100, -100));
    const ring = points(300, -100, 323, -100, 323, -77, 300, -77, 300, -100);
    ring.slice(1).forEach((to, i) => ground.carveLine(ring[i], to, 10));
    expect([splits, terrain.raycast({ x: -50, y: -150 }, { x: 50, y: -150 }), terrain.contains(311.5, -88.5)]).to.eql([
      [],
      null,
      false,
    ]);
  });
});

describe('cuts in level files and patches', () => {
  for (const kind of ['ground', 'island', 'cave', 'endless']) {
    it(`give the same text and the same parts, on ${kind}`, () => {
      const { terrain, ground, splits } = slab(LooseParts.VANISH, kind);
      const copy = slab(LooseParts.STAY, kind);
      const [sender, receiver] = [new PatchSender(terrain), new PatchReceiver(copy.terrain)];
      const random = seeded(Object.keys(KINDS).indexOf(kind));
      for (let i = 0; i < 30; i++) {
        randomCut(random, i % 2 ? 0 : 64).make(ground);
        if (i === 3) ground.reset();
        for (const patch of sender.takePatches()) expect(receiver.apply(patch)).to.equal('applied');
      }
      const text = terrain.exportLevel();
      const loaded = new HeadlessTerrain();
      loaded.importLevel(text);
      expect([copy.terrain.exportLevel(), loaded.exportLevel(), copy.splits]).to.eql([text, text, splits]);
      const heights = ({ destructible }) =>
        Array.from({ length: 99 }, (_, i) => destructible.groundBelow(10 * i - 450)?.toFixed(6));
      expect(heights(loaded)).to.eql(heights(terrain));
    });
  }

  it('send a crater as a small patch, even to a terrain that has never been cut', () => {
    const { terrain, ground } = slab();
    const copy = terrainOf('straight ground');
    const [sender, receiver] = [new PatchSender(terrain), new PatchReceiver(copy)];
    for (let x = -700; x < 800; x += 100) {
      ground.carveCircle(x, 0, 40);
      const [patch, ...more] = sender.takePatches();
      expect([patch.length < 600, more, receiver.apply(patch), copy.contains(x, -20)]).to.eql([
        true,
        [],
        'applied',
        false,
      ]);
    }
  });

  it('may be written by hand, and are refused by path if they are bad', () => {
    const terrain = terrainOf('straight ground');
    const level = (cuts) => ({ ...JSON.parse(terrain.exportLevel()), parts: { cuts } });
    // Clockwise, which is not how the game writes it.
    const square = [-500, -100, 500, -100, 500, -200, -500, -200];
    terrain.importLevel(level({ removed: [square], cutouts: [{ rings: [[0, 0, 90, 0, 0, 90]], adds: true }] }));
    const text = terrain.exportLevel();
    expect([terrain.contains(400, -150), terrain.contains(10, 10)]).to.eql([false, true]);
    for (const [cuts, message] of [
      [
        { cutouts: [0, 4e4, 8e4, 12e4].map((x) => ({ rings: [[x, 0, x + 3e4, 0, x, 3e4]] })) },
        /cutouts\[2\]\.rings must be outlines that cover less/,
      ],
      [[], /parts\.cuts must be an object/],
      [{ removed: [[0, 0, 1]] }, /parts\.cuts\.removed\[0\] must be a list of at least three/],
      [{ added: [[0, 0, 1, 'a', 2, 2]] }, /parts\.cuts\.added\[0\]\[3\] must be a number/],
      [{ removed: [[0, 0, 1e7, 0, 0, 1e7]] }, /cuts would take over 5000000 corners/],
    ]) {
      expect(() => terrain.importLevel(level(cuts))).to.throw(message);
    }
    expect(terrain.exportLevel()).to.equal(text);
    terrain.importLevel(level(undefined));
    expect([terrain.contains(400, -150), terrain.contains(10, 10)]).to.eql([true, false]);
  });
});
