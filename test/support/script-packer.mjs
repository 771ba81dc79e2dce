// Creator's own script packer, set up for a project that has this extension.
import { ModLo } from '@cocos/creator-programming-mod-lo';
import { QuickPack } from '@cocos/creator-programming-quick-pack/lib/quick-pack.js';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compressUuid } from '../../tools/asset-ids.ts';
import { walk } from '../../tools/paths.ts';

const ENGINE_MODULES = ['cc', 'cc/env'];

const urlOf = (path) => pathToFileURL(path).href;

/** The packer's cache goes by a file's time, and every install gives a new one. This makes it go by content. */
class ContentModLo extends ModLo {
  getMTimestamp(url) {
    if (url.protocol !== 'file:') return super.getMTimestamp(url);
    return { mtime: 0, uuid: createHash('sha256').update(readFileSync(url)).digest('hex') };
  }
}

/**
 * Packs every script of a project and of its mount, and rejects on any error or warning. `cache` is a folder.
 * Returns the URLs that each script imports, by its own URL.
 */
export async function packScripts(project, cache) {
  const databases = Object.entries({
    'db://assets/': join(project, 'assets'),
    'db://curve-texture-2d/': join(project, 'extensions/curve-texture-2d/assets'),
  });
  const imports = Object.fromEntries(databases.map(([name, folder]) => [name, `${urlOf(folder)}/`]));
  const scripts = databases.flatMap(([, folder]) => walk(folder)).filter((file) => /(?<!\.d)\.(ts|m?js)$/.test(file));

  const problems = [];
  const report = (message) => problems.push(String(message));
  const logger = { debug() {}, info() {}, warn: report, error: report };
  const modLo = new ContentModLo({ loose: true, checkObsolete: true, _compressUUID: compressUuid, logger });
  modLo.setExternals(ENGINE_MODULES);
  modLo.setImportMap({ imports }, pathToFileURL(join(project, 'import-map.json')));
  modLo.setAssetPrefixes(Object.values(imports));
  for (const file of scripts) modLo.setUUID(urlOf(file), JSON.parse(readFileSync(`${file}.meta`, 'utf8')).uuid);

  const packer = new QuickPack({ modLo, origin: project, workspace: cache, sourceMaps: false, logger });
  await packer.loadCache();
  // An unchanged script is not compiled again, but its imports are looked up again.
  const { depsGraph } = await packer.build(scripts.map(urlOf), { cleanResolution: true });
  const graph = Object.fromEntries(scripts.map(urlOf).map((url) => [url, depsGraph[url]]));

  // The packer reports no error for a `node:` module or an unknown `db://`. It emits a module that throws in the game.
  for (const [script, imported] of Object.entries(graph)) {
    const unknown = imported.filter((url) => !(url in graph) && !ENGINE_MODULES.includes(url));
    if (unknown.length > 0) report(`${script} imports ${unknown.join(', ')}, which is no script of the project.`);
  }
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return graph;
}
