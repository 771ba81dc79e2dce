// Compiles one script the way Creator does: its Babel preset, then preset-env in loose mode.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { classIdOf } from '../asset-ids';
import { projectPath, ROOT } from '../paths';

// `npm ci` empties this folder, so a new Babel never meets an old result.
const CACHE = join(ROOT, 'node_modules/.cache/creator-compile');
const OWN_SOURCE = readFileSync(__filename, 'utf8');

/** Creator brackets each script with these calls. They give a component the class id by which scenes find it. */
function withClassId(source: string, file: string): string {
  if (!source.includes('ccclass')) return source;
  const names = `${JSON.stringify(classIdOf(file))}, ${JSON.stringify(basename(file, extname(file)))}`;
  return `import { cclegacy as _cclegacy } from 'cc'; _cclegacy._RF.push({}, ${names}, undefined); ${source}\n_cclegacy._RF.pop();`;
}

async function transform(source: string, file: string): Promise<string> {
  const { transformAsync } = await import('@babel/core');
  const result = await transformAsync(source, {
    cwd: ROOT,
    filename: file,
    babelrc: false,
    configFile: false,
    browserslistConfigFile: false,
    compact: false,
    sourceMaps: 'inline',
    // Presets run last to first.
    presets: [
      ['@babel/preset-env', { loose: true, modules: false }],
      [
        'module:@cocos/creator-programming-babel-preset-cc',
        { allowDeclareFields: true, useDefineForClassFields: true },
      ],
    ],
  });
  return result?.code ?? '';
}

/** An ES module with an inline source map. Results are cached by content. */
export async function compileLikeCreator(file: string): Promise<string> {
  const source = withClassId(readFileSync(file, 'utf8'), file);
  const key = createHash('sha256').update(OWN_SOURCE).update(projectPath(file)).update(source).digest('hex');
  const cached = join(CACHE, `${key}.js`);
  if (existsSync(cached)) return readFileSync(cached, 'utf8');

  const code = await transform(source, file);
  mkdirSync(CACHE, { recursive: true });
  // Renamed into place, so that a run beside this one never reads half a file.
  const draft = `${cached}.${process.pid}`;
  writeFileSync(draft, code);
  renameSync(draft, cached);
  return code;
}
