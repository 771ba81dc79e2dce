import { Node, PhysicsSystem2D, RigidBody2D, Vec2, Vec3 } from 'cc';
import { expect } from 'chai';
import { CurveTexture2D } from '../../extensions/curve-texture-2d/assets/index.ts';
import {
  addGround,
  addSolid,
  BEGIN,
  describeBodies,
  END,
  flat,
  heightOf,
  launch,
  PRE_SOLVE,
  record,
} from '../support/bodies.mjs';
import { points, seeded } from '../support/shapes.mjs';
import { makeFrame, step, takeWarnings } from '../support/stage.mjs';
import { addBall, addBox } from '../support/terrain.mjs';

describeBodies('a sleeping crate', () => {
  const MOVES = {
    'its node moves down': ({ node }) => node.setPosition(0, -60, 0),
    'its node moves away': ({ node }) => node.setPosition(5000, 0, 0),
    'its node turns': ({ node }) => (node.angle = -10),
    'a parent moves down': ({ node }) => node.parent.setPosition(0, -60, 0),
    'a parent turns': ({ node }) => (node.parent.angle = -10),
  };
  for (const body of [undefined, 'Static', 'Kinematic']) {
    for (const [name, move] of Object.entries(MOVES)) {
      it(`wakes on a terrain with ${body ?? 'no'} body when ${name}`, () => {
        const [terrain, crate] = [addGround({}, { body }), addBox(400, 116.5, 32)];
        step(60);
        expect(crate.body.isAwake()).to.equal(false);
        move(terrain);
        step(30);
        expect(heightOf(crate)).to.be.below(85);
      });
    }
  }

  it('is not looked for in a world without fixtures, where the engine would throw', () => {
    const terrain = addGround({}, { body: 'Static' });
    step();
    terrain.getComponent('cc.RigidBody2D').enabled = false;
    terrain.node.setPosition(0, -60, 0);
    terrain.setPoints(flat(50));
    step();
    terrain.getComponent('cc.RigidBody2D').enabled = true;
    step();
    expect(PhysicsSystem2D.instance.testPoint(new Vec2(300, -30)).length).to.be.above(0);
  });

  it('sleeps on while the terrain is still, and while one far away moves', () => {
    const [, other, crate] = [addGround(), addGround({}, { y: -2000 }), addBox(400, 116.5, 32)];
    step(60);
    other.node.setPosition(0, -2050, 0);
    step();
    expect(crate.body.isAwake()).to.equal(false);
  });
});

describeBodies('a terrain under a skew', () => {
  /** The share of probes at which the colliders and the drawn shape differ. The shape is 300 × 60. */
  function mismatch({ node }) {
    const probes = [-156, -144, -70, 0, 70, 144, 156].flatMap((x) => [4, -4, -30, -56, -64].map((y) => ({ x, y })));
    const wrong = probes.filter(({ x, y }) => {
      const at = new Vec3(x, y, 0).transformMat4(node.worldMatrix);
      const isSolid = PhysicsSystem2D.instance.testPoint(new Vec2(at.x, at.y)).length > 0;
      return isSolid !== (Math.abs(x) < 150 && y < 0 && y > -60);
    });
    return wrong.length / probes.length;
  }
  const addSlab = (body) =>
    addSolid({ controlPoints: points(-150, 0, 150, 0), physicsThickness: 60 }, { body, x: 200, y: 300 });

  function expectToFollow(terrain, settle) {
    const random = seeded(3);
    const scale = () => (random() < 0.25 ? -1 : 1) * (0.4 + 1.6 * random());
    for (let trial = 0; trial < 30; trial++) {
      const node = random() < 0.5 ? terrain.node : terrain.node.parent;
      if (random() < 0.5) node.angle = 360 * random();
      else node.setScale(scale(), scale(), 1);
      settle();
      expect(mismatch(terrain), `trial ${trial}`).to.equal(0);
    }
  }

  for (const body of [undefined, 'Static', 'Kinematic', 'Animated']) {
    it(`is solid where it is drawn, with ${body ?? 'no'} body`, () => {
      const terrain = addSlab(body);
      terrain.node.angle = 30;
      terrain.node.parent.setScale(1.5, 0.6, 1);
      step(3);
      expect(mismatch(terrain)).to.equal(0);
      terrain.friction = 0.7;
      step(20);
      expect(mismatch(terrain), 'after its fixtures are made again').to.equal(0);
    });

    it(`follows seeded turns, scales and mirrors, with ${body ?? 'no'} body`, () => {
      // An Animated body needs time to get there.
      expectToFollow(addSlab(body), () => step(body === 'Animated' ? 25 : 3));
    });
  }

  for (const body of [undefined, 'Static']) {
    it(`warns once of a z scale of 0 and is solid again after it, with ${body ?? 'no'} body`, () => {
      const terrain = addSlab(body);
      terrain.node.parent.setScale(1.5, 0.6, 0);
      terrain.node.angle = 30;
      step(3);
      expect(takeWarnings().join('|')).to.match(/^[^|]*z scale[^|]*$/);
      terrain.node.parent.setScale(1.5, 0.6, 1);
      terrain.node.angle = 40;
      step(3);
      expect(mismatch(terrain)).to.equal(0);
    });
  }

  it("follows them when angles are written back as native Box2D does, with the node's set2DTransform", () => {
    const terrain = addSlab();
    function set2DTransform(_x, _y, degrees) {
      Node.prototype.setWorldRotationFromEuler.call(this, 0, 0, degrees);
    }
    expectToFollow(terrain, () => {
      for (let frame = 0; frame < 3; frame++) {
        step();
        for (const { node, impl } of terrain.getComponentsInChildren(RigidBody2D)) {
          const { x, y } = node.worldPosition;
          (node.set2DTransform ?? set2DTransform).call(node, x, y, (impl.impl.GetAngle() * 180) / Math.PI);
        }
      }
    });
  });

  it('is solid where it is drawn when its colliders are made after a step', () => {
    const terrain = Object.assign(addSlab(), { physicsOnOff: false });
    terrain.node.angle = 50;
    terrain.node.parent.setScale(2, 0.5, 1);
    step();
    Object.assign(terrain, { physicsOnOff: true }).flush();
    expect(mismatch(terrain)).to.equal(0);
  });
});

describeBodies('sensor water', () => {
  function addPond(body, allowSleep) {
    const water = addGround({ controlPoints: flat(300), physicsThickness: 250, sensor: true }, { body });
    const diver = addBall(400, 150);
    Object.assign(diver.body, { gravityScale: 0, allowSleep });
    const heard = record(water);
    step(60);
    return { water, diver, heard };
  }
  const wave = (water, frame) => water.setPoint(2, 400, 300 + 20 * Math.sin(frame + 1));

  for (const body of [undefined, 'Kinematic']) {
    for (const allowSleep of [true, false]) {
      it(`with ${body ?? 'no'} body waves without a word to a diver who is ${allowSleep ? 'asleep' : 'awake'}`, () => {
        const { water, diver, heard } = addPond(body, allowSleep);
        expect([diver.body.isAwake(), heard.splice(0)]).to.eql([!allowSleep, [BEGIN]]);
        for (let frame = 0; frame < 20; frame++) step(1, wave(water, frame));
        expect(heard).to.have.length(0);
        water.setPoints(flat(100));
        step();
        expect(heard).to.eql([END]);
      });
    }
  }

  it('waits for a step, however many frames pass without one', () => {
    const { water, heard } = addPond(undefined, true);
    PhysicsSystem2D.instance.enable = false;
    for (let frame = 0; frame < 5; frame++) step(1, wave(water, frame));
    PhysicsSystem2D.instance.step(1 / 60);
    step();
    expect(heard).to.eql([BEGIN]);
  });

  it('begins afresh for a first listener, when only the diver has listened so far', () => {
    const [water, diver] = [addGround({ sensor: true }), addBall(400, 80)];
    Object.assign(diver.body, { gravityScale: 0, enabledContactListener: true });
    step(3);
    const heard = record(water);
    step(2);
    expect(heard).to.eql([BEGIN]);
  });

  it('tells a sleeping body that it has reached', () => {
    const { water, heard } = addPond(undefined, true);
    water.setPoints(flat(100));
    step(60);
    water.setPoints(flat(300));
    step();
    expect(heard).to.eql([BEGIN, END, BEGIN]);
  });

  for (const who of ['water', 'diver']) {
    it(`ends the contact once when the ${who} is destroyed between an edit and the step`, () => {
      const pond = addPond(undefined, false);
      const names = [];
      pond.water.on(END, (_, other) => names.push(other.node.name));
      wave(pond.water, 0);
      pond.water.flush();
      pond[who].node.destroy();
      step(2);
      expect(names).to.eql(['Body']);
    });
  }

  it('sends an event only when seeded edits cover or uncover a body', () => {
    const random = seeded(5);
    const { water, heard } = addPond(undefined, true);
    const expected = [BEGIN];
    for (let trial = 0; trial < 60; trial++) {
      const isCovered = random() < 0.7;
      if (isCovered !== (expected.at(-1) === BEGIN)) expected.push(isCovered ? BEGIN : END);
      water.setPoints(flat(0).map(({ x }) => ({ x, y: (isCovered ? 220 : 20) + 80 * random() })));
      if (random() < 0.3) water.friction = random();
      if (random() < 0.3) water.flush();
      step(random() < 0.1 ? 40 : 1);
    }
    expect(heard).to.eql(expected).and.have.length.above(10);
  });
});

describeBodies("the engine's one-way recipe", () => {
  const ARCH = points(100, 200, 250, 230, 400, 240, 550, 230, 700, 200);

  for (const body of [undefined, 'Kinematic']) {
    for (const who of ['terrain', 'jumper']) {
      it(`lets every jump through a terrain with ${body ?? 'no'} body, in a listener on the ${who}`, () => {
        const terrain = addSolid({ controlPoints: ARCH, physicsThickness: 20, colliderTolerance: 0.1 }, { body });
        const jumpers = Array.from({ length: 11 }, (_, i) => launch(addBox(150 + 50 * i, 140, 32), 0, 10));
        const judged = new Set();
        // It judges once on the way up, so that any later piece would block.
        const listener = (own, other, contact) => {
          const jumper = who === 'jumper' ? own : other;
          if (!judged.has(jumper)) contact.disabled = true;
          judged.add(jumper);
        };
        if (who === 'terrain') terrain.on(BEGIN, listener);
        for (const { body: rigid, collider } of who === 'jumper' ? jumpers : []) {
          Object.assign(rigid, { enabledContactListener: true });
          collider.apply();
          collider.on(BEGIN, listener);
        }
        for (const jumper of jumpers) jumper.body.fixedRotation = true;
        step(14);
        terrain.setPoint(2, 400, 241);
        step(96);
        const onTop = jumpers.filter(
          (jumper) => Math.abs(heightOf(jumper) - 18 - terrain.heightAt(jumper.node.position.x)) < 4,
        );
        expect(onTop.length).to.equal(11);
      });
    }
  }

  it('ends when a listener enables the contact again', () => {
    const terrain = addGround({ physicsThickness: 100 });
    const ball = addBall(400, 112);
    terrain.on(BEGIN, (_, __, contact) => (contact.disabled = true));
    step(20);
    expect(heightOf(ball)).to.be.below(100);
    terrain.on(PRE_SOLVE, (_, __, contact) => (contact.disabled = false));
    step(20);
    expect(heightOf(ball)).to.be.closeTo(110, 1);
  });
});

describeBodies('what the manual says', () => {
  for (const [body, carried] of [
    ['Animated', true],
    ['Kinematic', false],
  ]) {
    it(`${carried ? 'carries' : 'leaves behind'} a rider when the node of its ${body} body is moved`, () => {
      const platform = addGround({ friction: 1 }, { body });
      const rider = addBox(400, 116.5, 32);
      Object.assign(rider.collider, { friction: 1 }).apply();
      step(10);
      for (let x = 1; x <= 100; x++) step(1, platform.node.setPosition(x, 0, 0));
      expect(rider.node.position.x - 400).to.be.closeTo(carried ? 95 : 0, 5);
    });
  }

  it('is solid as deep as its texture is high, whatever its thickness, until physicsThickness is set', () => {
    const terrain = addGround({ thickness: 30, physicsThickness: 0, spFrame: makeFrame(8, 256) });
    const solidAt = (...depths) => (
      step(),
      depths.map((depth) => PhysicsSystem2D.instance.testPoint(new Vec2(400, 100 - depth)).length > 0)
    );
    expect([terrain.contains(400, 100 - 35), solidAt(250, 260)]).to.eql([false, [true, false]]);
    terrain.physicsThickness = 30;
    expect(solidAt(25, 35)).to.eql([true, false]);
  });

  it("sends each piece to a listener on a ball, and fromCollider names the pieces' terrain", () => {
    const terrain = addSolid({ controlPoints: points(0, 300, 200, 160, 400, 110, 600, 100) });
    const [heard, ball, hit] = [record(terrain), addBall(30, 292), []];
    ball.body.enabledContactListener = true;
    ball.collider.on(BEGIN, (_, other) => hit.push(CurveTexture2D.fromCollider(other)));
    step(130);
    expect(heard).to.eql([BEGIN]);
    expect([hit.length > 5, hit.every((each) => each === terrain)]).to.eql([true, true]);
  });
});
