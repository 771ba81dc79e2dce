// Moves features out of the mount and back. Nothing is deleted, and the mount loads after each step, so an
// interrupted run loses nothing and the next one finishes it.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, statSync, writeFileSync } from 'fs';
import { dirname, join } from 'path';
import { t } from '../text';
import { indexFor, isInstalled, type Catalogue } from './catalogue';
import { INDEX, isUntouched, LEFT_OUT, readRecord } from './record';

export interface Switch {
  extension: string;
  catalogue: Catalogue;
  /** The features to end up with, their needs included. */
  kept: Set<string>;
  /** Takes whatever is in the way. It is made only then. */
  backup: string;
  rename?: typeof renameSync;
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
const isEmptyFolder = (path: string): boolean => isFolder(path) && readdirSync(path).length === 0;

/** Returns the paths, below the extension, of what was moved to `backup`. */
export function switchFeatures({ extension, catalogue, kept, backup, rename = renameSync }: Switch): string[] {
  const at = (path: string): string => join(extension, path);
  const setAside: string[] = [];
  const moveTo = (from: string, target: string): void => {
    mkdirSync(dirname(target), { recursive: true });
    rename(at(from), target);
  };
  const replace = (from: string, to: string): void => {
    if (!existsSync(at(from))) return;
    if (existsSync(at(to))) {
      moveTo(to, join(backup, to));
      setAside.push(to);
    }
    moveTo(from, at(to));
  };
  /** Keeps the files that the user has in a left-out feature's folder. The manifest marks it as whole, so goes last. */
  const merge = (from: string, to: string): void => {
    if (!isFolder(at(from)) || !isFolder(at(to))) return replace(from, to);
    const names = readdirSync(at(from)).sort((a, b) => Number(a === 'feature.json') - Number(b === 'feature.json'));
    for (const name of names) merge(`${from}/${name}`, `${to}/${name}`);
    rmdirSync(at(from));
  };
  /** A folder's .meta holds nothing that matters, so one that Creator has made meanwhile is overwritten. */
  const moveMeta = (folder: string, from: string, to: string): void => {
    if (existsSync(at(`${from}/${folder}.meta`))) moveTo(`${from}/${folder}.meta`, at(`${to}/${folder}.meta`));
  };

  const names = catalogue.features.map(({ name }) => name);
  const coming = names.filter((name) => kept.has(name) && !isInstalled(extension, name));
  const going = names.filter((name) => !kept.has(name) && isInstalled(extension, name)).reverse();
  const lost = coming.filter((name) => !existsSync(at(`${LEFT_OUT}/features/${name}/feature.json`))).join(', ');
  if (lost) {
    throw new Error(
      t([
        `${at(LEFT_OUT)} has no copy of: ${lost}. Import the extension's zip again, or run "curve-texture-2d install <project>".`,
        `${at(LEFT_OUT)} 中没有以下功能的副本：${lost}。请重新导入扩展的 zip 包，或运行“curve-texture-2d install <project>”。`,
      ]),
    );
  }

  if (kept.size > 0) moveMeta('features', LEFT_OUT, 'assets');
  for (const name of names.filter((each) => kept.has(each))) {
    if (coming.includes(name)) merge(`${LEFT_OUT}/features/${name}`, `assets/features/${name}`);
    moveMeta(`features/${name}`, LEFT_OUT, 'assets');
  }

  const index = indexFor(catalogue, kept);
  const hasIndex = existsSync(at(INDEX));
  const isEdited = hasIndex && !isUntouched(extension, readRecord(extension) ?? new Map(), INDEX);
  if (isEdited ? coming.length + going.length > 0 : !hasIndex || readFileSync(at(INDEX), 'utf8') !== index) {
    if (isEdited) {
      mkdirSync(dirname(join(backup, INDEX)), { recursive: true });
      writeFileSync(join(backup, INDEX), readFileSync(at(INDEX)));
      setAside.push(INDEX);
    }
    writeFileSync(at('.index-draft'), index);
    rename(at('.index-draft'), at(INDEX));
  }

  for (const name of going) replace(`assets/features/${name}`, `${LEFT_OUT}/features/${name}`);
  for (const folder of [...names.map((name) => `features/${name}`), 'features']) {
    if (isEmptyFolder(at(`assets/${folder}`))) rmdirSync(at(`assets/${folder}`));
    if (!existsSync(at(`assets/${folder}`))) moveMeta(folder, 'assets', LEFT_OUT);
  }
  for (const folder of [`${LEFT_OUT}/features`, LEFT_OUT]) if (isEmptyFolder(at(folder))) rmdirSync(at(folder));
  return setAside;
}
