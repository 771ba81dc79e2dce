// What `migrate` does to the nodes round a terrain, where a prefab instance differs from its prefab.
import { expect } from 'chai';
import { SavedFile } from '../../extensions/curve-texture-2d/source/migration/saved-file.ts';
import { SceneTrees } from '../../extensions/curve-texture-2d/source/migration/scene-tree.ts';
import { runMigrate } from '../../tools/cli/commands.ts';
import { newProject } from '../support/creator-project.mjs';
import { add, childOf, component, FILL, fill, HILL, instance, LOOP, node, partOf } from '../support/store-plugin.mjs';
import { PLUGIN, prefabFiles, readAsset, sceneText, terrain, vec3, writeAssets } from '../support/store-plugin.mjs';

describe('migrating gives a prefab instance', function () {
  this.timeout(60_000);
  let project;
  beforeEach(() => (project = newProject()));
  afterEach(() => project.remove());
  const migrate = (files) => (writeAssets(project, files), runMigrate(project.folder));

  /** A field of the instance, as the engine would load it. */
  function fieldOf(name, key, type) {
    const open = (path) => new SavedFile(path, readAsset(project, path));
    const { items } = new SceneTrees((uuid) => open(`${uuid}.prefab`)).treeOf(open('a.scene'));
    const found = items.find((item) => item.type === 'cc.Node' && item.name === name);
    return (type ? found.components.find((each) => each.type === type) : found).fields[key];
  }
  const follower = (name, target, fields, ...place) =>
    terrain(name, [], { _syncOnOff: true, _syncTarget: target, ...fields }, ...place);

  it('the place of the end of a chain, for each follower and fill', () => {
    const [inside, ground] = [fill('Inside'), terrain('Ground', LOOP, { _headTailCloseOnoff: true })];
    const dirt = follower('Dirt', ground);
    const grass = follower('Grass', dirt, { _headTailCloseOnoff: true, _innerMeshSprite: partOf(inside, FILL) });
    migrate({
      ...prefabFiles(node('Hill', {}, inside, grass, dirt, ground)),
      'a.scene': sceneText([instance('Copy', 'Hill', { set: [['Ground', '_lpos', vec3(70, 5)]] })]),
    });
    expect(['Dirt', 'Grass', 'Inside'].map((name) => fieldOf(name, '_lpos').x)).to.eql([70, 70, 70]);
  });

  it('its own place, if it does not follow as its prefab does', () => {
    const ground = terrain('Ground', HILL, {}, { _lpos: vec3(70, 5) });
    migrate({
      ...prefabFiles(node('Hill', {}, ground, follower('Dirt', ground, {}, { _lpos: vec3(9, 9) }))),
      'a.scene': sceneText([instance('Copy', 'Hill', { set: [[`Dirt:${PLUGIN}`, '_syncOnOff', false]] })]),
    });
    expect(fieldOf('Dirt', '_lpos').x).to.equal(9);
  });

  it('the pictures of handles that only it lets players drag', () => {
    const rope = terrain('Rope', HILL);
    add(childOf(rope, 'gizmo_1'), component('cc.RigidBody2D'));
    migrate({
      ...prefabFiles(rope),
      'a.scene': sceneText([instance('Copy', 'Rope', { set: [[`Rope:${PLUGIN}`, '_editWhenRun', true]] })]),
    });
    expect(fieldOf('gizmo_2', '_enabled', 'cc.Sprite')).to.equal(true);
  });
});
