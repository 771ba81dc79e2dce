import { instantiate, RigidBody2D, Vec2 } from 'cc';
import { expect } from 'chai';
import { applyPreset, createPreset } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { describeBodies } from '../../../support/bodies.mjs';
import { watchLaps } from '../../../support/loops.mjs';
import { openSample, run } from '../../../support/samples.mjs';
import { screenshot } from '../../../support/stage.mjs';

const HEIGHT = 360;
const FLOOR = -HEIGHT / 2;
const WHEEL_RADIUS = 23;

/** The hill climb sample, with the preset in place of its hills. */
async function openLoop() {
  const sample = await openSample('hill-climb');
  const ground = sample.component('Ground', 'CurveTexture2D');
  sample.node('Ceiling').active = false;
  applyPreset(ground, 'loopTheLoop', { width: 8000, height: HEIGHT });
  const car = sample.component('Car', 'CurveSampleCar');
  const partsOf = ({ node }) => node.getComponentsInChildren(RigidBody2D).map((body) => body.node);
  const parts = ['Chassis', 'Rear wheel', 'Front wheel'].map(sample.node);
  const start = (x, which = car) => {
    which.placeAt(x, FLOOR + 64);
    run(2);
    return watchLaps(partsOf(which), { x: 0, y: 0 });
  };
  const addCar = () => {
    const copy = instantiate(car.node);
    copy.parent = car.node.parent;
    return copy.getComponent('CurveSampleCar');
  };
  return { ground, car, parts, start, addCar };
}

describeBodies('the sample car on a loop-the-loop', function () {
  this.timeout(120_000);

  it('drives round upside down, and then back round in reverse', async () => {
    const { ground, car, parts, start } = await openLoop();
    for (const way of [1, -1]) {
      const { trips, look } = start(-way * 800);
      let [leastUp, widestGap] = [1, 0];
      car.throttle = way;
      run(330, () => {
        look();
        leastUp = Math.min(leastUp, parts[0].up.y);
        const gaps = parts.slice(1).map(({ worldPosition: { x, y } }) => {
          const { position } = ground.nearest(x, y);
          return Math.hypot(position.x - x, position.y - y) - WHEEL_RADIUS;
        });
        widestGap = Math.max(widestGap, Math.min(...gaps));
      });
      expect(leastUp).to.be.below(-0.99);
      expect(widestGap, 'the gap under the nearer wheel').to.be.below(8);
      for (const { laps, node } of trips) {
        expect(way * laps).to.be.within(1.3, 1.5);
        expect(way * node.worldPosition.x).to.be.above(400);
      }
    }
  });

  it('takes three cars round, nose to tail', async () => {
    const { car, start, addCar } = await openLoop();
    const watches = [start(-800), start(-1050, addCar()), start(-1300, addCar())];
    const cars = car.node.parent.getComponentsInChildren('CurveSampleCar');
    for (const each of cars) each.throttle = 1;
    const look = () => watches.forEach((watch) => watch.look());
    run(140, look);
    await screenshot('loop-the-loop');
    run(260, look);
    for (const { laps, node } of watches.flatMap(({ trips }) => trips)) {
      expect(laps).to.be.within(1.3, 1.5);
      expect(node.worldPosition.x).to.be.above(400);
    }
  });

  for (const way of [1, -1]) {
    it(`drives round a section of endless hills, far to the ${way > 0 ? 'right' : 'left'}`, async () => {
      const sample = await openSample('endless');
      const ground = sample.component('Ground', 'CurveTexture2D');
      const endless = sample.component('Ground', 'EndlessTerrain');
      const car = sample.component('Car', 'CurveSampleCar');
      // Without the game's fuel and slippery snow.
      sample.node('Game').active = false;
      for (const zone of sample.component('Ground', 'TerrainZones').zones) zone.friction = 0.9;
      const { points, shapes } = createPreset('loopTheLoop', { width: 6000, height: HEIGHT });
      const level = {
        format: 'curve-texture-2d',
        version: 1,
        settings: { sortInXDirection: false },
        points: points.map((point, i) => ({ ...point, ...shapes[i] })),
      };
      const middle = way * 40960;
      endless.addSection(middle - 3000, level);
      ground.drivableLoops = true;
      // The origin shifts while the car is on its way, and the loop streams in ahead of it.
      endless.shiftDistance = 1024;
      const floor = endless.groundAt(middle - 2900);
      const { x, y } = ground.node.worldPosition;
      car.startPosition.set(x + middle - way * 2900, y + floor + 64, 0);
      car.placeAt(car.startPosition.x, car.startPosition.y);
      const hub = {
        get x() {
          return ground.node.worldPosition.x + middle;
        },
        get y() {
          return ground.node.worldPosition.y + floor + HEIGHT / 2;
        },
      };
      run(2);
      expect(ground.heightAt(middle)).to.equal(null);
      const { trips, look } = watchLaps(['Chassis', 'Rear wheel', 'Front wheel'].map(sample.node), hub);
      car.throttle = way;
      for (let frame = 0; frame < 600 && way * trips[0].laps < 0.6; frame += 5) run(5, look);
      await screenshot(`loop-the-loop-endless-${way}`);
      run(160, look);
      for (const { laps, node } of trips) {
        expect(way * laps).to.be.within(1.3, 1.5);
        expect(way * (node.worldPosition.x - hub.x)).to.be.above(400);
      }
    });

    it(`stays whole and on the track when it coasts in too slowly from the ${way > 0 ? 'left' : 'right'}`, async () => {
      const { car, parts, start } = await openLoop();
      const [chassis, ...wheels] = parts;
      const outcomes = new Set();
      car.torque = 0;
      run(1);
      // It would set the car on its wheels again.
      car.enabled = false;
      for (let speed = 14; speed < 23; speed += 0.8) {
        const { trips, look } = start(-way * 330);
        for (const part of parts) {
          const body = part.getComponent(RigidBody2D);
          body.linearVelocity = new Vec2(way * speed, 0);
          if (part !== chassis) body.angularVelocity = (-way * speed * 32) / WHEEL_RADIUS;
        }
        run(240, () => {
          look();
          for (const { worldPosition } of wheels) {
            expect(Vec2.distance(worldPosition, chassis.worldPosition), `reach at ${speed}`).to.be.below(64);
          }
        });
        for (const { lowest } of trips) expect(lowest, `lowest at ${speed}`).to.be.above(FLOOR + WHEEL_RADIUS - 2);
        if (chassis.up.y < 0) outcomes.add('fell on its roof');
        else if (way * chassis.worldPosition.x < -200) outcomes.add('rolled back');
        if (Math.abs(chassis.worldPosition.x) > 200) continue;

        // Set on its wheels where it lies, it drives out. One way leads up the loop, and a driver then tries the other.
        Object.assign(car, { enabled: true, torque: 150, throttle: -way });
        for (let second = 1; second <= 36 && Math.abs(chassis.worldPosition.x) < 500; second++) {
          run(60);
          const { x } = chassis.worldPosition;
          if (Math.abs(x) > 200) car.throttle = Math.sign(x);
          else if (second % 6 === 0) car.throttle *= -1;
        }
        expect(Math.abs(chassis.worldPosition.x), `x after a fall at ${speed}`).to.be.above(400);
        expect(chassis.worldPosition.y).to.be.above(FLOOR + WHEEL_RADIUS);
        Object.assign(car, { torque: 0, throttle: 0 });
        run(1);
        car.enabled = false;
      }
      expect([...outcomes]).to.have.members(['rolled back', 'fell on its roof']);
    });
  }
});
