import { expect } from 'chai';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { classIdOf, spriteFrameUuidOf, uuidOf } from '../../tools/asset-ids.ts';
import { assetPaths, assetsNeedingMeta, writeMetas } from '../../tools/meta-files.ts';
import { MOUNT, projectPath, SAMPLES, walk } from '../../tools/paths.ts';

describe("the project's .meta files", () => {
  it('cover every asset (run `npm run metas`)', () => {
    expect(assetsNeedingMeta().map(projectPath)).to.eql([]);
  });

  it('each belong to a file', () => {
    const orphans = [SAMPLES, MOUNT]
      .flatMap(walk)
      .filter((path) => path.endsWith('.meta') && !existsSync(path.slice(0, -5)));
    expect(orphans.map(projectPath)).to.eql([]);
  });

  it('share no uuid', () => {
    const uuids = assetPaths().map(uuidOf);
    expect(uuids.filter((uuid, index) => uuids.indexOf(uuid) !== index)).to.eql([]);
  });
});

describe('npm run metas', () => {
  const UUID = '0eec0b38-aab6-45ee-89cf-95806b0fecbe';
  let folder;
  const at = (name) => join(folder, name);
  const metaOf = (name) => JSON.parse(readFileSync(at(`${name}.meta`), 'utf8'));
  const drawImage = (width, height) => writeFileSync(at('a.png'), PNG.sync.write(new PNG({ width, height })));

  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'metas-'))));
  afterEach(() => rmSync(folder, { recursive: true }));

  it('writes what is missing, once, under the uuid that was foretold', () => {
    mkdirSync(at('scripts'));
    writeFileSync(at('scripts/a.ts'), '');
    const foretold = uuidOf(at('scripts/a.ts'));
    expect(writeMetas([folder])).to.eql([at('scripts'), at('scripts/a.ts')]);
    expect(metaOf('scripts').importer).to.equal('directory');
    expect(metaOf('scripts/a.ts')).to.include({ importer: 'typescript', uuid: foretold });
    expect(writeMetas([folder])).to.eql([]);
  });

  it("derives Creator's class id from an existing uuid", () => {
    writeFileSync(at('a.ts.meta'), JSON.stringify({ uuid: UUID }));
    expect(classIdOf(at('a.ts'))).to.equal('0eec0s4qrZF7onPlYBrD+y+');
  });

  it("follows an image's new size and keeps its uuid", () => {
    drawImage(4, 2);
    writeMetas([folder]);
    writeFileSync(at('a.png.meta'), JSON.stringify({ ...metaOf('a.png'), uuid: UUID }));
    drawImage(8, 6);
    writeMetas([folder]);
    const frame = metaOf('a.png').subMetas.f9941;
    expect([frame.uuid, spriteFrameUuidOf(at('a.png'))]).to.eql([`${UUID}@f9941`, `${UUID}@f9941`]);
    expect(frame.userData).to.include({ width: 8, rawHeight: 6, trimType: 'none' });
  });

  it('names a file of a kind it does not know', () => {
    writeFileSync(at('a.xyz'), '');
    expect(() => writeMetas([folder])).to.throw(/a\.xyz: no importer/);
  });
});
