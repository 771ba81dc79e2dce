// Opens the built workbench in Chromium or Firefox, for the specs in test/browser.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { PNG } from 'pngjs';
import { launchChromium } from '../../tools/chromium.ts';
import { launchFirefox } from '../../tools/firefox.ts';
import { buildWorkbench } from '../../tools/workbench/build.ts';
import { serveStatic } from '../../tools/workbench/static-server.ts';

export const IN_FIREFOX = process.env.WORKBENCH_BROWSER === 'firefox';

/** A user at one page. Places are in the world; `read` and `until` run their function on `window.workbench`. */
class User {
  problems = [];
  /** By the name of the button that opened each. */
  openPickers = new Map();

  constructor(page, downloads) {
    this.downloads = downloads;
    this.page = page;
    page.on('load', () => this.openPickers.clear());
    page.on('pageerror', (error) => this.problems.push(error.message));
    page.on('console', (message) => {
      const noise = /GPU stall due to ReadPixels/.test(message.text());
      if (['error', 'warning'].includes(message.type()) && !noise) this.problems.push(message.text());
    });
  }

  read(get, argument) {
    return this.page.evaluate(`(${get})(window.workbench, ${JSON.stringify(argument)})`);
  }

  until(test, argument) {
    const source = `window.workbench && (${test})(window.workbench, ${JSON.stringify(argument)})`;
    return this.page.waitForFunction(source, null, { timeout: 60_000 });
  }

  /** Waits until what has been done shows. */
  drawn() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Waits until nothing moves, and no frames are drawn. */
  async idle() {
    const frames = () => this.read((bench) => bench.frames);
    for (let before; before !== (before = await frames());) await this.drawn();
  }

  async onPage(place) {
    const { x, y } = await this.read((bench, at) => bench.camera.toView(at), place);
    const view = await this.page.locator('canvas').boundingBox();
    return [view.x + x, view.y + y];
  }

  async click(place, key) {
    if (key) await this.page.keyboard.down(key);
    await this.page.mouse.click(...(await this.onPage(place)));
    if (key) await this.page.keyboard.up(key);
    await this.drawn();
  }

  /** Presses at the first place and moves through the others. */
  async press(...places) {
    const [start, ...path] = await Promise.all(places.map((place) => this.onPage(place)));
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    for (const stop of path) await this.page.mouse.move(...stop, { steps: 2 });
    await this.drawn();
  }

  async drag(...places) {
    await this.press(...places);
    await this.page.mouse.up();
    await this.drawn();
  }

  async key(name) {
    await this.page.keyboard.press(name);
    await this.drawn();
  }

  async button(name) {
    await this.page.getByRole('button', { name, exact: true }).last().click();
    await this.drawn();
  }

  field(name) {
    return this.page.locator('#panel').getByLabel(name, { exact: true }).last();
  }

  async type(name, text) {
    // In Firefox a script does the filling, and only a real key makes it an edit that Enter commits.
    await this.field(name).fill(IN_FIREFOX ? `${text} ` : text);
    if (IN_FIREFOX) await this.page.keyboard.press('Backspace');
    await this.key('Enter');
  }

  async choose(name, label) {
    await this.field(name).selectOption({ label });
    await this.drawn();
  }

  /** Returns `touch('Start' | 'Move' | 'End', ...placesOnThePage)`. */
  async fingers() {
    const session = await this.page.context().newCDPSession(this.page);
    return async (type, ...places) => {
      const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
      await session.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
      await this.drawn();
    };
  }

  /** Runs the physics for some seconds, without waiting for frames. */
  fastForward(seconds = 4, throttle = 0) {
    const run = ({ stage: { car, physics } }, [steps, way]) => {
      car.throttle = way;
      for (let i = 0; i < steps; i++) physics.advance(1 / 60, () => car.drive());
    };
    return this.read(run, [60 * seconds, throttle]);
  }

  /** The messages that show beside fields. */
  fieldErrors() {
    return this.page.locator('#panel [role=alert]:visible').allTextContents();
  }

  /** The selected terrain's control points. */
  points() {
    return this.read((bench) => bench.stage.selected.source.curve.getPoints());
  }

  /** Red, green and blue on the screen. */
  async colorAt(place) {
    const [x, y] = await this.onPage(place);
    const { data } = PNG.sync.read(await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } }));
    return [...data.subarray(0, 3)];
  }

  /** Whether a static Box2D fixture holds the place. */
  solidAt(place) {
    return this.read((bench, { x, y }) => {
      for (let body = bench.stage.physics.world.GetBodyList(); body; body = body.GetNext()) {
        for (let fixture = body.GetFixtureList(); fixture; fixture = fixture.GetNext()) {
          if (body.GetType() === 0 && fixture.TestPoint({ x: x / 32, y: y / 32 })) return true;
        }
      }
      return false;
    }, place);
  }
}

/** Call inside `describe`. Returns `open({ scene, lang, fromDisk, ...contextOptions })`. With the `context` of another user, it opens a second tab.
 * An error in a page fails its test. */
export function useWorkbench() {
  let folder, downloads, server, browser;
  const users = [];

  before(async function () {
    this.timeout(120_000);
    folder = mkdtempSync(join(tmpdir(), 'workbench-'));
    downloads = join(folder, 'downloads');
    // Served from a subfolder, which only relative addresses survive.
    await buildWorkbench(join(folder, 'demo'));
    [server, browser] = await Promise.all([
      serveStatic(folder),
      IN_FIREFOX ? launchFirefox(downloads) : launchChromium(),
    ]);
  });

  afterEach(async function () {
    this.timeout(60_000);
    const closing = users.splice(0);
    for (const { page } of closing) await page.context().close();
    expect(closing.flatMap(({ problems }) => problems)).to.deep.equal([]);
  });

  after(async function () {
    this.timeout(60_000);
    await Promise.all([browser?.close(), server?.close()]);
    rmSync(folder, { recursive: true, force: true });
  });

  return async function open({ scene = 'hills', lang = 'en', fromDisk = false, context, ...options } = {}) {
    context ??= await browser.newContext({ viewport: { width: 1100, height: 600 }, ...options });
    const user = new User(await context.newPage(), downloads);
    users.push(user);
    const base = fromDisk ? pathToFileURL(join(folder, 'demo/index.html')) : `${server.url}demo/`;
    await user.page.goto(`${base}?scene=${scene}&lang=${lang}`);
    await user.until((bench) => bench.frames > 0);
    return user;
  };
}
