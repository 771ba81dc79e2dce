// Shows a `UseFinder` every file that can end up in a project's game.
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from 'fs';
import { basename, join, relative, sep } from 'path';
import { messageOf, t } from '../text';
import type { Catalogue } from './catalogue';
import { isUntouched, leavesOf, readJson, readRecord } from './record';
import { UseFinder } from './uses';

/** A file's text, or nothing for a picture, a sound or the like. */
export function textOf(file: string): string | undefined {
  const start = Buffer.alloc(4096);
  const handle = openSync(file, 'r');
  const length = readSync(handle, start, 0, start.length, 0);
  closeSync(handle);
  if (start[0] === 0xff && start[1] === 0xfe) return readFileSync(file, 'utf16le');
  return start.subarray(0, length).includes(0) ? undefined : readFileSync(file, 'utf8');
}

/** Visits a file, or all below a folder. It follows links, as Creator does. `shown` is the path from `root`. */
export function visitFiles(
  root: string,
  start: string,
  onFile: (path: string, shown: string) => void,
  onError: (shown: string, error: unknown) => void,
): void {
  const seen = new Set<string>();
  const visit = (path: string): void => {
    const shown = relative(root, path).split(sep).join('/');
    try {
      const found = statSync(path);
      if (found.isFile()) onFile(path, shown);
      else if (found.isDirectory() && !seen.has(realpathSync(path))) {
        seen.add(realpathSync(path));
        for (const name of readdirSync(path).sort()) if (!name.startsWith('.')) visit(join(path, name));
      }
    } catch (error) {
      onError(shown, error);
    }
  };
  visit(start);
}

/** Reads a file, or all below a folder. Reasons name files from `root`. */
export function readAll(finder: UseFinder, root: string, start: string, isInMount = false): void {
  const read = (path: string, shown: string): void => {
    const text = textOf(path);
    if (text) finder.read(shown, text, isInMount);
  };
  visitFiles(root, start, read, (shown, error) =>
    finder.suspect(t([`${shown} cannot be read (${messageOf(error)})`, `无法读取 ${shown}（${messageOf(error)}）`])),
  );
}

/** The folders in a project's extensions/, each with its manifest, which is empty if it cannot be read. */
export function extensionsOf(project: string): { folder: string; manifest: Record<string, unknown> }[] {
  const parent = join(project, 'extensions');
  const names = existsSync(parent) && statSync(parent).isDirectory() ? readdirSync(parent).sort() : [];
  return names.map((name) => {
    const folder = join(parent, name);
    try {
      return { folder, manifest: readJson(join(folder, 'package.json')) ?? {} };
    } catch {
      return { folder, manifest: {} };
    }
  });
}

/** Covers the project's assets, other extensions' mounts, and what the user has added to ours or changed in it. */
export function usesOfProject(project: string, extension: string, { features }: Catalogue): UseFinder {
  const finder = new UseFinder(features);
  readAll(finder, project, join(project, 'assets'));

  for (const { folder, manifest } of extensionsOf(project)) {
    const contributions = manifest.contributions as { 'asset-db'?: { mount?: { path?: unknown } } } | undefined;
    const path = contributions?.['asset-db']?.mount?.path;
    if (manifest.name === 'curve-texture-2d' || typeof path !== 'string') continue;
    if (existsSync(join(folder, path))) readAll(finder, project, join(folder, path));
  }

  const shipped = readRecord(extension) ?? new Map();
  for (const path of leavesOf(extension, 'assets/')) {
    // Creator may rewrite a .meta, and a file manager leaves dot files.
    if (path.endsWith('.meta') || basename(path).startsWith('.') || isUntouched(extension, shipped, path)) continue;
    const owner = /^assets\/features\/([^/]+)\//.exec(path)?.[1];
    finder.suspect(t([`you added or changed ${path}`, `你添加或修改了 ${path}`]), ({ name }) => name === owner);
    readAll(finder, project, join(extension, path), true);
  }
  return finder;
}
