import { instantiate } from 'cc';
import { expect } from 'chai';
import {
  CurveTexture2D,
  CurveType,
  CutoutMode,
  DestructibleTerrain,
  EndlessTerrain,
  PatchReceiver,
  PatchSender,
  TerrainCutout,
  TerrainLayers,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { HeadlessTerrain } from '../../../../node/index.ts';
import { addField, addGround as addInkedGround, DOWN } from '../../../support/ink-stage.mjs';
import { coverCounter, points } from '../../../support/shapes.mjs';
import {
  addNode,
  drawnTriangles,
  fixtures,
  liveResources,
  makeFrame,
  saveAndLoad,
  step,
  takeWarnings,
} from '../../../support/stage.mjs';
import { addTerrain, isSolid } from '../../../support/terrain.mjs';

const SQUARE = { controlPoints: points(-50, -50, 50, -50, 50, 50, -50, 50), closed: true, sortInXDirection: false };

const addGround = (properties, place) =>
  addTerrain({ controlPoints: points(0, 400, 800, 400), thickness: 300, physicsOnOff: true, ...properties }, place);

function addCutout(parent, x, y, properties) {
  const terrain = addTerrain({ ...SQUARE, curveType: CurveType.LINEAR, physicsOnOff: true }, { parent, x, y });
  return Object.assign(terrain.addComponent(TerrainCutout), properties);
}

/** After a frame, whether a world place is ground. Meshes, colliders and `contains` must agree. */
function isGround(terrain, x, y) {
  step();
  const drawn = coverCounter(drawnTriangles(terrain.node))({ x, y }) > 0;
  expect([isSolid(terrain, x, y), terrain.containsWorld(x, y)], `at ${x}, ${y}`).to.eql([drawn, drawn]);
  return drawn;
}

describe('DestructibleTerrain', () => {
  it('can be cut before the first frame, at the depth of a frame that was just set', () => {
    const terrain = addGround({ thickness: 0, spFrame: makeFrame(16, 256) });
    expect(terrain.addComponent(DestructibleTerrain).carveCircle(400, 200, 20)).to.be.closeTo(400 * Math.PI, 2);
    expect([isGround(terrain, 400, 200), isGround(terrain, 400, 160)]).to.eql([false, true]);
  });

  it('is saved and copied with its cuts, and each copy has its own', () => {
    const terrain = addGround();
    const ground = terrain.addComponent(DestructibleTerrain);
    ground.carveCircle(400, 300, 50);
    ground.addCircle(100, 500, 50);
    const copies = [saveAndLoad(terrain.node), instantiate(terrain.node)];
    const text = terrain.exportLevel();
    ground.reset();
    for (const node of copies) {
      node.parent = terrain.node.parent;
      const copy = node.getComponent(CurveTexture2D);
      expect([isGround(copy, 400, 300), isGround(copy, 100, 500), copy.exportLevel()]).to.eql([false, true, text]);
    }
  });

  it('reports saved cuts that it cannot read, and keeps their text', () => {
    const terrain = addGround();
    const ground = terrain.addComponent(DestructibleTerrain);
    ground._cuts = '{"removed":[[1,2]]}';
    expect([isGround(terrain, 400, 300), ground._cuts]).to.eql([true, '{"removed":[[1,2]]}']);
    expect(takeWarnings().join()).to.match(/The saved cuts\.removed\[0\] must be/);
  });

  it('hides its cuts while it is disabled, and refuses new ones', () => {
    const terrain = addGround();
    const ground = terrain.addComponent(DestructibleTerrain);
    ground.carveCircle(400, 390, 50);
    ground.enabled = false;
    expect(isGround(terrain, 400, 390)).to.equal(true);
    expect(() => ground.carveCircle(0, 0, 5)).to.throw(/disabled/);
    const copy = addGround();
    copy.importLevel(terrain.exportLevel());
    for (const cuts of [ground, copy.getComponent(DestructibleTerrain)]) {
      expect(cuts.enabled).to.equal(false);
      cuts.enabled = true;
      expect(isGround(cuts.getComponent(CurveTexture2D), 400, 390)).to.equal(false);
    }
  });

  it('frees all that its cuts made when it is destroyed', () => {
    const terrain = addGround();
    step();
    const before = fixtures().length;
    const ground = terrain.addComponent(DestructibleTerrain);
    ground.carveCircle(400, 390, 50);
    step();
    ground.destroy();
    step();
    expect([isGround(terrain, 400, 390), fixtures().length]).to.eql([true, before]);
    expect(liveResources().fixtures).to.equal(before);
  });

  it("cuts a follower's colliders too, which keeps the holes when its ground is destroyed", () => {
    const terrain = addGround();
    const follower = addGround({ thickness: 40, physicsThickness: 40, syncTarget: terrain.node, syncOnOff: true });
    const ground = terrain.addComponent(DestructibleTerrain);
    ground.carveCircle(400, 400, 50);
    ground.addCircle(100, 500, 50);
    const found = () =>
      [
        [400, 390],
        [460, 390],
        [460, 340],
        [100, 500],
      ].map(([x, y]) => isGround(follower, x, y));
    expect(found()).to.eql([false, true, false, false]);
    expect(() => follower.addComponent(DestructibleTerrain).carveCircle(0, 0, 5)).to.throw(/follows another/);
    follower.getComponent(DestructibleTerrain).destroy();
    terrain.node.destroy();
    step();
    expect(found()).to.eql([false, true, false, false]);
  });

  for (const [what, partOf] of Object.entries({ node: ({ node }) => node, component: (terrain) => terrain })) {
    it(`leaves its holes in a follower without colliders when the ground's ${what} is destroyed`, () => {
      const terrain = addGround();
      const follower = addGround({ thickness: 200, physicsOnOff: false, syncTarget: terrain.node, syncOnOff: true });
      const ground = terrain.addComponent(DestructibleTerrain);
      ground.carveCircle(400, 220, 50);
      step();
      partOf(terrain).destroy();
      step(2);
      const drawn = coverCounter(drawnTriangles(follower.node));
      expect(points(400, 221, 500, 221).map(drawn)).to.eql([0, 1]);
      if (what === 'component') ground.destroy();
      step(2);
    });
  }

  it('cuts the same art from a follower whether or not its node was ever active', () => {
    const terrain = addGround({ thickness: 0, spFrame: makeFrame(16, 256) });
    terrain.addComponent(DestructibleTerrain).carveCircle(400, 140, 50);
    const probes = Array.from({ length: 30 }, (_, i) => ({ x: 401, y: 20 + 10 * i }));
    const [active, neverActive] = [terrain.node, instantiate(terrain.node)].map((syncTarget) => {
      const follower = addGround({ thickness: 390, physicsOnOff: false, syncTarget, syncOnOff: true });
      step();
      return probes.map(coverCounter(drawnTriangles(follower.node)));
    });
    expect(neverActive).to.include(0).and.eql(active);
  });

  it('keeps its cuts through an origin shift', () => {
    const world = addNode('World');
    const terrain = addGround({}, { parent: world });
    const follow = addNode('Car', { parent: world });
    Object.assign(terrain.addComponent(EndlessTerrain), { follow, shiftDistance: 2048, hillHeight: 0 });
    terrain.addComponent(DestructibleTerrain).carveCircle(10240 + 400, -100, 50);
    terrain.node.setPosition(0, 300);
    follow.setPosition(10240, 0);
    step(2);
    expect([terrain.node.position.x, isGround(terrain, 400, 200), isGround(terrain, 460, 200)]).to.eql([
      -10240,
      false,
      true,
    ]);
  });

  it("keeps a painted material's friction on the surface beside a hole", () => {
    const terrain = addGround();
    const layers = terrain.addComponent(TerrainLayers);
    layers.addLayer().paint(layers.addMaterial({ friction: 0.01 }), 400, 400, 300);
    terrain.addComponent(DestructibleTerrain).carveCircle(400, 400, 30);
    step();
    const frictions = fixtures().filter((fixture) => coverCounter([fixture.points])({ x: 460, y: 399.8 }) > 0);
    expect(new Set(frictions.map(({ collider }) => collider.friction))).to.eql(new Set([0.01]));
  });

  it('leaves ink where ground remains, and takes it from the hole', () => {
    const field = addField();
    const terrain = addInkedGround(field.node);
    const owners = () => [200, 235].map((x) => field.ownerAt({ x, y: 250 }));
    field.splat(1, { x: 200, y: 250 }, DOWN, 70);
    expect(owners()).to.eql([1, 1]);
    terrain.addComponent(DestructibleTerrain).carveCircle(200, -50, 20);
    step();
    expect(owners()).to.eql([null, 1]);
  });
});

describe('TerrainCutout', () => {
  it('warns once that its followers are not shown', () => {
    const cutout = addCutout(addGround().node, 400, 250);
    const follower = addGround({ syncTarget: cutout.node, syncOnOff: true });
    step(3);
    expect(takeWarnings().map((text) => /follow a cut-out are neither drawn/.test(text))).to.eql([true]);
    follower.syncOnOff = false;
    step();
    expect(cutout.problems.current.size).to.equal(0);
  });

  it("follows its node and its points, and is gone while it is off or someone else's", () => {
    const terrain = addGround();
    const cutout = addCutout(terrain.node, 200, 250);
    const { node } = cutout;
    expect([
      isGround(terrain, 200, 250),
      isGround(terrain, 260, 250),
      isSolid(node.getComponent(CurveTexture2D), 200, 290),
    ]).to.eql([false, true, false]);
    node.angle = 45;
    expect(terrain.contains(260, 250)).to.equal(false);
    node.getComponent(CurveTexture2D).setPoint(1, 100, -100);
    expect(isGround(terrain, 320, 250)).to.equal(false);
    node.active = false;
    expect(isGround(terrain, 200, 250)).to.equal(true);
    node.active = true;
    const other = addGround();
    node.parent = other.node;
    expect([isGround(terrain, 200, 250), isGround(other, 200, 250)]).to.eql([true, false]);
  });

  it("applies in sibling order, under a game's cuts, and outlasts a reset", () => {
    const terrain = addGround();
    addCutout(terrain.node, 200, 400);
    const adding = addCutout(terrain.node, 240, 400, { mode: CutoutMode.ADD });
    const found = () => [170, 220, 270].map((x) => isGround(terrain, x, x > 250 ? 430 : 380));
    expect(found()).to.eql([false, true, true]);
    adding.node.setSiblingIndex(0);
    expect(found()).to.eql([false, false, true]);
    const ground = terrain.addComponent(DestructibleTerrain);
    ground.addCircle(170, 380, 10);
    ground.carveCircle(270, 430, 10);
    expect(found()).to.eql([true, false, false]);
    ground.reset();
    expect(found()).to.eql([false, false, true]);
  });

  it('reaches a server by level file and by patch, and is not baked in by an import', () => {
    const terrain = addGround();
    const { node } = addCutout(terrain.node, 200, 250);
    const server = new HeadlessTerrain();
    server.importLevel(terrain.exportLevel());
    terrain.importLevel(terrain.exportLevel());
    const [sender, receiver] = [new PatchSender(terrain), new PatchReceiver(server)];
    expect(server.contains(200, 250)).to.equal(false);
    node.setPosition(600, 250);
    expect(sender.takePatches().map((patch) => receiver.apply(patch))).to.eql(['applied']);
    expect([server.contains(200, 250), server.contains(600, 250), isGround(terrain, 200, 250)]).to.eql([
      true,
      false,
      true,
    ]);
    node.destroy();
    step();
    sender.takePatches().forEach((patch) => receiver.apply(patch));
    expect([server.contains(600, 250), isGround(terrain, 600, 250)]).to.eql([true, true]);
  });

  it('applies while the ground is inactive', () => {
    const terrain = addGround();
    const { node } = addCutout(terrain.node, 200, 250);
    terrain.node.active = false;
    expect(terrain.contains(200, 250)).to.equal(false);
    node.active = false;
    expect(terrain.contains(200, 250)).to.equal(true);
  });

  it('is kept through a level file by a terrain without the child, and by copies of that', () => {
    const terrain = addGround();
    addCutout(terrain.node, 200, 250);
    const loaded = addGround();
    loaded.importLevel(terrain.exportLevel());
    const copy = instantiate(loaded.node);
    copy.parent = loaded.node.parent;
    loaded.getComponent(DestructibleTerrain).reset();
    expect([loaded, copy.getComponent(CurveTexture2D)].map((each) => isGround(each, 200, 250))).to.eql([false, false]);
  });

  for (const isActive of [true, false]) {
    it(`is not baked into a level that is saved as it is destroyed, on an ${isActive ? '' : 'in'}active node`, () => {
      const terrain = addGround();
      const cutout = addCutout(terrain.node, 400, 300);
      step();
      terrain.node.active = isActive;
      expect(JSON.parse(terrain.exportLevel()).parts).to.have.property('cuts');
      cutout.destroy();
      expect(JSON.parse(terrain.exportLevel()).parts ?? {}).to.not.have.property('cuts');
    });
  }

  it('is forgotten when it is destroyed without ever having been active', () => {
    const terrain = addGround();
    terrain.node.active = false;
    const [first] = [200, 400].map((x) => addCutout(terrain.node, x, 300));
    const solidAt = () => [200, 400].map((x) => terrain.contains(x, 300));
    expect(solidAt()).to.eql([false, false]);
    first.node.destroy();
    step();
    terrain.node.active = true;
    step();
    expect(solidAt()).to.eql([true, false]);
  });

  it('gives its terrain back when it alone is destroyed without ever having been active', () => {
    const terrain = addGround();
    terrain.node.active = false;
    const cutout = addCutout(terrain.node, 400, 300);
    const own = Object.assign(cutout.getComponent(CurveTexture2D), { filled: true });
    expect(terrain.contains(400, 300)).to.equal(false);
    cutout.destroy();
    step();
    terrain.node.active = true;
    expect([isGround(own, 400, 300), terrain.contains(400, 300)]).to.eql([true, true]);
  });

  it('cannot be cut itself, and is a terrain like any other once it is removed', () => {
    const cutout = addCutout(addGround().node, 200, 250);
    const ground = cutout.addComponent(DestructibleTerrain);
    addCutout(cutout.node, 0, 0);
    step();
    expect(() => ground.carveCircle(0, 0, 5)).to.throw(/is a cut-out/);
    expect(takeWarnings().join()).to.match(/parent is a cut-out too/);
    cutout.node.children.at(-1).setPosition(60, 0);
    cutout.destroy();
    const terrain = ground.getComponent(CurveTexture2D);
    expect([isGround(terrain, 180, 250), isGround(terrain, 230, 250)]).to.eql([true, false]);
  });

  it('says why it cuts nothing', () => {
    const terrain = addGround();
    addCutout(terrain.node, 200, 250).getComponent(CurveTexture2D).closed = false;
    addCutout(addNode(), 0, 0);
    expect(isGround(terrain, 200, 250)).to.equal(true);
    expect(takeWarnings().sort().join()).to.match(/parent has no CurveTexture2D.*must be a loop/);
  });
});
