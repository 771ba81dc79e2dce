import { expect } from 'chai';
import { TerrainRenderMode } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround } from '../../../support/alone.mjs';
import { launch } from '../../../support/bodies.mjs';
import { watchLaps } from '../../../support/loops.mjs';
import { points } from '../../../support/shapes.mjs';
import { addBall } from '../../../support/terrain.mjs';

describe('the loops feature alone', () => {
  it('takes a ball round a loop and out', () => {
    const terrain = addGround({ sortInXDirection: false, renderMode: TerrainRenderMode.TANGENT_MODE });
    terrain.controlPoints = points(
      -900,
      0,
      -300,
      0,
      -100,
      0,
      60,
      40,
      100,
      140,
      0,
      220,
      -100,
      140,
      -60,
      40,
      100,
      0,
      300,
      0,
      3000,
      0,
    );
    Object.assign(terrain, { drivableLoops: true, friction: 0 });
    const { node } = launch(addBall(-400, 11), 26, 0);
    expect(watchLaps([node], { x: 0, y: 120 }).run(160)[0].laps).to.be.above(1.3);
    expect(node.position.x).to.be.above(300);
  });
});
