import { expect } from 'chai';
import { createHash } from 'node:crypto';
import { copyFileSync, cpSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install } from '../../tools/cli/install.ts';
import { ROOT, SAMPLES } from '../../tools/paths.ts';
import { realRelease } from '../support/creator-project.mjs';
import { packScripts } from '../support/script-packer.mjs';

// Outside the repository, whose node_modules would satisfy imports that a user's project cannot.
// The name is the same on each run, because the packer's cache goes by path.
const CHECKOUT = createHash('sha256').update(ROOT).digest('hex').slice(0, 12);
const PROJECT = join(realpathSync(tmpdir()), `我的 packed-${CHECKOUT}`);
const MOUNT = join(PROJECT, 'extensions/curve-texture-2d/assets');
const CACHE = join(ROOT, 'node_modules/.cache/script-packer');

const inMount = (path) => pathToFileURL(join(MOUNT, path)).href;
const removeProject = () => rmSync(PROJECT, { recursive: true, force: true });

describe("Creator's script packer", function () {
  this.timeout(300_000);
  let release;
  before(async () => (release = await realRelease()));
  after(removeProject);

  function installWith(features) {
    removeProject();
    mkdirSync(PROJECT);
    writeFileSync(join(PROJECT, 'package.json'), '{ "creator": { "version": "3.8.6" } }');
    cpSync(join(SAMPLES, 'scripts'), join(PROJECT, 'assets/scripts'), { recursive: true });
    install(PROJECT, release.files, { features });
  }

  async function expectPacked(features) {
    const graph = await packScripts(PROJECT, CACHE);
    const packed = Object.keys(graph).flatMap((url) => /\/features\/([^/]+)\/index\.ts$/.exec(url)?.[1] ?? []);
    expect(packed).to.have.members(features);
    expect(graph[inMount('index.ts')]).to.include(inMount('base/index.ts'));
    const sample = pathToFileURL(join(PROJECT, 'assets/scripts/SampleReadout.ts')).href;
    expect(graph[sample]).to.include.members(['cc', inMount('index.ts')]);
  }

  it('takes the samples and an install with every feature', async () => {
    installWith(undefined);
    await expectPacked(release.catalogue.features.map(({ name }) => name));
  });

  it('takes them with no feature', async () => {
    installWith([]);
    await expectPacked([]);
  });

  describe('refuses a mount with', () => {
    before(() => installWith([]));

    const FAULTS = {
      'an import of a feature that is left out': [`import '../features/ink/index';`, /features\/ink\/index/],
      'an import of a package that only this repository has': [`import 'earcut';`, /earcut/],
      'an import of a Node module': [`import 'node:fs';`, /node:fs/],
      'an import from an unknown database': [`import 'db://other/index';`, /db:\/\/other/],
      'syntax that only tsc takes': [`import limits = require('./geometry/limits'); limits;`, /import limits =/],
    };
    for (const [fault, [source, message]] of Object.entries(FAULTS)) {
      it(fault, async () => {
        writeFileSync(join(MOUNT, 'base/faulty.ts'), source);
        copyFileSync(join(MOUNT, 'base/index.ts.meta'), join(MOUNT, 'base/faulty.ts.meta'));
        const outcome = await packScripts(PROJECT, CACHE).then(() => 'It was packed.', String);
        expect(outcome).to.match(message);
      });
    }

    it('a script that is in its cache, but has lost a file that it imports', async () => {
      installWith([]);
      await packScripts(PROJECT, CACHE);
      rmSync(join(MOUNT, 'base/geometry/tolerances.ts'));
      expect(await packScripts(PROJECT, CACHE).then(() => 'It was packed.', String)).to.match(/tolerances/);
    });
  });
});
