import { expect } from 'chai';
import { brokenGround, GAPS, lipsOf, roughen, routesTo, samplesIn } from '../../../support/broken-ground.mjs';

describe('a heightmap on endless ground with gaps and sections', () => {
  for (const alongNormal of [false, true]) {
    const name = alongNormal ? 'along the normal' : 'upwards';

    it(`gives the same ground from any direction, ${name}`, () => {
      for (const x of [0, 1500, 3000, 4500, 6000]) {
        const [jumped, ...driven] = routesTo(x).map(([start, ...route]) => {
          const terrain = roughen(brokenGround([start]), { alongNormal });
          for (const place of route) terrain.streamAround(place);
          return samplesIn(terrain, x - 1500, x + 1500);
        });
        expect(driven).to.eql([jumped, jumped]);
        expect(jumped).to.have.length.above(2);
      }
    });

    it(`keeps gaps open and sections joined, ${name}`, () => {
      const terrain = brokenGround([3000], { radius: 5000 });
      const before = lipsOf(terrain).flat();
      const after = lipsOf(roughen(terrain, { alongNormal })).flat();
      expect(after).to.have.length(2 * GAPS.length);
      after.forEach((x, i) => expect(x).to.be.closeTo(before[i], alongNormal ? 15 : 0));
      for (const [from, to] of GAPS) expect(terrain.heightAt((from + to) / 2)).to.be.null;
      for (const { samples, count, next } of terrain.core.surface.chain.sections.toArray()) {
        if (next) expect([next.startX, next.startY]).to.eql([samples[7 * count - 7], samples[7 * count - 6]]);
      }
    });
  }

  it('moves a lip along its own normal, whatever lies across the gap', () => {
    const lipWith = (farSide) => {
      const terrain = brokenGround([0], { hasSections: false });
      terrain.endless.heightFunction = (x) => (x <= 100 ? 0 : x < 400 ? null : farSide(x));
      const [before, after] = [lipsOf(terrain), lipsOf(roughen(terrain, { alongNormal: true, midLevel: 0 }))];
      return after[0][0] - before[0][0];
    };
    expect([lipWith((x) => 2 * x), lipWith(() => -900)]).to.eql([0, 0]);
  });
});
