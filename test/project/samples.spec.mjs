import { expect } from 'chai';
import { existsSync, readFileSync } from 'node:fs';
import { projectPath, SAMPLES, walk } from '../../tools/paths.ts';
import { sampleFiles } from '../../tools/samples/definitions.ts';

describe('the sample scenes', () => {
  it('are what their definitions give: if not, run "npm run samples"', () => {
    const files = sampleFiles();
    const stale = [...files].filter(([file, text]) => !existsSync(file) || readFileSync(file, 'utf8') !== text);
    expect(stale.map(([file]) => projectPath(file))).to.eql([]);
    const saved = walk(SAMPLES).filter((file) => /\.(scene|prefab)$/.test(file));
    expect(saved.map(projectPath)).to.have.members([...files.keys()].map(projectPath));
  });
});
