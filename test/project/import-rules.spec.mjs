import { expect } from 'chai';
import { ESLint } from 'eslint';
import { ROOT } from '../../tools/paths.ts';

const MOUNT = 'extensions/curve-texture-2d/assets';
const SOURCE = 'extensions/curve-texture-2d/source';

describe('the linter', function () {
  this.timeout(60_000);
  const linter = new ESLint({ cwd: ROOT });

  async function faultsOf(filePath, imported) {
    const [{ messages }] = await linter.lintText(`export type * from '${imported}';`, { filePath });
    return messages.map(({ message }) => message).join();
  }

  for (const [file, imported, fault] of [
    [`${MOUNT}/base/mesh/new.ts`, '../../features/ink/grid', 'The base knows no feature'],
    [`${MOUNT}/base/mesh/new.ts`, 'cc', 'engine/ folder'],
    [`${MOUNT}/base/mesh/new.ts`, '../engine/editor-support', 'engine/ folder'],
    [`${MOUNT}/base/engine/new.ts`, '../../index', 'Import the file itself'],
    [`${MOUNT}/features/ink/new.ts`, 'earcut', 'The mount ships alone'],
    [`${MOUNT}/features/ink/new.ts`, '../layers/dab', 'Add "layers" to "needs"'],
    [`${MOUNT}/features/levels/new.ts`, '../replication/replicated', 'Add "replication" to "needs"'],
    [`${MOUNT}/base/geometry/box.ts`, '../curve/surface', 'Imports run in a circle'],
    [`${SOURCE}/scene/new.ts`, '../features/layers/shift-dabs', 'knows no feature'],
    ['node/new.ts', `../${MOUNT}/base/engine/repaint`, 'This host has no engine'],
  ]) {
    it(`refuses ${imported} in ${file}`, async () => expect(await faultsOf(file, imported)).to.include(fault));
  }

  it('lets a feature import the base, and a feature that it needs', async () => {
    for (const imported of ['../../base/curve/curve', '../levels/level']) {
      expect(await faultsOf(`${MOUNT}/features/replication/new.ts`, imported)).to.equal('');
    }
  });
});
