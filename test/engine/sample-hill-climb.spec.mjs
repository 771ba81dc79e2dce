import { PhysicsSystem2D, Vec2 } from 'cc';
import { expect } from 'chai';
import { materialAt, openSample, run } from '../support/samples.mjs';

describe('the hill climb sample', () => {
  it('has a car that drives over every hill and under the ceiling, on the surface', async () => {
    const sample = await openSample('hill-climb');
    const ground = sample.component('Ground', 'CurveTexture2D');
    const chassis = sample.node('Chassis');
    const wheels = [sample.node('Rear wheel'), sample.node('Front wheel')];
    let [furthest, lowest, onGround, upright] = [-Infinity, Infinity, 0, 0];
    sample.component('Car', 'CurveSampleCar').throttle = 1;
    const frames = 780;
    run(frames, () => {
      const gaps = wheels.map(({ worldPosition: { x, y } }) => {
        const { position } = ground.nearest(x, y);
        return Math.sign(y - ground.heightAt(x)) * Math.hypot(position.x - x, position.y - y) - 23;
      });
      furthest = Math.max(furthest, chassis.worldPosition.x);
      lowest = Math.min(lowest, ...gaps);
      if (Math.min(...gaps) < 2) onGround++;
      if (chassis.up.y > 0.2) upright++;
    });
    expect(furthest).to.be.above(5400);
    expect(lowest).to.be.above(-4);
    expect(onGround / frames).to.be.above(0.5);
    expect(upright / frames).to.be.above(0.9);
    expect(sample.camera.node.worldPosition.x).to.be.closeTo(chassis.worldPosition.x + 200, 150);
  });

  it('draws sky, grass, dirt and a red car, which stands still', async () => {
    const sample = await openSample('hill-climb');
    run(90);
    const surface = sample.component('Ground', 'CurveTexture2D').heightAt(0);
    expect([300, -14, -120].map((above) => materialAt(sample, 0, surface + above))).to.eql(['sky', 'grass', 'dirt']);
    const { x, y } = sample.node('Chassis').worldPosition;
    expect(x).to.be.closeTo(-300, 15);
    const [r, g] = sample.pixelAt(x + 35, y - 4);
    expect(r - g).to.be.above(100);
  });

  it('has a solid ceiling with a way under it', async () => {
    const sample = await openSample('hill-climb');
    sample.component('Car', 'CurveSampleCar').placeAt(2800, -130);
    run(90);
    expect(materialAt(sample, 2900, 200)).to.equal('rock');
    const isSolid = (y) => PhysicsSystem2D.instance.testPoint(new Vec2(3080, y)).length > 0;
    expect([300, 0, -200].map(isSolid)).to.eql([true, false, true]);
  });

  it('sets a car that lies on its roof back on its wheels', async () => {
    const sample = await openSample('hill-climb');
    const chassis = sample.node('Chassis');
    chassis.angle = 180;
    for (const [name, x] of Object.entries({ 'Rear wheel': -258, 'Front wheel': -342 })) {
      sample.node(name).setPosition(x, chassis.position.y + 41, 0);
    }
    run(60);
    expect(chassis.up.y).to.be.below(-0.5);
    run(120);
    expect(chassis.up.y).to.be.above(0.9);
  });
});
