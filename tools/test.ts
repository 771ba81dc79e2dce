// `npm test [-- files or folders] [--suite name]... [--build name]... [--features none|a,b] [--grep text] [--verbose]`.
// See docs/testing.md.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Browser } from 'playwright-core';
import { findChromium, launchChromium, NO_CHROMIUM } from './chromium';
import { modulesOf } from './engine/modules';
import { findWebBuilds, NO_WEB_BUILD, type NamedBuild } from './engine/web-build';
import { findFirefox, NO_FIREFOX } from './firefox';
import { isInside } from './paths';
import { HOSTS, listTests, type TestResult } from './testing/hosts';
import { batchesOf, canRun, specFilesOf, SUITES, type Batch, type Suite } from './testing/suites';
import { noCounts, Tally } from './testing/tally';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    suite: { type: 'string', multiple: true },
    build: { type: 'string', multiple: true },
    features: { type: 'string' },
    grep: { type: 'string' },
    verbose: { type: 'boolean', default: false },
  },
});
const { grep } = values;
const features = values.features
  ?.toLowerCase()
  .split(/[\s,]+/)
  .filter((name) => name && name !== 'none');
const tally = new Tally(values.verbose);
let browser: Browser | undefined;

const fail = (title: string, error: string): void => tally.add({ state: 'failed', title, error });

function isChosen(file: string): boolean {
  const paths = positionals.map((path) => resolve(path));
  return paths.length === 0 || paths.some((path) => path === file || isInside(path, file));
}

function chosenBatches(suite: Suite): Batch[] {
  const batches = batchesOf(specFilesOf(suite).filter(isChosen), suite.host);
  if (!features) return batches;
  // Node loads the mount file by file, so there nothing can be left out.
  return suite.host === 'node' ? [] : batches.map((batch) => ({ ...batch, variant: { ...batch.variant, features } }));
}

function chosenBuilds(suite: Suite): NamedBuild[] {
  const builds = findWebBuilds();
  if (!values.build) return builds.filter((build) => build.isMain || suite.builds === 'all');
  return values.build.map((name) => {
    const build = builds.find((each) => each.name === name);
    if (build) return build;
    throw new Error(`There is no build "${name}". Found: ${builds.map((each) => each.name).join(', ') || 'none'}.`);
  });
}

async function runBatch(suite: Suite, batch: Batch, build?: NamedBuild): Promise<void> {
  const start = Date.now();
  const counts = noCounts();
  const report = (result: TestResult): void => {
    counts[result.state]++;
    tally.add(result, build?.name);
  };
  console.log([suite.name, build?.name, batch.variant.label].filter(Boolean).join(', '));
  try {
    await HOSTS[suite.host](batch, { grep, report, browser, build, inFirefox: suite.inFirefox });
  } catch (error) {
    report({ state: 'failed', title: 'running the suite', error: (error as Error).message });
  }
  const { passed, failed, skipped } = counts;
  console.log(`  ${passed} of ${passed + failed + skipped} in ${((Date.now() - start) / 1000).toFixed(1)} s`);
}

async function skipBatches(suite: Suite, batches: Batch[], reason: string): Promise<void> {
  console.log(suite.name);
  let count = 0;
  // A spec that does not load fails here too.
  const report = (result: TestResult): unknown => (result.state === 'failed' ? tally.add(result) : count++);
  for (const batch of batches) await listTests(suite.host, batch, { grep, report });
  tally.totals.skipped += count;
  console.log(`  skip ${count} ${count === 1 ? 'test' : 'tests'}: ${reason}`);
}

async function runOnBuilds(suite: Suite, batches: Batch[], builds: NamedBuild[]): Promise<void> {
  const notRun = new Set(batches);
  for (const build of builds) {
    if (suite.host === 'page') browser ??= await launchChromium();
    try {
      const modules = browser && (await modulesOf(build, browser));
      for (const batch of batches.filter(({ variant }) => !modules || canRun(variant, modules))) {
        notRun.delete(batch);
        await runBatch(suite, batch, build);
      }
    } catch (error) {
      tally.add({ state: 'failed', title: `starting ${build.name}`, error: (error as Error).message }, build.name);
    }
  }
  if (values.build) return;
  for (const batch of notRun) await skipBatches(suite, [batch], `no build can run "${batch.variant.label}"`);
}

async function runSuite(suite: Suite): Promise<void> {
  const batches = chosenBatches(suite);
  if (batches.length === 0) return;
  const builds = suite.builds && chosenBuilds(suite);
  if (builds?.length === 0) return skipBatches(suite, batches, NO_WEB_BUILD);
  if (suite.needsBrowser && !findChromium()) return skipBatches(suite, batches, NO_CHROMIUM);
  if (suite.inFirefox && !findFirefox()) return skipBatches(suite, batches, NO_FIREFOX);
  if (builds) return runOnBuilds(suite, batches, builds);
  for (const batch of batches) await runBatch(suite, batch);
}

async function main(): Promise<void> {
  const known = SUITES.map((suite) => suite.name);
  for (const name of values.suite ?? known) {
    const suite = SUITES[known.indexOf(name)];
    if (suite) await runSuite(suite).catch((error: Error) => fail(name, error.message));
    else fail(name, `The suites are ${known.join(', ')}.`);
  }
  await browser?.close();
  const { passed, failed, skipped } = tally.totals;
  if (passed + failed + skipped === 0) fail('choosing tests', 'No test matches the arguments.');
  tally.printEnd();
  process.exitCode = tally.totals.failed > 0 ? 1 : 0;
}

void main();
