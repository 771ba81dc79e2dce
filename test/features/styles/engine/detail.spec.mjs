import { expect } from 'chai';
import { StyledTerrain, TerrainStyle } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { seeded } from '../../../support/shapes.mjs';
import { addNode, drawnTriangles, HEIGHT, makeTexture, readPixels, step, WIDTH } from '../../../support/stage.mjs';
import { addTerrain } from '../../../support/terrain.mjs';

function addGround(style, closed, zoom) {
  const random = seeded(11);
  const count = Math.round((closed ? 2 : 3.5) / zoom);
  const controlPoints = Array.from({ length: count }, (_, i) => {
    const [angle, reach] = [(2 * Math.PI * i) / count, 130 / zoom + 250 * random()];
    if (closed) return { x: 2 * reach * Math.cos(angle), y: 0.8 * reach * Math.sin(angle) };
    return { x: 220 * (i - count / 2), y: 330 * random() };
  });
  const terrain = addTerrain({ closed, controlPoints });
  for (let i = 3; i < count; i += 7) terrain.setPointShape(i, { mode: 1 });
  terrain.addComponent(StyledTerrain).style = style;
  terrain.node.setScale(zoom, zoom, 1);
  terrain.node.setPosition(WIDTH / 2, closed ? 400 : 90);
  return terrain;
}

describe('styled terrain far away', () => {
  for (const zoom of [0.2, 0.06]) {
    it(`draws fewer triangles with no hole, and the same outline within a pixel, at a zoom of ${zoom}`, () => {
      // Opaque art, so that every triangle shows.
      const style = Object.assign(addNode().addComponent(TerrainStyle), { sheet: makeTexture(512, 512) });
      const terrains = [false, true].map((closed) => addGround(style, closed, zoom));
      const seen = [];
      for (const detailError of [0, 1]) {
        for (const terrain of terrains) terrain.detailError = detailError;
        step();
        const { at } = readPixels();
        const triangles = terrains.map(({ node }) => drawnTriangles(node).length);
        seen.push({ isDrawn: (x, y) => at(x, y)[0] > 0, triangles });
      }
      const [full, thin] = seen;
      thin.triangles.forEach((count, i) => expect(count).to.be.within(100, 0.8 * full.triangles[i]));
      let drawn = 0;
      for (let y = 1; y < HEIGHT - 1; y++) {
        for (let x = 1; x < WIDTH - 1; x++) {
          const isDrawn = thin.isDrawn(x, y);
          const agrees = (dx) => [0, -1, 1].some((dy) => full.isDrawn(x + dx, y + dy) === isDrawn);
          if (![0, -1, 1].some(agrees)) expect.fail(`Drawn is ${isDrawn} at ${x}, ${y}`);
          if (isDrawn) drawn++;
        }
      }
      expect(drawn).to.be.above(50_000);
    });
  }
});
