import { expect } from 'chai';
import { openSample, run } from '../support/samples.mjs';
import { screenshot } from '../support/stage.mjs';

describe('the endless sample', () => {
  it('has a car that drives on through origin shifts, past props, and collects coins', async function () {
    this.timeout(240000);
    const sample = await openSample('endless');
    const endless = sample.component('Ground', 'EndlessTerrain');
    const ground = sample.component('Ground', 'CurveTexture2D');
    const [chassis, wheel, hills] = ['Chassis', 'Rear wheel', 'Far hills'].map(sample.node);
    let [lowest, furthest, longestStep, longestSlide] = [Infinity, 0, 0, 0];
    let [lastX, lastSlide] = [endless.followX, hills.position.x];
    endless.shiftDistance = 2048;
    sample.component('Car', 'CurveSampleCar').throttle = 1;
    run(700, () => {
      lowest = Math.min(lowest, wheel.worldPosition.y - ground.heightAtWorld(wheel.worldPosition.x));
      furthest = Math.max(furthest, chassis.worldPosition.x);
      longestStep = Math.max(longestStep, Math.abs(endless.followX - lastX));
      longestSlide = Math.max(longestSlide, Math.abs(hills.position.x - lastSlide));
      [lastX, lastSlide] = [endless.followX, hills.position.x];
    });
    await screenshot('sample-endless');
    expect(endless.followX).to.be.above(4500);
    expect(furthest).to.be.below(2100);
    expect(lowest).to.be.above(19);
    expect(Math.max(longestStep, longestSlide)).to.be.below(20);
    expect(sample.component('Game', 'CurveSampleEndless').collected).to.be.above(5);
    for (const props of sample.node('Scenery').getComponents('TerrainProps')) expect(props.nodes).to.not.be.empty;

    sample.component('Car', 'CurveSampleCar').restart();
    run(2);
    expect(endless.followX).to.be.closeTo(0, 20);
  });
});
