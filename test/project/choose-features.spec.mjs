// `install --features`, on the real mount.
import { expect } from 'chai';
import { buildSync } from 'esbuild';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { indexFor, withNeeds } from '../../extensions/curve-texture-2d/source/installation/catalogue.ts';
import { openCopy, restore } from '../../extensions/curve-texture-2d/source/installation/slim.ts';
import { runInstall } from '../../tools/cli/commands.ts';
import { parseFeatures } from '../../tools/cli/feature-names.ts';
import { install } from '../../tools/cli/install.ts';
import { MOUNT } from '../../tools/paths.ts';
import { filesIn, newProject, realRelease } from '../support/creator-project.mjs';

describe('installing chosen features', function () {
  this.timeout(180_000);
  let catalogue, files, project;
  const run = (features) => runInstall(project.folder, files, { features });
  const differences = (a, b) =>
    [...new Set([...a.keys(), ...b.keys()])].filter((path) => !a.has(path) || !b.get(path)?.equals(a.get(path)));

  before(async () => ({ catalogue, files } = await realRelease()));
  beforeEach(() => (project = newProject()));
  afterEach(() => project.remove());

  it('reads names as users type them', () => {
    const typings = [
      'ink,point-nodes',
      ' INK , Point Nodes ',
      'ink pointNodes',
      'ink;point_nodes;',
      'ink，ｐｏｉｎｔ-nodes',
      '[ink|point-nodes|ink]',
    ];
    for (const typed of typings) expect(parseFeatures(catalogue, typed), typed).to.eql(['ink', 'point-nodes']);
    expect(parseFeatures(catalogue, 'None')).to.eql([]);
    expect(parseFeatures(catalogue, 'ALL')).to.have.length(catalogue.features.length);
  });

  it('refuses other names, with the list, and writes nothing', () => {
    expect(() => run('ink,inks')).to.throw(/no feature called "inks"[^]*heightmap +\d+ KB +\w/);
    expect(() => run('墨水')).to.throw('no feature called "墨水"');
    expect(() => run(' , ')).to.throw('names no feature');
    expect(() => run('none,ink')).to.throw('"none" cannot stand beside');
    expect(existsSync(project.extension)).to.equal(false);
  });

  it('brings needed features along, and says so', () => {
    expect(run('replication')).to.match(
      /Features: common \(needed by \w+\), levels \(needed by replication\), replication\./,
    );
    expect(project.installed(catalogue)).to.eql(['common', 'levels', 'replication']);
  });

  it('warns of a feature that the project uses and that it leaves out', () => {
    project.write('assets/Gun.ts', "import { InkField } from 'db://curve-texture-2d/index';");
    expect(run('none')).to.match(/Warning.*\n {2}common: .*ink.*\n {2}ink: assets\/Gun.ts names InkField/);
  });

  it('gives what a first install would, whatever was installed before', () => {
    const first = newProject();
    install(first.folder, files, { features: ['props'] });
    const expected = filesIn(first.extension);
    first.remove();
    for (const features of [undefined, ['ink'], []]) {
      expect(install(project.folder, files, { features }).backup).to.equal(undefined);
      expect(install(project.folder, files, { features: ['props'] }).backup).to.equal(undefined);
      expect(differences(filesIn(project.extension), expected)).to.eql([]);
    }
    expect(install(project.folder, files).backup).to.equal(undefined);
    expect(differences(filesIn(project.extension), files)).to.eql([]);
  });

  it("keeps the user's files in a feature's folder, and saves their edits of ours", () => {
    run('ink');
    const at = (path) => join(project.extension, path);
    writeFileSync(at('assets/features/ink/mine.txt'), 'mine');
    writeFileSync(at('.left-out/features/props/index.ts'), 'edited');
    writeFileSync(at('assets/index.ts'), `${readFileSync(at('assets/index.ts'))}// edited\n`);
    const { setAside } = install(project.folder, files, { features: [] });
    expect(setAside).to.have.members(['.left-out/features/props/index.ts', 'assets/index.ts']);
    expect(project.installed(catalogue)).to.eql([]);
    restore(
      openCopy(project.folder, project.extension),
      catalogue.features.map(({ name }) => name),
    );
    expect(differences(filesIn(project.extension), files)).to.eql(['assets/features/ink/mine.txt']);
  });

  it('leaves, for no feature and for each alone, a mount that imports nothing absent and exports every name', () => {
    const bundleOf = (kept) => {
      const { metafile } = buildSync({
        stdin: { contents: indexFor(catalogue, kept), loader: 'ts', resolveDir: MOUNT },
        absWorkingDir: MOUNT,
        external: ['cc', 'cc/env'],
        bundle: true,
        format: 'esm',
        write: false,
        metafile: true,
      });
      const features = Object.keys(metafile.inputs).flatMap((path) => /^features\/([^/]+)/.exec(path)?.[1] ?? []);
      return { features: [...new Set(features)].sort(), names: Object.values(metafile.outputs)[0].exports.sort() };
    };
    const all = catalogue.features.map(({ name }) => name);
    const { names } = bundleOf(new Set(all));
    for (const chosen of [[], ...all.map((name) => [name])]) {
      const kept = withNeeds(catalogue, chosen);
      expect(bundleOf(kept), `with ${chosen}`).to.eql({ features: [...kept].sort(), names });
    }
    expect(indexFor(catalogue, new Set())).to.contain('export type InkShot =').and.contain('export type InkField =');
  });

  it('declares the level part of each feature as its code names it', () => {
    for (const { name, levelPart } of catalogue.features.filter((feature) => feature.levelPart)) {
      const sources = [...files].filter(
        ([path]) => path.startsWith(`assets/features/${name}/`) && path.endsWith('.ts'),
      );
      expect(
        sources.some(([, data]) => data.includes(`'${levelPart}'`)),
        name,
      ).to.equal(true);
    }
  });
});
