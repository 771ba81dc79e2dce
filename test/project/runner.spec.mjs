import { expect } from 'chai';
import { build } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { List } from '../../extensions/curve-texture-2d/assets/base/geometry/buffers.ts';
import { TerrainMesh } from '../../extensions/curve-texture-2d/assets/base/mesh/terrain-mesh.ts';
import { bundle, importsOf } from '../../tools/engine/bundle.ts';
import { onlyFeatures } from '../../tools/engine/only-features.ts';
import { MOUNT, ROOT } from '../../tools/paths.ts';
import { batchesOf } from '../../tools/testing/suites.ts';
import { expectKnownOutcomes } from '../support/runner/samples/check.mjs';

const NO_BUILDS = { COCOS_WEB_BUILD: 'no/such/folder', COCOS_WEB_BUILDS: '' };
const NONE_RAN = 'No test ran on a real engine.';

function runTests(args, env = {}) {
  const options = { cwd: ROOT, encoding: 'utf8', env: { ...process.env, ...NO_BUILDS, ...env } };
  const { status, stdout } = spawnSync(process.execPath, ['--import', 'tsx', 'tools/test.ts', ...args], options);
  return { status, stdout, end: stdout.trim().split('\n').slice(-2) };
}

describe('the test runner', () => {
  it('fails a test on the stand-in for an unexpected warning, error or exception', () =>
    expectKnownOutcomes('stand-in'));

  it('gives a spec the same copy of a core module as the core has', () => {
    expect(new TerrainMesh(null).meshes).to.be.instanceOf(List);
  });

  it('counts each test that needs a missing engine as skipped, and says that none ran', () => {
    const files = ['test/component/engine-rules/life-cycle.spec.mjs', 'test/engine-driven/engine-page.spec.mjs'];
    const written = files.map((file) => readFileSync(join(ROOT, file), 'utf8').match(/^ {2}it\(/gm).length);
    const run = runTests([...files, '--suite', 'engine', '--suite', 'engine-driven']);
    expect(run.status).to.equal(0);
    expect(run.end).to.eql([`0 passed, 0 failed, ${written[0] + written[1]} skipped`, NONE_RAN]);
    for (const count of written) expect(run.stdout).to.contain(`skip ${count} tests: no Creator 3.8 web build`);
  });

  it('fails when the arguments choose no test', () => {
    expect(runTests(['test/core/no-such.spec.mjs'])).to.deep.include({
      status: 1,
      end: ['0 passed, 1 failed, 0 skipped', NONE_RAN],
    });
  });

  it('fails for a build, or a folder of builds, that is not there', () => {
    const [named, listed] = [
      runTests(['--suite', 'builds', '--build', '3.9']),
      runTests(['--suite', 'builds'], { COCOS_WEB_BUILDS: 'no/such/folder' }),
    ];
    expect([named.status, listed.status]).to.eql([1, 1]);
    expect(named.stdout).to.contain('no build "3.9"');
    expect(listed.stdout).to.contain('COCOS_WEB_BUILDS is');
  });

  it('gives a spec tagged alone the feature that it is named after', () => {
    const batches = batchesOf(['x/base.alone.spec.mjs', 'x/ink.alone.spec.mjs'], 'stand-in');
    expect(batches.map(({ variant }) => variant.features)).to.eql([[], ['ink']]);
  });

  it("groups spec files by their name's tag, and refuses an unknown tag", () => {
    const files = ['a.spec.mjs', 'b.both-gl.spec.mjs', 'c.native.spec.mjs'];
    expect(batchesOf(files, 'page').map((batch) => [batch.variant.label, batch.files])).to.eql([
      [undefined, ['a.spec.mjs']],
      ['MESH', ['b.both-gl.spec.mjs']],
      ['BATCHED', ['b.both-gl.spec.mjs']],
      ['MESH, WebGL 1', ['b.both-gl.spec.mjs']],
      ['BATCHED, WebGL 1', ['b.both-gl.spec.mjs']],
    ]);
    expect(() => batchesOf(['a.webgl3.spec.mjs'], 'page')).to.throw('"webgl3" is none of');
  });
});

describe('a bundle with only some features', () => {
  const bundleOf = (file, features) =>
    bundle({ source: importsOf([join(MOUNT, file)]), platform: 'node', cc: { source: '', names: [] }, features });
  const failureOf = (...args) => bundleOf(...args).then(() => 'no failure', String);

  it('has an index of the base, those features and what they need', async () => {
    const { outputFiles } = await build({
      entryPoints: [join(MOUNT, 'index.ts')],
      write: false,
      plugins: [onlyFeatures(['styles', 'ink'])],
    });
    const folders = outputFiles[0].text.match(/[\w-]+(?=\/index)/g);
    expect(folders).to.eql(['base', 'common', 'fills', 'ink', 'random', 'styles']);
  });

  it('fails on an import of another feature, and names both', async () => {
    expect(await failureOf('features/presets/presets.ts', ['presets'])).to.equal('no failure');
    expect(await failureOf('features/presets/presets.ts', ['ink'])).to.match(/entry:1.*"presets", which is left out/);
  });

  it('refuses a feature that does not exist', async () => {
    expect(await failureOf('index.ts', ['inks'])).to.contain('no feature "inks"');
  });
});
