// Puts the extension into a Creator project. The new folder is made aside and swapped in, so a failure loses nothing.
import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fingerprint, RECORD, type Files } from './record';

const NAME = 'curve-texture-2d';

export interface Installation {
  folder: string;
  /** The version that was there before, if any. */
  replaced?: string;
  /** Where the user's versions of `setAside` are now. */
  backup?: string;
  setAside: string[];
}

function readJson(file: string): Record<string, unknown> | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return Object(JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''))) as Record<string, unknown>;
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${(error as Error).message}`, { cause: error });
  }
}

function checkProject(project: string): void {
  const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
  const refuse = (reason: string): never => {
    throw new Error(`${project} is not a Cocos Creator 3.8 project: ${reason}.`);
  };
  if (!isFolder(project)) refuse('there is no such folder');
  const manifest = readJson(join(project, 'package.json')) ?? refuse('it has no package.json');
  const version = (manifest.creator as { version?: unknown } | null | undefined)?.version;
  if (typeof version !== 'string') refuse('its package.json names no Creator version');
  if (!/^3\.8(\.|$)/.test(version as string)) refuse(`it was last opened in Creator ${version}`);
  if (!isFolder(join(project, 'assets'))) refuse('it has no assets folder');
}

/** The fingerprints of what was shipped into `folder`. Nothing when there is no folder yet. */
function shippedInto(folder: string): Map<string, unknown> | undefined {
  const found = lstatSync(folder, { throwIfNoEntry: false });
  if (!found) return undefined;
  if (found.isDirectory() && readdirSync(folder).length === 0) return new Map();
  const record = found.isDirectory() && readJson(join(folder, RECORD));
  if (record) return new Map(Object.entries(record));
  const reason = found.isDirectory()
    ? `has no ${RECORD}, so your files cannot be told from ours`
    : 'is not a plain folder';
  throw new Error(`${folder} ${reason}. Move it out of the project, and install again.`);
}

/** Files, links and empty folders. Links are not followed. */
function leavesOf(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const inner = entry.isDirectory() ? leavesOf(root, `${folder}${entry.name}/`) : [];
    return inner.length > 0 ? inner : [folder + entry.name];
  });
}

function isTaken(root: string, path: string): boolean {
  if (existsSync(join(root, path))) return true;
  const parent = dirname(path);
  return (
    parent !== '.' &&
    (existsSync(join(root, parent)) ? !statSync(join(root, parent)).isDirectory() : isTaken(root, parent))
  );
}

/** Copies the user's additions from `old` into `fresh`. Their edits, and what is in our way, go to `aside` and are returned. */
function carryOver(old: string, shipped: Map<string, unknown>, fresh: string, aside: string): string[] {
  const setAside: string[] = [];
  for (const path of leavesOf(old)) {
    const source = join(old, path);
    const found = lstatSync(source);
    if (path === RECORD || (found.isFile() && shipped.get(path) === fingerprint(readFileSync(source)))) continue;
    const isInTheWay = shipped.has(path) || isTaken(fresh, path);
    if (isInTheWay && found.isDirectory()) continue;
    if (isInTheWay) setAside.push(path);
    const copy = join(isInTheWay ? aside : fresh, path);
    mkdirSync(dirname(copy), { recursive: true });
    cpSync(source, copy, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  }
  return setAside;
}

/** Outside assets/ and extensions/, where Creator would load a second copy of a script. */
function freeBackupFolder(project: string): string {
  let number = 1;
  while (existsSync(join(project, `${NAME}-backup-${number}`))) number++;
  return join(project, `${NAME}-backup-${number}`);
}

function installedVersion(folder: string): string {
  try {
    return String(readJson(join(folder, 'package.json'))?.version ?? 'unknown');
  } catch {
    return 'unknown';
  }
}

/** Makes all the moves, or takes back those made. */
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

export function install(project: string, files: Files, rename = renameSync): Installation {
  checkProject(project);
  const folder = join(project, 'extensions', NAME);
  const shipped = shippedInto(folder);
  const work = mkdtempSync(join(project, `.${NAME}-`));
  const [fresh, old, aside] = ['new', 'old', 'aside'].map((name) => join(work, name));
  let result: Installation;
  try {
    for (const [path, data] of files) {
      mkdirSync(dirname(join(fresh, path)), { recursive: true });
      writeFileSync(join(fresh, path), data);
    }
    const setAside = shipped ? carryOver(folder, shipped, fresh, aside) : [];
    const backup = setAside.length > 0 ? freeBackupFolder(project) : undefined;
    result = { folder, replaced: shipped?.size ? installedVersion(folder) : undefined, backup, setAside };
    mkdirSync(dirname(folder), { recursive: true });
    const moves: [string, string][] = [[fresh, folder]];
    if (shipped) moves.unshift([folder, old]);
    if (backup) moves.push([aside, backup]);
    moveAll(moves, rename);
  } catch (error) {
    const isStranded = existsSync(old);
    if (!isStranded) rmSync(work, { recursive: true, force: true });
    const state = isStranded ? `Your previous copy is whole in ${old}: move it to ${folder}.` : 'Nothing was changed.';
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
