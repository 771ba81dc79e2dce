import { expect } from 'chai';
import fc from 'fast-check';
import { createSample } from '../../../../extensions/curve-texture-2d/assets/base/curve/queries.ts';
import { LayerStack } from '../../../../extensions/curve-texture-2d/assets/features/layers/layer-stack.ts';
import { circle, ground } from '../../../support/generate.mjs';

const RUNS = 40;
const LINEAR = 2;
const pointsOf = (xy) => xy.flatMap((x, i) => (i % 2 ? [] : { x, y: xy[i + 1] }));
const ellipse = (width, height) => circle(1).map(({ x, y }) => ({ x: x * width, y: y * height }));

function layered(points, settings = { closed: true }, side = null) {
  const terrain = ground(points, settings);
  const stack = new LayerStack(terrain.surface);
  stack.solidSide = () => ({ solidBelow: false, ground: side });
  return { ...terrain, stack, layer: stack.addLayer() };
}

const SHAPES = [
  () => layered(ellipse(400, 50)),
  () => layered(ellipse(700, 40).reverse()),
  () => layered(ellipse(60, 45)),
  () => layered(ellipse(400, 50), { closed: true }, { caveMargin: 300, baseLine: null }),
  () => layered(pointsOf([-400, -30, 400, -30, 400, 30, -400, 30]), { closed: true, curveType: LINEAR }),
  () => layered(pointsOf([-900, 40, -300, 45, 300, 0, -300, -45, -900, -40]), { sortInXDirection: false }),
];

/** The length of curve that has the wrong side outwards, by winding numbers. An open curve is closed by a line. */
function invertedLength({ queries }, sign) {
  const ring = queries.getCurvePoints();
  const edges = ring.map((a, i) => [a, ring[(i + 1) % ring.length]]);
  const winding = (x, y) =>
    edges.reduce((sum, [a, b]) => {
      if (a.y <= y === b.y <= y || a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x) < x) return sum;
      return sum + (b.y > a.y ? 1 : -1);
    }, 0);
  return edges.reduce((sum, [a, b]) => {
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    // Just outside the edge.
    const out = (sign * 0.01) / (length || 1);
    const isInverted = sign * winding((a.x + b.x) / 2 + (b.y - a.y) * out, (a.y + b.y) / 2 - (b.x - a.x) * out) < 0;
    return isInverted ? sum + length : sum;
  }, 0);
}

const signOf = ({ surface }) => (surface.chain.closed ? Math.sign(surface.chain.area) : -1);
const hit = ({ queries }, x, fromY) => queries.raycast(x, fromY, x, -fromY, createSample()).position.y;
const thickness = (terrain, x) => hit(terrain, x, 1000) - hit(terrain, x, -1000);

describe('brushes on thin ground', () => {
  for (const [name, shape, amount] of [
    ['an island', 0, -40],
    ['a cave', 3, 40],
    ['a slab', 4, -40],
  ]) {
    for (const sides of [[1], [-1], [1, -1]]) {
      it(`stop six bombs short of the other side of ${name}, from the sides ${sides}`, () => {
        const terrain = SHAPES[shape]();
        const sign = signOf(terrain);
        for (let i = 0; i < 6; i++) {
          const y = hit(terrain, 30, 1000 * sides[i % sides.length]);
          expect(terrain.layer.sculpt(30, y, 70, amount)).to.equal(true);
        }
        expect(invertedLength(terrain, sign)).to.equal(0);
        expect(thickness(terrain, 30)).to.be.within(1, 4);
        expect(terrain.layer.dabCount).to.be.below(6);
      });
    }
  }

  it('still dig next to a place that is as thin as it can be', () => {
    const slab = SHAPES[4]();
    slab.layer.sculpt(0, 30, 70, -500);
    const before = thickness(slab, 55);
    slab.layer.sculpt(55, hit(slab, 55, 1000), 70, -30);
    expect(before - thickness(slab, 55)).to.be.above(20);
    expect(thickness(slab, 0)).to.be.within(1, 4);
  });

  it('keep a dab whole if it fits, or if it joins two arms across the air', () => {
    const slab = SHAPES[4]();
    slab.layer.sculpt(0, 30, 70, -58.5);
    expect(thickness(slab, 0)).to.be.closeTo(1.5, 0.05);
    const arms = pointsOf([-400, -90, 400, -90, 400, -30, -300, -30, -300, 30, 400, 30, 400, 90, -400, 90]);
    const { layer } = layered(arms, { closed: true, curveType: LINEAR });
    layer.sculpt(100, -30, 50, 200);
    layer.sculpt(100, 170, 50, -120);
    expect(layer.list.dabs.map(({ radius, amount }) => [radius, amount])).to.eql([
      [50, 200],
      [50, -120],
    ]);
  });

  it('limit the dabs of a hidden layer as if it were shown', () => {
    const slab = SHAPES[4]();
    slab.layer.visible = false;
    for (let i = 0; i < 6; i++) slab.layer.sculpt(0, i % 2 ? 30 : -30, 70, -25);
    slab.layer.visible = true;
    expect(thickness(slab, 0)).to.be.within(1, 4);
  });

  it('never turn a shape inside out, and store what a copy needs to be the same', function () {
    this.timeout(RUNS * 500);
    const dab = fc.record({
      brush: fc.constantFrom('sculpt', 'sculpt', 'sculpt', 'noise', 'flatten', 'smooth', 'erase'),
      place: fc.integer({ min: 150, max: 850 }),
      radius: fc.integer({ min: 20, max: 250 }),
      amount: fc.integer({ min: -200, max: 200 }),
      falloff: fc.constantFrom(1, 1, 0.5, 0.2),
      isUpper: fc.boolean(),
    });
    const dabs = fc.array(dab, { minLength: 4, maxLength: 10 });
    const property = fc.property(fc.nat(SHAPES.length - 1), dabs, (shape, steps) => {
      const terrain = SHAPES[shape]();
      const { queries, stack } = terrain;
      const sign = signOf(terrain);
      const upper = stack.addLayer();
      for (const { brush, place, radius, amount, falloff, isUpper } of steps) {
        const { x, y } = queries.sampleAt((queries.length * place) / 1000, createSample()).position;
        const size = brush === 'sculpt' || brush === 'noise' ? amount : 1;
        (isUpper ? upper : terrain.layer)[brush](x, y, radius, size, { falloff, through: { x, y: y + amount } });
        expect(invertedLength(terrain, sign)).to.be.below(1);
      }
      const copy = SHAPES[shape]();
      copy.stack.store.layers.splice(0, 1, ...stack.store.layers.map((layer) => ({ ...layer })));
      copy.stack.reload();
      expect(copy.queries.getCurvePoints()).to.eql(queries.getCurvePoints());
    });
    fc.assert(property, { seed: 15, numRuns: RUNS });
  });

  it('sample no more of a long island than of a short one', () => {
    const [short, long] = [20, 2000].map((half) => {
      const top = Array.from({ length: 2 * half + 1 }, (_, i) => ({ x: 100 * (i - half), y: 30 }));
      const { surface, layer } = layered(top.concat(top.map(({ x }) => ({ x: -x, y: -30 }))));
      let sampled = 0;
      surface.update();
      surface.modifiers.unshift({ apply: () => sampled++ });
      for (let i = 0; i < 6; i++) layer.sculpt(0, 30 - 10 * i, 70, -40);
      return sampled;
    });
    expect(long).to.equal(short).and.be.above(0);
  });
});
