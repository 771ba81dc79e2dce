import { expect } from 'chai';
import {
  CurvePointNodes,
  CurveTexture2D,
  CurveType,
  DestructibleTerrain,
  EndlessTerrain,
  PatchReceiver,
  PatchSender,
  StyledTerrain,
  TerrainCutout,
  TerrainFill,
  TerrainHeightmap,
  TerrainLayers,
} from '../../extensions/curve-texture-2d/assets/index.ts';
import { HeadlessTerrain } from '../../node/index.ts';
import { addNode, makeFrame, step, takeWarnings } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

const LOOP = [-300, 300, 300, -300].map((x, i) => ({ x, y: i < 2 ? -200 : 200 }));
const SHAPE = { closed: true, thickness: 100, curveType: CurveType.LINEAR, controlPoints: LOOP };

/** Each adds its component to a node, set up so that `probe` gives another answer. */
const FEATURES = {
  endless: (node) => Object.assign(node.addComponent(EndlessTerrain), { seed: 5, follow: addNode() }),
  style: (node) => Object.assign(node.addComponent(StyledTerrain), { fill: TerrainFill.CAVE }),
  heightmap: (node) => Object.assign(node.addComponent(TerrainHeightmap), { image: makeFrame(2, 2) }),
  layers(node) {
    const layers = node.addComponent(TerrainLayers);
    layers.addLayer().sculpt(0, 200, 80, 30);
    return layers;
  },
  cuts(node) {
    const ground = node.addComponent(DestructibleTerrain);
    ground.carveCircle(0, 200, 80);
    return ground;
  },
};

function probe(terrain) {
  const { position, normal } = terrain.nearest(0, 300);
  const hit = terrain.raycast({ x: 0, y: 300 }, { x: 0, y: 0 });
  return [position.y, normal.y, hit?.position.y ?? 0].map((value) => value.toFixed(3)).join();
}

function addInactive() {
  const node = addNode();
  node.active = false;
  return Object.assign(node.addComponent(CurveTexture2D), SHAPE);
}

describe('a feature component on a node that was never active', () => {
  for (const [name, add] of Object.entries(FEATURES)) {
    function answers() {
      const active = addTerrain(SHAPE);
      const without = probe(active);
      add(active.node);
      step();
      expect(probe(active)).not.to.equal(without);
      return { without, applied: probe(active), level: active.exportLevel() };
    }

    it(`${name}: applies, and stops when it is disabled or removed`, () => {
      const { without, applied } = answers();
      const terrain = addInactive();
      const copy = new HeadlessTerrain();
      const [sender, receiver] = [new PatchSender(terrain), new PatchReceiver(copy)];
      const expectBoth = (answer, title) => {
        // The patches first, so that nothing else has looked for the change.
        for (const patch of sender.takePatches()) receiver.apply(patch);
        expect([probe(terrain), probe(copy)], title).to.eql([answer, answer]);
      };
      receiver.apply(sender.snapshot());
      const component = add(terrain.node);
      expectBoth(applied, 'added');
      component.enabled = false;
      expectBoth(without, 'disabled');
      component.enabled = true;
      expectBoth(applied, 'enabled');
      component.destroy();
      expectBoth(without, 'destroyed');
      step();
      add(terrain.node);
      expectBoth(applied, 'added again');
      terrain.node.active = true;
      step();
      expectBoth(applied, 'activated');
    });

    it(`${name}: is let go of when it was destroyed frames ago`, () => {
      const { without } = answers();
      const terrain = addInactive();
      const component = add(terrain.node);
      probe(terrain);
      component.destroy();
      step();
      expect(probe(terrain)).to.equal(without);
    });

    it(`${name}: comes with a level, also in the frame in which the old one is destroyed`, () => {
      const { applied, level } = answers();
      const terrain = addInactive();
      terrain.importLevel(level);
      expect(probe(terrain)).to.equal(applied);
      terrain.node.components.at(-1).destroy();
      terrain.importLevel(level);
      step();
      expect([probe(terrain), terrain.exportLevel()]).to.eql([applied, level]);
    });

    if (name === 'style') continue;
    it(`${name}: shows on an active follower`, () => {
      const { without, applied } = answers();
      const terrain = addInactive();
      const follower = addTerrain({ syncTarget: terrain.node, syncOnOff: true });
      step();
      const component = add(terrain.node);
      step();
      expect(probe(follower)).to.equal(applied);
      component.destroy();
      step();
      expect(probe(follower)).to.equal(without);
    });
  }
});

describe('a cut-out on a node that was never active', () => {
  it('applies once the node is active, also on a copy, and stops when it is disabled or removed', () => {
    const terrain = addInactive();
    const copy = new HeadlessTerrain();
    const [sender, receiver] = [new PatchSender(terrain), new PatchReceiver(copy)];
    const expectHole = (isThere, title) => {
      step();
      for (const patch of sender.takePatches()) receiver.apply(patch);
      expect([terrain.contains(0, 190), copy.contains(0, 190)], title).to.eql([!isThere, !isThere]);
    };
    receiver.apply(sender.snapshot());
    const child = addTerrain(SHAPE, { parent: terrain.node, y: 200 });
    child.node.setScale(0.1, 0.1, 1);
    const cutout = child.addComponent(TerrainCutout);
    terrain.node.active = true;
    expectHole(true, 'activated');
    cutout.enabled = false;
    expectHole(false, 'disabled');
    cutout.enabled = true;
    expectHole(true, 'enabled');
    cutout.destroy();
    expectHole(false, 'destroyed');
  });
});

describe('point nodes under endless ground', () => {
  it('rebuild nothing on idle frames, and shape the curve once the ground is off', () => {
    const terrain = addTerrain({ physicsOnOff: true });
    const nodes = terrain.node.addComponent(CurvePointNodes).createNodes();
    const endless = FEATURES.endless(terrain.node);
    let changes = 0;
    step(2);
    terrain.on(CurveTexture2D.CHANGED, () => changes++);
    const sender = new PatchSender(terrain);
    step(5);
    expect([changes, sender.takePatches()]).to.eql([0, []]);
    nodes[1].setPosition(-160, 123, 0);
    step(2);
    expect(changes).to.equal(0);
    expect(takeWarnings().join('|')).to.match(/^[^|]*no effect while the ground is generated\.$/);
    endless.enabled = false;
    step();
    expect(terrain.heightAt(-160)).to.be.closeTo(123, 0.01);
  });
});
