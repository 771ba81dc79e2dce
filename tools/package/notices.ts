// The licences of the packages that a bundle holds.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths';
import { LIBRARIES } from '../vendor/libraries';

interface Manifest {
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
}

const folderOf = (name: string): string => join(ROOT, 'node_modules', name);

function manifestOf(name: string): Manifest {
  return JSON.parse(readFileSync(join(folderOf(name), 'package.json'), 'utf8')) as Manifest;
}

export function licenceOf(name: string): string {
  const { license } = manifestOf(name);
  const file = readdirSync(folderOf(name)).find((each) => /^licen[cs]e/i.test(each));
  if (!file && !license) throw new Error(`${name} states no licence, so it cannot be shipped.`);
  const text = file ? readFileSync(join(folderOf(name), file), 'utf8') : `Its package states the ${license} licence.`;
  return text.replace(/\r/g, '').trim();
}

function noticeOf(name: string): string {
  return `## ${name} ${manifestOf(name).version}\n\n\`\`\`text\n${licenceOf(name)}\n\`\`\`\n`;
}

/** A Markdown page for `packages` and all that they depend on, typings aside. */
export function noticesFor(bundle: string, packages: string[]): string {
  const names = new Set(packages);
  for (const name of names) {
    for (const needed of Object.keys(manifestOf(name).dependencies ?? {})) {
      if (!/^@types\/|\/types$/.test(needed)) names.add(needed);
    }
  }
  const heading = `# Third-party notices\n\nCode from these packages is in ${bundle}.\n`;
  return [heading, ...[...names].sort().map(noticeOf)].join('\n');
}

/** The packages that are bundled into the mount. */
export function runtimeLibraries(): string[] {
  return LIBRARIES.map(({ name }) => name);
}

/** The packages that the importer is bundled with, wherever it runs. */
export const IMPORT_LIBRARIES = [
  '@exodus/bytes',
  '@rgrove/parse-xml',
  'css-select',
  'css-tree',
  'css-what',
  'culori',
  'fast-png',
  'fflate',
  'papaparse',
  'svgpath',
];
