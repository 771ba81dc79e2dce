import { expect } from 'chai';
import { ChainSearch } from '../../../../extensions/curve-texture-2d/assets/base/curve/chain.ts';
import { MATERIAL } from '../../../../extensions/curve-texture-2d/assets/base/curve/section.ts';
import { CurveType } from '../../../../extensions/curve-texture-2d/assets/base/curve/curve.ts';
import { createSample } from '../../../../extensions/curve-texture-2d/assets/base/curve/queries.ts';
import { lineOf } from '../../../support/core.mjs';
import { flat, layered, ring, samplesOf, SORTED } from '../../../support/layers.mjs';
import { hills, points } from '../../../support/shapes.mjs';

const range = (from, to, step) => Array.from({ length: (to - from) / step + 1 }, (_, i) => from + i * step);
const roughness = (height, from, to) =>
  range(from, to, 4).reduce((sum, x) => sum + Math.abs(height(x - 4) - 2 * height(x) + height(x + 4)), 0);

describe('sculpt brushes', () => {
  it('raise and lower by the amount at the centre, by half at half the radius, and not beyond it', () => {
    const { layer, height, curve } = layered();
    layer.sculpt(500, 0, 100, 30);
    layer.sculpt(1000, 10, 100, -40);
    const expected = { 500: 30, 450: 15, 550: 15, 1000: -40, 1050: -20 };
    for (const [x, y] of Object.entries(expected)) expect(height(Number(x))).to.be.closeTo(y, 0.1);
    expect([400, 600, 750, 1100].map(height)).to.eql([0, 0, 0, 0]);
    expect(curve.getPoints()).to.eql(flat());
  });

  it('keep full strength inside the falloff', () => {
    const { layer, height } = layered();
    layer.sculpt(500, 0, 100, 30, { falloff: 0.2 });
    layer.sculpt(1000, 0, 100, 30, { falloff: 0 });
    expect([500, 575, 1094, 1101].map(height)).to.eql([30, 30, 30, 0]);
    expect(height(590)).to.be.closeTo(15, 0.5);
  });

  it('show their shape between samples that are 100,000 px apart, and add samples only there', () => {
    const { layer, height, surface } = layered(flat(2, 100000), { ...SORTED, smoothness: 1 });
    layer.sculpt(31234, 0, 6, 10);
    expect(height(31234)).to.be.closeTo(10, 0.8);
    expect(height(31237)).to.be.closeTo(5, 0.5);
    expect([31225, 31243].map(height)).to.eql([0, 0]);
    expect(lineOf(surface).length).to.be.below(40);
  });

  it('stay bounded on a huge cliff and with huge amounts', () => {
    const { layer, surface, height } = layered(points(0, 0, 1, 9e6, 500, 9e6), {
      ...SORTED,
      curveType: CurveType.LINEAR,
    });
    layer.sculpt(0.5, 4e6, 2, 1);
    expect(lineOf(surface).length).to.be.below(40);
    for (let i = 0; i < 5; i++) layer.sculpt(250, 9e6, 200, -1e7, { falloff: 0.5 });
    expect(height(250)).to.equal(9e6 - 1e7);
  });

  it('keep small bumps under a very wide noise dab', () => {
    const { layer, height } = layered(flat(2, 40000));
    layer.noise(20000, 0, 20000, 10, { falloff: 0 });
    expect(roughness(height, 1000, 1400)).to.be.above(50);
  });

  it('dig deeper with each dab in a crater', () => {
    const { layer, height } = layered();
    for (let i = 0; i < 10; i++) layer.sculpt(500, height(500), 30, -25);
    expect(height(500)).to.be.closeTo(-250, 0.01);
  });

  it('store nothing for a circle that misses the curve, or without a curve', () => {
    const { layer } = layered();
    expect([layer.sculpt(500, 61, 60, 5), layer.paint(0, -80, 0, 60), layer.dabCount]).to.eql([false, false, 0]);
    expect(layer.sculpt(500, 59, 60, 5)).to.equal(true);
    expect(layered([]).layer.smooth(0, 0, 50)).to.equal(false);
    expect(layered(points(0, 0), {}).layer.sculpt(0, 0, 50, 5)).to.equal(false);
  });

  it('never make a sorted curve run backwards', () => {
    const { layer, surface, height } = layered(points(0, 0, 100, 400, 130, -200, 400, 0));
    for (const x of range(20, 380, 20)) layer.sculpt(x, height(x), 40, x % 40 ? 90 : -120);
    const xs = lineOf(surface).map(({ x }) => x);
    expect(xs).to.eql([...xs].sort((a, b) => a - b));
  });

  for (const turn of [1, -1]) {
    it(`push a loop outwards on every side when it winds ${turn > 0 ? 'counter-' : ''}clockwise`, () => {
      const { layer, queries } = layered(ring(300, turn), { closed: true });
      const sides = points(1, 0, 0, 1, -1, 0, 0, -1);
      sides.forEach(({ x, y }, i) => layer.sculpt(300 * x, 300 * y, 60, i % 2 ? -20 : 20));
      const radii = sides.map(({ x, y }) => queries.raycast(0, 0, 400 * x, 400 * y, createSample()).position);
      radii.forEach(({ x, y }, i) => expect(Math.hypot(x, y)).to.be.closeTo(i % 2 ? 280 : 320, 0.1));
    });
  }

  it('stay on a loop whose points are reversed', () => {
    const { layer, curve, height } = layered(ring(300), { closed: true });
    layer.sculpt(0, 300, 60, 20);
    expect(height(0)).to.be.closeTo(320, 0.1);
    curve.setPoints(ring(300, -1));
    expect(height(0)).to.be.closeTo(320, 0.1);
  });

  it('leave the far side of a thin platform alone', () => {
    const settings = { closed: true, curveType: CurveType.LINEAR };
    const { layer, stack, height, queries } = layered(points(0, 0, 600, 0, 600, -30, 0, -30), settings);
    layer.sculpt(300, 0, 80, -15);
    layer.paint(0, 300, -10, 80);
    expect(height(300)).to.be.closeTo(-15, 0.01);
    expect(queries.raycast(300, -100, 300, 0, createSample()).position.y).to.equal(-30);
    expect([stack.materialAt(300, 0), stack.materialAt(300, -40)]).to.eql([0, -1]);
  });

  it('raise a right-to-left curve away from its solid side', () => {
    for (const solidBelow of [true, false]) {
      const { layer, stack, height } = layered(flat().reverse(), {});
      stack.solidSide = () => ({ solidBelow, ground: null });
      layer.sculpt(500, 0, 50, 20);
      expect(height(500)).to.be.closeTo(solidBelow ? 20 : -20, 0.01);
    }
  });

  it('make noise within the amount that depends on the seed alone', () => {
    const [a, b, c] = [1, 1, 2].map((seed) => {
      const { layer, height } = layered();
      layer.noise(1000, 0, 400, 10, { falloff: 0.1, seed });
      return range(500, 1500, 5).map(height);
    });
    expect(a).to.eql(b).and.not.eql(c);
    expect(Math.max(...a)).to.be.within(6, 10);
    expect(Math.min(...a)).to.be.within(-10, -6);
    expect([a[0], a.at(-1)]).to.eql([0, 0]);
  });

  it('flatten to a level or a ramp, which holds whatever the layers below do', () => {
    const { layer, stack, height } = layered(hills(20));
    const road = stack.addLayer('road');
    road.flatten(600, 200, 200, 1, { falloff: 0.25 });
    road.flatten(1400, 200, 200, 1, { falloff: 0.25, through: { x: 1300, y: 180 }, normal: { x: -1, y: 4 } });
    layer.noise(1000, height(1000), 900, 12);
    for (const x of range(460, 740, 20)) expect(height(x)).to.be.closeTo(200, 1e-9);
    for (const x of range(1260, 1540, 20)) expect(height(x)).to.be.closeTo(180 + (x - 1300) / 4, 1e-9);
    expect(road.flatten(600, 200, 50, 1, { normal: { x: 1, y: 0 } })).to.equal(false);
  });

  it('flatten the side of a loop', () => {
    const { layer, queries } = layered(ring(300), { closed: true });
    layer.flatten(270, 0, 150, 1, { falloff: 0.2 });
    for (const y of [-80, 0, 80])
      expect(queries.raycast(0, y, 400, y, createSample()).position.x).to.be.closeTo(270, 0.5);
  });

  it('smooth the noise of a lower layer, and leave nothing of it once that is hidden', () => {
    const { layer, stack, height } = layered();
    layer.sculpt(1000, 0, 300, 80);
    layer.noise(1000, 80, 400, 10, { falloff: 0.1 });
    const before = roughness(height, 940, 1060);
    const smoothing = stack.addLayer();
    for (const x of range(880, 1120, 15)) smoothing.smooth(x, height(x), 60);
    expect(roughness(height, 940, 1060)).to.be.below(before / 5);
    expect(height(1000)).to.be.closeTo(78, 6);
    layer.visible = false;
    for (const x of range(800, 1200, 10)) expect(height(x)).to.equal(0);
  });

  it('smooth a corner of the curve itself, without pinning the curve there', () => {
    const settings = { ...SORTED, curveType: CurveType.LINEAR };
    const { layer, height, curve } = layered(points(0, 0, 600, 300, 1200, 0), settings);
    const kink = () => Math.abs(height(595) - 2 * height(600) + height(605));
    const before = kink();
    layer.smooth(600, 300, 80);
    expect(kink()).to.be.below(before / 10);
    expect(height(600)).to.be.within(270, 295);
    curve.setPoint(1, 600, 0);
    expect(height(600)).to.be.closeTo(0, 1e-9);
  });

  it('smooth on a loop', () => {
    const { layer, height } = layered(ring(400), { closed: true });
    layer.noise(0, 400, 200, 8, { falloff: 0.2 });
    const before = roughness(height, -40, 40);
    for (const x of range(-90, 90, 15)) layer.smooth(x, height(x), 60);
    expect(roughness(height, -40, 40)).to.be.below(before / 4);
  });

  it('erase their own layer only, and shape or paint apart', () => {
    const { layer, stack, height, weights } = layered();
    layer.sculpt(1000, 0, 900, 10, { falloff: 0 });
    const upper = stack.addLayer();
    upper.sculpt(1000, 10, 900, 20, { falloff: 0 });
    upper.paint(1, 1000, 30, 900, 1, { falloff: 0 });
    upper.erase(400, 30, 50);
    upper.erase(700, 30, 50, 0.5);
    upper.erase(1000, 30, 50, 1, { only: 'shape' });
    upper.erase(1300, 30, 50, 1, { only: 'paint' });
    expect([400, 700, 1000, 1300].map(height)).to.eql([10, 20, 10, 30]);
    expect([400, 700, 1000, 1300].map((x) => weights(x)[1])).to.eql([0, 0.5, 1, 0]);
  });

  it('refuse bad input by name, and change nothing', () => {
    const terrain = layered();
    const { layer } = terrain;
    const before = samplesOf(terrain);
    const calls = {
      'x must be': () => layer.sculpt(NaN, 0, 10, 1),
      'y must be': () => layer.smooth(0, '0', 10),
      'radius must be': () => layer.sculpt(0, 0, 0, 1),
      'amount must be': () => layer.noise(0, 0, 10, Infinity),
      'strength must be': () => layer.paint(0, 0, 0, 10, 2),
      'materialIndex must be a whole number from -1 to 2, but is 3': () => layer.paint(3, 0, 0, 10),
      'falloff must be': () => layer.erase(0, 0, 10, 1, { falloff: -1 }),
      'only must be': () => layer.erase(0, 0, 10, 1, { only: 'both' }),
      'size must be': () => layer.noise(0, 0, 10, 1, { size: 0 }),
      'through.y must be': () => layer.flatten(0, 0, 10, 1, { through: { x: 0 } }),
      'normal must have': () => layer.flatten(0, 0, 10, 1, { normal: { x: 0, y: 0 } }),
    };
    for (const [message, call] of Object.entries(calls)) expect(call).to.throw(RangeError, message);
    expect([layer.dabCount, samplesOf(terrain)]).to.eql([0, before]);
  });
});

describe('the paint brush', () => {
  it('paints over other materials, with the base texture taking the rest', () => {
    const { layer, stack, weights, queries } = layered();
    layer.paint(0, 500, 0, 100, 0.8);
    expect(weights(500)).to.eql([0.8, 0, 0]);
    expect(weights(550)[0]).to.be.closeTo(0.4, 1e-9);
    expect([500, 550, 700].map((x) => stack.materialAt(x, 0))).to.eql([0, -1, -1]);
    layer.paint(2, 500, 0, 100, 0.5);
    expect(weights(500)).to.eql([0.4, 0, 0.5]);
    const search = new ChainSearch();
    search.atDistance(queries.surface.chain, 500);
    expect([stack.materialAt(500, 0), search.read(MATERIAL)]).to.eql([2, 2]);
    stack.addLayer().paint(-1, 500, 0, 100);
    expect(weights(500)).to.eql([0, 0, 0]);
  });

  it('paints only the ground inside its circle, on a slope and on a cliff', () => {
    const settings = { ...SORTED, curveType: CurveType.LINEAR };
    const { layer, stack } = layered(points(0, 0, 400, 400, 400, 1000, 900, 1000), settings);
    layer.paint(0, 200, 200, 50, 1, { falloff: 0 });
    layer.paint(1, 400, 700, 50, 1, { falloff: 0 });
    layer.paint(2, 700, 1040, 50, 1, { falloff: 0 });
    const places = points(230, 230, 241, 241, 400, 744, 400, 756, 724, 1000, 736, 1000);
    expect(places.map(({ x, y }) => stack.materialAt(x, y))).to.eql([0, -1, 1, -1, 2, -1]);
  });

  it('stays on ground that is sculpted afterwards', () => {
    const { layer, stack, weights } = layered();
    stack.addLayer().paint(0, 500, 0, 20);
    layer.sculpt(500, 0, 200, 150);
    expect(weights(500)).to.eql([1, 0, 0]);
  });
});
