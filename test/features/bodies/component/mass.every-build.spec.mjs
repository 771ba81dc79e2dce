import {
  BoxCollider2D,
  Director,
  director,
  ERigidBody2DType,
  PolygonCollider2D,
  RigidBody2D,
  Size,
  Vec2,
  Vec3,
} from 'cc';
import { expect } from 'chai';
import { CurveType } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addSolid, describeBodies } from '../../../support/bodies.mjs';
import { boundsOf, coverCounter, points, seeded } from '../../../support/shapes.mjs';
import { makeFrame, step } from '../../../support/stage.mjs';

const SQUARE_METRE = 32 * 32;
const arc = (count, from, to, radius) =>
  Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1)).map((angle) => ({
    x: radius * Math.cos(angle),
    y: radius * Math.sin(angle),
  }));
const STROKE = { renderMode: 2, physicsThickness: 12, sortInXDirection: false };
const BAR = { ...STROKE, controlPoints: points(-160, 0, -100, 0.8, 0, 0, 100, 0.8, 160, 0), colliderTolerance: 0.05 };

function addLoose(properties, type = 'Dynamic') {
  const terrain = addSolid(properties, { body: type });
  const body = Object.assign(terrain.getComponent(RigidBody2D), { gravityScale: 0 });
  step(2);
  return { terrain, body };
}

function massOf(body) {
  const { x, y } = body.getLocalCenter(new Vec2());
  const mass = body.getMass();
  // 3.8.0's `getInertia` always gives 0.
  return { mass, x, y, inertia: body.impl.impl.GetInertia() - (mass * (x * x + y * y)) / SQUARE_METRE };
}

/** The same from seeded points, each counted once if any fixture covers it. The body must be at the origin. */
function sampledMass(terrain) {
  // Only JavaScript Box2D lists its fixtures.
  const pieces = terrain
    .getComponents(PolygonCollider2D)
    .filter(({ enabled }) => enabled)
    .map((collider) => collider.points.map(({ x, y }) => new Vec3(x, y, 0).transformMat4(terrain.node.worldMatrix)));
  const [covers, { minX, minY, maxX, maxY }, random] = [coverCounter(pieces), boundsOf(pieces.flat()), seeded(1)];
  const cells = 220;
  const [width, height] = [(maxX - minX) / cells, (maxY - minY) / cells];
  const inside = Array.from({ length: cells * cells }, (_, i) => ({
    x: minX + width * ((i % cells) + random()),
    y: minY + height * (Math.floor(i / cells) + random()),
  })).filter((point) => covers(point) > 0);
  const mean = (value) => inside.reduce((sum, point) => sum + value(point), 0) / inside.length;
  const [x, y] = [mean((p) => p.x), mean((p) => p.y)];
  const mass = (terrain.density * inside.length * width * height) / SQUARE_METRE;
  return { mass, x, y, inertia: (mass * mean((p) => (p.x - x) ** 2 + (p.y - y) ** 2)) / SQUARE_METRE };
}

function expectMass(body, expected, label = '') {
  const found = massOf(body);
  expect(found.mass / expected.mass, `${label} mass`).to.be.closeTo(1, 0.02);
  expect(Math.hypot(found.x - expected.x, found.y - expected.y), `${label} centre`).to.be.below(1);
  expect(found.inertia / expected.inertia, `${label} inertia`).to.be.closeTo(1, 0.03);
}

describeBodies('a terrain on a dynamic body', () => {
  it('weighs as a disc', () => {
    const controlPoints = arc(25, 2 * Math.PI, 0, 60).slice(1);
    const { body } = addLoose({ closed: true, controlPoints, fillFrame: makeFrame(8, 8), colliderTolerance: 0.1 });
    const mass = (Math.PI * 60 * 60) / SQUARE_METRE;
    expectMass(body, { mass, x: 0, y: 0, inertia: (mass * 60 * 60) / 2 / SQUARE_METRE });
  });

  it('weighs as a half ring, with its centre on its axis', () => {
    const { body } = addLoose({ ...STROKE, controlPoints: arc(17, Math.PI, 2 * Math.PI, 80), colliderTolerance: 0.1 });
    const [mass, y] = [(Math.PI * 80 * 12) / SQUARE_METRE, (-2 * 80) / Math.PI];
    expectMass(body, { mass, x: 0, y, inertia: (mass * (80 * 80 + 36 - y * y)) / SQUARE_METRE });
    expect(massOf(body).x).to.be.closeTo(0, 0.1);
  });

  it('weighs as seeded strokes and loops, at any scale and density', () => {
    const random = seeded(7);
    for (let trial = 0; trial < 6; trial++) {
      const controlPoints = Array.from({ length: 6 }, () => ({ x: 200 * random() - 60, y: 200 * random() - 60 }));
      const loop = trial % 3 === 2 ? { closed: true, fillFrame: makeFrame(8, 8) } : {};
      const { terrain, body } = addLoose({ ...STROKE, ...loop, controlPoints, density: 0.2 + 4 * random() });
      terrain.node.setScale(0.5 + random(), 0.5 + random(), 1);
      step();
      expectMass(body, sampledMass(terrain), `trial ${trial}`);
      terrain.node.destroy();
    }
  });

  const BAR_MASS = (320 * 12) / SQUARE_METRE;
  const CHANGES = {
    'an edit': ({ terrain }) => terrain.setPoint(2, 0, 1),
    'a change of friction': ({ terrain }) => (terrain.friction = 0.9),
    fixedRotation: ({ body }) => (body.fixedRotation = true),
    'a change of type and back': ({ body }) => {
      body.type = ERigidBody2DType.Static;
      step();
      body.type = ERigidBody2DType.Dynamic;
    },
    'being switched off and on': ({ terrain }) => [false, true].forEach((active) => (terrain.node.active = active)),
  };
  for (const [name, change] of Object.entries(CHANGES)) {
    it(`keeps its mass times its density through ${name}`, () => {
      const loose = addLoose({ ...BAR, density: 3 });
      change(loose);
      step();
      expect(loose.body.getMass() / BAR_MASS).to.be.closeTo(3, 0.03);
    });
  }

  it('has its mass in the very step in which it is scaled', () => {
    const { terrain, body } = addLoose(BAR);
    let mass;
    director.once(Director.EVENT_AFTER_PHYSICS, () => (mass = body.getMass()));
    terrain.node.setScale(1.2, 1.2, 1);
    step();
    expect(mass / BAR_MASS).to.be.closeTo(1.44, 0.02);
  });

  it('adds the mass of another collider on its node', () => {
    const { terrain, body } = addLoose({ ...BAR, curveType: CurveType.LINEAR });
    Object.assign(terrain.addComponent(BoxCollider2D), { size: new Size(64, 60), offset: new Vec2(0, 100) }).apply();
    step();
    expect(body.getMass() / BAR_MASS).to.be.closeTo(2, 0.02);
    expect(massOf(body).y).to.be.closeTo(50, 1);
  });
});
