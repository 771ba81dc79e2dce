// `npm run package`: writes the Store's zip, and the command that the npm package installs it with, into dist/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildCommand } from './package/command';
import { extensionFiles } from './package/contents';
import { zipOf } from './package/zip';
import { ROOT } from './paths';

const STORE_LIMIT = 100e6;

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { out: { type: 'string' } } });
  const dist = resolve(values.out ?? join(ROOT, 'dist'));
  const files = await extensionFiles();
  const zip = zipOf(files);
  if (zip.length > STORE_LIMIT) throw new Error(`The zip has ${zip.length} bytes, and the Store takes up to 100 MB.`);
  mkdirSync(dist, { recursive: true });
  const file = join(dist, 'curve-texture-2d.zip');
  writeFileSync(file, zip);
  await buildCommand(dist);
  // Not on stdout, where `npm pack --json` prints its result.
  console.error(`Wrote ${file}: ${files.size} files, ${(zip.length / 1e6).toFixed(1)} MB.`);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
