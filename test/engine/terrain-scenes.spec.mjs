// A terrain's picture while the scene round it changes.
import { Canvas, Color, director, tween, Vec2 } from 'cc';
import { expect } from 'chai';
import { CurveType } from '../../extensions/curve-texture-2d/assets/index.ts';
import { points, seeded } from '../support/shapes.mjs';
import { addNode, addSprite, makeFrame, readPixels, resetStage, stage, step } from '../support/stage.mjs';
import { addTerrain, isSolid } from '../support/terrain.mjs';

const FLAT = points(100, 300, 700, 300);
const BLACK = [0, 0, 0];
const GREEN = [0, 255, 0];
const BLUE = [0, 0, 255];

function colorAt(x, y) {
  return readPixels().at(x, y);
}

describe('terrain in a changing scene', () => {
  it('is drawn and solid after a change of scene, under a persistent node', () => {
    const root = addNode('Root', { parent: stage.scene });
    root.addComponent(Canvas).alignCanvasWithScreen = false;
    const properties = { controlPoints: FLAT, physicsOnOff: true, spFrame: makeFrame(32, 32, GREEN) };
    const terrain = addTerrain(properties, { parent: root });
    director.addPersistRootNode(root);
    step(2);
    resetStage();
    director.removePersistRootNode(root);
    step();
    expect([colorAt(400, 290), isSolid(terrain, 400, 290)]).to.eql([GREEN, true]);
  });

  it('is drawn after its parent has left a Canvas, and after it has come back', () => {
    const parent = addNode('Level');
    addTerrain({ controlPoints: FLAT, spFrame: makeFrame(32, 32, GREEN) }, { parent });
    for (const place of [stage.canvas, stage.scene, stage.canvas]) {
      parent.parent = place;
      step();
      expect(colorAt(400, 290)).to.eql(GREEN);
    }
  });

  for (const place of ['canvas', 'scene']) {
    it(`keeps its band over its fill as the camera jumps, under the ${place}`, () => {
      const top = Array.from({ length: 201 }, (_, i) => ({ x: 200 * i, y: 300 }));
      const shape = { controlPoints: [...top, ...points(40000, 0, 0, 0)], closed: true, curveType: CurveType.LINEAR };
      const look = { renderMode: 1, spFrame: makeFrame(32, 32, GREEN), fillFrame: makeFrame(64, 64, BLUE) };
      addTerrain({ ...shape, ...look }, { parent: stage[place] });
      addSprite(makeFrame(8, 8, [255, 0, 0]));
      const random = seeded(3);
      for (let jump = 0; jump < 10; jump++) {
        const isAway = jump % 4 === 3;
        stage.camera.node.setPosition(isAway ? -9000 : 1000 + 38000 * random(), 300, 1000);
        step();
        expect([colorAt(400, 290), colorAt(400, 150)]).to.eql(isAway ? [BLACK, BLACK] : [GREEN, BLUE]);
      }
    });
  }

  it('takes tweens of its colour, offset and thickness', () => {
    const terrain = addTerrain({ controlPoints: FLAT, thickness: 40 });
    const goal = { color: new Color(...BLUE), offset: new Vec2(0, 50), thickness: 80 };
    tween(terrain).to(0.1, goal).start();
    step(12);
    expect([352, 348, 272, 268].map((y) => colorAt(400, y))).to.eql([BLACK, BLUE, BLUE, BLACK]);
  });
});
