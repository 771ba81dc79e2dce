// Migrated scenes and prefabs on the real engine, against what the Store plugin was measured to do.
import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runMigrate } from '../../tools/cli/commands.ts';
import { openEnginePage } from '../../tools/engine/page.ts';
import { ROOT } from '../../tools/paths.ts';
import { newProject } from '../support/creator-project.mjs';
import { distanceTo, probesNear, winding } from '../support/shapes.mjs';
import {
  add,
  childOf,
  colliderNode,
  component,
  FILL,
  fill,
  frame,
  handle,
  HILL,
  instance,
  link,
  LOOP,
} from '../support/store-plugin.mjs';
import {
  node,
  partOf,
  PLUGIN,
  prefabFiles,
  readAsset,
  sceneText,
  terrain,
  vec3,
  writeAssets,
} from '../support/store-plugin.mjs';

const MEASURED = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/store-plugin-colliders.json'), 'utf8'));
const BAND = { _renderMode: 2, _renderUVMode: 1, _spFrame: frame('surface') };
const xy = (pairs) => pairs.map(([x, y]) => ({ x, y }));
const isSolid = ({ pieces }, [x, y]) => pieces.some(({ points }) => winding(xy(points), { x, y }) !== 0);

describe('a migrated project', function () {
  this.timeout(120_000);
  let engine;
  before(async () => (engine = await openEnginePage({ entry: 'test/support/migrated-page.mjs' })));
  after(() => engine?.close());

  /** Migrates, opens the scene, and gives its terrains with these properties. */
  async function open(scene, { prefabs = [], frames, names = [] } = {}) {
    const project = newProject();
    const files = Object.assign({ 'a.scene': scene }, ...prefabs.map(prefabFiles));
    writeAssets(project, files);
    const report = runMigrate(project.folder);
    for (const path in files) files[path] = readAsset(project, path);
    project.remove();
    expect(report).not.to.contain('Not converted');
    await engine.call('open', files, 'a.scene', frames);
    expect(engine.problems.splice(0)).to.eql([]);
    return engine.call('terrains', ...names);
  }

  for (const { name, controlPoints, settings, curve, collider } of MEASURED) {
    it(`has the plugin's curve and collider: ${name}`, async () => {
      const mode = ['VERTICAL_MODE', 'TANGENT_MODE', 'TANGENT_MODE_CENTER'].indexOf(settings.renderMode);
      const fields = {
        _renderMode: mode,
        _spFrame: frame(mode === 0 ? 'ground' : 'surface'),
        _smoothness: settings.smoothness,
        _headTailCloseOnoff: settings.closed,
        _physcisOnOff: true,
        _physicsThickness: settings.physicsThickness,
        _offsetCollider: vec3(...settings.offsetCollider),
      };
      const { A } = await open(
        sceneText([terrain('A', controlPoints, fields, { collider: { _friction: 0.8 }, body: { _group: 4 } })]),
      );
      expect(A.curve.length).to.equal(curve.length);
      A.curve.flat().forEach((value, i) => expect(value).to.be.closeTo(curve.flat()[i], 1e-3));
      const outline = xy([...collider, collider[0]]);
      const probes = probesNear(outline, 12, 1500).filter((probe) => distanceTo(outline, probe) > 1);
      expect(probes.filter((probe) => winding(outline, probe) !== 0).length).to.be.above(100);
      expect(probes.filter((probe) => isSolid(A, [probe.x, probe.y]) !== (winding(outline, probe) !== 0))).to.eql([]);
      expect(A.pieces.map(({ friction, group }) => `${friction} ${group}`)).to.eql(A.pieces.map(() => '0.8 4'));
      expect(A.children).to.eql([]);
    });
  }

  it('draws dirt under the grass that it follows, in its place and through edits', async () => {
    const grass = terrain(
      'Grass',
      [
        [0, 300],
        [300, 300],
        [600, 300],
      ],
      { ...BAND, _editWhenRun: true },
      { _lpos: vec3(100, 0, 1) },
    );
    const dirt = terrain('Dirt', [], { _syncOnOff: true, _syncTarget: grass, _thickness: 100, _smoothness: 0 });
    const { Dirt, Grass } = await open(sceneText([dirt, grass]));
    expect(Dirt).to.deep.include({ at: [100, 0], curve: Grass.curve });
    const column = [320, 308, 292, 250, 190].map((y) => [400, y]);
    expect(await engine.call('colours', 'migrated-follower', column)).to.eql([
      'black',
      'green',
      'red',
      'blue',
      'black',
    ]);
    await engine.call('move', 'Grass/gizmo_2', 300, 400);
    expect((await engine.call('terrains')).Dirt.curve).to.deep.include([300, 400]);
  });

  for (const [winds, points, outer, inner] of [
    ['counter-clockwise', LOOP, 'red', 'green'],
    ['clockwise', LOOP.toReversed(), 'green', 'red'],
  ]) {
    it(`fills a ${winds} loop, keeps it hollow, and keeps the top of its art on the left`, async () => {
      const inside = fill('Inside');
      const fields = {
        ...BAND,
        _smoothness: 0,
        _headTailCloseOnoff: true,
        _physcisOnOff: true,
        _innerMeshSprite: partOf(inside, FILL),
      };
      const { Rim, Inside } = await open(sceneText([inside, terrain('Rim', points, fields)]));
      const column = [160, 182, 198, 300].map((y) => [400, y]);
      expect(await engine.call('colours', `migrated-${winds}`, column)).to.eql(['black', outer, inner, 'blue']);
      expect([isSolid(Rim, [400, 190]), isSolid(Rim, [400, 300]), Inside.pieces.length]).to.eql([true, false, 0]);
    });
  }

  it("keeps a cave's rock outside its loop, with no seam", async () => {
    const fields = {
      _renderMode: 1,
      _thickness: 60,
      _physicsThickness: 60,
      _headTailCloseOnoff: true,
      _physcisOnOff: true,
    };
    const inside = fill('Inside', { _spriteFrame: frame('cap') });
    const { Rock, Inside } = await open(
      sceneText([inside, terrain('Rock', LOOP, { ...fields, _innerMeshSprite: partOf(inside, FILL) })]),
    );
    const [[x0, y0], [x1, y1]] = Rock.curve;
    const length = Math.hypot(x1 - x0, y1 - y0);
    const seam = [-3, -2, -1, 0, 1, 2, 3].map((i) => [
      x0 + (50 * (y1 - y0) + i * (x1 - x0)) / length,
      y0 + (i * (y1 - y0) - 50 * (x1 - x0)) / length,
    ]);
    const places = [[400, 300], [400, 130], [400, 60], ...seam];
    expect(await engine.call('colours', 'migrated-cave', places)).to.eql([
      'yellow',
      'blue',
      'black',
      ...seam.map(() => 'blue'),
    ]);
    expect([isSolid(Rock, [400, 130]), isSolid(Rock, [400, 190])]).to.eql([true, false]);
    expect(Inside.points).to.eql(LOOP);
  });

  it('draws caps, which are not solid', async () => {
    const fields = { ...BAND, _headTailFixedOnOff: true, _headTailFrame: frame('cap'), _physcisOnOff: true };
    const found = await open(
      sceneText([
        terrain(
          'Log',
          [
            [200, 300],
            [600, 300],
          ],
          fields,
          { collider: { _friction: 0.6 } },
        ),
      ]),
    );
    const row = [120, 150, 400, 650, 680].map((x) => [x, 305]);
    expect(await engine.call('colours', 'migrated-caps', row)).to.eql(['black', 'yellow', 'green', 'yellow', 'black']);
    const solid = found['Log/physicContainerNode'];
    expect([190, 210, 590, 610].map((x) => isSolid(solid, [x, 300]))).to.eql([false, true, true, false]);
    expect([found.Log.pieces.length, solid.pieces[0].friction]).to.eql([0, 0.6]);
  });

  it('swings a rope on its bodies', async () => {
    const rope = terrain(
      'Rope',
      [
        [400, 500],
        [480, 500],
        [560, 500],
      ],
      { ...BAND, _editWhenRun: true },
    );
    rope._children.forEach((each, i) => {
      add(each, component('cc.RigidBody2D', { _type: i ? 2 : 0 }), component('cc.CircleCollider2D', { _radius: 5 }));
      const connectedBody = i && partOf(rope._children[i - 1], 'cc.RigidBody2D');
      if (i) add(each, component('cc.HingeJoint2D', { connectedBody, anchor: { __type__: 'cc.Vec2', x: -80, y: 0 } }));
    });
    const { points } = (await open(sceneText([rope]), { frames: 50 })).Rope;
    expect(points[0]).to.eql([400, 500]);
    expect(points[2][1]).to.be.below(420);
    expect(Math.hypot(points[1][0] - 400, points[1][1] - 500)).to.be.closeTo(80, 1);
  });

  it('keeps references to a terrain, a fill, a handle and a body, also into an instance', async () => {
    const inside = fill('Inside');
    const rim = terrain('Rim', LOOP, {
      ...BAND,
      _headTailCloseOnoff: true,
      _physcisOnOff: true,
      _innerMeshSprite: partOf(inside, FILL),
    });
    const body = partOf(childOf(rim, 'physicContainerNode'), 'cc.RigidBody2D');
    const keepers = [partOf(rim, PLUGIN), partOf(inside, FILL), childOf(rim, 'gizmo_2'), body, null, null].map(
      (thing) => component('Keeper', { thing }),
    );
    const copy = instance('Copy', 'Hill');
    const links = [link(keepers[4], 'thing', copy, `Hill:${PLUGIN}`), link(keepers[5], 'thing', copy, 'gizmo_1')];
    await open(sceneText([inside, rim, copy, node('Game', {}, ...keepers)], links), {
      prefabs: [terrain('Hill', HILL)],
    });
    expect(await engine.call('kept')).to.eql([
      'Rim true',
      'Inside true',
      'Rim/gizmo_2',
      'Rim/physicContainerNode false',
      'Copy true',
      'Copy/gizmo_1',
    ]);
  });

  for (const _editWhenRun of [false, true]) {
    it(`gives each instance its own values, through nested prefabs, with editWhenRun ${_editWhenRun}`, async () => {
      const hill = terrain('Hill', HILL, { _editWhenRun, _physcisOnOff: true, _offsetCollider: vec3(0, 5) });
      const [own, polygon] = [`Hill:${PLUGIN}`, 'physicContainerNode:cc.PolygonCollider2D'];
      const world = node(
        'World',
        {},
        instance('Nested', 'Hill', {
          set: [
            [own, '_renderMode', 1],
            ['gizmo_4', '_lpos', vec3(90, 100)],
          ],
        }),
      );
      const scene = sceneText([
        instance('Plain', 'Hill'),
        instance('Changed', 'Hill', {
          set: [
            [own, '_renderUVMode', 1],
            [own, '_thickness', 40],
            [polygon, '_friction', 0.9],
            ['gizmo_2', '_lpos', vec3(510, 50)],
          ],
          children: [['Hill', handle(9, [780, 300])]],
        }),
        instance('Soft', 'Hill', { set: [[own, '_physcisOnOff', false]] }),
        instance('Outer', 'World', {
          set: [
            [`Nested>${own}`, '_offsetCollider.y', 7],
            ['Nested>gizmo_1', '_lpos', vec3(750, 0)],
          ],
        }),
      ]);
      const found = await open(scene, {
        prefabs: [hill, world],
        names: ['uvMode', 'thickness', 'friction', 'offsetCollider', 'renderMode'],
      });
      const plain = {
        points: HILL,
        uvMode: 1,
        thickness: 0,
        friction: 0.2,
        renderMode: 0,
        offsetCollider: { x: 0, y: 5 },
      };
      expect(found.Plain).to.deep.include(plain);
      expect(found.Changed).to.deep.include({
        ...plain,
        uvMode: 2,
        thickness: 40,
        friction: 0.9,
        points: [...HILL.with(2, [510, 50]), [780, 300]],
      });
      expect(found.Changed.children.length).to.equal(_editWhenRun ? 5 : 0);
      expect(found['Outer/Nested']).to.deep.include({
        ...plain,
        renderMode: 1,
        offsetCollider: { x: 0, y: 14 },
        points: HILL.with(0, [90, 100]).with(3, [750, 0]),
      });
      expect([found.Plain.pieces.length > 0, found.Soft.pieces.length]).to.eql([true, 0]);
    });
  }

  it('lets an instance turn physics on, and a terrain follow one inside an instance', async () => {
    const set = [[`Hill:${PLUGIN}`, '_physcisOnOff', true]];
    const copy = instance('Copy', 'World', { set, children: [['Hill', colliderNode({ _friction: 0.5 })]] });
    const grass = terrain('Grass', [], { ...BAND, _syncOnOff: true, _syncTarget: null });
    const scene = sceneText([copy, grass], [link(partOf(grass, PLUGIN), '_syncTarget', copy, 'Hill')]);
    const found = await open(scene, { prefabs: [node('World', {}, terrain('Hill', HILL))] });
    expect([found['Copy/Hill'].pieces[0].friction, found['Copy/Hill'].children]).to.eql([0.5, []]);
    expect(found.Grass.curve).to.eql(found['Copy/Hill'].curve);
  });

  it('converts a terrain that was added to an instance', async () => {
    const made = terrain('Unused', HILL, { _editWhenRun: true });
    const copy = instance('Copy', 'Empty', {
      components: [['Empty', ...made._components]],
      children: [['Empty', ...made._children]],
    });
    made._components.forEach((each) => (each.node = copy));
    made._children.forEach((each) => (each._parent = copy));
    await open(sceneText([copy]), { prefabs: [node('Empty')] });
    await engine.call('move', 'Copy/gizmo_4', 0, 0);
    expect((await engine.call('terrains')).Copy.points).to.eql(HILL.with(0, [0, 0]));
  });
});
