import { expect } from 'chai';
import {
  CurveTexture2D,
  DestructibleTerrain,
  TerrainLayers,
  TerrainProps,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addNode, makeFrame, stage, step } from '../../../support/stage.mjs';

function addTrees() {
  const terrain = addNode('Ground').addComponent(CurveTexture2D);
  terrain.controlPoints = Array.from({ length: 200 }, (_, i) => ({ x: 100 * i, y: 300 + 40 * Math.sin(i / 2) }));
  const layer = terrain.node.addComponent(TerrainLayers).addLayer();
  const props = terrain.node.addComponent(TerrainProps);
  Object.assign(props, { spriteFrames: [makeFrame(16, 32)], spacing: 110, minScale: 0.5, margin: 1000 });
  step();
  return { terrain, layer, props };
}

function lookAt(x) {
  stage.camera.node.setPosition(x, 300, 1000);
  step();
}

/** Each prop has a scale of its own, which tells it from the others. */
const poses = (props, isWanted = () => true) =>
  props.nodes
    .filter((node) => isWanted(node.position.x))
    .map(({ position, angle, scale }) => [position.x, position.y, angle, scale.x].map((each) => each.toFixed(4)));

const EDITS = {
  'a crater': ({ terrain, layer }) => layer.sculpt(400, terrain.heightAt(400), 150, -200),
  'a moved point': ({ terrain }) => terrain.setPoint(4, 430, 150),
  'a new point': ({ terrain }) => terrain.insertPoint(4, 350, 420),
  'a removed point': ({ terrain }) => terrain.removePoint(4),
  'new points': ({ terrain }) => {
    terrain.controlPoints = terrain.controlPoints.map(({ x, y }, i) => ({ x, y: i === 4 || i === 150 ? 200 : y }));
  },
};

describe('TerrainProps on edited ground', () => {
  for (const [name, edit] of Object.entries(EDITS)) {
    it(`moves only the props near ${name}`, () => {
      const scene = addTrees();
      const isFar = (x) => Math.abs(x - 400) > 200;
      const [far, all] = [poses(scene.props, isFar), poses(scene.props)];
      edit(scene);
      step();
      expect(poses(scene.props, isFar)).to.eql(far).and.have.length.above(9);
      expect(poses(scene.props)).not.to.eql(all);
      for (const { position } of scene.props.nodes) {
        expect(position.y).to.be.closeTo(scene.terrain.heightAt(position.x), 1e-3);
      }
    });

    it(`keeps collected props away after ${name} under them, out of view`, () => {
      const scene = addTrees();
      const isNear = (x) => x < 900;
      for (const node of scene.props.nodes) scene.props.remove(node);
      lookAt(9000);
      edit(scene);
      step();
      lookAt(400);
      expect(poses(scene.props, isNear)).to.eql([]);
      scene.props.restoreAll();
      step();
      expect(poses(scene.props, isNear)).to.have.length.above(6);
    });
  }

  for (const cut of ['carveCircle', 'addCircle']) {
    it(`hides the props in a ${cut} until a reset, but for one that was collected`, () => {
      const { terrain, props } = addTrees();
      const ground = terrain.node.addComponent(DestructibleTerrain);
      const gapTo = (x) => Math.hypot(x - 400, terrain.heightAt(x) - 300);
      props.remove(props.nodes.find((node) => gapTo(node.position.x) < 150));
      step();
      const [outside, all] = [poses(props, (x) => gapTo(x) > 200), poses(props)];
      ground[cut](400, 300, 200);
      step();
      expect(poses(props))
        .to.eql(outside)
        .and.have.length.below(all.length - 1);
      ground.reset();
      step();
      expect(poses(props)).to.eql(all);
    });
  }

  it('keeps the props above a tunnel, and beside a cut that is far away', () => {
    const { terrain, props } = addTrees();
    terrain.thickness = 300;
    const ground = terrain.node.addComponent(DestructibleTerrain);
    const all = poses(props);
    ground.carveCircle(400, 150, 90);
    ground.carveCircle(5000, 300, 90);
    step();
    expect(terrain.contains(400, 150)).to.equal(false);
    expect(poses(props)).to.eql(all);
  });
});
