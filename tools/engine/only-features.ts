// Makes a bundle see the mount as it is in a project that installed only some features.
import type { Plugin } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { isInside, MOUNT } from '../paths';

const FEATURES = join(MOUNT, 'features');

/** The named features, and all that they need. */
function withNeeds(names: string[]): Set<string> {
  const known = readdirSync(FEATURES).filter((name) => !name.includes('.'));
  const chosen = new Set(names);
  for (const name of chosen) {
    if (!known.includes(name)) throw new Error(`There is no feature "${name}". The features are ${known.join(', ')}.`);
    const { needs } = JSON.parse(readFileSync(join(FEATURES, name, 'feature.json'), 'utf8')) as { needs: string[] };
    for (const need of needs) chosen.add(need);
  }
  return chosen;
}

export function onlyFeatures(names: string[]): Plugin {
  const chosen = withNeeds(names);
  const folders = ['base', ...[...chosen].sort().map((name) => `features/${name}`)];
  const index = folders.map((folder) => `export * from './${folder}/index';`).join('\n');
  return {
    name: 'only-features',
    setup(bundler) {
      bundler.onLoad({ filter: /./, namespace: 'file' }, ({ path }) => {
        if (path === join(MOUNT, 'index.ts')) return { contents: index };
        const [feature] = relative(FEATURES, path).split(sep);
        if (!isInside(FEATURES, path) || chosen.has(feature)) return undefined;
        // esbuild adds the file and line of the import.
        return { errors: [{ text: `This imports the feature "${feature}", which is left out.` }] };
      });
    },
  };
}
