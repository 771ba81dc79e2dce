import { CircleCollider2D, ERigidBody2DType, instantiate, RigidBody2D, Sprite, Director, director } from 'cc';
import { expect } from 'chai';
import {
  CurveTexture2D,
  StyledTerrain,
  TerrainFill,
  TerrainProps,
  TerrainStyle,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import * as kit from '../../../support/stage.mjs';

const { addNode, fixtures, loadPrefab, makeFrame, save, saveAndLoad, stage, step, takeWarnings } = kit;

function addProps(settings = {}) {
  const terrain = addNode('Ground').addComponent(CurveTexture2D);
  terrain.controlPoints = Array.from({ length: 200 }, (_, i) => ({ x: 200 * i, y: 300 + 60 * Math.sin(i) }));
  const props = terrain.node.addComponent(TerrainProps);
  Object.assign(props, { spriteFrames: [makeFrame(16, 32)], spacing: 100 }, settings);
  step();
  return { terrain, props };
}

function coinPrefab(type = ERigidBody2DType.Static) {
  const coin = addNode('Coin', { parent: null });
  coin.setScale(2, 2, 1);
  if (type !== null) coin.addComponent(RigidBody2D).type = type;
  coin.addComponent(CircleCollider2D);
  addNode('Shine', { parent: coin });
  // The engine's compiled instantiation needs prefab data that only the editor writes.
  return Object.assign(loadPrefab(save(coin)), { optimizationPolicy: 1 });
}

function lookAt(x) {
  stage.camera.node.setPosition(x, 300, 1000);
  step();
}

const places = (props) => props.nodes.map(({ worldPosition: { x, y } }) => `${x.toFixed(3)} ${y.toFixed(3)}`);

function expectOnGround({ terrain, props }) {
  expect(props.nodes).to.have.length.above(5);
  for (const { worldPosition } of props.nodes) {
    const { position } = terrain.nearestWorld(worldPosition.x, worldPosition.y);
    expect(Math.hypot(position.x - worldPosition.x, position.y - worldPosition.y)).to.be.below(1e-3);
  }
}

describe('TerrainProps', () => {
  it('stands on ground whose z scale is 0, from a child node', () => {
    const terrain = addNode().addComponent(CurveTexture2D);
    terrain.controlPoints = [0, 800].map((x) => ({ x, y: 400 }));
    terrain.node.setScale(1, 1, 0);
    const props = addNode('Props', { parent: terrain.node }).addComponent(TerrainProps);
    props.spriteFrames = [makeFrame(8, 8)];
    step(2);
    expect(props.nodes[0].worldPosition.y).to.be.closeTo(400, 1);
  });

  it('mixes sprites and prefabs, on the ground and square to it', () => {
    const { terrain, props } = addProps({ prefabs: [coinPrefab(), null], minScale: 1.5, maxScale: 1.5, spacing: 50 });
    expectOnGround({ terrain, props });
    const kinds = props.nodes.map((node) => `${node.getComponent(Sprite) ? 'sprite' : node.name} ${node.scale.x}`);
    expect(Array.from(new Set(kinds)).sort()).to.eql(['Coin 3', 'sprite 1.5']);
    for (const { position, angle } of props.nodes) {
      const { tangent } = terrain.nearest(position.x, position.y);
      expect(angle).to.be.closeTo((Math.atan2(tangent.y, tangent.x) * 180) / Math.PI, 1e-3);
    }
  });

  it('has nodes only near the view, reuses them, and shows the same on the way back', () => {
    const { props } = addProps();
    const before = places(props);
    const everSeen = new Set();
    for (let x = 400; x < 30000; x += 290) {
      lookAt(x);
      const xs = props.nodes.map(({ position }) => position.x);
      expect(xs).to.eql(xs.slice().sort((a, b) => a - b));
      expect(xs[xs.length - 1] - x).to.be.within(400, 400 + 256 + 128);
      expect(x - xs[0]).to.be.below(400 + 256 + 128);
      for (const node of props.nodes) everSeen.add(node);
    }
    expect(everSeen.size).to.be.below(20);
    lookAt(400);
    expect(places(props)).to.eql(before);
  });

  it('follows an edit in the same frame, and ignores one far away', () => {
    const { terrain, props } = addProps();
    lookAt(10000);
    const before = places(props);
    terrain.setPoint(2, 400, 2000);
    step();
    expect(places(props)).to.eql(before);
    terrain.setPoint(50, 10000, 500);
    step();
    expect(places(props)).to.not.eql(before);
    expectOnGround({ terrain, props });
  });

  for (const kind of ['Static', 'no'].concat(kit.isRealEngine ? 'Animated' : [])) {
    it(`takes colliders with ${kind} body along, also after an edit that follows the physics step`, () => {
      const { terrain, props } = addProps({ prefabs: [coinPrefab(ERigidBody2DType[kind] ?? null)], spriteFrames: [] });
      const expectColliders = () => {
        expectOnGround({ terrain, props });
        expect(fixtures()).to.have.length(props.nodes.length);
        for (const { fixture, collider } of fixtures()) {
          const { x, y } = collider.node.worldPosition;
          expect(fixture.TestPoint({ x: x / 32, y: y / 32 })).to.be.true;
        }
      };
      lookAt(5000);
      expectColliders();
      director.once(Director.EVENT_AFTER_PHYSICS, () => terrain.setPoint(25, 5000, 450));
      step(3);
      expectColliders();
    });
  }

  it('keeps away what was removed or destroyed, until it is restored', () => {
    const { props } = addProps({ prefabs: [coinPrefab()], spriteFrames: [] });
    const before = places(props);
    const [first, second] = props.nodes;
    expect([props.remove(first.children[0]), props.remove(first), props.remove(stage.canvas)]).to.eql([
      true,
      false,
      false,
    ]);
    second.destroy();
    step();
    expect(places(props)).to.eql(before.slice(2));
    [20000, 400].forEach(lookAt);
    expect(places(props)).to.eql(before.slice(2));
    props.restoreAll();
    step();
    expect(places(props)).to.eql(before);
  });

  it('is thinned out by a gate, and looks again when the gate or its version changes', () => {
    const { props } = addProps({ spacing: 10 });
    const all = places(props);
    const gate = { version: 0, chance: 0.5, chanceAt: (x) => (x < 200 ? 0 : gate.chance) };
    const shown = () => (step(), places(props));
    props.gate = gate;
    const half = shown();
    expect(props.nodes[0].position.x).to.be.at.least(200);
    Object.assign(gate, { version: 1, chance: 1 });
    expect(shown()).to.eql(all.filter((place) => parseFloat(place) >= 200));
    expect(shown()).to.include.members(half);
    expect(half.length / shown().length).to.be.within(0.35, 0.65);
    props.gate = null;
    expect(shown()).to.eql(all);
  });

  it('stands on a turned, scaled terrain from another node', () => {
    const { terrain } = addProps({ spriteFrames: [] });
    const props = addNode('Trees', { x: 70, y: -30 }).addComponent(TerrainProps);
    Object.assign(props, { terrain, spriteFrames: [makeFrame(8, 8)], spacing: 100 });
    step();
    terrain.node.angle = 10;
    terrain.node.setScale(0.5, 0.5, 1);
    step();
    expectOnGround({ terrain, props });
  });

  it('moves from the top of an island to its floor when a style makes it a cave', () => {
    const { terrain, props } = addProps({ maxSlope: 30, spacing: 50 });
    terrain.closed = true;
    terrain.controlPoints = [
      [100, 100],
      [100, 500],
      [700, 500],
      [700, 100],
    ].map(([x, y]) => ({ x, y }));
    const styled = Object.assign(terrain.addComponent(StyledTerrain), { style: addNode().addComponent(TerrainStyle) });
    const levels = () => (step(), Array.from(new Set(props.nodes.map(({ position }) => position.y > 300))));
    expect(levels()).to.eql([true]);
    styled.fill = TerrainFill.CAVE;
    expect(levels()).to.eql([false]);
  });

  it('is neither saved nor doubled, also with two on one node', () => {
    const { terrain, props } = addProps();
    const second = Object.assign(terrain.node.addComponent(TerrainProps), { spriteFrames: [makeFrame(4, 4)], seed: 2 });
    step();
    expect(JSON.stringify(save(terrain.node))).to.not.include('cc.Sprite"');
    for (const copy of [instantiate(terrain.node), saveAndLoad(terrain.node)]) {
      copy.parent = stage.canvas;
      step();
      expect(copy.getComponents(TerrainProps).map(places)).to.eql([props, second].map(places));
      expect(copy.getComponentsInChildren(Sprite)).to.have.length(props.nodes.length + second.nodes.length);
    }
  });

  it('frees its nodes when disabled, and recovers when a script destroys them all', () => {
    const { terrain, props } = addProps();
    const before = places(props);
    for (const component of [props, terrain]) {
      component.enabled = false;
      step(2);
      expect(terrain.node.getComponentsInChildren(Sprite)).to.eql([]);
      component.enabled = true;
    }
    step();
    for (const child of terrain.node.children.slice()) child.destroy();
    step(2);
    expect(places(props)).to.eql(before);
  });

  it('leaves a prop that a script has moved where it is while the view scrolls', () => {
    const { props } = addProps();
    const node = props.nodes[6];
    node.setPosition(node.position.x, 999, 0);
    lookAt(600);
    expect(node.position.y).to.equal(999);
  });

  it('refuses bad values from code, and warns once about saved ones and a missing terrain', () => {
    const { props } = addProps();
    expect(() => (props.spacing = 0)).to.throw(/spacing .* but is 0/);
    expect(() => props.remove(null)).to.throw(/must be a Node/);
    props._spacing = NaN;
    props.onRestore();
    addNode('Lost').addComponent(TerrainProps);
    step(3);
    expect(takeWarnings().map((text) => text.slice(0, 36))).to.eql([
      'TerrainProps on "Ground": spacing mu',
      'TerrainProps on "Lost": Set its terr',
    ]);
    expect(props.nodes).to.have.length.within(4, 7);
  });
});
