import { expect } from 'chai';
import { errorText } from '../../extensions/curve-texture-2d/source/chinese/both.ts';
import { LIBRARIES } from '../../extensions/curve-texture-2d/source/chinese/libraries.ts';
import { HOLE } from '../../extensions/curve-texture-2d/source/chinese/table.ts';
import { OWN_TABLES, toChinese } from '../../extensions/curve-texture-2d/source/chinese/translate.ts';
import { importFile } from '../../extensions/curve-texture-2d/source/import/import-file.ts';
import { SKIPPED } from '../../extensions/curve-texture-2d/source/import/skipped.ts';
import { HeadlessLevel } from '../../node/index.ts';
import { fixture } from '../support/imports.mjs';
import { textsInSource } from '../support/messages-in-source.mjs';

/** Texts with a space that are not messages. */
const NOT_MESSAGES = [
  // Default names of nodes and layers, which are saved.
  /^(\{\} part| outline|(Layer|Point|Hole|Corner) \{\})$/,
  // The names of undo steps.
  /^(Move points|Move tangent|Change width|Delete points|Change point mode|Extend curve|Insert point)$/,
  // Lists of events and of SVG transforms, and a library's prefix.
  /^(touch-start .*|\w+ \d|SvgPath: )$/,
];

const HOLES = new RegExp(HOLE, 'g');
/** Code adds text before and after a message, or a JSON path after a name, so holes and stops at the ends do not count. */
const coreOf = (pattern) =>
  pattern
    .replace(HOLES, '{}')
    .replace(/\{\}( ?\{\})+/g, '{}')
    .replace(/^(\{\}| )+|(\{\}|[. ])+$/g, '');

const entriesOf = (tables) =>
  tables.flatMap((table) =>
    Object.entries(table).flatMap(([kind, rows]) =>
      Object.entries(rows).map(([english, chinese]) => ({ kind, english, chinese })),
    ),
  );

describe('the Chinese tables', function () {
  this.timeout(120_000);
  const own = entriesOf(OWN_TABLES);
  const all = [...own, ...entriesOf([LIBRARIES])];
  let texts;
  before(() => (texts = textsInSource()));

  it('have every message in the source', () => {
    const known = new Set([...own.map(({ english }) => coreOf(english)), ...Object.keys(SKIPPED).map(coreOf)]);
    const missing = texts
      .filter(({ pattern, isMessage }) => isMessage && !known.has(coreOf(pattern)))
      .filter(({ pattern }) => !NOT_MESSAGES.some((rule) => rule.test(pattern)))
      .map(({ file, pattern }) => `${file}: ${pattern}`);
    expect(missing, `Add these to source/chinese:\n${missing.join('\n')}\n`).to.eql([]);
  });

  it('have no message that the source lacks', () => {
    const used = new Set(texts.map(({ pattern }) => coreOf(pattern)));
    const unused = own.map(({ english }) => english).filter((english) => !used.has(coreOf(english)));
    expect(unused, `Remove these from source/chinese:\n${unused.join('\n')}\n`).to.eql([]);
  });

  it('have each pattern once', () => {
    const keys = all.map(({ kind, english }) => `${kind} ${english}`);
    expect(keys.filter((key, i) => keys.indexOf(key) !== i)).to.eql([]);
  });

  it('keep every value of a message', () => {
    for (const { english, chinese } of own) {
      const used = Array.from(chinese.matchAll(/\{(\d)\}/g), ([, index]) => Number(index)).sort();
      expect(used, english).to.eql(Array.from(english.matchAll(HOLES), (_, i) => i));
    }
  });

  it('are each reached by their own message, and leave the Chinese alone', () => {
    const samples = { source: ['level', '关卡'], place: ['the map', '地图'] };
    const unspaced = (text) => text.replaceAll(' ', '');
    for (const { kind, english, chinese } of all) {
      const values = [];
      const message = english.replace(HOLES, (_, hole) => {
        const [given, shown = given] = samples[hole] ?? [`${hole === '#' ? '' : 'v'}${values.length + 1}`];
        values.push(shown);
        return given;
      });
      const translated = toChinese(message, kind);
      expect(unspaced(translated), message).to.equal(unspaced(chinese.replace(/\{(\d)\}/g, (_, i) => values[i])));
      expect(toChinese(translated), message).to.equal(translated);
    }
  });
});

describe('a message in Chinese', () => {
  async function causeOf(work) {
    try {
      await work();
    } catch (error) {
      return errorText(error)[1];
    }
    throw new Error('Nothing was thrown.');
  }
  const ofLevel = (...terrains) =>
    causeOf(() => new HeadlessLevel().load({ format: 'curve-texture-2d', version: 2, terrains }));
  const ofFile = (name, content) => causeOf(() => importFile(name, Buffer.from(content)));
  const svg = (body) => `<svg height="100">\n${body}</svg>`;

  it('has its causes translated too', async () => {
    expect(await ofLevel({ name: 'Rock', points: 7 })).to.equal('“Rock”中：terrains[0].points 必须是列表，实际为 7。');
    expect(await ofLevel({ name: 'Grass', follows: 'Dirt' })).to.equal(
      '“Grass”中：terrains[0] 跟随“Dirt”，但没有叫这个名字的地形。',
    );
    expect(await ofFile('a.svg', svg('<path id="hill" d="M0 0 L"/>'))).to.equal(
      '第 2 行的 path "hill"：它的路径数据有误：位置 6 处缺少参数。',
    );
    expect(await ofFile('a.svg', '<g>'.repeat(300) + '</g>'.repeat(300))).to.equal('文件的嵌套超过了 200 层的上限。');
    expect(await ofFile('a.csv', 'x;y\n1,5;2\n3.5;4')).to.equal('第 3 行："3.5" 的小数点不是逗号，与第 2 行不一致。');
    expect(await ofFile('a.svg', svg('<text>Hi</text>'))).to.equal(
      '文件中没有可以转换为地形的形状。\n已跳过。文字：第 2 行的 text "Hi"。',
    );
  });

  it("keeps a user's text, even if it reads like a message", async () => {
    const sentences = entriesOf(OWN_TABLES).map(({ english }) => english.replace(HOLES, '1').slice(0, 40));
    for (const name of [...sentences, '6" pipe', 'two\nlines', '$& {0} {}', '洞 cave']) {
      const message = await ofLevel({ name, points: name });
      expect(message, message).to.equal(`“${name}”中：terrains[0].points 必须是列表，实际为 ${JSON.stringify(name)}。`);
    }
  });

  it('has no English left for a file that is damaged at any place', async function () {
    this.timeout(120_000);
    const left = new Set();
    for (const name of ['styles.svg', 'use.svg', 'map.tmx', 'map.json', 'points.csv', 'hill.png']) {
      const bytes = Buffer.from(fixture(name));
      for (let i = 0; i < 60; i++) {
        const at = Math.floor((i * bytes.length) / 60);
        const changed = Buffer.from(bytes).fill('x"<,&-'[i % 6], at, at + 1);
        for (const damaged of [bytes.subarray(0, at), changed]) {
          const lines = await importFile(name, damaged).then(
            ({ report }) => report,
            (error) => [errorText(error)],
          );
          for (const [, chinese] of lines) {
            if (/[a-z]{2} [a-z]{2}/.test(chinese.replace(/".*"/g, ''))) left.add(chinese);
          }
        }
      }
    }
    expect([...left]).to.eql([]);
  });

  it('is the English if no table has it', () => {
    for (const text of ['', 'The disk is on fire: call for help.', 'points', 'x: y. '.repeat(100_000)])
      expect(toChinese(text)).to.equal(text);
  });
});
