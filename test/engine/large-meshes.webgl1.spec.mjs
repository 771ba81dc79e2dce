import { director, gfx } from 'cc';
import { expect } from 'chai';
import { CurveType } from '../../extensions/curve-texture-2d/assets/index.ts';
import { points } from '../support/shapes.mjs';
import { makeFrame, readPixels, step } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

const GREEN = [0, 200, 0];
/** In an atlas, each repeat is cut out of the mesh. */
const smallFrame = () => makeFrame(64, 64, GREEN, { rect: [8, 8, 12, 12] });

function expectGreenScreen(terrain) {
  step();
  const { data } = readPixels();
  const misses = data.filter((value, i) => i % 4 === 1 && value !== GREEN[1]).length;
  expect(misses, 'pixels that are not drawn').to.equal(0);
  return Math.max(...terrain.core.mesh.meshes.toArray().map(({ vertexCount }) => vertexCount));
}

describe('terrain with more than 65,535 vertices in one place', () => {
  it('is tested without 32-bit indices', () => {
    expect(director.root.device.hasFeature(gfx.Feature.ELEMENT_INDEX_UINT)).to.equal(false);
  });

  it('draws a whole band', () => {
    const terrain = addTerrain({ controlPoints: points(-10, 610, 810, 610), thickness: 620, spFrame: smallFrame() });
    expect(expectGreenScreen(terrain)).to.be.above(65535);
  });

  it('draws a whole fill, also after it has become small', () => {
    const terrain = addTerrain({
      closed: true,
      curveType: CurveType.LINEAR,
      controlPoints: points(-10, -10, 810, -10, 810, 610, -10, 610),
      fillFrame: smallFrame(),
    });
    expect(expectGreenScreen(terrain)).to.be.above(65535);
    terrain.node.setScale(8, 8, 1);
    terrain.controlPoints = points(-1, -1, 101, -1, 101, 76, -1, 76);
    expect(expectGreenScreen(terrain)).to.be.below(65535);
  });
});
