// `npm test [-- files or folders] [--suite name]... [--build name]... [--grep text] [--verbose]`. See docs/testing.md.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Browser } from 'playwright-core';
import { findChromium, launchChromium, NO_CHROMIUM } from './chromium';
import { modulesOf } from './engine/modules';
import { findWebBuilds, NO_WEB_BUILD, type NamedBuild } from './engine/web-build';
import { isInside } from './paths';
import { HOSTS, type TestResult } from './testing/hosts';
import { batchesOf, canRun, specFilesOf, SUITES, type Batch, type Suite } from './testing/suites';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    suite: { type: 'string', multiple: true },
    build: { type: 'string', multiple: true },
    grep: { type: 'string' },
    verbose: { type: 'boolean' },
  },
});
const totals = { passed: 0, failed: 0, skipped: 0 };
let browser: Browser | undefined;

function isChosen(file: string): boolean {
  const paths = positionals.map((path) => resolve(path));
  return paths.length === 0 || paths.some((path) => path === file || isInside(path, file));
}

function print({ state, title, milliseconds = 0, error }: TestResult): void {
  if (state === 'failed') console.log(`  FAIL ${title}\n${error?.replace(/^/gm, '       ')}`);
  else if (state === 'skipped') console.log(`  skip ${title}`);
  else if (values.verbose) console.log(`  ok   ${title} (${Math.round(milliseconds)} ms)`);
}

async function runBatch(suite: Suite, batch: Batch, build?: NamedBuild): Promise<void> {
  const name = [suite.name, build?.name, batch.variant.label].filter(Boolean).join(', ');
  const start = Date.now();
  let count = 0;
  let passed = 0;
  const report = (result: TestResult): void => {
    count++;
    if (result.state === 'passed') passed++;
    totals[result.state]++;
    print(result);
  };
  console.log(name);
  try {
    await HOSTS[suite.host](batch, { grep: values.grep, report, browser, build });
  } catch (error) {
    report({ state: 'failed', title: 'running the suite', error: (error as Error).message });
  }
  console.log(`  ${passed} of ${count} in ${((Date.now() - start) / 1000).toFixed(1)} s`);
}

async function runSuite(suite: Suite): Promise<void> {
  const batches = batchesOf(specFilesOf(suite).filter(isChosen), suite.host);
  if (batches.length === 0) return;
  const builds = findWebBuilds().filter(
    (build) => values.build?.includes(build.name) ?? (build.isMain || suite.builds === 'all'),
  );
  const missing =
    suite.builds && builds.length === 0 ? NO_WEB_BUILD : suite.needsBrowser && !findChromium() && NO_CHROMIUM;
  if (missing) {
    const files = new Set(batches.flatMap((batch) => batch.files)).size;
    totals.skipped += files;
    console.log(`${suite.name}\n  skip ${files} spec files: ${missing}`);
    return;
  }
  if (suite.host !== 'page') {
    for (const batch of batches) await runBatch(suite, batch);
    return;
  }
  browser ??= await launchChromium();
  for (const build of builds) {
    const modules = await modulesOf(build, browser);
    for (const batch of batches) if (canRun(batch.variant, modules)) await runBatch(suite, batch, build);
  }
}

function fail(title: string, error: string): void {
  totals.failed++;
  print({ state: 'failed', title, error });
}

async function main(): Promise<void> {
  const known = SUITES.map((suite) => suite.name);
  for (const name of values.suite ?? known) {
    const suite = SUITES[known.indexOf(name)];
    if (suite) await runSuite(suite).catch((error: Error) => fail(name, error.message));
    else fail(name, `The suites are ${known.join(', ')}.`);
  }
  await browser?.close();
  if (totals.passed + totals.failed + totals.skipped === 0) fail('choosing tests', 'No test matches the arguments.');
  console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
  process.exitCode = totals.failed > 0 ? 1 : 0;
}

void main();
