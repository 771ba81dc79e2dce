import {
  Color,
  dynamicAtlasManager,
  ImageAsset,
  Mask,
  Material,
  SpriteFrame,
  Texture2D,
  UIOpacity,
  UITransform,
} from 'cc';
import { expect } from 'chai';
import { addDecoy, differenceFromSprite, noise } from '../support/pictures.mjs';
import { AWKWARD, points } from '../support/shapes.mjs';
import { addNode, addSprite, makeFrame, readPixels, screenshot, step } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

const RED = [255, 0, 0];

describe('terrain pixels', () => {
  const frames = {
    'a power-of-two texture': () => makeFrame(64, 32, noise, { linear: true }),
    'a 100 × 60 texture': () => makeFrame(100, 60, noise, { linear: true }),
    'an atlas frame': () => makeFrame(256, 256, noise, { linear: true, rect: [64, 32, 48, 20] }),
    'a rotated frame': () => makeFrame(256, 256, noise, { linear: true, rect: [64, 32, 48, 20], rotated: true }),
    'a trimmed frame': () =>
      makeFrame(64, 64, noise, { rect: [6, 10, 48, 20], originalSize: [64, 64], offset: [-2, 12] }),
  };
  for (const [name, create] of Object.entries(frames)) {
    for (const renderMode of [0, 1]) {
      it(`equal a Sprite's for ${name}, in mode ${renderMode}`, () => {
        const frame = create();
        const wrap = frame.texture.getSamplerInfo().addressU;
        expect(differenceFromSprite(frame, { renderMode })).to.be.at.most(2);
        expect(frame.texture.getSamplerInfo().addressU).to.equal(wrap);
      });
    }
  }

  it("equal a Sprite's when tinted and faded", () => {
    const parent = addNode();
    parent.addComponent(UIOpacity).opacity = 128;
    expect(
      differenceFromSprite(makeFrame(64, 32, noise), { color: new Color(255, 128, 40, 200) }, parent),
    ).to.be.at.most(1);
  });

  it("equal a Sprite's for a frame that the dynamic atlas has packed", () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 40, height: 24 });
    const bytes = Array.from({ length: 40 * 24 }, (_, i) => noise(i % 40, Math.floor(i / 40))).flat();
    canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(bytes), 40), 0, 0);
    const frame = Object.assign(new SpriteFrame(), {
      texture: Object.assign(new Texture2D(), { image: new ImageAsset(canvas) }),
    });
    const wasEnabled = dynamicAtlasManager.enabled;
    dynamicAtlasManager.enabled = true;
    try {
      expect(differenceFromSprite(frame)).to.be.at.most(2);
      expect(frame.original).to.not.equal(null);
    } finally {
      dynamicAtlasManager.enabled = wasEnabled;
    }
  });

  it('show no hairline above a clear top row, and nothing of the neighbours in an atlas', () => {
    const clearTop = makeFrame(100, 60, (x, y) => [255, 255, 255, y < 4 ? 0 : 255], { linear: true });
    const inAtlas = makeFrame(64, 64, (x, y) => (x >= 8 && x < 24 && y >= 8 && y < 24 ? [0, 255, 0] : RED), {
      linear: true,
      rect: [8, 8, 16, 16],
    });
    const addZoomed = (spFrame, renderMode, y) =>
      addTerrain({ controlPoints: points(0, 0, 1000, 0), spFrame, renderMode }, { x: 0.3, y }).node.setScale(
        2.7,
        2.7,
        1,
      );
    addZoomed(clearTop, 0, 580.7);
    addZoomed(clearTop, 1, 380.7);
    addZoomed(inAtlas, 1, 100.3);
    step();
    const { at } = readPixels();
    for (let x = 1; x < 800; x++) {
      expect([at(x, 580), at(x, 380), at(x, 560)].join(' ')).to.equal('0,0,0 0,0,0 255,255,255');
      // Multisampling reads a little past a triangle's edge. Without the inset the red reaches 120.
      for (const y of [99, 58]) expect([at(x, y)[0] <= 12, at(x, y)[1] >= 243]).to.eql([true, true]);
    }
  });

  it('sort between sibling Sprites and under their own children, and are clipped by a Mask', () => {
    const mask = addNode('Mask', { x: 400, y: 300 });
    mask.addComponent(UITransform).setContentSize(400, 400);
    mask.addComponent(Mask);
    addSprite(makeFrame(300, 300, RED), { parent: mask });
    const look = {
      closed: true,
      curveType: 2,
      renderMode: 1,
      spFrame: makeFrame(16, 16, [0, 255, 0]),
      fillFrame: makeFrame(16, 16, [0, 0, 255]),
    };
    const terrain = addTerrain(
      { ...look, controlPoints: points(-300, -100, 300, -100, 300, 100, -300, 100) },
      { parent: mask },
    );
    addSprite(makeFrame(10, 10, [0, 255, 255]), { parent: terrain.node, x: -50 });
    addSprite(makeFrame(10, 10, [255, 255, 0]), { parent: mask, x: 50 });
    step();
    const { at } = readPixels();
    const found = [at(400, 430), at(400, 395), at(400, 300), at(350, 300), at(450, 300), at(650, 300)];
    expect(found).to.eql([RED, [0, 255, 0], [0, 0, 255], [0, 255, 255], [255, 255, 0], [0, 0, 0]]);
  });

  it('are drawn right to left, mirrored, and far from the origin', () => {
    const color = new Color(...RED);
    addTerrain({ color, sortInXDirection: false, controlPoints: points(200, 200, 0, 200) });
    addTerrain({ color, controlPoints: points(0, 200, 200, 200) }, { x: 500 }).node.setScale(-1, 1, 1);
    addTerrain({ color, controlPoints: points(9999000, 200, 9999100, 200) }, { x: 600 - 9999000 });
    step();
    const { at } = readPixels();
    for (let x = 0; x < 100; x++)
      expect([at(2 * x, 100), at(300 + 2 * x, 150), at(600 + x, 199)]).to.eql([RED, RED, RED]);
    expect([at(599, 199), at(700, 199)].flat()).to.eql([0, 0, 0, 0, 0, 0]);
  });

  it('discard texels under alphaThreshold, and take a material of the user', () => {
    const spFrame = makeFrame(2, 2, (x) => [255, 255, 255, x ? 200 : 100]);
    const terrain = addTerrain({ controlPoints: points(0, 300, 800, 300), spFrame, alphaThreshold: 0.6 });
    addDecoy();
    const probe = () => (step(), [0, 1].map((x) => readPixels().at(x, 299)[0]));
    expect(probe()).to.eql([0, 200]);
    terrain.alphaThreshold = 0;
    expect(probe()).to.eql([100, 200]);
    terrain.spFrame = makeFrame(2, 2, RED);
    terrain.material = new Material();
    terrain.material.initialize({ effectName: 'for2d/builtin-sprite', defines: { USE_TEXTURE: true, IS_GRAY: true } });
    expect(probe()).to.eql([54, 54]);
  });

  it('blend once everywhere, with no crack, on deep bands round tight bends', async () => {
    const look = { sortInXDirection: false, renderMode: 1, thickness: 90 };
    const shapes = { 'a sharp peak': [210, 330], 'a hairpin turning in': [450, 520], 'an overhang': [330, 120] };
    const terrains = Object.entries(shapes).map(([name, [x, y]]) =>
      addTerrain(
        { ...look, controlPoints: AWKWARD[name], color: new Color(255, 255, 255, 100) },
        { x: x + 0.37, y: y + 0.21 },
      ),
    );
    step();
    const { at, width, height } = readPixels();
    const faults = [];
    for (let y = 1; y < height - 1; y++) {
      for (let x = 1; x < width - 1; x++) {
        const [value] = at(x, y);
        // The tip of a notch in the outline has a partly covered neighbour each way. A crack lies between whole ones.
        const isBetween = (dx, dy) => Math.min(at(x - dx, y - dy)[0], at(x + dx, y + dy)[0]) >= 100;
        if (value > 100 || (value < 100 && (isBetween(1, 0) || isBetween(0, 1)))) faults.push(value);
      }
    }
    expect(at(210, 500)[0]).to.equal(100);
    // Where a vertex lies on another triangle's edge, rounding can cover some of a pixel's samples twice. All is 161.
    expect(faults.filter((value) => value === 0 || value > 130)).to.eql([]);
    expect(faults.length).to.be.at.most(8);
    const checks = makeFrame(
      32,
      90,
      (x, y) => (((x >> 4) + Math.floor(y / 15)) % 2 ? [240, 200, 80] : [60, 110, 200]),
      { linear: true },
    );
    for (const terrain of terrains) Object.assign(terrain, { spFrame: checks, color: Color.WHITE });
    addTerrain({
      ...look,
      spFrame: checks,
      thickness: 30,
      curveType: 2,
      controlPoints: points(20, 60, 90, 60, 90, 150, 200, 150, 150, 60, 290, 40),
    });
    step();
    await screenshot('bands');
  });
});
