import { CircleCollider2D, instantiate, RigidBody2D, UIOpacity } from 'cc';
import { expect } from 'chai';
import fc from 'fast-check';
import {
  CurvePointNodes,
  CurveTexture2D,
  TerrainRenderMode,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addNode, drawnTriangles, saveAndLoad, stage, step, takeWarnings } from '../../../support/stage.mjs';

// prettier-ignore
const HILL = [[100, 200], [250, 300], [400, 220], [600, 260]];
const pointsOf = (terrain) => terrain.controlPoints.map(({ x, y }) => [Math.round(x) + 0, Math.round(y) + 0]);
const widthsOf = (terrain) => terrain.controlPoints.map((_, i) => terrain.getPointShape(i).width);

function addTerrain(properties = {}) {
  const terrain = Object.assign(addNode('Ground').addComponent(CurveTexture2D), properties);
  terrain.setPoints(
    HILL.map(([x, y]) => ({ x, y })),
    [{}, { width: 2 }, { width: 3 }],
  );
  return { terrain, driver: terrain.node.addComponent(CurvePointNodes) };
}

function countChanges(terrain) {
  const counter = { changes: 0 };
  terrain.on(CurveTexture2D.CHANGED, () => counter.changes++);
  step(2);
  return Object.assign(counter, { changes: 0 });
}

describe('CurvePointNodes', () => {
  it('leaves the terrain alone until it has nodes', () => {
    const { terrain, driver } = addTerrain();
    driver.container = addNode('Empty');
    step();
    expect(pointsOf(terrain)).to.eql(HILL);
  });

  it('converts to nodes and back, keeping points and shapes', () => {
    const { terrain, driver } = addTerrain();
    Object.assign(terrain.node, { angle: 30 }).setScale(-2, 0.5, 1);
    const nodes = driver.createNodes();
    expect(driver.createNodes()).to.have.ordered.members(nodes);
    expect(nodes.map(({ position }) => [position.x, position.y])).to.eql(HILL);
    step();
    nodes[1].setPosition(260, 350, 0);
    driver.removeNodes();
    expect(terrain.node.getChildByName('Points')).to.equal(null);
    step();
    expect(pointsOf(terrain)).to.eql([HILL[0], [260, 350], HILL[2], HILL[3]]);
    expect(widthsOf(terrain)).to.eql([1, 2, 3, 1]);
    expect(nodes.some((node) => node.isValid)).to.equal(false);
  });

  it("does not destroy nodes that hold the user's work", () => {
    const { driver } = addTerrain();
    const nodes = driver.createNodes();
    nodes[0].addComponent(UIOpacity);
    addNode('Flag', { parent: nodes[1] });
    driver.removeNodes();
    const own = addNode('Own');
    driver.nodes = [own];
    driver.removeNodes();
    step();
    expect([...nodes, own].map((node) => node.isValid)).to.eql([true, true, false, false, true]);
  });

  it('follows children that are added, hidden, reordered and destroyed', () => {
    const { terrain, driver } = addTerrain({ sortInXDirection: false });
    const nodes = driver.createNodes();
    step();
    addNode('Extra', { parent: driver.container, x: 700, y: 100 });
    nodes[0].active = false;
    nodes[2].setSiblingIndex(0);
    nodes[3].destroy();
    terrain.flush();
    expect(pointsOf(terrain)).to.eql([HILL[2], HILL[1], [700, 100]]);
    expect(widthsOf(terrain)).to.eql([3, 2, 1]);
    driver.container.destroy();
    step(2);
    expect(pointsOf(terrain)).to.have.length(3);
  });

  it("takes listed nodes from anywhere into the terrain's space, and passes over empty slots", () => {
    const { terrain, driver } = addTerrain();
    const holder = addNode('Holder', { x: 100, y: 100 });
    driver.nodes = [addNode('A', { x: 50, y: 60 }), null, addNode('B', { parent: holder, x: 150, y: 0 })];
    terrain.node.setPosition(50, 20, 0);
    terrain.node.setScale(2, 2, 1);
    step();
    expect(pointsOf(terrain).flat()).to.eql([0, 20, 100, 40]);
  });

  it('keeps each shape with its node on a sorted curve, however the nodes move', () => {
    const { terrain, driver } = addTerrain();
    const nodes = driver.createNodes();
    const places = fc.uniqueArray(fc.integer({ min: -900, max: 900 }), { minLength: 4, maxLength: 4 });
    terrain.flush();
    const holds = (xs) => {
      xs.forEach((x, i) => nodes[i].setPosition(x, i, 0));
      terrain.flush();
      const sorted = xs.map((x, i) => [x, i]).sort(([a], [b]) => a - b);
      expect(pointsOf(terrain)).to.eql(sorted);
      expect(widthsOf(terrain)).to.eql(sorted.map(([, i]) => [1, 2, 3, 1][i]));
    };
    fc.assert(fc.property(places, holds), { seed: 1, numRuns: 60 });
    holds([400, 300, 200, 100]);
    terrain.sortInXDirection = false;
    terrain.flush();
    expect(pointsOf(terrain).map(([x]) => x)).to.eql([400, 300, 200, 100]);
    expect(widthsOf(terrain)).to.eql([1, 2, 3, 1]);
  });

  it('draws a body where physics put it in the same frame, also on a follower that rebuilds first', () => {
    const follower = addNode('Follower').addComponent(CurveTexture2D);
    const { terrain, driver } = addTerrain();
    Object.assign(follower, { syncTarget: terrain.node, syncOnOff: true });
    const weight = addNode('Weight', { x: 300, y: 500 });
    weight.addComponent(RigidBody2D);
    weight.addComponent(CircleCollider2D);
    driver.nodes = [addNode('Hook', { x: 100, y: 100 }), weight];
    for (const each of [terrain, follower]) each.renderMode = TerrainRenderMode.VERTICAL_MODE;
    step(30);
    expect(weight.worldPosition.y).to.be.below(470);
    for (const { node } of [terrain, follower]) {
      const top = Math.max(...drawnTriangles(node).flatMap((triangle) => triangle.map(({ y }) => y)));
      expect(top).to.be.closeTo(weight.worldPosition.y, 0.02);
    }
  });

  it('rebuilds nothing for bodies at rest, or when the terrain moves with its nodes', () => {
    const { terrain, driver } = addTerrain();
    const nodes = driver.createNodes();
    const counter = countChanges(terrain);
    for (let frame = 0; frame < 10; frame++) {
      terrain.node.angle += 7.3;
      terrain.node.setPosition(frame * 13.7, 0, 0);
      step();
    }
    for (const node of nodes) node.addComponent(RigidBody2D).gravityScale = 0;
    step(10);
    expect(counter.changes).to.equal(0);
    nodes[1].setPosition(250, 301, 0);
    step();
    expect(counter.changes).to.equal(1);
  });

  it('overrules edits while enabled, and allows them while disabled', () => {
    const { terrain, driver } = addTerrain();
    driver.createNodes();
    step();
    terrain.removePoint(0);
    step();
    expect(pointsOf(terrain)).to.eql(HILL);
    expect(widthsOf(terrain)).to.eql([1, 2, 3, 1]);
    driver.enabled = false;
    terrain.setPoint(0, 0, 0);
    step();
    expect(pointsOf(terrain)[0]).to.eql([0, 0]);
    expect(terrain.core.features.filter(({ isActive }) => isActive)).to.eql([]);
    driver.enabled = true;
    step();
    expect(pointsOf(terrain)).to.eql(HILL);
  });

  for (const [how, copy] of Object.entries({ instantiate, saveAndLoad })) {
    it(`drives a copy from its own nodes after ${how}`, () => {
      const { terrain, driver } = addTerrain();
      driver.createNodes();
      step();
      const twin = copy(terrain.node);
      twin.parent = stage.canvas;
      twin.getChildByName('Points').children[0].setPosition(0, 0, 0);
      step();
      expect(pointsOf(twin.getComponent(CurveTexture2D))).to.eql([[0, 0], ...HILL.slice(1)]);
      expect(widthsOf(twin.getComponent(CurveTexture2D))).to.eql([1, 2, 3, 1]);
      expect(pointsOf(terrain)).to.eql(HILL);
    });
  }

  it('warns once of a node that is out of range, and keeps the shape until it is back', () => {
    const { terrain, driver } = addTerrain();
    const nodes = driver.createNodes();
    nodes[2].setPosition(400, -2e7, 0);
    step(3);
    expect(takeWarnings().join()).to.match(/^CurvePointNodes on "Ground": [^,]*"Point 3"[^,]*$/);
    expect(pointsOf(terrain)).to.eql(HILL);
    nodes[2].setPosition(400, 0, 0);
    step();
    expect(pointsOf(terrain)[2]).to.eql([400, 0]);
  });

  it('says nothing of a terrain that is scaled flat, or removed', () => {
    const { terrain, driver } = addTerrain();
    driver.createNodes();
    terrain.node.setScale(0, 0, 1);
    step();
    expect(pointsOf(terrain)).to.eql(HILL);
    terrain.destroy();
    step(2);
  });
});
