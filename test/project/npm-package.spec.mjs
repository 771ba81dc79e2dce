// The package as npm packs it, used from another project.
import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect } from 'chai';
import { ROOT } from '../../tools/paths.ts';

const EXPORTS =
  'CurveType EdgeJoin HeadlessInk HeadlessLevel HeadlessTerrain LooseParts PatchReceiver PatchSender PointMode SpanEdge TerrainCap TerrainRenderMode TerrainUVMode createInkBrush';

const PROGRAM = `
import { CurveType, HeadlessTerrain, PatchReceiver, PatchSender } from 'curve-texture-2d';
import type { CurveSample, PatchResult } from 'curve-texture-2d';
declare const console: { log(text: string): void };
const server = new HeadlessTerrain({ curveType: CurveType.LINEAR });
server.controlPoints = [{ x: 0, y: 0 }, { x: 100, y: 0 }];
const sender = new PatchSender(server);
const client = new HeadlessTerrain();
const receiver = new PatchReceiver(client);
receiver.apply(sender.snapshot());
server.setPoint(1, 100, 50);
server.setStyle({ sheet: true, edges: [{ offset: 8, frames: [{ width: 64, height: 32 }] }] });
server.layers.addLayer('Craters').sculpt(50, 25, 20, -10);
const results: PatchResult[] = sender.takePatches().map((patch) => receiver.apply(patch));
const end: CurveSample | null = client.sampleAt(client.length);
console.log(JSON.stringify([results, client.heightAt(50), end?.position]));
export function misuse() {
  // @ts-expect-error A coordinate is a number.
  server.setPoint(0, '1', 2);
  // @ts-expect-error There is no such setting.
  server.configure({ close: true });
  // @ts-expect-error This is internal.
  server.level;
}`;

describe('the npm package', function () {
  this.timeout(180_000);
  let folder;
  const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' }).trim();

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'package-'));
    execFileSync(process.execPath, ['--import', 'tsx', 'tools/build-node.ts'], { cwd: ROOT });
    execSync(`npm pack --ignore-scripts --pack-destination "${folder}"`, { cwd: ROOT, stdio: 'pipe' });
    const { name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    writeFileSync(join(folder, 'package.json'), '{}');
    execSync(`npm install --offline --no-audit --no-fund ./${name}-${version}.tgz`, { cwd: folder, stdio: 'pipe' });
  });

  after(() => rmSync(folder, { recursive: true, force: true }));

  it('gives require and import the same few exports', () => {
    const script = `const a = require('curve-texture-2d');
      import('curve-texture-2d').then((b) => console.log(Object.keys(b).filter((key) => a[key] === b[key]).join(' ')));`;
    expect(node('-e', script)).to.equal(EXPORTS);
  });

  it('type-checks and runs a strict TypeScript program, as CommonJS and as a module', () => {
    for (const file of ['main.cts', 'main.mts']) writeFileSync(join(folder, file), PROGRAM);
    const compilerOptions = { strict: true, module: 'node16', lib: ['es2020'], types: [] };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    try {
      node(resolve(ROOT, 'node_modules/typescript/bin/tsc'));
    } catch (error) {
      expect.fail(error.stdout);
    }
    for (const file of ['main.cjs', 'main.mjs']) {
      expect(JSON.parse(node(file))).to.eql([['applied', 'applied'], 15, { x: 100, y: 50 }]);
    }
  });
});
