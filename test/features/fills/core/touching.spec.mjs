// A filled loop that touches or lies on itself has no collider outside it.
import { expect } from 'chai';
import { HeadlessTerrain } from '../../../../node/index.ts';
import { watchPieces } from '../../../support/destruction.mjs';
import { distanceTo, points, probesNear, seeded, winding } from '../../../support/shapes.mjs';

/** The default tolerance of colliders, and the least edge that Box2D takes. */
const SLACK = 0.75;

function loopOf(controlPoints, settings = { curveType: 'linear' }) {
  const look = { closed: true, filled: true, renderMode: 'tangent', physicsOnOff: true };
  const terrain = Object.assign(new HeadlessTerrain({ ...look, ...settings }), { controlPoints });
  return { outline: terrain.getCurvePoints(), pieces: watchPieces(terrain)() };
}

function expectExact({ outline, pieces }) {
  const isClear = (point) => distanceTo(outline, point) > SLACK;
  const strays = pieces.flat().filter((corner) => winding(outline, corner) === 0 && isClear(corner));
  const inside = outline.length > 1 ? probesNear(outline, 10, 30).filter((each) => winding(outline, each) !== 0) : [];
  const gaps = inside.filter((probe) => isClear(probe) && !pieces.some((piece) => winding(piece, probe)));
  expect({ strays, gaps }, JSON.stringify(outline)).to.eql({ strays: [], gaps: [] });
}

describe('the colliders of a filled loop', () => {
  for (const [name, places] of Object.entries({
    'merges to two points': [0, 0, 5, 0, 5, 1],
    'is three points in a line': [0, 0, 4, 4, 8, 8],
  })) {
    it(`are none if it ${name}`, () => expect(loopOf(points(...places)).pieces).to.have.length(0));
  }

  for (const [name, places] of Object.entries({
    'has a notch that reaches its far side': [0, 0, 100, 0, 100, 50, 53, 0, 0, 50],
    'has a notch that ends within rounding of its far side': [0, 0, 100, 0, 100, 50, 53, 1e-9, 0, 50],
    'has a hollow whose corner is on its outline': [80, 77, 69, 80, 80, 80, 80, 77, 85, 75, 40, 120, 70, 60],
    'is two parts on a line': [0, 0, 0, 40, 30, 20, 70, 27, 99, 40, 99, 0, 70, 27, 30, 20],
  })) {
    it(`stay inside if it ${name}`, () => {
      expectExact(loopOf(points(...places)));
      expectExact(loopOf(points(...places).reverse()));
    });
  }

  for (const [kind, grid, turn, settings] of [
    ['tiny loops', 1, 0],
    ['loops on a grid', 40, 0],
    ['loops on a turned grid', 5, 6],
    ['curved loops on a grid', 10, 0, {}],
  ]) {
    it(`stay inside seeded ${kind}`, () => {
      for (let seed = 1; seed <= 200; seed++) {
        const random = seeded(seed);
        const angle = turn * random();
        const [cos, sin] = [grid * Math.cos(angle), grid * Math.sin(angle)];
        const corners = Array.from({ length: 3 + (seed % 7) }, () => {
          const [x, y] = [Math.floor(5 * random()), Math.floor(5 * random())];
          return { x: 220 + x * cos - y * sin, y: 100 + x * sin + y * cos };
        });
        expectExact(loopOf(corners, settings));
      }
    }).timeout(20_000);
  }
});
