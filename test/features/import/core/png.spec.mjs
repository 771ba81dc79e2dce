import { expect } from 'chai';
import { crc32, deflateSync } from 'node:zlib';
import { imported, placesOf, refusal } from '../../../support/imports.mjs';
import { distanceTo, seeded } from '../../../support/shapes.mjs';

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** `samplesAt` takes a texel's centre with y up. */
function pngOf(width, height, samplesAt, { type = 6, depth = 8, interlaced = 0, chunks = [], data } = {}) {
  const header = Buffer.from([...Buffer.alloc(8), depth, type, 0, 0, interlaced]);
  [width, height].forEach((side, i) => header.writeUInt32BE(side, 4 * i));
  const rows = [];
  const adam7 = [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
  ];
  for (const [left, top, stepX, stepY] of data ? [] : interlaced ? adam7 : [[0, 0, 1, 1]]) {
    for (let y = top; y < height; y += stepY) {
      let bits = '';
      for (let x = left; x < width; x += stepX) {
        for (const sample of samplesAt(x + 0.5, height - y - 0.5)) bits += sample.toString(2).padStart(depth, '0');
      }
      rows.push(0, ...bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
    }
  }
  const parts = [
    chunk('IHDR', header),
    ...chunks,
    chunk('IDAT', deflateSync(data ?? Buffer.from(rows))),
    chunk('IEND', []),
  ];
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...parts]);
}

const maskOf = (width, height, isSolid) => pngOf(width, height, (x, y) => [9, 9, 9, isSolid(x, y) ? 255 : 0]);
const isLedge = (x, y) => x > 5 && y < 12;
const isTarget = (x, y) => Math.floor(Math.hypot(x - 64, y - 64) / 15) % 2 === 1 && Math.hypot(x - 64, y - 64) < 60;

describe('importing a PNG', () => {
  const palette = [chunk('PLTE', [0, 0, 0, 9, 9, 9]), chunk('tRNS', [0])];
  for (const [kind, clear, opaque, format] of [
    ['RGBA', [9, 9, 9, 127], [9, 9, 9, 128], {}],
    ['interlaced RGBA', [9, 9, 9, 0], [9, 9, 9, 255], { interlaced: 1 }],
    ['16-bit grey with alpha', [9, 255], [9, 65000], { type: 4, depth: 16 }],
    ['a palette', [0], [1], { type: 3, chunks: palette }],
    ['a 1-bit palette', [0], [1], { type: 3, depth: 1, chunks: palette }],
    ['4-bit grey with a clear value', [3], [7], { type: 0, depth: 4, chunks: [chunk('tRNS', [0, 3])] }],
    ['RGB with a clear colour', [1, 2, 3], [1, 2, 4], { type: 2, chunks: [chunk('tRNS', [0, 1, 0, 2, 0, 3])] }],
  ]) {
    it(`outlines ${kind}, a texel to a pixel with y up`, async () => {
      const { terrains } = await imported(
        'ledge.png',
        pngOf(37, 30, (x, y) => (isLedge(x, y) ? opaque : clear), format),
      );
      expect(terrains.map(placesOf)).to.eql([
        [
          [5, 12],
          [37, 12],
          [37, 0],
          [5, 0],
        ],
      ]);
    });
  }

  it('keeps holes, and islands in holes, to the tolerance', async () => {
    const counts = [];
    for (const tolerance of [1, 4]) {
      const { terrains } = await imported('target.png', maskOf(128, 128, isTarget), { tolerance });
      expect(terrains.map(({ name, children }) => [name, children.length])).to.eql([
        ['target 1', 1],
        ['target 2', 1],
      ]);
      const outlines = terrains.flatMap(({ points, children }) => [points, children[0].points]);
      outlines.forEach((points, i) => {
        for (let angle = 0; angle < 6.3; angle += 0.05) {
          const onCircle = { x: 64 + (60 - 15 * i) * Math.cos(angle), y: 64 + (60 - 15 * i) * Math.sin(angle) };
          // A texel's corner is up to 0.71 px from the circle.
          expect(distanceTo([...points, points[0]], onCircle)).to.be.at.most(tolerance + 0.71);
        }
      });
      counts.push(outlines.flat().length);
    }
    expect(counts[1]).to.be.below(counts[0]);
    expect(counts[0]).to.be.below(130);
  });

  it('is solid in just the opaque blocks of random patterns', async () => {
    for (let seed = 1; seed <= 6; seed++) {
      const random = seeded(seed);
      const blocks = Array.from({ length: 144 }, () => random() < 0.3 + seed / 15);
      const isSolid = (x, y) => blocks[Math.floor(x / 8) + 12 * Math.floor(y / 8)];
      const { loaded } = await imported('a.png', maskOf(96, 96, isSolid));
      expect(blocks.map((_, i) => !!loaded.terrainAt(8 * (i % 12) + 4.1, 8 * Math.floor(i / 12) + 4.2))).to.eql(blocks);
    }
  });

  it('names the picture as art, and makes it destructible, if asked', async () => {
    const picture = maskOf(37, 30, isLedge);
    expect((await imported('a.png', picture)).terrains[0]).to.not.have.any.keys('art', 'destructible');
    expect((await imported('a.png', picture, { art: 'ledge' })).terrains[0]).to.deep.include({
      art: { fillFrame: 'ledge' },
      destructible: {},
    });
  });

  it('tells of specks, and of a picture with no sky or no ground', async () => {
    const { terrains, told } = await imported(
      'a.png',
      maskOf(37, 30, (x, y) => isLedge(x, y) || (x === 2.5 && y === 20.5)),
    );
    expect([terrains.length, told]).to.eql([1, 'Skipped. Specks and holes of up to 4 texels, at: (2, 21).']);
    expect(
      (
        await imported(
          'a.png',
          maskOf(9, 9, () => true),
        )
      ).told,
    ).to.include('opaque all over');
    expect(
      await refusal(
        'a.png',
        maskOf(9, 9, () => false),
      ),
    ).to.include('no ground');
  });

  it('refuses a huge header, and data that does not fit the header', async () => {
    const withData = (width, height, bytes, more) =>
      refusal('a.png', pngOf(width, height, null, { data: Buffer.alloc(bytes), ...more }));
    expect(await withData(100000, 100000, 9)).to.include(
      '100000 × 100000, and so has more than 32,768 texels on a side',
    );
    expect(await withData(8193, 8192, 9)).to.include('more than 67,108,864 texels');
    expect(await withData(8192, 8192, 9)).to.include('less data than its size needs');
    expect(await withData(9, 9, 30e6)).to.include('more data than its size needs');
    expect(await withData(9, 9, 9, { type: 0, depth: 1, interlaced: 1 })).to.include('without interlacing');
  });

  it('refuses a file that is cut short, damaged or of another kind', async () => {
    const picture = maskOf(37, 30, isLedge);
    expect(await refusal('a.png', picture.subarray(0, -20))).to.include('cut short');
    expect(
      await refusal(
        'a.png',
        picture.map((byte, i) => (i === 50 ? byte ^ 4 : byte)),
      ),
    ).to.include('damaged');
    expect(await refusal('a.png', Buffer.from([0xff, 0xd8, 0xff, 0xe0]))).to.include('is not one');
  });
});
