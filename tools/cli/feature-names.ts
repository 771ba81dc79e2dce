// Reads the value of `--features` as users type it.
import type { Catalogue } from '../../extensions/curve-texture-2d/source/installation/catalogue';
import { kilobytes } from '../../extensions/curve-texture-2d/source/installation/slim';

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export function listFeatures({ features }: Catalogue): string {
  const width = Math.max(...features.map(({ name }) => name.length));
  const lines = features.map((feature) => {
    const needs = feature.needs.length > 0 ? ` (needs ${feature.needs.join(', ')})` : '';
    return `  ${feature.name.padEnd(width)} ${kilobytes([feature]).padStart(6)}  ${feature.summary}${needs}`;
  });
  return lines.sort().join('\n');
}

/** Letter case and separators do not count, inside a name or between names. */
export function parseFeatures(catalogue: Catalogue, typed: string): string[] {
  const refuse = (problem: string): never => {
    throw new Error(`${problem} Give "none", "all", or some of these:\n${listFeatures(catalogue)}`);
  };
  const names = catalogue.features.map(({ name }) => name);
  const bySpelling = new Map([...names, 'none', 'all'].map((name) => [wordsOf(name).join(''), name]));
  const mostWords = Math.max(1, ...names.map((name) => wordsOf(name).length));
  const words = wordsOf(typed);
  const chosen = new Set<string>();
  while (words.length > 0) {
    let count = mostWords;
    while (count > 1 && !bySpelling.has(words.slice(0, count).join(''))) count--;
    const spelling = words.splice(0, count).join('');
    chosen.add(bySpelling.get(spelling) ?? refuse(`There is no feature called "${spelling}".`));
  }
  if (chosen.size === 0) refuse('--features names no feature.');
  if (chosen.has('none')) return chosen.size === 1 ? [] : refuse('"none" cannot stand beside other features.');
  return chosen.has('all') ? names : [...chosen];
}
