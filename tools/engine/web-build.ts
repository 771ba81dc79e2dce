// Reads what we need from a Creator 3.8 web build: the engine and its built-in assets, never its game.
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../paths';

export interface WebBuild {
  folder: string;
  /** Paths from `folder`. */
  scripts: string[];
  importMap: string;
  settings: BuildSettings;
}

interface BuildSettings {
  CocosEngine: string;
  engine: object;
  assets: object;
  rendering?: object;
  scripting?: object;
}

export const NO_WEB_BUILD = 'no Creator 3.8 web build in COCOS_WEB_BUILD or build/web-desktop';

/** The name in `folder` of `stem.extension`, which the MD5 Cache build option turns into `stem.1a2b3.extension`. */
export function findHashed(folder: string, stem: string, extension: string): string | undefined {
  if (!existsSync(folder)) return undefined;
  const pattern = new RegExp(`^${stem.replace(/\./g, '\\.')}(\\.[0-9a-f]+)?\\.${extension}$`);
  return readdirSync(folder).find((name) => pattern.test(name));
}

/** Undefined when the folder does not exist. Throws when it holds something other than a web build. */
export function findWebBuild(path = process.env.COCOS_WEB_BUILD || 'build/web-desktop'): WebBuild | undefined {
  const folder = resolve(ROOT, path);
  if (!existsSync(folder)) return undefined;
  const src = join(folder, 'src');
  const required = (stem: string, extension: string): string => {
    const name = findHashed(src, stem, extension);
    if (!name) throw new Error(`${folder} is not a Creator 3.8 web build: it has no src/${stem}.${extension}.`);
    return `src/${name}`;
  };
  const polyfills = findHashed(src, 'polyfills.bundle', 'js');
  return {
    folder,
    scripts: [...(polyfills ? [`src/${polyfills}`] : []), required('system.bundle', 'js')],
    importMap: required('import-map', 'json'),
    settings: JSON.parse(readFileSync(join(folder, required('settings', 'json')), 'utf8')) as BuildSettings,
  };
}

export interface NamedBuild extends WebBuild {
  name: string;
  /** Whether it is the build that the whole engine suite runs on. */
  isMain: boolean;
}

/** The main build, named by its version, and each folder in `COCOS_WEB_BUILDS`, named as the folder is. */
export function findWebBuilds(): NamedBuild[] {
  const main = findWebBuild();
  const parent = process.env.COCOS_WEB_BUILDS && resolve(ROOT, process.env.COCOS_WEB_BUILDS);
  if (parent && !existsSync(parent)) throw new Error(`COCOS_WEB_BUILDS is ${parent}, which does not exist.`);
  const entries = parent ? readdirSync(parent, { withFileTypes: true }) : [];
  const folders = entries.filter((entry) => !entry.isFile() && !entry.name.startsWith('.'));
  const builds = folders.flatMap(({ parentPath, name }) => {
    const build = findWebBuild(join(parentPath, name));
    return build ? { ...build, name, isMain: !!main && realpathSync(main.folder) === realpathSync(build.folder) } : [];
  });
  if (main && !builds.some((build) => build.isMain)) {
    const version = main.settings.CocosEngine;
    builds.push({ ...main, name: builds.some(({ name }) => name === version) ? 'main' : version, isMain: true });
  }
  return builds.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** The settings of a new project: no splash, scene, bundle, plugin, macro, layer or collision group of the build's. */
export function neutralSettings({ settings }: WebBuild, width: number, height: number): object {
  const FIXED_HEIGHT = 3;
  const WEBGL = 2;
  return {
    CocosEngine: settings.CocosEngine,
    engine: { ...settings.engine, customLayers: [], sortingLayers: [], macros: {} },
    assets: { ...settings.assets, server: '', remoteBundles: [], preloadBundles: [], preloadAssets: [] },
    scripting: settings.scripting,
    rendering: { ...settings.rendering, renderPipeline: '', renderMode: WEBGL },
    plugins: { jsList: [] },
    launch: { launchScene: '' },
    screen: { exactFitScreen: true, designResolution: { width, height, policy: FIXED_HEIGHT }, orientation: 'auto' },
    splashScreen: { totalTime: 0 },
    profiling: { showFPS: false },
    physics: {
      gravity: { x: 0, y: -10, z: 0 },
      allowSleep: true,
      autoSimulation: true,
      fixedTimeStep: 1 / 60,
      maxSubSteps: 1,
      collisionMatrix: { 0: 1 },
    },
  };
}
