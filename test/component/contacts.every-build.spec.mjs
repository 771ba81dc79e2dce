import { CircleCollider2D, ERigidBody2DType, isValid, PhysicsSystem2D, RigidBody2D, Vec2 } from 'cc';
import { expect } from 'chai';
import { CurveTexture2D, TerrainProps } from '../../extensions/curve-texture-2d/assets/index.ts';
import { points } from '../support/shapes.mjs';
import { addNode, hasBox2d, loadPrefab, save, stage, step } from '../support/stage.mjs';
import { addBall, addTerrain } from '../support/terrain.mjs';

// The values of Contact2DType, which a build without physics lacks.
const [BEGIN, END] = ['begin-contact', 'end-contact'];
const RESTING_Y = 110;

/** Flat ground in a parent of its own, and a ball just above it. */
function addScene({ ownBody = false, ballListens = false } = {}) {
  // Drawing would take most of the time.
  stage.camera.enabled = false;
  const parent = addNode('Level');
  const controlPoints = points(0, 100, 400, 100, 800, 100);
  const terrain = addTerrain({ physicsOnOff: true, physicsThickness: 40, controlPoints }, { parent });
  if (ownBody) terrain.node.addComponent(RigidBody2D).type = ERigidBody2DType.Kinematic;
  const ball = addBall(400, RESTING_Y + 1);
  ball.body.enabledContactListener = ballListens;
  ball.collider.apply();
  return { parent, terrain, ball };
}

function record(source) {
  const heard = [];
  for (const type of [BEGIN, END]) source.on(type, () => heard.push(type));
  return heard;
}

function once(source, type, act) {
  const listener = (...contact) => (source.off(type, listener), act(...contact));
  source.on(type, listener);
}

/** Asks the back end, since only JavaScript Box2D lists its fixtures. */
const isSolidAt = (x, y) => PhysicsSystem2D.instance.testPoint(new Vec2(x, y)).length > 0;

/** The old ground has left the world, and the world still takes bodies and moves them. */
function expectGroundGone() {
  const probe = addBall(200, RESTING_Y + 5);
  step(30);
  expect(probe.node.position.y, 'a new ball').to.be.below(90);
  expect([isSolidAt(100, 80), isSolidAt(700, 80)]).to.eql([false, false]);
}

const CHANGES = {
  'an edit': ({ terrain }) => terrain.setPoint(1, 400, terrain.controlPoints[1].y - 1),
  'a friction change': ({ terrain }) => (terrain.friction += 0.1),
  'a rescale': ({ parent }) => parent.setScale(1, parent.scale.y - 0.01, 1),
};

/**
 * The terrain's listeners hear nothing of a change after which the ball still touches. The ball's hear each piece that
 * is remade, and JavaScript Box2D remakes none for friction.
 */
const isHeard = (cause, who = 'terrain') =>
  cause !== 'a friction change' || (who === 'ball' && hasBox2d && !PhysicsSystem2D.PHYSICS_BOX2D);

const REMOVALS = {
  'turns physics off': ({ terrain }) => Object.assign(terrain, { physicsOnOff: false }).flush(),
  'disables the terrain': ({ terrain }) => (terrain.enabled = false),
  'destroys the terrain': ({ terrain }) => terrain.destroy(),
  'deactivates its node': ({ terrain }) => (terrain.node.active = false),
  'destroys its node': ({ terrain }) => terrain.node.destroy(),
  'deactivates its parent': ({ parent }) => (parent.active = false),
  'destroys its parent': ({ parent }) => parent.destroy(),
  'moves it to an inactive pool': ({ terrain }) => (terrain.node.parent = Object.assign(addNode(), { active: false })),
};

for (const ownBody of [false, true]) {
  (hasBox2d ? describe : describe.skip)(`contacts of a terrain ${ownBody ? 'with' : 'without'} its own body`, () => {
    it('holds a ball, and reports it once', () => {
      const { terrain, ball } = addScene({ ownBody });
      const heard = record(terrain);
      step(60);
      expect(ball.node.position.y).to.be.closeTo(RESTING_Y, 0.6);
      expect(heard).to.eql([BEGIN]);
    });

    for (const [name, change] of Object.entries(CHANGES)) {
      it(`pairs begin and end for every listener, through ${name} under a resting ball`, () => {
        const scene = addScene({ ownBody });
        const { terrain, ball } = scene;
        // Switched on after its fixture was made, so it hears only the contacts that the terrain reports.
        step();
        ball.body.enabledContactListener = true;
        const heard = record(terrain);
        const byPiece = [];
        const count = (source, index) => {
          byPiece[index] = 0;
          source.on(BEGIN, () => byPiece[index]++, ball.collider);
          source.on(END, () => byPiece[index]--, ball.collider);
        };
        [ball.collider, PhysicsSystem2D.instance].forEach(count);
        step(60);
        for (let i = 0; i < 2; i++) {
          change(scene);
          step(20);
        }
        expect(heard.splice(0)).to.eql(isHeard(name) ? [BEGIN, END, BEGIN, END, BEGIN] : [BEGIN]);
        terrain.physicsOnOff = false;
        step();
        PhysicsSystem2D.instance.targetOff(ball.collider);
        expect([heard, byPiece]).to.eql([[END], [0, 0]]);
      });
    }

    for (const [name, remove] of Object.entries(REMOVALS)) {
      for (const who of ['terrain', 'ball']) {
        const listenTo = ({ terrain, ball }) => (who === 'ball' ? ball.collider : terrain);

        it(`is safe when the ${who}'s listener ${name} on landing`, () => {
          const scene = addScene({ ownBody, ballListens: who === 'ball' });
          const heard = record(scene.terrain);
          once(listenTo(scene), BEGIN, () => remove(scene));
          step(10);
          expectGroundGone();
          expect(heard).to.eql([BEGIN, END]);
        });

        it(`is safe when the ${who}'s listener ${name} as the ball is destroyed`, () => {
          const scene = addScene({ ownBody, ballListens: who === 'ball' });
          const heard = record(scene.terrain);
          step(10);
          once(listenTo(scene), END, () => remove(scene));
          scene.ball.node.destroy();
          step();
          expectGroundGone();
          expect(heard).to.eql([BEGIN, END]);
        });

        for (const [cause, change] of Object.entries(CHANGES)) {
          if (!isHeard(cause, who)) continue;
          it(`is safe when the ${who}'s listener ${name} as ${cause} ends the contact`, () => {
            const scene = addScene({ ownBody, ballListens: who === 'ball' });
            const heard = record(scene.terrain);
            // A second contact, which Box2D has yet to reach when the listener runs.
            addBall(440, RESTING_Y + 1);
            step(10);
            once(listenTo(scene), END, () => remove(scene));
            change(scene);
            step();
            expectGroundGone();
            const begun = heard.filter((type) => type === BEGIN).length;
            expect([begun >= 2, heard.length]).to.eql([true, 2 * begun]);
          });
        }
      }
    }

    for (const [cause, change] of Object.entries({ ...CHANGES, ...REMOVALS })) {
      if (!isHeard(cause, 'ball')) continue;
      it(`lets the ball's listener destroy the ball when the contact ends: ${cause}`, () => {
        const scene = addScene({ ownBody, ballListens: true });
        const { ball } = scene;
        const neighbour = addBall(440, RESTING_Y + 1);
        step(10);
        once(ball.collider, END, () => ball.node.destroy());
        change(scene);
        step(30);
        expect(isValid(ball.node)).to.equal(false);
        expect(neighbour.node.position.y > 100, 'the other ball is held').to.equal(cause in CHANGES);
      });
    }

    for (const [cause, change] of Object.entries(CHANGES)) {
      if (!isHeard(cause)) continue;
      it(`is safe when the terrain's listener destroys the ball as ${cause} ends the contact`, () => {
        const scene = addScene({ ownBody });
        scene.terrain.on(END, (_, other) => other.node.destroy());
        step(10);
        change(scene);
        step(2);
        expect([isValid(scene.ball.node), isSolidAt(400, 80)]).to.eql([false, true]);
      });
    }

    it('follows an edit made on landing', () => {
      const { terrain, ball } = addScene({ ownBody });
      once(terrain, BEGIN, () => (terrain.setPoint(1, 400, 70), terrain.flush()));
      step(50);
      expect(ball.node.position.y).to.be.closeTo(80, 1);
    });

    it('is solid again after a listener has switched its node off, and a later one on', () => {
      const { terrain, ball } = addScene({ ownBody, ballListens: true });
      addTerrain({ physicsOnOff: true, physicsThickness: 10, controlPoints: points(0, 30, 800, 30) });
      ball.collider.on(BEGIN, (_, other) => (terrain.node.active = CurveTexture2D.fromCollider(other) !== terrain));
      step(50);
      expect(ball.node.position.y).to.be.closeTo(40, 1);
      const late = addBall(200, RESTING_Y + 1);
      step(20);
      expect(late.node.position.y).to.be.closeTo(RESTING_Y, 0.6);
    });

    it('can be destroyed in a step that a script runs', () => {
      const { terrain } = addScene({ ownBody });
      terrain.on(BEGIN, () => terrain.node.destroy());
      step();
      for (let i = 0; i < 10; i++) PhysicsSystem2D.instance.step(1 / 60);
      expect(isValid(terrain.node, true)).to.equal(false);
      expectGroundGone();
    });
  });
}

(hasBox2d ? describe : describe.skip)('contacts of props with bodies', () => {
  /** Drops a listening ball on a boulder, whose top is 20 px above the ground. */
  function addBoulders() {
    const boulder = addNode('Boulder', { parent: null });
    boulder.addComponent(RigidBody2D).type = ERigidBody2DType.Static;
    boulder.addComponent(CircleCollider2D).radius = 20;
    // The engine's compiled instantiation needs prefab data that only the editor writes.
    const prefab = Object.assign(loadPrefab(save(boulder)), { optimizationPolicy: 1 });
    const scene = addScene({ ballListens: true });
    stage.camera.enabled = true;
    const settings = { prefabs: [prefab], spacing: 200, minScale: 1, maxScale: 1 };
    const props = Object.assign(scene.terrain.node.addComponent(TerrainProps), settings);
    scene.ball.node.setPosition(400, 500, 0);
    step();
    const { x } = props.nodes[1].worldPosition;
    scene.ball.node.setPosition(x, RESTING_Y + 21, 0);
    return { ...scene, props, x };
  }

  const ACTS = {
    'destroys the prop': (_, prop) => prop.destroy(),
    'deactivates the prop': (_, prop) => (prop.active = false),
    'disables the props': ({ props }) => (props.enabled = false),
    "destroys the terrain's node": ({ terrain }) => terrain.node.destroy(),
  };
  for (const [name, act] of Object.entries(ACTS)) {
    for (const type of [BEGIN, END]) {
      it(`is safe when the ball's listener for ${type} ${name}`, () => {
        const scene = addBoulders();
        const hit = [];
        once(scene.ball.collider, type, (_, other) => (hit.push(other.node.name), act(scene, other.node)));
        step(10);
        if (type === END) scene.props.remove(scene.props.nodes[1]);
        step(30);
        expect(hit).to.eql(['Boulder']);
        expect(scene.ball.node.position.y).to.be.below(RESTING_Y + 1);
      });
    }
  }
});
