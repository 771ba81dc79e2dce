import { expect } from 'chai';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { DEFAULT_ART } from '../../extensions/curve-texture-2d/source/scene/default-art.ts';
import { spriteFrameUuidOf } from '../../tools/asset-ids.ts';
import { EXTENSION } from '../../tools/build-editor.ts';
import { buildExtension } from '../support/editor/built.mjs';

const require = createRequire(import.meta.url);
const manifest = require(join(EXTENSION, 'package.json'));

describe("the extension's main process", () => {
  let built, main, creator;
  const write = (path, text) => {
    mkdirSync(dirname(join(built.folder, path)), { recursive: true });
    writeFileSync(join(built.folder, path), text);
  };
  const sample = (name) => join(built.folder, 'project/assets/curve-texture-2d-samples', name);

  before(() => {
    built = buildExtension();
    main = require(join(built.folder, 'dist/main.js'));
  });
  after(() => built.remove());
  afterEach(() => delete globalThis.Editor);

  beforeEach(() => {
    rmSync(join(built.folder, 'project'), { recursive: true, force: true });
    write('samples/scenes/hill.scene', 'hill');
    write('samples/scenes/hill.scene.meta', '{"uuid":"hill"}');
    write('samples/Car.ts', 'car');
    write('samples/Car.ts.meta', '{"uuid":"car"}');
    creator = {
      dialogs: [],
      answer: 0,
      urls: {},
      refreshed: [],
      language: 'en',
      probe: { calls: {}, componentLoaded: true },
    };
    const messages = {
      'query-url': (uuid) => creator.urls[uuid] ?? null,
      'refresh-asset': (url) => creator.refreshed.push(url),
      'execute-scene-script': () => creator.probe,
    };
    globalThis.Editor = {
      App: { version: '3.8.0' },
      Project: { path: join(built.folder, 'project') },
      I18n: { getLanguage: () => creator.language },
      Selection: { getSelected: () => [] },
      Profile: { getProject: async () => creator.modules },
      Clipboard: { write: (_, text) => (creator.copied = text) },
      Message: {
        request: async (_, name, ...args) => messages[name](...args),
        send: (...args) => (creator.sent = args),
      },
      Dialog: {
        async info(message, { detail }) {
          creator.dialogs.push(`${message}\n${detail}`);
          return { response: creator.answer };
        },
      },
    };
  });

  it('has a method for each message, a message for each menu item, and each manifest string in both languages', () => {
    const { messages, menu } = manifest.contributions;
    expect(main.methods).to.include.keys(Object.values(messages).flatMap(({ methods }) => methods));
    expect(messages).to.include.keys(menu.map(({ message }) => message));
    const keys = Array.from(JSON.stringify(manifest).matchAll(/i18n:curve-texture-2d\.(\w+)/g), (match) => match[1]);
    for (const language of ['en', 'zh']) expect(require(join(EXTENSION, 'i18n', language))).to.have.keys(keys);
  });

  it("is built beside a scene script that registers no class, and needs no module that only a project's scripts have", () => {
    const script = built.script('scene');
    expect(script).to.not.match(/_decorator|ccclass/);
    expect(new Set(script.match(/(?<=require\(["'])[^"']+/g))).to.have.keys('cc', 'path');
  });

  it('knows the default art by the uuids of its metas', () => {
    for (const [name, uuid] of Object.entries(DEFAULT_ART)) {
      expect(uuid).to.equal(spriteFrameUuidOf(join(EXTENSION, `assets/art/${name}.png`)));
    }
  });

  it("offers each kind of terrain in the hierarchy's Create menu", () => {
    creator.language = 'zh';
    const [{ submenu }] = require(join(built.folder, 'dist/hierarchy.js')).onCreateMenu();
    expect(submenu.map(({ label }) => label)).to.eql(['草地', '条带', '浮岛', '绳索', '回环', '镂空']);
    submenu[2].click();
    expect(creator.sent).to.eql(['curve-texture-2d', 'create', 'island']);
  });

  describe('Import Samples', () => {
    it('copies files with their metas, and has Creator import them', async () => {
      await main.methods.importSamples();
      expect(readFileSync(sample('scenes/hill.scene.meta'), 'utf8')).to.equal('{"uuid":"hill"}');
      expect(creator.refreshed).to.eql(['db://assets/curve-texture-2d-samples']);
    });

    for (const [choice, answer, car, hillIsBack] of [
      ['Keep Mine', 0, 'mine', true],
      ['Overwrite', 1, 'car', true],
      ['Cancel', 2, 'mine', false],
    ]) {
      it(`asks before it touches a changed file: ${choice}`, async () => {
        await main.methods.importSamples();
        writeFileSync(sample('Car.ts'), 'mine');
        rmSync(sample('scenes'), { recursive: true });
        creator.answer = answer;
        await main.methods.importSamples();
        expect(creator.dialogs[1]).to.include('Car.ts');
        expect([readFileSync(sample('Car.ts'), 'utf8'), existsSync(sample('scenes/hill.scene'))]).to.eql([
          car,
          hillIsBack,
        ]);
      });
    }

    it('makes no second copy of a sample that the user has moved', async () => {
      creator.urls.car = 'db://assets/scripts/Car.ts';
      await main.methods.importSamples();
      expect([existsSync(sample('Car.ts')), existsSync(sample('scenes/hill.scene'))]).to.eql([false, true]);
    });

    it('says so when the extension has no samples', async () => {
      rmSync(join(built.folder, 'samples'), { recursive: true });
      await main.methods.importSamples();
      expect(creator.dialogs[0]).to.include('no samples');
    });
  });

  describe('Check Set-up', () => {
    const check = async () => {
      await main.methods.checkSetup();
      return creator.dialogs.pop();
    };

    it('passes a project with default modules, and copies its report', async () => {
      expect(await check()).to.include('All is set up');
      expect(creator.copied).to.include(`CurveTexture2D ${manifest.version}, Creator 3.8.0`);
    });

    it('names cropped modules, in either layout of the settings', async () => {
      creator.modules = { includeModules: ['2d', 'physics-2d-box2d-wasm'] };
      expect(await check()).to.include('All is set up');
      creator.modules = { includeModules: ['3d', 'physics-2d-box2d'] };
      expect(await check()).to.include('2D module is cropped');
      creator.modules = { globalConfigKey: 'mini', configs: { mini: { includeModules: ['2d'] } } };
      expect(await check())
        .to.include('physics is cropped')
        .and.not.include('3D module');
    });

    it('names missing editor calls, and a scene script that does not answer', async () => {
      creator.probe.calls['cce.Operation.on'] = false;
      expect(await check()).to.include('MISSING cce.Operation.on');
      creator.probe = undefined;
      expect(await check()).to.include('did not answer');
    });
  });
});
