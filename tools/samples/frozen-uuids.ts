// uuids.txt lists each asset that a scene can refer to. Users' scenes hold these uuids, so a line is never changed.
import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { uuidOf } from '../asset-ids';
import { assetPaths } from '../meta-files';
import { projectPath, ROOT } from '../paths';
import { parseUuidList } from './uuid-list';

export const UUID_LIST = join(ROOT, 'tools/samples/uuids.txt');

/** Nothing refers by uuid to a folder, a feature's manifest, or a script that has no component. */
export function referableAssets(folders?: string[]): string[] {
  return assetPaths(folders).filter((path) => {
    if (statSync(path).isDirectory() || path.endsWith('feature.json')) return false;
    return !/\.(ts|m?js)$/.test(path) || /^(export )?class \w+ extends \w/m.test(ccclassSource(path));
  });
}

function ccclassSource(script: string): string {
  const source = readFileSync(script, 'utf8');
  return source.includes('@ccclass') ? source : '';
}

/** Lists new assets, and follows those that moved with their .meta. Throws if a listed path has another uuid. */
export function freezeUuids(list = UUID_LIST, folders?: string[]): string[] {
  const frozen = parseUuidList(readFileSync(list, 'utf8'));
  const uuids = new Map([...frozen].map(([uuid, path]) => [path, uuid]));
  const added: string[] = [];
  for (const file of referableAssets(folders)) {
    const [uuid, path] = [uuidOf(file), projectPath(file)];
    const listedPath = frozen.get(uuid);
    if (listedPath === path) continue;
    if (listedPath) {
      writeFileSync(list, readFileSync(list, 'utf8').replaceAll(`${uuid} ${listedPath}`, `${uuid} ${path}`));
    } else if (uuids.has(path)) {
      throw new Error(`${path} has the uuid ${uuid}, but scenes know it as ${uuids.get(path)}. Restore its .meta.`);
    } else {
      appendFileSync(list, `${uuid} ${path}\n`);
      added.push(path);
    }
  }
  return added;
}
