import { expect } from 'chai';
import { join } from 'node:path';
import { install } from '../../tools/cli/install.ts';
import { BASE_LIMIT, emitGame, totalBytes } from '../../tools/package/script-size.ts';
import { filesIn, newProject, realRelease } from '../support/creator-project.mjs';

describe('what "install --features none" adds to a game', function () {
  this.timeout(180_000);
  let project, modules;

  before(async () => {
    project = newProject();
    install(project.folder, (await realRelease()).files, { features: [] });
    modules = await emitGame(filesIn(join(project.extension, 'assets')));
  });
  after(() => project.remove());

  it(`is at most ${BASE_LIMIT} bytes`, () => {
    expect(totalBytes(modules)).to.be.at.most(BASE_LIMIT);
  });

  it('is measured whole: one SystemJS module for each script, and none that they import is missing', () => {
    const registered = [];
    const System = { register: (id, imports) => registered.push({ id, imports }) };
    for (const { code } of modules) new Function('System', code)(System);
    const names = registered.map(({ id }) => id.replace('chunks:///_virtual/', './'));
    expect(names).to.have.length(modules.length).and.include('./CurveTexture2D.ts');
    expect([...names, 'cc', 'cc/env']).to.include.members(registered.flatMap(({ imports }) => imports));
  });
});
