import { expect } from 'chai';
import { useWorkbench } from '../support/workbench.mjs';

const car = (user) => user.read(({ stage }) => ({ ...stage.car.position, angle: stage.car.chassis.GetAngle() }));
const camera = (user) => user.read(({ camera: { x, y, zoom } }) => ({ x, y, zoom }));
const passes = (user, x) => user.until(({ stage }, goal) => stage.car.position.x > goal, x);

describe('workbench: driving and looking around', function () {
  this.timeout(120_000);
  const open = useWorkbench();

  it('parks the car on the ground, and then draws nothing', async () => {
    const user = await open();
    await user.idle();
    const { x, y } = await car(user);
    const ground = await user.read(({ stage }, at) => stage.groundAt(at), x);
    expect(x).to.be.closeTo(-90, 25);
    expect(y - ground).to.be.within(50, 66);
    const frames = await user.read((bench) => bench.frames);
    await user.page.waitForTimeout(400);
    expect(await user.read((bench) => bench.frames)).to.equal(frames);
  });

  it('drives over the hills with the camera following, and resets', async () => {
    const user = await open({ viewport: { width: 800, height: 400 } });
    await user.page.keyboard.down('ArrowRight');
    await passes(user, 1300);
    await user.page.keyboard.up('ArrowRight');
    const [there, view] = [await car(user), await camera(user)];
    expect(view.x).to.be.closeTo(there.x, 380);
    expect(Math.abs(there.angle)).to.be.below(1);

    await user.key('r');
    expect((await car(user)).x).to.be.above(1300);
    await user.key('Shift+R');
    expect((await car(user)).x).to.be.closeTo(-90, 10);
    await user.page.keyboard.down('a');
    await user.until(({ stage }) => stage.car.position.x < -250);
  });

  it('edits a point while the car drives', async () => {
    const user = await open();
    await user.idle();
    await user.press({ x: 260, y: 50 }, { x: 260, y: 20 });
    await user.page.keyboard.down('d');
    await passes(user, 100);
    await user.page.mouse.move(...(await user.onPage({ x: 260, y: -40 })));
    await user.page.mouse.up();
    await passes(user, 400);
    expect((await user.points())[5].y).to.be.closeTo(-40, 2);
  });

  it('brings back a car that falls off the world', async () => {
    const user = await open({ scene: 'islands', viewport: { width: 800, height: 400 } });
    await user.page.keyboard.down('ArrowLeft');
    await user.until(({ stage }) => stage.car.position.y < -300);
    await user.page.keyboard.up('ArrowLeft');
    await user.until(({ stage }) => stage.car.position.y > 0);
    expect((await car(user)).x).to.be.closeTo(-120, 30);
  });

  it('pans by dragging the sky, and zooms about the pointer', async () => {
    const user = await open();
    await user.idle();
    const [before, points] = [await camera(user), await user.points()];
    await user.drag({ x: 100, y: 200 }, { x: 0, y: 150 });
    await user.idle();
    expect((await camera(user)).x).to.be.closeTo(before.x + 100, 2);
    expect((await camera(user)).y).to.be.closeTo(before.y + 50, 2);
    expect(await user.points()).to.deep.equal(points);

    const place = await user.onPage({ x: 260, y: 50 });
    await user.page.mouse.move(...place);
    await user.page.mouse.wheel(0, -300);
    await user.until((bench) => bench.camera.zoom > 1.4);
    (await user.onPage({ x: 260, y: 50 })).forEach((value, axis) => expect(value).to.be.closeTo(place[axis], 1));
  });

  it('works by touch on a phone: pedal, point and pinch', async () => {
    const user = await open({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });
    const touch = await user.fingers();
    await user.idle();
    const [x, y] = await user.onPage({ x: 260, y: 50 });
    await touch('Start', [x, y]);
    await touch('Move', [x, y - 30]);
    await touch('End');
    const { zoom } = await camera(user);
    const points = await user.points();
    expect(points[5].y).to.be.closeTo(50 + 30 / zoom, 3);

    // The first finger lands on a point and moves it; the second turns that into a pinch.
    await touch('Start', [x, y - 30]);
    await touch('Move', [x, y - 50]);
    await touch('Start', [x, y - 50], [x - 100, y - 50]);
    await touch('Move', [x, y - 50], [x - 200, y - 50]);
    await touch('End');
    expect((await camera(user)).zoom).to.be.closeTo(2 * zoom, 0.02);
    expect(await user.points()).to.deep.equal(points);

    const pedal = await user.page.getByRole('button', { name: 'Drive right' }).boundingBox();
    await touch('Start', [pedal.x + 30, pedal.y + 30]);
    await passes(user, 50);
    await touch('End');
    await user.until(({ stage }) => stage.car.throttle === 0);
  });
});
