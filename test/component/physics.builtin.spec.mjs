import { CircleCollider2D, Contact2DType, PhysicsSystem2D, PolygonCollider2D, Vec2 } from 'cc';
import { expect } from 'chai';
import { record } from '../support/bodies.mjs';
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

  const ENDINGS = {
    'it begins': null,
    'an edit ends it': (terrain) => terrain.setPoint(1, 400, 90),
    'a new group ends it': (terrain) => (terrain.group = 2),
  };
  for (const [when, change] of Object.entries(ENDINGS)) {
    it(`pairs each contact when a ball's listener destroys the terrain as ${when}`, () => {
      const controlPoints = points(0, 100, 400, 100, 800, 100);
      const terrain = addTerrain({ controlPoints, physicsOnOff: true, physicsThickness: 50 });
      const heard = [];
      const types = [Contact2DType.BEGIN_CONTACT, Contact2DType.END_CONTACT];
      for (const type of types) terrain.on(type, () => heard.push(type));
      for (const x of [200, 600]) {
        const ball = addNode('Ball', { x, y: 80 }).addComponent(CircleCollider2D);
        ball.on(types[change ? 1 : 0], () => terrain.node.destroy());
      }
      step();
      change?.(terrain);
      step(2);
      expect(heard).to.eql(types.flatMap((type) => [type, type]));
      expect([terrain.isValid, PhysicsSystem2D.instance.testPoint(new Vec2(400, 70)).length]).to.eql([false, 0]);
    });
  }

  it('keeps a contact through a change of friction', () => {
    const terrain = addTerrain({ controlPoints: hills(30), physicsOnOff: true });
    const touches = probeFor(terrain);
    touches(50, 190);
    terrain.friction = 0.9;
    expect([touches(50, 190), touches(550, 500)]).to.eql([true, false]);
  });

  it('sends nothing for an edit after which a collider still overlaps, and takes no notice of oneWay', () => {
    const terrain = addTerrain({ controlPoints: hills(30), physicsOnOff: true, oneWay: true });
    const touches = probeFor(terrain);
    touches(50, 190);
    const heard = record(terrain);
    terrain.setPoint(5, 550, 520);
    terrain.dropThrough(terrain.node.parent.getComponentInChildren(CircleCollider2D));
    expect([touches(50, 190), heard]).to.eql([true, []]);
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
