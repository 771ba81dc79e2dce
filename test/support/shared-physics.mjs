// Specs of a game that uses the physics system itself, beside its terrains.
import { Component, ERigidBody2DType, PhysicsSystem2D, Rect, RigidBody2D, Vec2 } from 'cc';
import { expect } from 'chai';
import { addGround, BEGIN, describeBodies, END, flat, heightOf, record } from './bodies.mjs';
import { step } from './stage.mjs';
import { addBall } from './terrain.mjs';

function addListeningBall(x, y) {
  const ball = addBall(x, y);
  ball.body.enabledContactListener = true;
  ball.collider.apply();
  return ball;
}

export function describeSharedPhysics() {
  describeBodies('a game that uses the physics system too', () => {
    const QUERIES = {
      testAABB: () => PhysicsSystem2D.instance.testAABB(new Rect(0, 290, 800, 20)),
      testPoint: () => PhysicsSystem2D.instance.testPoint(new Vec2(400, 300)),
    };
    for (const [name, query] of Object.entries(QUERIES)) {
      it(`keeps the result of ${name} while it edits the ground for each hit`, () => {
        const terrain = addGround();
        const hits = [398, 400, 402].map((x) => addBall(x, 300).collider);
        addBall(200, 110);
        terrain.flush();
        const seen = [];
        query().forEach((collider) => {
          seen.push(hits.indexOf(collider));
          terrain.setPoints(flat(100 + 20 * seen.length));
          terrain.flush();
        });
        expect(seen.sort()).to.eql([0, 1, 2]);
      });
    }

    it('can flush a terrain from onEnable, before its body has joined the world', () => {
      const terrain = addGround();
      terrain.node.active = false;
      terrain.addComponent(Component).onEnable = () => terrain.flush();
      terrain.addComponent(RigidBody2D).type = ERigidBody2DType.Static;
      terrain.node.active = true;
      const ball = addBall(400, 111);
      step(30);
      expect(heightOf(ball)).to.be.closeTo(110, 1);
    });

    it("leaves a terrain's listeners working when it removes all of the system's", () => {
      const [terrain, ball] = [addGround(), addBall(400, 115)];
      const heard = record(terrain);
      const removeAll = () => [BEGIN, END].forEach((type) => PhysicsSystem2D.instance.off(type));
      step();
      removeAll();
      step(20);
      removeAll();
      ball.collider.enabled = false;
      expect(heard).to.eql([BEGIN, END]);
    });

    for (const [name, stepsIn] of Object.entries({
      'three steps a frame': () => 3,
      'a step in few frames': (frame) => +(frame % 4 === 3),
    })) {
      it(`hears of an edit only if a body leaves, when it runs ${name} itself`, () => {
        const system = PhysicsSystem2D.instance;
        const [water, diver] = [addGround({ sensor: true }), addBall(400, 80)];
        const heard = record(water);
        diver.body.gravityScale = 0;
        const run = (height) => {
          for (let frame = 0; frame < 12; frame++) {
            water.setPoints(flat(height + frame));
            system.physicsWorld.syncSceneToPhysics();
            for (let i = 0; i < stepsIn(frame); i++) system.step(1 / 180);
            system.physicsWorld.syncPhysicsToScene();
            step();
          }
          return heard.splice(0);
        };
        system.autoSimulation = false;
        try {
          expect([run(100), run(20)]).to.eql([[BEGIN], [END]]);
        } finally {
          system.autoSimulation = true;
        }
      });
    }

    it('is not told of a destroyed body by a later edit', () => {
      const [terrain, ball] = [addGround(), addListeningBall(400, 111)];
      step(10);
      ball.collider.destroy();
      step();
      const ends = [];
      const listener = () => ends.push(END);
      PhysicsSystem2D.instance.on(END, listener);
      terrain.setPoints(flat(90));
      step();
      PhysicsSystem2D.instance.off(END, listener);
      expect(ends).to.eql([]);
    });

    it('lands a body that was flipped while it passed through, once it has left', () => {
      addGround();
      const ball = addListeningBall(400, 111);
      let isPassing = true;
      ball.collider.on(BEGIN, (_, __, contact) => isPassing && (contact.disabled = true));
      step(15);
      ball.node.setScale(-1, 1, 1);
      step(40);
      expect(heightOf(ball)).to.be.below(40);
      isPassing = false;
      ball.node.setPosition(400, 115, 0);
      ball.body.linearVelocity = new Vec2();
      step(30);
      expect(heightOf(ball)).to.be.closeTo(110, 1);
    });
  });
}
