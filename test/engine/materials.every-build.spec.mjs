import { Color, gfx, renderer } from 'cc';
import { expect } from 'chai';
import { makeMaterial, makeUnlit } from '../support/materials.mjs';
import { addDecoy, colorsAt, countDifferences, differenceFromSprite, noise } from '../support/pictures.mjs';
import { points } from '../support/shapes.mjs';
import { addSprite, drawnMeshes, makeFrame, readPixels, stage, step } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

const FLAT = points(0, 300, 800, 300);
const [BLACK, RED, GRAY] = [
  [0, 0, 0],
  [200, 0, 0],
  [43, 43, 43],
];

/** Red at an alpha of 200, under `[400, 250]`. */
function addGround(properties) {
  addDecoy();
  return addTerrain({ controlPoints: FLAT, thickness: 100, spFrame: makeFrame(2, 2, [255, 0, 0, 200]), ...properties });
}
const ground = () => colorsAt([400, 250])[0];

describe("a user's material", () => {
  it('gives the pixels that it gives a Sprite', () => {
    const material = makeMaterial({ IS_GRAY: true });
    expect(differenceFromSprite(makeFrame(64, 32, noise), { material })).to.be.at.most(1);
  });

  it('shows later changes to its properties in every chunk, in the same frame', () => {
    const material = makeMaterial({ USE_ALPHA_TEST: true });
    const controlPoints = Array.from({ length: 101 }, (_, i) => ({ x: 80 * i, y: 300 + 20 * (i % 2) }));
    addGround({ material, controlPoints }).node.setScale(0.1, 1, 1);
    const ends = () => colorsAt([5, 250], [795, 250]);
    expect(ends()).to.eql([RED, RED]);
    expect(drawnMeshes().length).to.be.above(1);
    material.setProperty('alphaThreshold', 0.9);
    expect(ends()).to.eql([BLACK, BLACK]);
    const [pass] = material.passes;
    pass.setUniform(pass.getHandle('alphaThreshold'), 0.1);
    expect(ends()).to.eql([RED, RED]);
  });

  it('can be swapped, taken away and destroyed, also while out of view', () => {
    const terrain = addGround();
    const material = makeMaterial({ IS_GRAY: true });
    const look = (next) => ((terrain.material = next), ground());
    expect([null, material, null, material].map(look)).to.eql([RED, GRAY, RED, GRAY]);
    material.destroy();
    expect(ground()).to.eql(RED);
    expect(look(makeMaterial({ IS_GRAY: true }))).to.eql(GRAY);
    terrain.node.setPosition(5000, 0);
    step();
    terrain.material.destroy();
    step();
    terrain.node.setPosition(0, 0);
    expect(ground()).to.eql(RED);
  });

  for (const alphaThreshold of [0, 0.1]) {
    it(`can be an instance that changes its defines and states, with alphaThreshold ${alphaThreshold}`, () => {
      // The engine's cached pipelines keep an instance's blend state, so these defines must be no other test's.
      const material = new renderer.MaterialInstance({ parent: makeMaterial({ USE_PIXEL_ALIGNMENT: true }) });
      const terrain = addGround({ material, alphaThreshold });
      expect(ground()).to.eql(RED);
      material.recompileShaders({ IS_GRAY: true });
      expect(ground()).to.eql(GRAY);
      material.overridePipelineStates({ blendState: { targets: [{ blendSrc: gfx.BlendFactor.ONE }] } });
      expect(ground()).to.eql([54, 54, 54]);
      terrain.node.destroy();
      step();
      expect(material.passes).to.have.length(1);
    });
  }

  it("is not changed by a terrain's alphaThreshold", () => {
    const material = makeMaterial();
    const { spFrame } = addGround({ material, alphaThreshold: 0.9 });
    addSprite(spFrame, { x: 400, y: 400 }).customMaterial = material;
    expect(colorsAt([400, 250], [400, 400])).to.eql([BLACK, RED]);
  });

  it('follows a node that moves and turns', () => {
    const terrain = addGround({ material: makeMaterial() });
    step();
    terrain.node.setPosition(300, -100);
    terrain.node.angle = 30;
    step();
    const own = readPixels();
    terrain.material = null;
    expect(colorsAt([500, 300])).to.eql([RED]);
    expect(countDifferences(own, readPixels())).to.be.at.most(10);
  });

  it('with a 3D effect gets each texture as mainTexture, and later changes to its colour', () => {
    // Without it the effect's colours are tone mapped.
    stage.scene.globals.skybox.useHDR = false;
    const material = makeUnlit();
    const loop = { closed: true, curveType: 2, renderMode: 1, controlPoints: points(0, 0, 300, 0, 300, 200, 0, 200) };
    const frames = { spFrame: makeFrame(16, 16, [255, 255, 0]), fillFrame: makeFrame(16, 16, [0, 255, 255]) };
    addTerrain({ ...loop, ...frames, material }, { x: 200, y: 200 });
    const lit = () =>
      colorsAt([350, 395], [350, 300], [100, 100]).map((color) => color.map((value) => +(value > 128)).join(''));
    expect(lit()).to.eql(['110', '011', '000']);
    material.setProperty('mainColor', new Color(255, 0, 255));
    expect(lit()).to.eql(['100', '001', '000']);
    expect(material.getProperty('mainTexture')).to.equal(null);
  });
});
