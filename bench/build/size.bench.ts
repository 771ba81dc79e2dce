// The whole runtime with its libraries, compiled as Creator compiles it and then minified.
import { transform } from 'esbuild';
import { gzipSync } from 'node:zlib';
import { bundle } from '../../tools/engine/bundle';
import { formatNumber, type Row } from '../support/measure';

async function minified(name: string, module: string): Promise<Row> {
  const { code } = await bundle({
    source: `export * from 'db://curve-texture-2d/${module}';`,
    platform: 'node',
    cc: { names: [], source: "export * from 'the-engine';" },
  });
  const bytes = Buffer.from((await transform(code, { minify: true, format: 'esm', legalComments: 'none' })).code);
  return {
    name,
    value: bytes.length / 1000,
    unit: 'KB',
    detail: `${formatNumber(gzipSync(bytes).length / 1000)} KB gzipped`,
  };
}

export async function run(): Promise<Row[]> {
  return [
    { ...(await minified('Runtime, minified', 'index')), atMost: 200 },
    await minified('  CurveTexture2D with what it imports', 'base/engine/CurveTexture2D'),
    await minified('  its libraries', 'vendor/libraries.mjs'),
  ];
}
