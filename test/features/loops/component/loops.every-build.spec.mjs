import { CircleCollider2D, HingeJoint2D, Vec2 } from 'cc';
import { expect } from 'chai';
import {
  applyPreset,
  createPreset,
  DestructibleTerrain,
  StyledTerrain,
  TerrainFill,
  TerrainRenderMode,
  TerrainZones,
} from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addSolid, BEGIN, describeBodies, heightOf, launch } from '../../../support/bodies.mjs';
import { watchLaps } from '../../../support/loops.mjs';
import { points, seeded } from '../../../support/shapes.mjs';
import { step, takeWarnings } from '../../../support/stage.mjs';
import { addBall, addBox } from '../../../support/terrain.mjs';

const SIZE = { width: 12000, height: 240 };
const FLOOR = -120;
const MIDDLE = { x: 0, y: 0 };
/** Metres a second, which is enough to go round. */
const FAST = 24;
const HANGING = { renderMode: TerrainRenderMode.VERTICAL_MODE, thickness: 600, physicsThickness: 200 };

function addLoop(properties, place) {
  const terrain = addSolid({ friction: 0 }, place);
  applyPreset(terrain, 'loopTheLoop', SIZE);
  return Object.assign(terrain, properties);
}

const addZones = (terrain) =>
  terrain.addComponent(TerrainZones).addZone({ from: 3, to: 30, period: 65, friction: 0.001 });

/** A ball that comes at the loop: to the right if `speed` is positive. */
const roll = (speed, from = 300, floor = FLOOR) => launch(addBall(-Math.sign(speed) * from, floor + 10.5), speed, 0);
const follow = (things, middle = MIDDLE) =>
  watchLaps(
    things.map(({ node }) => node),
    middle,
  );

/** Lets a body pass through the others that are so marked. */
function apart(thing) {
  thing.body.enabledContactListener = true;
  thing.collider.tag = 1;
  thing.collider.on(BEGIN, (_own, other, contact) => (contact.disabled = other.tag === 1));
  return thing;
}

function expectRound({ laps, node, lowest }, way, floor = FLOOR) {
  expect(way * laps, 'laps').to.be.within(1.2, 1.6);
  expect(way * node.worldPosition.x, 'x').to.be.above(300);
  expect(lowest, 'lowest').to.be.above(floor + 6);
}

describeBodies('a loop-the-loop', () => {
  for (const way of [1, -1]) {
    const side = way > 0 ? 'left' : 'right';
    const KINDS = {
      'as it comes': () => addLoop(),
      thin: () => addLoop({ physicsThickness: 2 }),
      'deeper than it is high': () => addLoop({ physicsThickness: 400 }),
      centred: () => addLoop({ renderMode: TerrainRenderMode.TANGENT_MODE_CENTER, physicsThickness: 1 }),
      'in hanging ground': () => addLoop(HANGING),
      'in ground with a flat bottom': () => addLoop({ ...HANGING, flatBottom: true, baseLine: -500 }),
      'divided by zones': () => addZones(addLoop({ physicsThickness: 200 })),
      'in hanging ground that is divided by zones': () => addZones(addLoop(HANGING)),
      'with a crater in its roof'() {
        addLoop({ physicsThickness: 80, thickness: 80 }).addComponent(DestructibleTerrain).carveCircle(0, 200, 15);
      },
      'on a body': () => addLoop({}, { body: 'Kinematic' }),
      'with a style': () => (addLoop().addComponent(StyledTerrain).fill = TerrainFill.NONE),
      'with a style that reaches down to a line': () => (addLoop().addComponent(StyledTerrain).baseLine = -500),
      'with a crater in its run-up': () => addLoop().addComponent(DestructibleTerrain).carveCircle(-3000, FLOOR, 30),
      'mirrored and scaled'() {
        const terrain = addLoop();
        applyPreset(terrain, 'loopTheLoop', { width: 6000, height: 120 });
        terrain.node.setScale(-2, 2, 1);
      },
      'with its colliders offset'() {
        addLoop({ offsetCollider: new Vec2(500, 300) }, { x: -500, y: -300 });
      },
      'from a level file'() {
        const first = addLoop();
        addSolid().importLevel(JSON.parse(JSON.stringify(first.exportLevel())));
        first.node.active = false;
      },
      'drawn with plain points'() {
        const right = [
          [6000, -120],
          [400, -120],
          [150, -118],
          [0, -100],
          [-100, -30],
          [-85, 80],
        ];
        const all = [...right.map(([x, y]) => [-x, y]), [0, 120], ...right.reverse()];
        addLoop().setPoints(
          points(...all.flat()),
          all.map(() => ({})),
        );
      },
      'in a closed track'() {
        const { points: road, shapes } = createPreset('loopTheLoop', SIZE);
        const under = points(6000, -900, -6000, -900);
        // The track starts at the loop's top.
        const turned = (list) => [...list.slice(3), ...list.slice(0, 3)];
        addLoop({ closed: true }).setPoints(turned([...road, ...under]), turned([...shapes, { mode: 1 }, { mode: 1 }]));
      },
    };
    for (const [name, add] of Object.entries(KINDS)) {
      it(`takes a ball round from the ${side}: ${name}`, () => {
        add();
        expectRound(follow([roll(way * FAST)]).run(170)[0], way);
      });
    }

    it(`takes a ball round from the ${side} under a parent whose z scale is 0`, function () {
      const { node } = addLoop();
      node.parent.setScale(1, 1, 0);
      // Up to 3.8.3 the engine can place no body there.
      if (Number.isNaN(node.worldRotation.w)) this.skip();
      expectRound(follow([roll(way * FAST)]).run(170)[0], way);
      expect(takeWarnings().join()).to.contain('z scale');
    });

    it(`sends a slow ball back to the ${side}`, () => {
      addLoop();
      const [trip] = follow([roll(way * 8)]).run(400);
      expect(trip.highest).to.be.above(FLOOR + 60);
      expect(way * trip.node.position.x).to.be.below(-200);
    });

    it(`keeps a ball from the ${side} on the track at any speed, and lets it out`, () => {
      addLoop();
      const balls = Array.from({ length: 40 }, (_, i) => apart(roll(way * (6 + 0.4 * i + (i > 34 ? i : 0)), 200)));
      const trips = follow(balls).run(90);
      const isOut = ({ node }) => Math.abs(node.position.x) > 250;
      for (let i = 0; i < 600; i++) {
        step();
        for (const ball of balls) if (isOut(ball)) launch(ball, 0, ball.body.linearVelocity.y);
      }
      expect(trips.filter(({ highest }) => highest > 20 && highest < 100).length, 'those that fell').to.be.above(3);
      expect(balls.filter((ball) => !isOut(ball)).length).to.equal(0);
      for (const ball of balls) expect(heightOf(ball)).to.be.closeTo(FLOOR + 10, 1);
    });

    it(`takes a sledge from the ${side} round as one, with a mast that never touches the track`, () => {
      addLoop();
      const sledge = launch(addBox(-way * 400, FLOOR + 10.5, 20), way * FAST, 0);
      for (const x of [-25, 25]) {
        Object.assign(sledge.node.addComponent(CircleCollider2D), { offset: new Vec2(x, 0), radius: 10 }).apply();
      }
      const mast = launch(addBall(-way * 400, FLOOR + 50.5, 6), way * FAST, 0);
      // Two hinges hold it in place. On an active node, a joint is made before it has its second body.
      sledge.node.active = false;
      for (const x of [-20, 20]) {
        const anchors = { anchor: new Vec2(x, 40), connectedAnchor: new Vec2(x, 0) };
        Object.assign(sledge.node.addComponent(HingeJoint2D), { connectedBody: mast.body, ...anchors });
      }
      sledge.node.active = true;
      launch(sledge, way * FAST, 0);
      for (const trip of follow([sledge, mast]).run(200)) expectRound(trip, way);
    });
  }

  it('keeps balls that come from both sides at once each on its own strand', () => {
    addLoop();
    const ways = [1, -1, 1, -1, 1, -1, 1, -1];
    const balls = ways.map((way, i) => apart(roll(way * FAST, 300 + 110 * i)));
    follow(balls)
      .run(260)
      .forEach((trip, i) => expectRound(trip, ways[i]));
  });

  it('takes a ball round two in a row', () => {
    const { points: road, shapes } = createPreset('loopTheLoop', SIZE);
    const moved = (list, by) => list.map(({ x, y }) => ({ x: x + by, y }));
    const smooth = shapes.map((shape, i) =>
      i === 5 ? { ...shape, outX: 50 } : i === 1 ? { ...shape, inX: -50 } : shape,
    );
    addLoop().setPoints(
      [...road.slice(0, -1), ...moved(road.slice(1), 400)],
      [...smooth.slice(0, -1), ...smooth.slice(1)],
    );
    const ball = roll(36);
    const second = follow([ball], { x: 400, y: 0 });
    expectRound(follow([ball]).run(240, second.look)[0], 1);
    expectRound(second.trips[0], 1);
  });

  it('holds whatever is dropped on it or in it, wherever that was before', () => {
    addLoop({ friction: 0.5 });
    const random = seeded(4);
    const things = Array.from({ length: 40 }, (_, i) => apart(i % 2 ? addBall(0, 0, 8) : addBox(0, 0, 16)));
    for (let round = 0; round < 4; round++) {
      for (const thing of things) {
        thing.node.setPosition(400 * (random() - 0.5), FLOOR + 30 + 330 * random());
        launch(thing, 8 * (random() - 0.5), 8 * (random() - 0.5));
      }
      for (const { lowest } of follow(things).run(150)) expect(lowest).to.be.above(FLOOR + 4);
    }
  });

  it('lets a ball that jumps at the back of the far strand in', () => {
    addLoop();
    const [trip] = follow([launch(addBall(-200, FLOOR + 50), FAST + 6, 0)]).run(200);
    expectRound(trip, 1);
  });

  it('is solid on top', () => {
    addLoop();
    const ball = addBall(0, 200);
    step(30);
    expect(heightOf(ball)).to.be.closeTo(120 + 40 + 10, 2);
  });

  it('keeps a ball on its strand while the curve is edited in every frame', () => {
    const terrain = addLoop();
    const edit = (frame) => {
      terrain.setPoint(0, -6000 + 3000 * (frame % 2), FLOOR);
      terrain.setPoint(3, 0, 120 + 0.2 * (frame % 2));
    };
    expectRound(follow([roll(FAST)]).run(170, edit)[0], 1);
  });

  for (const mode of ['TANGENT_MODE', 'TANGENT_MODE_CENTER']) {
    it(`blocks the way while the setting is off, and opens it when that is turned on: ${mode}`, () => {
      const terrain = addLoop({ drivableLoops: false, renderMode: TerrainRenderMode[mode], physicsThickness: 2 });
      const ball = roll(FAST);
      const [blocked] = follow([ball]).run(60);
      expect(blocked.laps).to.be.below(0.5);
      terrain.drivableLoops = true;
      ball.node.setPosition(-300, FLOOR + 11);
      expectRound(follow([launch(ball, FAST, 0)]).run(170)[0], 1);
    });
  }

  it('leaves a curl that does not cross itself solid', () => {
    const curl = points(-900, -120, -300, -120, 0, -120, 120, 0, 0, 120, -100, 30, -40, -40);
    addLoop().setPoints(
      curl,
      curl.map(() => ({})),
    );
    expect(follow([roll(FAST)]).run(120)[0].lowest).to.be.above(FLOOR - 10);
  });

  it('says why hanging ground with cuts cannot be driven round', () => {
    addLoop(HANGING).addComponent(DestructibleTerrain).carveCircle(-3000, FLOOR, 30);
    follow([roll(FAST)]).run(30);
    expect(takeWarnings())
      .to.have.length(1)
      .and.match(/Nothing can drive round its loop.*tangent/);
  });
});
