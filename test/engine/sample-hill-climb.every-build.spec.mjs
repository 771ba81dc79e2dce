import { expect } from 'chai';
import { materialAt, openSample, run } from '../support/samples.mjs';
import { hasBox2d, screenshot } from '../support/stage.mjs';

const WHEEL_RADIUS = 23;
const FRAMES = 780;
const FRAMES_TO_SCREENSHOT = 170;

describe('the hill climb sample', () => {
  it('has a car that drives over every hill and under the ceiling, on the surface', async function () {
    if (!hasBox2d) this.skip();
    const { buildName, drawPath } = globalThis.specVariant;
    const sample = await openSample('hill-climb');
    const ground = sample.component('Ground', 'CurveTexture2D');
    const chassis = sample.node('Chassis');
    const wheels = [sample.node('Rear wheel'), sample.node('Front wheel')];
    let [furthest, lowest, onGround, upright] = [-Infinity, Infinity, 0, 0];
    const watch = () => {
      const gaps = wheels.map(({ worldPosition: { x, y } }) => {
        const { position } = ground.nearest(x, y);
        return Math.sign(y - ground.heightAt(x)) * Math.hypot(position.x - x, position.y - y) - WHEEL_RADIUS;
      });
      furthest = Math.max(furthest, chassis.worldPosition.x);
      lowest = Math.min(lowest, ...gaps);
      if (Math.min(...gaps) < 2) onGround++;
      if (chassis.up.y > 0.2) upright++;
    };

    sample.component('Car', 'CurveSampleCar').throttle = 1;
    run(FRAMES_TO_SCREENSHOT, watch);
    const ahead = chassis.worldPosition.x + 150;
    const materials = [-14, -120].map((above) => materialAt(sample, ahead, ground.heightAt(ahead) + above));
    await screenshot(`hill-climb-${buildName}-${drawPath.toLowerCase()}`);
    expect(materials).to.eql(['grass', 'dirt']);

    run(FRAMES - FRAMES_TO_SCREENSHOT, watch);
    expect(furthest).to.be.above(5400);
    expect(lowest).to.be.above(-4);
    expect(onGround / FRAMES).to.be.above(0.5);
    expect(upright / FRAMES).to.be.above(0.9);
    expect(sample.camera.node.worldPosition.x).to.be.closeTo(chassis.worldPosition.x + 200, 150);
  });
});
