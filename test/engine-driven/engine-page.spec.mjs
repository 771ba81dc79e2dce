import { expect } from 'chai';
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../../tools/chromium.ts';
import { openEnginePage } from '../../tools/engine/page.ts';
import { findHashed, findWebBuild } from '../../tools/engine/web-build.ts';
import { expectKnownOutcomes } from '../support/runner/samples/check.mjs';

const source = `
  import { assetManager, Input, input, PhysicsSystem2D } from 'cc';
  import { readPixels, resetStage, step } from './test/support/stage.mjs';
  const touches = [];
  resetStage();
  input.on(Input.EventType.TOUCH_START, (event) => touches.push([event.getUILocation().x, event.getUILocation().y]));
  export function state() {
    step();
    const bundles = [];
    assetManager.bundles.forEach((_, name) => bundles.push(name));
    return { bundles, touches, width: readPixels().width, groups: Object.keys(PhysicsSystem2D.PhysicsGroup) };
  }`;

/** The build's engine under names like those that the MD5 Cache option gives, and without its game. */
function hashedCopy(build) {
  const copy = mkdtempSync(join(tmpdir(), 'web-build-'));
  for (const part of ['cocos-js', 'src', 'assets/internal'])
    cpSync(join(build.folder, part), join(copy, part), { recursive: true });
  const hash = (folder, stem, extension) => {
    const path = join(copy, folder, `${stem}.1a2b3.${extension}`);
    renameSync(join(copy, folder, findHashed(join(copy, folder), stem, extension)), path);
    return path;
  };
  hash('src', 'system.bundle', 'js');
  hash('cocos-js', 'cc', 'js');
  hash('assets/internal', 'config', 'json');
  hash('assets/internal', 'index', 'js');
  writeFileSync(hash('src', 'import-map', 'json'), JSON.stringify({ imports: { cc: './../cocos-js/cc.1a2b3.js' } }));
  const settingsFile = hash('src', 'settings', 'json');
  const settings = JSON.parse(readFileSync(settingsFile, 'utf8'));
  settings.assets.bundleVers.internal = '1a2b3';
  writeFileSync(settingsFile, JSON.stringify(settings));
  return copy;
}

describe('an engine page', () => {
  let browser;
  let engine;
  before(async () => (browser = await launchChromium()));
  afterEach(() => engine?.close());
  after(() => browser.close());

  it("has none of the build's game or settings, and takes real touches at any pixel ratio", async () => {
    engine = await openEnginePage({ browser, source, pixelRatio: 2, touch: true });
    await engine.page.touchscreen.tap(100, 50);
    expect(await engine.call('state')).to.eql({
      bundles: ['internal'],
      touches: [[100, 550]],
      width: 1600,
      groups: ['DEFAULT'],
    });
    expect(engine.problems).to.eql([]);
  });

  it('starts from a build with hashed file names', async () => {
    const { folder } = findWebBuild();
    const copy = hashedCopy(findWebBuild());
    try {
      process.env.COCOS_WEB_BUILD = copy;
      engine = await openEnginePage({ browser, source });
      expect((await engine.call('state')).bundles).to.eql(['internal']);
      expect(engine.problems).to.eql([]);
    } finally {
      process.env.COCOS_WEB_BUILD = folder;
      rmSync(copy, { recursive: true });
    }
  });

  it("runs the engine's own loop when asked to play", async () => {
    engine = await openEnginePage({ browser, play: true });
    await engine.page.waitForFunction('engine.director.getTotalFrames() > 3');
    expect(engine.problems).to.eql([]);
  });

  it('names an import that does not resolve', async () => {
    const failure = await openEnginePage({ browser, source: "import './no-such-file';" }).catch((error) => error);
    expect(failure.message).to.contain('no-such-file');
  });
});

describe('the test runner', () => {
  it('fails a test on the real engine for an unexpected warning, error or exception', () =>
    expectKnownOutcomes('page'));
});
