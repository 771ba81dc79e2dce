import { HingeJoint2D, PhysicsSystem2D, Vec2, Vec3 } from 'cc';
import { expect } from 'chai';
import { CurveTexture2D, CurveType, TerrainLayers } from '../../extensions/curve-texture-2d/assets/index.ts';
import { addSolid, BEGIN, describeBodies, END, heightOf, launch, PRE_SOLVE, record } from '../support/bodies.mjs';
import { points, seeded } from '../support/shapes.mjs';
import { makeFrame, step } from '../support/stage.mjs';
import { addBall, addBox } from '../support/terrain.mjs';

const flat = (y) => points(0, y, 200, y, 400, y, 600, y, 800, y);
const addGround = (properties, place) => addSolid({ controlPoints: flat(100), ...properties }, place);
/** Both are 32 px high. */
const SHAPES = { ball: (x, y) => addBall(x, y, 16), crate: (x, y) => addBox(x, y, 32) };
const LINEAR = { curveType: CurveType.LINEAR, sortInXDirection: false };

describeBodies('bodies on rising ground', () => {
  const RAISES = {
    setPoint: (terrain, rise) => [1, 2, 3].forEach((i) => terrain.setPoint(i, 200 * i, 100 + rise)),
    sculpt: (terrain, rise) => terrain.addComponent(TerrainLayers).addLayer('Hill').sculpt(400, 100, 3000, rise),
  };
  for (const [how, raise] of Object.entries(RAISES)) {
    for (const body of [undefined, 'Kinematic']) {
      it(`stay on top through ${how}, ${body ? 'with' : 'without'} a body of its own`, () => {
        const lost = [];
        for (const rise of [10, 30, 60, 120, 600]) {
          for (const [name, add] of Object.entries(SHAPES)) {
            const [terrain, thing] = [addGround(LINEAR, { body }), add(400, 117)];
            step(50);
            raise(terrain, rise);
            step(30);
            const gap = heightOf(thing) - 16 - terrain.heightAt(thing.node.position.x);
            if (!(Math.abs(gap) < 1.5)) lost.push(`${name} at ${rise}`);
            for (const { node } of [terrain, thing]) node.destroy();
          }
        }
        expect(lost).to.eql([]);
      });
    }
  }

  it('stay on top of seeded ground, in any mode and under any transform', () => {
    const random = seeded(14);
    for (let trial = 0; trial < 16; trial++) {
      const ys = flat(0).map(() => 30 * random());
      const shape = (rise) => ys.map((y, i) => ({ x: 200 * i - 400, y: y + rise * (0.9 + 0.1 * random()) }));
      const renderMode = trial % 3;
      const terrain = addGround({ controlPoints: shape(0), renderMode, physicsThickness: 10 + 60 * random() });
      terrain.node.angle = 16 * random() - 8;
      terrain.node.parent.setScale((trial % 2 ? -1 : 1) * (0.7 + random()), 0.7 + random(), 1);
      const topAt = (x) => PhysicsSystem2D.instance.raycast(new Vec2(x, 2000), new Vec2(x, -500))[0].point.y;
      step();
      const things = [-90, 0, 90].map((x, i) => SHAPES[i % 2 ? 'crate' : 'ball'](x, topAt(x) + 20));
      step(15);
      terrain.setPoints(shape(60 + 400 * random()));
      step(12);
      const places = things.map(({ node }) => new Vec3(node.worldPosition));
      for (const { node } of things) node.destroy();
      for (const { x, y } of places) expect(y - topAt(x), `trial ${trial}`).to.be.within(14, 24);
      terrain.node.destroy();
    }
  });

  it('keep their speed, and their contact', () => {
    const terrain = addGround({ friction: 0 });
    const [heard, crate] = [record(terrain), launch(addBox(300, 116.2, 32), 3, 0)];
    step(20);
    terrain.setPoints(flat(400));
    step(5);
    expect(crate.body.linearVelocity.x).to.be.closeTo(3, 0.01);
    expect([Math.floor(heightOf(crate)), heard]).to.eql([416, [BEGIN]]);
  });

  it('are lifted by an edit that a listener makes, and by one that overtakes them in the air', () => {
    const terrain = addGround();
    const [low, high, clear] = [addBall(200, 112), addBall(400, 200), addBall(600, 500)];
    terrain.on(BEGIN, () => terrain.setPoints(flat(300)));
    step(20);
    expect([low, high].map((ball) => Math.round(heightOf(ball)))).to.eql([310, 310]);
    expect(heightOf(clear)).to.be.within(470, 490);
  });

  it('stay in their stack', () => {
    const terrain = addGround();
    const stack = [0, 1, 2].map((i) => addBox(400, 116.5 + 32.5 * i, 32));
    step(60);
    terrain.setPoints(flat(250));
    step();
    stack.forEach((crate, i) => expect(heightOf(crate)).to.be.closeTo(266 + 32.3 * i, 1));
  });

  function addHinge({ node }, connectedBody, connectedAnchor) {
    // The engine makes a joint as soon as it is enabled.
    node.active = false;
    Object.assign(node.addComponent(HingeJoint2D), { connectedBody, connectedAnchor });
    node.active = true;
  }

  function addCar(areWheelsChildren) {
    const chassis = addBox(400, 150, 30);
    const wheels = [-70, 70].map((x) => {
      const wheel = addBall(400 + x, 116, 16);
      if (areWheelsChildren) wheel.node.parent = chassis.node;
      wheel.node.setWorldPosition(400 + x, 116, 0);
      addHinge(wheel, chassis.body, new Vec2(x, -34));
      return wheel;
    });
    return [chassis, ...wheels];
  }

  for (const areWheelsChildren of [false, true]) {
    it(`stay whole as a car whose wheels are ${areWheelsChildren ? 'children' : 'siblings'}, when one is raised`, () => {
      const terrain = addGround({ ...LINEAR, controlPoints: points(0, 100, 420, 100, 440, 100, 800, 100) });
      const car = addCar(areWheelsChildren);
      step(30);
      const before = car.map(heightOf);
      for (const i of [2, 3]) terrain.setPoint(i, terrain.controlPoints[i].x, 300);
      terrain.flush();
      car.forEach((part, i) => expect(heightOf(part) - before[i]).to.be.closeTo(200, 1));
    });
  }

  it('are left alone if they are hinged to the world, are sensors, do not collide with it or were just put elsewhere', () => {
    const terrain = addGround();
    const [hinged, sensor, ghost, moved] = [100, 300, 500, 700].map((x) => addBall(x, 110.2));
    addHinge(hinged, null, new Vec2(100, 110.2));
    Object.assign(sensor.collider, { sensor: true }).apply();
    ghost.collider.group = 2;
    for (const { body } of [sensor, ghost]) body.gravityScale = 0;
    step(5);
    terrain.setPoints(flat(300));
    moved.node.setPosition(700, 350, 0);
    terrain.flush();
    expect([hinged, sensor, ghost, moved].map((ball) => Math.round(heightOf(ball)))).to.eql([110, 110, 110, 350]);
  });

  describe('under a roof', () => {
    /** A floor at `floor`, which turns back over itself as a roof whose underside is at `roof`. */
    const cave = (floor, roof) => points(700, roof, 100, roof, 100, floor, 700, floor);
    const EDITS = {
      'the floor rises': [cave(200, 300), 216],
      'the floor sinks': [cave(40, 300), 56],
      'the roof comes down': [cave(100, 140), 116],
      'the roof rises': [cave(100, 500), 116],
      'both rise past the old roof': [cave(400, 600), 416],
    };
    for (const [name, [edited, expected]] of Object.entries(EDITS)) {
      it(`stay on the floor when ${name}`, () => {
        const terrain = addGround({ ...LINEAR, renderMode: 1, physicsThickness: 20, controlPoints: cave(100, 300) });
        const [inside, onTop] = [addBall(400, 117, 16), addBall(500, 337, 16)];
        step(20);
        terrain.setPoints(edited);
        step(70);
        expect(heightOf(inside)).to.be.closeTo(expected, 1);
        expect(heightOf(onTop)).to.be.closeTo(edited[0].y + 36, 1);
      });
    }

    it('are not pulled through when the floor rises into it', () => {
      const terrain = addGround({ ...LINEAR, renderMode: 1, physicsThickness: 60, controlPoints: cave(100, 300) });
      const ball = addBall(400, 117, 16);
      step(20);
      terrain.setPoints(cave(290, 300));
      terrain.flush();
      expect(heightOf(ball)).to.be.closeTo(284, 1);
    });
  });
});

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
      const random = seeded(3);
      const scale = () => (random() < 0.25 ? -1 : 1) * (0.4 + 1.6 * random());
      const terrain = addSlab(body);
      for (let trial = 0; trial < 30; trial++) {
        const node = random() < 0.5 ? terrain.node : terrain.node.parent;
        if (random() < 0.5) node.angle = 360 * random();
        else node.setScale(scale(), scale(), 1);
        // An Animated body needs time to get there.
        step(body === 'Animated' ? 25 : 3);
        expect(mismatch(terrain), `trial ${trial}`).to.equal(0);
      }
    });
  }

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
