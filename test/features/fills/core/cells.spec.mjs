import { expect } from 'chai';
import { CurveType } from '../../../../extensions/curve-texture-2d/assets/base/curve/curve.ts';
import { DrawnArea } from '../../../../extensions/curve-texture-2d/assets/base/mesh/terrain-mesh.ts';
import { LiveLook } from '../../../../extensions/curve-texture-2d/assets/base/mesh/look.ts';
import { TerrainSolid } from '../../../../extensions/curve-texture-2d/assets/base/solid/terrain-solid.ts';
import '../../../../extensions/curve-texture-2d/assets/features/trims/index.ts';
import {
  checkedPieces,
  lineOf,
  meshOf,
  piecesOf,
  surfaceOf,
  tile,
  trianglesIn,
  trianglesOf,
  verticesIn,
  viewAt,
} from '../../../support/core.mjs';
import { editAtRandom, island } from '../../../support/fills.mjs';
import { circle } from '../../../support/generate.mjs';
import {
  area,
  coverCounter,
  distanceTo,
  points,
  probesNear,
  seeded,
  totalArea,
  winding,
} from '../../../support/shapes.mjs';

const LOOP = { closed: true };
const LINES = { closed: true, curveType: CurveType.LINEAR, smoothness: 1 };
const FILL = { fillTile: tile(64, 64) };
const ATLAS_FILL = { fillTile: tile(512, 512, { x: 4, y: 4, width: 256, height: 256 }) };
/** `CELL_SEEDS` lengthens the runs of random edits. */
const SEEDS = Number(process.env.CELL_SEEDS ?? 2);

const copyOf = ({ curve }) => surfaceOf(curve.getPoints(), curve.settings, curve.getShapes());
const shown = (mesh) => trianglesIn(mesh.meshes.toArray());
const sorted = (pieces) => pieces.map(({ points }) => points.map((value) => Math.round(1000 * value)).join()).sort();

describe('a large filled loop', () => {
  const shapes = {
    'counter-clockwise': island(200),
    clockwise: island(200).reverse(),
    'crossing itself': island(200).map((p, i) => (i === 50 ? { x: 100, y: -4000 } : p)),
  };
  for (const [name, outline] of Object.entries(shapes)) {
    it(`is drawn once and is solid all over its inside, and nowhere else: ${name}`, () => {
      const surface = surfaceOf(outline, LOOP);
      const line = lineOf(surface);
      const drawn = [FILL, ATLAS_FILL].map((look) => coverCounter(trianglesOf(surface, look)));
      const [solid, rock] = [null, 5000].map((caveMargin) =>
        coverCounter(piecesOf(surface, { filled: true, caveMargin })),
      );
      for (const p of [...probesNear(line, 20, 300), ...probesNear(line, 2500, 300)]) {
        if (distanceTo(line, p) < 1) continue;
        const isInside = winding(line, p) !== 0;
        const found = [drawn[0](p), drawn[1](p), solid(p) > 0, rock(p) > 0];
        expect(found, JSON.stringify(p)).to.eql([+isInside, +isInside, isInside, !isInside]);
      }
    });
  }

  it('has no edge that ends on the side of another triangle, even where it runs along the cells', () => {
    const onGrid = points(-1536, -512, 5632, -512, 5632, 512, 2560, 3584, 512, 512, -1536, 9728);
    for (const surface of [surfaceOf(island(400), LOOP), surfaceOf(onGrid, LINES)]) {
      const key = ({ x, y }) => `${Math.round(100 * x)},${Math.round(100 * y)}`;
      const edges = trianglesOf(surface, FILL).flatMap((corners) => corners.map((a, i) => [a, corners[(i + 1) % 3]]));
      const known = new Set(edges.map(([a, b]) => `${key(a)} ${key(b)}`));
      const open = edges.filter(([a, b]) => !known.has(`${key(b)} ${key(a)}`));
      const length = open.reduce((sum, [a, b]) => sum + Math.hypot(b.x - a.x, b.y - a.y), 0);
      expect(length).to.be.closeTo(surface.chain.length, 1);
    }
  });

  it('changes only the meshes and the pieces near a point that moves', () => {
    const surface = surfaceOf(island(1000), LOOP);
    const [mesh, solid] = [meshOf(surface, ATLAS_FILL), new TerrainSolid(surface, { filled: true })];
    solid.update();
    const versions = new Map(mesh.meshes.toArray().map((data) => [data, data.version]));
    const { x, y } = surface.curve.getPoints()[130];
    surface.curve.setPoint(130, x + 15, y + 15);
    mesh.update();
    const { added, removed } = solid.update();
    expect(versions.size).to.be.above(40);
    expect(mesh.meshes.toArray().filter((data) => versions.get(data) !== data.version).length).to.be.within(1, 2);
    expect(added.length + removed.length).to.be.within(2, 300);
  });

  it('fills the cells that an edit sweeps over without touching them', () => {
    const surface = surfaceOf(circle(9000, 200), LOOP);
    const [mesh, solid] = [meshOf(surface, FILL), new TerrainSolid(surface, { filled: true })];
    solid.update();
    surface.curve.setPoints(circle(9000, 200).map(({ x, y }) => ({ x: Math.abs(y) < 8000 && x > 0 ? -x / 2 : x, y })));
    mesh.update();
    expect(totalArea(shown(mesh)) / area(lineOf(surface))).to.be.closeTo(1, 1e-5);
    expect(coverCounter(checkedPieces(solid))({ x: 3000, y: 100 })).to.equal(0);
  });

  for (const caveMargin of [null, 300]) {
    it(`has the pieces of a fresh build after any edits, with a cave margin of ${caveMargin}`, () => {
      for (let seed = 1; seed <= SEEDS; seed++) {
        const random = seeded(seed);
        const surface = surfaceOf(island(120), seed % 2 ? LOOP : { ...LINES, smoothness: 4 });
        const solid = new TerrainSolid(surface, { filled: true, caveMargin });
        const held = new Set();
        for (let step = 0; step < 20; step++) {
          editAtRandom(surface.curve, random);
          const { added, removed } = solid.update() ?? { added: [], removed: [] };
          for (const piece of removed) expect(held.delete(piece)).to.equal(true);
          for (const piece of added) held.add(piece);
          const fresh = new TerrainSolid(copyOf(surface), { filled: true, caveMargin });
          fresh.update();
          expect(sorted([...held]), `seed ${seed}, step ${step}`).to.eql(sorted(fresh.pieces));
          expect(surface.boundary === surface.chain).to.equal(fresh.surface.boundary === fresh.surface.chain);
        }
        solid.dispose();
        expect(surface.listeners).to.eql([]);
      }
    });
  }

  const faded = Object.assign(new LiveLook(), { isFaded: true, alphaOf: () => null });
  const looks = {
    feathered: { ...FILL, feather: 4, offsetX: 700, offsetY: -30 },
    'from an atlas': ATLAS_FILL,
    'under a faded rim': { ...FILL, tile: tile(64, 64), renderMode: 1, live: faded },
  };
  for (const [name, look] of Object.entries(looks)) {
    it(`covers what a fresh build does after any edits: ${name}`, () => {
      for (let seed = 1; seed <= SEEDS; seed++) {
        const random = seeded(seed);
        const surface = surfaceOf(island(100), seed % 2 ? { ...LOOP, smoothness: 3 } : LINES);
        const mesh = meshOf(surface, look);
        for (let step = 0; step < 10; step++) {
          editAtRandom(surface.curve, random);
          // Some edits are made out of sight.
          mesh.update(viewAt(8000 * random() - 4000, 0));
          if (step % 2) continue;
          mesh.update();
          const expected = totalArea(trianglesOf(copyOf(surface), look));
          expect(totalArea(shown(mesh)), `seed ${seed}, step ${step}`).to.be.closeTo(expected, 5);
        }
        mesh.dispose();
        expect(surface.listeners).to.eql([]);
      }
    });
  }

  it('holds only what is near the view, and all of that while the view travels', () => {
    const surface = surfaceOf(circle(200_000), LOOP);
    const mesh = meshOf(surface, ATLAS_FILL);
    for (let x = 190_000; x < 199_000; x += 170) {
      mesh.update(viewAt(x, x - 195_000));
      const cover = coverCounter(shown(mesh));
      const corners = [-639.7, 639.7].flatMap((dx) =>
        [-359.6, 359.6].map((dy) => ({ x: x + dx, y: x - 195_000 + dy })),
      );
      expect(corners.map(cover)).to.eql([1, 1, 1, 1]);
      expect(verticesIn(mesh)).to.be.below(12_000);
      expect(mesh.meshes.toArray().some(({ overflowed }) => overflowed)).to.equal(false);
    }
    expect(mesh.update(viewAt(198_841, 3841))).to.equal(false);
  });

  it('is stretched rather than use up memory when all of it is in view', () => {
    const mesh = meshOf(surfaceOf(circle(15_000), LOOP), { fillTile: tile(64, 64, { width: 32, height: 32 }) });
    expect(mesh.meshes.toArray().some(({ overflowed }) => overflowed)).to.equal(true);
    expect(verticesIn(mesh)).to.be.below(3_000_000);
  });

  it('says what it contains, and its bounds, in any order', () => {
    const surface = surfaceOf(points(0, 0, 90_000, 0, 0, 90_000), LINES);
    const drawn = new DrawnArea(surface, meshOf(surface, ATLAS_FILL, viewAt(0, 0)).look);
    const answers = () => [44_999, 45_001].map((x) => drawn.contains(x, 45_000)).concat(drawn.contains(512, 512));
    expect(answers()).to.eql([true, false, true]);
    expect(drawn.rectangle).to.eql({ x: 0, y: 0, width: 90_000, height: 90_000 });
    expect(answers()).to.eql([true, false, true]);
  });
});

describe('a small filled loop', () => {
  it('is one mesh wherever it lies', () => {
    for (const at of [0, 512, 1536, 2048, 3584, 4096, -4608, 1_000_000]) {
      const surface = surfaceOf(
        circle(1400).map(({ x, y }) => ({ x: x + at, y: y - at })),
        LOOP,
      );
      for (const look of [FILL, ATLAS_FILL]) expect(meshOf(surface, look).meshes.count, `at ${at}`).to.equal(1);
    }
  });
});
