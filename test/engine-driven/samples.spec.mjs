import { expect } from 'chai';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { FALLEN_Y, JUMP } from '../../assets/scripts/SampleCourse.ts';
import { launchChromium } from '../../tools/chromium.ts';
import { openEnginePage } from '../../tools/engine/page.ts';

const source = `
  import { Label } from 'cc';
  import { openSample, run } from './test/support/samples.mjs';
  let sample;
  export const open = async (name) => void (sample = await openSample(name));
  export const play = (frames) => run(frames);
  export const xOf = (name) => sample.node(name).worldPosition.x;
  export const placesOf = (name) => sample.nodes(name).map(({ worldPosition: { x, y } }) => [x, y]);
  export const heightAt = (x) => sample.component('Ground', 'CurveTexture2D').heightAt(x);
  export const groundBelow = (x) => sample.component('Ground', 'DestructibleTerrain').groundBelow(x);
  export const isShown = (name) => sample.node(name).activeInHierarchy;
  export const putCarAt = (x, y) => sample.component('Car', 'CurveSampleCar').placeAt(x, y);
  export const textOf = (name) => sample.component(name, Label).string;
  export const onPage = (x, y) => [sample.toScreen(x, y).x, 360 - sample.toScreen(x, y).y];`;

describe('the samples, played', () => {
  let browser;
  let engine;
  before(async () => {
    browser = await launchChromium();
    engine = await openEnginePage({ browser, source, width: 640, height: 360, touch: true });
    await engine.page.focus('#GameCanvas');
  });
  afterEach(() => expect(engine.problems).to.eql([]));
  after(async () => {
    await engine.close();
    await browser.close();
  });

  async function distanceDriven(frames) {
    const start = await engine.call('xOf', 'Chassis');
    await engine.call('play', frames);
    return (await engine.call('xOf', 'Chassis')) - start;
  }

  async function drag(from, to) {
    const { mouse } = engine.page;
    await mouse.move(...(await engine.call('onPage', ...from)));
    await mouse.down();
    await engine.call('play', 1);
    await mouse.move(...(await engine.call('onPage', ...to)), { steps: 2 });
    await mouse.up();
    await engine.call('play', 1);
  }

  it('drives the car both ways by keys, and starts again on R', async () => {
    const { keyboard } = engine.page;
    await engine.call('open', 'hill-climb');
    await keyboard.down('a');
    expect(await distanceDriven(50)).to.be.below(-80);
    await keyboard.up('a');
    await keyboard.down('ArrowRight');
    expect(await distanceDriven(180)).to.be.above(400);
    await keyboard.up('ArrowRight');
    await keyboard.press('r');
    await engine.call('play', 2);
    expect(await engine.call('xOf', 'Chassis')).to.be.closeTo(-300, 5);
  });

  it('drives the car while a finger is on a pedal', async () => {
    await engine.call('open', 'hill-climb');
    const session = await engine.page.context().newCDPSession(engine.page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: 640 - 88, y: 360 - 84 });
    expect(await distanceDriven(50)).to.be.above(80);
    await touch('touchEnd');
    await touch('touchStart', { x: 88, y: 360 - 84 });
    expect(await distanceDriven(150)).to.be.below(-80);
    await touch('touchEnd');
  });

  it('starts a run of the endless game by a key or a pedal, and the next by R or a tap', async () => {
    const { keyboard, touchscreen } = engine.page;
    const session = await engine.page.context().newCDPSession(engine.page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const byKeys = [() => keyboard.down('d'), () => keyboard.up('d'), () => keyboard.press('r')];
    const onGas = () => touch('touchStart', { x: 640 - 88, y: 360 - 84 });
    const byTouch = [onGas, () => touch('touchEnd'), () => touchscreen.tap(320, 200)];
    await engine.call('open', 'endless');
    for (const [press, release, again] of [byKeys, byTouch]) {
      await press();
      expect(await distanceDriven(70)).to.be.above(80);
      await release();
      await engine.call('putCarAt', JUMP.lip + JUMP.gap / 2, FALLEN_Y);
      await engine.call('play', 10);
      expect(await engine.call('isShown', 'End screen')).to.equal(true);
      await again();
      await engine.call('play', 2);
      expect(await engine.call('isShown', 'End screen')).to.equal(false);
      expect(await engine.call('xOf', 'Chassis')).to.be.closeTo(0, 5);
    }
  });

  it('reshapes the hills by a handle', async () => {
    await engine.call('open', 'hill-climb');
    await engine.call('play', 90);
    await drag([260, -30], [260, 90]);
    expect(await engine.call('heightAt', 260)).to.be.closeTo(90, 4);
  });

  it('adds a point where the curve is dragged, and says so', async () => {
    await engine.call('open', 'runtime-editing');
    expect(await engine.call('textOf', 'Readout')).to.match(/^8 points/);
    await drag([30, await engine.call('heightAt', 30)], [30, -60]);
    expect(await engine.call('heightAt', 30)).to.be.closeTo(-60, 5);
    expect(await engine.call('textOf', 'Readout')).to.match(/^9 points/);
  });

  it('drops a ball where the screen is tapped', async () => {
    await engine.call('open', 'basics');
    await engine.page.touchscreen.tap(...(await engine.call('onPage', 300, 240)));
    await engine.call('play', 1);
    const [[x, y], ...others] = await engine.call('placesOf', 'Ball');
    expect(Math.hypot(x - 300, y - 240)).to.be.below(4);
    expect(others).to.eql([]);
  });

  it('drops a bomb at a tap but not at a button, and mends its crater', async () => {
    const { touchscreen } = engine.page;
    await engine.call('open', 'ice-and-bombs');
    const before = await engine.call('heightAt', 200);
    await touchscreen.tap(...(await engine.call('onPage', 200, 0)));
    await engine.call('play', 60);
    expect(await engine.call('heightAt', 200)).to.be.closeTo(before - 42, 2);
    await touchscreen.tap(640 - 88, 360 - 84);
    await engine.call('play', 1);
    expect([await engine.call('heightAt', 200), await engine.call('placesOf', 'Bomb')]).to.eql([before, []]);
  });

  it('fires by mouse and by touch, with the weapon of the last button, and starts again', async () => {
    const { touchscreen } = engine.page;
    /** How far the ground is above its curve, at the place where they differ most. */
    async function change(from, to) {
      let most = 0;
      for (let x = from; x <= to; x += 20) {
        const rise = (await engine.call('groundBelow', x)) - (await engine.call('heightAt', x));
        if (Math.abs(rise) > Math.abs(most)) most = rise;
      }
      return most;
    }
    await engine.call('open', 'artillery');
    await drag([-300, 300], [-490, 200]);
    await engine.call('play', 90);
    expect(await change(-480, -280)).to.be.closeTo(-50, 8);
    await touchscreen.tap(320, 360 - 68);
    await engine.call('play', 1);
    await touchscreen.tap(...(await engine.call('onPage', 480, 226)));
    await engine.call('play', 90);
    expect(await change(260, 480)).to.be.closeTo(52, 8);
    await touchscreen.tap(640 - 80, 360 - 68);
    await engine.call('play', 1);
    expect([await change(-480, -280), await change(260, 480)].map(Math.abs)).to.satisfy((all) => Math.max(...all) < 1);
  });

  it('serves a sample that runs by itself at the address that the command prints', async () => {
    const command = spawn(process.execPath, ['--import', 'tsx', 'tools/samples/open.ts', 'rope']);
    const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
    try {
      const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(command.stdout, 'data'));
      await page.goto(url);
      await page.evaluate('booted');
      const crateY = "engine.find('World/Crate').worldPosition.y";
      await page.waitForFunction(`${crateY} < 10`);
    } finally {
      await page.close();
      command.kill();
    }
  });
});
