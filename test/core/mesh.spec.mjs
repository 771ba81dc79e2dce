import { expect } from 'chai';
import { CurveType } from '../../extensions/curve-texture-2d/assets/base/curve/curve.ts';
import { BandPainter } from '../../extensions/curve-texture-2d/assets/base/mesh/band-painter.ts';
import { ChunkedMesh } from '../../extensions/curve-texture-2d/assets/base/mesh/chunked-mesh.ts';
import { colliderDepth, DEFAULT_LOOK, TerrainUVMode } from '../../extensions/curve-texture-2d/assets/base/mesh/look.ts';
import { View } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-data.ts';
import { lineOf, meshOf, surfaceOf, texelsAt, tile, trianglesIn, trianglesOf } from '../support/core.mjs';
import {
  boundsOf,
  coverCounter,
  distanceTo,
  hills,
  points,
  probesNear,
  seeded,
  totalArea,
} from '../support/shapes.mjs';

const flat = (length) => surfaceOf(points(0, 0, length, 0));
const fraction = (value) => value - Math.floor(value);
const vertexCount = (mesh) => mesh.meshes.toArray().reduce((sum, data) => sum + data.vertexCount, 0);

function expectTexel(triangles, x, y, u, v) {
  const [texel] = texelsAt(triangles, { x, y });
  expect(fraction(texel.u)).to.be.closeTo(fraction(u), 1e-4);
  expect(fraction(texel.v)).to.be.closeTo(fraction(v), 1e-4);
}

function viewOf(minX, maxX, zoom = 1) {
  const view = Object.assign(new View(), { zoom });
  view.box.set(minX, -1000, maxX, 1000);
  return view;
}

describe('a section that is written straight from its samples', () => {
  it('has exactly the vertices and triangles that its ribs give', () => {
    const random = seeded(7);
    const pick = (...values) => values[Math.floor(random() * values.length)];
    let plainSections = 0;
    for (let run = 0; run < 150; run++) {
      const [height, angle] = [pick(5, 40, 200), pick(0, 0, 1, 2, Math.PI)];
      const line = Array.from({ length: 16 }, (_, i) => {
        const [x, y] = [100 * i, height * random()];
        return { x: x * Math.cos(angle) - y * Math.sin(angle), y: x * Math.sin(angle) + y * Math.cos(angle) };
      });
      const surface = surfaceOf(line, { sortInXDirection: false });
      surface.curve.setPointShape(5, { width: pick(1, 1, 0, 2) });
      const art = { tile: tile(256, 512), textureAngle: pick(0, 30), updownFix: pick(false, true) };
      const look = { ...DEFAULT_LOOK, ...art, renderMode: pick(0, 1, 2), thickness: pick(8, 40, 300) };
      const tolerance = pick(0, 0, 2);
      const [straight, byRibs] = [false, true].map((hasOwnRibs) => {
        const painter = Object.assign(new BandPainter(surface, look), { hasOwnRibs });
        const { writePlain } = painter;
        painter.writePlain = (...given) => writePlain.apply(painter, given) && ++plainSections > 0;
        const layer = new ChunkedMesh(surface, painter);
        layer.update(new View().box, tolerance);
        return layer.meshes.toArray().map(({ positions, uvs, indices, vertexCount: count, indexCount }) => {
          return [positions.subarray(0, 3 * count), uvs.subarray(0, 2 * count), indices.subarray(0, indexCount)].join();
        });
      });
      expect(straight, `run ${run}`).to.eql(byRibs);
    }
    expect(plainSections).to.be.above(200);
  });
});

describe('texture mapping', () => {
  for (const canRepeat of [true, false]) {
    const art = tile(100, 60, { canRepeat });
    const how = canRepeat ? 'by the sampler' : 'by cutting';

    it(`lays a grid on the offset mesh, ${how}`, () => {
      const look = { tile: art, thickness: 200, offsetX: 7, offsetY: 13 };
      expectTexel(trianglesOf(surfaceOf(hills(9)), look), 333, 111, 3.33, 1 - 111 / 60);
      expectTexel(trianglesOf(surfaceOf(hills(9)), { ...look, updownFix: true }), 333, 111, 3.33, 111 / 60);
    });

    it(`repeats along the length and down a thick band, ${how}`, () => {
      const slope = surfaceOf(points(0, 0, 600, 800));
      const triangles = trianglesOf(slope, { tile: art, renderMode: 1, thickness: 150 });
      expectTexel(triangles, 0.6 * 730 + 0.8 * 100, 0.8 * 730 - 0.6 * 100, 7.3, 100 / 60);
      expect(totalArea(triangles)).to.be.closeTo(150000, 0.5);
      expectTexel(trianglesOf(flat(500), { tile: art, renderMode: 2, updownFix: true }), 120, 20, 1.2, 50 / 60);
    });

    it(`stretches once, ${how}`, () => {
      const look = { tile: art, renderMode: 1, thickness: 200, uvMode: TerrainUVMode.STRETCH };
      expectTexel(trianglesOf(flat(9000), look), 6750, -50, 0.75, 0.25);
    });
  }

  it('fits whole repeats round a loop, the same way round for either winding', () => {
    const square = points(0, 0, 0, 200, 300, 200, 300, 0);
    for (const input of [square, [square[0], ...square.slice(1).reverse()]]) {
      const surface = surfaceOf(input, { closed: true, curveType: CurveType.LINEAR });
      expectTexel(trianglesOf(surface, { tile: tile(128, 32), renderMode: 1 }), 100, 192, (8 * 300) / 1000, 0.25);
    }
  });

  it('shows only its own frame of an atlas, upright or rotated', () => {
    const frame = { x: 256, y: 128, width: 128, height: 64 };
    const upright = trianglesOf(flat(1000), { tile: tile(1024, 1024, frame) });
    expectTexel(upright, 7 * 128 + 30, -10, 286 / 1024, 138 / 1024);
    const used = (triangles) => boundsOf(triangles.flat().map(({ u, v }) => ({ x: u * 1024, y: v * 1024 })));
    expect(used(upright)).to.eql({ minX: 256.5, minY: 128.5, maxX: 383.5, maxY: 191.5 });
    const rotated = trianglesOf(flat(1000), { tile: tile(1024, 1024, { ...frame, rotated: true }), renderMode: 1 });
    expectTexel(rotated, 7 * 128 + 30, -10, (256 + 54) / 1024, 158 / 1024);
    expect(used(rotated)).to.eql({ minX: 256.5, minY: 128.5, maxX: 319.5, maxY: 255.5 });
  });

  it('clamps a band one texture high, so that the bottom row cannot bleed into the top', () => {
    for (const renderMode of [0, 1]) {
      const [mesh] = meshOf(flat(1000), { tile: tile(100, 60), renderMode }).meshes.items;
      expect([mesh.repeatU, mesh.repeatV]).to.eql([true, false]);
    }
  });

  it('keeps the midline straight where the width changes', () => {
    const surface = surfaceOf(points(0, 0, 200, 0), { smoothness: 1 }, [{ width: 1 }, { width: 0.2 }]);
    const triangles = trianglesOf(surface, { tile: tile(100, 100), renderMode: 2 });
    for (let x = 1; x < 200; x += 3) {
      expect((texelsAt(triangles, { x, y: 0 })[0].v - 0.5) * (100 - 0.4 * x)).to.be.closeTo(0, 1);
    }
    expect(totalArea(triangles)).to.be.closeTo(12000, 0.1);
  });

  it('stays within the texture at a corner of width 0', () => {
    const corner = points(0, 300, 150, 0, 300, 300);
    for (const widths of [
      [1, 0, 1],
      [0, 0, 0],
      [4, 1e-12, 0],
    ]) {
      const surface = surfaceOf(
        corner,
        { curveType: CurveType.LINEAR },
        widths.map((width) => ({ width })),
      );
      for (const renderMode of [1, 2]) {
        const mesh = meshOf(surface, { renderMode, tile: tile(64, 32) });
        const vertices = trianglesIn(mesh.meshes.toArray()).flat();
        expect(vertices.filter(({ x, y, u, v }) => !(Number.isFinite(x + y + u) && Math.abs(v - 0.5) < 0.501))).to.eql(
          [],
        );
        expect(mesh.meshes.toArray().some(({ overflowed }) => overflowed)).to.equal(false);
      }
    }
  });

  it('stretches, and says so, when a tiny frame would need too many cuts', () => {
    const { meshes } = meshOf(flat(9000000), { tile: tile(8, 8, { width: 2, height: 2 }), thickness: 5000 });
    expect([meshes.items[0].overflowed, meshes.items[0].vertexCount < 1000]).to.eql([true, true]);
  });
});

describe('collider depth', () => {
  it("is physicsThickness, else the texture's height, else what plain colour is drawn at", () => {
    const cases = [
      [20, tile(8, 60), 300],
      [0, tile(8, 60), 300],
      [0, null, 300],
      [0, null, 0],
    ];
    expect(cases.map(([depth, tile, thickness]) => colliderDepth(depth, { ...DEFAULT_LOOK, tile, thickness }))).to.eql([
      20, 60, 300, 128,
    ]);
  });
});

describe('chunks', () => {
  it('draw terrain of any length whole', () => {
    const surface = surfaceOf(hills(5000));
    const mesh = meshOf(surface, { thickness: 100 });
    expect(vertexCount(mesh)).to.be.above(65536);
    expect(totalArea(trianglesIn(mesh.meshes.toArray()))).to.be.closeTo(499900 * 100, 50);
  });

  it('switch to 32-bit indices when one chunk needs them', () => {
    const { meshes } = meshOf(flat(2000), { tile: tile(64, 64, { width: 8, height: 8 }), thickness: 80 });
    expect(meshes.items[0].vertexCount).to.be.above(65536);
    expect(totalArea(trianglesIn(meshes.toArray()))).to.be.closeTo(160000, 0.1);
  });

  it('are rebuilt only near an edit, and not at all without one', () => {
    const mesh = meshOf(surfaceOf(hills(400)), { thickness: 100 });
    const versions = () => new Map(mesh.meshes.toArray().map((data) => [data, data.version]));
    for (const edit of [(curve) => curve.setPoint(200, 20050, 900), (curve) => curve.insertPoint(201, 20100, -900)]) {
      const before = versions();
      expect(mesh.update()).to.equal(false);
      edit(mesh.surface.curve);
      expect(mesh.update()).to.equal(true);
      expect([...versions()].filter(([data, version]) => before.get(data) !== version)).to.have.length(1);
    }
  });

  it('exist only in view, and catch up with a shifted texture when they come into it', () => {
    const look = { tile: tile(128, 32), renderMode: 1 };
    const mesh = meshOf(surfaceOf(hills(400)), look, viewOf(30000, 31000));
    expect(mesh.meshes.count).to.be.within(1, 2);
    mesh.surface.curve.setPoint(3, 350, 777);
    for (const from of [30000, 0, 3000, 2000, 39000, 30500]) {
      const view = viewOf(from, from + 5000);
      mesh.update(view);
      expect(trianglesIn(mesh.meshes.toArray())).to.eql(trianglesOf(mesh.surface, look, view));
    }
    mesh.update(viewOf(-9000, -8000));
    expect(mesh.meshes.count).to.equal(0);
  });
});

describe('level of detail', () => {
  const rolling = Array.from({ length: 120 }, (_, i) => ({
    x: 200 * i,
    y: 120 * Math.sin(0.7 * i) + 40 * Math.sin(1.9 * i),
  }));

  for (const renderMode of [0, 1, 2]) {
    it(`drops 80% of the vertices at a tenth of the zoom, within 1 px and without cracks, in mode ${renderMode}`, () => {
      const surface = surfaceOf(rolling, { smoothness: 16 });
      const look = { renderMode, thickness: 40 };
      const [full, thin] = [0, 1].map((detailError) =>
        meshOf(surface, { ...look, detailError }, viewOf(0, 30000, 0.1)),
      );
      expect(vertexCount(thin) / vertexCount(full)).to.be.below(0.2);
      const [exact, rough] = [full, thin].map((mesh) => trianglesIn(mesh.meshes.toArray()));
      const line = lineOf(surface);
      const [isFull, isThin] = [exact, rough].map(coverCounter);
      const ring = Array.from({ length: 16 }, (_, i) => ({ x: 10 * Math.cos(i * 0.393), y: 10 * Math.sin(i * 0.393) }));
      for (const p of probesNear(line, 50, 1500).filter((probe) => isFull(probe) !== isThin(probe))) {
        expect(
          ring.some(({ x, y }) => isFull({ x: p.x + x, y: p.y + y }) === isThin(p)),
          `${distanceTo(line, p)}`,
        ).to.equal(true);
      }
      // Each chunk ends on the very rib that the next starts on.
      const chunks = thin.meshes.toArray().map((data) => trianglesIn([data]).flat());
      chunks.slice(1).forEach((chunk, i) => {
        const shared = chunk.filter((a) => chunks[i].some((b) => Math.hypot(a.x - b.x, a.y - b.y) < 0.002));
        expect(new Set(shared.map(({ x, y }) => `${x},${y}`)).size).to.be.at.least(2);
      });
    });
  }

  it('does not flicker while the zoom wavers, at any zoom', () => {
    const mesh = meshOf(surfaceOf(rolling.slice(0, 9), { smoothness: 16 }), { detailError: 1 });
    for (let zoom = 4; zoom > 0.02; zoom *= 0.97) {
      const changes = [1, 0.95, 1, 0.95, 1, 0.95, 1].map((wobble) => mesh.update(viewOf(0, 30000, zoom * wobble)));
      expect(changes.slice(3)).to.eql([false, false, false, false]);
    }
  });
});
