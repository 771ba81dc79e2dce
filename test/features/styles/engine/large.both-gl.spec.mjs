import { expect } from 'chai';
import { Rect } from 'cc';
import { StyledTerrain, TerrainStyle } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { circle } from '../../../support/generate.mjs';
import { addNode, HEIGHT, makeFrame, readPixels, step, WIDTH } from '../../../support/stage.mjs';
import { addTerrain } from '../../../support/terrain.mjs';

const GREY = [200, 200, 200, 128];

describe('a huge styled island', () => {
  for (const isInAtlas of [false, true]) {
    it(`covers each pixel once across cells and blocks, as it travels: ${isInAtlas ? 'an atlas frame' : 'a texture'}`, () => {
      const fillFrame = makeFrame(256, 256, GREY);
      if (isInAtlas) fillFrame.rect = new Rect(8, 8, 200, 200);
      const terrain = addTerrain({ closed: true, controlPoints: circle(40_000) });
      terrain.addComponent(StyledTerrain).style = Object.assign(addNode().addComponent(TerrainStyle), { fillFrame });
      for (const corner of [1536, 1900, 3584, -29_184 + 4096]) {
        terrain.node.setPosition(WIDTH / 2 - corner + 0.3, HEIGHT / 2 - corner + 0.3);
        step();
        const reds = new Set(readPixels().data.filter((_, i) => i % 4 === 0));
        expect(Array.from(reds), `at ${corner}`).to.have.length(1);
        expect(Array.from(reds)[0]).to.be.closeTo(100, 2);
      }
    });
  }
});
