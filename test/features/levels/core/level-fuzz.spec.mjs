import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { HeadlessTerrain, PatchReceiver, PatchSender } from '../../../../node/index.ts';
import { CLIFF } from '../../../support/courses.mjs';
import { damaged, damages, RUN } from '../../../support/damage.mjs';
import { HILL, levelWith, MARKS, marksPart } from '../../../support/levels.mjs';

const VERSION_1 = readFileSync(new URL('../../../fixtures/level-v1.json', import.meta.url), 'utf8');
const WITH_PARTS = readFileSync(new URL('../../../fixtures/level-v1-parts.json', import.meta.url), 'utf8');
const ENDLESS = JSON.stringify(levelWith({ parts: { endless: { seed: 1, hillHeight: 300, radius: 500 } } }));
const NEWER = JSON.stringify(
  levelWith({
    parts: {
      cuts: {
        removed: [[0, -9, 40, -9, 20, 30]],
        added: [[90, 0, 99, 0, 95, 9]],
        cutouts: [{ rings: [[50, -9, 70, -9, 60, 9]], adds: true }],
      },
      zones: [{ name: 'Ice', from: 0, to: 50, period: 200, blend: 8, friction: 0, tint: '#80c040ff' }],
      endless: {
        radius: 300,
        sectionSpacing: 900,
        sections: [
          { x: 0, ...JSON.parse(CLIFF) },
          { weight: 2, points: HILL },
        ],
      },
    },
  }),
);
/** What the readers say. A fault of their own, such as a property of undefined, says something else. */
const CLEAN =
  /^(\S.* must be .*, but is .*\.|The (level|patch) (is|has) .*|The points must be in x order.*|In \S+dabs, dab \d+, .* cannot be read\.|.* (would|could) .*over \d+ .*|\S+ cannot be used\. .*|(A|The) section.*|That much endless ground .*)$/s;

function emptyTerrain() {
  const terrain = new HeadlessTerrain();
  const part = (terrain.part = marksPart(true));
  terrain.level.slots.push({ format: MARKS, find: () => part, create: () => part });
  return terrain;
}

/** Gives whether `read` changed the terrain. If so the result is a sound level; if not the terrain is as it was. */
function attempt(terrain, read) {
  const before = terrain.exportLevel();
  let result = 'refused';
  try {
    result = read() ?? 'applied';
  } catch (error) {
    expect(error.message).to.match(CLEAN);
  }
  const after = terrain.exportLevel();
  if (result !== 'applied') expect(after).to.equal(before);
  else {
    const copy = emptyTerrain();
    copy.importLevel(after);
    expect(copy.exportLevel()).to.equal(after);
    expect(terrain.length).to.be.finite.and.closeTo(copy.length, 1e-9 * copy.length);
  }
  return result;
}

/** A sender's messages, one of each type. */
function conversation() {
  const source = emptyTerrain();
  source.controlPoints = HILL;
  const sender = new PatchSender(source);
  const edits = [
    () => source.setPoint(1, 250, 5),
    () => source.setPointShape(2, { mode: 3, inX: -9, width: 2 }),
    () => source.configure({ curveType: 1, offset: { x: 1, y: 2 } }),
    () => source.part.add(1),
    () => source.part.add(2),
    () => source.configure({ closed: true }),
    () => source.removePoint(0),
    () => source.layers.addLayer().sculpt(200, 0, 40, -10),
    () => source.layers.layers[0].noise(200, 0, 60, 5),
    () => (source.layers.layers[0].strength = 0.5),
    () => source.zones.addZone({ from: 0, to: 50, period: 200, friction: 0 }),
    () => source.destructible.carveCircle(200, 0, 6),
    () => source.destructible.addPolygon(HILL),
    () => source.destructible.reset(),
    () => Object.assign(source.endless, { radius: 300 }).addSection(0, CLIFF),
    () => source.importLevel(VERSION_1),
  ];
  return [sender.snapshot(), ...edits.flatMap((edit) => (edit(), sender.takePatches()))];
}

describe('damaged input is refused cleanly and changes nothing, or gives a sound terrain', function () {
  this.timeout(20_000 + 200 * RUN.numRuns);
  const messages = conversation();

  it('as a level', () => {
    const results = new Set();
    const levels = fc.constantFrom(
      VERSION_1,
      WITH_PARTS,
      ENDLESS,
      NEWER,
      NEWER,
      VERSION_1.replace('"my-game"', '"marks":[1,2],"a"'),
      messages[0],
    );
    const property = fc.property(levels, damages, (level, list) => {
      const terrain = emptyTerrain();
      terrain.importLevel(messages[0]);
      terrain.part.add(5);
      results.add(attempt(terrain, () => terrain.importLevel(damaged(level, list))));
    });
    fc.assert(property, RUN);
    expect(results).to.have.keys('applied', 'refused');
  });

  it('as a patch', () => {
    const results = new Set();
    const property = fc.property(fc.nat(messages.length - 1), damages, (index, list) => {
      const terrain = emptyTerrain();
      const receiver = new PatchReceiver(terrain);
      for (const message of messages.slice(0, index)) receiver.apply(message);
      const result = attempt(terrain, () => receiver.apply(damaged(messages[index], list)));
      if (result !== 'applied') expect(receiver.apply(messages[index])).to.equal('applied');
      results.add(result);
    });
    fc.assert(property, RUN);
    expect(results).to.include.keys('applied', 'refused', 'gap');
  });
});
