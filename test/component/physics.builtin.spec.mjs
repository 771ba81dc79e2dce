import { CircleCollider2D, Contact2DType, PolygonCollider2D } from 'cc';
import { expect } from 'chai';
import { leaveFillsOut } from '../support/fills.mjs';
import { hills, points } from '../support/shapes.mjs';
import { addNode, step } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

describe('builtin physics', () => {
  function probeFor(terrain) {
    const ball = addNode('Ball', { x: -999 }).addComponent(CircleCollider2D);
    let isTouching = false;
    terrain.on(Contact2DType.BEGIN_CONTACT, () => (isTouching = true));
    terrain.on(Contact2DType.END_CONTACT, () => (isTouching = false));
    return (x, y) => {
      ball.node.setPosition(x, y, 0);
      step();
      return isTouching;
    };
  }

  it('gets one outline, which follows edits', () => {
    const terrain = addTerrain({ controlPoints: hills(30), physicsOnOff: true });
    const touches = probeFor(terrain);
    expect([touches(50, 190), touches(550, 500)]).to.eql([true, false]);
    terrain.setPoint(5, 550, 520);
    expect(touches(550, 500)).to.equal(true);
    expect(terrain.node.getComponentsInChildren(PolygonCollider2D)).to.have.length(1);
  });

  it('leaves a bare loop hollow', () => {
    const controlPoints = points(0, 0, 400, 0, 400, 400, 0, 400);
    const touches = probeFor(
      addTerrain({
        closed: true,
        curveType: 2,
        renderMode: 1,
        physicsThickness: 30,
        controlPoints,
        physicsOnOff: true,
      }),
    );
    expect([touches(200, 200), touches(200, 15), touches(200, -15)]).to.eql([false, true, false]);
  });

  describe('without the fills feature', () => {
    leaveFillsOut();

    it('gets the convex pieces, which touch as one and follow edits', () => {
      const terrain = addTerrain({ controlPoints: hills(30), physicsOnOff: true });
      const touches = probeFor(terrain);
      expect([touches(50, 190), touches(250, 150), touches(550, 500)]).to.eql([true, true, false]);
      terrain.setPoint(5, 550, 520);
      expect(touches(550, 500)).to.equal(true);
      expect(terrain.node.getComponentsInChildren(PolygonCollider2D).length).to.be.above(1);
    });
  });
});
