import { expect } from 'chai';
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { install } from '../../tools/cli/install.ts';
import { RECORD, recordOf } from '../../extensions/curve-texture-2d/source/installation/record.ts';

const FOLDER = 'extensions/curve-texture-2d';

function release(version, texts) {
  const all = { 'package.json': JSON.stringify({ name: 'curve-texture-2d', version }), ...texts };
  const files = new Map(Object.entries(all).map(([path, text]) => [path, Buffer.from(text)]));
  return files.set(RECORD, recordOf(files));
}

const FIRST = release('1.0.0', { 'assets/a.ts': 'a1\n', 'assets/gone/b.ts': 'b1\n', 'assets/c.ts': 'c1\n' });
const SECOND = release('1.1.0', { 'assets/a.ts': 'a2\n', 'assets/c.ts': 'c2\n', 'docs/new.md': 'new\n' });

describe('installing', () => {
  let project;
  const write = (path, text) => {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  };
  const snapshot = (folder = '') =>
    Object.fromEntries(
      readdirSync(join(project, folder), { withFileTypes: true }).flatMap((entry) => {
        const path = folder + entry.name;
        if (entry.isDirectory()) return [[`${path}/`, ''], ...Object.entries(snapshot(`${path}/`))];
        return [[path, entry.isFile() ? readFileSync(join(project, path), 'utf8') : readlinkSync(join(project, path))]];
      }),
    );

  beforeEach(() => {
    project = mkdtempSync(join(tmpdir(), '我的 game-'));
    write('package.json', '\uFEFF{ "creator": { "version": "3.8.6" } }');
    write('assets/Main.ts', 'mine');
  });
  afterEach(() => rmSync(project, { recursive: true }));

  it('adds the extension and nothing else', () => {
    const before = snapshot();
    expect(install(project, FIRST)).to.include({ folder: join(project, FOLDER), replaced: undefined });
    const after = snapshot();
    expect(after).to.include({ ...before, [`${FOLDER}/assets/gone/b.ts`]: 'b1\n' });
    expect(Object.keys(after).filter((path) => !(path in before) && !path.startsWith('extensions/'))).to.eql([]);
  });

  const REFUSED = {
    'no package.json': [
      () => rmSync(join(project, 'package.json')),
      /not a Cocos Creator 3\.8 project: it has no package/,
    ],
    'an npm package': [() => write('package.json', '{ "name": "x" }'), /names no Creator version/],
    'a manifest of null': [() => write('package.json', 'null'), /names no Creator version/],
    'a broken manifest': [() => write('package.json', '{'), /Cannot read .*package\.json/],
    'Creator 3.7': [() => write('package.json', '{ "creator": { "version": "3.7.4" } }'), /Creator 3\.7\.4/],
    'Creator 3.80': [() => write('package.json', '{ "creator": { "version": "3.80.0" } }'), /Creator 3\.80/],
    'no assets': [() => rmSync(join(project, 'assets'), { recursive: true }), /no assets folder/],
    'a copy that it did not ship': [() => write(`${FOLDER}/source/main.ts`, 'x'), /cannot be told from ours/],
    'a file where extensions belong': [() => write('extensions', 'x'), /extensions/],
    'a link in place of the extension': [
      () => (write('extensions/other/x', 'x'), symlinkSync('other', join(project, FOLDER), 'junction')),
      /not a plain folder/,
    ],
  };
  for (const [what, [arrange, message]] of Object.entries(REFUSED)) {
    it(`refuses a folder with ${what}, and changes nothing`, () => {
      arrange();
      const before = snapshot();
      expect(() => install(project, FIRST)).to.throw(message);
      expect(snapshot()).to.eql(before);
    });
  }

  it('refuses a folder that does not exist', () => {
    expect(() => install(join(project, 'typo'), FIRST)).to.throw(/typo is not .*no such folder/);
  });

  it('upgrades to just what a fresh install gives, whatever git did to line endings', () => {
    install(project, SECOND);
    const fresh = snapshot();
    rmSync(join(project, FOLDER), { recursive: true });
    install(project, FIRST);
    write(`${FOLDER}/assets/a.ts`, 'a1\r\n');
    expect(install(project, SECOND)).to.nested.include({ 'replaced.version': '1.0.0', backup: undefined });
    expect(snapshot()).to.eql(fresh);
  });

  it("keeps the user's additions in place, and saves what is in the way", () => {
    install(project, FIRST);
    write(`${FOLDER}/assets/mine/art.png`, 'art');
    write(`${FOLDER}/.notes`, 'notes');
    write(`${FOLDER}/assets/a.ts`, 'patched');
    write(`${FOLDER}/assets/gone/b.ts`, 'patched too');
    write(`${FOLDER}/docs`, 'a file where a folder comes');
    write('curve-texture-2d-backup-1/earlier', 'earlier');
    symlinkSync(join(project, 'assets'), join(project, FOLDER, 'link'), 'junction');
    expect(install(project, SECOND).setAside).to.have.members(['assets/a.ts', 'assets/gone/b.ts', 'docs']);
    expect(snapshot()).to.include({
      'assets/Main.ts': 'mine',
      [`${FOLDER}/assets/mine/art.png`]: 'art',
      [`${FOLDER}/.notes`]: 'notes',
      [`${FOLDER}/assets/a.ts`]: 'a2\n',
      [`${FOLDER}/docs/new.md`]: 'new\n',
      'curve-texture-2d-backup-1/earlier': 'earlier',
      'curve-texture-2d-backup-2/assets/a.ts': 'patched',
      'curve-texture-2d-backup-2/assets/gone/b.ts': 'patched too',
      'curve-texture-2d-backup-2/docs': 'a file where a folder comes',
    });
    expect(lstatSync(join(project, FOLDER, 'link')).isSymbolicLink()).to.equal(true);
    expect(existsSync(join(project, FOLDER, 'assets/gone'))).to.equal(false);
  });

  describe('beside a renamed copy', () => {
    const RENAMED = `${FOLDER} (1)`;
    beforeEach(() => {
      install(project, FIRST);
      renameSync(join(project, FOLDER), join(project, RENAMED));
      write(`${RENAMED}/notes.txt`, 'notes');
      write('extensions/other/package.json', '{ broken');
    });

    it('upgrades that copy under the right name', () => {
      expect(install(project, SECOND).replaced).to.eql({ folder: join(project, RENAMED), version: '1.0.0' });
      expect(readdirSync(join(project, 'extensions'))).to.eql(['curve-texture-2d', 'other']);
      expect(snapshot()).to.include({ [`${FOLDER}/notes.txt`]: 'notes', [`${FOLDER}/assets/a.ts`]: 'a2\n' });
    });

    it('moves it whole to the backup when there is a copy in place too', () => {
      for (const [path, data] of FIRST) write(`${FOLDER}/${path}`, data);
      const before = snapshot();
      for (const move of [1, 2, 3, 4]) {
        expect(() => install(project, SECOND, { rename: failingAt(move) })).to.throw(/Nothing was changed/);
        expect(snapshot()).to.eql(before);
      }
      expect(install(project, SECOND).otherCopies).to.eql([{ folder: join(project, RENAMED), version: '1.0.0' }]);
      expect(readdirSync(join(project, 'extensions'))).to.eql(['curve-texture-2d', 'other']);
      expect(snapshot()).to.include({ 'curve-texture-2d-backup-1/curve-texture-2d (1)/notes.txt': 'notes' });
    });

    it('refuses when that copy is newer, or was not shipped', () => {
      expect(() => install(project, release('0.9.0', {}))).to.throw(/\(1\) has version 1\.0\.0/);
      rmSync(join(project, RENAMED, RECORD));
      expect(() => install(project, SECOND)).to.throw(/\(1\) has no shipped-files/);
    });
  });

  for (const [newer, older] of [
    ['1.10.0', '1.9.0'],
    ['2.0.0', '2.0.0-rc.1'],
    ['2.0.0-rc.10', '2.0.0-rc.2'],
  ]) {
    it(`goes from ${older} to ${newer}, and back only when told to`, () => {
      install(project, release(older, {}));
      install(project, release(newer, {}));
      const before = snapshot();
      expect(() => install(project, release(older, {}))).to.throw(/is newer than this[^]*--downgrade/);
      expect(snapshot()).to.eql(before);
      expect(install(project, release(older, {}), { downgrade: true }).replaced.version).to.equal(newer);
    });
  }

  const failingAt = (...failures) => {
    let calls = 0;
    return (from, to) => {
      if (failures.includes(++calls)) throw new Error('EBUSY');
      renameSync(from, to);
    };
  };

  for (const move of [1, 2, 3]) {
    it(`changes nothing when move ${move} of an upgrade fails`, () => {
      install(project, FIRST);
      write(`${FOLDER}/assets/a.ts`, 'patched');
      const before = snapshot();
      expect(() => install(project, SECOND, { rename: failingAt(move) })).to.throw(/EBUSY\nNothing was changed/);
      expect(snapshot()).to.eql(before);
    });
  }

  it('changes nothing when a file cannot be written', () => {
    install(project, FIRST);
    const before = snapshot();
    expect(() => install(project, release('2.0.0', { a: 'file', 'a/b': 'under a file' }))).to.throw(
      /Nothing was changed/,
    );
    expect(snapshot()).to.eql(before);
  });

  it('says where the previous copy is when even putting it back fails', () => {
    install(project, FIRST);
    let message;
    try {
      install(project, SECOND, { rename: failingAt(2, 3) });
    } catch (error) {
      message = error.message;
    }
    const [, kept] = /is whole in (.*): move it/.exec(message);
    expect(readFileSync(join(kept, 'assets/a.ts'), 'utf8')).to.equal('a1\n');
  });
});
