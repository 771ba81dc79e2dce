// The zip, unpacked far from the repository and its node_modules.
import { expect } from 'chai';
import { buildSync } from 'esbuild';
import { unzipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { linkedPaths, relink } from '../../tools/package/links.ts';
import { projectPath, ROOT, SAMPLES, walk } from '../../tools/paths.ts';

/** Runs in the unpacked folder, with no more of Creator than loading needs. Prints the names that each script exports. */
const LOAD_SCRIPTS = `
  const Module = require('module');
  const anything = () => new Proxy(function () {}, { get: (target, key) => target[key] ?? anything() });
  const load = Module._load;
  Module._load = (name, ...rest) => (name === 'cc' ? anything() : load(name, ...rest));
  globalThis.Editor = { App: { path: process.cwd() }, I18n: { getLanguage: () => 'en', t: (key) => key } };
  const scripts = process.argv.slice(1).map((path) => [path, require(path)]);
  console.log(JSON.stringify(Object.fromEntries(scripts.map(([path, script]) => [path, { ...script, ...script.methods }])),
    (_, value) => (typeof value === 'function' ? 'function' : value)));`;

describe('the Store zip', function () {
  this.timeout(180_000);
  let folder, zip, paths, manifest;
  const unpacked = (path) => join(folder, 'unpacked', path);
  const read = (path) => readFileSync(unpacked(path), 'utf8');

  function makeZip(name, TZ) {
    const options = { cwd: ROOT, env: { ...process.env, TZ }, stdio: 'pipe' };
    execFileSync(process.execPath, ['--import', 'tsx', 'tools/package.ts', '--out', join(folder, name)], options);
    return readFileSync(join(folder, name, 'curve-texture-2d.zip'));
  }

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'store-zip-'));
    zip = makeZip('first', 'UTC');
    const files = Object.entries(unzipSync(zip)).filter(([path]) => !path.endsWith('/'));
    for (const [path, data] of files) {
      mkdirSync(dirname(unpacked(path)), { recursive: true });
      writeFileSync(unpacked(path), data);
    }
    paths = files.map(([path]) => path);
    manifest = JSON.parse(read('package.json'));
  });
  after(() => rmSync(folder, { recursive: true }));

  it('has the same bytes each time, in any time zone', () => {
    expect(makeZip('second', 'Asia/Shanghai').equals(zip)).to.equal(true);
  });

  it("follows the Store's rules", () => {
    const { name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(manifest).to.deep.include({ package_version: 2, name, version, scripts: {} });
    expect(manifest).not.to.have.property('dependencies');
    expect(paths).to.include.members(['README.md', 'README.zh-CN.md', 'LICENSE']);
    expect(paths.filter((path) => /^source\/|node_modules|(^|\/)\./.test(path))).to.eql([]);
    const icon = readFileSync(unpacked('static/icon.png'));
    expect(PNG.sync.read(icon)).to.include({ width: 256, height: 256 });
    expect(icon.length).to.be.below(500_000);
  });

  it('loads every script that the manifest names, with the methods and strings that it names', () => {
    const text = read('package.json');
    const scripts = [...text.matchAll(/"(\.\/[^"]+\.js)"/g)].map(([, path]) => path);
    const languages = ['./i18n/en.js', './i18n/zh.js'];
    const options = { cwd: unpacked(''), env: { ...process.env, NODE_PATH: '' }, encoding: 'utf8' };
    const loaded = JSON.parse(execFileSync(process.execPath, ['-e', LOAD_SCRIPTS, ...scripts, ...languages], options));
    const { messages, scene, inspector, hierarchy } = manifest.contributions;
    const expectFunctions = (path, ...names) =>
      names.forEach((name) => expect(loaded[path][name], `${name} in ${path}`).to.equal('function'));
    expectFunctions(manifest.main, ...Object.values(messages).flatMap(({ methods }) => methods));
    expectFunctions(scene.script, 'load', 'unload');
    expectFunctions(hierarchy.menu.methods, hierarchy.menu.createMenu);
    for (const path of Object.values(inspector.section.node)) expectFunctions(path, 'update');
    for (const [, key] of text.matchAll(/"i18n:curve-texture-2d\.([^"]+)"/g)) {
      for (const language of languages) expect(loaded[language]).to.have.nested.property(key);
    }
  });

  it('has a mount and samples whose imports all resolve inside it', () => {
    const mount = manifest.contributions['asset-db'].mount.path;
    const { metafile } = buildSync({
      absWorkingDir: unpacked(''),
      entryPoints: paths.filter((path) => path.endsWith('.ts')),
      tsconfigRaw: {
        compilerOptions: { experimentalDecorators: true, paths: { 'db://curve-texture-2d/*': [`${mount}/*`] } },
      },
      external: ['cc', 'cc/env'],
      bundle: true,
      splitting: true,
      format: 'esm',
      outdir: 'unused',
      write: false,
      metafile: true,
    });
    expect(paths).to.include.members(Object.keys(metafile.inputs));
    expect(metafile.inputs).to.include.keys('assets/index.ts', 'assets/features/fills/vendor/earcut.mjs');
  });

  it('has a meta for everything in the mount, and the samples as they are in assets/', () => {
    const bare = walk(unpacked('assets')).filter((path) => !path.endsWith('.meta') && !existsSync(`${path}.meta`));
    expect(bare).to.eql([]);
    for (const file of walk(SAMPLES).filter((path) => /\.\w+$/.test(path))) {
      const copy = readFileSync(unpacked(projectPath(file).replace('assets', 'samples')));
      expect(copy.equals(readFileSync(file)), file).to.equal(true);
    }
  });

  it('has the licence of every library in the mount', () => {
    const modules = paths.filter((path) => /\/vendor\/.*\.mjs$/.test(path));
    const libraries = modules.map((path) => /^\/\*! (\S+)/.exec(read(path))[1]);
    expect(libraries).not.to.be.empty;
    for (const name of libraries) expect(read('THIRD-PARTY-NOTICES.md')).to.contain(`## ${name} `);
  });

  it('has pages whose links and pictures work, in it and in the repository', () => {
    const pages = paths.filter((path) => /^(README|docs\/).*\.md$/.test(path));
    for (const root of [ROOT, unpacked('')]) {
      const links = pages.flatMap((page) =>
        linkedPaths(readFileSync(join(root, page), 'utf8'), page).map((path) => [page, path]),
      );
      expect(links.filter(([, path]) => !existsSync(join(root, path)))).to.eql([]);
      expect(links.filter(([, path]) => path.endsWith('.png'))).not.to.be.empty;
    }
  });
});

describe('moving links', () => {
  const placeOf = (path) => (/^(docs|assets)/.test(path) ? path.replace(/^assets/, 'samples') : undefined);

  it('follows files, unlinks what is left out, and leaves code and addresses alone', () => {
    const kept = '[a](b.md#c) [d](#e) [f](https://example.com/g) `[h](../i)`\n```\nj[k](../l)\n```\n';
    const text = `${kept}[![m](../assets/n.png)](../tools/o.ts) <img src="../assets/p.png"> [\`q\`](../assets/)`;
    const moved = `${kept}![m](../samples/n.png) <img src="../samples/p.png"> [\`q\`](../samples)`;
    expect(relink(text, 'docs/page.md', placeOf)).to.equal(moved);
  });
});
