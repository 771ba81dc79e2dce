import { expect } from 'chai';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { HOSTS } from '../../../../tools/testing/hosts.ts';

/** Runs outcomes.mjs on a host, and checks that each test is counted once, as its title says. */
export async function expectKnownOutcomes(host) {
  const results = [];
  const files = [join(fileURLToPath(new URL('.', import.meta.url)), 'outcomes.mjs')];
  await HOSTS[host]({ files, variant: {} }, { report: (result) => results.push(result) });
  expect(results).to.have.length(6);
  for (const { title, state } of results) expect(title).to.match(new RegExp(`^${state}:`));
  expect(results[0].error).to.contain('careless').and.contain('test/support/stage/hooks.mjs:');
}
