// Bundles each library into the feature that uses it, so that the repository and the zip load the same code.
import { buildSync } from 'esbuild';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { licenceOf } from './package/notices';
import { MOUNT } from './paths';
import { LIBRARIES } from './vendor/libraries';

// A checkout that was built as version 1 has all the libraries here, and Creator would put them in every game.
rmSync(join(MOUNT, 'vendor'), { recursive: true, force: true });

for (const { name, entry, module } of LIBRARIES) {
  buildSync({
    entryPoints: [entry],
    outfile: module,
    bundle: true,
    format: 'esm',
    minify: true,
    target: 'es2015',
    legalComments: 'none',
    banner: { js: `/*! ${name}\n\n${licenceOf(name)}\n*/` },
  });
}
