// A Creator project in a temporary folder, and a release made of the real mount to install in it.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CATALOGUE, isInstalled } from '../../extensions/curve-texture-2d/source/installation/catalogue.ts';
import { leavesOf, RECORD, recordOf } from '../../extensions/curve-texture-2d/source/installation/record.ts';
import { catalogueOf } from '../../tools/package/catalogue.ts';
import { mountFiles } from '../../tools/package/script-size.ts';

async function makeRelease() {
  const mount = mountFiles();
  const catalogue = await catalogueOf(mount);
  const files = new Map([...mount].map(([path, data]) => [`assets/${path}`, data]));
  files.set('package.json', Buffer.from('{ "name": "curve-texture-2d", "version": "1.1.0" }'));
  files.set(CATALOGUE, Buffer.from(JSON.stringify(catalogue)));
  return { catalogue, files: files.set(RECORD, recordOf(files)) };
}

let release;
/** The zip's files, less the editor side, the samples and the manual. */
export const realRelease = () => (release ??= makeRelease());

/** Every file below `folder`, by its path. */
export function filesIn(folder) {
  return new Map(leavesOf(folder).map((path) => [path, readFileSync(join(folder, path))]));
}

export function newProject() {
  const folder = mkdtempSync(join(tmpdir(), '我的 game-'));
  const extension = join(folder, 'extensions/curve-texture-2d');
  const write = (path, data) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  };
  write('package.json', '{ "creator": { "version": "3.8.6" } }');
  mkdirSync(join(folder, 'assets'));
  return {
    folder,
    extension,
    write,
    installed: ({ features }) =>
      features
        .map(({ name }) => name)
        .filter((name) => isInstalled(extension, name))
        .sort(),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
