import { expect } from 'chai';
import { openSample, run } from '../support/samples.mjs';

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
});
