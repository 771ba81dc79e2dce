import { expect } from 'chai';
import { BEND_TEXTURE_ERROR } from '../../../../extensions/curve-texture-2d/assets/base/geometry/tolerances.ts';
import { DrawnArea } from '../../../../extensions/curve-texture-2d/assets/base/mesh/terrain-mesh.ts';
import { styleFromSheet } from '../../../../extensions/curve-texture-2d/assets/features/styles/sheet.ts';
import { TerrainFill } from '../../../../extensions/curve-texture-2d/assets/features/styles/style.ts';
import {
  lineOf,
  meshOf,
  surfaceOf,
  texelsAt,
  tile,
  trianglesIn,
  trianglesOf,
  verticesIn,
  viewAt,
} from '../../../support/core.mjs';
import { editAtRandom, island } from '../../../support/fills.mjs';
import { circle } from '../../../support/generate.mjs';
import { points, probesNear, seeded } from '../../../support/shapes.mjs';
import { styleLook } from '../../../support/styles.mjs';

const ART = styleFromSheet('sheet', 512, 512);
const LOOP = { closed: true };
const SPAN = points(-50_000, 0, 50_000, 0);
const SMALL_FRAME = tile(64, 64, { x: 16, y: 16, width: 16, height: 16 });
const shown = (mesh) => trianglesIn(mesh.meshes.toArray());

function expectSameArt(actual, expected, probes, message, maxTexels = 0.5) {
  let texels = 0;
  for (const p of probes) {
    const near = (triangles) =>
      triangles.filter((corners) => corners.some(({ x }) => x <= p.x) && corners.some(({ x }) => x >= p.x));
    const [a, b] = [actual, expected].map((triangles) => texelsAt(near(triangles), p));
    expect(a.length, `${message} at ${p.x}, ${p.y}`).to.equal(b.length);
    a.forEach(({ u, v }, i) => expect(Math.hypot(u - b[i].u, v - b[i].v), message).to.be.below(maxTexels / 512));
    texels += a.length;
  }
  expect(texels).to.be.above(0);
}

describe('huge terrain, one screen of it', () => {
  const cases = {
    'an island 2,000 px across': [circle(1000), LOOP, styleLook(ART), 1000, 12_000],
    'an island 40,000 px across': [circle(20_000), LOOP, styleLook(ART), 20_000, 12_000],
    'an island 4,000,000 px across': [circle(2e6), LOOP, styleLook(ART), 2e6, 60_000],
    'a long span with a small frame': [SPAN, {}, { tile: SMALL_FRAME, thickness: 128 }, 0, 45_000],
    'a far base line': [SPAN, {}, styleLook(ART, { baseLine: -100_000 }), 0, 25_000],
    'a wide cave margin': [circle(400), LOOP, styleLook(ART, { fill: TerrainFill.CAVE, margin: 100_000 }), 400, 25_000],
  };
  for (const [name, [outline, settings, look, top, limit]] of Object.entries(cases)) {
    it(`is tiled with few vertices: ${name}`, () => {
      const mesh = meshOf(surfaceOf(outline, settings), look, viewAt(0, top - 100));
      expect(verticesIn(mesh)).to.be.within(100, limit);
      expect(mesh.meshes.toArray().some(({ overflowed }) => overflowed)).to.equal(false);
    });
  }

  it('shows the art that the whole has there, wherever the view goes', () => {
    const slope = surfaceOf(points(-6000, 0, 0, 900, 6000, 0));
    const looks = [
      { tile: tile(128, 128, { width: 64, height: 64 }), thickness: 300, renderMode: 1, offsetX: 400 },
      { tile: tile(128, 128, { width: 64, height: 64 }), thickness: 300, textureAngle: 30 },
      styleLook(ART, { baseLine: -4000 }),
    ];
    const random = seeded(5);
    for (const look of looks) {
      const mesh = meshOf(slope, look);
      const [whole, count] = [shown(mesh), verticesIn(mesh)];
      for (const x of [4000, 4200, 4400, -300, -5500]) {
        mesh.update(viewAt(x, 300));
        const probes = Array.from({ length: 20 }, () => ({ x: x + 1280 * (random() - 0.5), y: 720 * random() - 60 }));
        expectSameArt(shown(mesh), whole, probes, `view at ${x}`);
        expect(verticesIn(mesh)).to.be.below(count);
      }
      mesh.update();
      expect(verticesIn(mesh)).to.equal(count);
    }
  });

  it('is tiled again when the view closes in on what was stretched', () => {
    const mesh = meshOf(surfaceOf(SPAN), { tile: SMALL_FRAME, thickness: 50_000 });
    expect(mesh.meshes.items[0].overflowed).to.equal(true);
    mesh.update(viewAt(0, 300));
    expect(mesh.meshes.items[0].overflowed).to.equal(false);
  });

  it('contains what is out of view', () => {
    const surface = surfaceOf(circle(400), LOOP);
    const { look } = meshOf(surface, styleLook(ART, { fill: TerrainFill.CAVE, margin: 100_000 }), viewAt(0, 0));
    const drawn = new DrawnArea(surface, look);
    expect([0, 390, 70_000, 100_399, 100_401].map((x) => drawn.contains(x, 0))).to.eql([
      false,
      true,
      true,
      true,
      false,
    ]);
    expect(drawn.rectangle.width).to.be.closeTo(200_800, 0.1);
  });
});

describe('the edges of a long styled loop', () => {
  const look = styleLook(ART, { fill: TerrainFill.NONE });

  it('do not depend on its first point or its winding', () => {
    const outline = island(300);
    const surface = surfaceOf(outline, LOOP);
    const expected = trianglesOf(surface, look);
    for (const other of [outline.slice(77).concat(outline.slice(0, 77)), outline.slice().reverse()]) {
      expectSameArt(
        trianglesOf(surfaceOf(other, LOOP), look),
        expected,
        probesNear(lineOf(surface), 14, 80),
        'turned',
        BEND_TEXTURE_ERROR,
      );
    }
  });

  it('are those of a fresh build after any edits', () => {
    for (let seed = 1; seed <= Number(process.env.CELL_SEEDS ?? 2); seed++) {
      const random = seeded(seed);
      const surface = surfaceOf(island(250), { closed: seed % 2 === 1, smoothness: 3 });
      const mesh = meshOf(surface, look);
      for (let step = 0; step < 8; step++) {
        editAtRandom(surface.curve, random);
        mesh.update();
        const fresh = surfaceOf(surface.curve.getPoints(), surface.curve.settings, surface.curve.getShapes());
        expectSameArt(
          shown(mesh),
          trianglesOf(fresh, look),
          probesNear(lineOf(fresh), 14, 40, step),
          `seed ${seed}, step ${step}`,
        );
      }
    }
  });
});
