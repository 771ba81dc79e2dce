// Builds the npm package's entry into dist/node. `import` gets the very classes that `require` does.
import { buildSync } from 'esbuild';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './paths';

const ENTRY = join(ROOT, 'node/index.ts');
const OUT = join(ROOT, 'dist/node');

function buildCode(): void {
  const outfile = join(OUT, 'index.js');
  // Inline comments keep the bundled libraries' licences.
  buildSync({ entryPoints: [ENTRY], outfile, bundle: true, format: 'cjs', target: 'es2020', legalComments: 'inline' });
  const names = Object.keys(createRequire(__filename)(outfile)).join(', ');
  writeFileSync(join(OUT, 'index.mjs'), `import core from './index.js';\nexport const { ${names} } = core;\n`);
}

function buildTypes(): void {
  const program = ts.createProgram([ENTRY, join(ROOT, 'types/libraries.d.ts')], {
    target: ts.ScriptTarget.ES2020,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2020.d.ts'],
    types: [],
    strict: true,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    rootDir: ROOT,
    outDir: join(OUT, 'types'),
  });
  const [fault] = program.emit().diagnostics;
  if (fault) throw new Error(`${fault.file?.fileName}: ${ts.flattenDiagnosticMessageText(fault.messageText, '\n')}`);
  for (const file of ['index.d.ts', 'index.d.mts']) {
    writeFileSync(join(OUT, file), "export * from './types/node/index.js';\n");
  }
}

rmSync(OUT, { recursive: true, force: true });
buildCode();
buildTypes();
