import { expect } from 'chai';
import { HeadlessInk, HeadlessTerrain } from '../../../../node/index.ts';
import { at, DOWN } from '../../../support/ink.mjs';

describe('HeadlessInk', () => {
  it("follows a terrain's place, points and settings, and refuses a bad option", () => {
    const terrain = Object.assign(new HeadlessTerrain(), { controlPoints: [at(0, 0), at(100, 0)] });
    const ink = new HeadlessInk({ flowSteps: 0 });
    ink.setSurface(terrain, { x: 1000, frameHeight: 50 });
    ink.splat(1, at(1050, -20), DOWN, 300);
    expect([ink.coverage(1), ink.ownerAt(at(1050, -45)), ink.ownerAt(at(1050, -55))]).to.eql([1, 1, null]);
    ink.setSurface(terrain, { angle: 90 });
    expect(() => ink.setSurface(terrain, { y: NaN })).to.throw(/y must be .* NaN/);
    expect(ink.ownerAt(at(1040, 80))).to.equal(1);
    terrain.configure({ thickness: 100 });
    terrain.setPoint(1, 200, 0);
    expect(ink.coverage(1)).to.be.closeTo(0.26, 0.01);
    ink.removeSurface(terrain);
    expect(ink.coverage(1)).to.equal(0);
  });
});
