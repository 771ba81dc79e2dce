// Makes a bundle see the mount as it is in a project that installed only some features.
import type { Plugin } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { withNeeds, type FeatureManifest } from '../../extensions/curve-texture-2d/source/installation/catalogue';
import { isInside, MOUNT } from '../paths';

const FEATURES = join(MOUNT, 'features');

/** The named features, and all that they need. */
function choose(names: string[]): Set<string> {
  const known = readdirSync(FEATURES).filter((name) => !name.includes('.'));
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no feature "${unknown}". The features are ${known.join(', ')}.`);
  const read = (name: string) =>
    JSON.parse(readFileSync(join(FEATURES, name, 'feature.json'), 'utf8')) as FeatureManifest;
  return withNeeds({ features: known.map((name) => ({ name, ...read(name) })) }, names);
}

export function onlyFeatures(names: string[]): Plugin {
  const chosen = choose(names);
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
