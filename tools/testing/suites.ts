// Which spec files run where.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { EngineVariant } from '../engine/bundle';
import { SCRIPT_SETTINGS } from '../engine/creator-compile';
import type { BuildModules } from '../engine/modules';
import { ROOT, walk } from '../paths';

export type Host = 'node' | 'stand-in' | 'page';

export interface Suite {
  name: string;
  host: Host;
  /** Below test/, and below each test/features/<name>/. */
  folders: string[];
  /** Of the specs in those folders, it runs only these. */
  only?: RegExp;
  needsBrowser?: boolean;
  /** Its specs drive Firefox in place of Chromium. */
  inFirefox?: boolean;
  /** The web builds that it runs on, if it needs one. */
  builds?: 'main' | 'all';
}

/** Specs read the current variant from `globalThis.specVariant`. */
export interface Variant extends EngineVariant {
  label?: string;
  webgl?: 1 | 2;
  builtinPhysics?: boolean;
  drawPath?: 'MESH' | 'BATCHED';
  /** The name of the web build, in a page. */
  buildName?: string;
  /** Set when the stand-in loads the real engine's specs, only to count their tests. */
  listsEngineTests?: boolean;
}

/** Spec files that share one process or one page. */
export interface Batch {
  variant: Variant;
  files: string[];
}

const MAIN_WORKBENCH_SPECS = /workbench(-(editing|levels|chinese))?\.spec\.mjs$/;

export const SUITES: Suite[] = [
  { name: 'core', host: 'node', folders: ['core'] },
  { name: 'project', host: 'node', folders: ['project'] },
  { name: 'stand-in', host: 'stand-in', folders: ['component'] },
  { name: 'engine', host: 'page', folders: ['component', 'engine'], needsBrowser: true, builds: 'main' },
  { name: 'builds', host: 'page', folders: ['component', 'engine'], needsBrowser: true, builds: 'all' },
  { name: 'engine-driven', host: 'node', folders: ['engine-driven'], needsBrowser: true, builds: 'main' },
  { name: 'browser', host: 'node', folders: ['browser'], needsBrowser: true },
  { name: 'firefox', host: 'node', folders: ['browser'], only: MAIN_WORKBENCH_SPECS, inFirefox: true },
];

const PLAIN: Variant = {};
const WEBGL_1: Variant = { label: 'WebGL 1', webgl: 1 };
const MESH: Variant = { label: 'MESH', drawPath: 'MESH' };
const BATCHED: Variant = { label: 'BATCHED', drawPath: 'BATCHED' };
const onWebGl1 = (variant: Variant): Variant => ({ ...variant, label: `${variant.label}, WebGL 1`, webgl: 1 });
const BUILTIN: Variant = { label: 'builtin physics', builtinPhysics: true };
const SETTINGS_OFF = SCRIPT_SETTINGS.map((settingOff): Variant => ({ label: `${settingOff} off`, settingOff }));
const everywhere = (...variants: Variant[]): TagVariants => ({ 'stand-in': variants, page: variants });

type TagVariants = Record<Exclude<Host, 'node'>, Variant[]>;

/** By the tag in a file's name: `name.tag.spec.mjs`. */
const VARIANTS: Record<string, TagVariants | undefined> = {
  webgl1: everywhere(WEBGL_1),
  'both-gl': { 'stand-in': [MESH, BATCHED], page: [MESH, BATCHED, onWebGl1(MESH), onWebGl1(BATCHED)] },
  'every-build': { 'stand-in': [PLAIN], page: [MESH, BATCHED] },
  editor: everywhere({ label: 'edit mode', editor: true }),
  builtin: everywhere(BUILTIN),
  native: { 'stand-in': [{ label: 'native', native: true }], page: [] },
  'each-setting': everywhere(...SETTINGS_OFF),
  'no-3d': everywhere({ label: '3D cropped', crop: '3d' }),
  'no-physics': everywhere({ label: 'physics cropped', crop: 'physics' }),
};

/** `<feature>.alone.spec.mjs` runs with only that feature and those it needs, and `base.alone.spec.mjs` with none. */
const aloneVariant = (name: string): Variant => ({ label: `${name} alone`, features: name === 'base' ? [] : [name] });

const tagOf = (file: string): string | undefined => /\.([\w-]+)\.spec\.mjs$/.exec(file)?.[1];

function variantsOf(file: string, host: Host): Variant[] {
  const tag = tagOf(file);
  if (host === 'node' || !tag) return [PLAIN];
  if (tag === 'alone') return [aloneVariant(basename(file).split('.')[0])];
  const variants = VARIANTS[tag];
  if (!variants) throw new Error(`${file}: "${tag}" is none of ${Object.keys(VARIANTS).join(', ')}, alone.`);
  return variants[host];
}

/** Whether a build has the modules that a variant is about. */
export function canRun({ drawPath, builtinPhysics }: Variant, { has3d, physics }: BuildModules): boolean {
  return (drawPath !== 'MESH' || has3d) && (!builtinPhysics || physics === 'builtin');
}

function specRoots(): string[] {
  const features = join(ROOT, 'test/features');
  return [join(ROOT, 'test'), ...readdirSync(features).map((name) => join(features, name))];
}

export function specFilesOf(suite: Suite): string[] {
  const isForEveryBuild = (file: string): boolean => ['every-build', 'builtin'].includes(tagOf(file) ?? '');
  return suite.folders
    .flatMap((folder) => specRoots().flatMap((root) => walk(join(root, folder))))
    .filter((file) => file.endsWith('.spec.mjs') && (suite.only?.test(file) ?? true))
    .filter((file) => suite.host !== 'page' || isForEveryBuild(file) === (suite.builds === 'all'));
}

export function batchesOf(files: string[], host: Host): Batch[] {
  const batches = new Map<Variant, string[]>();
  for (const file of files) {
    for (const variant of variantsOf(file, host)) batches.set(variant, [...(batches.get(variant) ?? []), file]);
  }
  return Array.from(batches, ([variant, members]) => ({ variant, files: members }));
}
