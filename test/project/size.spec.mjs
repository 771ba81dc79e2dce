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

  it('counts every Babel helper that its scripts import', () => {
    const { code } = modules.find(({ path }) => path.includes('BabelHelpers'));
    const names = [...new Set(modules.flatMap(({ helpers }) => helpers))];
    const exported = {};
    const add = (name, value) => Object.assign(exported, typeof name === 'string' ? { [name]: value } : name);
    new Function('System', code)({ register: (_id, _imports, declare) => declare(add).execute() });
    expect(exported).to.have.all.keys(names);
    expect(exported.defineProperty({}, 'size', 1)).to.eql({ size: 1 });
  });

  it("has an index that still gives stand-ins and names level parts after Creator's compiler", async () => {
    const { features } = (await realRelease()).catalogue;
    const [exported, leftOutParts] = [{}, new Map()];
    const System = {
      register(_id, _imports, declare) {
        const { setters, execute } = declare((name, value) =>
          Object.assign(exported, typeof name === 'string' ? { [name]: value } : name),
        );
        for (const set of setters) set({ cclegacy: { _RF: [] }, leftOut: (feature) => feature, leftOutParts });
        execute();
      },
    };
    new Function('System', modules.find(({ path }) => path === 'index.ts').code)(System);
    for (const { name, values } of features) for (const value of values) expect(exported[value], value).to.equal(name);
    expect(leftOutParts.get('style')).to.equal('styles');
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
