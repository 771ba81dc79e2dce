import { expect } from 'chai';
import {
  CurveTexture2D,
  StyledTerrain,
  TerrainFill,
  TerrainLayers,
  TerrainStyle,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addNode, drawCalls, makeFrame, makeTexture, readPixels, step } from '../../../support/stage.mjs';

function addGround(points, properties) {
  const terrain = Object.assign(addNode().addComponent(CurveTexture2D), properties);
  terrain.controlPoints = points.map(([x, y]) => ({ x, y }));
  const layers = terrain.addComponent(TerrainLayers);
  // Not a power of two, which WebGL 1 cannot repeat, and a frame in an atlas with white around it.
  const inAtlas = (x, y) => (x >= 8 && x < 40 && y >= 8 && y < 40 ? [0, 0, 255] : [255, 255, 255]);
  layers.addMaterial({ frame: makeFrame(50, 30, [0, 255, 0]) });
  layers.addMaterial({ frame: makeFrame(64, 64, inAtlas, { rect: [8, 8, 32, 32], linear: true }) });
  return { terrain, layers, layer: layers.addLayer() };
}

describe('painted materials on the screen', () => {
  it('have the colours that their weights give, with the base taking the rest', () => {
    const spFrame = makeFrame(64, 128, [255, 0, 0]);
    const { terrain, layers, layer } = addGround(
      [
        [0, 300],
        [300, 360],
        [800, 250],
      ],
      { spFrame },
    );
    step();
    const bare = drawCalls();
    layer.paint(1, 300, 360, 220, 0.9);
    layer.paint(0, 420, 340, 220, 0.7);
    layer.sculpt(350, 350, 80, -50);
    step();
    const { at } = readPixels();
    for (let x = 10.5; x < 800; x += 7) {
      const y = terrain.heightAt(x);
      const [green, blue] = layers.weightsAt(x, y);
      const color = at(x, y - 12);
      [1 - green - blue, green, blue].forEach((weight, i) =>
        expect(color[i], `at ${x}`).to.be.closeTo(255 * weight, 5),
      );
      expect([at(x, y + 3), at(x, y - 70)]).to.eql([
        [0, 0, 0],
        [255, 0, 0],
      ]);
    }
    expect(drawCalls()).to.equal(bare + 2);
    layer.visible = false;
    step();
    expect(drawCalls()).to.equal(bare);
  });

  it('lie inside a filled loop, on its side and its underside', () => {
    const fillFrame = makeFrame(64, 64, [255, 0, 0]);
    const loop = [
      [400, 500],
      [600, 300],
      [400, 100],
      [200, 300],
    ];
    const { layer } = addGround(loop, { closed: true, fillFrame });
    layer.paint(0, 600, 300, 90, 1, { falloff: 0.3 });
    layer.sculpt(600, 300, 90, 40);
    layer.paint(1, 400, 100, 90, 1, { falloff: 0.3 });
    step();
    const { at } = readPixels();
    const colors = [at(630, 300), at(645, 300), at(400, 112), at(400, 95), at(400, 300)];
    expect(colors.map(String)).to.eql(['0,255,0', '0,0,0', '0,0,255', '0,0,0', '255,0,0']);
  });

  for (const [name, fill, corners] of [
    [
      'the floor of a cave',
      TerrainFill.CAVE,
      [
        [100, 200],
        [400, 200],
        [700, 200],
        [700, 500],
        [100, 500],
      ],
    ],
    [
      'right-to-left ground with a base line',
      TerrainFill.SOLID,
      [
        [700, 200],
        [400, 200],
        [100, 200],
      ],
    ],
  ]) {
    it(`lie in the solid, which sculpting raises, on ${name}`, () => {
      const closed = fill === TerrainFill.CAVE;
      const { terrain, layer } = addGround(corners, { closed, sortInXDirection: false, curveType: 2 });
      const style = Object.assign(addNode().addComponent(TerrainStyle), { sheet: makeTexture(512, 512, [255, 0, 0]) });
      Object.assign(terrain.addComponent(StyledTerrain), { style, fill, baseLine: 0 });
      layer.paint(0, 400, 200, 150, 1, { falloff: 0.2 });
      layer.sculpt(400, 200, 150, 60, { falloff: 0.5 });
      step();
      const { at } = readPixels();
      expect(terrain.raycast({ x: 400, y: 400 }, { x: 400, y: 0 }).position.y).to.equal(260);
      expect([at(400, 245), at(400, 150), at(400, 340)].map(String)).to.eql(['0,255,0', '255,0,0', '0,0,0']);
      expect(at(400, 270)[1]).to.equal(0);
    });
  }
});
