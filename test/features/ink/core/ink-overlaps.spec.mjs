import { expect } from 'chai';
import { ownerOf } from '../../../../extensions/curve-texture-2d/assets/features/ink/cells.ts';
import { at, DOWN, ground, ownedBy, worldOf } from '../../../support/ink.mjs';
import { seeded } from '../../../support/shapes.mjs';

describe('the score where surfaces overlap', () => {
  it('is the same for ink on grass over dirt as for as much ink on dirt alone', () => {
    const world = worldOf([ground(), ground(0, 400, 80)], { flowSteps: 0 });
    world.splat(0, at(100, -40), DOWN, 22);
    world.splat(1, at(300, -140), DOWN, 26);
    for (const team of [0, 1]) {
      const { area } = ownedBy(world, team, [0, -200, 400, 0]);
      expect(area).to.be.above(1000);
      expect(world.coverage(team)).to.be.closeTo(area / 80000, 1e-9);
    }
  });

  it('is what shows on top, as surfaces move, turn, are edited and leave', () => {
    for (let seed = 1; seed <= 4; seed++) {
      const random = seeded(seed);
      const between = (min, max) => min + (max - min) * random();
      const sheets = [ground(0, 200, 100), ground(0, 120, 50), ground(0, 90, 70)];
      const world = worldOf(sheets, { seed, atlasSize: 512 });
      for (let turn = 0; turn < 6; turn++) {
        world.splat(turn % 2, at(between(0, 200), between(-100, 0)), DOWN, 30);
        world.settle();
        const [sheet, angle] = [sheets[1 + (turn % 2)], between(-0.6, 0.6)];
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        if (turn === 3) sheet.curve.setPoint(1, 150, 20);
        else if (turn === 5) world.remove(sheets.splice(1, 1)[0]);
        else sheet.setTransform(cos, sin, -sin, cos, between(0, 120), between(-50, 20));
        const scores = [0, 1].map((team) => world.coverage(team));

        const seen = [0, 0, 0, 0, 0];
        for (let y = -219.5; y < 130; y++) {
          for (let x = -59.5; x < 330; x++) {
            const texel = sheets.map((each) => each.texelAt(x, y)).findLast((each) => each >> 16 >= 128);
            if (texel) seen[ownerOf(texel & 0xffff)]++;
          }
        }
        const total = seen.reduce((sum, count) => sum + count);
        scores.forEach((score, team) =>
          expect(score, `seed ${seed}, turn ${turn}`).to.be.closeTo(seen[team] / total, 0.002),
        );
      }
    }
  });
});

describe('ink on a surface that is scaled', () => {
  const painted = () => {
    const sheet = ground();
    const world = worldOf([sheet]);
    for (const x of [60, 200, 330]) world.splat(0, at(x, -60), DOWN, 18);
    const scaleTo = (x, y = x) => (sheet.setTransform(x, 0, 0, y, 0, 0), world.coverage(0));
    return { world, scaleTo, saved: world.save(), share: world.coverage(0) };
  };

  it('is whole after passing through zero, on either axis or both', () => {
    const { world, scaleTo, saved } = painted();
    for (const scale of [0.6, 0.2, 0.003, 0, -0.1, 0, 0.01, 0.4, 1.1, 1]) scaleTo(scale);
    for (const scale of [0.3, 0, -1, 0.02, 1]) scaleTo(scale, 1);
    expect(world.save()).to.equal(saved);
  });

  it('keeps its share after growing and coming back', () => {
    const { scaleTo, share } = painted();
    for (const scale of [1.5, 2.3, 0.1]) scaleTo(scale);
    expect(scaleTo(1)).to.be.closeTo(share, share / 50);
  });

  it('can be restored before the surface has popped in', () => {
    const { saved } = painted();
    const sheet = ground();
    sheet.setTransform(0, 0, 0, 0, 0, 0);
    const world = worldOf([sheet]);
    world.restore(saved);
    for (const scale of [0.1, 0.5, 1]) (sheet.setTransform(scale, 0, 0, scale, 0, 0), world.coverage(0));
    expect(world.save()).to.equal(saved);
  });
});
