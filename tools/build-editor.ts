// Bundles the extension's editor side. It finds each feature's files in source/features/ by their names.
import { buildSync } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { ROOT, walk } from './paths';

export const EXTENSION = join(ROOT, 'extensions/curve-texture-2d');
const MANIFEST = join(EXTENSION, 'package.json');
const SOURCE = join(EXTENSION, 'source');
const INSPECTOR_SUFFIX = '.inspector.ts';

/** How Creator's manual has a scene script find the engine. It must run before the first `require('cc')`. */
const FIND_ENGINE = `module.paths.push(require('path').join(Editor.App.path, 'node_modules'));`;

/** Libraries call `Object.hasOwn`, which Electron 13 lacks. */
const HAS_OWN = `const hasOwnKey = (object, key) => Object.prototype.hasOwnProperty.call(object, key);`;

const featureFiles = (): string[] => walk(join(SOURCE, 'features'));
const importPathOf = (file: string): string => JSON.stringify(`./${relative(SOURCE, file).split(sep).join('/')}`);

/** Code that declares `features`: the module called `fileName` of each feature that has one, by the feature's name. */
function importFeatures(fileName: string): string {
  const files = featureFiles().filter((file) => basename(file) === fileName);
  const imports = files.map((file, i) => `import * as feature${i} from ${importPathOf(file)};`);
  const entries = files.map((file, i) => `${JSON.stringify(basename(dirname(file)))}: feature${i}`);
  return `${imports.join('\n')}\nconst features = { ${entries.join(', ')} };`;
}

/** By component name, code that declares the `sections` of its inspector. It is read as if it were in source/. */
export function inspectorSources(): Record<string, string> {
  const sources: Record<string, string> = {
    CurveTexture2D: `${importFeatures('terrain-section.ts')}
      import { terrainSections } from './inspector/terrain-inspector';
      const sections = terrainSections(features);`,
  };
  for (const file of featureFiles().filter((each) => each.endsWith(INSPECTOR_SUFFIX))) {
    sources[basename(file, INSPECTOR_SUFFIX)] = `import { sections } from ${importPathOf(file)};`;
  }
  return sources;
}

/** The entry code of each script, by its path in dist/. */
function entries(): Record<string, string> {
  const scripts: Record<string, string> = {
    main: `export * from './main';`,
    hierarchy: `export * from './hierarchy';`,
    scene: `${importFeatures('scene.ts')}
      import { defineSceneScript } from './scene/scene-script';
      export const { methods, load, unload } = defineSceneScript(features);`,
  };
  for (const [component, source] of Object.entries(inspectorSources())) {
    scripts[`inspectors/${component}`] = `${source}
      import { defineInspector } from './inspector/panel';
      export const { template, style, $, update, close } = defineInspector(sections);`;
  }
  return scripts;
}

/** Lists every inspector in the extension's manifest, which is where Creator looks for them. */
function updateManifest(): void {
  const manifest = JSON.parse(readFileSync(MANIFEST, 'utf8'));
  const { section } = manifest.contributions.inspector;
  const wanted = Object.fromEntries(
    Object.keys(inspectorSources()).map((name) => [name, `./dist/inspectors/${name}.js`]),
  );
  if (JSON.stringify(section.node) === JSON.stringify(wanted)) return;
  section.node = wanted;
  writeFileSync(MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`);
}

export function buildEditor(outdir = join(EXTENSION, 'dist')): void {
  for (const [name, contents] of Object.entries(entries())) {
    buildSync({
      stdin: { contents, resolveDir: SOURCE },
      absWorkingDir: EXTENSION,
      outfile: join(outdir, `${name}.js`),
      bundle: true,
      format: 'cjs',
      // An inspector runs in a page, so the importer's libraries need nothing of Creator's old Node.
      platform: name.startsWith('inspectors/') ? 'browser' : 'node',
      // Creator 3.8.0 is Electron 13.
      target: ['node14', 'chrome91'],
      charset: 'utf8',
      external: ['cc', 'fs'],
      define: { 'Object.hasOwn': 'hasOwnKey' },
      banner: { js: `'use strict';\n${HAS_OWN}${name === 'scene' ? `\n${FIND_ENGINE}` : ''}` },
      logLevel: 'warning',
    });
  }
}

if (require.main === module) {
  updateManifest();
  buildEditor();
}
