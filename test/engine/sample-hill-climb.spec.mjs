import { PhysicsSystem2D, Vec2 } from 'cc';
import { expect } from 'chai';
import { materialAt, openSample, run } from '../support/samples.mjs';

describe('the hill climb sample', () => {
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
