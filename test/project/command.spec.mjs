// The `curve-texture-2d` command as users get it: from a git URL, which builds it, and from `npm pack`.
import { expect } from 'chai';
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../tools/paths.ts';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const shell = (command, cwd) => execSync(command, { cwd, stdio: 'pipe', encoding: 'utf8' });

/** The working copy's sources, with nothing built, committed to a repository of their own. */
function commitSources(repository) {
  for (const path of shell('git ls-files -z --cached --others --exclude-standard', ROOT).split('\0')) {
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(repository, path));
  }
  shell('git init -q && git add -A', repository);
  shell('git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm Sources', repository);
}

const SOURCES = {
  'a git URL': (repository) => `git+${pathToFileURL(repository)}`,
  'npm pack': (repository) => {
    symlinkSync(realpathSync(resolve(ROOT, 'node_modules')), join(repository, 'node_modules'), 'junction');
    shell('npm pack', repository);
    return join(repository, `curve-texture-2d-${version}.tgz`);
  },
};

for (const [source, prepare] of Object.entries(SOURCES)) {
  describe(`the command, installed from ${source}`, function () {
    this.timeout(280_000);
    let folder, user;
    const run = (args) =>
      spawnSync(`npx --no -- curve-texture-2d ${args}`, { cwd: user, shell: true, encoding: 'utf8' });

    before(function () {
      if (!existsSync(join(ROOT, '.git'))) this.skip();
      folder = mkdtempSync(join(tmpdir(), 'command-'));
      user = join(folder, 'user');
      const repository = join(folder, 'repository');
      commitSources(repository);
      mkdirSync(join(user, 'my game/assets'), { recursive: true });
      writeFileSync(join(user, 'package.json'), '{}');
      writeFileSync(join(user, 'my game/package.json'), '{ "creator": { "version": "3.8.0" } }');
      shell(`npm install --prefer-offline --no-audit --no-fund "${prepare(repository)}"`, user);
      rmSync(repository, { recursive: true });
    });
    after(() => folder && rmSync(folder, { recursive: true }));

    it('needs no other package, and explains itself', () => {
      expect(readdirSync(join(user, 'node_modules')).filter((name) => name[0] !== '.')).to.eql(['curve-texture-2d']);
      const help = run('--help');
      expect(help.status).to.equal(0);
      expect(help.stdout).to.match(/install <creator project>[^]*workbench/);
      const wrong = run('instal x');
      expect(wrong.status).to.equal(2);
      expect(wrong.stderr).to.match(/no command "instal"[^]*Usage/);
    });

    it('installs into a Creator project and upgrades it, and refuses another folder', () => {
      const extension = join(user, 'my game/extensions/curve-texture-2d');
      expect(run('install "my game"').stdout).to.contain(`Installed CurveTexture2D ${version} in`);
      for (const path of [
        'dist/main.js',
        'assets/features/fills/vendor/earcut.mjs.meta',
        'samples/scenes/rope.scene',
      ]) {
        expect(existsSync(join(extension, path)), path).to.equal(true);
      }
      writeFileSync(join(extension, 'notes.txt'), 'mine');
      expect(run('install "my game"').stdout).to.contain(`over ${version}`).and.not.contain('backup');
      expect(readFileSync(join(extension, 'notes.txt'), 'utf8')).to.equal('mine');
      const refused = run('install .');
      expect(refused.status).to.equal(1);
      expect(refused.stderr).to.match(/^.* is not a Cocos Creator 3\.8 project: .*\n$/);
    });

    it('leaves features out, by name and by use, and brings them back', () => {
      const features = join(user, 'my game/extensions/curve-texture-2d/assets/features');
      expect(run('install "my game" --features Ink, point nodes').stdout).to.contain(
        '), ink, point-nodes, random (needed by ink).',
      );
      expect(run('install --features ink props "my game"').stdout).to.contain('), ink, props, random (');
      expect(run('slim "my game"').stdout).to.match(/saves \d+ KB[^]*ink[^]*props/);
      expect(existsSync(features)).to.equal(false);
      expect(run('install "my game"').stdout).to.contain('Features: all');
      expect(existsSync(join(features, 'ink/index.ts'))).to.equal(true);
      expect(run('features').stdout).to.match(/ink +\d+ KB/);
      expect(run('slim "my game" --features ink').status).to.equal(2);
    });

    it('serves the workbench with every file that its page names', async () => {
      const script = join(user, 'node_modules/curve-texture-2d/dist/cli.js');
      const server = spawn(process.execPath, [script, 'workbench', '--port', '0']);
      try {
        const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, 'data'));
        const page = await (await fetch(url)).text();
        const files = [...page.matchAll(/(?:src|href)="([\w./-]+)"/g)].map(([, file]) => file);
        expect(files).to.include('main.js');
        for (const file of files) expect((await fetch(url + file)).status, file).to.equal(200);
      } finally {
        server.kill();
      }
    });
  });
}
