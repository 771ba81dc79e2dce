// The fixture is never regenerated. If this fails, a class id or a serialized field has changed under users' scenes.
import { deserialize, Details, director, js } from 'cc';
import { expect } from 'chai';
import '../../extensions/curve-texture-2d/assets/features/endless/engine/EndlessTerrain.ts';
import '../../extensions/curve-texture-2d/assets/features/heightmap/engine/TerrainHeightmap.ts';
import '../../extensions/curve-texture-2d/assets/features/layers/engine/TerrainLayers.ts';
import WITH_PARTS from '../fixtures/level-v1-parts.json';
import VERSION_1 from '../fixtures/level-v1.json';
import SCENE from '../fixtures/saved-v1.scene';
import { expectFrozen } from '../support/levels.mjs';
import { fixtures, makeFrame, step } from '../support/stage.mjs';

function openScene(frame) {
  const details = new Details();
  const { scene } = deserialize(structuredClone(SCENE), details);
  details.uuidObjList.forEach((owner, i) => (owner[details.uuidPropList[i]] = frame));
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
