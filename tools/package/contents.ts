// The files of the shipped extension.
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { CATALOGUE } from '../../extensions/curve-texture-2d/source/installation/catalogue';
import { RECORD, recordOf, type Files } from '../../extensions/curve-texture-2d/source/installation/record';
import { buildEditor } from '../build-editor';
import { assetsNeedingMeta } from '../meta-files';
import { projectPath, ROOT, walk } from '../paths';
import { LIBRARIES } from '../vendor/libraries';
import { catalogueOf } from './catalogue';
import { relink } from './links';
import { IMPORT_LIBRARIES, noticesFor, runtimeLibraries } from './notices';
import { mountFiles } from './script-size';

const EXTENSION_PATH = 'extensions/curve-texture-2d';

/** Where each file or folder of the repository is in the zip. */
const PLACES: Record<string, string> = {
  [`${EXTENSION_PATH}/package.json`]: 'package.json',
  [`${EXTENSION_PATH}/assets`]: 'assets',
  [`${EXTENSION_PATH}/i18n`]: 'i18n',
  [`${EXTENSION_PATH}/static`]: 'static',
  assets: 'samples',
  docs: 'docs',
  'README.md': 'README.md',
  'README.zh-CN.md': 'README.zh-CN.md',
  LICENSE: 'LICENSE',
};

function placeInZip(path: string): string | undefined {
  const source = Object.keys(PLACES).find((each) => path === each || path.startsWith(`${each}/`));
  return source && PLACES[source] + path.slice(source.length);
}

function filesAt(path: string): string[] {
  if (!existsSync(path)) throw new Error(`${projectPath(path)} is missing, and the zip needs it.`);
  return [path, ...(statSync(path).isDirectory() ? walk(path) : [])].filter((each) => statSync(each).isFile());
}

/** Built afresh, so that nothing stale in the working copy's dist/ ships. */
function addEditorScripts(files: Files): void {
  const folder = mkdtempSync(join(tmpdir(), 'curve-texture-2d-'));
  try {
    buildEditor(folder);
    for (const file of filesAt(folder)) {
      files.set(`dist/${relative(folder, file).split(sep).join('/')}`, readFileSync(file));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function extensionFiles(): Promise<Files> {
  const [bare] = assetsNeedingMeta();
  if (bare) throw new Error(`${projectPath(bare)} has no current .meta. Run "npm run metas".`);
  for (const { module } of LIBRARIES) filesAt(module);

  const files: Files = new Map();
  for (const file of Object.keys(PLACES).flatMap((path) => filesAt(join(ROOT, path)))) {
    const path = projectPath(file);
    const data = readFileSync(file);
    files.set(
      placeInZip(path) as string,
      path.endsWith('.md') ? Buffer.from(relink(`${data}`, path, placeInZip)) : data,
    );
  }
  files.set(CATALOGUE, Buffer.from(`${JSON.stringify(await catalogueOf(mountFiles()), null, 2)}\n`));
  addEditorScripts(files);
  const packages = [...runtimeLibraries(), ...IMPORT_LIBRARIES];
  const places =
    'assets/features/*/vendor, which games carry, or in the importer in dist/inspectors, which they do not';
  files.set('THIRD-PARTY-NOTICES.md', Buffer.from(noticesFor(places, packages)));
  return files.set(RECORD, recordOf(files));
}
