import { expect } from 'chai';
import fc from 'fast-check';
import { TerrainRenderMode } from '../../../../extensions/curve-texture-2d/assets/base/band/band-spec.ts';
import { HeadlessTerrain } from '../../../../node/index.ts';
import { brokenGround, lipsOf, LOOP_X, roughen, routesTo, samplesIn } from '../../../support/broken-ground.mjs';

const BRUSHES = {
  sculpt: (layer, circle) => layer.sculpt(...circle, 120),
  dig: (layer, circle) => layer.sculpt(...circle, -300),
  noise: (layer, circle) => layer.noise(...circle, 20, { size: 40 }),
  smooth: (layer, circle) => layer.smooth(...circle),
  flatten: (layer, circle) => layer.flatten(...circle, 0.5),
  erase: (layer, circle) => layer.erase(...circle, 0.5),
  paint: (layer, circle) => layer.paint(0, ...circle),
};

const anyDabs = fc.array(
  fc.tuple(
    fc.constantFrom(...Object.keys(BRUSHES)),
    fc.oneof(fc.nat(7000), fc.integer({ min: LOOP_X + 200, max: LOOP_X + 800 })),
    fc.integer({ min: -200, max: 30 }),
    fc.constantFrom(40, 250, 900),
  ),
  { minLength: 1, maxLength: 5 },
);

function layerOf(terrain) {
  terrain.layers.addMaterial();
  return terrain.layers.addLayer();
}

function brush(terrain, dabs) {
  const layer = layerOf(terrain);
  const results = dabs.map(([name, x, rise, radius]) =>
    BRUSHES[name](layer, [x, (terrain.endless.groundAt(x) ?? 0) + rise, radius]),
  );
  return [results, layer.data.dabs];
}

function hills(x, settings = {}) {
  const terrain = new HeadlessTerrain();
  Object.assign(terrain.endless, { enabled: true }, settings);
  terrain.streamAround(x);
  return terrain;
}

function paintedRange(terrain, from, to) {
  const xs = [];
  for (let x = from; x <= to; x += 10) {
    terrain.streamAround(x);
    const y = terrain.heightAt(x);
    if (y !== null && terrain.layers.materialAt(x, y) === 0) xs.push(x);
  }
  return [xs[0], xs.pop()];
}

describe('brushes on endless ground', () => {
  it('paint snow from 1,000 to 5,000, wherever the ground is streamed', () => {
    for (const x of [0, 3000, -50000]) {
      const terrain = hills(x);
      expect(layerOf(terrain).paint(0, 3000, terrain.endless.groundAt(3000), 2000, 1, { falloff: 0 })).to.be.true;
      const [from, to] = paintedRange(terrain, 0, 6000);
      expect(from).to.be.closeTo(1000, 10);
      expect(to).to.be.closeTo(5000, 10);
    }
  });

  it('reach as far as the ground does, and are saved', () => {
    const terrain = hills(0);
    const layer = layerOf(terrain);
    const [x, y] = [9e9, terrain.endless.groundAt(9e9)];
    expect([layer.flatten(x, y, 300, 1, { through: { x, y: y + 20 } }), layer.sculpt(x, y, 80, 30)]).to.eql([
      true,
      true,
    ]);
    const copy = new HeadlessTerrain();
    copy.importLevel(terrain.exportLevel());
    copy.streamAround(x);
    expect(copy.heightAt(x)).to.be.closeTo(y + 50, 0.01);
    expect(() => layer.sculpt(2e10, 0, 80, 30)).to.throw(/x must be .* to 10000000000, but is 20000000000/);
    expect(() => layerOf(new HeadlessTerrain()).sculpt(x, 0, 80, 30)).to.throw(/x must be .* to 10000000, but/);
  });

  it('miss the sky and the middle of a gap, and work on a hidden or disabled stack', () => {
    const terrain = brokenGround([-50000]);
    const layer = layerOf(terrain);
    expect([layer.sculpt(100, 5000, 300, 10), layer.sculpt(2700, 0, 600, 10)]).to.eql([false, false]);
    terrain.layers.active = layer.visible = false;
    const y = terrain.endless.groundAt(100);
    layer.sculpt(100, y, 50, 10);
    terrain.layers.active = layer.visible = true;
    terrain.streamAround(0);
    expect(terrain.heightAt(100)).to.be.closeTo(y + 10, 0.1);
  });

  it('store nothing if the height function fails there', () => {
    const terrain = hills(0);
    terrain.endless.heightFunction = (x) => (x < 9000 ? 0 : NaN);
    const layer = layerOf(terrain);
    expect(() => layer.sculpt(20000, 0, 50, 10)).to.throw(/heightFunction/);
    expect(layer.dabCount).to.equal(0);
  });

  it('store the same dabs whatever is streamed, also by gaps and on sections', () => {
    const modes = fc.constantFrom(TerrainRenderMode.VERTICAL_MODE, TerrainRenderMode.TANGENT_MODE);
    const property = fc.property(anyDabs, modes, fc.boolean(), (dabs, renderMode, isRough) => {
      const [near, edge, far] = [0, 2000, 1e6].map((away) => {
        const terrain = brokenGround([dabs[0][1] - away], { renderMode });
        return brush(isRough ? roughen(terrain, { alongNormal: true }) : terrain, dabs);
      });
      expect(near).to.eql(edge).and.eql(far);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('give the same ground whether it is driven to, jumped to or reached from the other side', () => {
    const property = fc.property(anyDabs, (dabs) => {
      const x = dabs[0][1];
      const [jumped, ...driven] = routesTo(x).map(([start, ...route]) => {
        const terrain = brokenGround([start]);
        brush(terrain, dabs);
        for (const place of route) terrain.streamAround(place);
        return samplesIn(terrain, x - 1500, x + 1500);
      });
      expect(driven).to.eql([jumped, jumped]);
    });
    fc.assert(property, { seed: 2, numRuns: 25 });
  });

  it('leave every gap as wide as it was', () => {
    const property = fc.property(anyDabs, (dabs) => {
      const terrain = brokenGround([3000], { radius: 5000 });
      const before = lipsOf(terrain);
      brush(terrain, dabs);
      expect(lipsOf(terrain)).to.eql(before).and.have.length(4);
    });
    fc.assert(property, { seed: 3, numRuns: 30 });
  });

  it('do not push a lip sideways from under an overhang', () => {
    const hook = new HeadlessTerrain({ sortInXDirection: false, curveType: 2 });
    hook.controlPoints = [0, 0, 300, 200, 200, 0].flatMap((x, i, all) => (i % 2 ? [] : { x, y: all[i + 1] }));
    const terrain = hills(0);
    terrain.endless.heightFunction = (x) => (x > 210 && x < 350 ? null : 0);
    terrain.endless.addSection(0, hook.exportLevel());
    const before = lipsOf(terrain);
    expect(layerOf(terrain).sculpt(230, 50, 150, 200)).to.be.true;
    expect(lipsOf(terrain)).to.eql(before).and.have.length(1);
  });

  it('paint both sides of a gap from over it, no farther than the circle', () => {
    const terrain = hills(0);
    terrain.endless.heightFunction = (x) => (x > 1000 && x < 1400 ? null : 0);
    layerOf(terrain).paint(0, 1150, 0, 505, 1, { falloff: 0 });
    expect(paintedRange(terrain, 0, 2500)).to.eql([650, 1650]);
  });

  it('work on the hills as they do without sections, and on one side of a loop alone', () => {
    const dabs = Object.keys(BRUSHES).map((name) => [name, 100, 0, 250]);
    expect(brush(brokenGround(), dabs)).to.eql(brush(brokenGround([0], { hasSections: false }), dabs));

    const terrain = brokenGround([LOOP_X]);
    const x = LOOP_X + 500;
    const top = terrain.heightAt(x);
    const floor = () => terrain.raycast({ x, y: top - 200 }, { x, y: top - 900 }).position.y;
    const before = floor();
    layerOf(terrain).sculpt(x, before, 80, 25);
    expect(floor() - before).to.be.within(15, 30);
    expect(terrain.heightAt(x)).to.equal(top);
  });
});
