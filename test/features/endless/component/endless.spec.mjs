import { BoxCollider2D, CircleCollider2D, ERigidBody2DType, instantiate, RigidBody2D, Vec2 } from 'cc';
import { expect } from 'chai';
import {
  CurveTexture2D,
  EndlessTerrain,
  TerrainHeightmap,
  TerrainLayers,
  TerrainMover,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addEndlessWorld } from '../../../support/endless-world.mjs';
import * as kit from '../../../support/stage.mjs';

const { addNode, drawnTriangles, fixtures, isRealEngine, liveResources, saveAndLoad, stage, step, takeWarnings } = kit;

const countNodes = (node) => node.children.reduce((sum, child) => sum + countNodes(child), 1);

/** The top of the colliders at a world x. */
function colliderTop(all, x) {
  const heights = all.flatMap(({ points }) =>
    points.flatMap((a, i) => {
      const b = points[(i + 1) % points.length];
      return (a.x - x) * (b.x - x) <= 0 && a.x !== b.x ? [a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x)] : [];
    }),
  );
  return Math.max(...heights);
}

function addBall(world) {
  const node = addNode('Ball', { x: 0, y: world.terrain.heightAtWorld(0) + 21 });
  node.addComponent(RigidBody2D).allowSleep = false;
  Object.assign(node.addComponent(CircleCollider2D), { radius: 20 }).apply();
  world.endless.follow = node;
  return node.getComponent(RigidBody2D);
}

describe('EndlessTerrain', () => {
  it('keeps node, fixture and buffer counts flat over 1,000,000 px, with a follower and props', function () {
    this.timeout(240000);
    const world = addEndlessWorld({ shiftDistance: 20000, rampLength: 0 });
    const most = [{}, {}];
    for (let x = 0; x <= 1000000; x += 500) {
      world.moveTo(x);
      step();
      const counts = { ...liveResources(), nodes: countNodes(stage.scene), points: world.terrain.core.curve.count };
      const peak = most[x < 250000 ? 0 : 1];
      for (const key in counts) peak[key] = Math.max(peak[key] ?? 0, counts[key]);
    }
    expect(world.endless.followX).to.be.closeTo(1000000, 1e-3);
    expect(most[0].fixtures).to.be.within(20, 200);
    for (const key in most[0]) expect(most[1][key], key).to.be.at.most(1.15 * most[0][key]);
  });

  it('has the same ground, colliders and props after slow frames, fast frames from beyond and a jump, under a heightmap', () => {
    const reach = (route) => {
      kit.resetStage();
      const world = addEndlessWorld({ seed: 7 });
      const image = kit.makeFrame(7, 5, (x, y) => [36 * x, 60 * y, 0]);
      Object.assign(world.terrain.addComponent(TerrainHeightmap), { image, worldScale: 30, alongNormal: true });
      for (const x of route.concat(50000)) {
        world.moveTo(x);
        step();
      }
      const all = fixtures();
      const xs = Array.from({ length: 200 }, (_, i) => 49000 + 10 * i);
      return {
        ground: xs.map((x) => [world.terrain.heightAt(x), world.grass.heightAt(x)]),
        colliders: xs.map((x) => colliderTop(all, x).toFixed(3)),
        props: world.props.nodes.map(({ position, scale }) =>
          [position.x, position.y, scale.x].map((n) => n.toFixed(3)),
        ),
      };
    };
    const jumped = reach([]);
    expect(jumped.props).to.have.length.above(5);
    expect(reach(Array.from({ length: 40 }, (_, i) => 47000 + 75 * i))).to.eql(jumped);
    expect(reach([-3e6, 56000, 54000, 52000])).to.eql(jumped);
  });

  for (const start of [0, -20000, 9998000, 9e9]) {
    it(`has no seam in mesh or collider while it streams from x = ${start}`, () => {
      const world = addEndlessWorld({ shiftDistance: 2000, rampLength: 0 });
      for (let x = start; x < start + 6000; x += 600) {
        world.moveTo(x);
        step(2);
        const [all, drawn] = [fixtures(), drawnTriangles(world.terrain.node).map((points) => ({ points }))];
        const centre = world.runner.worldPosition.x;
        expect(Math.abs(centre)).to.be.at.most(2000);
        for (let at = Math.round(centre - 384); at < centre + 384; at += 8) {
          const height = world.terrain.heightAtWorld(at);
          // The tolerance of half a pixel is square to slopes of up to 35°.
          expect(colliderTop(all, at)).to.be.closeTo(height, 0.62);
          expect(colliderTop(drawn, at)).to.be.closeTo(height, 0.01);
        }
      }
    });
  }

  it('shifts the origin without disturbing a rolling body', () => {
    const roll = (shiftDistance) => {
      kit.resetStage();
      const world = addEndlessWorld({ shiftDistance, heightFunction: (x) => -x / 2 + 20 * Math.sin(x / 200) });
      const body = addBall(world);
      const shifts = [];
      world.endless.node.on(EndlessTerrain.ORIGIN_SHIFTED, ({ x }) => shifts.push(x));
      body.linearVelocity = new Vec2(30, -15);
      step(200);
      return { shifts, x: world.endless.followX, speed: body.linearVelocity.x, world: body.node.worldPosition.x };
    };
    const [plain, shifted] = [roll(0), roll(1024)];
    expect(plain.shifts).to.eql([]);
    expect(shifted.shifts).to.have.length.above(1);
    expect(shifted.x).to.be.above(2500).and.closeTo(plain.x, 1);
    expect(shifted.speed).to.be.closeTo(plain.speed, 0.05);
    expect(shifted.world - shifted.shifts.reduce((sum, x) => sum + x)).to.be.closeTo(plain.world, 1);
  });

  it('takes along listed nodes, colliders without a body, and animated bodies', () => {
    const world = addEndlessWorld({ shiftDistance: 4000 });
    const outside = addNode('Outside', { parent: stage.scene });
    world.endless.alsoShifted = [outside, null, world.runner];
    const boxes = [addNode('Bare', { x: 5000, y: 900 })];
    if (isRealEngine) {
      boxes.push(addNode('Lift', { x: 5000, y: 1200 }));
      boxes[1].addComponent(RigidBody2D).type = ERigidBody2DType.Animated;
    }
    for (const box of boxes) box.addComponent(BoxCollider2D);
    step();
    world.runner.setPosition(5000, 0, 0);
    step();
    expect([outside, world.runner].map(({ worldPosition }) => worldPosition.x)).to.eql([-5120, -120]);
    for (const box of boxes) {
      expect(fixtures().find(({ collider }) => collider.node === box).points[0].x).to.be.closeTo(-120, 2);
    }
  });

  it('carries a mover along for ever at its speed', () => {
    const world = addEndlessWorld();
    const mover = Object.assign(world.runner.addComponent(TerrainMover), { terrain: world.terrain, speed: 6000 });
    step();
    for (let frame = 0; frame < 80; frame++) {
      const { x, y } = world.runner.position;
      step();
      expect(Math.hypot(world.runner.position.x - x, world.runner.position.y - y)).to.be.within(99, 100.001);
    }
    expect(mover.distance).to.be.closeTo(8100, 1e-6);
  });

  it('keeps what an edit layer sculpted while that ground is away', () => {
    const { terrain, moveTo } = addEndlessWorld();
    const plain = terrain.heightAt(300);
    terrain.addComponent(TerrainLayers).addLayer('Bump').sculpt(300, plain, 150, 40);
    const sculpted = terrain.heightAt(300);
    for (const x of [2000, 4000, 6000, 4000, 2000, 0]) {
      moveTo(x);
      step();
    }
    expect(terrain.heightAt(300))
      .to.equal(sculpted)
      .and.be.above(plain + 30);
  });

  it('follows the view when it has no node to follow', () => {
    const { terrain, endless } = addEndlessWorld({ follow: null });
    stage.camera.node.setPosition(-70000, 0, 1000);
    step(2);
    expect(terrain.heightAt(-70000)).to.be.closeTo(endless.groundAt(-70000), 0.05);
  });

  it('saves its settings and not its points, and gives the old points back', () => {
    const { terrain, endless, moveTo } = addEndlessWorld({ seed: 3, follow: null });
    const own = addNode().addComponent(CurveTexture2D);
    moveTo(0);
    Object.assign(terrain, { smoothness: 4, closed: true });
    step();
    for (const node of [saveAndLoad(terrain.node), instantiate(terrain.node)]) {
      node.parent = stage.canvas;
      expect(node.getComponent(CurveTexture2D).controlPoints).to.eql(own.controlPoints);
      expect(node.getComponent(CurveTexture2D).heightAt(1500)).to.equal(terrain.heightAt(1500)).and.be.a('number');
    }
    Object.assign(own, { smoothness: 4, closed: true });
    endless.enabled = false;
    expect(terrain.getCurvePoints()).to.eql(own.getCurvePoints());
    endless.enabled = true;
    expect(terrain.length).to.be.above(4096);
    endless.destroy();
    step();
    expect(terrain.getCurvePoints()).to.eql(own.getCurvePoints());
    expect(terrain.core.features).to.eql([]);
  });

  it('leaves followers the last ground when its node is deactivated or destroyed', () => {
    const { terrain, grass, moveTo } = addEndlessWorld();
    moveTo(2e7);
    step();
    const height = terrain.heightAt(2e7);
    terrain.node.active = false;
    expect(grass.heightAt(2e7)).to.equal(height).and.be.a('number');
    terrain.node.destroy();
    step(2);
    expect(grass.heightAt(2e7)).to.equal(height);
  });

  it('refuses bad values from code, and warns once about saved ones', () => {
    const { terrain, endless } = addEndlessWorld({ seed: 3 });
    const height = terrain.heightAt(100);
    expect(() => (endless.maxSlope = 90)).to.throw(/maxSlope .* 0 to 85, but is 90/);
    expect(() => (endless.seed = NaN)).to.throw(/seed/);
    expect(() => (endless.heightFunction = 5)).to.throw(/must be a function/);
    expect(() => (endless.heightFunction = () => NaN)).to.throw(/heightFunction\(/);
    expect([endless.seed, endless.heightFunction]).to.eql([3, null]);
    endless._radius = -1;
    endless.onRestore();
    step(3);
    expect(takeWarnings().join('|')).to.match(/^EndlessTerrain on "Ground": radius [^|]*$/);
    expect([endless.radius, terrain.heightAt(100)]).to.eql([-1, height]);
  });

  it('warns once when the height function fails on the way, and when its points are edited', () => {
    const { terrain, moveTo } = addEndlessWorld({ heightFunction: (x) => (x > 5000 ? Infinity : 0) });
    terrain.removePoint(40);
    for (let x = 0; x < 9000; x += 1000) {
      moveTo(x);
      step();
    }
    const [edited, failed, ...rest] = takeWarnings();
    expect([edited, failed, rest.length].join()).to.match(/Edits to its control points.*but is Infinity.*,0$/);
    expect(terrain.heightAt(3000)).to.equal(0);
  });
});
