import { expect } from 'chai';
import fc from 'fast-check';
import { HeadlessTerrain, PatchReceiver, PatchSender } from '../../../../node/index.ts';
import { CLIFF, CURL, levelOf, LONG_SLOPE, withGaps } from '../../../support/courses.mjs';
import { widestSeam } from '../../../support/generate.mjs';

function course(heightFunction = null, settings = {}) {
  const terrain = new HeadlessTerrain({ thickness: 200 });
  Object.assign(terrain.endless, { enabled: true }, settings);
  terrain.endless.heightFunction = heightFunction;
  return terrain;
}

const range = (from, to, step) => Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);
const near = (terrain, centre) => terrain.getCurvePoints().filter(({ x }) => Math.abs(x - centre) <= 1200);
const hills = course().endless;
const FLAT = levelOf([0, 300].map((x) => [x, 0]));

/** The largest turn between two segments from one x to another, in degrees. */
function sharpestTurn(terrain, from, to) {
  const points = terrain.getCurvePoints().filter(({ x }) => x >= from && x <= to);
  const angles = points.slice(1).map(({ x, y }, i) => Math.atan2(y - points[i].y, x - points[i].x));
  return (Math.max(...angles.slice(1).map((angle, i) => Math.abs(angle - angles[i]))) * 180) / Math.PI;
}

describe('a height function', () => {
  it('gets the hills as its base, and from groundAt', () => {
    const byBase = course((x, base) => base + 30);
    const byCall = course();
    byCall.endless.heightFunction = (x) => byCall.endless.groundAt(x) + 30;
    for (const x of range(-2000, 2000, 137)) {
      expect(byBase.heightAt(x)).to.be.closeTo(hills.groundAt(x) + 30, 0.5);
      expect(byCall.heightAt(x)).to.equal(byBase.heightAt(x));
      expect(byCall.endless.groundAt(x)).to.be.closeTo(byBase.heightAt(x), 0.05);
    }
  });

  it('has its lips within half a pixel, and nothing between them', () => {
    const lip = fc.oneof(fc.double({ min: -900, max: 900, noNaN: true }), fc.constantFrom(-256, 0, 64, 255.9, 256.1));
    const width = fc.oneof(fc.double({ min: 5, max: 1000, noNaN: true }), fc.constantFrom(64, 512));
    const property = fc.property(lip, width, fc.constantFrom(8, 64, 256), (from, size, pointSpacing) => {
      const to = from + size;
      const terrain = course(withGaps([from, to]), { pointSpacing });
      for (const heightAt of [(x) => terrain.heightAt(x), (x) => terrain.endless.groundAt(x)]) {
        expect([from + 0.5, from + size / 2, to - 0.5].map(heightAt)).to.eql([null, null, null]);
        for (const x of [from - 0.5, to + 0.5]) expect(heightAt(x)).to.be.closeTo(hills.groundAt(x), pointSpacing / 8);
      }
      const isDrawn = (x) => terrain.contains(x, hills.groundAt(x) - 80);
      expect([from - 1, from + 1, to - 1, to + 1].map(isDrawn)).to.eql([true, false, false, true]);
      expect(widestSeam(terrain.core.surface)).to.equal(0);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('drops into a pit without spikes on the lips', () => {
    for (const side of [0, 30]) {
      const pit = (x) => -3000 * Math.max(0, Math.min(1, (x - 300) / (side || 1e-9), (700 - x) / (side || 1e-9)));
      const terrain = course(pit);
      const heights = terrain.getCurvePoints().map(({ y }) => y);
      expect([Math.min(...heights), Math.max(...heights)].map(Math.round)).to.eql([-3000, 0]);
      for (const x of [298, 302 + side, 698 - side, 702]) expect(terrain.heightAt(x)).to.be.closeTo(pit(x), 1);
    }
  });

  it('keeps the foot and the lip of a ramp, wherever they fall', () => {
    const property = fc.property(fc.double({ min: -700, max: 700, noNaN: true }), fc.boolean(), (foot, isGap) => {
      const lip = foot + 400;
      const ramp = (x, base) => (x < foot || x > lip + 300 ? base : x <= lip ? base + 0.45 * (x - foot) : after(base));
      const after = (base) => (isGap ? null : base);
      const terrain = course(ramp);
      for (const x of [...range(foot - 100, lip - 2.5, 3), lip - 2.5]) {
        expect(terrain.heightAt(x)).to.be.closeTo(ramp(x, hills.groundAt(x)), 1.2);
      }
      if (!isGap) expect(terrain.heightAt(lip + 2.5)).to.be.closeTo(hills.groundAt(lip + 2.5), 1);
    });
    fc.assert(property, { seed: 2, numRuns: 40 });
  });

  it('is smoothed where it is rounded, a table or noise', () => {
    const wave = (x) => 150 * Math.sin(x / 300);
    const rough = [
      (x) => Math.round(wave(x)),
      (x) => 3 * Math.round(wave(x) / 3),
      (x) => wave(10 * Math.floor(x / 10)),
      (x) => wave(x) + 20 * Math.sin(x * 12345.678),
      (x) => (x % 64 === 0 ? wave(x) : undefined),
      (x) => (x % 64 === 0 ? wave(x) : x.missing.value),
    ];
    for (const heightFunction of rough) expect(sharpestTurn(course(heightFunction), -2000, 2000)).to.be.below(14);
  });

  it('stays smooth through a table with a value for each point, however uneven', () => {
    const value = (i) => Math.round(60 * Math.sin(0.9 * i) + 30 * Math.sin(0.37 * i));
    const smooth = course((x) => value(x / 64));
    for (const pick of [Math.floor, Math.round]) {
      const table = course((x) => value(pick(x / 64)));
      for (const x of range(-2000, 2000, 7)) expect(table.heightAt(x)).to.be.closeTo(smooth.heightAt(x), 4);
    }
  });

  it('keeps the walls of a pit in ground that is smoothed', () => {
    const rough = [
      (x) => 20 * Math.abs(Math.abs(x % 64) / 32 - 1),
      (x) => 150 * Math.sin((64 * Math.floor(x / 64)) / 100),
      (x) => Math.round(20 * Math.sin(x / 300)),
    ];
    for (const ground of rough) {
      for (const to of [390, 700]) {
        const terrain = course((x) => (x > 300 && x < to ? -3000 : ground(x)));
        expect([302, to - 2].map((x) => Math.round(terrain.heightAt(x)))).to.eql([-3000, -3000]);
        for (const x of [298, to + 2]) expect(terrain.heightAt(x)).to.be.above(-160);
        expect(Math.max(...terrain.getCurvePoints().map(({ y }) => y))).to.be.below(160);
      }
    }
  });

  it('may leave nothing in reach, and the ground comes back', () => {
    const terrain = course(withGaps([1000, 30000]));
    for (const x of [...range(0, 33000, 300), ...range(0, 33000, 300).reverse()]) {
      terrain.streamAround(x);
      expect(terrain.heightAt(x) === null).to.equal(x > 1000 && x < 30000);
    }
    terrain.streamAround(15000);
    expect([terrain.length, terrain.nearest(15000, 0)]).to.eql([0, null]);
  });
});

describe('a placed section', () => {
  it('keeps its shape, corners and overhang, and starts on the ground', () => {
    const terrain = course();
    terrain.endless.addSection(200, CLIFF);
    const y = hills.groundAt(200);
    for (const [dx, dy] of [
      [0, 0],
      [800, 300],
      [740, 130],
      [680, -40],
      [1300, -40],
    ]) {
      const { position } = terrain.nearest(200 + dx, y + dy);
      expect(Math.hypot(position.x - 200 - dx, position.y - y - dy)).to.be.below(0.01);
    }
    expect(terrain.endless.groundAt(950)).to.be.closeTo(y + 275, 0.01);
    expect(terrain.raycast({ x: 950, y: y + 100 }, { x: 950, y: y - 100 }).position.y).to.be.closeTo(y - 40, 0.01);
  });

  it('is the curve of its level, wherever the borders cut it', () => {
    const own = new HeadlessTerrain();
    own.importLevel(CURL);
    own.configure({ smoothness: 64 });
    const property = fc.property(fc.integer({ min: -1300, max: -200 }), (x) => {
      const terrain = course();
      terrain.endless.addSection(x, CURL);
      const y = hills.groundAt(x);
      for (const point of own.getCurvePoints()) {
        const { position } = terrain.nearest(x + point.x, y + point.y);
        expect(Math.hypot(position.x - x - point.x, position.y - y - point.y)).to.be.below(1);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 15, examples: [[-256], [-756], [-1244]] });
  });

  it('is met without a step or a kink, and the hills return to their own height', () => {
    const rising = levelOf([
      [0, 0],
      [400, 60],
      [900, 400],
    ]);
    const property = fc.property(fc.integer(), fc.integer({ min: -500, max: 500 }), (seed, x) => {
      const options = { seed, radius: 5000, rampLength: 0 };
      const [terrain, plain] = [course(null, options), course(null, options)];
      terrain.endless.addSection(x, rising);
      expect(sharpestTurn(terrain, -3000, 5000)).to.be.below(5);
      for (const at of [x - 330, x, x + 4000]) expect(terrain.heightAt(at)).to.be.closeTo(plain.heightAt(at), 0.1);
      for (const at of range(-1000, 4000, 97)) {
        expect(terrain.endless.groundAt(at)).to.be.closeTo(terrain.heightAt(at), 0.5);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 15 });
  });

  it('carries on from the one that it touches, in whichever order they were added', () => {
    const places = [-3000.4, 0, 3000];
    const [one, two] = [places, places.toReversed()].map((order) => {
      const terrain = course(null, { radius: 8000 });
      for (const x of order) terrain.endless.addSection(x, LONG_SLOPE);
      return terrain;
    });
    expect(one.heightAt(5999.5)).to.be.closeTo(hills.groundAt(-3000.4) - 2700, 1);
    expect(one.getCurvePoints()).to.eql(two.getCurvePoints());
  });

  it('bridges a gap, or ends in one', () => {
    const terrain = course(withGaps([100, 1900]));
    terrain.endless.addSection(300, CLIFF);
    expect([200, 301, 1599, 1700].map((x) => terrain.heightAt(x) !== null)).to.eql([false, true, true, false]);
  });

  it('joins the lips that it touches, at their height', () => {
    const gaps = [(x) => x >= 0 && x < 300, (x) => x > 0 && x <= 300, (x) => x > -1.5 && x < 301.5];
    for (const isGap of gaps) {
      for (const start of [400, 256, -44, 400.1]) {
        const terrain = course((x) => (isGap(x - start) ? null : 1000));
        terrain.endless.addSection(start, FLAT);
        for (const x of range(start - 3, start + 303, 0.125)) expect(terrain.heightAt(x)).to.be.closeTo(1000, 1e-6);
      }
    }
  });

  it('throws up no spike where it starts or ends at a wall', () => {
    const walls = [(x) => x >= 450, (x) => x > 450, (x) => x > 449.9, (x) => x >= 750, (x) => x > 750];
    for (const isHigh of walls) {
      const terrain = course((x) => (isHigh(x) ? 500 : 0));
      terrain.endless.addSection(450, FLAT);
      for (const { y } of terrain.getCurvePoints()) expect(y).to.be.within(-501, 501);
    }
  });

  it('is refused, with the cause, and changes nothing', () => {
    const terrain = course();
    terrain.endless.addSection(0, CLIFF);
    const before = terrain.exportLevel();
    const square = [0, 1, 2].map((i) => [100 * i, 50 * (i % 2)]);
    const faults = [
      [-1000, CLIFF, /at x = 0 would overlap the one from -1000 to 300/],
      [1200, CLIFF, /at x = 1200 would overlap the one from 0 to 1300/],
      [NaN, CLIFF, /x must be a finite number/],
      [5000, '{', /not valid JSON/],
      [5000, {}, /format must be "curve-texture-2d"/],
      [5000, levelOf(square, { closed: true }), /settings.closed must be false in a section/],
      [5000, levelOf(square.toReversed()), /must end at least 16 px to the right/],
      [5000, levelOf([[0, 0]]), /2 to 10000 points/],
      [5000, levelOf(square.map(([x, y]) => [x * 1000, y])), /up to 100000 px wide/],
      [5000, before, /endless level cannot be a section/],
    ];
    for (const [x, level, message] of faults) expect(() => terrain.endless.addSection(x, level)).to.throw(message);
    expect(terrain.exportLevel()).to.equal(before);
  });

  it('goes when it is taken out of the list', () => {
    const terrain = course();
    terrain.endless.addSection(0, CLIFF);
    terrain.endless.sections.pop();
    terrain.streamAround(0);
    expect(terrain.getCurvePoints()).to.eql(course().getCurvePoints());
  });
});

describe('the list of sections', () => {
  it('is read again before a brush is fitted to the ground', () => {
    const terrain = course();
    const entry = terrain.endless.addSection(20000, LONG_SLOPE);
    const y = terrain.endless.groundAt(22900);
    entry.x = 50000;
    const layer = terrain.layers.addLayer();
    expect([y, hills.groundAt(22900)].map((at) => layer.sculpt(22900, at, 100, 50))).to.eql([false, true]);
  });

  it('counts as empty when it is null', () => {
    const terrain = course();
    terrain.endless.addSection(0, CLIFF);
    terrain.endless.feature.store.sections = null;
    terrain.streamAround(0);
    expect(terrain.getCurvePoints()).to.eql(course().getCurvePoints());
    expect(terrain.endless.sections).to.eql([]);
  });
});

/** Flat ground with dealt sections: a peak of 100 px with weight 3, and one of 200 px with weight 1. */
function dealt(settings, heightFunction = () => 0) {
  const terrain = course(heightFunction, settings);
  [3, 1].forEach((weight, i) => {
    const peak = [0, 100 * (i + 1), 0].map((y, index) => [200 * index, y]);
    Object.assign(terrain.endless.addSection(0, levelOf(peak, { curveType: 'linear' })), { weight, isPlaced: false });
  });
  return terrain;
}

function peaksOf({ endless }, from, to) {
  const heights = range(from, to, 50).map((x) => ({ x, y: endless.groundAt(x) ?? 0 }));
  return heights.filter(({ y }, i) => y > 60 && y >= heights[i - 1]?.y && y > heights[i + 1]?.y);
}

describe('dealt sections', () => {
  it('leave the ground room to come back from a drop', () => {
    for (const sectionSpacing of [0, 5000]) {
      const { endless } = course(() => 0, { sectionSpacing });
      endless.addSection(0, LONG_SLOPE).isPlaced = false;
      const slopes = range(0, 40000, 50).map((x) => endless.groundAt(x + 1) - endless.groundAt(x));
      expect(Math.max(...slopes)).to.be.closeTo(0.5, 0.01);
    }
  });

  it('are left out where the function fails, and the ground before that stays', () => {
    const terrain = course((x) => (x > 22000 ? NaN : 0), { sectionSpacing: 20000, radius: 500 });
    terrain.endless.addSection(0, levelOf([0, 15000].map((x) => [x, x / 100]))).isPlaced = false;
    terrain.streamAround(21000);
    expect(terrain.heightAt(21400)).to.equal(0);
  });

  it('are refused as soon as they have too many points', () => {
    const terrain = course(null, { sectionSpacing: 0 });
    const dense = levelOf(range(0, 1999, 1).map((i) => [i / 10, 0]));
    terrain.endless.addSection(0, dense).isPlaced = false;
    expect(() => terrain.core.surface.curve.stretchAround(0, 1e6)).to.throw(/at least 10[0-2]\d{3} points/);
  });

  it('come at their spacing and by their weights, both ways, but not at the start', () => {
    const peaks = peaksOf(dealt({ sectionSpacing: 2000 }), -200200, 199900);
    expect(peaks).to.have.length(199);
    expect(peaks.filter(({ y }) => y > 150).length).to.be.within(35, 65);
    expect(peaks.filter(({ x }) => Math.abs(x) < 1500)).to.eql([]);
    expect(peaksOf(dealt({ sectionSpacing: 2000, seed: 2 }), 0, 30000)).to.not.eql(
      peaks.filter(({ x }) => x > 0 && x < 30000),
    );
  });

  it('make room for the longest, and give way to gaps and placed sections', () => {
    expect(peaksOf(dealt({ sectionSpacing: 0 }), 0, 11680)).to.have.length(9);
    const terrain = dealt({ sectionSpacing: 2000 }, (x) => (x > 4000 && x < 4500 ? null : 0));
    terrain.endless.addSection(7500, levelOf([0, 1000].map((x) => [x, 0])));
    expect(peaksOf(terrain, 0, 11900).map(({ x }) => Math.floor(x / 2000))).to.eql([1, 3, 5]);
  });
});

describe('endless ground on a server', () => {
  it('is off until it is given something, and has the numbers of the component', () => {
    const terrain = new HeadlessTerrain();
    terrain.importLevel(CLIFF);
    expect([terrain.endless.enabled, terrain.endless.seed, terrain.heightAt(200)]).to.eql([false, 1, 50]);
    expect(() => (terrain.endless.maxSlope = 90)).to.throw(/maxSlope must be/);
    expect(terrain.endless.enabled).to.be.false;
    terrain.endless.seed = 99;
    expect(terrain.heightAt(900)).to.be.closeTo(terrain.endless.groundAt(900), 0.05);
    expect(terrain.heightAt(900)).to.not.be.closeTo(hills.groundAt(900), 1);
    expect(JSON.parse(terrain.exportLevel()).parts.endless.seed).to.equal(99);
  });

  it('takes plain entries, and says where each section lies', () => {
    const { endless } = course();
    endless.sections = [{ level: CLIFF }, { level: JSON.parse(CURL), isPlaced: true, x: -700 }];
    expect([-701, -700, 799, 800].map((x) => endless.sectionAt(x)?.to)).to.eql([undefined, 800, 800, undefined]);
    const { from, to } = endless.sectionAt(6000);
    expect(to - from).to.equal(1300);
    expect(endless.groundAt(from + 799) - endless.groundAt(from)).to.be.closeTo(299.5, 0.01);
    expect(() => (endless.heightFunction = (x) => (endless.sectionAt(x) ? 0 : 1))).to.throw(/inside heightFunction/);
  });
});

describe('a whole course', () => {
  const rough = (x, base) => {
    const at = ((x % 3072) + 3072) % 3072;
    return at > 1280 && at < 1500.3 ? null : base + (at > 1000 && at <= 1280 ? at - 1000 : 0);
  };
  function full(seed) {
    const terrain = course(rough, { seed, sectionSpacing: 0 });
    for (const level of [CLIFF, CURL]) terrain.endless.addSection(0, level).isPlaced = false;
    terrain.endless.addSection(-4000, LONG_SLOPE);
    terrain.endless.addSection(2048, CURL);
    return terrain;
  }

  it('is the same, to the bit, whether it is driven to, jumped to or reached from the other side', () => {
    const moves = fc.array(fc.oneof(fc.integer({ min: -900, max: 900 }), fc.integer({ min: -6000, max: 6000 })), {
      minLength: 8,
    });
    const property = fc.property(fc.integer(), moves, (seed, steps) => {
      const driven = full(seed);
      let x = 0;
      for (const step of steps) {
        driven.streamAround((x += step));
        const fresh = full(seed);
        fresh.streamAround(x + 100000);
        fresh.streamAround(x);
        expect(near(driven, x)).to.eql(near(fresh, x)).and.length.above(50);
        expect(widestSeam(driven.core.surface)).to.equal(0);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 12 });
  });

  it('keeps the texture distance of a place while gaps and sections stream out and back', () => {
    const terrain = full(1);
    const distance = () => terrain.core.surface.textureStart + terrain.nearest(100, terrain.heightAt(100)).distance;
    const before = distance();
    for (const x of range(0, 40000, 250)) terrain.streamAround(20000 - Math.abs(20000 - x));
    expect(distance()).to.be.closeTo(before, 1e-6);
  });

  it('gives a curve for ground that is not built, with the samples that it will have', () => {
    const terrain = full(2);
    const ahead = terrain.core.surface.curve.stretchAround(20000, 21000).getPoints();
    terrain.streamAround(20500);
    const within = (points) => points.filter(({ x }) => x >= 20000 && x <= 21000);
    expect(within(ahead)).to.eql(within(terrain.core.surface.curve.getPoints())).and.length.above(3);
    expect(() => terrain.core.surface.curve.stretchAround(-1e9, 1e9)).to.throw(/the limit is 100000/);
  });

  it('travels in level files and patches, but for its function', () => {
    const terrain = full(3);
    const [copy, receiver] = [course(rough), course(rough)];
    copy.importLevel(terrain.exportLevel());
    expect(copy.exportLevel()).to.equal(terrain.exportLevel());
    const [sender, patches] = [new PatchSender(terrain), new PatchReceiver(receiver)];
    patches.apply(sender.snapshot());
    for (const each of [terrain, copy]) each.endless.addSection(9000, CLIFF);
    for (const patch of sender.takePatches()) patches.apply(patch);
    for (const x of [-3000, 3000, 9000, 30000]) {
      for (const each of [terrain, copy, receiver]) each.streamAround(x);
      for (const each of [copy, receiver]) expect(near(each, x)).to.eql(near(terrain, x));
    }
  });

  it('is written as before while it has no sections', () => {
    expect(JSON.parse(course().exportLevel()).parts.endless).to.not.have.any.keys('sections', 'sectionSpacing');
  });

  it('refuses a level whose sections overlap or are broken', () => {
    const level = JSON.parse(full(1).exportLevel());
    const { sections } = level.parts.endless;
    sections[2].x = 1000;
    expect(() => course().importLevel(level)).to.throw(/x = 2048 would overlap/);
    sections[0].points[1].y = 'high';
    expect(() => course().importLevel(level)).to.throw(/parts.endless.sections\[0\].points\[1\].y must be/);
  });
});
