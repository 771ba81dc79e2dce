// The zip lists its own files, so that they can be told from the user's.
// This folder serves both the command and the editor's menu, so it keeps to what Node 14 has.
import { createHash } from 'crypto';
import { existsSync, lstatSync, readdirSync, readFileSync } from 'fs';
import { join } from 'path';

/** Contents by path, with forward slashes. */
export type Files = Map<string, Uint8Array>;
/** The fingerprint of each shipped file, by its path in the zip. */
export type Shipped = Map<string, unknown>;

export const RECORD = 'shipped-files.json';
export const INDEX = 'assets/index.ts';
/** Mirrors the mount for features that are left out. Its dot keeps a project's type check out of it. */
export const LEFT_OUT = '.left-out';

/** Line endings do not count, because git may change them when the user checks the project out. */
export function fingerprint(data: Uint8Array): string {
  const bytes = Buffer.from(data).toString('latin1').replace(/\r\n/g, '\n');
  return createHash('sha256').update(bytes, 'latin1').digest('hex').slice(0, 32);
}

export function recordOf(files: Files): Uint8Array {
  const entries = [...files.keys()].sort().map((path) => [path, fingerprint(files.get(path) as Uint8Array)]);
  return Buffer.from(`${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
}

export function readJson(file: string): Record<string, unknown> | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return Object(JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''))) as Record<string, unknown>;
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${(error as Error).message}`, { cause: error });
  }
}

export function readRecord(extension: string): Shipped | undefined {
  const record = readJson(join(extension, RECORD));
  return record && new Map(Object.entries(record));
}

/** Ends a generated file with its own fingerprint, by which any later version knows that nobody has edited it. */
export function sealed(text: string): string {
  return `${text}// Generated: ${fingerprint(Buffer.from(text))}\n`;
}

function isSealed(data: Buffer): boolean {
  const text = data.toString().replace(/\r\n/g, '\n');
  return text === sealed(text.slice(0, text.lastIndexOf('// Generated: ')));
}

/** Where the zip has the file that is now at `path`. */
export function shippedPath(path: string): string {
  return path.startsWith(`${LEFT_OUT}/`) ? `assets${path.slice(LEFT_OUT.length)}` : path;
}

/** Whether a file of the extension is as it was shipped or generated. */
export function isUntouched(extension: string, shipped: Shipped, path: string): boolean {
  if (!lstatSync(join(extension, path)).isFile()) return false;
  const data = readFileSync(join(extension, path));
  return shipped.get(shippedPath(path)) === fingerprint(data) || (path === INDEX && isSealed(data));
}

/** Files, links and empty folders. Links are not followed. */
export function leavesOf(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const inner = entry.isDirectory() ? leavesOf(root, `${folder}${entry.name}/`) : [];
    return inner.length > 0 ? inner : [folder + entry.name];
  });
}

/** Outside assets/ and extensions/, where Creator would load a second copy of a script. */
export function freeBackupFolder(project: string): string {
  let number = 1;
  while (existsSync(join(project, `curve-texture-2d-backup-${number}`))) number++;
  return join(project, `curve-texture-2d-backup-${number}`);
}
