import { HingeJoint2D, PhysicsSystem2D, Vec2, Vec3 } from 'cc';
import { expect } from 'chai';
import { CurveType, TerrainLayers } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, BEGIN, describeBodies, flat, heightOf, launch, record } from '../../../support/bodies.mjs';
import { points, seeded } from '../../../support/shapes.mjs';
import { step } from '../../../support/stage.mjs';
import { addBall, addBox } from '../../../support/terrain.mjs';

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

  it('are not put back when the edit comes between steps that a script runs', () => {
    const [terrain, ball] = [addGround(), launch(addBall(400, 110.2), 6, 0)];
    const system = PhysicsSystem2D.instance;
    Object.assign(ball.collider, { friction: 0 }).apply();
    step(2);
    const { x } = ball.node.position;
    for (const height of [99.9, 200]) {
      for (let i = 0; i < 10; i++) system.step(1 / 60);
      terrain.setPoints(flat(height));
      terrain.flush();
    }
    system.physicsWorld.syncPhysicsToScene();
    expect(ball.node.position.x - x).to.be.closeTo(64, 1);
    expect(heightOf(ball)).to.be.closeTo(210, 1);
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
