import { expect } from 'chai';
import { TerrainDrawPath } from '../../extensions/curve-texture-2d/assets/base/index.ts';
import { hills } from '../support/shapes.mjs';
import { drawnMeshes, stage, step, takeWarnings } from '../support/stage.mjs';
import { addTerrain, piecesIn } from '../support/terrain.mjs';

const isBatched = ({ node }) => drawnMeshes(node)[0].isBatched;

describe('CurveTexture2D without the 3D module', () => {
  it('batches everything, and says nothing', () => {
    stage.camera.orthoHeight = 20000;
    const terrains = [
      addTerrain({ controlPoints: hills(200) }),
      addTerrain({ physicsOnOff: true }, { parent: stage.scene }),
    ];
    step(3);
    expect(terrains.map(isBatched)).to.eql([true, true]);
    expect(piecesIn(terrains[1])).to.not.eql([]);
  });

  it('says once what MESH needs, and draws batched', () => {
    const terrains = [0, 1].map(() => addTerrain({ drawPath: TerrainDrawPath.MESH }));
    step(3);
    expect(takeWarnings().map((text) => /MESH.*batched.*"Basic 3D Features"/.test(text))).to.eql([true]);
    expect(terrains.map(isBatched)).to.eql([true, true]);
  });
});
