import { expect } from 'chai';
import fc from 'fast-check';
import { EdgeJoin } from '../../../../extensions/curve-texture-2d/assets/base/band/band-spec.ts';
import { CurveType } from '../../../../extensions/curve-texture-2d/assets/base/curve/curve.ts';
import { SpanEdge } from '../../../../extensions/curve-texture-2d/assets/base/curve/point-shape.ts';
import { View } from '../../../../extensions/curve-texture-2d/assets/base/mesh/mesh-data.ts';
import { styleFromSheet } from '../../../../extensions/curve-texture-2d/assets/features/styles/sheet.ts';
import { TerrainFill } from '../../../../extensions/curve-texture-2d/assets/features/styles/style.ts';
import {
  lineOf,
  meshOf,
  piecesOf,
  surfaceOf,
  texelsAt,
  tile,
  trianglesIn,
  trianglesOf,
} from '../../../support/core.mjs';
import {
  area,
  AWKWARD,
  boundsOf,
  coverCounter,
  distanceTo,
  hills,
  points,
  probesNear,
  seeded,
  totalArea,
  winding,
} from '../../../support/shapes.mjs';
import { styleLook } from '../../../support/styles.mjs';

const LINES = { curveType: CurveType.LINEAR };
const LOOP = { ...LINES, closed: true };
const BOX = points(0, 0, 300, 0, 300, 200, 0, 200);

// The test atlas has a frame in each 256 px square of its top row, so a texel's u names its frame.
const frame = (slot, width = 128, height = 64) => tile(2048, 256, { x: 256 * slot, width, height });
const [A, B, C, CAP, TAIL, OUTER, INNER] = [
  frame(0),
  frame(1),
  frame(2),
  frame(3, 32),
  frame(4, 32),
  frame(5, 64),
  frame(6, 64),
];
const rule = (more) => ({
  minSlope: -180,
  maxSlope: 180,
  tiles: [A],
  thickness: 64,
  offset: 0,
  color: 1,
  join: EdgeJoin.MITRE,
  startCap: null,
  endCap: null,
  outerCorner: null,
  innerCorner: null,
  ...more,
});
const lookOf = (edges, settings = {}) =>
  styleLook({ fill: frame(7), fillColor: 9, edges }, { fill: TerrainFill.NONE, ...settings });

/** `[slot, x, y]` in texels of each frame drawn at a point, in drawing order. */
const artAt = (triangles, x, y) =>
  texelsAt(triangles, { x: x + 1e-4, y: y + 3e-5 }).map(({ u, v }) => [
    Math.floor(u * 8),
    Math.round((u * 2048) % 256),
    Math.round(v * 256),
  ]);
const slotsAt = (triangles, x, y) => artAt(triangles, x, y).map(([slot]) => slot);

describe('shape styles', () => {
  it('choose edges by slope, overlapping in order, for either winding', () => {
    const edges = [
      rule({ thickness: 20 }),
      rule({ tiles: [B], minSlope: -45, maxSlope: 45, thickness: 20 }),
      rule({ tiles: [C], minSlope: 135, maxSlope: -135, thickness: 20 }),
    ];
    for (const input of [BOX, BOX.toReversed()]) {
      const triangles = trianglesOf(surfaceOf(input, LOOP), lookOf(edges, { fill: TerrainFill.SOLID }));
      const found = [
        [150, 190],
        [150, 10],
        [10, 100],
        [150, 100],
      ].map(([x, y]) => slotsAt(triangles, x, y));
      expect(found).to.eql([[7, 0, 1], [7, 0, 2], [7, 0], [7]]);
    }
  });

  it('let a span hide or override its edge, and cap each run', () => {
    const edges = [rule({ startCap: CAP, endCap: TAIL }), rule({ tiles: [B], minSlope: 90, maxSlope: 90 })];
    const shapes = [{}, { edge: SpanEdge.HIDDEN }, { edge: 1 }];
    const triangles = trianglesOf(
      surfaceOf(points(0, 0, 320, 0, 400, 0, 500, 0, 700, 0), LINES, shapes),
      lookOf(edges),
    );
    const found = [10, 42, 298, 350, 450, 510, 690].map((x) => artAt(triangles, x, -5).flat());
    expect(found).to.eql([[3, 10, 5], [0, 10, 5], [4, 10, 5], [], [1, 64, 5], [3, 10, 5], [4, 22, 5]]);
  });

  it('give four equal corners and whole tiles, from any start point and winding', () => {
    const look = lookOf([rule({ tiles: [A, B, C], offset: 16, outerCorner: OUTER })]);
    const probes = probesNear([...BOX, BOX[0]], 50, 200);
    const pictures = [0, 1, 2, 3].flatMap((start) =>
      [BOX, BOX.toReversed()].map((input) =>
        trianglesOf(surfaceOf([...input.slice(start), ...input.slice(0, start)], LOOP), look),
      ),
    );
    const [first] = pictures;
    for (const picture of pictures)
      expect(probes.map(({ x, y }) => artAt(picture, x, y))).to.eql(probes.map(({ x, y }) => artAt(first, x, y)));
    // The art's texels (6, 10) and (20, 50), turned to each corner.
    const near = [
      [-10, 206],
      [306, 210],
      [310, -6],
      [-6, -10],
    ].map(([x, y]) => artAt(first, x, y).flat());
    const far = [
      [4, 166],
      [266, 196],
      [296, 34],
      [34, 4],
    ].map(([x, y]) => artAt(first, x, y).flat());
    expect([near, far]).to.eql([Array(4).fill([5, 6, 10]), Array(4).fill([5, 20, 50])]);
    // 204 px between the corner pieces take two tiles.
    expect([48.5, 149.5, 150.5, 251.5].map((x) => artAt(first, x, 190)[0][1])).to.eql([1, 127, 1, 127]);
  });

  it('put inner corner art at the foot of a wall', () => {
    const triangles = trianglesOf(
      surfaceOf(points(-300, 0, 0, 0, 0, 300), LINES),
      lookOf([rule({ offset: 16, innerCorner: INNER })]),
    );
    expect(
      [
        [-10, 4],
        [30, -40],
        [40, 10],
        [-4, 12],
      ].map(([x, y]) => artAt(triangles, x, y).flat()),
    ).to.eql([
      [6, 6, 12],
      [6, 46, 56],
      [6, 56, 6],
      [6, 12, 4],
    ]);
  });

  it('join bare corners with a mitre, a bevel or an arc', () => {
    const corner = (join) =>
      totalArea(trianglesOf(surfaceOf(points(-300, 0, 0, 0, 0, 300), LINES), lookOf([rule({ join })]))) - 600 * 64;
    expect(corner(EdgeJoin.MITRE)).to.be.closeTo(4096, 0.5);
    expect(corner(EdgeJoin.BEVEL)).to.be.closeTo(2048, 0.5);
    expect(corner(EdgeJoin.ROUND)).to.be.closeTo(1024 * Math.PI, 40);
  });

  it('shrink art on a short edge, with no gap and no overlap', () => {
    const surface = surfaceOf(points(0, 0, 200, 0, 200, 20, 400, 20), LINES);
    const drawn = coverCounter(
      trianglesOf(surface, lookOf([rule({ offset: 16, outerCorner: OUTER, innerCorner: INNER })])),
    );
    const band = points(0, 16, 184, 16, 184, 36, 400, 36, 400, -28, 248, -28, 248, -48, 0, -48);
    for (const p of probesNear(points(150, 0, 260, 0), 60, 2000)) {
      // Beyond the short edge's own reach the square corners give way to distance from the corner.
      const isSure = winding(band, p) === 0 || distanceTo(lineOf(surface), p) < (p.y > 0 && p.x < 200 ? 16 : 48);
      if (isSure) expect(drawn(p), `${p.x}, ${p.y}`).to.equal(Math.abs(winding(band, p)));
    }
  });

  it('keep edge art inside a thin shape, with its top edge visible', () => {
    const triangles = trianglesOf(
      surfaceOf(points(0, 0, 400, 0, 400, 20, 0, 20), LOOP),
      lookOf([rule({ thickness: 32 }), rule({ tiles: [B], thickness: 32, minSlope: -45, maxSlope: 45 })]),
    );
    const { minX, minY, maxX, maxY } = boundsOf(triangles.flat());
    expect([minX, minY, maxX, maxY].map((value) => Math.round(value) + 0)).to.eql([0, 0, 400, 20]);
    expect(artAt(triangles, 210, 19).map(([slot, , y]) => [slot, y])).to.eql([
      [0, 2],
      [1, 2],
    ]);
  });

  it('keep thickness and repeats when the art is swapped for a larger copy', () => {
    for (const art of [tile(128, 32), tile(512, 128)]) {
      const triangles = trianglesOf(surfaceOf(points(0, 0, 512, 0)), lookOf([rule({ tiles: [art], thickness: 32 })]));
      expect(totalArea(triangles)).to.be.closeTo(512 * 32, 0.01);
      const [{ u, v }] = texelsAt(triangles, { x: 3 * 128 + 32, y: -8 });
      expect(Math.abs(u - 0.25) + Math.abs(v - 0.25)).to.be.below(1e-5);
    }
  });

  it('show no seam round a smooth loop or along a long edge', () => {
    for (const surface of [
      surfaceOf(BOX, { closed: true }),
      surfaceOf(hills(60).map(({ x, y }) => ({ x: 3 * x, y }))),
    ]) {
      const line = lineOf(surface);
      const triangles = trianglesOf(surface, lookOf([rule({ offset: 8, thickness: 32 })]));
      // Tiles are 64 px long and 128 texels wide, so a 1 px step moves about 2 texels, or wraps.
      const steps = line.slice(1).flatMap((b, i) => {
        const a = line[i];
        const near = triangles.filter(([p]) => Math.abs(p.x - a.x) < 120);
        const size = Math.ceil(Math.hypot(b.x - a.x, b.y - a.y) / 4);
        return Array.from(
          { length: size },
          (_, k) => artAt(near, a.x + ((b.x - a.x) * (k + 0.5)) / size, a.y + ((b.y - a.y) * (k + 0.5)) / size)[0][1],
        );
      });
      const jumps = steps.slice(1).map((texel, i) => Math.abs(((texel - steps[i] + 192) % 128) - 64));
      expect(Math.max(...jumps)).to.be.at.most(10);
    }
  });

  it('pick variants by seed, and leave them alone when another part is edited', () => {
    const picture = (mesh) => {
      mesh.update();
      const triangles = trianglesIn(mesh.meshes.toArray());
      return hills(200)
        .filter((_, i) => i % 3 === 1 && Math.abs(i - 100) > 25)
        .map(({ x, y }) => artAt(triangles, x, y - 5)[0]);
    };
    const [mesh, other] = [1, 2].map((seed) =>
      meshOf(surfaceOf(hills(200)), lookOf([rule({ tiles: [A, B, C] })], { seed })),
    );
    const before = picture(mesh);
    expect(new Set(before.map(([slot]) => slot)).size).to.equal(3);
    expect(picture(other)).to.not.eql(before);
    mesh.surface.curve.setPoint(100, 10020, 777);
    mesh.surface.curve.insertPoint(101, 10100, 0);
    expect(picture(mesh)).to.eql(before);
  });

  it('rebuild only the chunks near a moved point of an open curve', () => {
    const look = styleLook(styleFromSheet('sheet', 512, 512));
    const mesh = meshOf(surfaceOf(hills(400)), look);
    const chunks = () => mesh.layers[0].layers.flatMap((layer) => layer.meshes.toArray());
    const versions = new Map(chunks().map((chunk) => [chunk, chunk.version]));
    expect(mesh.meshes.count).to.be.below(11);
    mesh.surface.curve.setPoint(204, 20450, 400);
    mesh.update();
    const rebuilt = chunks().filter((chunk) => versions.get(chunk) !== chunk.version);
    expect(rebuilt.length).to.be.within(1, 4);
    expect(rebuilt.every(({ bounds }) => bounds.minX < 20450 && bounds.maxX > 20450)).to.equal(true);
  });

  it('end equal to a fresh build after any edits', () => {
    const look = styleLook(styleFromSheet('sheet', 512, 512));
    for (let seed = 1; seed <= 6; seed++) {
      const random = seeded(seed);
      const input = hills(24).map(({ x, y }) => ({ x: 4 * x, y }));
      const settings = { closed: seed % 3 === 0, curveType: seed % 2 ? 0 : 2, smoothness: 4 };
      const mesh = meshOf(
        surfaceOf(settings.closed ? [...input, ...points(9000, -500, 0, -500)] : input, settings),
        look,
      );
      const { curve } = mesh.surface;
      for (let edit = 0; edit < 8; edit++) {
        const index = Math.floor(random() * 24);
        if (edit % 4 === 3) curve.setPointShape(index, { edge: Math.floor(random() * 5) - 2 });
        else curve.setPoint(index, input[index].x + 500 * (random() - 0.5), 600 * random());
        mesh.update();
      }
      const fresh = surfaceOf(curve.getPoints(), settings, curve.getShapes());
      const [ours, theirs] = [trianglesIn(mesh.meshes.toArray()), trianglesOf(fresh, look)];
      for (const { x, y } of probesNear(lineOf(fresh), 30, 40)) expect(artAt(ours, x, y)).to.eql(artAt(theirs, x, y));
    }
  });
});

describe('fills', () => {
  function expectFill(surface, settings, outline) {
    const look = lookOf([], settings);
    const triangles = trianglesOf(surface, look);
    expect(totalArea(triangles) / Math.abs(outline.area)).to.be.closeTo(1, 1e-3);
    const [drawn, solid] = [triangles, piecesOf(surface, { filled: true, ...look.style.ground })].map(coverCounter);
    for (const p of outline.borders.flatMap((border) => probesNear(border, 80, 150))) {
      if (outline.borders.some((border) => distanceTo(border, p) < 0.7)) continue;
      const found = `${drawn(p)} ${Math.min(1, solid(p))}`;
      if (found !== (outline.holds(p) ? '1 1' : '0 0')) expect.fail(`Drawn and solid are ${found} at ${p.x}, ${p.y}`);
    }
  }

  it('reach down to the base line, either way round, and leave the air under an overhang', () => {
    for (const input of [
      hills(12),
      hills(12).toReversed(),
      AWKWARD['an overhang'],
      points(0, 0, 200, 0, 200, 300, 500, 300),
    ]) {
      const surface = surfaceOf(input, input.length === 4 ? LINES : {});
      const line = lineOf(surface);
      const polygon = [...line, { x: line.at(-1).x, y: -200 }, { x: line[0].x, y: -200 }];
      const outline = {
        area: area(polygon),
        borders: [[...polygon, polygon[0]]],
        holds: (p) => winding(polygon, p) !== 0,
      };
      expectFill(surface, { fill: TerrainFill.SOLID, baseLine: -200 }, outline);
    }
  });

  const blob = fc.array(fc.integer({ min: 30, max: 400 }), { minLength: 4, maxLength: 12 }).map((radii) =>
    radii.map((radius, i) => ({
      x: radius * Math.cos((i * 2 * Math.PI) / radii.length),
      y: radius * Math.sin((i * 2 * Math.PI) / radii.length),
    })),
  );

  it('have the area of the outline and a collider that matches, inside or as a cave', () => {
    fc.assert(
      fc.property(blob, fc.boolean(), fc.boolean(), fc.boolean(), (input, isCave, isReversed, isSmooth) => {
        const surface = surfaceOf(isReversed ? input.toReversed() : input, {
          closed: true,
          curveType: isSmooth ? 0 : 2,
        });
        fc.pre(surface.boundary === surface.chain);
        const line = lineOf(surface);
        const { minX, minY, maxX, maxY } = boundsOf(line);
        const rock = points(minX - 50, minY - 50, maxX + 50, minY - 50, maxX + 50, maxY + 50, minX - 50, maxY + 50);
        const outline = isCave
          ? {
              area: area(rock) - Math.abs(area(line)),
              borders: [line, [...rock, rock[0]]],
              holds: (p) => winding(rock, p) !== 0 && winding(line, p) === 0,
            }
          : { area: area(line), borders: [line], holds: (p) => winding(line, p) !== 0 };
        const settings = { fill: isCave ? TerrainFill.CAVE : TerrainFill.SOLID, margin: 50 };
        expectFill(surface, settings, outline);
        const styled = trianglesOf(surface, {
          ...styleLook(styleFromSheet('sheet', 512, 512), settings),
        });
        expect(styled.every((triangle) => area(triangle) > 0 && triangle.every(({ u, v }) => u > 0 && v > 0))).to.equal(
          true,
        );
      }),
      { seed: 5, numRuns: 25 },
    );
  });

  it('show under a curve that is out of view, also at width 0', () => {
    const surface = surfaceOf(points(0, 0, 500, 0), {}, [{ width: 0 }, { width: 0 }]);
    const view = new View();
    view.box.set(0, -250, 500, -100);
    expect(totalArea(trianglesOf(surface, lookOf([], { fill: TerrainFill.SOLID }), view))).to.be.closeTo(150000, 1);
  });

  it('put floor art on the floor of a cave', () => {
    const triangles = trianglesOf(
      surfaceOf(BOX, LOOP),
      lookOf([rule({ minSlope: -45, maxSlope: 45 })], { fill: TerrainFill.CAVE }),
    );
    expect(
      [
        [150, -10],
        [150, 210],
        [150, 100],
      ].map(([x, y]) => slotsAt(triangles, x, y)),
    ).to.eql([[7, 0], [7], []]);
  });
});
