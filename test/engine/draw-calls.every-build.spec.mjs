import { Rect, SpriteFrame, Texture2D } from 'cc';
import { expect } from 'chai';
import { TerrainDrawPath } from '../../extensions/curve-texture-2d/assets/base/index.ts';
import { countDifferences, noise } from '../support/pictures.mjs';
import { seeded } from '../support/shapes.mjs';
import { addSprite, drawCalls, drawnMeshes, makeFrame, readPixels, screenshot, step } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

const placeOf = (i) => ({ x: 4 + 40 * (i % 20), y: 45 + 58 * Math.floor(i / 20) });

function addHill(i, pointCount, properties) {
  const controlPoints = Array.from({ length: pointCount }, (_, j) => ({ x: 200 * j, y: 80 * ((i + j) % 2) }));
  const terrain = addTerrain(
    { controlPoints, thickness: 200, drawPath: TerrainDrawPath.AUTOMATIC, ...properties },
    placeOf(i),
  );
  terrain.node.setScale(0.16 / (pointCount - 1), 0.12, 1);
  return terrain;
}

function callsOver(empty, frames = 2) {
  step(frames);
  return drawCalls() - empty;
}

describe('draw calls with default project settings', () => {
  let empty;

  beforeEach(function () {
    // The terrains here choose their own path, so one of the two variants is enough.
    if (globalThis.specVariant.drawPath === 'MESH') this.skip();
    empty = callsOver(0);
  });

  it('are at most 10 for 200 small terrains of one texture, also after they are edited and reordered', async () => {
    const random = seeded(3);
    const spFrame = makeFrame(256, 256, noise);
    const terrains = Array.from({ length: 200 }, (_, i) => addHill(i, 3 + Math.floor(3 * random()), { spFrame }));
    expect(callsOver(empty)).to.be.within(1, 10);
    expect(drawnMeshes()).to.have.length(200);
    await screenshot('200-terrains');

    for (const terrain of terrains) {
      terrain.smoothness = 8 + Math.floor(12 * random());
      terrain.node.setSiblingIndex(Math.floor(200 * random()));
    }
    expect(callsOver(empty, 1)).to.be.above(10);
    const scattered = readPixels();
    expect(callsOver(empty, 31)).to.be.within(1, 10);
    expect(countDifferences(scattered, readPixels(), 0)).to.equal(0);
  });

  it('are one for terrains that share an alphaThreshold', () => {
    const spFrame = makeFrame(256, 256, noise);
    for (let i = 0; i < 10; i++) addHill(i, 3, { spFrame, alphaThreshold: 0.6 });
    expect(callsOver(empty)).to.equal(1);
  });

  for (const wrap of ['CLAMP_TO_EDGE', 'REPEAT']) {
    it(`are one for terrains between Sprites of the same atlas, with its wrap mode ${wrap}`, () => {
      const spFrame = makeFrame(512, 512, noise, { linear: true, rect: [2, 2, 256, 256] });
      const { texture } = spFrame;
      texture.setWrapMode(Texture2D.WrapMode[wrap], Texture2D.WrapMode[wrap]);
      const coin = Object.assign(new SpriteFrame(), { texture, rect: new Rect(300, 300, 16, 16), packable: false });
      for (let i = 0; i < 6; i++) {
        addHill(i, 3, { spFrame });
        addSprite(coin, placeOf(i));
      }
      expect(callsOver(empty)).to.equal(1);
      expect(drawnMeshes()).to.have.length(6);
    });
  }
});
