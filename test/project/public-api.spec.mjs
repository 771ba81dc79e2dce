import { expect } from 'chai';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { MOUNT, ROOT } from '../../tools/paths.ts';

const INDEX = join(MOUNT, 'index.ts');

/** What the manual's short examples may use without declaring or importing it. */
const GIVEN = `
  import * as cc from 'cc';
  import * as api from 'db://curve-texture-2d/index';
  declare global {
    const { CurvePointNodes, EndlessTerrain, MoverEnd, TerrainHeightmap, TerrainLayers, TerrainMover, TerrainProps, applyPreset }: typeof api;
    const { tween, Vec3 }: typeof cc;
    type Vec2 = cc.Vec2;
    const terrain: api.CurveTexture2D, endless: api.EndlessTerrain, coins: api.TerrainProps;
    const field: api.InkField, body: api.InkBody;
    const car: cc.Node, cart: cc.Node, bell: cc.AudioSource, bar: cc.ProgressBar, otherCollider: cc.Collider2D;
    const iceFrame: cc.SpriteFrame, bumps: cc.SpriteFrame, oak: cc.SpriteFrame, pine: cc.SpriteFrame;
    const checkpoint: cc.Vec2, muzzle: cc.Vec2, velocity: cc.Vec2, hitPosition: cc.Vec2;
    const x: number, y: number, team: number, levelText: string;
    let score: number;
  }`;

/** Each TypeScript block of the manual, under the path that its imports assume. */
function docExamples() {
  const examples = new Map([[join(ROOT, 'docs/given.ts').replaceAll('\\', '/'), GIVEN]]);
  for (const page of readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'))) {
    const blocks = readFileSync(join(ROOT, 'docs', page), 'utf8').matchAll(/^```ts\n(.*?)^```/gms);
    [...blocks].forEach(([, code], i) => {
      const path = /^\/\/ (\S+\.ts)\n/.exec(code)?.[1] ?? `docs/${page}.${i + 1}.ts`;
      examples.set(join(ROOT, path).replaceAll('\\', '/'), `${code}\nexport {};\n`);
    });
  }
  return examples;
}

describe('the public API', () => {
  const examples = docExamples();
  let program;

  before(() => {
    const { options, fileNames } = ts.getParsedCommandLineOfConfigFile(join(ROOT, 'tsconfig.json'), {}, ts.sys);
    options.paths = { ...options.paths, 'curve-texture-2d': ['./node/index.ts'] };
    const host = ts.createCompilerHost(options);
    host.readFile = (file) => examples.get(file) ?? ts.sys.readFile(file);
    program = ts.createProgram(
      [INDEX, ...fileNames.filter((file) => file.endsWith('.d.ts')), ...examples.keys()],
      options,
      host,
    );
  });

  /** `[name, symbol]` of every export, and of every public member that is declared in the mount. */
  function surface() {
    const checker = program.getTypeChecker();
    const isPublic = (member) =>
      member.declarations?.every(
        (node) =>
          node.getSourceFile().fileName.includes('curve-texture-2d/assets') &&
          !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier),
      ) && !member.getJsDocTags().some(({ name }) => name === 'internal');
    return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(INDEX))).flatMap((alias) => {
      const symbol = checker.getAliasedSymbol(alias);
      const inherited =
        symbol.flags & ts.SymbolFlags.Class ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
      const members = [
        ...new Map([...inherited, ...(symbol.members?.values() ?? [])].map((each) => [each.name, each])).values(),
        ...(symbol.exports?.values() ?? []),
      ];
      const own = members.filter(
        (member) => !(member.flags & (ts.SymbolFlags.TypeParameter | ts.SymbolFlags.Constructor)) && isPublic(member),
      );
      return [[alias.name, symbol], ...own.map((member) => [`${alias.name}.${member.name}`, member])];
    });
  }

  it('compiles every example in the manual', () => {
    expect(examples.size).to.be.above(10);
    const faults = [...examples.keys()].flatMap((file) =>
      ts.getPreEmitDiagnostics(program, program.getSourceFile(file)),
    );
    expect(
      faults.map(
        ({ file, messageText }) =>
          `${file?.fileName.slice(ROOT.length)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
      ),
    ).to.eql([]);
  });

  it('has a doc comment on every export and on every member of a class', () => {
    const isBare = (symbol) => symbol.getDocumentationComment().length + symbol.getJsDocTags().length === 0;
    const needsOne = ([name, symbol]) => !name.includes('.') || ts.isClassDeclaration(symbol.declarations[0].parent);
    expect(
      surface()
        .filter((entry) => needsOne(entry) && isBare(entry[1]))
        .map(([name]) => name),
    ).to.eql([]);
  });

  it('is exactly the frozen list, to which a release may only add', () => {
    const frozen = readFileSync(join(ROOT, 'test/fixtures/public-api.txt'), 'utf8').trim().split('\n');
    const names = surface().map(([name]) => name);
    const [missing, unlisted] = [
      frozen.filter((name) => !names.includes(name)),
      names.filter((name) => !frozen.includes(name)),
    ];
    expect(missing, 'removed').to.eql([]);
    expect(unlisted.join('\n'), 'not listed').to.equal('');
  });
});
