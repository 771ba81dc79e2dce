import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import { List } from '../../extensions/curve-texture-2d/assets/base/geometry/buffers.ts';
import { TerrainMesh } from '../../extensions/curve-texture-2d/assets/base/mesh/terrain-mesh.ts';
import { ROOT } from '../../tools/paths.ts';
import { batchesOf } from '../../tools/testing/suites.ts';
import { expectKnownOutcomes } from '../support/runner/samples/check.mjs';

function runTests(args, env = {}) {
  const options = { cwd: ROOT, encoding: 'utf8', env: { ...process.env, ...env } };
  const { status, stdout } = spawnSync(process.execPath, ['--import', 'tsx', 'tools/test.ts', ...args], options);
  return { status, stdout, lastLine: stdout.trim().split('\n').at(-1) };
}

describe('the test runner', () => {
  it('fails a test on the stand-in for an unexpected warning, error or exception', () =>
    expectKnownOutcomes('stand-in'));

  it('gives a spec the same copy of a core module as the core has', () => {
    expect(new TerrainMesh(null).meshes).to.be.instanceOf(List);
  });

  it('counts a suite whose need is missing as skipped, and says why', () => {
    const run = runTests(['test/engine/stage.webgl1.spec.mjs'], { COCOS_WEB_BUILD: 'no/such/folder' });
    expect(run).to.include({ status: 0, lastLine: '0 passed, 0 failed, 1 skipped' });
    expect(run.stdout).to.contain('no Creator 3.8 web build');
  });

  it('fails when the arguments choose no test', () => {
    expect(runTests(['test/core/no-such.spec.mjs'])).to.include({
      status: 1,
      lastLine: '0 passed, 1 failed, 0 skipped',
    });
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
