import {
  CircleCollider2D,
  Contact2DType,
  ERigidBody2DType,
  Node,
  PhysicsSystem2D,
  PolygonCollider2D,
  RigidBody2D,
  Vec2,
} from 'cc';
import { expect } from 'chai';
import { addNode, fixtures, liveResources, step } from '../../support/stage.mjs';

const toPoints = (numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, i) => new Vec2(numbers[2 * i], numbers[2 * i + 1]));
const SLAB = [-100, -20, 100, -20, 100, 0, -100, 0];

function addPolygon(numbers, { node = addNode('ground', { x: 400, y: 100 }), hasBody = true } = {}) {
  if (hasBody) node.addComponent(RigidBody2D).type = ERigidBody2DType.Static;
  const collider = node.addComponent(PolygonCollider2D);
  collider.points = toPoints(numbers);
  collider.apply();
  return collider;
}

function dropBall() {
  const node = addNode('ball', { x: 400, y: 130 });
  node.addComponent(RigidBody2D).enabledContactListener = true;
  const collider = node.addComponent(CircleCollider2D);
  collider.radius = 10;
  collider.apply();
  return collider;
}

/** Left, bottom, right and top of every polygon fixture together. */
function bounds() {
  const points = fixtures().flatMap((fixture) => fixture.points);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)].map(Math.round);
}

describe('engine rules: Box2D colliders', () => {
  it('starts as a 2 px square, and changes only on apply', () => {
    const collider = addNode('ground', { x: 10, y: 10 }).addComponent(PolygonCollider2D);
    Object.assign(collider, { points: toPoints(SLAB), friction: 0.9 });
    expect([bounds(), fixtures()[0].fixture.GetFriction()]).to.eql([[9, 9, 11, 11], 0.2]);
    collider.apply();
    expect([bounds(), fixtures()[0].fixture.GetFriction()]).to.eql([[-90, -10, 110, 10], 0.9]);
  });

  it("reverses the caller's clockwise array and drops its closing point", () => {
    expect(addPolygon([0, 0, 0, 9, 9, 0, 0, 0]).points).to.eql(toPoints([9, 0, 0, 9, 0, 0]));
  });

  it('turns a piece welded below three vertices into a phantom 64 px box', () => {
    addPolygon([0, 0, 50, 0, 50, 0.05]);
    expect(bounds()).to.eql([368, 68, 432, 132]);
  });

  it("ignores rotation without a body on the node, and a parent's body", () => {
    const parent = addNode('parent', { x: 400, y: 100 });
    parent.addComponent(RigidBody2D).type = ERigidBody2DType.Static;
    parent.angle = 90;
    addPolygon(SLAB, { node: addNode('child', { parent }), hasBody: false });
    step();
    expect(bounds()).to.eql([300, 80, 500, 100]);
  });

  it('follows a moved, turned and mirrored node at the next step', () => {
    const { node } = addPolygon(SLAB);
    step();
    node.setPosition(0, 0, 0);
    node.angle = 90;
    node.setScale(2, -1, 1);
    step();
    expect(bounds().map((value) => value + 0)).to.eql([-20, -200, 0, 200]);
  });

  it("applies every collider again on a node's first frame and when it is scaled", () => {
    const collider = addPolygon(SLAB);
    let applied = 0;
    collider.apply = () => applied++;
    step(3);
    expect(applied).to.equal(1);
    collider.node.parent.setScale(2, 2, 1);
    step(3);
    expect(applied).to.equal(2);
  });

  it('writes back to a static node every frame', () => {
    const { node } = addPolygon(SLAB);
    let events = 0;
    node.on(Node.EventType.TRANSFORM_CHANGED, () => events++);
    step(3);
    expect(events).to.equal(6);
  });

  it('removes fixtures at once and the body when the frame ends', () => {
    addPolygon(SLAB).node.destroy();
    expect(liveResources()).to.include({ fixtures: 0, bodies: 1 });
    step();
    expect(liveResources()).to.include({ fixtures: 0, bodies: 0 });
  });

  it('answers point and ray queries', () => {
    const collider = addPolygon(SLAB);
    const physics = PhysicsSystem2D.instance;
    expect([90, 110].map((y) => physics.testPoint(new Vec2(400, y)).includes(collider))).to.eql([true, false]);
    expect(physics.raycast(new Vec2(400, 300), new Vec2(400, 0))[0].point.y).to.be.closeTo(100, 1e-3);
  });
});

describe('engine rules: Box2D contacts', () => {
  it('reports only to a collider whose own body listens, during the step', () => {
    const heard = [];
    addPolygon(SLAB).on(Contact2DType.BEGIN_CONTACT, () => heard.push('ground'));
    const ball = dropBall();
    ball.on(Contact2DType.BEGIN_CONTACT, (_, other) =>
      heard.push([other.node.name, PhysicsSystem2D.instance.stepping]),
    );
    step(60);
    expect(heard).to.eql([['ground', true]]);
    expect(ball.node.position.y).to.be.closeTo(110, 0.5);
  });

  it('ends a resting contact on apply, and begins it again at the next step', () => {
    const ground = addPolygon(SLAB);
    const ball = dropBall();
    step(60);
    const heard = [];
    for (const type of [Contact2DType.BEGIN_CONTACT, Contact2DType.END_CONTACT]) ball.on(type, () => heard.push(type));
    ground.apply();
    expect(heard).to.eql(['end-contact']);
    step();
    expect(heard).to.eql(['end-contact', 'begin-contact']);
  });

  it('throws on apply inside a contact callback, but defers disabling', () => {
    const ground = addPolygon(SLAB);
    const empty = addPolygon([]);
    let thrown;
    dropBall().once(Contact2DType.BEGIN_CONTACT, () => {
      ground.enabled = false;
      empty.points = toPoints(SLAB);
      try {
        empty.apply();
      } catch (error) {
        thrown = error;
      }
    });
    step(60);
    expect(thrown).to.be.instanceOf(Error);
    expect(liveResources().fixtures).to.equal(1);
  });
});
