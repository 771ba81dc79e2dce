import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { TERRAIN_SCHEMA } from '../../../../extensions/curve-texture-2d/assets/base/terrain/settings.ts';
import { HeadlessTerrain } from '../../../../node/index.ts';
import {
  anyEdit,
  applyEdit,
  FROZEN,
  HILL,
  levelWith,
  MARKS,
  marksPart,
  plainPoints,
} from '../../../support/levels.mjs';

const VERSION_1 = readFileSync(new URL('../../../fixtures/level-v1.json', import.meta.url), 'utf8');
const LIMIT = 32 * 1024 * 1024;

function opened(level) {
  const terrain = new HeadlessTerrain();
  terrain.importLevel(level);
  return terrain;
}

function expectRefusal(level, message, terrain = opened(VERSION_1)) {
  const before = terrain.exportLevel();
  expect(() => terrain.importLevel(level)).to.throw(message);
  expect(terrain.exportLevel()).to.equal(before);
}

describe('level files', () => {
  it('loads the frozen version 1 file, and writes it back letter for letter', () => {
    const terrain = opened(VERSION_1);
    expect(terrain.settings).to.deep.include(FROZEN.settings);
    expect(terrain.controlPoints).to.eql(FROZEN.points);
    FROZEN.shapes.forEach((shape, i) => expect(terrain.getPointShape(i)).to.eql({ ...shape, color: '#ffffffff' }));
    expect(terrain.exportLevel()).to.equal(VERSION_1);
  });

  it('loads the frozen version 1 file with a heightmap and edit layers', () => {
    const terrain = opened(readFileSync(new URL('../../../fixtures/level-v1-parts.json', import.meta.url)));
    // Black lowers by 10 and white raises by 30. The crater is 30 deep, on a layer at half strength, and its lowest
    // point lies between two samples.
    [-25, 10, 30].forEach((y, i) => expect(terrain.heightAt(200 * i - 200)).to.be.closeTo(y, 0.25));
    expect(terrain.layers.weightsAt(200, 30)[0]).to.be.closeTo(0.5, 0.01);
    const layers = terrain.layers.layers.map(({ name, visible, locked, dabCount }) => [
      name,
      visible,
      locked,
      dabCount,
    ]);
    expect(layers).to.eql([
      ['Craters', true, false, 3],
      ['Draft', false, true, 4],
    ]);
  });

  it('gives the very same curve after a round trip', () => {
    const property = fc.property(fc.array(anyEdit), (edits) => {
      const terrain = opened(levelWith());
      for (const edit of edits) applyEdit(terrain, edit);
      const copy = opened(VERSION_1);
      copy.importLevel(terrain.exportLevel());
      expect(copy.exportLevel()).to.equal(terrain.exportLevel());
      expect(plainPoints(copy.getCurvePoints())).to.eql(plainPoints(terrain.getCurvePoints()));
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('gives defaults to what a level leaves out, whatever the terrain had', () => {
    const terrain = opened(VERSION_1);
    terrain.importLevel(levelWith({ settings: { friction: null, thickness: 5 } }));
    expect(terrain.settings).to.eql({ ...new HeadlessTerrain().settings, thickness: 5 });
    expect(terrain.getPointShape(1)).to.eql({ ...FROZEN.shapes[0], color: '#ffffffff' });
    expect(JSON.parse(terrain.exportLevel()).parts).to.eql({});
  });

  it("sorts by the level's settings, not by those that the terrain had", () => {
    const points = HILL.toReversed();
    expect(opened(levelWith({ points })).controlPoints).to.eql(HILL);
    expect(opened(levelWith({ points, settings: { closed: true } })).controlPoints).to.eql(points);
  });

  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const extended = (_, value) =>
    value?.x !== undefined || value?.tag || value?.format ? { ...value, new: [1] } : value;
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const forms = {
    'a byte-order mark and CRLF': `\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`,
    'reordered keys': JSON.stringify(JSON.parse(VERSION_1, reversed)),
    'unknown keys': JSON.stringify(JSON.parse(VERSION_1, extended)),
    'enums as numbers': VERSION_1.replace('"uniform"', '1').replace('"broken"', '3'),
    'an enum in capitals, with spaces': VERSION_1.replace('uniform', ' UNIFORM '),
    'a colour in capitals': VERSION_1.replace('80c0400a', '80C0400A'),
    'parsed JSON': JSON.parse(VERSION_1),
    'UTF-8 bytes': Buffer.from(`\ufeff${VERSION_1}`),
    'UTF-16 bytes': utf16(`\ufeff${VERSION_1}`),
    'UTF-16 bytes without a mark': utf16(VERSION_1),
    'big-endian UTF-16 bytes': utf16(`\ufeff${VERSION_1}`).swap16(),
  };
  for (const [name, level] of Object.entries(forms)) {
    it(`takes ${name}`, () => expect(JSON.parse(opened(level).exportLevel())).to.eql(JSON.parse(VERSION_1)));
  }

  it('asks for text on a platform that cannot decode bytes', () => {
    const { TextDecoder } = globalThis;
    globalThis.TextDecoder = undefined;
    try {
      expect(() => new HeadlessTerrain().importLevel(Buffer.from(VERSION_1))).to.throw(
        'no TextDecoder. Give it as text',
      );
    } finally {
      globalThis.TextDecoder = TextDecoder;
    }
  });

  const withPoint = (point) => levelWith({ points: [HILL[0], point] });
  const refusals = [
    ['', 'The level is not valid JSON. It is empty.'],
    [VERSION_1.slice(0, 300), 'The level is not valid JSON.'],
    [VERSION_1.replace('0.25', 'NaN'), /^The level is not valid JSON\. Line 5: .*$/],
    [VERSION_1.replace('"edge":-2}', '$&,'), 'The level is not valid JSON. Line 32: '],
    [VERSION_1.replace('"tag": 7,', '"tag": 7'), 'The level is not valid JSON. Line 23: '],
    [`// A level\n${VERSION_1}`, 'The level is not valid JSON. Line 1: '],
    [utf16(VERSION_1).toString('latin1'), 'Save it as UTF-8'],
    [Buffer.from('{"é":1}', 'latin1'), 'Save it as UTF-8'],
    [undefined, 'The level must be an object, but is missing.'],
    ['[]', 'The level must be an object, but is a list of 0.'],
    ['{"name":"x"}', 'format must be "curve-texture-2d" in a level file, but is missing.'],
    [{ format: 'curve-texture-2d', version: 2, points: 'new' }, /has version 2, .* reads up to 1\. Update it\./],
    [{ format: 'curve-texture-2d', version: 3, points: 'new' }, /has version 3, .* reads up to 2\. Update it\./],
    [levelWith({ version: '1' }), 'version must be the number 1, but is "1".'],
    [levelWith({ version: 0 }), 'version must be the number 1, but is 0.'],
    [levelWith({ points: undefined }), 'points must be a list, but is missing.'],
    [withPoint([1, 2]), 'points[1] must be an object, but is a list of 2.'],
    [withPoint({ x: 1 }), /^points\[1\]\.y must be a number .* but is missing/],
    [withPoint({ x: '1', y: 2 }), /^points\[1\]\.x .* but is "1"/],
    [VERSION_1.replace('100.5', '1e999'), /^points\[0\]\.y .* but is Infinity/],
    [withPoint({ x: 1, y: 2, mode: 'round' }), 'points[1].mode must be one of "auto", "corner", "smooth", "broken"'],
    [withPoint({ x: 1, y: 2, width: { toString: 1 } }), 'points[1].width must be a number, but is an object.'],
    [levelWith({ settings: [] }), 'settings must be an object'],
    [levelWith({ settings: { closed: 1 } }), 'settings.closed must be true or false, but is 1.'],
    [levelWith({ settings: { offset: { x: 1 } } }), /^settings\.offset\.y/],
    [levelWith({ settings: { color: 'red' } }), /^settings\.color must be a colour/],
    [levelWith({ parts: 3 }), 'parts must be an object, but is 3.'],
  ];
  for (const [level, message] of refusals) it(`refuses with: ${message}`, () => expectRefusal(level, message));

  it('refuses a misspelt setting from code', () => {
    expect(() => new HeadlessTerrain({ close: true })).to.throw('no setting "close"');
  });

  describe('parts', () => {
    function withMarks() {
      const terrain = opened(VERSION_1);
      terrain.level.slots.push({
        format: MARKS,
        find: () => terrain.part,
        create: () => (terrain.part = marksPart(true)),
      });
      return terrain;
    }

    it('makes a part when a level brings it, and empties it when one does not', () => {
      const terrain = withMarks();
      terrain.importLevel(levelWith());
      expect(terrain.part).to.equal(undefined);
      terrain.importLevel(levelWith({ parts: { marks: [1, 2] } }));
      expect(terrain.part.marks).to.eql([1, 2]);
      terrain.importLevel(levelWith());
      expect(terrain.part.marks).to.eql([]);
    });

    it('changes nothing when the last value of a part is wrong', () => {
      const terrain = withMarks();
      expectRefusal(levelWith({ parts: { marks: [1, 10] } }), /^parts\.marks\[1\] .* but is 10/, terrain);
      expect(terrain.part).to.equal(undefined);
    });

    it('carries unknown parts, whatever their names', () => {
      const parts = '{"__proto__":{"a":1},"constructor":0,"toString":false}';
      const text = JSON.stringify(levelWith({ parts: 0 })).replace('"parts":0', `"parts":${parts}`);
      expect(JSON.stringify(JSON.parse(opened(text).exportLevel()).parts)).to.equal(parts);
    });
  });

  describe('limits, from both sides', function () {
    this.timeout(60_000);

    it('of each number', () => {
      const setting = (path) => (value) => {
        const [name, axis] = path.split('.');
        return levelWith({ settings: { [name]: axis ? { x: 1, y: 1, [axis]: value } : value } });
      };
      const field = (name) => (value) => withPoint({ x: 1, y: 1, [name]: value });
      const ranges = [
        ...Object.entries(TERRAIN_SCHEMA).flatMap(([name, { kind, min, max }]) => {
          const paths = { flag: [], color: [], point: [`${name}.x`, `${name}.y`] }[kind] ?? [name];
          return paths.map((path) => [`settings.${path}`, setting(path), min, max]);
        }),
        ...['x', 'y', 'inX', 'inY', 'outX', 'outY'].map((name) => [`points[1].${name}`, field(name), -1e7, 1e7]),
        ['settings.smoothness', setting('smoothness'), 0, 64],
        ['points[1].width', field('width'), 0, 100],
        ['points[1].edge', field('edge'), -2, 255],
      ];
      for (const [path, level, min, max] of ranges) {
        for (const value of [min, max]) expect(opened(level(value)).length, path).to.be.above(0);
        for (const value of [min - 1, max + 1]) expectRefusal(level(value), `${path} must be`);
      }
    });

    it('of the points: the most, with every field at its longest, fit in a file', () => {
      const long = -1.2345678901234567e-100;
      const shape = { mode: 'broken', inX: long, inY: long, outX: long, outY: long, width: -long, edge: 255 };
      const points = Array.from({ length: 100_000 }, () => ({ x: long, y: long, ...shape }));
      expect(opened(opened(levelWith({ points })).exportLevel()).controlPoints).to.have.length(100_000);
      expectRefusal(levelWith({ points: [...points, HILL[0]] }), 'up to 100000 items, but is a list of 100001');
    });

    it('of the size, in bytes', () => {
      const text = VERSION_1.replace('❄', 'é😀');
      const full = text + ' '.repeat(LIMIT - Buffer.byteLength(text));
      for (const form of [String, Buffer.from]) {
        expect(opened(form(full)).controlPoints).to.eql(FROZEN.points);
        expectRefusal(form(`${full} `), `it has ${LIMIT + 1} bytes, and the limit is 32 MB`);
      }
    });

    it('of the size on export: no file is written that cannot be read', () => {
      const terrain = opened(levelWith({ parts: { notes: 'x'.repeat(LIMIT - 100) } }));
      expect(() => terrain.exportLevel()).to.throw('too large');
    });

    it('of the nesting of an unknown part', () => {
      const nested = (depth) => VERSION_1.replace('"my-game"', `"deep":${'['.repeat(depth)}${']'.repeat(depth)},"a"`);
      expect(opened(nested(64)).exportLevel()).to.include('['.repeat(64));
      for (const depth of [65, 100_000]) expectRefusal(nested(depth), 'parts.deep must be nested at most 64 deep');
    });
  });
});
