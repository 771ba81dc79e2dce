import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildEditor } from '../../../tools/build-editor.ts';

/** Builds the editor side into `<a fresh folder>/dist`. Call `remove` when done. */
export function buildExtension() {
  const folder = mkdtempSync(join(tmpdir(), 'curve-texture-2d-'));
  mkdirSync(join(folder, 'dist'));
  buildEditor(join(folder, 'dist'));
  return {
    folder,
    script: (name) => readFileSync(join(folder, 'dist', `${name}.js`), 'utf8'),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
