import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { PNG } from 'pngjs';
import { STYLE_ATLAS } from '../../extensions/curve-texture-2d/assets/features/styles/atlas-layout.ts';
import { CATALOGUE } from '../../tools/art/catalogue.ts';

const SHIPPED = 'extensions/curve-texture-2d/assets/art';
const STYLES = 'extensions/curve-texture-2d/assets/features/styles/art';
const read = (path) => PNG.sync.read(readFileSync(new URL(`../../${path}`, import.meta.url)));
const whole = ({ width, height }) => ({ x: 0, y: 0, width, height });
const range = (count) => Array.from({ length: count }, (_, i) => i);

function premultiplied(png, x, y) {
  const [r, g, b, a] = png.data.subarray((y * png.width + x) * 4);
  return [(r * a) / 255, (g * a) / 255, (b * a) / 255, a];
}

const column = (png, frame, x) => range(frame.height).flatMap((y) => premultiplied(png, frame.x + x, frame.y + y));
const row = (png, frame, y) => range(frame.width).flatMap((x) => premultiplied(png, frame.x + x, frame.y + y));
const step = (a, b) => a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;

/** A seam is invisible when the step across it is no larger than steps inside the picture. */
function expectTiling(png, frame, slice) {
  const slices = range(slice === column ? frame.width : frame.height).map((i) => slice(png, frame, i));
  const inside = Math.max(...slices.slice(1).map((next, i) => step(slices[i], next)));
  expect(step(slices.at(-1), slices[0])).to.be.at.most(inside);
}

describe('art', () => {
  for (const [path, draw] of Object.entries(CATALOGUE)) {
    it(`${path} is what the script draws`, function () {
      this.timeout(30_000);
      expect(read(path).data.equals(draw().toBytes()), 'run `npm run art`').to.equal(true);
    });
  }

  const grounds = ['dirt', 'rock', 'snow', 'sand', 'mud', 'ice'].map((name) => `${SHIPPED}/${name}.png`);
  for (const path of [...grounds, 'assets/art/heightmap.png']) {
    it(`${path} tiles both ways`, () => {
      const png = read(path);
      for (const slice of [column, row]) expectTiling(png, whole(png), slice);
    });
  }

  for (const path of [
    `${SHIPPED}/grass.png`,
    `${SHIPPED}/rope.png`,
    'assets/art/far-hills.png',
    'assets/art/far-peaks.png',
  ]) {
    it(`${path} tiles along x`, () => {
      const png = read(path);
      expectTiling(png, whole(png), column);
    });
  }

  it('notices a seam in a cropped tile', () => {
    expect(() => expectTiling(read(grounds[0]), { x: 0, y: 0, width: 200, height: 256 }, column)).to.throw();
  });

  it('gives clear texels a colour, so that filtering shows no black fringe', () => {
    for (const path of Object.keys(CATALOGUE)) {
      const { data } = read(path);
      const black = range(data.length / 4).filter((i) => data.readUInt32BE(i * 4) === 0);
      expect(black.length, path).to.equal(0);
    }
  });

  for (const name of ['meadow', 'cavern', 'frost']) {
    describe(`the ${name} atlas`, () => {
      const { fill, top, wall, bottom, topCap, outerCorner, innerCorner } = STYLE_ATLAS;
      let png;
      before(() => (png = read(`${STYLES}/style-${name}.png`)));
      const first = (frame) => column(png, frame, 0);
      const last = (frame) => column(png, frame, frame.width - 1);

      it('has a fill that tiles both ways', () => {
        for (const slice of [column, row]) expectTiling(png, fill, slice);
      });

      it('has variants that join in any order', () => {
        for (const variants of [top, wall, bottom]) {
          for (const frame of variants) {
            expectTiling(png, frame, column);
            expect(step(first(frame), first(variants[0]))).to.be.below(1);
            expect(step(last(frame), last(variants[0]))).to.be.below(1);
          }
        }
      });

      it('has a cap and corners that end as the strips do', () => {
        expect(step(last(topCap), last(top[0]))).to.be.below(1);
        expect(Math.max(...first(topCap))).to.be.below(16);
        const ends = [last(outerCorner), row(png, outerCorner, 63), first(innerCorner), row(png, innerCorner, 0)];
        for (const end of ends) expect(step(end, first(wall[0]))).to.be.below(3);
      });
    });
  }
});
