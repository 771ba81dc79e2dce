import { Color, UIOpacity, Vec2 } from 'cc';
import { expect } from 'chai';
import {
  StyledTerrain,
  TerrainLayers,
  TerrainStyle,
  TerrainUVMode,
} from '../../extensions/curve-texture-2d/assets/index.ts';
import { colorsAt, countDifferences } from '../support/pictures.mjs';
import { points } from '../support/shapes.mjs';
import { addNode, makeFrame, readPixels, screenshot, step } from '../support/stage.mjs';
import { addTerrain, isSolid } from '../support/terrain.mjs';

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
/** Each texel's colour tells where it is. */
const code = (x, y) => [40 + 5 * x, 40 + 10 * y, 200];
const [WIDTH, HEIGHT] = [32, 16];
const FRAMES = {
  'a whole texture': () => makeFrame(WIDTH, HEIGHT, code),
  'an atlas frame': () =>
    makeFrame(64, 64, (x, y) => (x >= 8 && x < 40 && y >= 20 && y < 36 ? code(x - 8, y - 20) : [255, 0, 0]), {
      rect: [8, 20, WIDTH, HEIGHT],
    }),
};
const LINE = points(0, 400, 800, 400);
const BOX = { closed: true, curveType: 2, controlPoints: points(100, 450, 700, 450, 700, 150, 100, 150) };
const wrap = (value, size) => ((value % size) + size) % size;
const picture = () => (step(), readPixels());

function expectNear(found, wanted, message) {
  found.flat().forEach((value, i) => expect(value, message ?? `${found}`).to.be.closeTo(wanted.flat()[i], 3));
}

/** `texelAt` gives the place in the art, in texels from its top left, that a place on the screen must show. */
function expectArt([left, bottom, right, top], texelAt) {
  const { at } = picture();
  let checked = 0;
  for (let y = bottom; y < top; y += 3) {
    for (let x = left; x < right; x += 7) {
      const texel = texelAt(x + 0.5, y + 0.5);
      // Rounding decides between two texels there.
      if (texel.some((value) => Math.abs(value - Math.round(value)) < 0.1)) continue;
      // Multisampling blends the two repeats that meet where an atlas frame is cut.
      if ([WIDTH, HEIGHT].some((size, axis) => wrap(texel[axis] + 0.4, size) < 0.8)) continue;
      const wanted = code(Math.floor(wrap(texel[0], WIDTH)), Math.floor(wrap(texel[1], HEIGHT)));
      if (at(x, y).join() !== wanted.join()) expect(at(x, y), `at ${x}, ${y}`).to.eql(wanted);
      checked++;
    }
  }
  expect(checked).to.be.above(100);
}

/** A grid that is scaled by 2 and 3, turned by 30° and moved by (11, 5). */
const TURNED = { textureScale: new Vec2(2, 3), textureAngle: 30, textureOffset: new Vec2(11, 5) };
function turnedGrid(x, y) {
  const [cos, sin] = [Math.cos(Math.PI / 6), Math.sin(Math.PI / 6)];
  return [((x - 11) * cos + (y - 5) * sin) / 2, ((x - 11) * sin - (y - 5) * cos) / 3];
}

for (const [name, createFrame] of Object.entries(FRAMES)) {
  describe(`the art of ${name}`, () => {
    it('is scaled, turned and moved on ground, in a fill and in the fill of a style', async () => {
      const ground = addTerrain({ controlPoints: LINE, spFrame: createFrame(), thickness: 200, ...TURNED });
      expectArt([2, 202, 798, 398], turnedGrid);
      Object.assign(ground, BOX, { spFrame: null, fillFrame: createFrame() });
      expectArt([102, 152, 698, 448], turnedGrid);
      await screenshot('art-turned');
      const style = Object.assign(ground.addComponent(TerrainStyle), { fillFrame: createFrame() });
      Object.assign(ground.addComponent(StyledTerrain), { style });
      ground.fillFrame = null;
      expectArt([102, 152, 698, 448], turnedGrid);
      Object.assign(ground, { closed: false, controlPoints: LINE });
      step();
      ground.textureOffset = new Vec2(14, 5);
      expectArt([2, 2, 798, 398], (x, y) => turnedGrid(x - 3, y));
    });

    it('is scaled along a band, which it makes as deep as itself, and scrolls', () => {
      const band = addTerrain({ controlPoints: LINE, spFrame: createFrame(), renderMode: 1, physicsOnOff: true });
      band.textureScale = new Vec2(2, 3);
      for (const [dx, dy] of [
        [0, 0],
        [7, 0],
        [-1000007, 0],
        [13, 10],
        [13, -10],
      ]) {
        band.textureOffset = new Vec2(dx, dy);
        expectArt([2, 353, 798, 399], (x, y) => [(x - dx) / 2, (400 - y + dy) / 3]);
      }
      expect(colorsAt([400, 350])).to.eql([BLACK]);
      expect([isSolid(band, 400, 354), isSolid(band, 400, 350)]).to.eql([true, false]);
      band.setPoint(0, 0, 300);
      band.setPoint(1, 800, 300);
      expectArt([2, 253, 798, 299], (x, y) => [(x - 13) / 2, (300 - y - 10) / 3]);
    });

    it('fits the thickness, or is stretched and scrolled', () => {
      const look = { spFrame: createFrame(), renderMode: 2, thickness: 80, fitThickness: true, physicsOnOff: true };
      const band = addTerrain({ controlPoints: LINE, ...look });
      expectArt([2, 361, 798, 439], (x, y) => [x / 5, (440 - y) / 5]);
      expect([isSolid(band, 400, 362), isSolid(band, 400, 358)]).to.eql([true, false]);
      Object.assign(band, { uvMode: TerrainUVMode.STRETCH, textureOffset: new Vec2(110, 0) });
      expectArt([2, 361, 798, 439], (x, y) => [(x - 110) / 25, (440 - y) / 5]);
    });

    it('lies in the world, whatever the nodes do', async () => {
      const look = { spFrame: createFrame(), uvMode: TerrainUVMode.WORLD, thickness: 200, ...TURNED };
      addTerrain({ controlPoints: points(-13, 0, 387, 0), ...look }, { x: 13, y: 400 });
      const fill = { ...look, ...BOX, spFrame: null, fillFrame: look.spFrame, offset: new Vec2(9, 4) };
      const { node } = addTerrain({ ...fill, controlPoints: points(-300, 300, 300, 300, 300, -300, -300, -300) });
      step();
      node.setPosition(605, 301);
      node.setScale(-1.5, 1.2, 1);
      node.angle = 20;
      expectArt([2, 202, 798, 398], turnedGrid);
      await screenshot('art-world');
    });

    it('takes the colours of its points and of its bottom', () => {
      const look = { spFrame: createFrame(), renderMode: 1, thickness: 100, bottomColor: new Color(255, 255, 0) };
      const band = addTerrain({ controlPoints: points(0, 400, 400, 400, 800, 400), ...look, detailError: 2 });
      step();
      band.setPointShape(1, { color: new Color(0, 255, 255) });
      for (const [x, y] of [
        [100, 390],
        [399, 350],
        [700, 305],
      ]) {
        const [r, g, b] = code(x % WIDTH, (399 - y) % HEIGHT);
        expectNear(colorsAt([x, y]), [(r * Math.abs(x - 400)) / 400, g, (b * (y - 299.5)) / 100]);
      }
    });

    it('stays still far from a moved point, a removed point and a crater', () => {
      const hills = Array.from({ length: 30 }, (_, i) => ({ x: 150 * i - 3300, y: 300 + 60 * Math.sin(i) }));
      const ground = addTerrain({ controlPoints: hills });
      addTerrain({ spFrame: createFrame(), renderMode: 1, syncTarget: ground.node, syncOnOff: true });
      const before = picture();
      const edits = [
        () => ground.setPoint(5, -2550, 450),
        () => ground.removePoint(6),
        () => ground.removePoint(0),
        () => ground.addComponent(TerrainLayers).addLayer().sculpt(-2100, ground.heightAt(-2100), 90, -70),
      ];
      for (const edit of edits) {
        const { length } = ground;
        edit();
        expect(Math.abs(ground.length - length)).to.be.above(3);
        expect(countDifferences(before, picture())).to.equal(0);
      }
    });
  });
}

describe('a flat bottom', () => {
  const hill = points(100, 300, 400, 500, 700, 250);

  it('is drawn, solid and contained down to the base line, whichever way the curve runs', () => {
    const look = { flatBottom: true, baseLine: 80, physicsOnOff: true, sortInXDirection: false };
    const ground = addTerrain({ controlPoints: hill, ...look });
    for (let pass = 0; pass < 2; pass++) {
      for (const x of [110, 400, 690]) {
        expect(colorsAt([x, 81], [x, 78])).to.eql([WHITE, BLACK]);
        expect([81, 78].flatMap((y) => [isSolid(ground, x, y), ground.contains(x, y)])).to.eql([
          true,
          true,
          false,
          false,
        ]);
      }
      expect(ground.bounds.y).to.equal(80);
      ground.controlPoints = hill.slice().reverse();
    }
  });

  it('has the bottom colour on the line, and stretched art and painted materials reach it', () => {
    const ground = addTerrain({ controlPoints: hill, flatBottom: true, baseLine: 80, bottomColor: Color.RED });
    expectNear(colorsAt([400, 80], [110, 80], [400, 290]), [255, 0, 0, 255, 0, 0, 255, 128, 128]);
    const spFrame = makeFrame(1, 2, (x, y) => (y ? [0, 0, 255] : [0, 255, 0]));
    Object.assign(ground, { spFrame, bottomColor: Color.WHITE, uvMode: TerrainUVMode.STRETCH });
    expect(colorsAt([400, 295], [400, 285], [400, 82]).flat()).to.eql([0, 255, 0, 0, 0, 255, 0, 0, 255]);
    const layers = ground.addComponent(TerrainLayers);
    const material = layers.addMaterial({ depth: 0 });
    layers.materials[material].frame = makeFrame(4, 4, [255, 0, 0]);
    layers.addLayer().paint(material, 400, 500, 200);
    expectNear(colorsAt([400, 82], [400, 78]), [255, 0, 0, 0, 0, 0]);
  });
});

describe('an island', () => {
  it('is filled and solid in a plain colour', () => {
    const island = addTerrain({ ...BOX, renderMode: 1, thickness: 20, physicsOnOff: true });
    expect([colorsAt([400, 300])[0], isSolid(island, 400, 300)]).to.eql([BLACK, false]);
    Object.assign(island, { filled: true, fillColor: new Color(200, 100, 50), color: new Color(255, 255, 0) });
    expect([colorsAt([400, 300])[0], isSolid(island, 400, 300)]).to.eql([[200, 100, 0], true]);
  });

  it('takes the colours of its points where it crosses itself', () => {
    const look = { closed: true, curveType: 2, renderMode: 1, thickness: 30 };
    const bow = addTerrain({ ...look, controlPoints: points(100, 100, 700, 500, 700, 100, 100, 500) });
    for (const index of [1, 2]) bow.setPointShape(index, { color: Color.RED });
    expectNear(colorsAt([690, 300], [110, 300]), [255, 0, 0, ...WHITE]);
  });

  for (const renderMode of [1, 2]) {
    it(`fades evenly where its rim is opaque, and keeps its fill where that is clear, in mode ${renderMode}`, async () => {
      const parent = addNode();
      const look = { closed: true, renderMode, fillFrame: makeFrame(8, 8, [0, 255, 255]) };
      const controlPoints = points(100, 300, 300, 520, 420, 380, 700, 450, 600, 100, 250, 120);
      const island = addTerrain({ ...look, controlPoints }, { parent });
      const fade = parent.addComponent(UIOpacity);
      for (const solidRows of [64, 44]) {
        island.spFrame = makeFrame(64, 64, (x, y) => [255, 255, 0, y < solidRows ? 255 : 0]);
        fade.opacity = 255;
        const opaque = picture();
        fade.opacity = 128;
        const { data } = picture();
        let [uneven, drawn] = [0, 0];
        for (let at = 1; at < data.length; at += 4) {
          if (opaque.data[at] === 255) drawn++;
          if (Math.abs(data[at] - opaque.data[at] / 2) > 8) uneven++;
        }
        // Half a texel of fill stays under the border of the clear rows.
        expect(uneven / drawn).to.be.below(solidRows === 64 ? 0.001 : 0.01);
      }
      await screenshot(`art-faded-${renderMode}`);
    });
  }
});

describe('an atlas frame, zoomed out', () => {
  /** The most red that a green frame in a red atlas shows. */
  function bleeding(extrusion, zoom, mipmaps) {
    const isFrame = (value) => value >= 37 - extrusion && value < 101 + extrusion;
    const spFrame = makeFrame(256, 256, (x, y) => (isFrame(x) && isFrame(y) ? [0, 255, 0] : [255, 0, 0]), {
      rect: [37, 37, 64, 64],
      linear: true,
      mipmaps,
    });
    const { node } = addTerrain({ controlPoints: points(0, 0, 3000, 0), spFrame, thickness: 1000 }, { y: 500 });
    node.setScale(zoom, zoom, 1);
    const { at } = picture();
    node.active = false;
    return Math.max(...Array.from({ length: 300 }, (_, i) => at(10 + i, 490 - (i % 100))[0]));
  }

  it('shows lines of its neighbours, which four pixels of extrusion cure', () => {
    expect([bleeding(0, 0.27, false), bleeding(0, 0.27, true)].map((red) => red > 50)).to.eql([true, true]);
    expect([bleeding(4, 0.27, false), bleeding(4, 0.13, false), bleeding(4, 0.53, true)]).to.eql([0, 0, 0]);
    expect(bleeding(4, 0.27, true)).to.be.below(10);
  });
});
