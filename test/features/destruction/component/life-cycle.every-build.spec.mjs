// Cuts on nodes that are inactive or destroyed, which miss some of the engine's life-cycle calls.
import { expect } from 'chai';
import {
  CurveTexture2D,
  CurveType,
  DestructibleTerrain,
  TerrainCutout,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { describeBodies } from '../../../support/bodies.mjs';
import { coverCounter, points } from '../../../support/shapes.mjs';
import { drawnTriangles, step } from '../../../support/stage.mjs';
import { addTerrain, isSolid } from '../../../support/terrain.mjs';

const SQUARE = { controlPoints: points(-50, -50, 50, -50, 50, 50, -50, 50), curveType: CurveType.LINEAR };

const addGround = (properties) =>
  addTerrain({ controlPoints: points(0, 400, 800, 400), thickness: 300, ...properties });
const addFollower = ({ node }) => addGround({ thickness: 200, syncTarget: node, syncOnOff: true });
const addCutout = ({ node }, x, y) =>
  addTerrain({ closed: true, filled: true, ...SQUARE }, { parent: node, x, y }).addComponent(TerrainCutout);
const drawnAt = ({ node }, ...xy) => points(...xy).map(coverCounter(drawnTriangles(node)));

describe('the followers of destroyed ground', () => {
  const HOLES = {
    crater: (ground) => ground.addComponent(DestructibleTerrain).carveCircle(400, 220, 50),
    'cut-out': (ground) => addCutout(ground, 400, 220),
  };
  for (const [name, addHole] of Object.entries(HOLES)) {
    it(`keep its ${name}, through a follower that goes with it`, () => {
      const ground = addGround();
      const middle = addFollower(ground);
      const last = addFollower(middle);
      middle.node.parent = ground.node;
      addHole(ground);
      step();
      ground.node.destroy();
      step(2);
      expect(drawnAt(last, 400, 221, 500, 221)).to.eql([0, 1]);
    });
  }
});

describe('a cut-out under inactive ground', () => {
  for (const wasActive of [false, true]) {
    it(`is drawn again if it is switched off there, when it was ${wasActive ? 'once' : 'never'} active`, () => {
      const ground = addGround();
      ground.node.active = wasActive;
      const cutout = addCutout(ground, 400, 400);
      step();
      ground.node.active = false;
      expect(ground.contains(400, 380)).to.equal(false);
      cutout.enabled = false;
      ground.node.active = true;
      step(2);
      expect(drawnAt(cutout.getComponent(CurveTexture2D), 401, 423)[0]).to.be.above(0);
      expect(ground.contains(400, 380)).to.equal(true);
    });
  }
});

describeBodies('ground whose only cut-out is destroyed without ever having been active', () => {
  it('has colliders no deeper than before', () => {
    const ground = addGround({ physicsOnOff: true, physicsThickness: 20 });
    ground.node.active = false;
    const cutout = addCutout(ground, 400, 300);
    expect(ground.contains(400, 300)).to.equal(false);
    cutout.node.destroy();
    step();
    ground.node.active = true;
    step(2);
    expect([390, 200].map((y) => isSolid(ground, 100, y))).to.eql([true, false]);
  });
});
