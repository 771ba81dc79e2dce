import { Color, Vec2 } from 'cc';
import { expect } from 'chai';
import { TerrainCap, TerrainLayers } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { colorsAt } from '../../../support/pictures.mjs';
import { coverCounter, points } from '../../../support/shapes.mjs';
import { makeFrame, readPixels, screenshot, step } from '../../../support/stage.mjs';
import { addTerrain, piecesIn } from '../../../support/terrain.mjs';

const LINE = points(200, 300, 600, 300);
const BAND = { thickness: 100, physicsThickness: 100, physicsOnOff: true, sortInXDirection: false };
const FRAMES = {
  'a whole texture': (pixel) => makeFrame(32, 100, pixel),
  'an atlas frame': (pixel) =>
    makeFrame(128, 128, (x, y) => (x >= 8 && x < 40 && y >= 8 && y < 108 ? pixel(x - 8, y - 8) : [255, 0, 255]), {
      rect: [8, 8, 32, 100],
    }),
};

describe('round caps', () => {
  for (const renderMode of [0, 1, 2]) {
    it(`are drawn, solid and contained as half discs, in mode ${renderMode}`, () => {
      const band = addTerrain({ ...BAND, renderMode, caps: TerrainCap.ROUND });
      for (const isReversed of [false, true]) {
        band.controlPoints = isReversed ? LINE.slice().reverse() : LINE;
        step();
        const { at } = readPixels();
        const covers = coverCounter(piecesIn(band));
        const middle = [250, isReversed ? 350 : 250, 300][renderMode];
        for (let y = 180; y < 420; y += 7) {
          for (let x = 120; x < 680; x += 7) {
            const gap = Math.hypot(Math.max(0, Math.abs(x - 400) - 200), y - middle) - 50;
            if (Math.abs(gap) < 2) continue;
            const found = [at(x, y)[0] === 255, covers({ x, y }) > 0, band.contains(x, y)];
            if (found.includes(gap > 0)) expect(found, `at ${x}, ${y}`).to.eql(Array(3).fill(gap < 0));
          }
        }
      }
      band.closed = true;
      band.caps = TerrainCap.NONE;
      expect([colorsAt([180, 300], [180, 250], [180, 350]).flat(), band.bounds.x]).to.eql([Array(9).fill(0), 200]);
    });
  }

  it('take a painted material', () => {
    const band = addTerrain({ ...BAND, controlPoints: LINE, renderMode: 2, caps: TerrainCap.ROUND });
    const layers = band.addComponent(TerrainLayers);
    const material = layers.addMaterial({});
    layers.materials[material].frame = makeFrame(4, 4, [255, 0, 0]);
    layers.addLayer().paint(material, 200, 300, 100);
    expect(colorsAt([160, 300], [155, 345], [640, 300]).flat()).to.eql([255, 0, 0, 0, 0, 0, 255, 255, 255]);
  });
});

for (const [name, createFrame] of Object.entries(FRAMES)) {
  describe(`trims with ${name}`, () => {
    it('put capFrame before the start, and its mirror image after the end', () => {
      const capFrame = createFrame((x, y) => [5 * x + 50, 2 * y + 20, 0]);
      const band = addTerrain({ ...BAND, controlPoints: LINE, renderMode: 2, capFrame });
      band.textureOffset = new Vec2(9, 0);
      const found = colorsAt([170, 339], [629, 339], [197, 260], [166, 300], [633, 300]);
      expect(found.flat()).to.eql([60, 40, 0, 60, 40, 0, 195, 198, 0, 0, 0, 0, 0, 0, 0]);
      const covers = coverCounter(piecesIn(band));
      expect([170, 166, 630, 634].map((x) => covers({ x, y: 300 }) > 0)).to.eql([true, false, true, false]);
      expect([band.bounds.x, band.bounds.width]).to.eql([168, 464]);
    });

    for (const renderMode of [0, 1, 2]) {
      it(`fade each edge's own texels out over the feather, in mode ${renderMode}`, () => {
        const spFrame = createFrame((x, y) => (y < 50 ? [0, 200, 0] : [200, 0, 0]));
        const band = addTerrain({ controlPoints: LINE, spFrame, renderMode, feather: 10 });
        const top = renderMode === 2 ? 350 : 300;
        for (const [out, value] of [
          [-2, 200],
          [2, 150],
          [7, 50],
          [11, 0],
        ]) {
          const found = colorsAt(
            [400, top + out],
            [400, top - 101 - out],
            [199 - out, top - 20],
            [600 + out, top - 80],
          );
          const wanted = [0, value, 0, value, 0, 0, 0, value, 0, value, 0, 0];
          found.flat().forEach((each, i) => expect(each, `${out} px out: ${found}`).to.be.closeTo(wanted[i], 3));
        }
        expect(band.bounds.height).to.be.closeTo(120, 0.01);
      });
    }
  });
}

describe('a feather', () => {
  it('fades a fill out', () => {
    const controlPoints = points(200, 400, 600, 400, 600, 100, 200, 100);
    addTerrain({ closed: true, curveType: 2, controlPoints, filled: true, feather: 10 });
    const found = colorsAt([400, 398], [400, 402], [607, 200], [400, 88]).map(([red]) => red);
    [255, 191, 64, 0].forEach((value, i) => expect(found[i]).to.be.closeTo(value, 3));
  });

  it('leaves no hard edge round bends, corners, caps and joints between sections', async () => {
    const look = { sortInXDirection: false, feather: 8, thickness: 40 };
    const wave = points(40, 0, 160, 50, 300, -30, 520, 40, 740, 0);
    const shapes = [
      addTerrain({ ...look, controlPoints: wave, renderMode: 2, caps: TerrainCap.ROUND }, { y: 520 }),
      addTerrain({ ...look, controlPoints: wave, renderMode: 1, curveType: 2 }, { y: 410 }),
      addTerrain({ ...look, controlPoints: wave, flatBottom: true, baseLine: -60 }, { y: 80 }),
      addTerrain({ ...look, closed: true, renderMode: 1, controlPoints: points(180, 200, 330, 290, 600, 220) }),
    ];
    step();
    const { at } = readPixels();
    let steepest = 0;
    for (let y = 1; y < 600; y++) {
      for (let x = 1; x < 800; x++) {
        steepest = Math.max(steepest, Math.abs(at(x, y)[0] - at(x - 1, y)[0]), Math.abs(at(x, y)[0] - at(x, y - 1)[0]));
      }
    }
    shapes[0].setPointShape(0, { color: Color.RED });
    shapes[0].setPointShape(3, { color: Color.BLUE });
    shapes[1].spFrame = makeFrame(32, 40, (x, y) => (y < 14 ? [60, 200, 60] : [150 + 2 * x, 100, 50]));
    Object.assign(shapes[2], { color: Color.YELLOW, bottomColor: new Color(120, 20, 20) });
    step();
    await screenshot('trims');
    // One feather of 8 px gives 32 a pixel, and two that overlap give up to twice that.
    expect(steepest).to.be.within(30, 64);
  });
});
