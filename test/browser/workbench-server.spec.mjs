import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'chai';
import { ROOT } from '../../tools/paths.ts';
import { serveOnPortOrAny, serveStatic } from '../../tools/workbench/static-server.ts';

describe('workbench: command and server', function () {
  this.timeout(120_000);
  let folder, server, port;

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'workbench-'));
    mkdirSync(join(folder, 'site'));
    writeFileSync(join(folder, 'site/index.html'), 'inside');
    writeFileSync(join(folder, 'site-notes.txt'), 'outside');
    server = await serveStatic(join(folder, 'site'));
    port = new URL(server.url).port;
  });

  after(async () => {
    await server.close();
    rmSync(folder, { recursive: true, force: true });
  });

  function start(...options) {
    const command = ['--import', 'tsx', 'tools/workbench.ts', '--out', join(folder, 'built'), ...options];
    return spawn(process.execPath, command, { cwd: ROOT });
  }

  async function failureOf(...options) {
    const child = start(...options);
    const [output, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
    expect(code).to.equal(1);
    return output.join('').trim();
  }

  it('builds, serves on loopback and prints the address', async () => {
    const child = start('--port', '0');
    try {
      const [line] = await once(child.stdout, 'data');
      const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line);
      expect(await (await fetch(url)).text()).to.include('CurveTexture2D');
      expect((await fetch(`${url}main.js`, { method: 'HEAD' })).headers.get('content-type')).to.include('javascript');
      expect(await (await fetch(`${url}licences.txt`)).text())
        .to.include('pixi.js')
        .and.include('@cocos/box2d');
    } finally {
      child.kill();
    }
  });

  it('names a port that is taken, or is no port', async () => {
    expect(await failureOf('--port', port)).to.match(new RegExp(`^Port ${port} is in use`));
    expect(await failureOf('--port', '80a')).to.equal('The port must be a whole number from 0 to 65535, not "80a".');
  });

  it('moves to a free port when only the preferred one is taken', async () => {
    const second = await serveOnPortOrAny(folder, Number(port));
    await second.close();
    expect(second.url).not.to.equal(server.url);
  });

  it('serves its folder and nothing beside it', async () => {
    expect(await (await fetch(`${server.url}?scene=hills`)).text()).to.equal('inside');
    for (const path of ['missing.js', '..%2Fsite-notes.txt', '%zz']) {
      expect((await fetch(server.url + path)).status, path).to.equal(404);
    }
    expect((await fetch(server.url, { method: 'POST' })).status).to.equal(405);
  });
});
