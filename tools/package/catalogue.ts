// Describes the features from their folders, for `install --features` and `slim`.
import { exportLineOf } from '../../extensions/curve-texture-2d/source/installation/catalogue';
import type {
  Catalogue,
  Exports,
  Feature,
  FeatureManifest,
} from '../../extensions/curve-texture-2d/source/installation/catalogue';
import type { Files } from '../../extensions/curve-texture-2d/source/installation/record';
import { compressUuid } from '../asset-ids';
import { emitScripts, totalBytes } from './script-size';

const textOf = (data?: Uint8Array): string => Buffer.from(data ?? []).toString();

function exportsOf(mount: Files, path: string): Exports {
  const found: Exports = { values: [], types: [] };
  for (const [statement] of textOf(mount.get(path)).matchAll(/^export\b[^;]*/gm)) {
    const [, isType, list] = /^export (type )?\{([^}]*)\}/.exec(statement) ?? [];
    const [, kind, name] = /^export (const|function|class|enum|type|interface) (\w+)/.exec(statement) ?? [];
    if (list === undefined && !name)
      throw new Error(`${path} must name what it exports, which "${statement}" does not.`);
    const names = name ? [name] : (list.match(/\w+(?=\s*(,|$))/g) ?? []);
    found[isType || kind === 'type' || kind === 'interface' ? 'types' : 'values'].push(...names);
  }
  return found;
}

/** A uuid as scenes write it for an asset and for a component, and as a build writes it. */
function formsOf(uuid: string): string[] {
  const hex = uuid.replace(/-/g, '');
  return [uuid, compressUuid(uuid), hex.slice(0, 2) + Buffer.from(hex.slice(2), 'hex').toString('base64')];
}

/** `mount` holds the mount's files by their paths below it. */
export async function catalogueOf(mount: Files): Promise<Catalogue> {
  const index = textOf(mount.get('index.ts'));
  const names = new Set([...mount.keys()].flatMap((path) => /^features\/([^/]+)\//.exec(path)?.[1] ?? []));
  const features: Feature[] = [];

  async function add(name: string, neededBy: string[]): Promise<void> {
    if (features.some((feature) => feature.name === name)) return;
    if (neededBy.includes(name))
      throw new Error(`Features need each other in a circle: ${[...neededBy, name].join(', ')}.`);
    const folder = `features/${name}/`;
    if (!mount.has(`${folder}feature.json`)) throw new Error(`The mount has no ${folder}feature.json.`);
    if (!index.split(/\r?\n/).includes(exportLineOf(name))) throw new Error(`index.ts lacks: ${exportLineOf(name)}`);
    const manifest = JSON.parse(textOf(mount.get(`${folder}feature.json`))) as FeatureManifest;
    for (const need of manifest.needs) await add(need, [...neededBy, name]);

    const files = [...mount].filter(([path]) => path.startsWith(folder));
    const texts = (suffix: string): string[] =>
      files.filter(([path]) => path.endsWith(suffix)).map(([, data]) => textOf(data));
    features.push({
      name,
      ...manifest,
      ...exportsOf(mount, `${folder}index.ts`),
      classes: texts('.ts').flatMap((text) => Array.from(text.matchAll(/@ccclass\('(\w+)'\)/g), (match) => match[1])),
      ids: texts('.meta').flatMap((text) => formsOf((JSON.parse(text) as { uuid: string }).uuid)),
      bytes: totalBytes(await emitScripts(new Map(files))),
    });
  }

  for (const name of [...names].sort()) await add(name, []);
  return { index, base: exportsOf(mount, 'base/index.ts'), features };
}
