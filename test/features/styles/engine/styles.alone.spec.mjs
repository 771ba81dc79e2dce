import { expect } from 'chai';
import {
  CurveType,
  StyledTerrain,
  TerrainFill,
  TerrainStyle,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, BLACK, BLOCK, colorAt, landingHeight, RED } from '../../../support/alone.mjs';
import { addNode, makeFrame } from '../../../support/stage.mjs';

describe('the styles feature alone', () => {
  it('draws a cave, and holds a ball in it', () => {
    const terrain = addGround({ closed: true, curveType: CurveType.LINEAR, controlPoints: BLOCK });
    const style = Object.assign(addNode().addComponent(TerrainStyle), { fillFrame: makeFrame(16, 16, RED) });
    Object.assign(terrain.addComponent(StyledTerrain), { style, fill: TerrainFill.CAVE });
    expect([colorAt(400, 250), colorAt(100, 250)]).to.eql([BLACK, RED]);
    expect(landingHeight(400, 160)).to.be.closeTo(100, 1);
  });
});
