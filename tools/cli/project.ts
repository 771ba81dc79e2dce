// Checks a Creator project, and finds the copies of the extension in it.
import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { extensionsOf } from '../../extensions/curve-texture-2d/source/installation/project-uses';
import { readJson } from '../../extensions/curve-texture-2d/source/installation/record';

export const NAME = 'curve-texture-2d';

export interface FoundCopy {
  folder: string;
  version: string;
}

export function checkProject(project: string): void {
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

/** The folder with the standard name comes first, then copies under other names, such as "curve-texture-2d (1)". */
export function copiesIn(project: string): FoundCopy[] {
  const isInPlace = ({ folder }: { folder: string }): boolean => basename(folder) === NAME;
  return extensionsOf(project)
    .filter((found) => isInPlace(found) || found.manifest.name === NAME)
    .sort((a, b) => Number(isInPlace(b)) - Number(isInPlace(a)))
    .map(({ folder, manifest }) => ({ folder, version: String(manifest.version ?? 'unknown') }));
}

/** Compares in semver order. False if either text is not a version. */
export function isNewer(version: string, than: string): boolean {
  const [a, b] = [version, than].map((text) => /^v?(\d+\.\d+\.\d+)(?:-([^+]+))?/.exec(text.trim()));
  if (!a || !b) return false;
  const compare = new Intl.Collator('en', { numeric: true }).compare;
  if (a[1] !== b[1]) return compare(a[1], b[1]) > 0;
  return !!b[2] && (!a[2] || compare(a[2], b[2]) > 0);
}
