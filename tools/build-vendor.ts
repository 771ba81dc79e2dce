// Bundles the runtime's libraries into one module in the mount, so that the repository and the zip load the same code.
import { buildSync } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(__dirname, '..');
const LIBRARIES = ['earcut', 'clipper2-ts', 'simplex-noise', 'maxrects-packer'];

function licenceOf(library: string): string {
  const folder = join(root, 'node_modules', library);
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${library} has no licence file to bundle.`);
  return `/*! ${library}\n\n${readFileSync(join(folder, file), 'utf8').replace(/\r/g, '').trim()}\n*/`;
}

buildSync({
  entryPoints: [join(root, 'tools/vendor/libraries.ts')],
  outfile: join(root, 'extensions/curve-texture-2d/assets/vendor/libraries.mjs'),
  bundle: true,
  format: 'esm',
  minify: true,
  // This target turns clipper2-ts's BigInt literals into calls, which the banner lets run on hosts without BigInt.
  target: 'es2015',
  logOverride: { bigint: 'silent' },
  legalComments: 'none',
  banner: {
    js: `${LIBRARIES.map(licenceOf).join('\n')}\nconst BigInt = (typeof globalThis === 'object' && globalThis.BigInt) || Number;`,
  },
});
