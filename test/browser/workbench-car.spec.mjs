import { expect } from 'chai';
import { useWorkbench } from '../support/workbench.mjs';

const SMALL = { viewport: { width: 800, height: 500 } };
const carOf = (user) => user.read(({ stage }) => stage.car.position);
/** How far the lowest of the chassis' and the wheels' centres is above the ground. A wheel's radius is 22. */
const clearance = (user) =>
  user.read(({ stage }) =>
    Math.min(
      ...[stage.car.chassis, ...stage.car.wheels].map((body) => {
        const { x, y } = body.GetPosition();
        return 32 * y - stage.terrains[0].queries.heightAt(32 * x);
      }),
    ),
  );

async function expectOnGround(user, after) {
  await user.fastForward();
  expect(await clearance(user), after).to.be.within(18, 45);
}

describe('workbench: the car on ground that changes', function () {
  this.timeout(180_000);
  const open = useWorkbench();

  it('stays on endless ground through new seeds and their undo, and when it goes back to the start', async () => {
    const user = await open({ scene: 'endless', ...SMALL });
    const seed = user.page.locator('#panel').getByLabel('Seed', { exact: true }).first();
    await user.fastForward();
    for (const text of ['3', '6', '7']) {
      await seed.fill(text);
      await user.key('Enter');
      await expectOnGround(user, `seed ${text}`);
    }
    await user.key('Control+z');
    await expectOnGround(user, 'undo');
    await user.read(({ stage }) => {
      stage.car.start.y -= 1000;
      stage.putCar(20_000);
    });
    await user.drawn();
    await user.button('Back to the start (Shift+R)');
    await expectOnGround(user, 'restart');
    expect((await carOf(user)).x).to.be.closeTo(0, 100);
  });

  it('is lifted whole by a fast drag, an undo and a strong Raise', async () => {
    const user = await open(SMALL);
    await user.button('Follow the car');
    await user.read(({ stage }) => {
      stage.putCar(0);
      Object.assign(stage.camera, { x: 0, y: 0, zoom: 0.5 });
    });
    await user.fastForward();
    await user.drag({ x: 0, y: -30 }, { x: 0, y: 250 });
    expect(await clearance(user), 'drag').to.be.above(15);
    await user.key('Control+z');
    await user.drag({ x: 0, y: -30 }, { x: 0, y: -330 });
    await user.fastForward();
    await user.key('Control+z');
    await expectOnGround(user, 'undo');
    await user.button('Raise');
    await user.type('Brush strength', '1');
    await user.type('Brush radius', '300');
    const { x, y } = await carOf(user);
    await user.drag({ x: x - 60, y: -30 }, { x: x + 60, y: 0 }, { x: x - 60, y: 30 });
    expect((await carOf(user)).y).to.be.above(y + 40);
    await expectOnGround(user, 'raise');
  });

  it('waits while the view is panned along endless ground, which never ends', async () => {
    const user = await open({ scene: 'endless', ...SMALL });
    await user.fastForward();
    const before = await carOf(user);
    await user.read(({ camera }) => void (camera.zoom = 0.2));
    for (let i = 0; i < 3; i++) {
      const { x, y } = await user.read(({ camera }) => ({ x: camera.x, y: camera.y }));
      await user.drag({ x: x + 900, y }, { x: x - 800, y });
    }
    const [left, first, last, right] = await user.read(({ stage, camera: { box } }) => {
      const points = stage.terrains[0].surface.curve.getPoints();
      return [box.minX, points[0].x, points.at(-1).x, box.maxX];
    });
    expect(first).to.be.within(before.x + 500, left);
    expect(last).to.be.above(right);
    await user.fastForward();
    expect((await carOf(user)).y).to.be.closeTo(before.y, 5);
    await user.button('Follow the car');
    await expectOnGround(user, 'return');
    expect((await carOf(user)).x).to.be.closeTo(before.x, 50);
  });

  it('drives from end to end of the ground in Styles', async () => {
    const user = await open({ scene: 'platformer', ...SMALL });
    await user.fastForward(6, 1);
    expect((await carOf(user)).x).to.be.above(1200);
    await user.key('r');
    await user.fastForward(8, -1);
    expect((await carOf(user)).x).to.be.below(-250);
  });
});
