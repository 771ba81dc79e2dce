import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { HeadlessLevel, HeadlessTerrain } from '../../../../node/index.ts';
import { anyLevel, block, FROZEN_PLACES, LINE, wholeLevel } from '../../../support/whole-levels.mjs';

const fixture = (name) => readFileSync(new URL(`../../../fixtures/${name}.json`, import.meta.url), 'utf8');
const VERSION_2 = fixture('level-v2');
const line = (fields) => ({ points: LINE, ...fields });
const hole = (fields) => block(10, { name: 'Hole', cutout: 'carve', ...fields });

function opened(source) {
  const level = new HeadlessLevel();
  level.load(source);
  return level;
}

describe('a whole level in Node', () => {
  it('loads the frozen version 2 file, and writes it back letter for letter', () => {
    const level = opened(VERSION_2);
    expect(level.terrains.map(({ name }) => name)).to.eql(['Ground', 'Island', 'Trim', 'Island', 'Secret', 'Guide']);
    expect(FROZEN_PLACES.map(([x, y]) => [x, y, level.terrainAt(x, y)?.name ?? null])).to.eql(FROZEN_PLACES);
    expect(level.getTerrain('Trim').follows).to.equal(level.terrains[1]);
    expect(level.save()).to.equal(VERSION_2);
  });

  it('reads it as Windows tools save it', () => {
    const text = `\ufeff${VERSION_2.replaceAll('\n', '\r\n')}`;
    for (const encoding of ['utf8', 'utf16le']) expect(opened(Buffer.from(text, encoding)).save()).to.equal(VERSION_2);
  });

  for (const name of ['level-v1', 'level-v1-parts']) {
    it(`opens ${name} as a level of one, which a single terrain takes back`, () => {
      const [level, alone, back] = [opened(fixture(name)), new HeadlessTerrain(), new HeadlessTerrain()];
      alone.importLevel(fixture(name));
      back.importLevel(level.save());
      expect(level.terrains.map((terrain) => terrain.exportLevel())).to.eql([alone.exportLevel()]);
      expect(back.exportLevel()).to.equal(alone.exportLevel());
    });
  }

  it('has the same shape and text after a round trip of any level', () => {
    const shapeOf = (level) =>
      Array.from({ length: 400 }, (_, i) => level.terrainAt(19.7 * (i % 20) - 190, 0.987 * i - 190)?.name);
    const holds = (json) => {
      const level = opened(json);
      const copy = opened(level.save());
      expect(copy.save()).to.equal(level.save());
      expect(copy.terrains[0].follows).to.equal(copy.terrains.at(-1));
      expect(shapeOf(copy)).to.eql(shapeOf(level));
    };
    fc.assert(fc.property(anyLevel, holds), { seed: 17, numRuns: 25 });
  });

  it('keeps followers and holes in step with edits', () => {
    const level = opened(wholeLevel(block(100, { children: [hole()] }), { follows: 'Terrain', name: 'Band' }));
    const [[ground, band], cutout] = [level.terrains, level.getTerrain('Hole')];
    const solid = () => [0, 50].map((x) => ground.contains(x, 0));
    expect(solid()).to.eql([false, true]);
    cutout.position = { x: 50, y: 0 };
    expect(solid()).to.eql([true, false]);
    cutout.hidden = true;
    expect(solid()).to.eql([true, true]);
    ground.setPoint(1, -100, 300);
    expect(band.getCurvePoints()).to.eql(ground.getCurvePoints());
  });

  it('fills a loop that names a fill, and converts places', () => {
    const settings = { closed: true, renderMode: 'tangent', thickness: 4 };
    const child = line({ name: 'Child', position: { x: 10, y: 0 }, scale: { x: 2, y: 1 } });
    const level = opened(wholeLevel(block(100, { settings, art: { fillFrame: 'x' }, angle: 90, children: [child] })));
    const { x, y } = level.getTerrain('Child').toLevel(5, 0);
    expect([level.terrains[0].contains(0, 0), level.terrains[0].settings.filled]).to.eql([true, false]);
    expect([Math.round(x), Math.round(y)]).to.eql([0, 20]);
    expect(level.getTerrain('Child').fromLevel(x, y).x).to.be.closeTo(5, 1e-9);
  });

  it("keeps a zone's art with it when another is removed", () => {
    const zones = [{ to: 10 }, { from: 50 }];
    const level = opened(wholeLevel(line({ parts: { zones }, art: { zones: [{ frame: 'a' }, { frame: 'b' }] } })));
    level.terrains[0].zones.removeZone(level.terrains[0].zones.zones[0]);
    expect(JSON.parse(level.save()).terrains[0].art).to.eql({ zones: [{ frame: 'b' }] });
  });

  it('writes no file that it could not read', () => {
    const level = opened(wholeLevel(line()));
    level.terrains[0].angle = NaN;
    expect(() => level.save()).to.throw('The level cannot be saved. In "Terrain": terrains[0].angle must be');
  });

  const nested = (depth) => line({ children: depth > 0 ? [nested(depth - 1)] : [] });
  const chain = (length) => Array.from({ length }, (_, i) => ({ name: `${i + 1}`, follows: `${i}` }));
  const many = (length, terrain) => ({ ...wholeLevel(), terrains: Array(length).fill(terrain) });
  const FAULTS = [
    [{ ...wholeLevel(), version: 3 }, 'has version 3, and this CurveTexture2D reads up to 2. Update it.'],
    [{ ...wholeLevel(), version: 1 }, 'version must be the number 2, but is 1.'],
    [{ ...wholeLevel(), terrains: null }, 'terrains must be a list, but is null.'],
    [{ type: 'map' }, 'format must be "curve-texture-2d" in a level file'],
    [wholeLevel(null), 'terrains[0] must be an object'],
    [wholeLevel({ name: 'A' }), 'In "A": terrains[0].points must be a list, but is missing.'],
    [wholeLevel(line(), line({ children: [line({ scale: 2 })] })), 'terrains[1].children[0].scale must be an object'],
    [wholeLevel(line({ name: 'x'.repeat(257) })), 'terrains[0].name must be text of up to 256'],
    [wholeLevel({ follows: 'B' }), 'terrains[0] follows "B", but no terrain is called so.'],
    [wholeLevel(line(), line(), { name: 'B', follows: 'Terrain' }), 'several terrains are called so'],
    [wholeLevel({ name: 'A', follows: 'B' }, { name: 'B', follows: 'A' }), 'follows terrains that lead back to it'],
    [wholeLevel(hole()), 'must be among the children of the terrain that it cuts'],
    [
      wholeLevel(line({ children: [hole({ settings: {} })] })),
      'In "Hole": terrains[0].children[0] is a cut-out, so it',
    ],
    [wholeLevel(line({ children: [hole({ children: [hole()] })] })), 'and so is its parent'],
    [wholeLevel(line({ children: [hole({ follows: 'Terrain' })] })), 'cannot follow'],
    [wholeLevel(line(), { name: 'B', follows: 'Terrain', children: [hole()] }), 'its parent follows another'],
    [
      wholeLevel(line({ parts: { cuts: { cutouts: [{ rings: [[0, 0, 9, 0, 0, 9]] }] } }, children: [hole()] })),
      'its parent has others in parts.cuts.cutouts',
    ],
    [wholeLevel(line({ art: { style: 'x' } })), 'terrains[0].art.style needs terrains[0].parts.style'],
    [wholeLevel(line({ art: { rimFrame: 'x' } })), 'needs terrains[0].destructible'],
    [wholeLevel(line({ art: { zones: [{}] } })), 'art.zones must be no longer than terrains[0].parts.zones (0)'],
    [wholeLevel(line({ parts: { zones: [{}] }, art: { zones: [{ props: [0] }] } })), "index in the terrain's 0 props"],
    [wholeLevel(line({ props: [{ settings: { spacing: 0 } }] })), 'props[0].settings.spacing must be a number from 1'],
    [many(10001, line()), 'terrains must be a list of up to 10000 items'],
    [many(5001, nested(1)), 'The level has over 10000 terrains.'],
    // No point is valid, so this message shows that none was read.
    [many(11, { points: Array(100000).fill(0) }), 'The level has over 1000000 points.'],
    [wholeLevel(nested(17)), 'nested over 16 deep'],
    [wholeLevel(line({ name: '0' }), ...chain(17)), 'follows a chain of over 16 terrains'],
    [wholeLevel(line({ children: Array(1001).fill(hole()) })), 'has over 1000 cut-outs'],
    [' '.repeat(32 * 1024 * 1024 + 1), 'The level is too large'],
  ];

  it('refuses a bad file with its cause, and changes nothing', () => {
    const level = opened(VERSION_2);
    const { terrains } = level;
    for (const [file, message] of FAULTS) expect(() => level.load(file), message).to.throw(message);
    expect(level.terrains).to.have.ordered.members(terrains);
    expect(level.save()).to.equal(VERSION_2);
  });

  it('loads an empty level, and one at the limits of nesting', () => {
    expect(opened(opened(wholeLevel()).save()).terrains).to.eql([]);
    expect(opened(wholeLevel(nested(16), line({ name: '0' }), ...chain(16))).getTerrain('16').length).to.equal(100);
  });
});

describe('a whole level, where one terrain is needed', () => {
  const takers = {
    importLevel: (level) => new HeadlessTerrain().importLevel(level),
    addSection: (level) => new HeadlessTerrain().endless.addSection(1000, level),
  };
  for (const [name, take] of Object.entries(takers)) {
    it(`is taken by ${name} if it has one, and otherwise names what to use`, () => {
      take(wholeLevel(line({ position: { x: 5, y: 5 } })));
      expect(() => take(VERSION_2)).to.throw(/holds 6 terrains.* Load it with a TerrainLevel/);
      expect(() => take(wholeLevel())).to.throw('holds 0 terrains');
      expect(() => take(wholeLevel(line({ children: [hole()] })))).to.throw('children or cut-outs');
      expect(() => take(wholeLevel(line({ scale: { x: 2 } })))).to.throw('turned or scaled');
    });
  }
});
