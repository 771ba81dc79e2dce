import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MOUNT, walk } from '../../tools/paths.ts';

const read = (path) => readFileSync(join(MOUNT, path), 'utf8');

describe('the inspectors of the gameplay components', () => {
  const inspectors = JSON.parse(read('../package.json')).contributions.inspector.section.node;

  for (const name of ['EndlessTerrain', 'TerrainHeightmap', 'TerrainProps', 'TerrainMover']) {
    it(`label every property of ${name}, in both languages`, () => {
      const properties = readFileSync(
        walk(MOUNT).find((file) => file.endsWith(`/${name}.ts`)),
        'utf8',
      ).matchAll(/(?:@property(?:\(.*\))?\s+(?:get )?|declare )(?!private)([a-z]\w+)/g);
      const source = read(inspectors[name].replace(/^\.\/dist\/(.*)\.js$/, '../source/$1.ts'));
      const rows = source.matchAll(/(\w+): \{\s*label: \['[ -~]+', '[^']*\p{Script=Han}/gu);
      expect(Array.from(rows, (match) => match[1]))
        .to.have.members(Array.from(properties, (match) => match[1]))
        .and.have.length.above(5);
    });
  }
});
