import { expect } from 'chai';
import fc from 'fast-check';
import { HeadlessTerrain } from '../../../../node/index.ts';
import { CLIFF } from '../../../support/courses.mjs';

describe('stream events', () => {
  function watched() {
    const terrain = new HeadlessTerrain();
    terrain.endless.enabled = true;
    const live = new Map();
    const log = [];
    terrain.endless.onStreamedIn = (stretch) => {
      expect(live.has(stretch.from)).to.be.false;
      live.set(stretch.from, stretch);
      log.push(['in', stretch.from]);
    };
    terrain.endless.onStreamedOut = (stretch) => {
      expect(live.get(stretch.from)).to.equal(stretch);
      live.delete(stretch.from);
      log.push(['out', stretch.from]);
    };
    return { terrain, live, log };
  }

  it('come in pairs, and cover just the ground that exists', () => {
    const property = fc.property(fc.array(fc.integer({ min: -5000, max: 5000 })), (steps) => {
      const { terrain, live } = watched();
      let x = 0;
      for (const step of [0, ...steps]) {
        terrain.streamAround((x += step));
        const { stretches } = terrain.endless;
        const points = terrain.getCurvePoints();
        expect(stretches).to.have.members([...live.values()]);
        expect([stretches[0].from, stretches.at(-1).to]).to.eql([points[0].x, points.at(-1).x]);
        expect(stretches.slice(1).map(({ from }) => from)).to.eql(stretches.slice(0, -1).map(({ to }) => to));
      }
      terrain.endless.enabled = false;
      expect(live.size).to.equal(0);
    });
    fc.assert(property, { seed: 6, numRuns: 20 });
  });

  it('are sent again only for the ground that a change reshapes', () => {
    const { terrain, log } = watched();
    terrain.streamAround(0);
    log.length = 0;
    terrain.endless.addSection(50000, CLIFF);
    terrain.streamAround(0);
    expect(log).to.eql([]);
    terrain.endless.addSection(2100, CLIFF);
    terrain.streamAround(0);
    expect(log).to.eql([
      ['out', 1792],
      ['in', 1792],
    ]);
  });

  it('go on after a listener throws, and stop for ground that a listener takes away', () => {
    const { terrain, live } = watched();
    const { onStreamedIn } = terrain.endless;
    terrain.endless.onStreamedIn = (stretch) => {
      onStreamedIn(stretch);
      if (stretch.from === -256) throw new Error('In the game');
      if (stretch.from === 768) terrain.endless.enabled = false;
    };
    expect(() => terrain.streamAround(0)).to.throw('In the game');
    expect(live.size).to.equal(5);
    terrain.streamAround(0);
    expect(live.size).to.equal(0);
  });
});
