// Which spec files run where.
import { join } from 'node:path';
import { findChromium, NO_CHROMIUM } from '../chromium';
import type { EngineVariant } from '../engine/bundle';
import { findWebBuild, NO_WEB_BUILD } from '../engine/web-build';
import { ROOT, walk } from '../paths';

export type Host = 'node' | 'stand-in' | 'page';

export interface Suite {
  name: string;
  host: Host;
  /** Below test/. */
  folders: string[];
  /** Says what is missing, when something is. */
  missing?(): string | undefined;
}

export interface Variant extends EngineVariant {
  label?: string;
  webgl?: 1 | 2;
  builtinPhysics?: boolean;
}

/** Spec files that share one process or one page. */
export interface Batch {
  variant: Variant;
  files: string[];
}

const missingBrowser = (): string | undefined => (findChromium() ? undefined : NO_CHROMIUM);
const missingEngine = (): string | undefined => (findWebBuild() ? missingBrowser() : NO_WEB_BUILD);

export const SUITES: Suite[] = [
  { name: 'core', host: 'node', folders: ['core'] },
  { name: 'project', host: 'node', folders: ['project'] },
  { name: 'stand-in', host: 'stand-in', folders: ['component'] },
  { name: 'engine', host: 'page', folders: ['component', 'engine'], missing: missingEngine },
  { name: 'engine-driven', host: 'node', folders: ['engine-driven'], missing: missingEngine },
  { name: 'browser', host: 'node', folders: ['browser'], missing: missingBrowser },
];

const PLAIN: Variant = {};
const WEBGL_1: Variant = { label: 'WebGL 1', webgl: 1 };

/** By the tag in a file's name: `name.tag.spec.mjs`. */
const VARIANTS: Record<string, Variant[] | undefined> = {
  webgl1: [WEBGL_1],
  'both-gl': [PLAIN, WEBGL_1],
  editor: [{ label: 'edit mode', editor: true }],
  builtin: [{ label: 'builtin physics', builtinPhysics: true }],
  'no-3d': [{ label: '3D cropped', crop: '3d' }],
  'no-physics': [{ label: 'physics cropped', crop: 'physics' }],
};

function variantsOf(file: string, host: Host): Variant[] {
  const tag = /\.([\w-]+)\.spec\.mjs$/.exec(file)?.[1];
  if (host === 'node' || !tag) return [PLAIN];
  const variants = VARIANTS[tag];
  if (!variants) throw new Error(`${file}: "${tag}" is none of ${Object.keys(VARIANTS).join(', ')}.`);
  // A web build holds one physics back end, and ours must hold Box2D.
  return variants.filter((variant) => host === 'stand-in' || !variant.builtinPhysics);
}

export function specFilesOf(suite: Suite): string[] {
  return suite.folders
    .flatMap((folder) => walk(join(ROOT, 'test', folder)))
    .filter((file) => file.endsWith('.spec.mjs'));
}

export function batchesOf(files: string[], host: Host): Batch[] {
  const batches = new Map<Variant, string[]>();
  for (const file of files) {
    for (const variant of variantsOf(file, host)) batches.set(variant, [...(batches.get(variant) ?? []), file]);
  }
  return Array.from(batches, ([variant, members]) => ({ variant, files: members }));
}
