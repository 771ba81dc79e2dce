// Runs one batch of specs in a Node process, on the stand-in or in the real engine's page.
import { fork } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { bundle, BUNDLE_NAME, importsOf } from '../engine/bundle';
import { openEnginePage } from '../engine/page';
import type { NamedBuild } from '../engine/web-build';
import { ROOT, TEMP } from '../paths';
import type { Batch, Host, Variant } from './suites';

export interface TestResult {
  state: 'passed' | 'failed' | 'skipped';
  title: string;
  milliseconds?: number;
  error?: string;
}

export interface RunOptions {
  grep?: string;
  /** Without one, the page host starts its own. */
  browser?: Browser;
  /** The main build unless given. */
  build?: NamedBuild;
  /** Loads the specs and reports their tests, but runs no test and no hook. */
  dryRun?: boolean;
  /** Specs in Node read it from `WORKBENCH_BROWSER`. */
  inFirefox?: boolean;
  report(result: TestResult): void;
}

const STAGE_HOOKS = 'test/support/stage/hooks.mjs';
const STAND_IN = join(ROOT, 'test/support/stand-in/index.mjs');
/** Mocha cannot time out a test that never yields, so a host that stays silent this long is given up. */
const SILENCE_LIMIT_MS = 300_000;

const variantScript = (variant: Variant): string => `globalThis.specVariant = ${JSON.stringify(variant)};`;

function watchForHang(): { hung: Promise<never>; heard(): void; stop(): void } {
  let timer: NodeJS.Timeout;
  const hung = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`No test ended for ${SILENCE_LIMIT_MS / 1000} s.`)), SILENCE_LIMIT_MS);
  });
  return { hung, heard: () => timer.refresh(), stop: () => clearTimeout(timer) };
}

async function runMochaProcess(files: string[], execArgv: string[], options: RunOptions): Promise<void> {
  const { grep, dryRun, build, inFirefox, report } = options;
  const child = fork(join(ROOT, 'test/support/runner/in-node.mjs'), [JSON.stringify({ files, grep, dryRun })], {
    cwd: ROOT,
    env: {
      ...process.env,
      ...(build && { COCOS_WEB_BUILD: build.folder }),
      ...(inFirefox && { WORKBENCH_BROWSER: 'firefox' }),
    },
    execArgv: ['--expose-gc', ...execArgv],
  });
  const watch = watchForHang();
  let isComplete = false;
  child.on('message', (message: TestResult | 'complete') => {
    watch.heard();
    if (message === 'complete') isComplete = true;
    else report(message);
  });
  try {
    await Promise.race([watch.hung, new Promise((closed) => child.on('close', closed))]);
    if (!isComplete) throw new Error('The process ended before its last test.');
  } finally {
    watch.stop();
    child.kill('SIGKILL');
  }
}

function runInNode({ files }: Batch, options: RunOptions): Promise<void> {
  return runMochaProcess(files, ['--import', 'tsx'], options);
}

async function runOnStandIn({ files, variant }: Batch, options: RunOptions): Promise<void> {
  const names = Object.keys((await import(pathToFileURL(STAND_IN).href)) as object);
  const { code, mapStack } = await bundle({
    ...variant,
    platform: 'node',
    source: importsOf(options.dryRun ? files : [STAGE_HOOKS, ...files]),
    cc: {
      names,
      source: `export * from ${JSON.stringify(STAND_IN)};
        import { standIn } from ${JSON.stringify(STAND_IN)};
        Object.assign(standIn, ${JSON.stringify(variant)});`,
    },
  });
  mkdirSync(TEMP, { recursive: true });
  const folder = mkdtempSync(join(TEMP, 'stand-in-'));
  try {
    // On the first line, so that the source map still fits.
    writeFileSync(join(folder, BUNDLE_NAME), variantScript(variant) + code);
    const report = (result: TestResult): void =>
      options.report({ ...result, error: result.error && mapStack(result.error) });
    await runMochaProcess([join(folder, BUNDLE_NAME)], [], { ...options, report });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function runInPage({ files, variant }: Batch, { grep, report, browser, build }: RunOptions): Promise<void> {
  const engine = await openEnginePage({
    ...variant,
    browser,
    build,
    prepare: (page) => page.addInitScript(variantScript({ ...variant, buildName: build?.name })),
    source: `export * from './test/support/runner/in-page.mjs';\n${importsOf([STAGE_HOOKS, ...files])}`,
  });
  const watch = watchForHang();
  try {
    engine.page.on('console', (message) => {
      if (message.type() === 'log') console.log(message.text());
    });
    await engine.page.exposeFunction('reportResult', (result: TestResult) => {
      watch.heard();
      report({ ...result, error: result.error && engine.mapStack(result.error) });
    });
    await Promise.race([watch.hung, engine.call('runSpecs', grep)]);
  } finally {
    watch.stop();
    await engine.close();
  }
}

/** Reports the tests of a batch that cannot run. It needs no engine and no browser. */
export function listTests(host: Host, batch: Batch, options: RunOptions): Promise<void> {
  const variant = { ...batch.variant, listsEngineTests: host === 'page' };
  return (host === 'node' ? runInNode : runOnStandIn)({ ...batch, variant }, { ...options, dryRun: true });
}

export const HOSTS: Record<Host, (batch: Batch, options: RunOptions) => Promise<void>> = {
  node: runInNode,
  'stand-in': runOnStandIn,
  page: runInPage,
};
