// What the base and each feature add to a game, as Creator emits scripts. `--files` adds a row for each script.
import { gzipSync } from 'node:zlib';
import {
  BASE_LIMIT,
  emitGame,
  emitScripts,
  mountFiles,
  totalBytes,
  type Emitted,
} from '../../tools/package/script-size';
import { formatNumber, type Row } from '../support/measure';

const featureOf = (path: string): string | undefined => /^features\/([^/]+)\//.exec(path)?.[1];

function rowOf(name: string, modules: Emitted[]): Row {
  const gzipped = gzipSync(modules.map(({ code }) => code).join('\n')).length;
  return { name, value: totalBytes(modules) / 1000, unit: 'KB', detail: `${formatNumber(gzipped / 1000)} KB gzipped` };
}

export async function run({ files: isByFile = false } = {}): Promise<Row[]> {
  const byFile = (modules: Emitted[]): Row[] =>
    isByFile ? [...modules].sort((a, b) => b.bytes - a.bytes).map((each) => rowOf(`    ${each.path}`, [each])) : [];
  const files = mountFiles();
  const only = (feature?: string): typeof files => new Map([...files].filter(([path]) => featureOf(path) === feature));

  const base = await emitGame(only());
  const rows = [{ ...rowOf('No features', base), atMost: BASE_LIMIT / 1000 }, ...byFile(base)];
  for (const feature of new Set([...files.keys()].flatMap((path) => featureOf(path) ?? []))) {
    const modules = await emitScripts(only(feature));
    rows.push(rowOf(`  + ${feature}`, modules), ...byFile(modules));
  }
  return [...rows, rowOf('All features', await emitGame(files))];
}
