import { expect } from 'chai';
import fc from 'fast-check';
import { TerrainRenderMode } from '../../../../extensions/curve-texture-2d/assets/base/band/band-spec.ts';
import { PropSpacing } from '../../../../extensions/curve-texture-2d/assets/features/props/options.ts';
import { brokenGround, isInGap, LOOP_X, roughen, routesTo } from '../../../support/broken-ground.mjs';
import { rounded, scatter } from '../../../support/props.mjs';

const anyRules = fc.record({
  seed: fc.nat(99),
  spacingMode: fc.nat(1),
  spacing: fc.constantFrom(16, 50, 100, 333),
  jitter: fc.constantFrom(0, 1),
  rowSize: fc.constantFrom(1, 4, 5),
  rowSpacing: fc.constantFrom(20, 100),
  maxSlope: fc.constantFrom(40, 180),
});

describe('props by gaps and on handmade sections', () => {
  it('stand on the ground and never in a gap, each with its own id', () => {
    const terrain = brokenGround([3000], { radius: 5000 });
    const property = fc.property(anyRules, (rules) => {
      const props = scatter(terrain.core, rules, 0, 7000);
      expect(props).to.have.length.above(5);
      expect(new Set(props.map(({ id }) => id)).size).to.equal(props.length);
      for (const { x, y } of props) {
        const { position } = terrain.nearest(x, y);
        expect(Math.hypot(position.x - x, position.y - y)).to.be.below(1e-4);
        expect(isInGap(x, 2), `x = ${x}`).to.be.false;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('are the same whether a place is driven to, jumped to or reached from the other side', () => {
    for (const x of [0, 1500, 3000, 4500, 6000]) {
      const terrains = routesTo(x).map((route) => brokenGround(route));
      for (const isRough of [false, true]) {
        if (isRough) for (const terrain of terrains) roughen(terrain, { alongNormal: true });
        const property = fc.property(anyRules, (rules) => {
          const [jumped, ...driven] = terrains.map(({ core }) => rounded(scatter(core, rules, x - 1400.5, x + 1400.5)));
          expect(driven).to.eql([jumped, jumped]);
        });
        fc.assert(property, { seed: x, numRuns: 10 });
      }
    }
  });

  it('are the same on a lip whether or not the far side is streamed in', () => {
    const [near, both] = [512, 4000].map((radius) => brokenGround([1700], { radius, hasSections: false }));
    expect([near.heightAt(3500), both.heightAt(3500) === null]).to.eql([null, false]);
    for (const spacing of [20, 70]) {
      const on = ({ core }) => rounded(scatter(core, { spacing }, 1500, 2100));
      expect(on(near)).to.eql(on(both)).and.have.length.above(5);
    }
  });

  it('end a row at a lip, and leave out one whose middle is in a gap', () => {
    const terrain = brokenGround([0], { hasSections: false });
    terrain.endless.heightFunction = (x) => (x > 500 && x < 600 ? null : 0);
    const rules = { spacingMode: PropSpacing.ALONG_X, jitter: 0, spacing: 1e4, rowSize: 5, rowSpacing: 100 };
    const xs = (startX) => scatter(terrain.core, { ...rules, startX }).map(({ x }) => Math.round(x));
    expect([450, 550, 650].map(xs)).to.eql([[250, 350, 450], [], [650, 750, 850]]);
  });

  it('go right round a loop, evenly', () => {
    const terrain = brokenGround([LOOP_X], { renderMode: TerrainRenderMode.TANGENT_MODE });
    const props = scatter(terrain.core, { spacing: 40, jitter: 0 }, LOOP_X, LOOP_X + 1000);
    expect(props.filter(({ angle }) => Math.abs(angle) > 150)).to.have.length.above(2);
    props.slice(1).forEach(({ x, y }, i) => expect(Math.hypot(x - props[i].x, y - props[i].y)).to.be.within(30, 50));
  });
});
