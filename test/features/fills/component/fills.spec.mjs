import { expect } from 'chai';
import { leftOutMessage } from '../../../../extensions/curve-texture-2d/assets/base/terrain/installed.ts';
import { CurveType, TerrainRenderMode } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { leaveFillsOut } from '../../../support/fills.mjs';
import { coverCounter, points } from '../../../support/shapes.mjs';
import { drawnTriangles, makeFrame, step, takeWarnings } from '../../../support/stage.mjs';
import { addBall, addTerrain, isSolid } from '../../../support/terrain.mjs';

const addLoop = (controlPoints, properties) =>
  addTerrain({
    closed: true,
    curveType: CurveType.LINEAR,
    renderMode: TerrainRenderMode.TANGENT_MODE,
    thickness: 20,
    physicsOnOff: true,
    controlPoints,
    ...properties,
  });

/** For each place, whether it is drawn, after checking that the colliders say the same. */
function groundAt(terrain, ...coordinates) {
  const covers = coverCounter(drawnTriangles(terrain.node));
  return points(...coordinates).map(({ x, y }) => {
    expect(isSolid(terrain, x, y), `solid at ${x}, ${y}`).to.equal(covers({ x, y }) > 0);
    return isSolid(terrain, x, y);
  });
}

const BOX = points(-200, 100, 200, 100, 200, -100, -200, -100);

describe('a loop whose edge doubles back', () => {
  for (const filled of [false, true]) {
    it(`becomes the triangle that is left, ${filled ? 'filled' : 'as a band'}`, () => {
      const terrain = addLoop(BOX, { fillFrame: filled ? makeFrame(32, 32) : null });
      step();
      terrain.setPoint(0, 300, -100);
      step();
      expect(groundAt(terrain, 207, -21, 231, -61, -101, -91, 1, 3)).to.eql([true, filled, false, false]);
    });
  }
});

describe('a loop that cannot be clipped', () => {
  it('says why once, and is whole again after the next edit', () => {
    const star = Array.from({ length: 401 }, (_, i) => (2 * Math.PI * 190 * i) / 401);
    const scribble = star.map((angle) => ({ x: 30000 * Math.cos(angle), y: 30000 * Math.sin(angle) }));
    const terrain = addLoop(scribble, { fillFrame: makeFrame(32, 32), physicsOnOff: false, smoothness: 1 });
    step(3);
    expect(takeWarnings().map((text) => text.includes('crosses itself more than 50000 times'))).to.eql([true]);
    Object.assign(terrain, { controlPoints: BOX, physicsOnOff: true });
    step();
    expect(groundAt(terrain, 1, 3, 1, 103)).to.eql([true, false]);
    expect(terrain.runtime.problems.current.size).to.equal(0);
  });
});

describe('without the fills feature', () => {
  leaveFillsOut();

  it('open ground draws and holds a ball', () => {
    const terrain = addTerrain({ controlPoints: points(0, 100, 200, 100, 400, 100), physicsOnOff: true });
    const ball = addBall(200, 130);
    step(60);
    expect(ball.node.position.y).to.be.closeTo(110, 1);
    expect(groundAt(terrain, 101, 83, 101, 123)).to.eql([true, false]);
  });

  it('a closed band draws and collides, also where it crosses itself', () => {
    const terrain = addLoop(BOX);
    step();
    expect(groundAt(terrain, 1, 93, 1, 3)).to.eql([true, false]);
    terrain.controlPoints = points(-400, 200, 200, -100, 200, 100, -400, -200);
    step();
    expect(groundAt(terrain, -393, 3, -251, 3, -207, 93)).to.eql([true, false, true]);
  });

  it('a filled loop is its band, and says so once', () => {
    const terrain = addLoop(BOX, { fillFrame: makeFrame(32, 32) });
    step();
    terrain.setPoint(0, -210, 100);
    step(3);
    expect(groundAt(terrain, 1, 83, 1, 3)).to.eql([true, false]);
    expect(takeWarnings().map((text) => text.endsWith(leftOutMessage('fills')))).to.eql([true]);
    terrain.fillFrame = null;
    step();
    expect(terrain.runtime.problems.current.size).to.equal(0);
  });
});
