import { BoxCollider2D, director, ERigidBody2DType, RigidBody2D, Size } from 'cc';
import { expect } from 'chai';
import { CurveTexture2D, TerrainMover } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { applyPreset } from '../../../../extensions/curve-texture-2d/assets/features/presets/presets.ts';
import { MoverEnd } from '../../../../extensions/curve-texture-2d/assets/features/mover/travel.ts';
import { addNode, isRealEngine, saveAndLoad, stage, step, takeWarnings } from '../../../support/stage.mjs';

function addMover(
  settings,
  points = [
    [0, 0],
    [100, 0],
  ],
) {
  const terrain = addNode('Track').addComponent(CurveTexture2D);
  terrain.controlPoints = points.map(([x, y]) => ({ x, y }));
  const node = addNode('Cart', { parent: terrain.node });
  const mover = Object.assign(node.addComponent(TerrainMover), settings);
  const ends = [];
  node.on(TerrainMover.REACHED_END, () => ends.push(mover.distance));
  const track = (frames) => Array.from({ length: frames }, () => (step(), Math.round(node.position.x)));
  return { terrain, node, mover, ends, track };
}

describe('TerrainMover', () => {
  it('covers the same distance in every frame, however the points are spaced', () => {
    const { node } = addMover({ speed: 300 }, [
      [0, 0],
      [40, 10],
      [300, 200],
      [340, 200],
      [900, 0],
    ]);
    for (let frame = 0; frame < 150; frame++) {
      const { x, y } = node.position;
      step();
      expect(Math.hypot(node.position.x - x, node.position.y - y)).to.be.closeTo(5, 0.05);
    }
  });

  it('repeats, stops or turns back at an end, and says so', () => {
    const run = (settings) => {
      const { track, ends } = addMover({ speed: 1800, ...settings });
      return [track(8), ends.length];
    };
    expect(run({})).to.eql([[30, 60, 90, 20, 50, 80, 10, 40], 2]);
    expect(run({ speed: -1800, distance: 100 })).to.eql([[70, 40, 10, 80, 50, 20, 90, 60], 2]);
    expect(run({ atEnd: MoverEnd.STOP })).to.eql([[30, 60, 90, 100, 100, 100, 100, 100], 1]);
    expect(run({ atEnd: MoverEnd.PING_PONG })).to.eql([[30, 60, 90, 80, 50, 20, 10, 40], 2]);
  });

  it('is in the same place after one long frame as after many short ones', () => {
    const slow = addMover({ speed: 1730, atEnd: MoverEnd.PING_PONG });
    step(30);
    slow.mover.enabled = false;
    const fast = addMover({ speed: 1730, atEnd: MoverEnd.PING_PONG });
    director.tick(0.5);
    expect(fast.mover.distance).to.be.closeTo(slow.mover.distance, 1e-6).and.closeTo(65, 1e-6);
  });

  it('goes round a preset loop, off its surface and turned with it, under another parent', () => {
    const { terrain, node, mover, ends } = addMover({ speed: 3000, lift: 20 });
    applyPreset(terrain, 'loop', { width: 400, height: 400 });
    terrain.node.setPosition(300, 200, 0);
    mover.terrain = terrain;
    node.parent = addNode('Elsewhere', { x: -50 });
    for (let frame = 0; frame < 30; frame++) {
      step();
      const { position, normal } = terrain.sampleAtWorld(mover.distance);
      const { m04, m05, m12, m13 } = node.worldMatrix;
      expect(Math.hypot(m12 - position.x - 20 * normal.x, m13 - position.y - 20 * normal.y)).to.be.below(1e-3);
      expect(Math.hypot(m04 - normal.x, m05 - normal.y)).to.be.below(1e-5);
    }
    expect([terrain.closed, ends.length]).to.eql([true, 1]);
  });

  // The stand-in has no Animated bodies.
  if (isRealEngine) {
    it('carries a crate on an Animated body', () => {
      const { node } = addMover({ speed: 30 });
      const crate = addNode('Crate', { y: 21 });
      for (const [owner, type, width] of [
        [node, 'Animated', 100],
        [crate, 'Dynamic', 20],
      ]) {
        owner.addComponent(RigidBody2D).type = ERigidBody2DType[type];
        Object.assign(owner.addComponent(BoxCollider2D), { size: new Size(width, 20), friction: 1 }).apply();
      }
      step(120);
      expect(node.position.x).to.be.closeTo(60, 1e-3);
      expect(crate.position.x).to.be.closeTo(60, 5);
    });
  }

  it('waits on a curve without points, and is saved with its place', () => {
    const { terrain, mover } = addMover({ speed: 60, distance: 10 }, []);
    step(2);
    const copy = saveAndLoad(terrain.node);
    copy.getComponent(CurveTexture2D).controlPoints = [0, 100].map((x) => ({ x, y: 0 }));
    copy.parent = stage.canvas;
    step();
    expect([mover.distance, copy.getComponentInChildren(TerrainMover).distance]).to.eql([10, 11]);
  });

  it('refuses bad values, and a terrain that it would carry along', () => {
    const { terrain, mover } = addMover({});
    expect(() => (mover.speed = Infinity)).to.throw(/speed/);
    expect(() => (mover.atEnd = 3)).to.throw(/atEnd/);
    terrain.node.addComponent(TerrainMover);
    step(3);
    expect(takeWarnings().join('|')).to.match(/^[^|]*moves with it\.$/);
    expect(terrain.node.position.x).to.equal(0);
  });
});
