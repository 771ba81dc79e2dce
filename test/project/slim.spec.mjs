// `slim`, as a command and from the extension's menu, on the real mount.
import { expect } from 'chai';
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { applySlim, openCopy, planSlim, restore } from '../../extensions/curve-texture-2d/source/installation/slim.ts';
import { UseFinder } from '../../extensions/curve-texture-2d/source/installation/uses.ts';
import { classIdOf, uuidOf } from '../../tools/asset-ids.ts';
import { runSlim } from '../../tools/cli/commands.ts';
import { install } from '../../tools/cli/install.ts';
import { MOUNT, SAMPLES } from '../../tools/paths.ts';
import { filesIn, newProject, realRelease } from '../support/creator-project.mjs';
import { buildExtension } from '../support/editor/built.mjs';

const INDEX = "'db://curve-texture-2d/index'";
const EXTENSION = 'extensions/curve-texture-2d';
const json = (value) => JSON.stringify(value, null, 2);
const level = (parts) => json({ format: 'curve-texture-2d', version: 1, points: [], parts });
const wholeLevel = (terrain) => json({ format: 'curve-texture-2d', version: 2, terrains: [terrain] });

describe('slimming', function () {
  this.timeout(180_000);
  let catalogue, files, all;
  before(async () => {
    ({ catalogue, files } = await realRelease());
    all = catalogue.features.map(({ name }) => name).sort();
  });

  describe('finds the uses in', () => {
    const having = (test) => () => catalogue.features.filter(test).map(({ name }) => name);
    const withExports = having(({ values }) => values.length > 0);
    const forLevels = ['bodies', 'collider-range', 'fixtures', 'levels', 'loops', 'one-way', 'trims'];
    const withLevels = having(({ name, levelPart }) => levelPart || forLevels.includes(name));
    const terrain = (fields) =>
      json([
        {
          __type__: classIdOf(join(MOUNT, 'base/engine/CurveTexture2D.ts')),
          _fillFrame: null,
          _closed: false,
          _editWhenRun: false,
          _carriedParts: '',
          ...fields,
        },
      ]);
    const CASES = {
      'a plain terrain: none': [{ 'a.scene': terrain({}), 'A.ts': `import { CurveTexture2D } from ${INDEX};` }, []],
      'words and paths that only look like ours: none': [
        {
          'A.ts': "import { Preset } from '../features/ink/x'; socket.closed; MyInkFields;",
          'a.json': json({ layers: [1], style: 'createPreset' }),
        },
        [],
      ],
      'a component': [
        { 'a.prefab': json([{ __type__: classIdOf(join(MOUNT, 'features/props/engine/TerrainProps.ts')) }]) },
        ['props'],
      ],
      "a feature's picture": [
        { 'a.mtl': json({ __uuid__: `${uuidOf(join(MOUNT, 'features/styles/art/style-frost.png'))}@6c48a` }) },
        ['styles'],
      ],
      'an animation track': [
        { 'a.anim': json([{ __type__: 'cc.animation.ComponentPath', component: 'TerrainMover' }]) },
        ['mover'],
      ],
      'a fill': [{ 'a.scene': terrain({ _fillFrame: { __uuid__: 'x' } }) }, ['fills']],
      'caps or a feather': [{ 'a.scene': terrain({ _caps: 0, _feather: 1.5 }) }, ['trims']],
      'no caps and no feather': [{ 'a.scene': terrain({ _caps: 0, _feather: 0, _capFrame: null }) }, []],
      'a loop, which may cross itself': [{ 'a.scene': terrain({ _closed: true }) }, ['fills']],
      'run-time handles': [{ 'a.scene': terrain({ _editWhenRun: true }) }, ['handles']],
      "a prefab instance's override": [
        { 'a.scene': json([{ propertyPath: ['_editWhenRun'], value: true }]) },
        ['handles'],
      ],
      'parts that a terrain carries': [
        { 'a.scene': terrain({ _carriedParts: '{"endless":{}}' }) },
        ['levels', 'endless'],
      ],
      'a renamed import': [{ 'A.ts': `import { createPreset as make } from ${INDEX};` }, ['presets']],
      'an imported type': [{ 'A.ts': `import type { InkShot } from ${INDEX};` }, ['ink']],
      "an import through the user's own index": [
        { 'A.js': "import { PatchSender } from './terrain';" },
        ['replication'],
      ],
      'a name in a string': [{ 'A.TS': "node.addComponent('CurvePointNodes');" }, ['point-nodes']],
      'a name put together': [{ 'A.ts': 'node.addComponent(`Ink${kind}`);' }, ['ink']],
      'a deep import': [
        { 'A.ts': "import { x } from 'db://curve-texture-2d/features/heightmap/heightmap';" },
        ['heightmap'],
      ],
      'a namespace import': [{ 'A.ts': `import * as $api from ${INDEX}; $api.CurveTexture2D; $api.InkBody;` }, ['ink']],
      'a namespace that is indexed': [{ 'A.ts': `import * as api from ${INDEX}; api[name];` }, withExports],
      'a dynamic import': [{ 'A.ts': `import(${INDEX}).then(use);` }, withExports],
      "the terrain's own API": [
        { 'A.ts': 't.fillFrame = f; t.editWhenRun = true; t.exportLevel();' },
        ['fills', 'handles', 'levels'],
      ],
      'level files': [{ 'a.json': level({ heightmap: {} }), 'A.ts': 't.importLevel(asset);' }, ['levels', 'heightmap']],
      'a level with cuts': [
        { 'a.json': level({ cuts: { cutouts: [] } }), 'A.ts': 't.importLevel(asset);' },
        ['levels', 'destruction'],
      ],
      'a cut-out': [
        { 'a.scene': json([{ __type__: classIdOf(join(MOUNT, 'features/destruction/engine/TerrainCutout.ts')) }]) },
        ['destruction'],
      ],
      'cuts that a terrain carries': [
        { 'a.scene': terrain({ _carriedParts: '{"cuts":{}}' }) },
        ['levels', 'destruction'],
      ],
      'a whole level': [{ 'a.json': wholeLevel({}), 'A.ts': 'getComponent(TerrainLevel).load(a);' }, ['whole-levels']],
      'a whole level with cut-outs, props and a style': [
        { 'a.json': wholeLevel({ parts: { style: {} }, props: [{}], children: [{ cutout: 'carve' }] }) },
        ['whole-levels', 'destruction', 'props', 'styles'],
      ],
      "the names of a whole level's art": [
        { 'a.json': wholeLevel({ art: { fillFrame: 'rock', capFrame: 'end' }, settings: { oneWay: true } }) },
        ['whole-levels', 'fills', 'trims', 'one-way'],
      ],
      'whole levels that the project does not hold': [
        { 'A.ts': 'getComponent(TerrainLevel).load(text);' },
        () => [...withLevels(), 'whole-levels', 'props'],
      ],
      'a level in a string': [
        { 'A.ts': `const text = ${JSON.stringify(level({ style: {} }))};` },
        ['levels', 'styles'],
      ],
      'levels that the project does not hold': [{ 'A.ts': 't.importLevel(text);' }, withLevels],
      'levels that another script downloads': [
        { 'a.json': level({}), 'A.ts': 't.importLevel(await get(url));', 'Net.ts': 'const get = (url) => fetch(url);' },
        withLevels,
      ],
      'level files beside a saved score': [
        { 'a.json': level({}), 'A.ts': "t.importLevel(asset); localStorage.setItem('best', 1);" },
        ['levels'],
      ],
      "a folder's name in a comment": [{ 'A.ts': "// keep 'curve-texture-2d/features/fills'" }, ['fills']],
      'downloaded levels': [
        { 'a.json': level({}), 'A.ts': 't.importLevel(await (await fetch(url)).text());' },
        withLevels,
      ],
    };
    for (const [what, [texts, used]] of Object.entries(CASES)) {
      it(what, () => {
        const finder = new UseFinder(catalogue.features);
        for (const [file, text] of Object.entries(texts)) finder.read(file, text);
        const expected = new Set(typeof used === 'function' ? used() : used);
        for (const name of expected)
          catalogue.features.find((each) => each.name === name).needs.forEach((need) => expected.add(need));
        expect([...finder.reasons(true).keys()]).to.have.members([...expected]);
      });
    }
  });

  describe('a project', () => {
    let project;
    const copy = () => openCopy(project.folder, project.extension);
    const changed = () => {
      const now = filesIn(project.extension);
      return [...new Set([...now.keys(), ...files.keys()])].filter(
        (path) => !files.has(path) || !now.get(path)?.equals(files.get(path)),
      );
    };
    beforeEach(() => {
      project = newProject();
      install(project.folder, files);
    });
    afterEach(() => project.remove());

    it('keeps what a real scene uses, says why and what it saved, and is undone by install', () => {
      cpSync(join(SAMPLES, 'scenes/ink-turf.scene'), join(project.folder, 'assets/关卡/turf.scene'));
      const report = runSlim(project.folder);
      const kept = project.installed(catalogue);
      expect(kept).to.include('ink').and.not.include('replication');
      const saved = catalogue.features.reduce((sum, { name, bytes }) => sum + (kept.includes(name) ? 0 : bytes), 0);
      expect(report)
        .to.contain(`saves ${Math.round(saved / 1000)} KB`)
        .and.contain('ink: assets/关卡/turf.scene has');
      expect(runSlim(project.folder)).to.contain('nothing to leave out');
      expect(install(project.folder, files).backup).to.equal(undefined);
      expect(changed()).to.eql([]);
    });

    it("looks in linked folders, UTF-16 files, other extensions' mounts and the user's files in ours", () => {
      project.write('shared/A.ts', 'InkField');
      symlinkSync(join(project.folder, 'shared'), join(project.folder, 'assets/shared'), 'junction');
      symlinkSync(join(project.folder, 'assets'), join(project.folder, 'shared/circle'), 'junction');
      project.write('assets/B.ts', Buffer.from('\uFEFFcreatePreset', 'utf16le'));
      project.write(
        'extensions/kit/package.json',
        json({ contributions: { 'asset-db': { mount: { path: './run' } } } }),
      );
      project.write('extensions/kit/run/C.ts', 'TerrainProps');
      project.write(`${EXTENSION}/assets/mine.ts`, "import './features/heightmap/heightmap';");
      project.write(`${EXTENSION}/assets/features/point-nodes/index.ts`, '// edited');
      expect(runSlim(project.folder)).to.contain(
        'point-nodes: you added or changed assets/features/point-nodes/index.ts',
      );
      expect(project.installed(catalogue)).to.eql([
        'common',
        'heightmap',
        'ink',
        'point-nodes',
        'presets',
        'props',
        'random',
      ]);
    });

    it('keeps everything when a file cannot be read', () => {
      symlinkSync(join(project.folder, 'gone'), join(project.folder, 'assets/link'), 'junction');
      expect(runSlim(project.folder)).to.match(/nothing to leave out[^]*assets\/link cannot be read/);
      expect(changed()).to.eql([]);
    });

    it('brings back what the project has come to use since the last slim', () => {
      runSlim(project.folder);
      project.write('assets/A.ts', 'InkField');
      expect(runSlim(project.folder)).to.match(/Brought back:[^]*ink: assets\/A.ts[^]*Restart Creator/);
      expect(project.installed(catalogue)).to.eql(['common', 'ink', 'random']);
    });

    it('can be interrupted at any move: what is left has all that it imports, and restoring gives every byte back', () => {
      const plan = planSlim(copy());
      const stoppingAfter = (moves) => (from, to) => {
        if (moves-- === 0) throw new Error('EBUSY');
        renameSync(from, to);
      };
      const expectWhole = () => {
        const installed = project.installed(catalogue);
        const index = readFileSync(join(project.extension, 'assets/index.ts'), 'utf8');
        const listed = Array.from(index.matchAll(/'\.\/features\/([\w-]+)/g), (match) => match[1]);
        const needed = catalogue.features.flatMap(({ name, needs }) => (installed.includes(name) ? needs : []));
        expect(installed).to.include.members([...listed, ...needed]);
      };
      const moveCount = 2 * all.length + 2;
      for (let moves = 0; moves < moveCount; moves++) {
        expect(() => applySlim(copy(), plan, stoppingAfter(moves))).to.throw(/EBUSY\nNothing is lost/);
        expectWhole();
        applySlim(copy(), plan);
        expect(project.installed(catalogue)).to.eql([]);
        expect(() => restore(copy(), all, stoppingAfter(moves))).to.throw('EBUSY');
        expectWhole();
        restore(copy(), all);
      }
      expect(changed()).to.eql([]);
    });

    it('sets aside an edited index, and a left-out copy that a zip was unpacked over', () => {
      runSlim(project.folder);
      project.write(`${EXTENSION}/assets/index.ts`, 'mine');
      expect(restore(copy(), ['ink']).join('\n')).to.match(/backup-1\n {2}assets\/index.ts/);
      expect(readFileSync(join(project.folder, 'curve-texture-2d-backup-1/assets/index.ts'), 'utf8')).to.equal('mine');

      project.write(`${EXTENSION}/.left-out/features/props/old.ts`, 'of an older version');
      for (const [path, data] of files) project.write(`${EXTENSION}/${path}`, data);
      expect(runSlim(project.folder)).to.contain('backup-2');
      restore(copy(), all);
      expect(changed()).to.eql([]);
    });

    it('says what to do when the left-out copies are gone, or the copy cannot be slimmed', () => {
      runSlim(project.folder);
      rmSync(join(project.extension, '.left-out'), { recursive: true });
      expect(() => restore(copy(), ['ink'])).to.throw(
        /no copy of: common, random, ink\. Import the extension's zip again/,
      );
      const other = newProject();
      expect(() => runSlim(other.folder)).to.throw('has no CurveTexture2D');
      mkdirSync(join(other.folder, 'extensions'));
      symlinkSync(project.extension, other.extension, 'junction');
      expect(() => runSlim(other.folder)).to.throw('other projects may use it');
      other.remove();
      rmSync(join(project.extension, 'features.json'));
      expect(() => runSlim(project.folder)).to.throw('older release');
    });

    describe("from the extension's menu", () => {
      let built, methods, creator;
      before(() => (built = buildExtension()));
      after(() => built.remove());
      afterEach(() => delete globalThis.Editor);
      beforeEach(() => {
        project.write(`${EXTENSION}/dist/main.js`, built.script('main'));
        ({ methods } = createRequire(import.meta.url)(join(project.extension, 'dist/main.js')));
        creator = { dialogs: [], answer: 0, requests: [], language: 'en', isDirty: false };
        globalThis.Editor = {
          Project: { path: project.folder },
          I18n: { getLanguage: () => creator.language },
          Message: {
            request: async (_, name, first) => (
              creator.requests.push(`${name} ${first}`),
              name === 'query-dirty' && creator.isDirty
            ),
          },
          Dialog: {
            info: async (message, { detail }) => (
              creator.dialogs.push(`${message}\n${detail}`),
              { response: creator.answer }
            ),
          },
        };
      });

      it('asks, slims and restores, in Chinese too', async () => {
        project.write('assets/A.ts', 'InkField');
        Object.assign(creator, { language: 'zh', answer: 1 });
        await methods.slim();
        expect(creator.dialogs[0]).to.match(/减少 \d+ KB[^]*ink: assets\/A.ts 中出现了 InkField/);
        expect(project.installed(catalogue)).to.eql(all);
        creator.answer = 0;
        await methods.slim();
        expect(project.installed(catalogue)).to.eql(['common', 'ink', 'random']);
        expect(creator.requests).to.include('refresh-asset db://curve-texture-2d');
        await methods.restoreFeatures();
        expect(changed()).to.eql(['dist/main.js']);
      });

      it('waits until the open scene is saved', async () => {
        creator.isDirty = true;
        await methods.slim();
        expect(creator.dialogs[0]).to.contain('Save the open scene');
        expect(project.installed(catalogue)).to.eql(all);
      });

      it('offers what an island or the samples need, and makes nothing without it', async () => {
        project.write(`${EXTENSION}/samples/Gun.ts`, 'InkField');
        const sample = join(project.folder, 'assets/curve-texture-2d-samples/Gun.ts');
        await methods.slim();
        creator.answer = 1;
        await methods.createIsland();
        await methods.importSamples();
        expect(creator.dialogs.slice(2).join()).to.match(
          /left out.*\nfills, random,.*left out.*\ncommon, ink, random$/,
        );
        expect([project.installed(catalogue), existsSync(sample)]).to.eql([[], false]);
        creator.answer = 0;
        await methods.createIsland();
        await methods.importSamples();
        expect([project.installed(catalogue), existsSync(sample)]).to.eql([['common', 'fills', 'ink', 'random'], true]);
        expect(creator.requests.join()).not.to.contain('create-node');
      });
    });
  });
});
