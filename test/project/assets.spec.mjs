import { expect } from 'chai';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { classIdOf, compressUuid, uuidOf } from '../../tools/asset-ids.ts';
import { assetPaths, assetsNeedingMeta, writeMetas } from '../../tools/meta-files.ts';
import { MOUNT, projectPath, ROOT, SAMPLES, walk } from '../../tools/paths.ts';
import { freezeUuids, referableAssets, UUID_LIST } from '../../tools/samples/frozen-uuids.ts';
import { parseUuidList } from '../../tools/samples/uuid-list.ts';

const read = (file) => readFileSync(file, 'utf8');
const metaFiles = () => [SAMPLES, MOUNT].flatMap(walk).filter((file) => file.endsWith('.meta'));
const metas = () => metaFiles().map((file) => JSON.parse(read(file)));
const withParts = (meta) => [meta, ...Object.values(meta.subMetas)];

const IMPORTER_OF = {
  'cc.SpriteFrame': 'sprite-frame',
  'cc.Texture2D': 'texture',
  'cc.ImageAsset': 'image',
  'cc.Prefab': 'prefab',
  'cc.JsonAsset': 'json',
  'cc.TextAsset': 'text',
  'cc.Material': 'material',
};

function* objectsIn(value) {
  if (typeof value !== 'object' || value === null) return;
  yield value;
  for (const inner of Object.values(value)) yield* objectsIn(inner);
}

describe('the assets', () => {
  it('each have a meta, and no meta is left over', () => {
    expect(assetsNeedingMeta().map(projectPath)).to.eql([]);
    expect(metaFiles().filter((file) => !existsSync(file.slice(0, -'.meta'.length)))).to.eql([]);
  });

  it('give each component of the mount a place in the Add Component menu, or hide it', () => {
    const component = /@ccclass\('(\w+)'\)([^]*?)class \w+( extends)?/g;
    const scripts = walk(MOUNT).filter((file) => file.endsWith('.ts'));
    const found = scripts.flatMap((file) => [...read(file).matchAll(component)]).filter((match) => match[3]);
    const unlisted = found.filter(([, , decorators]) => !decorators.includes("@menu('CurveTexture2D/"));
    expect(unlisted.map(([, name]) => name)).to.eql(['CurveTexture2DPatch', 'TerrainArtNames']);
    for (const [, , decorators] of unlisted) expect(decorators).to.include("@menu('hidden:CurveTexture2D/");
  });

  it('have unique uuids', () => {
    const uuids = metas()
      .flatMap(withParts)
      .map(({ uuid }) => uuid);
    expect(uuids.filter((uuid, i) => uuids.indexOf(uuid) !== i)).to.eql([]);
    for (const uuid of uuids) expect(uuid).to.match(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}(@[\da-f]{5})?$/);
  });

  it('have the uuids in the frozen list, to which "npm run samples" adds new ones', () => {
    const present = referableAssets().map((file) => `${uuidOf(file)} ${projectPath(file)}`);
    const frozen = [...parseUuidList(read(UUID_LIST))].map((entry) => entry.join(' '));
    expect(frozen.filter((line) => !present.includes(line))).to.eql([], 'changed or removed');
    expect(present.filter((line) => !frozen.includes(line))).to.eql([], 'not listed');
  });

  it("give class ids as Creator's own projects have them", () => {
    expect(compressUuid('0eec0b38-aab6-45ee-89cf-95806b0fecbe')).to.equal('0eec0s4qrZF7onPlYBrD+y+');
  });

  for (const file of assetPaths().filter((path) => /\.(scene|prefab)$/.test(path))) {
    it(`resolve every reference and class id in ${projectPath(file)}`, () => {
      const importers = new Map(metas().flatMap((meta) => withParts(meta).map((part) => [part.uuid, part.importer])));
      const scripts = assetPaths().filter((path) => path.endsWith('.ts'));
      const classNames = scripts.flatMap((script) =>
        [...read(script).matchAll(/@ccclass\('(\w+)'\)/g)].map((m) => m[1]),
      );
      const classIds = referableAssets()
        .filter((path) => path.endsWith('.ts'))
        .map(classIdOf);
      const entries = JSON.parse(read(file));
      const at = ({ __id__ }) => entries[__id__];

      for (const { __id__, __uuid__, __expectedType__, __type__, node } of objectsIn(entries)) {
        if (__id__ !== undefined) expect(entries).to.have.property(__id__);
        if (__uuid__) expect(importers.get(__uuid__), __uuid__).to.equal(IMPORTER_OF[__expectedType__] ?? 'known');
        // Components are saved under their class id, and other classes under their name.
        if (__type__ && !__type__.startsWith('cc.')) expect(node ? classIds : classNames).to.include(__type__);
      }
      for (const entry of entries.filter(({ _children }) => _children)) {
        for (const child of entry._children) expect(at(at(child)._parent)).to.equal(entry);
        for (const component of entry._components) expect(at(at(component).node)).to.equal(entry);
      }
      const ids = entries.map(({ _id, fileId }) => _id || fileId).filter(Boolean);
      expect(new Set(ids).size).to.equal(ids.length);
      if (file.endsWith('.scene')) expect(entries[1]._id).to.equal(uuidOf(file));
    });
  }

  it('import nothing from outside their folder but the engine and the mount', () => {
    for (const script of walk(SAMPLES).filter((file) => file.endsWith('.ts'))) {
      for (const [, path] of read(script).matchAll(/from '(.*)'/g)) {
        if (path.startsWith('.')) expect(projectPath(resolve(script, '..', path))).to.match(/^assets\//);
        else expect(path).to.match(/^(cc|cc\/env|db:\/\/curve-texture-2d\/.*)$/);
      }
    }
  });

  it('come with settings that keep the modules they need', () => {
    const { modules } = JSON.parse(read(join(ROOT, 'settings/v2/packages/engine.json')));
    expect(modules.includeModules).to.include.members(['2d', 'ui', 'physics-2d-box2d']).and.not.include('3d');
    expect(modules.cache['physics-2d']).to.eql({ _value: true, _option: 'physics-2d-box2d' });
  });
});

describe('freezing uuids', () => {
  let folder, list, assets;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'uuids-'));
    [list, assets] = [join(folder, 'uuids.txt'), join(folder, 'assets')];
    mkdirSync(assets);
    writeFileSync(list, '');
    add('b.json');
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  function add(name) {
    writeFileSync(join(assets, name), '{}');
    writeMetas([assets]);
    return freezeUuids(list, [assets]);
  }

  it('appends new assets, and keeps the lines of those that are gone', () => {
    const before = read(list);
    rmSync(join(assets, 'b.json'));
    expect(add('a.json')).to.have.length(1);
    expect(read(list).startsWith(before)).to.equal(true);
    expect(parseUuidList(read(list)).size).to.equal(2);
  });

  it('follows a file that moves with its meta', () => {
    const before = read(list);
    for (const end of ['.json', '.json.meta']) renameSync(join(assets, `b${end}`), join(assets, `c${end}`));
    expect(freezeUuids(list, [assets])).to.eql([]);
    expect(read(list)).to.equal(before.replace('b.json', 'c.json'));
  });

  it('refuses a changed uuid', () => {
    const before = read(list);
    writeFileSync(join(assets, 'b.json.meta'), JSON.stringify({ uuid: '0eec0b38-aab6-45ee-89cf-95806b0fecbe' }));
    expect(() => freezeUuids(list, [assets])).to.throw(/b\.json has the uuid 0eec0b38.*Restore its \.meta/);
    expect(read(list)).to.equal(before);
  });
});
