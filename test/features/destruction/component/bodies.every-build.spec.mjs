import { ERigidBody2DType, RigidBody2D, Vec2, Vec3 } from 'cc';
import { expect } from 'chai';
import {
  CurveTexture2D,
  CurveType,
  DestructibleTerrain,
  LooseParts,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, addSolid, BEGIN, describeBodies, heightOf, launch } from '../../../support/bodies.mjs';
import { points, seeded } from '../../../support/shapes.mjs';
import { saveAndLoad, step } from '../../../support/stage.mjs';
import { addBall, addBox, isSolid } from '../../../support/terrain.mjs';

const dig = (terrain, properties) => Object.assign(terrain.addComponent(DestructibleTerrain), properties);
/** Flat, from x = 0 to 800 and from y = -200 to 100. */
const addDeepGround = (properties) => addGround({ thickness: 300, ...properties });
const rectangle = (x0, y0, x1, y1) => points(x0, y0, x1, y0, x1, y1, x0, y1);
const localTo = ({ node }, x, y) => node.inverseTransformPoint(new Vec3(), new Vec3(x, y, 0));

describeBodies('bodies on cut ground', () => {
  it('wake and fall into a new hole, and stop on its floor far below the collider that the terrain had', () => {
    const ground = dig(addDeepGround());
    const ball = addBall(400, 111);
    step(90);
    expect(ball.body.isAwake()).to.equal(false);
    ground.carveLine({ x: 400, y: 100 }, { x: 400, y: -50 }, 40);
    step(150);
    expect(heightOf(ball)).to.be.closeTo(-80, 2);
  });

  it('wake when the hole takes all the ground that there was', () => {
    const ground = dig(addDeepGround());
    const ball = addBall(400, 111);
    step(90);
    ground.carveCircle(400, 0, 1000);
    step(30);
    expect(heightOf(ball)).to.be.below(80);
  });

  it('are lifted on to ground that is added under them', () => {
    const ground = dig(addDeepGround());
    const ball = addBall(400, 111);
    step(60);
    ground.addPolygon(rectangle(300, 50, 500, 180));
    step(30);
    expect(heightOf(ball)).to.be.closeTo(190, 2);
  });

  for (const [name, slope, inParts] of [
    ['level', 0, false],
    ['level, dug in many strokes', 0, true],
    ['sloping', -0.2, false],
    ['at 45°', -1, false],
  ]) {
    it(`slide through a straight tunnel without catching: ${name}`, () => {
      const controlPoints = points(-300, 900, 2400, 900);
      const ground = dig(addSolid({ controlPoints, thickness: 4000 }));
      const at = (x) => ({ x, y: 300 + slope * x });
      for (let x = -100; x < 2200; x += inParts ? 70 : 2300) ground.carveLine(at(x), at(x + (inParts ? 70 : 2300)), 50);
      const angle = Math.atan(slope);
      const box = addBox(29.7 * Math.sin(angle), 300 - 29.7 * Math.cos(angle));
      box.node.angle = (angle * 180) / Math.PI;
      step(10);
      launch(box, 12 * Math.cos(angle), 12 * Math.sin(angle));
      for (let frame = 0, speed = 12; box.node.position.x < 2000; frame++) {
        step();
        const { x, y } = box.body.linearVelocity;
        expect(x * Math.cos(angle) + y * Math.sin(angle), `at x = ${box.node.position.x}`).to.be.above(speed - 0.1);
        expect(box.node.angle, `at x = ${box.node.position.x}`).to.be.closeTo((angle * 180) / Math.PI, 1.5);
        speed = x * Math.cos(angle) + y * Math.sin(angle);
      }
    });
  }

  it('slide over the uncut surface where it passes from uncut pieces to cells and back', () => {
    const ground = dig(addSolid({ controlPoints: points(-300, 100, 2400, 100), thickness: 300 }));
    for (const x of [400, 1300]) ground.carveCircle(x, 40, 30);
    const box = addBox(0, 120.5);
    step(10);
    launch(box, 12, 0);
    step(300);
    expect(box.body.linearVelocity.x).to.be.closeTo(12, 0.1);
    expect(box.node.position.x).to.be.above(1800);
  });

  it('land on the floor of a hole in a one-way ledge, and jump up through its roof', () => {
    const ground = dig(addDeepGround({ oneWay: true }));
    ground.carvePolygon(rectangle(200, -100, 600, 40));
    const ball = addBall(400, 0);
    step(80);
    expect(heightOf(ball)).to.be.closeTo(-90, 2);
    launch(ball, 0, 13);
    step(180);
    expect(heightOf(ball)).to.be.closeTo(110, 2);
  });
});

describeBodies('a body that added ground overtakes', () => {
  const addTunnel = (ground) => ground.carvePolygon(rectangle(200, -60, 600, 0));
  /** What is dug first, the floor that a 40 px crate is put on at x = 400, the edit, and the floor that it ends on. */
  const CASES = {
    'a heap that overhangs its sides': [
      null,
      100,
      (ground) => ground.addPolygon(points(400, 90, 440, 160, 360, 160)),
      160,
    ],
    'a block that hangs down past its middle': [
      null,
      100,
      (ground) => ground.addPolygon(rectangle(300, 108, 500, 200)),
      200,
    ],
    'a block that also fills a tunnel below': [
      addTunnel,
      100,
      (ground) => ground.addPolygon(rectangle(300, -99, 500, 180)),
      180,
    ],
    'a block that is added as a tunnel is dug below': [
      null,
      100,
      (ground) => addTunnel(ground) + ground.addPolygon(rectangle(300, 50, 500, 180)),
      180,
    ],
    'a step in its tunnel': [addTunnel, -60, (ground) => ground.addPolygon(rectangle(300, -99, 500, -45)), -45],
    'a plug in its tunnel': [addTunnel, -60, (ground) => ground.addPolygon(rectangle(300, -99, 500, 20)), 100],
    'a plug that leaves a crack': [addTunnel, -60, (ground) => ground.addPolygon(rectangle(300, -99, 500, -8)), 100],
    'a reset that closes its tunnel': [addTunnel, -60, (ground) => ground.reset(), 100],
    'a plug below another tunnel': [
      (ground) => addTunnel(ground) + ground.carvePolygon(rectangle(200, -170, 600, -110)),
      -170,
      (ground) => ground.addPolygon(rectangle(300, -180, 500, -100)),
      -60,
    ],
    'a wall that nudges it in its tunnel': [
      addTunnel,
      -60,
      (ground) => ground.addPolygon(rectangle(300, -99, 394, 20)),
      -60,
    ],
    'a roof that clears it': [null, 100, (ground) => ground.addPolygon(rectangle(300, 142, 500, 200)), 100],
  };
  for (const [name, [prepare, floor, edit, expected]] of Object.entries(CASES)) {
    it(`ends on the first floor with room, after ${name}`, () => {
      const ground = dig(addDeepGround());
      prepare?.(ground);
      const crate = addBox(400, floor + 20.5);
      step(20);
      edit(ground);
      step(40);
      expect(heightOf(crate)).to.be.closeTo(expected + 20, 2);
    });
  }

  it('is lifted where there was no ground below it', () => {
    const ground = dig(addDeepGround());
    const crate = addBox(1000, 300);
    step(2);
    ground.addPolygon(rectangle(900, 200, 1100, 400));
    step(20);
    expect(heightOf(crate)).to.be.closeTo(420, 2);
  });

  it('is not lifted by a cut that takes its floor and splits its roof', () => {
    const terrain = addDeepGround();
    const ground = dig(terrain);
    addTunnel(ground);
    const crate = addBox(400, -39.5);
    step(20);
    ground.carvePolygon(rectangle(300, -300, 500, -30));
    ground.carvePolygon(rectangle(300, 10, 500, 30));
    ground.carvePolygon(rectangle(300, 80, 500, 90));
    terrain.flush();
    expect(heightOf(crate)).to.be.closeTo(-40, 1);
  });

  it('is never left in the ground or under its floor by seeded heaps, in the open or in a tunnel', () => {
    const random = seeded(15);
    const terrain = addDeepGround();
    const ground = dig(terrain);
    const lost = [];
    for (let trial = 0; trial < 60; trial++) {
      const floor = trial % 3 ? 100 : -60;
      ground.reset();
      addTunnel(ground);
      const thing = trial % 2 ? addBox(400, floor + 20.5) : addBall(400, floor + 20.5, 20);
      step(3);
      const heap = [360 + 80 * random(), floor - 20 + 100 * random(), 15 + 60 * random()];
      ground.addCircle(...heap);
      step(30);
      const { x, y } = thing.node.position;
      if (y < floor + 10 || terrain.contains(x, y)) lost.push(`${trial}: ${heap.map(Math.round)} at ${x}, ${y}`);
      thing.node.destroy();
      step();
    }
    expect(lost).to.eql([]);
  });
});

describeBodies('a cut from a contact listener', () => {
  it('is safe, and can drop a part', () => {
    const terrain = addDeepGround({ thickness: 40 });
    const ground = dig(terrain, { looseParts: LooseParts.FALL });
    const ball = addBall(200, 130);
    ball.body.enabledContactListener = true;
    let area = 0;
    terrain.on(BEGIN, () => (area += ground.carveCircle(200, 80, 50)));
    step(90);
    expect(area).to.be.closeTo(3892, 40);
    expect(heightOf(ball)).to.be.below(0);
    expect(ground.fallenParts.map(heightOf)[0]).to.be.below(0);
  });
});

describeBodies('a falling part', () => {
  function dropBridge(place) {
    const controlPoints = rectangle(0, 200, 700, 240);
    const properties = { controlPoints, closed: true, filled: true, sortInXDirection: false, density: 3 };
    const terrain = addSolid({ ...properties, curveType: CurveType.LINEAR }, place);
    const ground = dig(terrain, { looseParts: LooseParts.FALL });
    const heard = [];
    ground.on(DestructibleTerrain.SPLIT, (parts) => heard.push(...parts));
    ground.carvePolygon(rectangle(480, 150, 500, 300));
    return { terrain, ground, heard };
  }

  it('has its true mass and centre, lands, and can be cut again', () => {
    addDeepGround();
    const { terrain, ground, heard } = dropBridge();
    const [{ node, area }] = heard;
    const body = node.getComponent(RigidBody2D);
    step();
    expect([area, body.type, isSolid(terrain, 600, 220)]).to.eql([8000, ERigidBody2DType.Dynamic, false]);
    expect(body.getMass()).to.be.closeTo((3 * 8000) / 32 ** 2, 0.25);
    expect(node.position.x + body.getLocalCenter(new Vec2()).x).to.be.closeTo(600, 0.5);
    step(120);
    expect(node.worldPosition.y).to.be.closeTo(120, 1.5);

    const [part] = ground.fallenParts;
    expect(part.carveLine(localTo(part, 560, 50), localTo(part, 560, 200), 10)).to.be.closeTo(800, 5);
    step(2);
    const masses = ground.fallenParts.map((other) => (other.getComponent(RigidBody2D).getMass() * 32 ** 2) / 3);
    expect(masses[0]).to.be.closeTo(5200, 80);
    expect(masses[1]).to.be.closeTo(2000, 40);
    expect(node.getComponent(CurveTexture2D).containsWorld(650, 120)).to.equal(true);
    expect(node.getComponent(CurveTexture2D).containsWorld(520, 120)).to.equal(false);
  });

  it('keeps its speed when it is cut in two in the air', () => {
    const { ground } = dropBridge();
    step(30);
    ground.fallenParts[0].carveLine({ x: -40, y: -50 }, { x: -40, y: 50 }, 10);
    step(10);
    const [first, second] = ground.fallenParts.map(heightOf);
    expect(first).to.be.below(170);
    expect(second).to.be.closeTo(first, 1);
  });

  it('starts where it was, on a turned and scaled terrain', () => {
    const controlPoints = points(0, 0, 700, 0);
    const terrain = addSolid({ controlPoints, thickness: 40 }, { x: 100, y: 50 });
    terrain.node.angle = 30;
    terrain.node.setScale(-0.5, 0.5, 1);
    const ground = dig(terrain, { looseParts: LooseParts.FALL });
    const { x, y } = Vec3.transformMat4(new Vec3(), new Vec3(690, -5, 0), terrain.node.worldMatrix);
    ground.carveCircle(500, -20, 30);
    const part = ground.fallenParts[0].getComponent(CurveTexture2D);
    part.flush();
    expect([part.containsWorld(x, y), isSolid(part, x, y), terrain.containsWorld(x, y)]).to.eql([true, true, false]);
  });

  it('stays while its place is a hole, whatever else is loaded, and takes what fell from it along', () => {
    const { terrain, ground } = dropBridge();
    const [part] = ground.fallenParts;
    const halve = () => part.carveLine({ x: -40, y: -50 }, { x: -40, y: 50 }, 10);
    halve();
    terrain.importLevel(terrain.exportLevel());
    expect([ground.fallenParts.length, part.fallenParts.length]).to.eql([2, 1]);
    part.reset();
    expect(ground.fallenParts).to.eql([part]);
    halve();
    part.node.destroy();
    step();
    expect(ground.fallenParts).to.have.length(1);
    ground.reset();
    expect(ground.fallenParts).to.eql([]);
  });

  it('is still there with its own component off, and is not saved', () => {
    const { terrain, ground } = dropBridge();
    const [part] = ground.fallenParts;
    part.enabled = false;
    step();
    expect(isSolid(part.getComponent(CurveTexture2D), 600, 220)).to.equal(true);
    expect(saveAndLoad(terrain.node.parent).children).to.have.length(1);
    terrain.node.destroy();
    step();
    expect(ground.fallenParts).to.eql([]);
    expect(() => ground.carveCircle(0, 0, 5)).to.throw(/has been destroyed/);
  });

  it('is destroyed when nothing is left of it, and by a reset', () => {
    const { terrain, ground, heard } = dropBridge();
    ground.carvePolygon(rectangle(100, 150, 120, 300));
    ground.fallenParts[0].carveCircle(0, 0, 500);
    step();
    expect(heard.map(({ node }) => node.isValid)).to.eql([false, true]);
    ground.reset();
    step();
    expect([ground.fallenParts, heard[1].node.isValid, isSolid(terrain, 600, 220)]).to.eql([[], false, true]);
  });
});
