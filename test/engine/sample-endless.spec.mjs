import { Label, Sprite, sys } from 'cc';
import { expect } from 'chai';
import { JUMP } from '../../assets/scripts/SampleCourse.ts';
import { CANS, MEADOW, SNOW } from '../../tools/samples/endless-level.ts';
import { materialAt, openSample, run } from '../support/samples.mjs';
import { fixtures, screenshot } from '../support/stage.mjs';

const BEST_KEY = 'curve-sample-endless-best';

async function openGame() {
  const sample = await openSample('endless');
  const endless = sample.component('Ground', 'EndlessTerrain');
  const car = sample.component('Car', 'CurveSampleCar');
  const game = sample.component('Game', 'CurveSampleEndless');
  const toWorld = (x, y) => [x + endless.node.worldPosition.x, y + endless.node.worldPosition.y];
  return {
    ...sample,
    endless,
    car,
    game,
    toWorld,
    putCarAt: (x) => car.placeAt(...toWorld(x, endless.groundAt(x) + 64)),
    textOf: (name) => sample.component(name, Label).string,
    isShown: (name) => sample.node(name).activeInHierarchy,
    /** Holds the gas until the car is at `x`, or the run is over. */
    driveTo(x, each) {
      car.throttle = 1;
      for (let i = 0; i < 40 && endless.followX < x && game.state !== 'over'; i++) {
        run(Math.min(120, Math.ceil((x - endless.followX) / 14)), each);
      }
    },
  };
}

describe('the endless sample', function () {
  this.timeout(480000);
  beforeEach(() => sys.localStorage.removeItem(BEST_KEY));

  it('is driven over a chasm, past fuel and a handmade section, into the snow and through origin shifts', async () => {
    const sample = await openGame();
    const { endless, game, driveTo, toWorld } = sample;
    const [chassis, wheel, hills] = ['Chassis', 'Rear wheel', 'Far hills'].map(sample.node);
    const scenery = sample.node('Scenery').getComponents('TerrainProps');
    const kindsShown = () => scenery.map(({ nodes }) => nodes.length > 0);
    const isGround = ({ collider }) => collider.node.isChildOf(endless.node);
    const frictions = () => [
      ...new Set(
        fixtures()
          .filter(isGround)
          .map(({ fixture }) => fixture.GetFriction()),
      ),
    ];
    const dirtAt = (x) => materialAt(sample, ...toWorld(x, endless.groundAt(x) - 90)) === 'dirt';
    const { period } = sample.component('Backdrop', 'CurveSampleBackdrop');
    let [lowest, furthest, longestStep, longestSlide] = [Infinity, 0, 0, 0];
    let [lastX, lastSlide] = [endless.followX, hills.position.x];
    const watch = () => {
      const [originX, originY] = toWorld(0, 0);
      const ground = endless.groundAt(wheel.worldPosition.x - originX) ?? -Infinity;
      lowest = Math.min(lowest, wheel.worldPosition.y - originY - ground);
      furthest = Math.max(furthest, chassis.worldPosition.x);
      longestStep = Math.max(longestStep, Math.abs(endless.followX - lastX));
      // The strip repeats, so a jump by its period does not show.
      const slide = Math.abs(hills.position.x - lastSlide);
      longestSlide = Math.max(longestSlide, Math.min(slide, Math.abs(slide - period)));
      [lastX, lastSlide] = [endless.followX, hills.position.x];
    };
    endless.shiftDistance = 2048;
    const tank = game.fuel;
    run(30);
    expect(game.fuel, 'before the first touch').to.equal(tank);
    const coins = game.coins.nodes.slice(0, 5).map(({ position }) => position.y - endless.groundAt(position.x));
    expect(coins[2] - Math.max(coins[0], coins[4]), 'the height of an arc').to.be.closeTo(52, 3);
    expect(kindsShown()).to.eql([true, false, true, false]);
    expect(frictions()).to.eql([MEADOW.friction]);

    driveTo(JUMP.lip + JUMP.gap / 2, watch);
    expect(endless.groundAt(endless.followX)).to.equal(null);
    expect([dirtAt(JUMP.lip + JUMP.gap + 120), game.state]).to.eql([true, 'driving']);
    expect(materialAt(sample, ...toWorld(JUMP.lip + JUMP.gap / 2, -40))).not.to.equal('dirt');
    expect(game.collected).to.be.at.least(10);
    await screenshot('sample-endless-chasm');

    driveTo(CANS.startX - 200, watch);
    const bar = sample.node('Fuel bar');
    expect(bar.scale.x).to.be.within(0.2, 0.5);
    driveTo(CANS.startX + 100, watch);
    expect(bar.scale.x).to.be.above(0.95);
    // The seed deals the tabletop here, whose level top of 360 px no hill has.
    const heights = Array.from({ length: 150 }, (_, i) => endless.groundAt(CANS.startX + 10 * i));
    expect(heights.filter((y) => y > Math.max(...heights) - 0.01).length).to.be.within(35, 37);

    driveTo(SNOW.from - 100, watch);
    expect([dirtAt(SNOW.from - 350), dirtAt(SNOW.from + 300)]).to.eql([true, false]);
    expect(frictions()).to.have.members([MEADOW.friction, SNOW.friction]);
    await screenshot('sample-endless-border');

    driveTo(JUMP.lip + JUMP.period + 1200, watch);
    expect([game.state, game.distance > 580]).to.eql(['driving', true]);
    expect(kindsShown()).to.eql([false, true, false, true]);
    expect(frictions()).to.eql([SNOW.friction]);
    expect(sample.component('Far peaks', Sprite).color.a).to.equal(255);
    expect(sample.textOf('Score')).to.equal(`${game.distance} m   ● ${game.collected}`);
    expect(furthest).to.be.below(2100);
    expect(lowest).to.be.above(12);
    expect(Math.max(longestStep, longestSlide)).to.be.below(20);

    const { distance } = game;
    sample.car.throttle = 0;
    sample.car.restart();
    run(60);
    expect(endless.followX).to.be.closeTo(0, 40);
    expect(chassis.worldPosition.y - toWorld(0, endless.groundAt(0))[1]).to.be.within(40, 80);
    expect([game.state, game.fuel, game.collected, game.distance]).to.eql(['ready', tank, 0, 0]);
    expect(game.coins.saveRemoved().removed.concat(game.cans.saveRemoved().removed)).to.eql([]);
    expect(sys.localStorage.getItem(BEST_KEY)).to.equal(String(distance));
  });

  it('ends the run of a car that takes the ramp without a run-up, and keeps its distance as the best', async () => {
    const sample = await openGame();
    const { game, isShown, textOf } = sample;
    sample.putCarAt(JUMP.lip - JUMP.ramp - 60);
    sample.driveTo(JUMP.lip + JUMP.level);
    expect([game.state, isShown('Fell'), isShown('No fuel')]).to.eql(['over', true, false]);
    const { distance } = game;
    expect(distance * 32).to.be.within(JUMP.lip, JUMP.lip + JUMP.gap);
    run(400);
    await screenshot('sample-endless-fallen');
    expect([isShown('End screen'), textOf('Result')]).to.eql([true, `★ ${distance} m`]);

    const next = await openGame();
    expect(next.textOf('Best')).to.equal(`★ ${distance} m`);
  });

  it('stops the engine and ends the run when the fuel is gone, and keeps a better best', async () => {
    sys.localStorage.setItem(BEST_KEY, '900');
    const sample = await openGame();
    const { game, endless, isShown } = sample;
    sample.putCarAt(JUMP.lip - JUMP.level);
    game.fuel = 0.1;
    sample.driveTo(JUMP.lip);
    expect([game.state, isShown('Fell'), isShown('No fuel')]).to.eql(['over', false, true]);
    expect(endless.followX).to.be.below(JUMP.lip - JUMP.level + 100);
    expect(sample.node('Fuel bar').scale.x).to.equal(0);
    expect(sample.textOf('Result')).to.equal(`${game.distance} m`);
    expect(sys.localStorage.getItem(BEST_KEY)).to.equal('900');

    sample.car.restart();
    sample.driveTo(300);
    expect([game.state, isShown('End screen'), endless.followX >= 300]).to.eql(['driving', false, true]);
  });

  it('starts from no best distance if what is stored is not one', async () => {
    sys.localStorage.setItem(BEST_KEY, 'far');
    expect((await openGame()).textOf('Best')).to.equal('★ 0 m');
  });
});
