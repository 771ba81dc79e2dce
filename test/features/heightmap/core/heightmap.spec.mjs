import { expect } from 'chai';
import fc from 'fast-check';
import {
  brightnessAt,
  readImage,
  saveImage,
} from '../../../../extensions/curve-texture-2d/assets/features/heightmap/height-image.ts';
import { HeightModifier } from '../../../../extensions/curve-texture-2d/assets/features/heightmap/height-modifier.ts';
import { hash } from '../../../../extensions/curve-texture-2d/assets/features/random/random.ts';
import { JsonReader } from '../../../../extensions/curve-texture-2d/assets/features/common/json-reader.ts';
import { circle, ground, waves, widestSeam } from '../../../support/generate.mjs';
import { HeadlessTerrain } from '../../../../node/index.ts';
import { levelWith } from '../../../support/levels.mjs';

const image = (width, ...greys) => ({ width, height: greys.length / width, greys: Uint8Array.from(greys) });
const NOISE = image(16, ...Array.from({ length: 256 }, (_, i) => 256 * hash(1, i)));
const LINE = [0, 4000].map((x) => ({ x, y: 0 }));

function displaced(terrain, picture, options) {
  const heightmap = new HeightModifier(terrain.surface);
  heightmap.configure(picture, options);
  return { ...terrain, heightmap };
}

describe('a heightmap', () => {
  it('is sampled bilinearly, with the top row highest, and repeats or clamps', () => {
    const corners = image(2, 0, 255, 51, 102);
    expect(brightnessAt(corners, 0, 0, false)).to.equal(0.2);
    expect(brightnessAt(corners, 1, 1, false)).to.equal(1);
    expect(brightnessAt(corners, 0.25, 0.5, false)).to.be.closeTo(0.25, 1e-12);
    expect(brightnessAt(corners, -7, 0, false)).to.equal(0.2);
    expect(brightnessAt(corners, -7, 0, true)).to.equal(0.4);
  });

  it('shows every texel on a curve that is a single straight piece', () => {
    const options = { worldScale: 10, strength: 100, midLevel: 0.25, offsetX: 3, offsetY: -20 };
    const { queries } = displaced(ground(LINE, { smoothness: 1 }), NOISE, options);
    for (let x = 0; x <= 4000; x += 7.3) {
      const expected = 100 * (brightnessAt(NOISE, (x - 3) / 10 - 0.5, 1.5, true) - 0.25);
      expect(queries.heightAt(x)).to.be.closeTo(expected, 1e-6);
    }
  });

  it('keeps samples 2 px apart under an image that is finer than that', () => {
    const { queries } = displaced(ground(LINE), NOISE, { worldScale: 0.01 });
    expect(queries.getCurvePoints().length).to.be.within(1800, 2001);
  });

  it('pushes a loop outwards whichever way it winds, also when an edit turns it round', () => {
    const { curve, queries } = displaced(ground(circle(600), { closed: true }), image(1, 255), { alongNormal: true });
    for (const points of [circle(600), circle(600).reverse()]) {
      curve.setPoints(points);
      for (const { x, y } of queries.getCurvePoints()) expect(Math.hypot(x, y)).to.be.closeTo(632, 0.2);
    }
  });

  it('has no seams, and after any edits equals a fresh build', () => {
    const edits = fc.array(
      fc.tuple(fc.nat(19), fc.integer({ min: 0, max: 4000 }), fc.integer({ min: -900, max: 900 })),
      { maxLength: 4 },
    );
    const property = fc.property(fc.boolean(), fc.boolean(), edits, (closed, alongNormal, moves) => {
      const { curve, surface, queries } = displaced(ground(waves(20), { closed }), NOISE, { alongNormal });
      for (const move of moves) {
        surface.update();
        curve.setPoint(...move);
      }
      const fresh = displaced(ground(curve.getPoints(), { closed }), NOISE, { alongNormal });
      expect(surface.chain.toRings().join()).to.equal(fresh.surface.chain.toRings().join());
      expect(widestSeam(surface)).to.equal(0);
      expect(queries.length).to.be.finite;
    });
    fc.assert(property, { seed: 4, numRuns: 15 });
  });

  it('goes before other modifiers, and leaves no trace', () => {
    const terrain = ground(waves(9));
    const other = { apply() {} };
    terrain.surface.modifiers.push(other);
    const { heightmap } = displaced(terrain, NOISE);
    expect(terrain.surface.modifiers).to.eql([heightmap, other]);
    heightmap.configure(null);
    expect(terrain.queries.getCurvePoints()).to.eql(ground(waves(9)).queries.getCurvePoints());
    expect(terrain.curve.listeners).to.eql([terrain.surface]);
  });

  it('saves heights as standard base64, and reads them back', () => {
    const property = fc.property(fc.uint8Array({ minLength: 1 }), (greys) => {
      const picture = { width: greys.length, height: 1, greys };
      expect(saveImage(picture).greys).to.equal(Buffer.from(greys).toString('base64'));
      expect(readImage(new JsonReader(saveImage(picture)))).to.eql(picture);
    });
    fc.assert(property, { seed: 5 });
  });

  it('carries the same ground through a level part, and refuses a damaged one by its path', () => {
    const options = { strength: 33, alongNormal: true };
    const { queries } = displaced(ground(waves(9)), NOISE, options);
    const part = { ...options, image: saveImage(NOISE) };
    const copy = new HeadlessTerrain();
    const read = (heightmap) => copy.importLevel(levelWith({ points: waves(9), parts: { heightmap } }));
    read(part);
    read(JSON.parse(copy.exportLevel()).parts.heightmap);
    expect(copy.getCurvePoints()).to.eql(queries.getCurvePoints());
    expect(() => read({ ...part, strength: 'x' })).to.throw(/heightmap.strength must be/);
    for (const greys of ['AAAA', `!${part.image.greys.slice(1)}`]) {
      expect(() => read({ ...part, image: { ...part.image, greys } })).to.throw(/heightmap.image.greys must be 256/);
    }
  });
});
