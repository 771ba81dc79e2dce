// `npm run bench [-- group...] [--profile] [--files]`. A group is a `*.bench.ts` file, chosen by any part of its path.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import type { Browser } from 'playwright-core';
import { findChromium, launchChromium, NO_CHROMIUM } from '../tools/chromium';
import { bundle } from '../tools/engine/bundle';
import { openEnginePage } from '../tools/engine/page';
import { findWebBuild, NO_WEB_BUILD } from '../tools/engine/web-build';
import { projectPath, TEMP, walk } from '../tools/paths';
import { attachDevtools } from './support/devtools';
import type { Group, Row } from './support/measure';
import { describeMachine, printRows } from './support/report';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { profile: { type: 'boolean' }, files: { type: 'boolean' } },
});

const nameOf = (file: string): string => projectPath(file).slice('bench/'.length, -'.bench.ts'.length);

function groupsIn(folder: string): string[] {
  const isChosen = (file: string): boolean =>
    positionals.length === 0 || positionals.some((part) => nameOf(file).includes(part));
  return walk(join(__dirname, folder)).filter((file) => file.endsWith('.bench.ts') && isChosen(file));
}

/** Bundled as for the engine. Loaded module by module through tsx, the same code runs several times slower. */
async function runCompiled(file: string): Promise<Row[]> {
  const source = `export * from ${JSON.stringify(file)};`;
  const { code } = await bundle({ source, platform: 'node', cc: { names: [], source: '' } });
  const compiled = join(TEMP, 'bench', `${basename(file, '.ts')}.mjs`);
  mkdirSync(dirname(compiled), { recursive: true });
  writeFileSync(compiled, code);
  return runInNode(compiled);
}

async function runInNode(file: string): Promise<Row[]> {
  return ((await import(pathToFileURL(file).href)) as Group).run(values);
}

/** Each group gets a page of its own, so that what ran before cannot change its figures. */
async function runOnEngine(file: string, browser: Browser): Promise<Row[]> {
  const engine = await openEnginePage({ browser, entry: file, width: 640, height: 360, serveBuildGame: true });
  try {
    await attachDevtools(engine, values.profile ? basename(file, '.bench.ts') : undefined);
    const rows = await engine.call<Row[]>('run');
    if (engine.problems.length > 0)
      throw new Error(`The page logged problems:\n${[...new Set(engine.problems)].join('\n')}`);
    return rows;
  } finally {
    await engine.close();
  }
}

async function report(file: string, run: (file: string) => Promise<Row[]>): Promise<void> {
  console.log(`\n${nameOf(file)}`);
  try {
    printRows(await run(file));
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}

async function main(): Promise<void> {
  const build = findWebBuild();
  const missing = !build ? NO_WEB_BUILD : !findChromium() ? NO_CHROMIUM : undefined;
  const onEngine = missing ? [] : groupsIn('engine');
  // The engine groups cover the rest of the core, but cannot run without a JIT.
  const ofCore = groupsIn('core').filter(
    (file) => missing || positionals.length > 0 || nameOf(file) === 'core/jitless',
  );
  const ofBuild = groupsIn('build');
  console.log(describeMachine());
  if (missing) console.log(`Timing the core alone: ${missing}.`);
  if (onEngine.length + ofCore.length + ofBuild.length === 0)
    throw new Error(`No group that can run here matches "${positionals.join(' ')}".`);

  if (onEngine.length > 0) {
    const browser = await launchChromium();
    console.log(`Creator ${build?.settings.CocosEngine} in Chromium ${browser.version()}, software WebGL 2`);
    for (const file of onEngine) await report(file, () => runOnEngine(file, browser));
    await browser.close();
  }
  for (const file of ofCore) await report(file, runCompiled);
  for (const file of ofBuild) await report(file, runInNode);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
