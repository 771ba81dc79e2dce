import { expect } from 'chai';
import { shapeBand } from '../../../../extensions/curve-texture-2d/assets/base/band/band-shaper.ts';
import { createBandSpec } from '../../../../extensions/curve-texture-2d/assets/base/band/band-spec.ts';
import { Envelope } from '../../../../extensions/curve-texture-2d/assets/base/band/cell-ribs.ts';
import { RIB, Ribs } from '../../../../extensions/curve-texture-2d/assets/base/band/ribs.ts';
import { HeightModifier } from '../../../../extensions/curve-texture-2d/assets/features/heightmap/height-modifier.ts';
import { lineOf, surfaceOf, trianglesOf } from '../../../support/core.mjs';
import { circle } from '../../../support/generate.mjs';
import { bandVerdict, coverCounter, hills, probesNear, seeded } from '../../../support/shapes.mjs';

function rough(points, settings, random, options) {
  const surface = surfaceOf(points, settings);
  const greys = Uint8Array.from({ length: 1024 }, () => 256 * random());
  new HeightModifier(surface).configure({ width: 32, height: 32, greys }, options);
  return surface;
}

function ribsOf({ chain }, spec) {
  const ribs = new Ribs();
  return chain.sections.toArray().flatMap((section) => {
    shapeBand(chain, section, spec, ribs);
    return Array.from(ribs.data.subarray(0, ribs.count * RIB));
  });
}

function stepsOf(surface, depth) {
  const { trimAgainst } = Envelope.prototype;
  let steps = 0;
  Envelope.prototype.trimAgainst = function (other) {
    steps++;
    trimAgainst.call(this, other);
  };
  try {
    ribsOf(surface, createBandSpec(1, depth));
  } finally {
    Envelope.prototype.trimAgainst = trimAgainst;
  }
  return steps;
}

describe('a deep band on heightmap ground', () => {
  it('has the ribs that trimming each cell against every other gives', () => {
    for (let seed = 1; seed <= 18; seed++) {
      const random = seeded(7919 * seed);
      const closed = seed % 2 === 0;
      const options = { worldScale: 6 + 20 * random(), strength: 5 + 80 * random(), alongNormal: closed };
      const surface = rough(closed ? circle(150) : hills(7), { closed }, random, options);
      surface.curve.setPointShape(2, { width: 3 * random() });
      const spec = createBandSpec(seed % 3, 20 + 300 * random());
      const ribs = ribsOf(surface, spec);
      for (const section of surface.chain.sections.toArray()) section.trimmer = null;
      const all = ribsOf(surface, spec);
      expect(ribs.length, `seed ${seed}`).to.equal(all.length);
      expect(ribs.reduce((most, value, i) => Math.max(most, Math.abs(value - all[i])), 0)).to.be.below(1e-4);
    }
  });

  it('covers what it must, once', () => {
    const surface = rough(hills(7), { sortInXDirection: true }, seeded(5));
    const line = lineOf(surface);
    const drawn = coverCounter(trianglesOf(surface, { renderMode: 1, thickness: 256 }));
    for (const p of probesNear(line, 300, 1500)) {
      const verdict = bandVerdict(line, 1, 256, p, 0.05);
      if (verdict !== undefined) expect(drawn(p), `at ${p.x}, ${p.y}`).to.equal(verdict ? 1 : 0);
    }
  });

  it('is trimmed in fewer than twice the steps when it is four times as deep', () => {
    const surface = rough(hills(20), { sortInXDirection: true }, seeded(5));
    const [shallow, deep] = [64, 256].map((depth) => stepsOf(surface, depth));
    expect(deep).to.be.within(shallow, 2 * shallow);
  });
});
