import { expect } from 'chai';
import { CurveTexture2D, TerrainDrawPath } from '../../extensions/curve-texture-2d/assets/base/index.ts';
import { MAX_BATCHED_VERTICES } from '../../extensions/curve-texture-2d/assets/base/engine/draw/draw-path.ts';
import { makeMaterial, makeUnlit } from '../support/materials.mjs';
import { drawnMeshes, liveResources, saveAndLoad, stage, step, takeWarnings } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

const { AUTOMATIC, MESH, BATCHED } = TerrainDrawPath;

/** A zigzag across the screen whose mesh has about this share of the most vertices that are batched. */
function zigzag(share) {
  const length = Math.round((share * MAX_BATCHED_VERTICES) / 2);
  return Array.from({ length }, (_, i) => ({ x: (800 * i) / length, y: 300 + 10 * (i % 2) }));
}

const addZigzag = (share, properties, place) =>
  addTerrain({ curveType: 2, controlPoints: zigzag(share), ...properties }, place);

function pathOf({ node }, frames = 1) {
  step(frames);
  return drawnMeshes(node)[0].isBatched ? BATCHED : MESH;
}

describe('drawPath', () => {
  it('automatically batches what is small, in a Canvas and has no 3D effect', () => {
    const terrains = [
      addZigzag(0.8),
      addZigzag(0.1, { material: makeMaterial() }),
      addZigzag(1.2),
      addZigzag(0.1, { material: makeUnlit() }),
      addZigzag(0.1, { material: makeMaterial({ USE_LOCAL: true }) }),
      addZigzag(0.1, {}, { parent: stage.scene }),
    ];
    expect(terrains[0].drawPath).to.equal(AUTOMATIC);
    expect(terrains.map((terrain) => pathOf(terrain))).to.eql([BATCHED, BATCHED, MESH, MESH, MESH, MESH]);
  });

  it('does not flap as a terrain grows and shrinks, and batches it again once it stays small', () => {
    const terrain = addZigzag(0.8);
    const resize = (share, frames) => ((terrain.controlPoints = zigzag(share)), pathOf(terrain, frames));
    expect([0.8, 1.2, 0.1, 1.2, 0.1].map((share) => resize(share))).to.eql([BATCHED, MESH, MESH, MESH, MESH]);
    expect([resize(0.8, 125), resize(0.1, 125)]).to.eql([MESH, BATCHED]);
  });

  it('takes the path that it is given at once, and frees the other', () => {
    const terrain = addZigzag(1.2, { drawPath: BATCHED });
    const use = (drawPath) => (Object.assign(terrain, { drawPath }), [pathOf(terrain, 2), liveResources()]);
    const [first, second, ...again] = [BATCHED, MESH, BATCHED, MESH].map(use);
    expect([first[0], second[0]]).to.eql([BATCHED, MESH]);
    expect(again).to.eql([first, second]);
  });

  it('is saved with the scene, and not in a level file', () => {
    const terrain = addZigzag(0.1, { drawPath: MESH });
    expect(saveAndLoad(terrain.node).getComponent(CurveTexture2D).drawPath).to.equal(MESH);
    const level = terrain.exportLevel();
    terrain.drawPath = BATCHED;
    expect(terrain.exportLevel()).to.equal(level);
    terrain.importLevel(level);
    expect(terrain.drawPath).to.equal(BATCHED);
  });

  it('refuses a bad value from code, and draws with a warning if one was saved', () => {
    const terrain = addZigzag(0.1);
    for (const bad of [3, -1, 0.5, 'MESH']) expect(() => (terrain.drawPath = bad)).to.throw(/drawPath/);
    terrain._drawPath = 7;
    expect(pathOf(terrain, 3)).to.equal(BATCHED);
    expect(takeWarnings().map((text) => /drawPath.*7/.test(text))).to.eql([true]);
  });
});
