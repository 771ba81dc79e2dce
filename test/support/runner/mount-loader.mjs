// Node module hooks that load the mount's TypeScript as ES modules. Left to tsx it would be CommonJS, and a file
// that a spec imports would be a second copy, with other classes and state, of the one that its neighbours import.
import { transform } from 'esbuild';
import { existsSync, readFileSync } from 'node:fs';

const MOUNT = new URL('../../../extensions/curve-texture-2d/assets/', import.meta.url).href;

export function resolve(specifier, context, next) {
  const base =
    specifier.startsWith('.') && context.parentURL?.startsWith('file:')
      ? new URL(specifier, context.parentURL).href
      : '';
  const url =
    base.startsWith(MOUNT) && [base, `${base}.ts`].find((name) => name.endsWith('.ts') && existsSync(new URL(name)));
  return url ? { url, format: 'module', shortCircuit: true } : next(specifier, context);
}

export async function load(url, context, next) {
  if (!url.startsWith(MOUNT) || !url.endsWith('.ts') || context.format !== 'module') return next(url, context);
  const options = { loader: 'ts', sourcefile: url, sourcemap: 'inline', target: 'es2022' };
  const { code } = await transform(readFileSync(new URL(url), 'utf8'), {
    ...options,
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
  });
  return { format: 'module', source: code, shortCircuit: true };
}
