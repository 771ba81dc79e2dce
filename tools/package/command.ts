// Builds the `curve-texture-2d` command and the workbench that it serves. Neither needs another package to run.
import { build } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths';
import { buildWorkbench } from '../workbench/build';
import { IMPORT_LIBRARIES, noticesFor, runtimeLibraries } from './notices';

export async function buildCommand(dist: string): Promise<void> {
  await build({
    entryPoints: [join(ROOT, 'tools/cli/main.ts')],
    absWorkingDir: ROOT,
    outfile: join(dist, 'cli.js'),
    bundle: true,
    platform: 'node',
    target: 'node20',
    banner: { js: '#!/usr/bin/env node' },
    logLevel: 'warning',
  });
  await buildWorkbench(join(dist, 'workbench'));
  const packages = ['fflate', 'pixi.js', '@cocos/box2d', ...runtimeLibraries(), ...IMPORT_LIBRARIES];
  const notices = noticesFor('cli.js and workbench/', packages);
  writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.md'), notices);
}
