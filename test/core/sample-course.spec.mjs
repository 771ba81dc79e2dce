import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { courseHeight, FALLEN_Y, JUMP } from '../../assets/scripts/SampleCourse.ts';
import { HeadlessTerrain } from '../../node/index.ts';
import { newSection } from '../../extensions/curve-texture-2d/assets/features/endless/section-list.ts';
import { CANS, HILLS } from '../../tools/samples/endless-level.ts';

/** Farther than the fuel can last. */
const JUMPS = 12;
const END = JUMPS * JUMP.period;

describe("the endless sample's course", () => {
  let groundAt;
  before(() => {
    const { endless } = new HeadlessTerrain();
    Object.assign(endless, HILLS);
    endless.heightFunction = courseHeight;
    for (const name of ['rollers', 'tabletop']) {
      const json = JSON.parse(readFileSync(new URL(`../../assets/levels/${name}.json`, import.meta.url), 'utf8'));
      endless.sections.push({ ...newSection(), level: { json } });
    }
    groundAt = (x) => endless.groundAt(x);
  });

  it('has the same level run-up, ramp, gap and landing at every jump', () => {
    for (let lip = JUMP.lip; lip < END; lip += JUMP.period) {
      for (let x = lip - JUMP.level + 64; x < lip - JUMP.ramp; x += 50) expect(groundAt(x), x).to.be.closeTo(0, 1);
      expect(groundAt(lip - 4)).to.be.closeTo(JUMP.rise, 3);
      expect(groundAt(lip + JUMP.gap / 2)).to.equal(null);
      for (let x = lip + JUMP.gap + 4; x < lip + JUMP.level - 64; x += 50) expect(groundAt(x), x).to.be.closeTo(0, 1);
    }
  });

  it('has no valley that counts as a fall, no climb over 35°, and ground under every can', () => {
    let [lowest, steepest] = [Infinity, 0];
    for (let lip = JUMP.lip - JUMP.period; lip < END; lip += JUMP.period) {
      for (let x = lip + JUMP.gap + 8; x < lip + JUMP.period - 72; x += 64) {
        const y = groundAt(x);
        lowest = Math.min(lowest, y);
        steepest = Math.max(steepest, (groundAt(x + 64) - y) / 64);
      }
    }
    expect(lowest).to.be.above(FALLEN_Y);
    expect((Math.atan(steepest) * 180) / Math.PI).to.be.within(20, 35);
    for (let x = CANS.startX; x < END; x += CANS.spacing) expect(groundAt(x), x).to.be.above(FALLEN_Y);
  });
});
