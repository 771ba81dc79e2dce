import { Director, director, ERigidBody2DType, PhysicsSystem2D, RigidBody2D, Vec2, Vec3 } from 'cc';
import { expect } from 'chai';
import {
  DestructibleTerrain,
  EndlessTerrain,
  TerrainCap,
  TerrainRenderMode,
  TerrainZones,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { Box } from '../../../../extensions/curve-texture-2d/assets/base/geometry/box.ts';
import { addSolid, BEGIN, describeBodies, heightOf, launch, record } from '../../../support/bodies.mjs';
import { hills, seeded } from '../../../support/shapes.mjs';
import { addNode, step, takeWarnings } from '../../../support/stage.mjs';
import { addBall, isSolid, piecesIn } from '../../../support/terrain.mjs';

const LENGTH = 60000;
const level = (y) => Array.from({ length: LENGTH / 200 + 1 }, (_, i) => ({ x: 200 * i, y }));
/** Thin, with the least range that there is. */
const addLevel = (properties, place) =>
  addSolid({ controlPoints: level(100), physicsThickness: 4, colliderRange: 1, ...properties }, place);

const xsOf = (terrain) => piecesIn(terrain).flatMap((piece) => piece.map(({ x }) => x));

function addBullet(x, y, speedX, speedY) {
  const ball = addBall(x, y, 3);
  ball.body.impl.impl.SetBullet(true);
  return launch(ball, speedX, speedY);
}

function withSystem(settings, work) {
  const system = PhysicsSystem2D.instance;
  const before = Object.fromEntries(Object.keys(settings).map((name) => [name, system[name]]));
  try {
    work(Object.assign(system, settings));
  } finally {
    Object.assign(system, before);
  }
}

describeBodies('colliderRange', () => {
  it('has colliders only round bodies that can move, while its own queries see everything', () => {
    const terrain = addLevel({ colliderRange: 2000 });
    addBall(50000, 110).body.type = ERigidBody2DType.Static;
    step();
    expect(piecesIn(terrain)).to.eql([]);
    const ball = addBall(20000, 110);
    step();
    expect(Math.min(...xsOf(terrain))).to.be.within(16500, 18000);
    expect(Math.max(...xsOf(terrain))).to.be.within(22000, 23500);
    expect(PhysicsSystem2D.instance.testPoint(new Vec2(40000, 98))).to.eql([]);
    expect(terrain.heightAt(40000)).to.be.closeTo(100, 1e-6);
    expect(terrain.raycast(new Vec2(40000, 500), new Vec2(40000, 0)).position.y).to.be.closeTo(100, 1e-6);
    ball.node.setPosition(20000, 9000, 0);
    step();
    expect(piecesIn(terrain), 'under a body far above').to.eql([]);
    ball.node.setPosition(20000, 110, 0);
    step();
    ball.node.destroy();
    step(2);
    expect(piecesIn(terrain), 'once the body is gone').to.eql([]);
  });

  it('is edited, moved and removed in a world without colliders, where a query of the engine would throw', () => {
    const terrain = addLevel();
    step();
    terrain.setPoint(3, 600, 400);
    step();
    terrain.friction = 0;
    terrain.node.setPosition(0, 50, 0);
    step();
    expect(piecesIn(terrain)).to.eql([]);
    expect(terrain.heightAtWorld(600)).to.be.closeTo(450, 1e-6);
    terrain.node.destroy();
    step(2);
  });

  it('has colliders round a Kinematic body that has none', () => {
    const terrain = addLevel({ colliderRange: 500 });
    const marker = addNode();
    marker.setPosition(30000, 110, 0);
    marker.addComponent(RigidBody2D).type = ERigidBody2DType.Kinematic;
    step();
    expect([isSolid(terrain, 30400, 98), isSolid(terrain, 10000, 98)]).to.eql([true, false]);
  });

  it('has colliders under the bodies that there are as soon as it is flushed', () => {
    addBall(30000, 110).body.type = ERigidBody2DType.Kinematic;
    const terrain = addLevel();
    terrain.flush();
    expect([isSolid(terrain, 30000, 98), isSolid(terrain, 10000, 98)]).to.eql([true, false]);
  });

  it('carries a fast ball along as it would without a range, on few colliders', () => {
    const [whole, ranged] = [0, 1].map((colliderRange) => {
      const [terrain, ball] = [addLevel({ colliderRange }), launch(addBall(100, 110.2), 100, 0)];
      const path = Array.from({ length: 20 }, () => (step(5), [ball.node.position.x, heightOf(ball)])).flat();
      const pieces = piecesIn(terrain).length;
      for (const { node } of [terrain, ball]) node.destroy();
      return { path, pieces };
    });
    ranged.path.forEach((value, i) => expect(value).to.be.closeTo(whole.path[i], 0.5));
    expect(ranged.path.at(-2)).to.be.above(5000);
    expect(ranged.pieces).to.be.below(6);
  });

  for (const body of [undefined, 'Static', 'Kinematic']) {
    it(`stops bullets that are made far away, or come from afar, with ${body ?? 'no'} body`, () => {
      addLevel({}, { body });
      step(2);
      const bullets = [addBullet(9000, 110, 0, -500), addBullet(25000, 3000, 0, -500), addBullet(41000, 900, 80, -80)];
      step(60);
      for (const bullet of bullets) expect(heightOf(bullet)).to.be.closeTo(103, 1);
    });
  }

  it('holds a body that is teleported just before the step', () => {
    addLevel();
    const bullet = addBullet(500, 110, 0, 0);
    step(2);
    director.once(Director.EVENT_BEFORE_PHYSICS, () => launch(bullet, 0, -100).node.setPosition(45000, 110, 0));
    step(3);
    expect(heightOf(bullet)).to.be.closeTo(103, 1);
  });

  it('holds a body that waited in a pool while the terrain was made', () => {
    const bullet = addBullet(500, 110, 0, 0);
    const { parent } = bullet.node;
    bullet.node.removeFromParent();
    addLevel();
    step(2);
    bullet.node.setPosition(45000, 110, 0);
    bullet.node.parent = parent;
    launch(bullet, 0, -100);
    step(3);
    expect(heightOf(bullet)).to.be.closeTo(103, 1);
  });

  it('holds a body when the terrain is teleported under it', () => {
    const terrain = addLevel();
    const bullet = addBullet(500, 110, 0, 0);
    step(2);
    terrain.node.setPosition(-45000, 0, 0);
    launch(bullet, 0, -100);
    step(3);
    expect(heightOf(bullet)).to.be.closeTo(103, 1);
  });

  it('stops a bullet in a frame of many steps', () => {
    withSystem({ maxSubSteps: 12 }, () => {
      addLevel();
      step();
      const bullet = addBullet(9000, 700, 0, -500);
      director.tick(12.5 / 60);
      expect(heightOf(bullet)).to.be.closeTo(103, 1);
    });
  });

  it("stops a bullet in a script's own steps", () => {
    withSystem({ autoSimulation: false }, (system) => {
      addLevel().flush();
      const bullet = addBullet(9000, 3000, 0, -500);
      for (let i = 0; i < 60; i++) system.step(1 / 60);
      expect(32 * bullet.body.impl.impl.GetPosition().y).to.be.closeTo(103, 1);
    });
  });

  it('lifts a body with ground that rises out of its range', () => {
    const terrain = addLevel();
    const ball = addBall(9000, 110);
    step(5);
    terrain.controlPoints = level(5000);
    step(20);
    expect(heightOf(ball)).to.be.closeTo(5010, 1);
  });

  it('lifts a body that is made far away in the frame of an edit that buries it', () => {
    const terrain = addLevel({ physicsThickness: 400 });
    step();
    const ball = addBall(30000, 110);
    terrain.controlPoints = level(300);
    step(20);
    expect(heightOf(ball)).to.be.closeTo(310, 1);
  });

  it('leaves a body under the ground that comes into range', () => {
    addLevel({ physicsThickness: 400 });
    step();
    const ball = addBall(9000, -320);
    step();
    expect(heightOf(ball)).to.be.below(-319);
  });

  it('can be turned on and off under a resting body, which notices nothing', () => {
    const terrain = addLevel({ colliderRange: 0 });
    const heard = record(terrain);
    addBall(9000, 110);
    step(5);
    const all = piecesIn(terrain).length;
    const counts = [300, 5000, 0].map((colliderRange) => {
      terrain.colliderRange = colliderRange;
      step(2);
      return piecesIn(terrain).length;
    });
    expect(counts[0]).to.be.within(1, 6);
    expect(counts[1]).to.be.within(20, 30);
    expect([counts[2], heard]).to.eql([all, [BEGIN]]);
  });

  it('keeps every piece of a terrain that falls, for its mass', () => {
    const [whole, ranged] = [0, 1].map((colliderRange) =>
      addSolid({ controlPoints: hills(12), colliderRange }, { body: 'Dynamic', y: 5000 * colliderRange }),
    );
    step();
    expect(ranged.getComponent(RigidBody2D).getMass()).to.equal(whole.getComponent(RigidBody2D).getMass());
  });

  it('is not kept by another terrain that moves', () => {
    const terrains = [0, 50].map((y) => addLevel({}, { body: 'Kinematic', y }));
    const ball = addBall(9000, 160);
    step(3);
    ball.node.destroy();
    step(2);
    expect(terrains.map(piecesIn)).to.eql([[], []]);
  });

  for (const body of [undefined, 'Static']) {
    it(`keeps a contact when the ground is edited and moved along with its rider, with ${body ?? 'no'} body`, () => {
      const terrain = addLevel({}, { body });
      const ball = addBall(30100, 110);
      ball.body.enabledContactListener = true;
      step(5);
      const heard = record(ball.collider);
      for (const { node } of [terrain, ball]) node.setPosition(node.position.x - 16384, node.position.y, 0);
      terrain.setPoint(300, LENGTH, 120);
      step(2);
      expect(heard).to.eql([]);
    });
  }

  it('holds a body on ground whose z scale is 0', () => {
    addLevel({}, { body: 'Static' }).node.setScale(1, 1, 0);
    const ball = addBall(9000, 110);
    step(20);
    expect(heightOf(ball)).to.be.closeTo(110, 1);
    expect(takeWarnings().join()).to.contain('z scale');
  });

  it('holds a body after many Animated ones were let fall and destroyed', () => {
    addLevel();
    // Older engines go on listing these as Animated.
    for (let i = 0; i < 20; i++) {
      const node = addNode();
      node.active = false;
      const body = Object.assign(node.addComponent(RigidBody2D), { type: ERigidBody2DType.Animated });
      node.active = true;
      body.type = ERigidBody2DType.Dynamic;
      node.destroy();
    }
    step();
    const ball = addBall(9000, 110);
    step(20);
    expect(heightOf(ball)).to.be.closeTo(110, 1);
  });

  it('holds a body when the steps of a frame have no limit', () => {
    withSystem({ maxSubSteps: Infinity }, () => {
      addLevel();
      const ball = addBall(9000, 110);
      step(20);
      expect(heightOf(ball)).to.be.closeTo(110, 1);
    });
  });

  it('holds a body again after a scale of 0', () => {
    const terrain = addLevel();
    step();
    terrain.node.setScale(0, 0, 1);
    const ball = addBall(9000, 112);
    step(2);
    terrain.node.setScale(1, 1, 1);
    step(20);
    expect(heightOf(ball)).to.be.closeTo(110, 1);
  });

  it('senses a sleeping body that it is teleported over', () => {
    const terrain = addLevel({ sensor: true, physicsThickness: 100 }, { x: 20000 });
    const heard = record(terrain);
    const ball = addBall(9000, 50);
    ball.body.gravityScale = 0;
    step(45);
    expect(ball.body.isAwake()).to.equal(false);
    terrain.node.setPosition(0, 0, 0);
    step(2);
    expect(heard).to.eql([BEGIN]);
  });

  it('has the band that lies outside the curve of a loop-the-loop', () => {
    const loop = Array.from({ length: 17 }, (_, i) => (i * Math.PI) / 8).map((turn) => ({
      x: 30 * turn + 300 * Math.sin(turn),
      y: 300 - 300 * Math.cos(turn),
    }));
    const controlPoints = [{ x: -900, y: 0 }, ...loop, { x: 900, y: 0 }];
    const terrains = [0, 1].map((colliderRange) =>
      addLevel({ sortInXDirection: false, drivableLoops: true, physicsThickness: 64, controlPoints, colliderRange }),
    );
    for (const { node } of terrains) node.setScale(16, 16, 1);
    const [x, y] = [16 * 400, 16 * 330];
    addBall(x, y).body.type = ERigidBody2DType.Kinematic;
    step(2);
    expect(terrains.map((terrain) => isSolid(terrain, x, y))).to.eql([true, true]);
  });

  it('carries a ball over endless ground as it would without a range, through origin shifts', () => {
    const [whole, ranged] = [0, 1].map((colliderRange) => {
      const terrain = addSolid({ physicsThickness: 4, colliderRange });
      const ball = launch(addBall(0, 110.2), 100, 0);
      const endless = terrain.addComponent(EndlessTerrain);
      Object.assign(endless, { follow: ball.node, shiftDistance: 1, heightFunction: () => 100 });
      const heard = record(terrain);
      terrain.node.on(EndlessTerrain.ORIGIN_SHIFTED, () => heard.push('shift'));
      step(100);
      expect(heightOf(ball) - heightOf(terrain)).to.be.within(109, 113);
      for (const { node } of [terrain, ball]) node.destroy();
      return heard.slice();
    });
    expect(ranged).to.eql(whole).and.include('shift');
  });

  it('does ten times the work for ten times the bodies', () => {
    const { touches } = Box.prototype;
    const [few, many] = [20, 200].map((count) => {
      const terrain = addLevel();
      const balls = Array.from({ length: count }, (_, i) => launch(addBall(100 + 280 * i, 110.2), 100, 0));
      step(2);
      let tests = 0;
      Box.prototype.touches = function (box) {
        tests++;
        return touches.call(this, box);
      };
      try {
        step(4);
      } finally {
        Box.prototype.touches = touches;
      }
      for (const { node } of [terrain, ...balls]) node.destroy();
      step();
      return tests;
    });
    expect(many / few).to.be.within(5, 13);
  });

  const ring = Array.from({ length: 60 }, (_, i) => ({
    x: 3000 + (2500 + 200 * (i % 2)) * Math.cos(i / 9.55),
    y: 1500 * Math.sin(i / 9.55),
  }));
  const KINDS = {
    ground: () => {},
    'a deep band with caps and an offset': (terrain) =>
      Object.assign(terrain, {
        renderMode: TerrainRenderMode.TANGENT_MODE_CENTER,
        physicsThickness: 90,
        caps: TerrainCap.ROUND,
        offsetCollider: new Vec2(700, -300),
      }),
    'a flat bottom': (terrain) => Object.assign(terrain, { flatBottom: true, baseLine: -900 }),
    'a filled loop': (terrain) =>
      Object.assign(terrain, { sortInXDirection: false, closed: true, filled: true, controlPoints: ring }),
    'ground with zones': (terrain) =>
      terrain.addComponent(TerrainZones).addZone({ from: 0, to: 700, period: 1500, friction: 0.9 }),
    'cut ground': (terrain) => terrain.addComponent(DestructibleTerrain).carveCircle(3000, 200, 150),
  };
  for (const [name, prepare] of Object.entries(KINDS)) {
    it(`has the same pieces near a body as without a range, through seeded edits and moves: ${name}`, () => {
      const random = seeded(name.length);
      const terrains = [0, 150].map((colliderRange) => addSolid({ controlPoints: hills(60), colliderRange }));
      terrains.forEach(prepare);
      const probe = addBall(0, 0);
      probe.body.type = ERigidBody2DType.Kinematic;
      const isSame = (a, b) =>
        a.length === b.length && a.every(({ x, y }, i) => Math.hypot(x - b[i].x, y - b[i].y) < 0.05);
      const missing = (pieces, from) => pieces.filter((piece) => !from.some((other) => isSame(piece, other)));
      let compared = 0;
      for (let trial = 0; trial < 16; trial++) {
        const [index, rise, angle, scale] = [
          Math.floor(60 * random()),
          80 * random() - 40,
          360 * random(),
          1 + random(),
        ];
        const { x, y } = terrains[0].controlPoints[index];
        for (const terrain of terrains) {
          if (trial % 2) terrain.setPoint(index, x, y + rise);
          if (trial % 5 === 4) terrain.node.angle = angle;
          if (trial % 7 === 6) terrain.node.setScale(-scale, scale, 1);
        }
        const { offsetCollider: offset, node } = terrains[0];
        const at = new Vec3(x + offset.x, y + offset.y, 0).transformMat4(node.worldMatrix);
        probe.node.setWorldPosition(at);
        step(2);
        const [all, some] = terrains.map(piecesIn);
        const near = all.filter((piece) => piece.some(({ x, y }) => Math.hypot(x - at.x, y - at.y) < 150));
        expect([missing(some, all), missing(near, some)], `trial ${trial}`).to.eql([[], []]);
        expect(some.length).to.be.below(all.length / 2);
        compared += near.length;
      }
      expect(compared).to.be.above(100);
    });
  }
});
