import { expect } from 'chai';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { uuidOf } from '../../tools/asset-ids.ts';
import { projectPath, ROOT, SAMPLES, walk } from '../../tools/paths.ts';
import { sampleFiles } from '../../tools/samples/definitions.ts';

describe('the sample scenes', () => {
  it('are what their definitions give: if not, run "npm run samples"', () => {
    const files = sampleFiles();
    const stale = [...files].filter(([file, text]) => !existsSync(file) || readFileSync(file, 'utf8') !== text);
    expect(stale.map(([file]) => projectPath(file))).to.eql([]);
    const saved = walk(SAMPLES).filter((file) => /\.(scene|prefab)$/.test(file));
    expect(saved.map(projectPath)).to.have.members([...files.keys()].map(projectPath));
  });

  it("include the one that Creator's Preview starts with", () => {
    const { general } = JSON.parse(readFileSync(join(ROOT, 'profiles/v2/packages/preview.json'), 'utf8'));
    expect(
      walk(SAMPLES)
        .filter((file) => file.endsWith('.scene'))
        .map(uuidOf),
    ).to.include(general.start_scene);
  });
});
