import { RigidBody2D } from 'cc';
import { expect } from 'chai';
import { CurveType } from '../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, BLACK, BLOCK, colorAt, GREEN, landingHeight, RED } from '../support/alone.mjs';
import { describeMainJob } from '../support/main-job.mjs';
import { points } from '../support/shapes.mjs';
import { makeFrame, step, takeWarnings } from '../support/stage.mjs';
import { addBall } from '../support/terrain.mjs';

describeMainJob();

describe('a terrain without features', () => {
  it('follows another, and answers queries', () => {
    const ground = addGround();
    const grass = addGround({
      syncTarget: ground.node,
      syncOnOff: true,
      spFrame: makeFrame(16, 16, RED),
      thickness: 10,
    });
    ground.setPoint(1, 400, 250);
    expect([grass.heightAt(400), colorAt(400, 245), colorAt(400, 230)]).to.eql([250, RED, GREEN]);
  });

  it('draws a loop as its band, and names the feature that its fill needs', () => {
    addGround({ closed: true, curveType: CurveType.LINEAR, controlPoints: BLOCK, fillFrame: makeFrame(16, 16, RED) });
    expect([colorAt(400, 390), colorAt(400, 250)]).to.eql([GREEN, BLACK]);
    expect(landingHeight(400, 460)).to.be.closeTo(400, 1);
    expect(takeWarnings())
      .to.have.length(1)
      .and.match(/"fills" feature .* install/);
  });

  it('has square, hard ends, and names the feature that caps and a feather need', () => {
    addGround({ controlPoints: BLOCK.slice(0, 2), renderMode: 1, caps: 1, feather: 10 });
    expect([colorAt(205, 350), colorAt(195, 350), colorAt(400, 402)]).to.eql([GREEN, BLACK, BLACK]);
    expect(takeWarnings())
      .to.have.length(1)
      .and.match(/"trims" feature .* install/);
  });

  it('names the feature that drivable loops need', () => {
    addGround({ drivableLoops: true });
    step();
    expect(takeWarnings().join()).to.match(/"loops" feature .* install/);
  });

  it('stays solid when it is one-way, and names the feature that this needs', () => {
    const terrain = addGround({ oneWay: true });
    expect(landingHeight(400, 360)).to.be.closeTo(300, 1);
    expect(takeWarnings())
      .to.have.length(1)
      .and.match(/"one-way" feature .* install/);
    expect(() => terrain.dropThrough(addBall(0, 0).collider)).to.throw(/"one-way" feature .* install/);
  });

  it('names the feature that its mass needs on a dynamic body', () => {
    addGround().addComponent(RigidBody2D);
    step(2);
    expect(takeWarnings())
      .to.have.length(1)
      .and.match(/"bodies" feature .* install/);
  });

  it('names the feature that lifts a body, once, when rising ground buries one', () => {
    const [terrain] = [addGround(), addBall(400, 311)];
    const raiseTo = (y) => step(5, terrain.setPoints(points(0, y, 400, y, 800, y)));
    [300, 302, 298].forEach(raiseTo);
    const water = addGround({ sensor: true });
    step();
    step(1, water.setPoint(1, 400, 400));
    expect(takeWarnings()).to.eql([]);
    [500, 200, 600].forEach(raiseTo);
    expect(takeWarnings())
      .to.have.length(1)
      .and.match(/"bodies" feature .* install/);
  });

  it('names the feature that level files and handles need', () => {
    const terrain = addGround({ editWhenRun: true });
    expect(takeWarnings())
      .to.have.length(1)
      .and.match(/"handles" feature .* install/);
    expect(() => terrain.exportLevel()).to.throw(/"levels" feature .* install/);
    expect(() => terrain.importLevel('{}')).to.throw(/"levels" feature .* install/);
  });
});
