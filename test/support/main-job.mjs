// What every game asks of a terrain. It needs no feature.
import { Contact2DType } from 'cc';
import { expect } from 'chai';
import { points } from './shapes.mjs';
import { hasBox2d, makeFrame, readPixels, step } from './stage.mjs';
import { addBall, addTerrain } from './terrain.mjs';

const GREEN = [40, 200, 60];
const BROWN = [150, 90, 30];
const BLACK = [0, 0, 0];
const RADIUS = 10;

/** A valley whose lowest point is (400, `bottom`). */
const addValley = (bottom, color) =>
  addTerrain({
    controlPoints: points(0, bottom + 120, 400, bottom, 800, bottom + 120),
    spFrame: makeFrame(16, 16, color),
    thickness: 100,
    physicsThickness: 100,
    physicsOnOff: hasBox2d,
  });

function colorsAt(...places) {
  const { at } = readPixels();
  return points(...places).map(({ x, y }) => at(x, y));
}

function expectAtRest({ node, body }, surface) {
  expect(node.position.y).to.be.closeTo(surface + RADIUS, 1);
  expect(body.linearVelocity.length()).to.be.below(0.2);
}

export function describeMainJob() {
  describe('the main job', () => {
    it('draws ground under its curve, and follows an edit', () => {
      const ground = addValley(300, GREEN);
      step();
      expect(colorsAt(400, 303, 400, 297, 400, 203, 400, 197)).to.eql([BLACK, GREEN, GREEN, BLACK]);
      expect(colorsAt(2, 424, 2, 414, 797, 424, 797, 414)).to.eql([BLACK, GREEN, BLACK, GREEN]);
      ground.setPoint(1, 400, 250);
      step();
      expect(colorsAt(400, 297, 400, 253, 400, 247)).to.eql([BLACK, BLACK, GREEN]);
    });

    it('holds a ball', function () {
      if (!hasBox2d) this.skip();
      addValley(300, GREEN);
      const ball = addBall(400, 360, RADIUS);
      step(90);
      expectAtRest(ball, 300);
    });

    it('destroys the ground from a contact, and physics goes on', function () {
      if (!hasBox2d) this.skip();
      const upper = addValley(300, GREEN);
      addValley(100, BROWN);
      const ball = addBall(400, 360, RADIUS);
      const touched = [];
      upper.on(Contact2DType.BEGIN_CONTACT, (own, other) => {
        touched.push(other === ball.collider);
        upper.node.destroy();
      });
      step(180);
      expect([touched, upper.isValid]).to.eql([[true], false]);
      expect(colorsAt(400, 297, 400, 97)).to.eql([BLACK, BROWN]);
      expectAtRest(ball, 100);

      // A world that was left locked would refuse a new body and new ground.
      addValley(400, GREEN);
      const second = addBall(400, 460, RADIUS);
      step(90);
      expectAtRest(second, 400);
    });
  });
}
