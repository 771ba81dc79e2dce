// Compiles one script the way Creator does: its Babel preset, then preset-env.
import type { PluginObj } from '@babel/core';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { classIdOf } from '../asset-ids';
import { loadLater } from '../load-later';
import { projectPath, ROOT } from '../paths';

/** As in a Creator build, all scripts share one copy of Babel's helpers. */
export const HELPERS_MODULE = 'babel-helpers';

/** The switches in a project's Project Settings > Scripting. */
export const SCRIPT_SETTINGS = ['allowDeclareFields', 'useDefineForClassFields', 'loose'] as const;
export type ScriptSetting = (typeof SCRIPT_SETTINGS)[number];

// `npm ci` empties this folder, so a new Babel never meets an old result.
const CACHE = join(ROOT, 'node_modules/.cache/creator-compile');
const OWN_SOURCE = readFileSync(__filename, 'utf8');

/** Creator brackets each script with these calls. They give a component the class id by which scenes find it. */
function withClassId(source: string, file: string): string {
  if (!source.includes('ccclass')) return source;
  const names = `${JSON.stringify(classIdOf(file))}, ${JSON.stringify(basename(file, extname(file)))}`;
  return `import { cclegacy as _cclegacy } from 'cc'; _cclegacy._RF.push({}, ${names}, undefined); ${source}\n_cclegacy._RF.pop();`;
}

async function transform(source: string, file: string, settingOff?: ScriptSetting): Promise<string> {
  const { transformAsync, types } = loadLater<typeof import('@babel/core')>('@babel/core');
  const helper = (name: string): object => types.memberExpression(types.identifier('_helpers'), types.identifier(name));
  const shareHelpers: PluginObj = {
    pre: (state) => (state as unknown as Map<string, unknown>).set('helperGenerator', helper),
    visitor: {},
  };
  const result = await transformAsync(source, {
    cwd: ROOT,
    filename: file,
    babelrc: false,
    configFile: false,
    browserslistConfigFile: false,
    compact: false,
    sourceMaps: 'inline',
    plugins: [shareHelpers],
    // Presets run last to first.
    presets: [
      ['@babel/preset-env', { loose: settingOff !== 'loose', modules: false }],
      [
        'module:@cocos/creator-programming-babel-preset-cc',
        {
          allowDeclareFields: settingOff !== 'allowDeclareFields',
          useDefineForClassFields: settingOff !== 'useDefineForClassFields',
        },
      ],
    ],
  });
  return `import * as _helpers from '${HELPERS_MODULE}'; ${result?.code ?? ''}`;
}

/** Caches the result of `make` on disk, with `input` as the key. */
export async function cached(input: string, make: () => Promise<string>): Promise<string> {
  const file = join(CACHE, `${createHash('sha256').update(OWN_SOURCE).update(input).digest('hex')}.js`);
  if (existsSync(file)) return readFileSync(file, 'utf8');

  const code = await make();
  mkdirSync(CACHE, { recursive: true });
  // Write and then rename, so that a parallel run never reads half a file.
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, code);
  renameSync(draft, file);
  return code;
}

/**
 * An ES module with an inline source map. It imports `HELPERS_MODULE`. Results are cached by content.
 * Every script setting is on, except `settingOff`.
 */
export function compileLikeCreator(
  file: string,
  text = readFileSync(file, 'utf8'),
  settingOff?: ScriptSetting,
): Promise<string> {
  const source = withClassId(text, file);
  return cached([settingOff, projectPath(file), source].join(), () => transform(source, file, settingOff));
}

/** The text of `HELPERS_MODULE`. */
export function babelHelpers(): Promise<string> {
  return cached(HELPERS_MODULE, async () => {
    const babel = loadLater<{ buildExternalHelpers(only: undefined, as: 'module'): string }>('@babel/core');
    return babel.buildExternalHelpers(undefined, 'module');
  });
}
