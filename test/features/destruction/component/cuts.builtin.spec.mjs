import { CircleCollider2D } from 'cc';
import { expect } from 'chai';
import { DestructibleTerrain, LooseParts } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { BEGIN, END } from '../../../support/bodies.mjs';
import { points } from '../../../support/shapes.mjs';
import { addNode, step, takeWarnings } from '../../../support/stage.mjs';
import { addTerrain } from '../../../support/terrain.mjs';

describe('cuts on the builtin physics back end', () => {
  it('are not solid, and a part that cannot fall vanishes with a message', () => {
    const terrain = addTerrain({ controlPoints: points(0, 400, 800, 400), thickness: 300, physicsOnOff: true });
    const ground = Object.assign(terrain.addComponent(DestructibleTerrain), { looseParts: LooseParts.FALL });
    const ball = addNode('Ball', { x: -999 }).addComponent(CircleCollider2D);
    let isTouching = false;
    terrain.on(BEGIN, () => (isTouching = true));
    terrain.on(END, () => (isTouching = false));
    const touches = ([x, y]) => {
      ball.node.setPosition(x, y, 0);
      step();
      return isTouching;
    };
    ground.carveCircle(200, 400, 60);
    ground.carveCircle(400, 250, 60);
    ground.carveLine({ x: 700, y: 0 }, { x: 700, y: 500 }, 10);
    expect(
      [
        [200, 380],
        [280, 380],
        [410, 260],
        [400, 150],
        [750, 300],
      ].map(touches),
    ).to.eql([false, true, false, true, false]);
    expect(takeWarnings().join()).to.match(/need the Box2D physics module/);
  });
});
