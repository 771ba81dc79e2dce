// What `migrate` tells its user, and what it does with files and plugin versions that it does not expect.
import { expect } from 'chai';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { applyMigration, planMigration } from '../../extensions/curve-texture-2d/source/migration/migrate.ts';
import { PLUGIN_SCRIPTS } from '../../extensions/curve-texture-2d/source/migration/plugin.ts';
import { runMigrate } from '../../tools/cli/commands.ts';
import { filesIn, newProject } from '../support/creator-project.mjs';
import { childOf, FILL, fill, frame, HILL, instance, link, LOOP, node, partOf } from '../support/store-plugin.mjs';
import { PLUGIN, prefabFiles, readAsset, sceneText, terrain, writeAssets } from '../support/store-plugin.mjs';

const PLUGIN_FILES = { 'Main.ts': '', 'Main.ts.meta': JSON.stringify({ uuid: PLUGIN_SCRIPTS[0] }) };
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

describe("the migration's report", function () {
  this.timeout(60_000);
  let project;
  beforeEach(() => (project = newProject()));
  afterEach(() => project.remove());
  const migrate = (files = {}, ...options) => (writeAssets(project, files), runMigrate(project.folder, ...options));
  const scriptLines = (report) => report.match(/(?<=assets\/)\w+\.ts, .*/g) ?? [];

  describe('on scripts', () => {
    it('lists each line to change, also where the class is never named', () => {
      const code = [
        'const { ground } = this.game;',
        'ground.renderUVMode = 1; ground.headTailCloseOnoff = ground.renderUVMode > 0;',
        'ground.thickness = 3;',
        'ground?.physicsCollider.apply();',
        'ground.generatePhysicData();',
      ].join('\r\n');
      for (const saved of [code, `\uFEFF${code}`, utf16(code)]) {
        expect(scriptLines(migrate({ 'Wind.ts': saved }))).to.eql([
          'Wind.ts, line 2: renderUVMode, headTailCloseOnoff',
          'Wind.ts, line 4: physicsCollider',
          'Wind.ts, line 5: generatePhysicData',
        ]);
      }
    });

    it("passes over ported calls, and a game's own names", () => {
      const code = 'const physicsCollider = this.physicsCollider; t.getCurvePoints(); t.physcisOnOff; t.myrenderUVMode';
      expect(migrate({ 'Game.ts': code })).to.equal('There is nothing to convert.');
    });

    it('sums up the rest of a file with very many', () => {
      const lines = scriptLines(migrate({ 'Game.ts': `${'CurveTexture\n'.repeat(50_000)}a.headTailFrame` }));
      expect(lines.slice(19)).to.eql([
        'Game.ts, line 20: CurveTexture',
        'Game.ts, from line 21 on: CurveTexture, headTailFrame',
      ]);
    });

    it("says that nothing needs the plugin's scripts only once that is so", () => {
      const [later, now] = [/When all that is done.*\n {2}assets\/Main.ts/, /Nothing needs.*\n {2}assets\/Main.ts/];
      expect(migrate({ ...PLUGIN_FILES, 'a.scene': sceneText([terrain('A', HILL)]) }, true)).to.match(later);
      expect(migrate({ 'Game.ts': 'ground.generatePhysicData();' })).to.match(later);
      expect(migrate({ 'Game.ts': 'ground.flush();' })).to.match(now);
    });
  });

  it('says once what holds for several terrains, and names the effect', () => {
    const grounds = ['A', 'B'].map((name) => terrain(name, HILL, { _spEffectAsset: { __uuid__: 'wet' } }));
    const report = migrate({ 'a.scene': sceneText(grounds), 'water.effect.meta': '{ "uuid": "wet" }' });
    expect(report.match(/Its effect.*\n.*\n.*/g)).to.eql([
      "Its effect is not the plugin's usual one, and is not carried over. To keep assets/water.effect, assign a material that uses it.\n" +
        '    assets/a.scene, Canvas/A\n    assets/a.scene, Canvas/B',
    ]);
  });

  it('says which handles the game draws, and where the colliders of a capped terrain are', () => {
    const hidden = terrain('Hidden', HILL, { _editWhenRun: true });
    for (const each of hidden._children) each._active = false;
    const log = terrain('Log', HILL, { _headTailFixedOnOff: true, _headTailFrame: frame('cap'), _physcisOnOff: true });
    expect(migrate({ 'a.scene': sceneText([hidden, terrain('Rope', HILL, { _editWhenRun: true }), log]) }))
      .to.match(/Canvas\/Rope: .*turn off their Sprites/)
      .and.match(/Canvas\/Log: .*listen for contacts on that follower/)
      .and.not.contain('Hidden');
  });

  describe('leaves a prefab whose instances may be in a scene that is', () => {
    const text = sceneText([instance('Copy', 'Hill', { set: [['gizmo_2', '_lpos.y', 9]] }), node('地面')]);
    const SCENES = {
      'UTF-16': [utf16(text), 'Save it again as UTF-8'],
      'a Git LFS pointer': ['version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 9120\n', 'Git LFS'],
      empty: ['', 'holds no scene or prefab'],
      'all zeros': [Buffer.alloc(4096), 'holds no scene or prefab'],
    };
    for (const [name, [scene, cause]] of Object.entries(SCENES)) {
      it(name, () => {
        writeAssets(project, { ...PLUGIN_FILES, ...prefabFiles(terrain('Hill', HILL)), 'a.scene': scene });
        const before = filesIn(project.folder);
        expect(migrate())
          .to.match(new RegExp(`a.scene: It cannot be read: .*${cause}.*\n.*Hill.prefab.*until assets/a.scene`))
          .and.not.contain('Main.ts');
        expect(filesIn(project.folder)).to.eql(before);
      });
    }
  });

  it('names every read-only file in the dry run, and changes nothing until they are writable', () => {
    const paths = ['a.scene', 'b.scene', 'c.scene'];
    writeAssets(project, Object.fromEntries(paths.map((path) => [path, sceneText([terrain('A', HILL)])])));
    const setMode = (mode) => paths.slice(1).forEach((path) => chmodSync(join(project.folder, 'assets', path), mode));
    const [before, earlier] = [filesIn(project.folder), planMigration(project.folder)];
    const named = /read-only.*\n {2}assets\/b.scene\n {2}assets\/c.scene\n/;
    setMode(0o444);
    expect(migrate({}, true)).to.match(named);
    expect(migrate).to.throw(named);
    expect(() => applyMigration(earlier)).to.throw(named);
    expect(filesIn(project.folder)).to.eql(before);
    setMode(0o644);
    expect(migrate()).to.match(/^Converted 3 terrains/);
  });

  describe('on unknown fields', () => {
    function files(isNewer) {
      const only = (fields) => (isNewer ? fields : {});
      const inside = fill('Inside', only({ _tint: 1 }));
      const rim = terrain('Rim', LOOP, {
        _renderMode: 2,
        _headTailCloseOnoff: true,
        _innerMeshSprite: partOf(inside, FILL),
      });
      const ground = terrain('Ground', HILL, only({ _tiling: 2, _first: null }));
      if (isNewer) partOf(ground, PLUGIN)._first = childOf(ground, 'gizmo_1');
      const grass = terrain('Grass', [], { _syncOnOff: true, _syncTarget: ground });
      const own = `Hill:${PLUGIN}`;
      const copy = instance('Copy', 'Hill', {
        set: [[own, '_thickness', 9], ...(isNewer ? [[own, '_tiling', 3]] : [])],
      });
      const links = isNewer ? [link(partOf(ground, PLUGIN), '_first', copy, 'Hill')] : [];
      return {
        'a.scene': sceneText([inside, rim, ground, grass, copy], links),
        ...prefabFiles(terrain('Hill', HILL, only({ _tiling: 1 }))),
      };
    }

    it('names them all, blames only their owner, and gives the command that converts without them', () => {
      const report = migrate(files(true));
      expect(report)
        .to.contain('Canvas/Ground: It has the fields _tiling, _first,')
        .and.contain('Canvas/Grass: It is tied to Canvas/Ground')
        .and.contain('Canvas/Rim: Its fill has the field _tint');
      const [, names] = /--ignore-fields "(.*)"/.exec(report);
      expect(migrate({}, false, [names]))
        .to.match(/^Converted 4 terrains[^]*Ignored fields.*(\n {2}_(tiling|first|tint)){3}\n/)
        .and.not.contain('Not converted');
      const text = () => readAsset(project, 'a.scene') + readAsset(project, 'Hill.prefab');
      const ours = () =>
        ['a.scene', 'Hill.prefab']
          .flatMap((path) => JSON.parse(readAsset(project, path)))
          .filter((entry) => '_points' in entry || 'propertyPath' in entry)
          .map((entry) => JSON.stringify(entry).replace(/"__id__":\d+/g, ''));
      expect(text()).not.to.match(/_tiling|_first|_tint|gizmo_/);
      const newer = ours();
      migrate(files(false));
      expect(newer).to.eql(ours());
    });

    it('leaves a terrain whole while it has one that is not ignored', () => {
      const text = sceneText([terrain('A', HILL, { _tiling: 2, _wobble: 1 })]);
      expect(migrate({ 'a.scene': text }, false, ['_tiling']))
        .to.contain('It has the field _wobble')
        .and.contain('--ignore-fields "_tiling,_wobble"');
      expect(readAsset(project, 'a.scene')).to.equal(text);
    });

    it('never ignores a known field', () => {
      const text = sceneText([terrain('A', HILL, { _renderMode: 3 })]);
      expect(migrate({ 'a.scene': text }, false, ['_renderMode'])).to.contain('Its _renderMode is not a value');
    });
  });
});
