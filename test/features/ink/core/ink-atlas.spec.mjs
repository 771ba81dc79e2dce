import { expect } from 'chai';
import fc from 'fast-check';
import { TerrainRenderMode } from '../../../../extensions/curve-texture-2d/assets/base/band/band-spec.ts';
import { createTile, PLAIN_TILE } from '../../../../extensions/curve-texture-2d/assets/base/mesh/tile.ts';
import '../../../../extensions/curve-texture-2d/assets/features/fills/index.ts';
import { at, DOWN, ground, ownedBy, Screen, sheetThrough, worldOf } from '../../../support/ink.mjs';

const SMALL = { atlasSize: 512 };
const AREA = [0, -200, 400, 0];
const ORANGE = [255, 106, 19];

const tilesOf = (world) => (world.layOut(), world.sheets.flatMap(({ grid }) => Array.from(grid.tiles.values())));
const texelsOf = (sheet) => sheet.counts.reduce((sum, count) => sum + count);
const brightness = ([r, g, b]) => r + g + b;

/** The largest difference of a channel, as drawn over black. */
function differenceOf(a, b) {
  const at = (i, channel) => (a.pixels[i][channel] * a.pixels[i][3] - b.pixels[i][channel] * b.pixels[i][3]) / 255;
  return a.pixels.reduce((most, _, i) => Math.max(most, ...[0, 1, 2].map((channel) => Math.abs(at(i, channel)))), 0);
}

function expectApart(world) {
  const { atlasSize } = world.settings;
  const used = new Uint8Array(atlasSize ** 2);
  for (const { atlasX, atlasY, width, height } of tilesOf(world)) {
    expect(Math.max(atlasX + width, atlasY + height) - 2).to.be.at.most(atlasSize);
    for (let y = atlasY; y < atlasY + height - 2; y++) {
      for (let x = atlasX; x < atlasX + width - 2; x++) if (used[y * atlasSize + x]++) expect.fail('Regions overlap.');
    }
  }
}

describe('the ink atlas', () => {
  it("gives an even density that follows each node's scale", () => {
    const sheets = [1, 2, 0.5].map(() => ground(0, 100, 100));
    sheets[1].setTransform(0, 2, -3, 0, 900, 0);
    sheets[2].setTransform(-0.5, 0, 0, 0.5, -900, 0);
    const world = worldOf(sheets, { density: 2 });
    world.layOut();
    expect(sheets.map(texelsOf)).to.eql([40000, 240000, 10000]);
    world.splat(0, at(50, -50), DOWN, 30);
    const area = world.coverage(0) * 72500;
    sheets[0].setTransform(2, 0, 0, 2, 0, 0);
    expect(world.coverage(0) * 102500).to.be.closeTo(4 * area, 1);
    expect(texelsOf(sheets[0])).to.equal(160000);
  });

  it('splits a long slope, so that 20,000 px of it fit at full density', () => {
    const world = worldOf([
      sheetThrough(
        [
          [0, 0],
          [20000, 9000],
        ],
        { thickness: 120 },
      ),
    ]);
    expect(world.density).to.equal(1);
    expectApart(world);
    const bytes = tilesOf(world).reduce((sum, { mask }) => sum + 3 * mask.length, 0);
    expect(bytes).to.be.below(14e6);
  });

  it('lowers the density when it is full, keeps the ink, and raises it again when cleared', () => {
    const world = worldOf([ground()], SMALL);
    world.splat(1, at(200, -100), DOWN, 60);
    const { area } = ownedBy(world, 1, AREA);
    const large = world.add(ground(1000, 2000, 500));
    expect(world.density).to.be.within(0.5, 0.68);
    expectApart(world);
    expect(ownedBy(world, 1, AREA).area).to.be.closeTo(area, area / 30);
    world.remove(large);
    world.clear();
    expect(world.density).to.equal(1);
  });

  it('takes the largest terrain, and refuses more surfaces than can ever fit', () => {
    const world = worldOf([ground(-1e7, 1e7, 1e7)], { atlasSize: 256 });
    world.splat(0, at(0, 0), DOWN, 4096);
    expect(world.density).to.be.within(1e-6, 2e-5);
    for (let i = 1; i < 64; i++)
      world.add(
        sheetThrough([
          [-50, 50],
          [50, 50],
        ]),
      );
    expectApart(world);
    expect(() => world.add(ground())).to.throw(/number of surfaces in an atlas of 256 .* 64, but is 65/);
  });

  it('keeps the ink and the picture of one surface while others come, move, change and go', () => {
    const step = fc.tuple(fc.nat(3), fc.nat(2), fc.integer({ min: 20, max: 170 }));
    const holds = (steps) => {
      const others = [0, 1, 2].map((i) => ground(1000 * (i + 1), 1000 * (i + 1) + 100, 150));
      const world = worldOf([ground(0, 150, 100)], SMALL);
      const screen = new Screen(world);
      world.splat(0, at(70, -40), DOWN, 45);
      const before = screen.draw([0, -100, 150, 0]);
      for (const [kind, index, size] of steps) {
        const sheet = others[index];
        if (!world.sheets.includes(sheet)) world.add(sheet);
        else if (kind === 0) world.remove(sheet);
        else if (kind === 1) sheet.setTransform(1, 0, 0, size / 170, 0, size);
        else sheet.curve.setPoint(1, 1000 * (index + 1) + size, size / 2);
        world.splat(1, at(1000 * (index + 1), 0), DOWN, 300);
        screen.bake();
      }
      expect(world.density).to.equal(1);
      expectApart(world);
      expect(differenceOf(screen.draw([0, -100, 150, 0]), before)).to.be.at.most(1);
    };
    fc.assert(fc.property(fc.array(step, { minLength: 15, maxLength: 25 }), holds), { seed: 4, numRuns: 6 });
  });

  it('packs again when freed regions are of no use, and bakes the ink that moves', () => {
    const [early, kept] = [ground(1000, 1480, 330), ground(0, 150, 100)];
    const world = worldOf([early], SMALL);
    world.layOut();
    world.add(kept);
    const screen = new Screen(world);
    world.splat(0, at(70, -40), DOWN, 45);
    const before = screen.draw([0, -100, 150, 0]);
    const places = () => kept.inked.map(({ atlasX, atlasY }) => [atlasX, atlasY]);
    const old = places();
    world.remove(early);
    for (let i = 0; i < 14; i++) world.add(ground(1000, 1480, 12));
    expect(differenceOf(screen.draw([0, -100, 150, 0]), before)).to.be.at.most(1);
    expect(places()).not.to.eql(old);
    expect(world.density).to.equal(1);
  });

  it('carries ink with a surface that moves, or is scaled flat and back', () => {
    const sheet = ground();
    const world = worldOf([sheet]);
    world.splat(2, at(100, -50), DOWN, 20);
    sheet.setTransform(0, 0, 0, 0, 0, 0);
    world.splat(1, at(0, 0), DOWN, 20);
    expect(world.coverage(2)).to.equal(0);
    sheet.setTransform(0, 1, -1, 0, 1000, 0);
    expect([world.ownerAt(at(1050, 100)), world.ownerAt(at(100, -50)), world.coverage(1)]).to.eql([2, null, 0]);
  });

  it('keeps ink through an edit where there is still terrain, and redoes only nearby tiles', () => {
    const sheet = sheetThrough([0, 100, 200, 300, 2000].map((x) => [x, 0]));
    const world = worldOf([sheet]);
    world.splat(0, at(100, 0), DOWN, 120);
    const before = new Set(tilesOf(world));
    sheet.curve.setPoint(1, 100, -50);
    expect(tilesOf(world).filter((tile) => !before.has(tile) && tile.x > 260)).to.eql([]);
    expect(world.ownerAt(at(100, -60))).to.equal(0);
    sheet.curve.setPoint(1, 100, 40);
    expect([30, -20, -60].map((y) => world.ownerAt(at(100, y)))).to.eql([null, null, 0]);
  });

  it('paints the inside of a filled loop, and not that of a ring', () => {
    const square = [
      [0, 0],
      [300, 0],
      [300, 300],
      [0, 300],
    ];
    const owner = (fillTile) => {
      const look = { renderMode: TerrainRenderMode.TANGENT_MODE, thickness: 20, fillTile };
      const world = worldOf([sheetThrough(square, look, { closed: true })]);
      world.splat(0, at(150, 150), DOWN, 400);
      expect([world.coverage(0), world.ownerAt(at(10, 150))]).to.eql([1, 0]);
      return world.ownerAt(at(150, 150));
    };
    expect([owner(PLAIN_TILE), owner(null)]).to.eql([0, null]);
  });
});

describe('baked ink', () => {
  const BOX = [110, -180, 290, -20];

  function pictureOn(sheets, zoom = 1) {
    const world = worldOf(sheets, SMALL);
    const screen = new Screen(world);
    for (let team = 0; team < 2; team++) {
      world.splat(team, at(185 + 30 * team, -100), DOWN, 45);
      screen.bake();
    }
    return screen.draw(BOX, zoom);
  }

  it('has no seam between tiles or surfaces, and no bleed, wherever they are cut', () => {
    const whole = pictureOn([ground()], 2);
    const [moved, mirrored] = [ground(-31, 369), ground(-400, -200)];
    moved.setTransform(1, 0, 0, 1, 31, 17);
    mirrored.setTransform(-1, 0, 0, 1, 0, 0);
    expect(whole.pixels.filter((pixel) => pixel[3] === 255).length).to.be.above(20000);
    expect(differenceOf(pictureOn([moved], 2), whole)).to.be.at.most(1);
    expect(differenceOf(pictureOn([ground(0, 193.3), ground(193.3, 400)], 2), whole)).to.be.at.most(1);
    expect(differenceOf(pictureOn([ground(0, 200), mirrored], 2), whole)).to.be.at.most(1);
  });

  it('has no seam between the chunks of a long terrain, even far from the origin', () => {
    const long = sheetThrough([-600, -300, 200, 700].map((x) => [x + 4096 * 1000.5 - 200, 0]));
    long.setTransform(1, 0, 0, 1, 200 - 4096 * 1000.5, 0);
    const world = worldOf([long], { atlasSize: 1024 });
    for (let team = 0; team < 2; team++) world.splat(team, at(185 + 30 * team, -100), DOWN, 45);
    expect(differenceOf(new Screen(world).draw(BOX), pictureOn([ground()]))).to.be.at.most(1);
  });

  it('is lit from the upper left, with a bright rim and no dark fringe', () => {
    const world = worldOf([ground()], SMALL);
    world.splat(0, at(200, -100), DOWN, 50);
    const picture = new Screen(world).draw(BOX, 2);
    const inked = picture.pixels.filter((pixel) => pixel[3] > 0);
    const mean = (pixels) => pixels.reduce((sum, pixel) => sum + brightness(pixel), 0) / pixels.length;
    const edge = inked.filter((pixel) => pixel[3] < 250);
    expect(mean(edge)).to.be.above(brightness(ORANGE) + 25);
    expect(Math.min(...edge.map(([red]) => red))).to.be.above(185);
    expect(inked.filter((pixel) => brightness(pixel) > 700).length).to.be.within(40, inked.length / 10);
    const bevelFacing = (dx, dy) =>
      ownedBy(world, 0, BOX)
        .points.filter(({ x, y }) => world.ownerAt(at(x + 2 * dx, y + 2 * dy), 0) === 0)
        .filter(({ x, y }) => world.ownerAt(at(x + 4 * dx, y + 4 * dy), 0) === null)
        .map(({ x, y }) => picture.at(x, y));
    expect(mean(bevelFacing(-0.6, 0.8))).to.be.above(mean(bevelFacing(0.6, -0.8)) + 100);
  });

  it('is opaque where two teams meet', () => {
    const world = worldOf([ground()], SMALL);
    world.splat(0, at(200, -100), DOWN, 300);
    for (let i = 0; i < 9; i++) world.splat(i % 4, at(180 + 5 * i, -100), DOWN, 30);
    expect(new Set(new Screen(world).draw(BOX).pixels.map((pixel) => pixel[3]))).to.eql(new Set([255]));
  });

  it('reaches the edge of the terrain and never passes it, at a low density too', () => {
    for (const density of [1, 0.2]) {
      const world = worldOf(
        [
          sheetThrough(
            [
              [0, -100],
              [200, 0],
            ],
            { thickness: 60 },
          ),
        ],
        { ...SMALL, density },
      );
      world.splat(0, at(100, -80), DOWN, 400);
      const picture = new Screen(world).draw([-10, -170, 210, 10]);
      for (let x = -9.5; x < 210; x += 3) {
        for (let y = -169.5; y < 10; y++) {
          const isOnTerrain = x > 0 && x < 200 && y < x / 2 - 100 && y > x / 2 - 160;
          if (picture.at(x, y)[3] !== (isOnTerrain ? 255 : 0)) expect.fail(`(${x}, ${y}) at ${density}`);
        }
      }
    }
  });

  it("is as clear as the terrain's texture, which does not change the score", () => {
    const alpha = Array.from({ length: 32 * 32 }, (_, i) => (i % 32 < 16 ? 255 : i < 512 ? 0 : 128));
    const look = { tile: createTile({ texture: 'stripes', textureWidth: 32, textureHeight: 32 }), thickness: 96 };
    const [client, server] = [0, 1].map(() =>
      worldOf(
        [
          sheetThrough(
            [
              [0, 0],
              [128, 0],
            ],
            look,
          ),
        ],
        SMALL,
      ),
    );
    client.alphaOf = (texture) => (texture === 'stripes' ? { width: 32, height: 32, alpha } : null);
    for (const world of [client, server]) world.splat(0, at(80, -48), DOWN, 50);
    const picture = new Screen(client).draw([0, -96, 128, 0]);
    expect([picture.at(72, -40)[3], picture.at(88, -40)[3], picture.at(88, -56)[3]]).to.eql([255, 0, 129]);
    expect(client.save()).to.equal(server.save());
  });

  it('uploads only what a splat touched, whatever the atlas, and nothing when idle', () => {
    const uploads = [512, 2048].map((atlasSize) => {
      const world = worldOf([ground()], { atlasSize });
      const screen = new Screen(world);
      expect(screen.bake()).to.eql([]);
      world.splat(0, at(200, -100), DOWN, 300);
      screen.bake();
      world.splat(1, at(186, -62), DOWN, 16);
      const texels = screen.bake().reduce((sum, { width, height }) => sum + width * height, 0);
      world.advance(1);
      expect(screen.bake()).to.eql([]);
      return texels;
    });
    expect(uploads[0])
      .to.equal(uploads[1])
      .and.be.within(600, 52 ** 2);
  });

  it("shows a wake in a team's own ink, which fades to nothing and changes no score", () => {
    const world = worldOf([ground()], SMALL);
    const screen = new Screen(world);
    world.splat(0, at(200, -100), DOWN, 300);
    const [still, saved] = [screen.draw(BOX), world.save()];
    const changeAfter = (seconds) => (world.advance(seconds), differenceOf(screen.draw(BOX), still));
    world.wake(1, at(186, -62), 20);
    expect(changeAfter(0.01)).to.equal(0);
    for (let x = 150; x < 250; x += 4) world.wake(0, at(x, -62), 20);
    expect(changeAfter(0.01)).to.be.above(60);
    expect(world.save()).to.equal(saved);
    expect(changeAfter(0.65)).to.be.within(1, 50);
    expect(changeAfter(0.1)).to.equal(0);
    expect(world.isIdle).to.equal(true);
  });
});
