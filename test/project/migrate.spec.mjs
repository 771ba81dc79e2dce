// `migrate`, as a command and from the extension's menu. What the result does on the engine has a spec of its own.
import { expect } from 'chai';
import fc from 'fast-check';
import { cpSync, existsSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { applyMigration, planMigration } from '../../extensions/curve-texture-2d/source/migration/migrate.ts';
import { PLUGIN_SCRIPTS } from '../../extensions/curve-texture-2d/source/migration/plugin.ts';
import { SavedFile } from '../../extensions/curve-texture-2d/source/migration/saved-file.ts';
import { classIdOf, compressUuid } from '../../tools/asset-ids.ts';
import { runMigrate } from '../../tools/cli/commands.ts';
import { install } from '../../tools/cli/install.ts';
import { MOUNT, ROOT } from '../../tools/paths.ts';
import { filesIn, newProject, realRelease } from '../support/creator-project.mjs';
import { buildExtension } from '../support/editor/built.mjs';
import { add, childOf, component, FILL, fill, frame, HILL, instance, LOOP, node } from '../support/store-plugin.mjs';
import { partOf, PLUGIN, prefabFiles, readAsset, sceneText } from '../support/store-plugin.mjs';
import { terrain, vec3, writeAssets } from '../support/store-plugin.mjs';

const OURS = classIdOf(join(MOUNT, 'base/engine/CurveTexture2D.ts'));
const POINT_NODES = classIdOf(join(MOUNT, 'features/point-nodes/engine/CurvePointNodes.ts'));
const SAVED_FIELDS = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/saved-fields.json'), 'utf8'));
const CAPS = { _headTailFixedOnOff: true, _headTailFrame: frame('cap') };

function island(fields = {}) {
  const inside = fill('Inside');
  const saved = { _renderMode: 2, _headTailCloseOnoff: true, _innerMeshSprite: partOf(inside, FILL), ...fields };
  return [inside, terrain('Rim', LOOP, saved)];
}
const level = () =>
  sceneText([
    node('Before "[,{\\'),
    terrain('地面', HILL, { _physcisOnOff: true, _editWhenRun: true, ...CAPS }),
    ...island(),
    node('After'),
  ]);

describe('migrating from the Store plugin', function () {
  this.timeout(180_000);
  let project;
  beforeEach(() => (project = newProject()));
  afterEach(() => project.remove());
  const migrate = (files = {}, isDryRun) => (writeAssets(project, files), runMigrate(project.folder, isDryRun));
  const entries = (path = 'a.scene') => JSON.parse(readAsset(project, path));
  const ours = (path) => entries(path).filter(({ __type__ }) => __type__ === OURS);
  const pointsOf = ({ _points }) => _points.map(({ x, y }) => [x, y]);
  const backup = (number = 1) => join(project.folder, `curve-texture-2d-backup-${number}`);
  const assets = () => filesIn(join(project.folder, 'assets'));

  it("writes our classes' ids and saved fields, and leaves nothing of the plugin", () => {
    expect(PLUGIN_SCRIPTS.map(compressUuid)).to.eql([PLUGIN, FILL]);
    expect(migrate({ 'a.scene': level() })).to.contain('Converted 2 terrains:\n  assets/a.scene: 2');
    expect(readAsset(project, 'a.scene')).not.to.match(/5895d|26a01|6678422c|MeshRenderer|_headNode_|ModelBake/);
    const common = ['__type__', '_name', '_objFlags', 'node', '_enabled', '__prefab'];
    expect(ours().length).to.equal(4);
    for (const each of ours())
      expect([...common, ...SAVED_FIELDS.CurveTexture2D.split(' ')]).to.include.members(Object.keys(each));
    expect(entries().find(({ __type__ }) => __type__ === POINT_NODES)).to.have.keys(
      ...common,
      ...SAVED_FIELDS.CurvePointNodes.split(' '),
    );
  });

  it('sorts handles only if the plugin did, counts inactive ones, and passes over other children', () => {
    const jumbled = [HILL[1], HILL[0], HILL[2]];
    const plain = add(terrain('A', jumbled, { _smoothness: 3 }), node('gizmo'), node('Tree'));
    childOf(plain, 'gizmo_2')._active = false;
    migrate({ 'a.scene': sceneText([plain, terrain('B', jumbled, { _sortInXDirection: true })]) });
    expect(ours().map(pointsOf)).to.eql([jumbled, HILL.slice(0, 3)]);
    expect(ours()[0]).to.include({ _sortInXDirection: false, _smoothness: 4, _curveType: 1 });
    expect(entries().find(({ _name }) => _name === 'A')._children.length).to.equal(2);
  });

  it("reads the older version's points, depth, UVs and collider offset by its own rules", () => {
    const older = (_renderMode) => {
      const made = terrain('A', LOOP, {
        _renderMode,
        _thickness: 77,
        _alphaThreshold: 0.4,
        _offsetCollider: vec3(0, 6),
      });
      const { _renderUVMode, _spEffectAsset, ...saved } = made._components.pop();
      return add(made, { ...saved, _controlPoints: HILL.map(([x, y]) => vec3(x, y)) });
    };
    migrate({ 'a.scene': sceneText([older(0), older(1)]) });
    expect(ours().map(pointsOf)).to.eql([HILL, HILL]);
    expect(ours().map((each) => [each._uvMode, each._thickness, each._alphaThreshold, each._offsetCollider.y])).to.eql([
      [1, 77, 0.4, 6],
      [2, 0, 0.4, 6],
    ]);
  });

  it("keeps what the user added to the plugin's nodes, and says so", () => {
    const ground = terrain('A', HILL, { _physcisOnOff: true });
    add(childOf(ground, 'gizmo_1'), node('Flag'));
    add(childOf(ground, 'physicContainerNode'), component('Listener'));
    expect(migrate({ 'a.scene': sceneText([ground]) })).to.match(
      /Canvas\/A: physicContainerNode has a script[^]*stay, inactive/,
    );
    expect(entries().map(({ __type__, _name }) => _name || __type__)).to.include.members([
      'Flag',
      'Listener',
      'cc.PolygonCollider2D',
    ]);
    expect([ours()[0]._physicsOnOff, entries().find(({ _name }) => _name === 'gizmo_1')._active]).to.eql([
      false,
      false,
    ]);
  });

  it("keeps a handle that a script holds under any field's name", () => {
    const keys = ['node', '_parent', '_children', '_components'];
    const grounds = keys.map((key) => {
      const ground = terrain(key, HILL);
      const held = childOf(ground, 'gizmo_2');
      const fields = key === 'node' ? { stops: [{ __type__: 'Waypoint', node: held }] } : { [key]: [held] };
      return add(ground, component('Patrol', fields));
    });
    migrate({ 'a.scene': sceneText(grounds) });
    const counts = keys.map((key) => entries().find(({ _name }) => _name === key)._children.length);
    expect(counts).to.eql([4, 4, 4, 4]);
  });

  it('points out a renderer that was switched off', () => {
    const wall = terrain('Wall', HILL);
    partOf(wall, 'cc.MeshRenderer')._enabled = false;
    const report = migrate({ 'a.scene': sceneText([wall, terrain('Ground', HILL)]) });
    expect(report).to.contain('Canvas/Wall: Its renderer was switched off').and.not.contain('Canvas/Ground');
  });

  it("points out trimmed art and another effect, and keeps the collider's depth", () => {
    const userData = { width: 512, height: 31, rawWidth: 512, rawHeight: 32 };
    const report = migrate({
      'a.scene': sceneText([terrain('A', HILL, { _spEffectAsset: { __uuid__: 'water' } })]),
      'grass.png.meta': JSON.stringify({ uuid: 'ground', subMetas: { f9941: { userData } } }),
    });
    expect(report).to.match(/whole of assets\/grass.png[^]*Its effect is not/);
    expect(ours()[0]._physicsThickness).to.equal(32);
  });

  it('reports scripts, clips and handlers that name the old classes, and a class name that clashes', () => {
    const report = migrate({
      'a.scene': sceneText([
        terrain('A', HILL),
        node('B', {}, component('cc.Button', { clickEvents: [{ __type__: 'cc.ClickEvent', _componentId: PLUGIN }] })),
      ]),
      'Game.ts': "// The game.\r\nthis.getComponent('CurveTexture');\r\nnode.getChildByName('gizmo_2');",
      'New.ts': 'this.getComponent(CurveTexture2D);',
      'wave.anim': '[{ "__type__": "cc.animation.ComponentPath", "component": "MeshSprite" }]',
      'plugin/Main.ts': "@ccclass('CurveTexture2D') export class CurveTexture {}",
      'plugin/Main.ts.meta': JSON.stringify({ uuid: PLUGIN_SCRIPTS[0] }),
    });
    expect(report)
      .to.contain('assets/Game.ts, line 2: CurveTexture\n  assets/Game.ts, line 3: gizmo_2')
      .and.contain('assets/wave.anim, line 1: MeshSprite');
    expect(report)
      .to.match(/a.scene, line \d+: 5895d/)
      .and.contain('assets/plugin/Main.ts: It declares the class CurveTexture2D');
    expect(report).to.match(/When all that is done.*delete these scripts:\n {2}assets\/plugin\/Main.ts/);
    expect(report).not.to.match(/New.ts|Main.ts, line/);
  });

  describe('leaves whole, and reports', () => {
    const own = `Hill:${PLUGIN}`;
    const scene = (...roots) => ({ 'a.scene': sceneText(roots) });
    const withInstance = (changes) => ({
      ...scene(instance('Copy', 'Hill', changes)),
      ...prefabFiles(terrain('Hill', HILL)),
    });
    const CASES = {
      'an unknown field': [() => scene(terrain('A', HILL, { _wobble: 1 })), /Canvas\/A: It has the field _wobble/],
      'an unknown mode': [() => scene(terrain('A', HILL, { _renderMode: 3 })), /Its _renderMode is not a value/],
      'a value past our limits': [
        () => scene(terrain('A', HILL, { _thickness: -5 })),
        /thickness must be .* but is -5/,
      ],
      'a point that is no number': [() => scene(terrain('A', [...HILL, [null, 0]])), /position of gizmo_1/],
      'a subclass': [
        () => scene(node('A', {}, component('MyGround', { _physcisOnOff: false }))),
        /MyGround, is a subclass/,
      ],
      'a fill without a loop': [() => scene(fill('A')), /fills no converted loop/],
      'a loop with its fill': [
        () => scene(...island({ _wobble: 1 })),
        /Inside: This MeshSprite[^]*Rim: It has the field/,
      ],
      'a fill that a terrain that is left shares': [
        () => {
          const [inside, rim] = island();
          const saved = { _headTailCloseOnoff: true, _innerMeshSprite: partOf(inside, FILL), _wobble: 1 };
          return scene(inside, rim, terrain('Copy', LOOP, saved));
        },
        /Canvas\/Rim: It is tied to/,
      ],
      'two loops with one fill': [
        () => {
          const [inside, rim] = island();
          return scene(
            inside,
            rim,
            terrain('Copy', LOOP, { _headTailCloseOnoff: true, _innerMeshSprite: partOf(inside, FILL) }),
          );
        },
        /Inside: This MeshSprite[^]*Rim: It is tied to[^]*Copy: It shares its fill/,
      ],
      'the target of a follower that is left': [
        () => {
          const target = terrain('A', HILL);
          return scene(target, terrain('B', [], { _syncOnOff: true, _syncTarget: target, _wobble: 1 }));
        },
        /Canvas\/A: It is tied to Canvas\/B/,
      ],
      'a cycle of followers': [
        () => {
          const [a, b] = ['A', 'B'].map((name) => terrain(name, HILL, { _syncOnOff: true }));
          [partOf(a, PLUGIN)._syncTarget, partOf(b, PLUGIN)._syncTarget] = [b, a];
          return scene(a, b);
        },
        /form a cycle/,
      ],
      'a renderer that a script holds': [
        () => {
          const ground = terrain('A', HILL);
          return scene(add(ground, component('Tint', { renderer: partOf(ground, 'cc.MeshRenderer') })));
        },
        /cc.MeshRenderer would have to go/,
      ],
      'a prefab whose instance has an unknown field': [
        () => withInstance({ set: [[own, '_wobble', 1]] }),
        /Hill.prefab, Hill: Its instance in assets\/a.scene Canvas\/Copy: .*_wobble/,
      ],
      'a prefab whose instance needs other nodes': [
        () => withInstance({ set: [[own, '_editWhenRun', true]] }),
        /would need different nodes/,
      ],
      'a prefab whose instance removes the terrain': [() => withInstance({ removed: [own] }), /removes the terrain/],
      'a prefab whose instance is in a broken scene': [
        () => ({ ...withInstance(), 'a.scene': `<<<<<<< HEAD\n${withInstance()['a.scene']}` }),
        /a.scene: It cannot be read[^]*until assets\/a.scene can be read/,
      ],
      'a terrain with a child whose prefab is missing': [
        () => scene(add(terrain('A', HILL), instance('B', 'Lost'))),
        /prefab that is missing/,
      ],
      'a prefab that holds itself': [
        () => prefabFiles(add(terrain('Hill', HILL), instance('B', 'Hill'))),
        /prefab that is missing/,
      ],
      'a scene that is not UTF-8': [
        () => ({ 'a.scene': Buffer.from(sceneText([terrain('Café', HILL)]), 'latin1') }),
        /a.scene: It cannot be read/,
      ],
    };
    for (const [name, [files, message]] of Object.entries(CASES)) {
      it(name, () => {
        writeAssets(project, files());
        const before = assets();
        expect(migrate({ 'z.scene': sceneText([terrain('Good', HILL)]) }))
          .to.match(message)
          .and.contain('Converted 1 terrain:');
        expect(new Map([...assets()].filter(([path]) => path !== 'z.scene'))).to.eql(before);
      });
    }

    it('one terrain, beside another that is converted', () => {
      const text = sceneText([terrain('A', HILL, { _wobble: 1 }), terrain('B', HILL)]);
      migrate({ 'a.scene': text });
      const [before, after] = [JSON.parse(text), entries()];
      const below = (id) => [
        id,
        ...[before[id]._children ?? [], before[id]._components ?? []].flat().flatMap(({ __id__ }) => below(__id__)),
      ];
      for (const id of below(before.findIndex(({ _name }) => _name === 'A'))) expect(after[id]).to.eql(before[id]);
      expect(ours().length).to.equal(1);
    });

    for (const lost of ['far.scene', 'levels']) {
      it(`every prefab, while ${lost} cannot be opened`, () => {
        const files = { ...prefabFiles(terrain('Hill', HILL)), ...scene(terrain('Good', HILL)) };
        writeAssets(project, files);
        symlinkSync(join(project.folder, 'gone'), join(project.folder, 'assets', lost), 'junction');
        expect(migrate()).to.contain(`until assets/${lost} can be read`).and.contain('Converted 1 terrain:');
        expect(readAsset(project, 'Hill.prefab')).to.equal(files['Hill.prefab']);
      });
    }

    it('a scene that is linked in from outside the project', () => {
      const other = newProject();
      writeAssets(other, { 'a.scene': level() });
      symlinkSync(join(other.folder, 'assets'), join(project.folder, 'assets/shared'), 'junction');
      expect(migrate()).to.contain('is outside the project');
      expect(readAsset(other, 'a.scene')).to.equal(level());
      other.remove();
    });
  });

  describe('keeps the layout of a file with', () => {
    const indented = (indent) => (text) => JSON.stringify(JSON.parse(text), null, indent);
    const LAYOUTS = {
      'CRLF and a byte order mark': (text) => `\uFEFF${text.replace(/\n/g, '\r\n')}\r\n`,
      tabs: indented('\t'),
      'four spaces': indented(4),
      'no spaces': indented(0),
    };
    for (const [name, layOut] of Object.entries(LAYOUTS)) {
      it(name, () => {
        migrate({ 'a.scene': level(), 'b.scene': layOut(level()) });
        expect(readAsset(project, 'a.scene')).to.equal(JSON.stringify(entries(), null, 2));
        expect(readAsset(project, 'b.scene')).to.equal(layOut(readAsset(project, 'a.scene')));
      });
    }

    it('numbers and text as another tool wrote them, also in the entries that change', () => {
      const respell = (text) =>
        text.replace(/"_objFlags": 0/g, '"_objFlags" : 0.0e0').replace('地面', '\\u5730\\u9762');
      migrate({ 'a.scene': respell(level()) });
      const nodes = readAsset(project, 'a.scene').match(/"cc.Node",\s+"_name": .*\s+.*/g);
      expect(nodes.filter((text) => !text.endsWith('"_objFlags" : 0.0e0,'))).to.eql([]);
      expect(nodes.join()).to.contain('\\u5730\\u9762');
      const [before, after] = [JSON.parse(level()), entries()];
      const id = before.findIndex(({ _name }) => _name === 'After');
      expect(after[id]).to.eql(before[id]);
    });

    it('any values', () => {
      const fields = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 4, noNullPrototype: true });
      const property = fc.property(fields, fields, fc.constantFrom(0, 2, '\t'), (own, changed, indent) => {
        const list = [{ __type__: 'cc.Prefab' }, { __type__: 'A', ...own }];
        const file = new SavedFile('a', JSON.stringify(list, null, indent));
        file.assign(1, changed);
        file.add({ __type__: 'B', ...own });
        const expected = [list[0], { ...list[1], ...changed }, { __type__: 'B', ...own }];
        expect(JSON.parse(file.toText())).to.eql(JSON.parse(JSON.stringify(expected)));
      });
      fc.assert(property, { seed: 1, numRuns: 300 });
    });
  });

  describe('on disk', () => {
    let before;
    beforeEach(() => {
      writeAssets(project, { 'a.scene': level(), 'sub/b.scene': level(), 'c.scene': sceneText([node('Menu')]) });
      before = filesIn(project.folder);
    });

    it('changes nothing in a dry run', () => {
      expect(migrate({}, true)).to.match(/^Would convert 4 terrains[^]*dry run/);
      expect(filesIn(project.folder)).to.eql(before);
    });

    it('backs up outside assets, does nothing the second time, and never overwrites a backup', () => {
      expect(migrate()).to.contain(backup());
      const saved = filesIn(backup());
      expect([...saved.keys()].sort()).to.eql(['assets/a.scene', 'assets/sub/b.scene', 'migration.txt']);
      expect(saved.get('assets/a.scene')).to.eql(before.get('assets/a.scene'));
      const after = filesIn(project.folder);
      expect(after.get('assets/c.scene')).to.eql(before.get('assets/c.scene'));
      expect(migrate()).to.equal('There is nothing to convert.');
      expect(filesIn(project.folder)).to.eql(after);
      expect(migrate({ 'a.scene': sceneText([terrain('New', HILL)]) })).to.contain(backup(2));
      expect(filesIn(backup())).to.eql(saved);
    });

    const failing =
      (isFailing, calls = 0) =>
      (from, to) => {
        if (isFailing(++calls)) throw new Error('EBUSY');
        renameSync(from, to);
      };

    it('puts every file back after a failure half way', () => {
      expect(() =>
        applyMigration(
          planMigration(project.folder),
          failing((call) => call === 2),
        ),
      ).to.throw(/EBUSY\nNothing was changed/);
      expect(filesIn(project.folder)).to.eql(before);
    });

    it('says how to recover if it cannot put them back, and waits for that', () => {
      expect(() =>
        applyMigration(
          planMigration(project.folder),
          failing((call) => call > 1),
        ),
      ).to.throw(/stopped half way/);
      expect(migrate).to.throw(`Copy the assets folder of ${backup()}`);
      cpSync(join(backup(), 'assets'), join(project.folder, 'assets'), { recursive: true });
      rmSync(join(backup(), 'unfinished'), { recursive: true });
      expect(migrate()).to.contain('Converted 4 terrains');
    });

    it('stops if a file was saved after the plan was made', () => {
      const plan = planMigration(project.folder);
      writeAssets(project, { 'sub/b.scene': '[]' });
      expect(() => applyMigration(plan)).to.throw(/b.scene has changed since it was read.\nNothing was changed/);
      expect([readAsset(project, 'a.scene'), existsSync(backup())]).to.eql([level(), false]);
    });

    it('warns of a missing install, and brings back the features that a slimmed one lacks', async () => {
      expect(migrate({}, true)).to.contain('Run "curve-texture-2d install <project>"');
      const { files, catalogue } = await realRelease();
      install(project.folder, files, { features: [] });
      expect(migrate({}, true)).to.contain('come back:\n  fills\n  point-nodes\n  trims').and.not.contain('Warning');
      expect(project.installed(catalogue)).to.eql([]);
      const stale = planMigration(project.folder, project.extension);
      writeAssets(project, { 'sub/b.scene': '[]' });
      expect(() => applyMigration(stale)).to.throw('features have come back: fills, point-nodes, trims.');
      install(project.folder, files, { features: [] });
      expect(project.installed(catalogue)).to.eql([]);
      migrate();
      expect(project.installed(catalogue)).to.eql(['common', 'fills', 'point-nodes', 'random', 'trims']);
    });

    it("shows the dry run from the extension's menu, and then does as the command does", async () => {
      const built = buildExtension();
      project.write('extensions/curve-texture-2d/dist/main.js', built.script('main'));
      built.remove();
      const { methods } = createRequire(import.meta.url)(join(project.extension, 'dist/main.js'));
      const expected = planMigration(project.folder).changes[0].after;
      const choose = async ({ isDirty = false, response = 0, language = 'en' }) => {
        const seen = [];
        globalThis.Editor = {
          Project: { path: project.folder },
          I18n: { getLanguage: () => language },
          Message: {
            request: async (_, name, url) => (name === 'query-dirty' ? isDirty : seen.push(`${name} ${url}`)),
          },
          Dialog: { info: async (message, { detail }) => (seen.push(message, detail), { response }) },
        };
        await methods.migrate().finally(() => delete globalThis.Editor);
        return seen.join('\n');
      };
      expect(await choose({ isDirty: true })).to.contain('Save the open scene first');
      expect(await choose({ response: 1, language: 'zh' })).to.contain('将迁移 4 个地形');
      expect(readAsset(project, 'a.scene')).to.equal(level());
      expect(await choose({})).to.match(/Would convert 4[^]*refresh-asset db:\/\/assets[^]*is migrated[^]*Converted 4/);
      expect(readAsset(project, 'a.scene')).to.equal(expected);
      expect(await choose({})).to.contain('There is nothing to convert');
    });
  });
});
