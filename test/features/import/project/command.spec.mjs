import { expect } from 'chai';
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  linkSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { IMPORT_LIBRARIES, noticesFor } from '../../../../tools/package/notices.ts';
import { ROOT } from '../../../../tools/paths.ts';
import { CORPUS, FIXTURES, imported, piecesOf, svgOf } from '../../../support/imports.mjs';

describe('the import command', function () {
  this.timeout(60_000);
  let folder, inputs;
  const at = (name) => join(folder, name);
  const run = (...args) =>
    spawnSync(process.execPath, [at('cli.js'), 'import', ...args], { cwd: folder, encoding: 'utf8' });

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'import-'));
    const entryPoints = [join(ROOT, 'tools/cli/main.ts')];
    inputs = buildSync({ entryPoints, outfile: at('cli.js'), bundle: true, platform: 'node', metafile: true }).metafile
      .inputs;
  });
  after(() => rmSync(folder, { recursive: true }));

  it('writes the level, and prints what was skipped', async () => {
    const { status, stdout } = run(join(FIXTURES, 'map.tmx'), '--out', 'levels/one.json');
    const { text, told } = await imported('map.tmx');
    expect([status, stdout]).to.eql([0, `Wrote 4 terrains to levels/one.json\n${told}\n`]);
    expect(readFileSync(at('levels/one.json'), 'utf8')).to.equal(text);
  });

  it('counts holes and corners apart, and says which options have no effect', () => {
    const holed = '<path fill-rule="evenodd" d="M0 0h90v90h-90zM10 10h20v20h-20zM50 50h20v20h-20z"/>';
    const sharp = '<path d="M100 200l40-90 40 90" fill="none" stroke="red" stroke-width="12"/>';
    writeFileSync(at('parts.svg'), svgOf(holed + sharp));
    expect(run('parts.svg', '--out', 'parts.json', '--art', '--spacing', '5').stdout.split('\n')).to.eql([
      'Wrote 2 terrains to parts.json',
      'Added 2 cut-outs for holes.',
      'Added 1 small loop for sharp corners of strokes.',
      '--art has no effect, because the file is not a PNG.',
      '--spacing has no effect, because the file is not a CSV.',
      '',
    ]);
  });

  it('leaves an existing file alone on a fault, and else replaces it without writing into it', () => {
    writeFileSync(at('old.json'), 'old');
    linkSync(at('old.json'), at('same-bytes'));
    writeFileSync(at('bad.svg'), '<svg>');
    const { status, stderr } = run('bad.svg', '--out', 'old.json');
    expect([status, readFileSync(at('old.json'), 'utf8')]).to.eql([1, 'old']);
    expect(stderr).to.match(/^Cannot import bad.svg. The file is not valid XML/);
    expect(run(join(FIXTURES, 'heights.csv'), '--out', 'old.json', '--spacing', '75').status).to.equal(0);
    expect(JSON.parse(readFileSync(at('old.json'))).terrains[0].points[1].x).to.equal(75);
    expect(readFileSync(at('same-bytes'), 'utf8')).to.equal('old');
    expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).to.eql([]);
  });

  it('names each mistake', () => {
    writeFileSync(at('a.csv'), '1\n2');
    writeFileSync(at('huge.svg'), '');
    truncateSync(at('huge.svg'), 64 * 1024 * 1024 + 1);
    for (const [args, code, words] of [
      ['a.csv', 2, 'needs --out'],
      ['a.csv --out b.json --tolerance 1,5', 2, '--tolerance takes a number'],
      ['a.csv --out a.csv', 1, 'would be lost'],
      ['a.csv --out .', 1, 'must name a file'],
      ['none.svg --out b.json', 1, 'no such file'],
      ['huge.svg --out b.json', 1, 'more than 64 MB'],
    ]) {
      const { status, stderr } = run(...args.split(' '));
      expect([status, stderr.includes(words)], stderr).to.eql([code, true]);
    }
    expect(existsSync(at('b.json'))).to.be.false;
  });

  it('credits every package that it holds', () => {
    const notices = noticesFor('', IMPORT_LIBRARIES);
    const packages = Object.keys(inputs).flatMap((path) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
    expect(packages).to.include('svgpath');
    for (const name of packages) expect(notices).to.include(`## ${name} `);
  });
});

describe('an import', () => {
  it('reports rising progress while time passes', async () => {
    const [now, shares] = [Date.now, []];
    let time = now();
    Date.now = () => (time += 60);
    try {
      await imported('a.svg', svgOf('<circle r="40"/>'.repeat(20)), { onProgress: (share) => shares.push(share) });
    } finally {
      Date.now = now;
    }
    expect(shares).to.eql([...shares].sort((a, b) => a - b));
    expect([shares[0] < 0.1, shares.at(-1) > 0.9, shares.at(-1) <= 1]).to.eql([true, true, true]);
  });

  it('takes every map and picture in IMPORT_CORPUS', async function () {
    if (!CORPUS) this.skip();
    this.timeout(120_000);
    for (const path of ['tiled', 'png'].flatMap((kind) =>
      readdirSync(join(CORPUS, kind)).map((name) => join(CORPUS, kind, name)),
    )) {
      expect(piecesOf((await imported(path, readFileSync(path))).loaded), path).to.not.be.empty;
    }
  });
});
