// Bundles a module that imports `cc`, for the real engine's page or for the stand-in.
import { build, type Plugin } from 'esbuild';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { join, resolve } from 'node:path';
import { isInside, MOUNT, ROOT, SAMPLES } from '../paths';
import { babelHelpers, compileLikeCreator, HELPERS_MODULE, type ScriptSetting } from './creator-compile';
import { onlyFeatures } from './only-features';

/** What the bundled code finds in `cc` and `cc/env`. */
export interface EngineVariant {
  /** Sets `EDITOR` and `EDITOR_NOT_IN_PREVIEW`. */
  editor?: boolean;
  /** Sets `NATIVE` and `JSB`, and clears `HTML5`. */
  native?: boolean;
  /** Leaves that module's exports undefined for the mount and the samples, as Feature Cropping does. */
  crop?: '3d' | 'physics';
  /** Leaves all but these features, and those they need, out of the mount. An import of another fails the bundle. */
  features?: string[];
  /** Compiles the mount and the samples with this script setting off. */
  settingOff?: ScriptSetting;
}

export interface BundleOptions extends EngineVariant {
  /** The entry module's text. Its relative imports start at the repository's root. */
  source: string;
  platform: 'browser' | 'node';
  /** The text of the `cc` module, and the names it exports. */
  cc: { source: string; names: string[] };
}

export interface Bundle {
  code: string;
  /** Rewrites the positions in a stack trace to those of the sources. */
  mapStack(stack: string): string;
}

export const BUNDLE_NAME = 'bundle.mjs';

const CROPPED = {
  '3d': /^(Mesh|MeshRenderer|SkinnedMeshRenderer|utils)$/,
  physics: /(Collider2D|Joint2D|Body2D|2DType)$|^(Physics.*2D.*|PHYSICS_2D_PTM_RATIO|EPhysics2DDrawFlags)$/,
};
const FALSE_FLAGS = ['PREVIEW', 'MINIGAME', 'WECHAT', 'RUNTIME_BASED', 'DEBUG', 'DEV', 'TEST'];

const isCreatorScript = (file: string): boolean => isInside(MOUNT, file) || isInside(SAMPLES, file);

function envSource({ editor = false, native = false }: EngineVariant): string {
  const flags: Record<string, boolean> = {
    EDITOR: editor,
    EDITOR_NOT_IN_PREVIEW: editor,
    BUILD: !editor,
    NATIVE: native,
    JSB: native,
    HTML5: !native,
  };
  for (const name of FALSE_FLAGS) flags[name] = false;
  return Object.entries(flags)
    .map(([name, value]) => `export const ${name} = ${value};`)
    .join('\n');
}

function creatorPlugin(options: BundleOptions): Plugin {
  const { cc, crop, settingOff } = options;
  const cropped = crop ? cc.names.filter((name) => CROPPED[crop].test(name)) : [];
  const modules: Record<string, string> = {
    // In a game, a name that `cc` lacks is undefined. esbuild cannot list a CommonJS module's names, so it looks
    // those up at run time, and still binds the others directly.
    cc: `${cc.source}\nexport * from 'cc/absent';`,
    'cc/absent': 'module.exports = {};',
    'cc/env': envSource(options),
    cropped: `export * from 'cc';\n${cropped.map((name) => `export const ${name} = undefined;`).join('\n')}`,
  };
  return {
    name: 'creator',
    setup(bundler) {
      bundler.onResolve({ filter: /^cc(\/env|\/absent)?$/ }, ({ path, importer }) => ({
        path: path === 'cc' && crop && isCreatorScript(importer) ? 'cropped' : path,
        namespace: 'engine',
      }));
      bundler.onResolve({ filter: new RegExp(`^${HELPERS_MODULE}$`) }, ({ path }) => ({ path, namespace: 'babel' }));
      bundler.onLoad({ filter: /./, namespace: 'babel' }, async () => ({ contents: await babelHelpers() }));
      bundler.onResolve({ filter: /^db:\/\/(curve-texture-2d|assets)\// }, ({ path, kind }) => {
        const [, , database, ...rest] = path.split('/');
        return bundler.resolve(`./${rest.join('/')}`, { kind, resolveDir: database === 'assets' ? SAMPLES : MOUNT });
      });
      bundler.onLoad({ filter: /./, namespace: 'engine' }, ({ path }) => ({
        contents: modules[path],
        resolveDir: ROOT,
      }));
      bundler.onLoad({ filter: /\.(ts|mjs)$/, namespace: 'file' }, async ({ path }) =>
        isCreatorScript(path)
          ? { contents: await compileLikeCreator(path, undefined, settingOff), loader: 'js' }
          : undefined,
      );
    },
  };
}

function stackMapper(mapText: string): Bundle['mapStack'] {
  let map: SourceMap | undefined;
  return (stack) =>
    stack.replace(/[^\s(]*bundle\.mjs:(\d+):(\d+)/g, (position, line: string, column: string) => {
      map ??= new SourceMap(JSON.parse(mapText) as SourceMapPayload);
      const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
      return 'originalSource' in entry ? `${entry.originalSource}:${entry.originalLine + 1}` : position;
    });
}

/** The text of a module that imports `files` in order. */
export function importsOf(files: string[]): string {
  return files.map((file) => `import ${JSON.stringify(resolve(ROOT, file))};`).join('\n');
}

export async function bundle(options: BundleOptions): Promise<Bundle> {
  const { outputFiles } = await build({
    stdin: { contents: options.source, resolveDir: ROOT, sourcefile: 'entry' },
    absWorkingDir: ROOT,
    outfile: join(ROOT, BUNDLE_NAME),
    write: false,
    bundle: true,
    format: 'esm',
    platform: options.platform,
    packages: options.platform === 'node' ? 'external' : 'bundle',
    loader: { '.png': 'dataurl', '.scene': 'json', '.prefab': 'json', '.meta': 'json' },
    sourcemap: 'external',
    sourcesContent: false,
    logLevel: 'silent',
    plugins: [...(options.features ? [onlyFeatures(options.features)] : []), creatorPlugin(options)],
  });
  const text = (suffix: string): string => outputFiles.find(({ path }) => path.endsWith(suffix))?.text ?? '';
  return { code: text('.mjs'), mapStack: stackMapper(text('.map')) };
}
