import { expect } from 'chai';
import { screenshotPath } from '../support/editor/driver.mjs';
import { useWorkbench } from '../support/workbench.mjs';

const carHeight = (user) => user.read(({ stage }) => stage.car.position.y);

describe('workbench: bodies', function () {
  this.timeout(120_000);
  const open = useWorkbench();

  it('keeps the car on ground that is raised past its depth', async () => {
    const user = await open();
    await user.idle();
    const before = await carHeight(user);
    await user.read(({ stage }) => {
      const { core, curve } = stage.selected.source;
      core.setPoints(
        curve.getPoints().map(({ x, y }) => ({ x, y: y + 2000 })),
        null,
      );
    });
    await user.drawn();
    await user.idle();
    expect(await carHeight(user)).to.be.closeTo(before + 2000, 10);
  });

  it('drives the car round the loop-the-loop preset and back, and undoes the preset', async () => {
    const user = await open({ viewport: { width: 1000, height: 700 } });
    const state = () => user.read(({ stage }) => JSON.stringify(stage.selected.source.core.settings));
    const before = [await state(), await user.points()];
    await user.button('Loop-the-loop');
    await user.idle();
    await user.page.screenshot({ path: screenshotPath('preset-loop-the-loop') });
    const trips = await user.read(({ stage: { car, physics } }) =>
      [1, -1].map((way) => {
        car.throttle = way;
        for (let i = 0; i < 900 && way * car.position.x < 600; i++) physics.advance(1 / 60, () => car.drive());
        car.throttle = 0;
        return [Math.round(car.position.x / 600), Math.round(car.chassis.GetAngle() / (2 * Math.PI)) + 0];
      }),
    );
    expect(trips).to.eql([
      [1, 1],
      [-1, 0],
    ]);
    await user.key('Control+z');
    expect([await state(), await user.points()]).to.eql(before);
  });

  it('lets the car up through a one-way ledge and holds it, within the angle', async () => {
    const user = await open({ scene: 'platformer', viewport: { width: 800, height: 500 } });
    await user.read((bench) => {
      const points = [
        { x: -3400, y: 0 },
        { x: -2600, y: 8 },
      ];
      const floor = { name: 'Floor', points: points.map(({ x }) => ({ x, y: -200 })), physicsOnOff: true };
      bench.stage.addTerrain(floor);
      bench.stage.selected = bench.stage.addTerrain({
        ...floor,
        name: 'Ledge',
        points,
        physicsThickness: 20,
        oneWay: true,
        density: 3,
      });
      bench.stage.car.place({ x: -3000, y: -140 });
    });
    await user.drawn();
    await user.idle();
    await user.read((bench) => {
      for (const body of [bench.stage.car.chassis, ...bench.stage.car.wheels]) {
        body.SetLinearVelocity({ x: 0, y: 20 });
        body.SetAwake(true);
      }
      bench.invalidate();
    });
    await user.drawn();
    await user.idle();
    expect(await carHeight(user)).to.be.within(50, 72);
    const densities = await user.read(({ stage }) =>
      [...stage.selected.body.fixtures.values()].map((each) => each.GetDensity()),
    );
    expect([...new Set(densities)]).to.eql([3]);
    await user.read(({ stage }) => stage.selected.set({ oneWayAngle: 0 }));
    await user.read(({ stage }) =>
      stage.selected.core.setPoints(
        [
          { x: -3400, y: -20 },
          { x: -2600, y: 28 },
        ],
        null,
      ),
    );
    await user.until(({ stage }) => stage.car.position.y < -100);
  });
});
