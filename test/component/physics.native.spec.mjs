import { Contact2DType, ERigidBody2DType, PhysicsSystem2D, propertyTypes, RigidBody2D } from 'cc';
import { expect } from 'chai';
import { CurveTexture2D } from '../../extensions/curve-texture-2d/assets/index.ts';
import { hills } from '../support/shapes.mjs';
import { addNode, fixtures, step } from '../support/stage.mjs';
import { addBall, addTerrain } from '../support/terrain.mjs';
// Again, on contacts that end as those of wasm Box2D do.
import './contacts.every-build.spec.mjs';
import './bodies.every-build.spec.mjs';
import '../features/collider-range/component/range.every-build.spec.mjs';

describe('physics on native', () => {
  it('gets no end of contact from the engine for a fixture that is made again', () => {
    const [floor, ball] = [addBall(0, 0), addBall(0, 19)];
    Object.assign(floor.body, { type: ERigidBody2DType.Static, enabledContactListener: true });
    const heard = [];
    for (const type of [Contact2DType.BEGIN_CONTACT, Contact2DType.END_CONTACT]) {
      floor.collider.on(type, (_, other) => heard.push([type, other === ball.collider]));
    }
    step(3);
    floor.collider.apply();
    expect(heard).to.eql([['begin-contact', true]]);
  });

  // 1 / 1.001 is where pieces are remade for another scale.
  for (const scale of [1 / 1.001, 7.3, 40]) {
    for (const ownBody of [false, true]) {
      it(`keeps the fixtures of a terrain that turns at scale ${scale}${ownBody ? ', on its own body' : ''}`, () => {
        const parent = addNode();
        parent.setScale(scale, scale, 1);
        const { node } = addTerrain({ controlPoints: hills(6), physicsOnOff: true }, { parent });
        if (ownBody) node.addComponent(RigidBody2D).type = ERigidBody2DType.Kinematic;
        const scales = new Set();
        const turn = () => {
          const seen = new Set();
          for (let frame = 0; frame < 50; frame++) {
            node.angle += 7;
            step();
            scales.add(node.worldScale.x);
            for (const { fixture } of fixtures()) seen.add(fixture);
          }
          return seen.size;
        };
        turn();
        expect(turn()).to.equal(fixtures().length).and.be.above(0);
        expect(scales.size).to.be.above(1);
      });
    }
  }

  it("lists the project's groups in the inspector, where `cc` has no PhysicsGroup2D", () => {
    expect(propertyTypes.get(CurveTexture2D).group).to.equal(PhysicsSystem2D.PhysicsGroup);
  });
});
