// What the mount's scripts add to a game. Creator emits each as its own minified ES5 SystemJS module, used or not.
import { build, transform, type Plugin } from 'esbuild';
import { readFileSync, statSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { classIdOf } from '../asset-ids';
import { babelHelpers, cached, compileLikeCreator, HELPERS_MODULE } from '../engine/creator-compile';
import { loadLater } from '../load-later';
import { MOUNT, ROOT, walk } from '../paths';

/** The most bytes that a project without features may get. */
export const BASE_LIMIT = 200_000;

/** Creator's name for the module of Babel's helpers. */
const HELPERS = 'rollupPluginModLoBabelHelpers.js';
const OWN_SOURCE = readFileSync(__filename, 'utf8');

export interface Emitted {
  /** Below the mount. */
  path: string;
  code: string;
  bytes: number;
  helpers: string[];
}

const loadBabel = (): typeof import('@babel/core') => loadLater('@babel/core');

/** The mount's files, by their paths below it. */
export function mountFiles(): Map<string, Uint8Array> {
  const files = walk(MOUNT).filter((file) => statSync(file).isFile());
  return new Map(files.map((file) => [relative(MOUNT, file).split(sep).join('/'), readFileSync(file)]));
}

async function minifiedModule(name: string, source: string): Promise<string> {
  const result = await loadBabel().transformAsync(source, {
    cwd: ROOT,
    babelrc: false,
    configFile: false,
    compact: true,
    comments: false,
    moduleId: `chunks:///_virtual/${name}`,
    plugins: ['@babel/plugin-transform-modules-systemjs'],
  });
  return (await transform(result?.code ?? '', { minify: true, target: 'es5' })).code.trim();
}

/** A build has no folders: each module is named after its file alone. */
function withFlatImports(code: string): string {
  return code.replace(/\b(from|import) ?(['"])\.[^'"]*\/([^/'"]+)\2/g, (_, keyword: string, _quote, name: string) => {
    return `${keyword} './${name.endsWith('.mjs') ? name : `${name}.ts`}'`;
  });
}

/** Creator brackets every TypeScript file with these calls. `compileLikeCreator` does so only for components. */
function withScriptId(code: string, file: string): string {
  if (!file.endsWith('.ts') || code.includes('_RF.push(')) return code;
  const names = `"${classIdOf(file)}", "${basename(file, '.ts')}"`;
  return `import { cclegacy as _cclegacy } from 'cc'; _cclegacy._RF.push({}, ${names}, undefined); ${code}\n_cclegacy._RF.pop();`;
}

async function emit(path: string, data: Uint8Array): Promise<Emitted> {
  const file = join(MOUNT, path);
  const compiled = (await compileLikeCreator(file, Buffer.from(data).toString()))
    .replace(`import * as _helpers from '${HELPERS_MODULE}';`, '')
    .replace(/\/\/# sourceMappingURL=.*/, '');
  const helpers = [...new Set(Array.from(compiled.matchAll(/\b_helpers\.(\w+)/g), (match) => match[1]))];
  const imports = helpers.map((name) => `import { ${name} as _helper_${name} } from './${HELPERS}';`).join('');
  const source = imports + withScriptId(withFlatImports(compiled.replace(/\b_helpers\./g, '_helper_')), file);
  const code = await cached(OWN_SOURCE + path + source, () => minifiedModule(basename(path), source));
  return { path, code, bytes: Buffer.byteLength(code), helpers };
}

/** One module for each script among `files`, whose paths are below the mount. */
export async function emitScripts(files: Map<string, Uint8Array>): Promise<Emitted[]> {
  const scripts = [...files].filter(([path]) => /\.(ts|mjs|js)$/.test(path) && !path.endsWith('.d.ts'));
  return Promise.all(scripts.map(([path, data]) => emit(path, data)));
}

/** These helpers, and those that they call. */
async function onlyHelpers(names: string[]): Promise<string> {
  const contents = await babelHelpers();
  const source: Plugin = {
    name: HELPERS_MODULE,
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path }) => ({ path, namespace: HELPERS_MODULE }));
      bundler.onLoad({ filter: /./ }, () => ({ contents }));
    },
  };
  const stdin = { contents: `export { ${names.join()} } from '${HELPERS_MODULE}';` };
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false, plugins: [source] });
  return outputFiles[0].text;
}

/** All that a game gets from `files`: their scripts, and one module with the Babel helpers that those use. */
export async function emitGame(files: Map<string, Uint8Array>): Promise<Emitted[]> {
  const scripts = await emitScripts(files);
  const names = [...new Set(scripts.flatMap(({ helpers }) => helpers))].sort();
  const code = await cached(OWN_SOURCE + names.join(), async () => minifiedModule(HELPERS, await onlyHelpers(names)));
  return [...scripts, { path: HELPERS, code, bytes: Buffer.byteLength(code), helpers: [] }];
}

export const totalBytes = (modules: Emitted[]): number => modules.reduce((sum, { bytes }) => sum + bytes, 0);
