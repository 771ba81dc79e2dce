import { BoxCollider2D, Contact2DType, ERigidBody2DType, instantiate, RigidBody2D, Size, Vec2 } from 'cc';
import { expect } from 'chai';
import {
  CurveTexture2D,
  EndlessTerrain,
  TerrainHeightmap,
  TerrainLayers,
  TerrainProps,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { PatchReceiver } from '../../../../extensions/curve-texture-2d/assets/features/replication/patch-receiver.ts';
import { PatchSender } from '../../../../extensions/curve-texture-2d/assets/features/replication/patch-sender.ts';
import { HeadlessTerrain } from '../../../../node/index.ts';
import {
  addNode,
  drawnMeshes,
  fixtures,
  liveResources,
  loadPrefab,
  makeFrame,
  save,
  saveAndLoad,
  stage,
  step,
  takeWarnings,
} from '../../../support/stage.mjs';

function addGround(parent) {
  const terrain = addNode('Ground', { parent }).addComponent(CurveTexture2D);
  terrain.controlPoints = Array.from({ length: 9 }, (_, i) => ({ x: 100 * i, y: 200 }));
  Object.assign(terrain, { physicsOnOff: true, friction: 0.9, spFrame: makeFrame(64, 128, [200, 0, 0]) });
  const layers = terrain.addComponent(TerrainLayers);
  layers.addMaterial({ name: 'ice', friction: 0, frame: makeFrame(64, 64, [0, 0, 200]) });
  return { terrain, layers, node: terrain.node, layer: layers.addLayer('edits') };
}

function addEdited(parent) {
  const ground = addGround(parent);
  ground.layer.paint(0, 600, 200, 100, 1, { falloff: 0.1 });
  ground.layer.sculpt(200, 200, 80, -40);
  step();
  return ground;
}

function addBox(x, y) {
  const node = addNode('Box', { x, y });
  const body = Object.assign(node.addComponent(RigidBody2D), { type: ERigidBody2DType.Dynamic });
  const collider = Object.assign(node.addComponent(BoxCollider2D), { size: new Size(20, 20), friction: 0.9 });
  collider.apply();
  return { node, body, collider };
}

const frictionsAt = (x) =>
  fixtures()
    .filter(({ points }) => points.some((p) => p.x < x) && points.some((p) => p.x > x))
    .map(({ fixture }) => fixture.GetFriction());

describe('TerrainLayers', () => {
  it('reshapes queries, meshes, colliders and followers, and leaves the points', () => {
    const { terrain, node, layer } = addEdited();
    const follower = Object.assign(addNode().addComponent(CurveTexture2D), { syncTarget: node, syncOnOff: true });
    const { node: box } = addBox(200, 230);
    step(120);
    expect([terrain.heightAt(200), follower.heightAt(200)]).to.eql([160, 160]);
    expect(box.position.y).to.be.closeTo(172, 3);
    const lowest = (root) =>
      Math.min(
        ...drawnMeshes(root)[0]
          .triangles.flat()
          .map(({ y }) => y),
      );
    expect(lowest(node)).to.equal(160 - 128);
    expect(terrain.controlPoints.map(({ y }) => y)).to.eql(Array(9).fill(200));
    layer.visible = false;
    expect(follower.heightAt(200)).to.equal(200);
  });

  it('takes props along', () => {
    const { node, layer } = addGround();
    const props = Object.assign(node.addComponent(TerrainProps), { spriteFrames: [makeFrame(16, 32)], spacing: 100 });
    step();
    layer.sculpt(400, 200, 600, 50, { falloff: 0.1 });
    step();
    expect(props.nodes).to.have.length.above(5);
    for (const { worldPosition } of props.nodes) expect(worldPosition.y).to.be.closeTo(250, 1e-3);
  });

  it('applies after a heightmap that is added later', () => {
    const { terrain, node, layer } = addGround();
    layer.sculpt(200, 200, 50, -40);
    layer.flatten(600, 190, 50);
    Object.assign(node.addComponent(TerrainHeightmap), { image: makeFrame(4, 1), strength: 100, midLevel: 0 });
    [260, 300, 190].forEach((y, i) => expect(terrain.heightAt(200 + 200 * i)).to.be.closeTo(y, 1e-6));
  });

  it('keeps a crater in endless ground that is left and comes back', () => {
    const { terrain, node, layer } = addGround();
    const rider = addNode('Rider', { x: 400 });
    node.addComponent(EndlessTerrain).follow = rider;
    const heightAfterMoveTo = (x) => {
      for (const moved of [rider, stage.camera.node]) moved.setPosition(x, 300, moved.position.z);
      step(2);
      return terrain.heightAt(400);
    };
    const bare = heightAfterMoveTo(400);
    layer.sculpt(400, bare, 80, -40);
    const dug = heightAfterMoveTo(400);
    expect(dug).to.be.closeTo(bare - 40, 0.5);
    expect([heightAfterMoveTo(50000), heightAfterMoveTo(400)]).to.eql([null, dug]);
  });

  it('brushes endless ground that is far ahead as a server does where it is streamed in', () => {
    const { terrain, node, layer } = addGround();
    const rider = addNode('Rider');
    const endless = Object.assign(node.addComponent(EndlessTerrain), { follow: rider });
    step();
    const server = new HeadlessTerrain();
    server.importLevel(terrain.exportLevel());
    server.streamAround(30000);
    const y = endless.groundAt(30000);
    for (const each of [layer, server.layers.layers[0]]) {
      expect([each.smooth(30100, y, 400), each.sculpt(30000, y, 80, -40)]).to.eql([true, true]);
    }
    expect(terrain.exportLevel()).to.equal(server.exportLevel());
    rider.setPosition(30000, 0, 0);
    step();
    expect(terrain.heightAt(30000))
      .to.equal(server.heightAt(30000))
      .and.be.below(y - 20);
  });

  it('gives the ground the friction of the strongest material, and follows a change of it', () => {
    const { layers, layer } = addEdited();
    expect([frictionsAt(400), frictionsAt(600)]).to.eql([[0.9], [0]]);
    expect([layers.materialAt(600, 200), layers.weightsAt(600, 200), layers.weightsAt(400, 0)]).to.eql([0, [1], [0]]);
    layers.materials[0].friction = 0.4;
    step();
    expect(frictionsAt(600)).to.eql([0.4]);
    layer.strength = 0.4;
    step();
    expect(frictionsAt(600)).to.eql([0.9]);
  });

  it('lets a box slide on ice and stop on the base ground', () => {
    addEdited();
    const boxes = [addBox(330, 211), addBox(530, 211)];
    step(10);
    for (const { body } of boxes) body.linearVelocity = new Vec2(3, 0);
    step(60);
    expect(boxes[0].body.linearVelocity.x).to.be.closeTo(0, 0.01);
    expect(boxes[1].body.linearVelocity.x).to.be.closeTo(3, 0.01);
  });

  it('applies the dabs of a frame to the colliders once, and keeps the pieces elsewhere', () => {
    const { terrain, layer } = addEdited();
    let changes = 0;
    terrain.on(CurveTexture2D.CHANGED, () => changes++);
    const all = () => fixtures().map(({ fixture }) => fixture);
    const before = all();
    const far = fixtures().filter(({ points }) => points.every(({ x }) => x < 250));
    for (let i = 0; i < 20; i++) layer.sculpt(600 + i, 200, 30, -1);
    expect(all()).to.have.members(before);
    step(3);
    expect(changes).to.equal(1);
    expect(far).not.to.be.empty;
    expect(all()).to.include.members(far.map(({ fixture }) => fixture));
    expect(all().length).to.be.above(before.length);
  });

  it('digs a crater from inside a contact callback', () => {
    const { terrain, layer } = addGround();
    const { node, body, collider } = addBox(400, 260);
    body.enabledContactListener = true;
    node.active = false;
    node.active = true;
    collider.on(Contact2DType.BEGIN_CONTACT, () => layer.dabCount === 0 && layer.sculpt(400, 200, 90, -50));
    step(150);
    expect(terrain.heightAt(400)).to.equal(150);
    expect(node.position.y).to.be.closeTo(162, 3);
  });

  it('survives scenes, prefabs and instantiate, each copy with layers of its own', () => {
    const { terrain, node, layer, layers } = addEdited();
    Object.assign(layer, { strength: 0.75, locked: true });
    layers.addLayer('hidden').visible = false;
    for (const copy of [saveAndLoad(node), instantiate(loadPrefab(save(node))), instantiate(node)]) {
      copy.parent = stage.canvas;
      step();
      const copied = copy.getComponent(TerrainLayers);
      expect(copied.layers.map(({ name, visible, locked }) => [name, visible, locked])).to.eql([
        ['edits', true, true],
        ['hidden', false, false],
      ]);
      expect(copy.getComponent(CurveTexture2D).getCurvePoints()).to.eql(terrain.getCurvePoints());
      expect(drawnMeshes(copy)[1].texture).to.equal(layers.materials[0].frame.texture.getGFXTexture());
      copied.layers[0].visible = false;
      expect([terrain.heightAt(200), layer.visible]).to.eql([170, true]);
    }
  });

  it('follows an undo that replaces the saved fields, and keeps its layer objects', () => {
    const { terrain, node, layers, layer } = addEdited();
    const before = saveAndLoad(node).getComponent(TerrainLayers)._layers;
    layer.sculpt(200, 160, 80, -40);
    layers.addLayer().sculpt(400, 200, 50, 30);
    layers._layers = before;
    layers.onRestore();
    expect([terrain.heightAt(200), terrain.heightAt(400), layers.layers.length]).to.eql([160, 200, 1]);
    layer.clear();
    expect(before[0].dabs).to.equal('');
  });

  it('has no effect while disabled or once destroyed', () => {
    const { terrain, node, layers } = addEdited();
    const state = () => (step(), [terrain.heightAt(200), drawnMeshes(node).length, frictionsAt(600)]);
    layers.enabled = false;
    expect(state()).to.eql([200, 1, [0.9]]);
    layers.enabled = true;
    expect(state()).to.eql([160, 2, [0]]);
    layers.destroy();
    expect(state()).to.eql([200, 1, [0.9]]);
    expect([terrain.core.features, terrain.core.surface.modifiers]).to.eql([[], []]);
  });

  it('leaves followers the shape when its node, or a parent, is deactivated or destroyed', () => {
    for (const target of ['node', 'parent']) {
      for (const end of [(node) => (node.active = false), (node) => node.destroy()]) {
        const parent = addNode();
        const { node } = addEdited(parent);
        const follower = Object.assign(addNode().addComponent(CurveTexture2D), { syncTarget: node, syncOnOff: true });
        step();
        end({ node, parent }[target]);
        step(2);
        expect(follower.heightAt(200)).to.equal(160);
      }
    }
  });

  it('draws the paint on a follower with its own materials, and says that its own layers are not used', () => {
    const { node } = addEdited();
    const follower = addGround();
    Object.assign(follower.terrain, { syncTarget: node, syncOnOff: true });
    step(2);
    expect(takeWarnings().join()).to.match(/^[^]*follows another[^]*$/);
    expect([drawnMeshes(follower.node).length, follower.layers.materialAt(600, 200)]).to.eql([2, 0]);
  });

  it('frees all that it made', () => {
    const cycle = () => {
      addEdited().node.destroy();
      step(2);
      const { meshBuffers, fixtures: count, bodies } = liveResources();
      return [meshBuffers, count, bodies];
    };
    expect(cycle()).to.eql(cycle());
    expect(fixtures()).to.eql([]);
  });

  it('warns once about bad saved data, applies the rest and keeps it', () => {
    const copy = saveAndLoad(addEdited().node);
    const layers = copy.getComponent(TerrainLayers);
    layers._layers[0].dabs = `what;${layers._layers[0].dabs}`;
    layers.materials[0].friction = -1;
    copy.parent = stage.canvas;
    step(3);
    layers.layers[0].sculpt(400, 200, 50, 10);
    step(3);
    const warnings = takeWarnings();
    expect(warnings).to.have.length(2);
    expect(warnings.join()).to.include('"Ground"').and.include('"what"').and.include('friction must be');
    expect([200, 400].map((x) => copy.getComponent(CurveTexture2D).heightAt(x))).to.eql([160, 210]);
    expect([layers._layers[0].dabs.slice(0, 5), layers.materials[0].friction]).to.eql(['what;', -1]);
    const imported = addNode().addComponent(CurveTexture2D);
    imported.importLevel(copy.getComponent(CurveTexture2D).exportLevel());
    expect(imported.heightAt(400)).to.equal(210);
  });

  it('travels in level files, where textures follow the names of their materials', () => {
    const { terrain, layers } = addEdited();
    const bare = addNode().addComponent(CurveTexture2D);
    bare.importLevel(terrain.exportLevel());
    expect([bare.heightAt(200), bare.getComponent(TerrainLayers).materialAt(600, 200)]).to.eql([160, 0]);
    expect(bare.exportLevel()).to.equal(terrain.exportLevel());

    const other = addGround();
    const { frame } = other.layers.materials[0];
    other.layers.materials.unshift(other.layers.materials[other.layers.addMaterial({ name: 'mud' })]);
    other.layers.materials.pop();
    layers.enabled = false;
    other.terrain.importLevel(terrain.exportLevel());
    expect(other.layers.materials.map((material) => [material.name, material.frame === frame])).to.eql([['ice', true]]);
    expect([other.layers.enabled, other.terrain.heightAt(200)]).to.eql([false, 200]);
  });

  it('travels in patches, which do not echo', () => {
    const { terrain, layers, layer } = addEdited();
    const copy = addNode().addComponent(CurveTexture2D);
    const [sender, receiver] = [new PatchSender(terrain), new PatchReceiver(copy)];
    receiver.apply(sender.snapshot());
    const echo = new PatchSender(copy);
    const edits = [
      () => layer.sculpt(400, 200, 50, 20),
      () => (layers.materials[0].friction = 0.05),
      () => (layer.strength = 0.5),
      () => layers.duplicateLayer(layer),
      () => (layers.enabled = false),
      () => (layers.materials[0].depth = 12),
      () => (layers.enabled = true),
      () => layers.removeMaterial(0),
    ];
    for (const edit of edits) {
      edit();
      step();
      for (const patch of sender.takePatches()) receiver.apply(patch);
      echo.takePatches();
      step();
      expect(echo.takePatches()).to.eql([]);
      expect(copy.exportLevel()).to.equal(terrain.exportLevel());
      expect(copy.getCurvePoints()).to.eql(terrain.getCurvePoints());
    }
  });

  it('sends a write to a material without waiting for a frame, even from an inactive node', () => {
    const { terrain, layers } = addEdited();
    const copy = addNode().addComponent(CurveTexture2D);
    const [sender, receiver] = [new PatchSender(terrain), new PatchReceiver(copy)];
    receiver.apply(sender.snapshot());
    terrain.node.active = false;
    layers.materials[0].friction = 0.25;
    expect(sender.takePatches().map((patch) => receiver.apply(patch))).to.eql(['applied']);
    expect(copy.getComponent(TerrainLayers).materials[0].friction).to.equal(0.25);
  });

  it('refuses a bad material', () => {
    const { layers } = addGround();
    expect(() => layers.addMaterial({ depth: -1 })).to.throw('depth must be');
    expect(() => layers.addMaterial({ frame: 'ice.png' })).to.throw('SpriteFrame');
    expect(layers.materials).to.have.length(1);
  });
});
