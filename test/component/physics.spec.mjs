import { Contact2DType, ERigidBody2DType, PhysicsSystem2D, RigidBody2D, Vec2 } from 'cc';
import { expect } from 'chai';
import { CurveTexture2D, CurveType } from '../../extensions/curve-texture-2d/assets/index.ts';
import { AWKWARD, bandVerdict, coverCounter, hills, points, probesNear } from '../support/shapes.mjs';
import { addNode, fixtures, liveResources, makeFrame, step } from '../support/stage.mjs';
import { addBall, addBox, addTerrain, isSolid, piecesIn } from '../support/terrain.mjs';

const FLAT = points(0, 100, 1000, 100);
const addGround = (properties, place) => addTerrain({ physicsOnOff: true, controlPoints: FLAT, ...properties }, place);

describe('physics', () => {
  for (const [name, controlPoints] of Object.entries(AWKWARD)) {
    it(`has fixtures where the shape is and nowhere else on ${name}`, () => {
      const terrain = addGround({
        sortInXDirection: false,
        smoothness: 8,
        curveType: CurveType.UNIFORM,
        controlPoints,
      });
      const line = terrain.getCurvePoints();
      for (const [renderMode, physicsThickness] of [
        [0, 512],
        [1, 32],
        [1, 128],
        [2, 32],
      ]) {
        Object.assign(terrain, { renderMode, physicsThickness });
        step();
        const solid = coverCounter(piecesIn(terrain));
        // A piece that Box2D rejects becomes a box at the origin.
        for (const p of [...probesNear(line, physicsThickness, 150), ...points(25, 25, -25, 25, 25, -25, -25, -25)]) {
          const verdict = bandVerdict(line, renderMode, physicsThickness, p, 2);
          if (verdict !== undefined) expect(solid(p) > 0, `mode ${renderMode} at ${p.x}, ${p.y}`).to.equal(verdict);
        }
        expect(new Set(fixtures().map(({ collider }) => collider)).size).to.equal(fixtures().length);
      }
    });
  }

  it('is solid inside a filled loop, and hollow inside a bare one', () => {
    const terrain = addGround({
      closed: true,
      renderMode: 1,
      physicsThickness: 20,
      controlPoints: points(100, 100, 700, 100, 700, 500, 100, 500),
    });
    const probe = () => (step(), PhysicsSystem2D.instance.testPoint(new Vec2(400, 300)).length > 0);
    expect(probe()).to.equal(false);
    terrain.fillFrame = makeFrame(8, 8);
    expect(probe()).to.equal(true);
  });

  const rolling = Array.from({ length: 24 }, (_, i) => ({ x: 90 * i, y: 100 + 14 * Math.sin(0.9 * i) }));
  const grounds = {
    'flat ground': { controlPoints: Array.from({ length: 70 }, (_, i) => ({ x: 32 * i, y: 100 })) },
    hills: { controlPoints: rolling },
    'a band on hills': { controlPoints: rolling, renderMode: 1, physicsThickness: 200 },
    'a centred band on hills': { controlPoints: rolling, renderMode: 2, physicsThickness: 16 },
    'a filled island': { closed: true, controlPoints: [...rolling, ...points(2000, -300, 0, -300)], isFilled: true },
    'the floor of a cave': {
      closed: true,
      renderMode: 1,
      physicsThickness: 10,
      controlPoints: [...rolling, ...points(2000, 600, 0, 600)],
    },
  };
  for (const [name, { isFilled, ...ground }] of Object.entries(grounds)) {
    it(`lets a box slide over ${name} without a snag`, () => {
      addGround({ ...ground, friction: 0, fillFrame: isFilled ? makeFrame(8, 8) : null });
      const runs = [6, 11, 19].flatMap((speed) =>
        [1, -1].flatMap((way) => [true, false].map((locked) => ({ speed, way, locked }))),
      );
      const boxes = runs.map(({ speed, way, locked }) => {
        const box = addBox(way > 0 ? 260 : 1800, 146);
        // All runs share the world, so the boxes must pass through each other.
        box.collider.on(
          Contact2DType.PRE_SOLVE,
          (_, other, contact) => (contact.disabledOnce = !CurveTexture2D.fromCollider(other)),
        );
        Object.assign(box.body, { fixedRotation: locked, enabledContactListener: true });
        box.collider.apply();
        return { ...box, push: speed * way };
      });
      step(30);
      for (let frame = 0; frame < 130; frame++) {
        for (const { body, push } of boxes) body.linearVelocity = new Vec2(push, body.linearVelocity.y);
        step();
        for (const { body, push, node } of boxes)
          expect(body.linearVelocity.x / push, `at x ${node.position.x}`).to.be.above(0.7);
      }
    });
  }

  it('passes its settings to every piece, also later', () => {
    const terrain = addGround({ controlPoints: hills(6), friction: 0.9 });
    step();
    Object.assign(terrain, { restitution: 0.5, sensor: true, tag: 7, group: 2 });
    step();
    const found = fixtures().map(({ fixture, collider }) =>
      String([
        fixture.GetFriction(),
        fixture.GetRestitution(),
        fixture.IsSensor(),
        collider.tag,
        fixture.GetFilterData().categoryBits,
      ]),
    );
    expect([...new Set(found)]).to.eql(['0.9,0.5,true,7,2']);
  });

  it('takes a new group before its fixtures have had a step', () => {
    const terrain = addGround({ controlPoints: hills(6) });
    terrain.flush();
    terrain.group = 2;
    terrain.flush();
    terrain.setPoints(FLAT);
    step(2);
    expect([...new Set(fixtures().map(({ fixture }) => fixture.GetFilterData().categoryBits))]).to.eql([2]);
  });

  it('makes each fixture once', () => {
    addGround({ controlPoints: hills(6) }).flush();
    const made = new Set(fixtures().map(({ fixture }) => fixture));
    step(2);
    expect(fixtures().filter(({ fixture }) => made.has(fixture)).length)
      .to.equal(made.size)
      .and.be.above(0);
  });

  it('makes new fixtures only near an edit', () => {
    const terrain = addGround({ controlPoints: hills(100), smoothness: 8 });
    step(2);
    const before = new Set(fixtures().map(({ fixture }) => fixture));
    terrain.setPoint(50, 5050, 250);
    step();
    expect(fixtures().filter(({ fixture }) => !before.has(fixture)).length).to.be.within(1, 40);
  });

  it('follows position, rotation and any scale, and has no fixture at scale 0', () => {
    const terrain = addGround({ controlPoints: points(0, 0, 100, 0), physicsThickness: 10 });
    step();
    terrain.node.setPosition(400, 300);
    terrain.node.angle = 90;
    terrain.node.setScale(-2, 3, 1);
    step(2);
    expect([isSolid(terrain, 425, 110), isSolid(terrain, 395, 110), isSolid(terrain, 425, 310)]).to.eql([
      true,
      false,
      false,
    ]);
    terrain.node.setScale(0, 3, 1);
    step();
    expect(fixtures()).to.eql([]);
    terrain.node.setScale(1, 1, 1);
    step();
    expect(isSolid(terrain, 405, 390)).to.equal(true);
  });

  it('rides on its own rigid body, added at any time, and carries a ball', () => {
    const terrain = addGround();
    step();
    const body = Object.assign(terrain.node.addComponent(RigidBody2D), { type: ERigidBody2DType.Kinematic });
    body.linearVelocity = new Vec2(0, 2);
    const ball = addBall(500, 111);
    step(60);
    expect([liveResources().bodies, Math.round(terrain.node.position.y)]).to.eql([2, 64]);
    expect(ball.node.position.y).to.be.closeTo(174, 1);
  });

  it('takes its fixtures off its own body before that body goes', () => {
    const { node } = addGround({ controlPoints: hills(6) });
    node.addComponent(RigidBody2D).type = ERigidBody2DType.Kinematic;
    step();
    node.destroy();
    expect(liveResources()).to.include({ fixtures: 0, bodies: 1 });
  });

  it('keeps up with a parent that physics moves', () => {
    const parent = addNode();
    Object.assign(parent.addComponent(RigidBody2D), { type: ERigidBody2DType.Kinematic }).linearVelocity = new Vec2(
      0,
      2,
    );
    const terrain = addGround({}, { parent });
    step(60);
    expect([isSolid(terrain, 500, 161), isSolid(terrain, 500, 166)]).to.eql([true, false]);
  });

  it('reports one contact for a ball that rolls over many pieces', () => {
    const terrain = addGround({ controlPoints: points(0, 300, 200, 160, 400, 110, 600, 100) });
    const ball = addBall(30, 292);
    const heard = [];
    for (const type of [Contact2DType.BEGIN_CONTACT, Contact2DType.END_CONTACT]) {
      terrain.on(type, (own, other) =>
        heard.push([type, CurveTexture2D.fromCollider(own) === terrain, other === ball.collider]),
      );
    }
    step(300);
    expect(ball.node.position.x).to.be.above(620);
    expect(heard).to.eql([
      ['begin-contact', true, true],
      ['end-contact', true, true],
    ]);
    expect(CurveTexture2D.fromCollider(ball.collider)).to.equal(null);
  });

  const actions = {
    'digs and flushes': (terrain) => (terrain.setPoint(1, 500, 50), terrain.flush()),
    'turns physics off': (terrain) => Object.assign(terrain, { physicsOnOff: false }).flush(),
    'disables the terrain': (terrain) => (terrain.enabled = false),
    'destroys the node': (terrain) => terrain.node.destroy(),
  };
  for (const [name, act] of Object.entries(actions)) {
    for (const type of [Contact2DType.BEGIN_CONTACT, Contact2DType.END_CONTACT]) {
      it(`is safe when a listener for ${type} ${name}`, () => {
        const terrain = addGround({ controlPoints: points(0, 100, 500, 100, 1000, 100) });
        const ball = addBall(500, 115);
        const once = () => (terrain.off(type, once), act(terrain));
        terrain.on(type, once);
        step(30);
        // Replacing the piece under the ball ends its contact, in the middle of the rebuild.
        if (type === Contact2DType.END_CONTACT) terrain.setPoint(1, 500, 99);
        step(60);
        expect(ball.node.position.y).to.be.below(62);
        expect(fixtures().length > 1).to.equal(name === 'digs and flushes');
      });
    }
  }
});
