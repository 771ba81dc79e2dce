import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import { Curve } from '../../extensions/curve-texture-2d/assets/base/curve/curve.ts';
import { ROOT } from '../../tools/paths.ts';
import { checkSetting } from '../../extensions/curve-texture-2d/assets/base/terrain/schema.ts';
import { TERRAIN_SCHEMA } from '../../extensions/curve-texture-2d/assets/base/terrain/settings.ts';

const MEGABYTES = 1024;
/** Only there to turn a hang into a failure. */
const SECONDS = 180;

describe('the stated limits', () => {
  const cases = {
    points: '100,000 points at smoothness 64',
    loop: 'a filled loop through the four farthest corners',
    thickness: 'the greatest thickness at the greatest width',
    style: 'a style along the longest line',
  };
  for (const [name, title] of Object.entries(cases)) {
    it(`builds ${title} within ${MEGABYTES} MB`, () => {
      const flags = [`--max-old-space-size=${MEGABYTES}`, '--import=tsx', 'test/support/at-the-limits.mjs', name];
      const result = JSON.parse(execFileSync(process.execPath, flags, { cwd: ROOT, timeout: SECONDS * 1000 }));
      expect(result).to.include({ isDrawn: true, isSolid: true });
      expect(result.megabytes).to.be.below(MEGABYTES);
    });
  }

  it('takes each setting at its ends, and refuses it just beyond', () => {
    for (const [name, setting] of Object.entries(TERRAIN_SCHEMA)) {
      const { kind, min, max } = setting;
      if (kind === 'flag' || kind === 'color') continue;
      const of = (number) => (kind === 'point' ? { x: number, y: number } : number);
      for (const value of [min, max].map(of)) expect(checkSetting(name, setting, value)).to.eql(value);
      for (const value of [min - 1, max + 1, NaN].map(of))
        expect(() => checkSetting(name, setting, value)).to.throw(name);
    }
  });

  it('refuses a point just beyond each side', () => {
    for (const [x, y] of [
      [1e7 + 0.01, 0],
      [-1e7 - 0.01, 0],
      [0, 1e7 + 0.01],
      [0, -1e7 - 0.01],
    ]) {
      expect(() => new Curve().setPoints([{ x, y }])).to.throw('controlPoints[0]');
    }
  });
});
