import { expect } from 'chai';
import { View } from '../../../../extensions/curve-texture-2d/assets/base/mesh/mesh-data.ts';
import { createTile } from '../../../../extensions/curve-texture-2d/assets/base/mesh/tile.ts';
import { HeadlessTerrain } from '../../../../node/index.ts';

const TILE = createTile({ texture: {}, textureWidth: 64, textureHeight: 64 });
const CLEAR_TOP = { width: 64, height: 64, alpha: new Uint8Array(64 * 64).fill(255, 64 * 10) };
const SQUARE = [0, 1, 2, 3].map((i) => ({ x: i < 2 ? 0 : 600, y: i % 3 ? 600 : 0 }));

/** The area of the fill of a faded square, whose rim is 128 px deep. */
function fillArea(scale, alpha) {
  const look = { renderMode: 'tangent', thickness: 128, textureScale: { x: scale, y: scale } };
  const terrain = new HeadlessTerrain({ ...look, closed: true, curveType: 'linear' });
  const { core } = Object.assign(terrain, { controlPoints: SQUARE });
  core.setArt(TILE, TILE, true);
  Object.assign(core.live, { isFaded: true, alphaOf: () => alpha });
  core.updateMesh(new View());
  const { positions, indices, indexCount } = core.mesh.meshes.items[0];
  let area = 0;
  for (let i = 0; i < indexCount; i++) {
    const [from, to] = [3 * indices[i], 3 * indices[i % 3 === 2 ? i - 2 : i + 1]];
    area += (positions[from] * positions[to + 1] - positions[to] * positions[from + 1]) / 2;
  }
  return area;
}

describe('the fill under a faded rim', () => {
  it('is cut row by row only under a few repeats of the art, and always under opaque art', () => {
    expect(fillArea(0.5, CLEAR_TOP)).to.be.within(344 ** 2 + 10_000, 600 ** 2 - 150_000);
    expect(fillArea(0.01, CLEAR_TOP)).to.be.closeTo(600 ** 2, 1);
    expect(fillArea(0.01, null)).to.be.closeTo(344 ** 2, 1);
  });
});
