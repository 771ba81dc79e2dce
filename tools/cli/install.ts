// Installs the extension in a Creator project. It is built in a temporary folder first, so a failure loses nothing.
import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CATALOGUE, withNeeds, type Catalogue } from '../../extensions/curve-texture-2d/source/installation/catalogue';
import {
  freeBackupFolder,
  isUntouched,
  leavesOf,
  readRecord,
  RECORD,
  shippedPath,
} from '../../extensions/curve-texture-2d/source/installation/record';
import type { Files, Shipped } from '../../extensions/curve-texture-2d/source/installation/record';
import { switchFeatures } from '../../extensions/curve-texture-2d/source/installation/switch-features';
import { checkProject, copiesIn, isNewer, NAME, type FoundCopy } from './project';

export interface InstallOptions {
  /** The default is all. The features that they need are installed too. */
  features?: string[];
  /** Allows replacing a newer version. */
  downgrade?: boolean;
  rename?: typeof renameSync;
}

export interface Installation {
  folder: string;
  /** The copy that was there before, perhaps under another name. */
  replaced?: FoundCopy;
  /** Where `setAside` and `otherCopies` are now. */
  backup?: string;
  setAside: string[];
  /** Further copies of the extension, which Creator would have loaded too. */
  otherCopies: FoundCopy[];
}

export function jsonIn<Value>(files: Files, path: string): Value {
  return JSON.parse(Buffer.from(files.get(path) ?? []).toString()) as Value;
}

/** The fingerprints of what was shipped into `folder`. */
function shippedInto(folder: string): Shipped {
  const isFolder = lstatSync(folder).isDirectory();
  if (isFolder && readdirSync(folder).length === 0) return new Map();
  const record = isFolder && readRecord(folder);
  if (record) return record;
  const reason = isFolder ? `has no ${RECORD}, so your files cannot be told from ours` : 'is not a plain folder';
  throw new Error(`${folder} ${reason}. Move it out of the project, and install again.`);
}

function isTaken(root: string, path: string): boolean {
  if (existsSync(join(root, path))) return true;
  const parent = dirname(path);
  return (
    parent !== '.' &&
    (existsSync(join(root, parent)) ? !statSync(join(root, parent)).isDirectory() : isTaken(root, parent))
  );
}

/**
 * Copies the files that the user added from `old` to `fresh`. Files that they edited, or that clash with ours, are
 * copied to `aside` instead, and their paths are returned.
 */
function carryOver(old: string, shipped: Shipped, fresh: string, aside: string): string[] {
  const setAside: string[] = [];
  for (const path of leavesOf(old)) {
    const source = join(old, path);
    const found = lstatSync(source);
    if (path === RECORD || isUntouched(old, shipped, path)) continue;
    const isInTheWay = shipped.has(shippedPath(path)) || isTaken(fresh, path);
    if (isInTheWay && found.isDirectory()) continue;
    if (isInTheWay) setAside.push(path);
    const copy = join(isInTheWay ? aside : fresh, path);
    mkdirSync(dirname(copy), { recursive: true });
    cpSync(source, copy, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  }
  return setAside;
}

/** Makes all the moves. If one fails, it undoes the earlier ones. */
function moveAll(moves: [from: string, to: string][], rename: typeof renameSync): void {
  if (moves.length === 0) return;
  const [[from, to], ...rest] = moves;
  rename(from, to);
  try {
    moveAll(rest, rename);
  } catch (error) {
    rename(to, from);
    throw error;
  }
}

export function install(project: string, files: Files, options: InstallOptions = {}): Installation {
  const { features, downgrade, rename = renameSync } = options;
  checkProject(project);
  const folder = join(project, 'extensions', NAME);
  const copies = copiesIn(project);
  const [shipped] = copies.map((copy) => shippedInto(copy.folder));
  const [previous, ...otherCopies] = copies as [FoundCopy?, ...FoundCopy[]];
  const { version } = jsonIn<{ version: string }>(files, 'package.json');
  const newer = copies.find((copy) => isNewer(copy.version, version));
  if (newer && !downgrade) {
    throw new Error(
      `${newer.folder} has version ${newer.version}, which is newer than this ${version}. Nothing was changed.\n` +
        'An older version may drop settings that your scenes hold. Add --downgrade to install it all the same.',
    );
  }

  const work = mkdtempSync(join(project, `.${NAME}-`));
  const [fresh, old, aside] = ['new', 'old', 'aside'].map((name) => join(work, name));
  let result: Installation;
  try {
    for (const [path, data] of files) {
      mkdirSync(dirname(join(fresh, path)), { recursive: true });
      writeFileSync(join(fresh, path), data);
    }
    if (features) {
      const catalogue = jsonIn<Catalogue>(files, CATALOGUE);
      switchFeatures({ extension: fresh, catalogue, kept: withNeeds(catalogue, features), backup: aside });
    }
    const setAside = previous ? carryOver(previous.folder, shipped, fresh, aside) : [];
    const backup = setAside.length + otherCopies.length > 0 ? freeBackupFolder(project) : undefined;
    result = { folder, replaced: shipped?.size ? previous : undefined, backup, setAside, otherCopies };
    mkdirSync(dirname(folder), { recursive: true });
    const moves: [string, string][] = [[fresh, folder]];
    if (previous) moves.unshift([previous.folder, old]);
    if (backup) {
      mkdirSync(aside, { recursive: true });
      moves.push([aside, backup]);
      for (const copy of otherCopies) moves.push([copy.folder, join(backup, basename(copy.folder))]);
    }
    moveAll(moves, rename);
  } catch (error) {
    const isStranded = existsSync(old);
    if (!isStranded) rmSync(work, { recursive: true, force: true });
    const state = isStranded
      ? `Your previous copy is whole in ${old}: move it to ${previous?.folder}.`
      : 'Nothing was changed.';
    throw new Error(
      `Cannot install: ${(error as Error).message}\n${state} If Creator is open, close it and try again.`,
      {
        cause: error,
      },
    );
  }
  rmSync(work, { recursive: true, force: true, maxRetries: 3 });
  return result;
}
