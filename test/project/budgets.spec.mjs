import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../../tools/paths.ts';
import { HEAVY_LEVELS } from '../support/heavy-levels.mjs';

const MEGABYTES = 2048;
const MEGABYTES_TO_REFUSE = 700;
/** Only there to turn a hang into a failure. */
const SECONDS = 180;

describe(`each budget, in a process with ${MEGABYTES} MB`, function () {
  this.timeout(2 * SECONDS * 1000);
  const outfile = join(ROOT, `temp/at-the-budgets-${process.pid}.mjs`);
  // Bundled once, which is quicker than compiling in each process.
  const entryPoints = [join(ROOT, 'test/support/at-the-budgets.mjs')];
  before(() => buildSync({ entryPoints, outfile, bundle: true, format: 'esm', platform: 'node' }));
  after(() => rmSync(outfile, { force: true }));

  for (const [name, { cause }] of Object.entries(HEAVY_LEVELS)) {
    it(`opens ${name} just under it, and refuses just over and far over`, () => {
      const flags = [`--max-old-space-size=${MEGABYTES}`, outfile, name];
      const result = JSON.parse(execFileSync(process.execPath, flags, { timeout: SECONDS * 1000 }));
      expect(result.refusals).to.have.length(2);
      for (const refusal of result.refusals) expect(refusal).to.include(cause);
      expect(result).to.include({ isKept: true, isWhole: true, isDrawn: true });
      if (cause === 'pieces') expect(result.pieces).to.be.within(1e6, 2.2e6);
      expect(result.megabytesToRefuse).to.be.below(MEGABYTES_TO_REFUSE);
      expect(result.megabytes).to.be.below(MEGABYTES);
    });
  }
});
