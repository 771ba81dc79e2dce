// The fixtures are never regenerated. If this fails, a class id or a serialized field has changed under users' scenes.
import { director, js, ValueType } from 'cc';
import { expect } from 'chai';
import '../../extensions/curve-texture-2d/assets/index.ts';
import WITH_PARTS from '../fixtures/level-v1-parts.json';
import VERSION_1 from '../fixtures/level-v1.json';
import BEHAVIOUR from '../fixtures/saved-v1-behaviour.json';
import SCENE from '../fixtures/saved-v1.scene';
import { expectFrozen } from '../support/levels.mjs';
import { load, makeAssets, openFeatures, WATCHERS } from '../support/saved-scene.mjs';
import { fixtures, makeFrame, step } from '../support/stage.mjs';

function openScene(frame) {
  const { scene } = load(SCENE, () => frame);
  director.runSceneImmediate(scene);
  step();
  return (name, type = 'CurveTexture2D') => scene.getChildByPath(`World/${name}`).getComponent(type);
}

describe('the scene saved by version 1', () => {
  it('holds no field that its class has stopped saving', () => {
    for (const { __type__, _id, ...fields } of SCENE.filter((entry) => !entry.__type__.startsWith('cc.'))) {
      expect(js.getClassById(__type__)?.__values__, __type__).to.include.members(Object.keys(fields));
    }
  });

  it('loads with every value', () => {
    const frame = makeFrame(64, 64);
    const find = openScene(frame);
    const level = (name) => JSON.parse(find(name).exportLevel());
    const loop = find('Loop');
    expectFrozen(loop);
    expect(level('Loop')).to.eql(VERSION_1);
    for (const each of [loop.spFrame, loop.fillFrame, loop.gizmoTag]) expect(each).to.equal(frame);
    expect([loop.gizmoVisibleOnOff, loop.gizmoColor.b, find('Follower').editWhenRun]).to.eql([false, 3, true]);
    expect(fixtures()).to.not.be.empty;
    expect(find('Follower').getCurvePoints()).to.eql(loop.getCurvePoints());
    expect(find('Sculpted', 'TerrainLayers').materials[0].frame).to.equal(frame);
    expect(find('Sculpted').heightAt(-200)).to.be.closeTo(-25, 0.25);
    const saved = level('Sculpted');
    find('Sculpted').importLevel(WITH_PARTS);
    expect(saved).to.eql(level('Sculpted'));
    expect(level('Endless').parts.endless).to.include({ seed: 7, hillHeight: 300, pointSpacing: 32, radius: 1000 });
  });
});

describe('the features in the scene saved by version 1', () => {
  const COMPONENTS = [
    'TerrainStyle',
    'StyledTerrain',
    'TerrainProps',
    'TerrainMover',
    'CurvePointNodes',
    'InkField',
    'InkBody',
  ];
  const INHERITED = ['__type__', '_name', '_objFlags', '__editorExtras__', 'node', '_enabled', '__prefab', '_id'];
  const fieldsOf = (entry) => Object.keys(entry).filter((key) => !INHERITED.includes(key));
  const ENTRIES = SCENE.flatMap((entry) => [entry, ...(entry.edges ?? [])]);
  const entriesOf = (name) => ENTRIES.filter(({ __type__ }) => js.getClassById(__type__) === js.getClassByName(name));

  /** Reads each field as a script does: `_seed` through `seed`. */
  function expectFields(object, entry, assets, path) {
    for (const key of fieldsOf(entry)) expectValue(object[key.replace(/^_/, '')], entry[key], assets, `${path}.${key}`);
  }

  function expectValue(actual, saved, assets, path) {
    if (saved === null || typeof saved !== 'object') return expect(actual, path).to.equal(saved);
    if (saved.__uuid__) return expect(actual, path).to.exist.and.equal(assets[saved.__uuid__]);
    if (Array.isArray(saved)) {
      expect(actual, path).to.have.length(saved.length);
      return saved.forEach((item, i) => expectValue(actual[i], item, assets, `${path}[${i}]`));
    }
    const entry = SCENE[saved.__id__] ?? saved;
    expect(actual, path).to.be.instanceOf(js.getClassById(entry.__type__));
    if (entry.node) expect(actual.node.name, path).to.equal(SCENE[entry.node.__id__]._name);
    else if (entry._children) expect(actual.name, path).to.equal(entry._name);
    else expectFields(actual, entry, assets, path);
  }

  it('hold a value other than the default for every field, so that a field that is not read shows', () => {
    const plain = (value) => {
      if (!(value instanceof ValueType)) return value;
      const parts = Array.from('r' in value ? 'rgba' : 'xy', (key) => [key, value[key]]);
      return { __type__: js.getClassId(value), ...Object.fromEntries(parts) };
    };
    for (const name of [...COMPONENTS, 'CurveTexture2DEdgeRule']) {
      const [entries, fresh] = [entriesOf(name), new (js.getClassByName(name))()];
      for (const key of fieldsOf(entries[0])) {
        const fallback = JSON.stringify(Array.isArray(fresh[key]) ? fresh[key].map(plain) : plain(fresh[key]));
        const isSet = entries.some((entry) => JSON.stringify(entry[key]) !== fallback);
        expect(isSet, `${name}.${key}`).to.equal(true);
      }
    }
  });

  for (const name of COMPONENTS) {
    it(`open every field of ${name}`, () => {
      const assets = makeAssets();
      const components = openFeatures(SCENE, assets).getComponentsInChildren(name);
      expect(components).to.have.length(entriesOf(name).length).and.not.be.empty;
      entriesOf(name).forEach((entry, i) => expectFields(components[i], entry, assets, name));
    });
  }

  for (const [feature, watch] of Object.entries(WATCHERS)) {
    it(`behave as they did: ${feature}`, () => {
      const assets = makeAssets();
      expect(watch(openFeatures(SCENE, assets), assets)).to.eql(BEHAVIOUR[feature]);
    });
  }
});
