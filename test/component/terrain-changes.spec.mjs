// A terrain in a running game, while the scene round it changes.
import { Contact2DType, director, Layers, RigidBody2D } from 'cc';
import { expect } from 'chai';
import { CurveTexture2D } from '../../extensions/curve-texture-2d/assets/index.ts';
import { boundsOf, hills, points, seeded } from '../support/shapes.mjs';
import { addNode, drawnMeshes, drawnTriangles, liveResources, makeFrame, stage, step } from '../support/stage.mjs';
import { addBall, addTerrain, piecesIn } from '../support/terrain.mjs';

const FLAT = points(100, 300, 700, 300);
const LOW = points(100, 200, 500, 200);
const rounded = (list) => Object.values(boundsOf(list.flat())).map((value) => Math.round(value) + 0);

describe('a follower', () => {
  for (const [name, change, height] of [
    ['takes another target', (other) => ({ syncTarget: other.node }), 200],
    ['stops following', () => ({ syncOnOff: false }), 50],
  ]) {
    for (const enabled of [true, false]) {
      it(`that ${name} keeps nothing of a target destroyed in that frame${enabled ? '' : ', while disabled'}`, () => {
        const old = addTerrain({ controlPoints: FLAT });
        const follower = addTerrain({ controlPoints: points(0, 50, 900, 50), syncOnOff: true, syncTarget: old.node });
        step();
        Object.assign(follower, change(addTerrain({ controlPoints: LOW })), { enabled });
        old.node.destroy();
        step();
        expect(follower.heightAt(400)).to.equal(height);
      });
    }
  }

  it('keeps the shape of a target that is destroyed before the first draw', () => {
    const target = addTerrain({ controlPoints: FLAT });
    const follower = addTerrain({ syncOnOff: true, syncTarget: target.node });
    target.node.destroy();
    step();
    expect(follower.heightAt(400)).to.equal(300);
  });

  it('follows a new terrain on the same node once that is assigned again', () => {
    const target = addTerrain({ controlPoints: FLAT });
    const { node } = target;
    const follower = addTerrain({ syncOnOff: true, syncTarget: node });
    step();
    target.destroy();
    step();
    node.addComponent(CurveTexture2D).controlPoints = LOW;
    follower.syncTarget = node;
    expect(follower.heightAt(400)).to.equal(200);
  });

  it('reports the shape that it had and the one that it gets, also if that is none', () => {
    const follower = addTerrain({ controlPoints: FLAT });
    const seen = [];
    step();
    follower.on(CurveTexture2D.CHANGED, ({ from, to, bounds }) => seen.push([from, to, bounds.minY, bounds.maxY]));
    for (const controlPoints of [LOW, []]) {
      Object.assign(follower, { syncOnOff: true, syncTarget: addTerrain({ controlPoints }).node });
      step();
    }
    expect(seen).to.eql([
      [0, 400, 200, 300],
      [0, 0, 200, 200],
    ]);
  });
});

describe('a terrain', () => {
  it('meshes nothing while no camera sees its layer', () => {
    const terrain = addTerrain({ controlPoints: hills(2000), thickness: 50 });
    step();
    const [drawn, { meshBuffers }] = [drawnTriangles(), liveResources()];
    stage.camera.visibility = Layers.Enum.UI_3D;
    step();
    expect(liveResources().meshBuffers).to.be.at.most(meshBuffers);
    stage.camera.visibility = terrain.node.layer;
    step();
    expect(drawnTriangles()).to.eql(drawn);
  });

  it('draws what a new one would, in the same order, through jumps and zooms of the camera', () => {
    const loop = [...hills(300), ...points(30000, -200, 0, -200)];
    const properties = { controlPoints: loop, closed: true, smoothness: 2, renderMode: 1 };
    Object.assign(properties, { spFrame: makeFrame(32, 32), fillFrame: makeFrame(64, 64) });
    const terrain = addTerrain(properties);
    const summary = ({ node }) =>
      drawnMeshes(node).map(({ texture, triangles }) => [
        texture === properties.fillFrame.texture.getGFXTexture(),
        triangles.length,
        rounded(triangles),
      ]);
    const random = seeded(5);
    for (let jump = 0; jump < 12; jump++) {
      stage.camera.node.setPosition(40000 * random() - 5000, 300, 1000);
      stage.camera.orthoHeight = [300, 2000, 9000][Math.floor(3 * random())];
      const fresh = addTerrain(properties);
      step();
      expect(summary(terrain)).to.eql(summary(fresh));
      fresh.node.destroy();
    }
  });

  for (const hasBody of [false, true]) {
    it(`is whole after a pool hands it back within a frame${hasBody ? ', with its own body' : ''}`, () => {
      const terrain = addTerrain({ controlPoints: FLAT, physicsOnOff: true, thickness: 40 });
      if (hasBody) terrain.node.addComponent(RigidBody2D).type = 0;
      step(2);
      const before = liveResources();
      terrain.node.removeFromParent();
      terrain.controlPoints = LOW;
      terrain.node.parent = addNode('Level', { x: 50, y: 20 });
      step(2);
      expect([rounded(drawnTriangles()), rounded(piecesIn(terrain)), liveResources()]).to.eql([
        [150, 180, 550, 220],
        [150, 180, 550, 220],
        before,
      ]);
    });
  }

  it('keeps its colliders in place under a new parent, and far from the origin', () => {
    const terrain = addTerrain({ controlPoints: points(9e6, 100, 9e6 + 400, 100), physicsOnOff: true });
    step();
    terrain.node.parent = addNode('Level', { x: 0, y: -9e6 });
    const ball = addBall(9e6 + 200, 130 - 9e6);
    step(90);
    expect(ball.node.worldPosition.y + 9e6).to.be.closeTo(110, 1);
  });

  it('scales its colliders when that happens in a contact callback or a pause', () => {
    const terrain = addTerrain({ controlPoints: FLAT, physicsOnOff: true, thickness: 40 });
    terrain.on(Contact2DType.BEGIN_CONTACT, () => terrain.node.setScale(1.5, 1, 1));
    step(2);
    const ball = addBall(400, 312);
    step(20);
    expect(rounded(piecesIn(terrain))).to.eql([150, 260, 1050, 300]);
    ball.node.destroy();
    director.pause();
    terrain.node.setScale(-1, 1, 1);
    step();
    director.resume();
    step();
    expect(rounded(piecesIn(terrain))).to.eql([-700, 260, -100, 300]);
  });
});
