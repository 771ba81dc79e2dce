// What an installed copy knows about its features. Packaging writes it from the features' folders.
import { existsSync } from 'fs';
import { join } from 'path';
import { readJson, sealed } from './record';

export const CATALOGUE = 'features.json';

/** A feature's feature.json. */
export interface FeatureManifest {
  summary: string;
  needs: string[];
  /** The terrain's own properties and methods that work only with this feature. */
  serves?: string[];
  /** Those whose result this feature changes only in some cases. */
  mayServe?: string[];
  /** Its key under `parts` in a level file. */
  levelPart?: string;
  /** Set for the feature without which no level file can be read. */
  readsLevelFiles?: boolean;
  /** Names through which a script takes in a level, which may have any part. */
  loadsLevelsBy?: string[];
  /** Its keys in the file of a whole level, outside `parts`. */
  wholeLevelKeys?: string[];
  /** Names through which a script takes in a whole level, which may also have any of those keys. */
  loadsWholeLevelsBy?: string[];
}

export interface Exports {
  values: string[];
  types: string[];
}

export interface Feature extends FeatureManifest, Exports {
  name: string;
  /** Its `@ccclass` names. */
  classes: string[];
  /** The uuids of its files, in each form that Creator writes. */
  ids: string[];
  /** What its scripts add to a game. */
  bytes: number;
}

export interface Catalogue {
  /** The mount's index.ts with every feature. */
  index: string;
  base: Exports;
  /** Each comes after those that it needs. */
  features: Feature[];
}

/** Nothing in the source repository, or in a copy of version 1.0.0. */
export function readCatalogue(extension: string): Catalogue | undefined {
  return readJson(join(extension, CATALOGUE)) as Catalogue | undefined;
}

export function isInstalled(extension: string, feature: string): boolean {
  return existsSync(join(extension, 'assets/features', feature, 'feature.json'));
}

/** `names` and all that they need. */
export function withNeeds(
  { features }: { features: Pick<Feature, 'name' | 'needs'>[] },
  names: Iterable<string>,
): Set<string> {
  const all = new Set(names);
  for (const name of all) features.find((feature) => feature.name === name)?.needs.forEach((need) => all.add(need));
  return all;
}

export const exportLineOf = (feature: string): string => `export * from './features/${feature}/index';`;

const STAND_INS = `
// The features below are left out. Their names stay, so that your scripts load, and a use of one says how to restore it.
import { Component } from 'cc';
import { leftOut, leftOutParts } from './base/terrain/installed';
`;

/** The mount's index.ts for a project that has only the features in `kept`. */
export function indexFor({ index, base, features }: Catalogue, kept: Set<string>): string {
  const absent = features.filter(({ name }) => !kept.has(name));
  if (absent.length === 0) return index;

  const present = [base, ...features.filter(({ name }) => kept.has(name))];
  const taken = new Set(present.flatMap(({ values, types }) => [...values, ...types]));
  const blocks = absent.map(({ name, summary, values, types, levelPart }) => {
    const note = `/** @deprecated The "${name}" feature is left out. */`;
    const lines = [...values, ...types].flatMap((each) => {
      if (taken.has(each)) return [];
      taken.add(each);
      const value = values.includes(each) ? [note, `export const ${each}: any = leftOut('${name}', Component);`] : [];
      return [...value, note, `export type ${each} = any;`];
    });
    if (levelPart) lines.push(`leftOutParts.set('${levelPart}', '${name}');`);
    return ['', `// ${name}: ${summary}`, ...lines, ''].join('\n');
  });
  const dropped = absent.map(({ name }) => exportLineOf(name));
  const lines = index.split(/\r?\n/).filter((line) => !dropped.includes(line));
  return sealed(`${lines.join('\n')}${STAND_INS}${blocks.join('')}\n`);
}
