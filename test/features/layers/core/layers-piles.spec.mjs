import { expect } from 'chai';
import { Compositor } from '../../../../extensions/curve-texture-2d/assets/features/layers/compositor.ts';
import { HeadlessTerrain } from '../../../../node/index.ts';
import { layered, rebuilt, ring, samplesOf, SORTED } from '../../../support/layers.mjs';
import { hills, seeded } from '../../../support/shapes.mjs';

const SHAPES = [
  [hills(14), SORTED],
  [hills(14), {}],
  [ring(400), { closed: true }],
];

const BRUSHES = [
  (layer, at, c) => layer.sculpt(...at, 30 * c - 15, { falloff: 1 - c }),
  (layer, at, c) => layer.noise(...at, 4 * c),
  (layer, at, c) => layer.smooth(...at, c),
  (layer, at, c) => layer.flatten(...at, c / 2),
  (layer, at, c) => layer.erase(...at, c / 2),
  (layer, at, c) => layer.paint((Math.round(c * 1000) % 4) - 1, ...at, c),
];

const OTHER_EDITS = [
  ({ layer }) => (layer.visible = !layer.visible),
  ({ layer }) => (layer.visible = true),
  ({ layer }, c) => (layer.strength = c),
  ({ stack, layer }, c) => stack.moveLayer(layer, Math.floor(c * stack.layers.length)),
  ({ stack, layer }) => {
    if (stack.layers[stack.layers.indexOf(layer) - 1]?.visible !== layer.visible) return;
    stack.mergeDown(layer);
    stack.addLayer();
  },
  ({ curve }, c) => curve.setPoint(3, curve.xy[6], curve.xy[7] + 20 * c - 10),
];

const textOf = (terrain) => JSON.stringify(samplesOf(terrain));

/** How many times `work` applies a dab to a point. */
function dabsApplied(work) {
  const { apply } = Compositor.prototype;
  let count = 0;
  Compositor.prototype.apply = function (...args) {
    count++;
    apply.apply(this, args);
  };
  try {
    work();
  } finally {
    Compositor.prototype.apply = apply;
  }
  return count;
}

describe('many dabs on one spot', () => {
  it('give exactly the dabs and the ground that a stack which remembers nothing gives', () => {
    for (let seed = 0; seed < 9; seed++) {
      const random = seeded(seed + 1);
      const pick = (list) => list[Math.floor(random() * list.length)];
      const [used, forgetful] = [0, 1].map(() => layered(...SHAPES[seed % SHAPES.length]));
      for (const { stack } of [used, used, forgetful, forgetful]) stack.addLayer();
      for (let step = 0, index = 0; step < 120; step++) {
        if (random() < 0.08) index = pick([0, 1, 2]);
        const c = random();
        const { position } = used.queries.sampleAt(300 + 200 * random(), { position: {}, tangent: {}, normal: {} });
        const at = [position.x, position.y + 1, 8 + 120 * random() * random()];
        const [edit, brush] = [random() < 0.1 && pick(OTHER_EDITS), pick(BRUSHES)];
        for (const terrain of [used, forgetful]) {
          terrain.layer = terrain.stack.layers[index];
          if (edit) edit(terrain, c);
          else brush(terrain.layer, at, c);
        }
        forgetful.stack.reload();
        expect(textOf(used) === textOf(forgetful), `seed ${seed}, step ${step}`).to.equal(true);
        if (edit) expect(textOf(used) === textOf(rebuilt(used)), `seed ${seed}, step ${step}, loaded`).to.equal(true);
      }
      expect(used.part.write()).to.eql(forgetful.part.write());
      expect(textOf(used) === textOf(rebuilt(used)), `seed ${seed}, loaded`).to.equal(true);
    }
  }).timeout(60_000);

  it('give the ground of a fresh build on endless terrain, where dabs are measured on another surface', () => {
    const terrain = new HeadlessTerrain();
    terrain.endless.enabled = true;
    terrain.streamAround(1000);
    const { layers } = terrain;
    for (let i = 0; i < 3; i++) layers.addMaterial();
    const [layer, random] = [layers.addLayer(), seeded(3)];
    const heights = () => Array.from({ length: 200 }, (_, i) => terrain.heightAt(600 + 3 * i));
    for (let step = 0; step < 90; step++) {
      const x = 700 + 300 * random();
      BRUSHES[step % BRUSHES.length](layer, [x, terrain.heightAt(x), 10 + 100 * random()], random());
    }
    const piled = heights();
    layer.visible = false;
    expect(heights()).not.to.eql(piled);
    layer.visible = true;
    expect(heights()).to.eql(piled);
  });

  it('each cost no more than an early one', () => {
    for (const shape of SHAPES.slice(0, 2)) {
      const { layer, height } = layered(...shape);
      const costs = Array.from({ length: 300 }, (_, i) =>
        dabsApplied(() => {
          layer.sculpt(600, height(600), 40, i % 2 ? 2 : -2);
          layer.paint(0, 600, height(600), 40, 0.5);
          height(600);
        }),
      );
      expect(costs[299]).to.be.within(1, 1.5 * costs[29]);
    }
  });

  it('are applied once when their layer is shown again, although they smooth', () => {
    const costs = [20, 200].map((count) => {
      const { layer, height } = layered(hills(14));
      for (let i = 0; i < count; i++) layer.smooth(600, height(600), 40, 0.1);
      layer.visible = false;
      height(600);
      return dabsApplied(() => {
        layer.visible = true;
        height(600);
      });
    });
    expect(costs[1]).to.be.within(costs[0], 11 * costs[0]);
  });
});
