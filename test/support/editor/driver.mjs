// Drives a page of the real engine from Node, with real input events.
import { expect } from 'chai';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { launchChromium } from '../../../tools/chromium.ts';
import { openEnginePage } from '../../../tools/engine/page.ts';
import { TEMP } from '../../../tools/paths.ts';
import { buildExtension } from './built.mjs';

export function screenshotPath(name) {
  mkdirSync(join(TEMP, 'screenshots'), { recursive: true });
  return join(TEMP, 'screenshots', `${name}.png`);
}

export function expectPoints(actual, expected, tolerance = 1) {
  expect(actual, JSON.stringify(actual)).to.have.length(expected.length);
  actual
    .flat()
    .forEach((value, i) => expect(value, JSON.stringify(actual)).to.be.closeTo(expected.flat()[i], tolerance));
}

/** The entry module exports `scene`, with `toPage` and `settle`. Places are in the terrain's space. */
export async function openDriver(options) {
  const engine = await openEnginePage(options);
  const { page } = engine;
  const driver = {
    ...engine,
    /** Runs a function in the page, with `scene` before its arguments. */
    in: (work, ...args) => page.evaluate(`(${work})(entry.scene, ...${JSON.stringify(args)})`),
    settle: () => driver.in((scene) => scene.settle()),
    points: () => driver.in((scene) => scene.points()),
    toPage: (place) => driver.in((scene, [x, y]) => scene.toPage(x, y), place),
    move: async (place, steps = 1) => page.mouse.move(...(await driver.toPage(place)), { steps }),

    async drag([from, ...path], { key, button = 'left', release = true } = {}) {
      await driver.move(from);
      if (key) await page.keyboard.down(key);
      await page.mouse.down({ button });
      for (const place of path) await driver.move(place, 2);
      if (release) await page.mouse.up({ button });
      if (key) await page.keyboard.up(key);
      await driver.settle();
    },
    click: (place, options) => driver.drag([place], options),

    /** The page as the user sees it. `at` and `count` work in CSS pixels. */
    async look(name) {
      await driver.settle();
      const { width, data } = PNG.sync.read(await page.screenshot({ path: name && screenshotPath(name) }));
      const ratio = options.pixelRatio ?? 1;
      const pixel = (x, y) => Array.from(data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3));
      const at = ([x, y]) => pixel(Math.floor(x * ratio), Math.floor(y * ratio));
      /** The area of exactly this colour within `reach` of a place. */
      const count = ([x, y], reach, color) => {
        let found = 0;
        for (let dy = -reach; dy < reach; dy += 1 / ratio) {
          for (let dx = -reach; dx < reach; dx += 1 / ratio)
            if (String(at([x + dx, y + dy])) === String(color)) found++;
        }
        return found / ratio ** 2;
      };
      return { at, count };
    },
  };
  return driver;
}

/** The scene process's page, reset before each test. A test fails on any warning or error in it. */
export function useScenePage(getBrowser, getBuilt, options = {}) {
  const handle = {};
  before(async () => {
    const entry = 'test/support/editor/scene-page.mjs';
    Object.assign(handle, await openDriver({ entry, editor: true, browser: getBrowser(), ...options }));
    await handle.page.evaluate((text) => (globalThis.sceneScript = text), getBuilt().script('scene'));
  });
  beforeEach(async () => {
    await handle.page.mouse.move(1, 1);
    await handle.in((scene) => scene.reset(globalThis.sceneScript));
  });
  afterEach(() => expect(handle.problems.splice(0)).to.eql([]));
  after(() => handle.close());
  return handle;
}

/** `useScenePage` with a browser and a build of its own. The handle also has them, as `browser` and `built`. */
export function useBuiltScenePage(options) {
  const own = {};
  before(async () =>
    Object.assign(handle, Object.assign(own, { built: buildExtension(), browser: await launchChromium() })),
  );
  const handle = useScenePage(
    () => own.browser,
    () => own.built,
    options,
  );
  after(async () => {
    await own.browser.close();
    own.built.remove();
  });
  return handle;
}

/** A running game with one terrain, reset before each test. */
export function useGame(options) {
  const d = {};
  before(async () =>
    Object.assign(d, await openDriver({ entry: 'test/support/editor/game-page.mjs', play: true, ...options })),
  );
  beforeEach(() =>
    d.in((scene) => {
      scene.resetStage();
      scene.terrain = scene.addTerrain();
      return scene.settle();
    }),
  );
  afterEach(() => expect(d.problems.splice(0)).to.eql([]));
  after(() => d.close());
  return d;
}
