import { BoxCollider2D, RigidBody2D, Size, Vec2 } from 'cc';
import { expect } from 'chai';
import { CurveType } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addSolid, BEGIN, describeBodies, END, heightOf, launch, record } from '../../../support/bodies.mjs';
import { points, seeded } from '../../../support/shapes.mjs';
import { makeFrame, step, takeWarnings } from '../../../support/stage.mjs';
import { addBall, addBox } from '../../../support/terrain.mjs';

const FLAT = points(0, 200, 400, 200, 800, 200);
const ARCH = points(0, 180, 200, 200, 400, 205, 600, 200, 800, 180);
const LINEAR = { curveType: CurveType.LINEAR, sortInXDirection: false };

/** A ball or a crate, 32 px high, that does not roll or slide. */
function addJumper(x, y, isBall = false) {
  const jumper = isBall ? addBall(x, y, 16) : addBox(x, y, 32);
  jumper.body.fixedRotation = true;
  Object.assign(jumper.collider, { friction: 1 }).apply();
  return jumper;
}
const addRow = (y) => Array.from({ length: 11 }, (_, i) => addJumper(100 + 60 * i, y, i % 2 === 1));
const gapOver = (terrain, jumper) => heightOf(jumper) - 16 - terrain.heightAt(jumper.node.position.x);

for (const body of [undefined, 'Kinematic']) {
  describeBodies(`a one-way ledge with ${body ?? 'no'} body`, () => {
    const addLedge = (properties) =>
      addSolid({ oneWay: true, controlPoints: FLAT, physicsThickness: 20, friction: 1, ...properties }, { body });

    const loop = { ...LINEAR, closed: true, controlPoints: points(0, 200, 800, 200, 800, 120, 0, 120) };
    const LEDGES = {
      flat: () => ({}),
      curved: () => ({ controlPoints: ARCH, colliderTolerance: 0.1 }),
      'a band': () => ({ controlPoints: ARCH, renderMode: 1 }),
      'a stroke drawn backwards': () => ({
        controlPoints: ARCH.slice().reverse(),
        sortInXDirection: false,
        renderMode: 2,
      }),
      'a hollow loop': () => ({ ...loop, renderMode: 1 }),
      'a filled loop': () => ({ ...loop, fillFrame: makeFrame(8, 8) }),
      'offset and coarse': () => ({ controlPoints: ARCH, offsetCollider: new Vec2(0, 10), colliderTolerance: 3 }),
    };
    for (const [name, properties] of Object.entries(LEDGES)) {
      it(`lets 11 bodies up through, holds them, and drops those that are asked: ${name}`, () => {
        const ledge = addLedge(properties());
        const lift = ledge.renderMode === 2 ? 10 : ledge.offsetCollider.y;
        const jumpers = addRow(80).map((jumper) => launch(jumper, 0, 11));
        step(150);
        for (const jumper of jumpers) expect(gapOver(ledge, jumper)).to.be.closeTo(lift, 3.5);
        jumpers.forEach(({ collider }, i) => i % 3 === 0 && ledge.dropThrough(collider));
        step(70);
        expect(jumpers.map((jumper) => heightOf(jumper) < 80)).to.eql(jumpers.map((_, i) => i % 3 === 0));
      });

      it(`lets a jump that is too low fall back: ${name}`, () => {
        addLedge(properties());
        const jumpers = addRow(40).map((jumper, i) => launch(jumper, 0, 6.5 + 0.27 * i));
        step(135);
        expect(jumpers.filter((jumper) => heightOf(jumper) > 40).length).to.equal(0);
      });
    }

    it('holds a body that falls fast, and one that has dropped through and comes back', () => {
      const ledge = addLedge({ physicsThickness: 4 });
      const [heard, jumper] = [record(ledge), launch(addJumper(400, 500), 0, -55)];
      step(20);
      expect(heightOf(jumper)).to.be.closeTo(216, 1);
      ledge.dropThrough(jumper.collider);
      step(40);
      launch(jumper, 0, 9);
      step(110);
      expect(heightOf(jumper)).to.be.closeTo(216, 1);
      expect(heard).to.eql([BEGIN, END, BEGIN, END, BEGIN]);
    });

    it('lets a body in from the side, and carries one over every seam', () => {
      const ledge = addLedge({ controlPoints: ARCH, friction: 0, colliderTolerance: 0.05 });
      const [flyer, runner] = [launch(addJumper(-40, 165), 8, 0), addJumper(760, 205)];
      flyer.body.gravityScale = 0;
      step(20);
      for (let frame = 0; frame < 90; frame++) step(1, launch(runner, -8, runner.body.linearVelocity.y));
      expect([flyer.body.linearVelocity.x, heightOf(flyer)]).to.eql([8, 165]);
      expect(runner.node.position.x).to.be.below(400);
      expect(gapOver(ledge, runner)).to.be.within(-1, 4);
    });

    it('is solid only within oneWayAngle of straight up, in the world', () => {
      const random = seeded(2);
      for (let trial = 0; trial < 12; trial++) {
        const [slope, oneWayAngle] = [20 + 40 * random(), 20 + 40 * random()];
        const ledge = addLedge({ controlPoints: points(-300, 0, 300, 0), oneWayAngle });
        ledge.node.angle = trial % 2 ? slope : -slope;
        ledge.node.setScale(trial % 3 ? 1 : -2, 0.5 + random(), 1);
        const ball = launch(addJumper(0, 50, true), 0, -5);
        step(30);
        expect(heightOf(ball) > -50 || Math.abs(ball.node.position.x) > 1, `trial ${trial}`).to.equal(
          slope < oneWayAngle,
        );
        for (const { node } of [ledge, ball]) node.destroy();
      }
    });

    it('is not solid from its back', () => {
      addLedge({ ...LINEAR, renderMode: 1, controlPoints: FLAT.slice().reverse() });
      const jumper = addJumper(400, 240);
      step(60);
      expect(heightOf(jumper)).to.be.below(100);
    });

    it('holds a body on its floor while that body passes through its roof', () => {
      addLedge({
        ...LINEAR,
        renderMode: 2,
        physicsThickness: 6,
        controlPoints: points(700, 220, 100, 220, 100, 200, 700, 200),
      });
      const jumper = addJumper(400, 219.5);
      step(40);
      expect(heightOf(jumper)).to.be.closeTo(219, 1);
    });

    it('keeps its riders through an edit, and a drop through one', () => {
      const ledge = addLedge({ physicsThickness: 60 });
      const [rider, dropper] = [addJumper(300, 217), addJumper(500, 217)];
      step(60);
      ledge.dropThrough(dropper.collider);
      step(20);
      ledge.setPoints(points(0, 280, 400, 280, 800, 280));
      step(40);
      expect([Math.floor(heightOf(rider)), heightOf(dropper) < 120]).to.eql([296, true]);
    });

    it('drops a body at every phase of a wave, though a sinking ledge keeps leaving it', () => {
      const ledge = addLedge({ physicsThickness: 12 });
      const jumpers = Array.from({ length: 12 }, (_, i) => addJumper(180 + 40 * i, 217));
      for (let frame = 0; frame < 130; frame++) {
        ledge.point(1).y = 200 + 8 * Math.sin(frame / 10);
        if (frame >= 20 && frame < 80 && frame % 5 === 0) ledge.dropThrough(jumpers[frame / 5 - 4].collider);
        step();
      }
      expect(jumpers.filter((jumper) => heightOf(jumper) > 190).length).to.equal(0);
    });

    it('forgets a drop that was asked for just above it, if the body jumps instead', () => {
      const [ledge, jumper] = [addLedge(), addJumper(400, 220)];
      step();
      ledge.dropThrough(jumper.collider);
      launch(jumper, 0, 6);
      step(100);
      expect(Math.floor(heightOf(jumper))).to.equal(216);
    });

    it('drops every collider of a body, and nothing that does not stand on it', () => {
      const ledge = addLedge();
      const [tall, late] = [addJumper(300, 217, true), addJumper(500, 400)];
      Object.assign(tall.node.addComponent(BoxCollider2D), { size: new Size(20, 20), offset: new Vec2(0, 24) }).apply();
      step(20);
      for (const { collider } of [tall, late]) ledge.dropThrough(collider);
      step(70);
      expect([heightOf(tall) < 100, Math.floor(heightOf(late))]).to.eql([true, 216]);
    });

    it('can be switched while the game runs, and drops nothing while it is off', () => {
      const ledge = addLedge({ oneWay: false });
      const [rider, first] = [addJumper(200, 216.5), launch(addJumper(400, 140), 0, 9)];
      step(40);
      ledge.dropThrough(rider.collider);
      step(20);
      expect([Math.floor(heightOf(rider)), heightOf(first) < 170]).to.eql([216, true]);
      ledge.oneWay = true;
      const second = launch(addJumper(600, 140), 0, 9);
      step(110);
      expect([rider, second].map((jumper) => Math.floor(heightOf(jumper)))).to.eql([216, 216]);
    });

    it('names what dropThrough takes', () => {
      const ledge = addLedge();
      step();
      expect(() => ledge.dropThrough(addJumper(0, 0).body)).to.throw(/dropThrough takes a Collider2D/);
    });
  });
}

describeBodies('a moving one-way ledge', () => {
  /** Each makes the ledge rise or sink by `speed` pixels in the coming frame. */
  const byNode = ({ node }, speed) => node.setPosition(0, node.position.y + speed, 0);
  const DRIVES = {
    Animated: byNode,
    Kinematic: (ledge, speed) => (ledge.getComponent(RigidBody2D).linearVelocity = new Vec2(0, (speed * 60) / 32)),
    no: byNode,
  };
  for (const [type, drive] of Object.entries(DRIVES)) {
    const addLift = () =>
      addSolid(
        { oneWay: true, controlPoints: ARCH, physicsThickness: 10, friction: 1 },
        { body: type === 'no' ? undefined : type },
      );

    it(`with ${type} body picks up the bodies that it rises to`, () => {
      const [ledge, jumpers] = [addLift(), addRow(300)];
      for (let frame = 0; frame < 60; frame++) step(1, drive(ledge, 5));
      for (const jumper of jumpers) expect(gapOver(ledge, jumper) - ledge.node.position.y).to.be.closeTo(0, 4);
    });

    it(`with ${type} body sinks past the bodies under it`, () => {
      const [ledge, jumpers] = [addLift(), addRow(100)];
      for (const { body } of jumpers) body.gravityScale = 0;
      for (let frame = 0; frame < 60; frame++) step(1, drive(ledge, -4));
      for (const jumper of jumpers) expect(heightOf(jumper)).to.be.closeTo(100, 3.5);
    });
  }

  it('sinks past a body at a z scale of 0', function () {
    const ledge = addSolid({ oneWay: true, controlPoints: FLAT, physicsThickness: 20 });
    ledge.node.setScale(1, 1, 0);
    // Up to 3.8.3 the engine can place no body there.
    if (Number.isNaN(ledge.node.worldRotation.w)) this.skip();
    const ball = addBall(400, 130);
    ball.body.gravityScale = 0;
    for (let frame = 0; frame < 46; frame++) step(1, byNode(ledge, -3));
    expect(heightOf(ball)).to.be.closeTo(130, 4);
    expect(takeWarnings().join()).to.contain('z scale');
  });
});
