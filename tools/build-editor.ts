// Bundles the extension's editor side: each script that its manifest names, from the file of that name in source/.
import { buildSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths';

export const EXTENSION = join(ROOT, 'extensions/curve-texture-2d');

/** How Creator's manual has a scene script find the engine. It must run before the first `require('cc')`. */
const FIND_ENGINE = `module.paths.push(require('path').join(Editor.App.path, 'node_modules'));`;

export function buildEditor(outdir = join(EXTENSION, 'dist')): void {
  const manifest = readFileSync(join(EXTENSION, 'package.json'), 'utf8');
  for (const name of new Set(Array.from(manifest.matchAll(/"\.\/dist\/([\w-]+)\.js"/g), (match) => match[1]))) {
    buildSync({
      entryPoints: [join(EXTENSION, 'source', `${name}.ts`)],
      absWorkingDir: EXTENSION,
      outdir,
      bundle: true,
      format: 'cjs',
      platform: 'node',
      // Creator 3.8.0 is Electron 13.
      target: ['node14', 'chrome91'],
      charset: 'utf8',
      external: ['cc'],
      banner: name === 'scene' ? { js: `'use strict';\n${FIND_ENGINE}` } : {},
      logLevel: 'warning',
    });
  }
}

if (require.main === module) buildEditor();
