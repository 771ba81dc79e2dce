import { readdirSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { expect } from 'chai';
import fc from 'fast-check';
import { importFile } from '../../../../extensions/curve-texture-2d/source/import/import-file.ts';
import { HeadlessLevel } from '../../../../node/index.ts';
import { damaged, damages, expectRefusal, RUN } from '../../../support/damage.mjs';
import { fixture, FIXTURES } from '../../../support/imports.mjs';

const NUMBERS = ['', '0', '-1', '.5', '1e-300', '1e7', '-1e7', '1e308', '1e999', 'NaN', '50%', '4294967295'];
const textDamage = fc.oneof(
  { weight: 3, arbitrary: fc.record({ at: fc.nat(), number: fc.constantFrom(...NUMBERS) }) },
  fc.record({
    at: fc.nat(),
    cut: fc.nat(20),
    text: fc.string({ unit: fc.constantFrom(...'<>/"=#&;,()\n -.eAZz'), maxLength: 2 }),
  }),
);

function damagedText(text, { at, number, cut, text: added }) {
  const numbers = Array.from(text.matchAll(/-?[\d.]+/g));
  if (number !== undefined && numbers.length === 0) return text;
  const { index, 0: old } = number === undefined ? { index: at % text.length } : numbers[at % numbers.length];
  return text.slice(0, index) + (number ?? added) + text.slice(index + (cut ?? old.length));
}

/** Mends the checksums, so that the damage gets past them. */
function damagedPng(original, changes) {
  const bytes = Buffer.from(original);
  for (const [at, value] of changes) bytes[8 + (at % (bytes.length - 8))] = value;
  for (let at = 8; at < original.length; at += 12 + original.readUInt32BE(at)) {
    const end = at + 8 + original.readUInt32BE(at);
    bytes.writeUInt32BE(crc32(bytes.subarray(at + 4, end)), end);
  }
  return bytes;
}

function anyDamaged(name) {
  const bytes = fixture(name);
  const few = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
  if (name.endsWith('.png'))
    return few(fc.tuple(fc.oneof(fc.nat(24), fc.nat()), fc.nat(255))).map((list) => damagedPng(bytes, list));
  if (name.endsWith('.json')) return damages.map((list) => damaged(String(bytes), list));
  return few(textDamage).map((list) => list.reduce(damagedText, String(bytes)));
}

describe('a damaged file is refused cleanly, or gives a level that loads', function () {
  this.timeout(60_000 + 100 * RUN.numRuns);

  for (const name of readdirSync(FIXTURES)) {
    it(name, async () => {
      const results = new Set();
      const property = fc.asyncProperty(anyDamaged(name), async (content) => {
        const result = await importFile(name, Buffer.from(content)).catch(expectRefusal);
        results.add(result ? 'imported' : 'refused');
        if (!result) return;
        const level = new HeadlessLevel();
        level.load(result.text);
        for (const { length } of level.terrains) expect(length).to.be.finite;
      });
      await fc.assert(property, { ...RUN, numRuns: RUN.numRuns / 10 });
      expect(results).to.have.keys('imported', 'refused');
    });
  }
});
