// Where things are in the repository.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

// Not `__dirname`: tsx gets that wrong in a file that an ES module imports, as specs do.
export const ROOT = join(dirname(__filename), '..');
export const SAMPLES = join(ROOT, 'assets');
export const MOUNT = join(ROOT, 'extensions/curve-texture-2d/assets');
export const TEMP = join(ROOT, 'temp');

/** A path from the repository's root, with forward slashes on every system. */
export function projectPath(file: string): string {
  return relative(ROOT, file).split(sep).join('/');
}

export function isInside(folder: string, file: string): boolean {
  return file.startsWith(folder + sep);
}

/** Every file and folder below `folder`, sorted, without dot files. Empty when the folder is missing. */
export function walk(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith('.'))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? [path, ...walk(path)] : [path];
    })
    .sort();
}
