import { expect } from 'chai';
import fc from 'fast-check';
import { CurveType } from '../../extensions/curve-texture-2d/assets/base/curve/curve.ts';
import { solidRegions, toSingleRing } from '../../extensions/curve-texture-2d/assets/features/fills/outlines.ts';
import { TerrainSolid } from '../../extensions/curve-texture-2d/assets/base/solid/terrain-solid.ts';
import {
  checkedPieces,
  lineOf,
  meshOf,
  piecesOf,
  surfaceOf,
  tile,
  trianglesIn,
  trianglesOf,
} from '../support/core.mjs';
import {
  area,
  AWKWARD,
  bandVerdict,
  boundsOf,
  coverCounter,
  distanceTo,
  hills,
  points,
  probesNear,
  seeded,
  totalArea,
  winding,
} from '../support/shapes.mjs';

const MODES = ['vertical', 'tangent', 'centred'];
const LINEAR_LOOP = { closed: true, curveType: CurveType.LINEAR };
const point = fc.record({ x: fc.integer({ min: -400, max: 400 }), y: fc.integer({ min: -400, max: 400 }) });
const scribble = fc.uniqueArray(point, { minLength: 3, maxLength: 8, selector: ({ x, y }) => `${x >> 3},${y >> 3}` });
const settings = fc.record({ curveType: fc.constantFrom(0, 1, 2), smoothness: fc.constantFrom(1, 4, 16) });

/** Mesh and collider cover what a band must, and nothing that it must not. */
function expectBand(surface, renderMode, thickness, probes = 400) {
  const line = lineOf(surface);
  const triangles = trianglesOf(surface, { renderMode, thickness });
  expect(triangles.every((triangle) => area(triangle) > 0)).to.equal(true);
  const drawn = coverCounter(triangles);
  const solid = coverCounter(piecesOf(surface, { renderMode, thickness, tolerance: 0.1 }));
  for (const p of probesNear(line, 1.2 * thickness, probes)) {
    const [tight, loose] = [0.05, 1].map((margin) => bandVerdict(line, renderMode, thickness, p, margin));
    if (tight !== undefined && drawn(p) > 0 !== tight) expect.fail(`Drawn is not ${tight} at ${p.x}, ${p.y}`);
    if (loose !== undefined && solid(p) > 0 !== loose) expect.fail(`Solid is not ${loose} at ${p.x}, ${p.y}`);
    if (renderMode !== 2 && drawn(p) > 1) expect.fail(`Drawn twice at ${p.x}, ${p.y}`);
  }
}

describe('bands', () => {
  const moves = {
    '': (p) => p,
    mirrored: ({ x, y }) => ({ x: -x, y }),
    rotated: ({ x, y }) => ({ x: 0.6 * x - 0.8 * y, y: 0.8 * x + 0.6 * y }),
    'far away': ({ x, y }) => ({ x: x + 9990000, y: y - 9990000 }),
  };
  for (const [name, input] of Object.entries(AWKWARD)) {
    it(`are whole and do not fold on ${name}, also mirrored, rotated and far away`, () => {
      for (const move of Object.values(moves)) {
        const surface = surfaceOf(input.map(move), { curveType: CurveType.UNIFORM });
        for (const mode of [0, 1, 2]) for (const thickness of [32, 128]) expectBand(surface, mode, thickness, 120);
      }
    });
  }

  MODES.forEach((name, mode) => {
    it(`are whole on any ${name} scribble`, () => {
      fc.assert(
        fc.property(scribble, settings, fc.constantFrom(8, 40, 200), (input, curve, thickness) =>
          expectBand(surfaceOf(input, curve), mode, thickness, 200),
        ),
        { seed: 3, numRuns: Number(process.env.RUNS ?? 40) },
      );
    });
  });

  it('never reach through the other side of a peak', () => {
    for (const input of [AWKWARD['a sharp peak'], AWKWARD['a tight bend'], hills(20)]) {
      const surface = surfaceOf(input, { sortInXDirection: true });
      const line = lineOf(surface);
      const sky = [...line, { x: line.at(-1).x, y: 5000 }, { x: line[0].x, y: 5000 }];
      for (const thickness of [32, 64, 128, 512]) {
        const look = { renderMode: 1, thickness };
        const corners = [...trianglesOf(surface, look), ...piecesOf(surface, look)].flat();
        expect(corners.filter((p) => winding(sky, p) !== 0 && distanceTo([...sky, sky[0]], p) > 0.51)).to.eql([]);
      }
    }
  });

  it('do not overlap themselves when centred on a peak, but pass over at a crossing', () => {
    const layers = (input) => {
      const surface = surfaceOf(input);
      const drawn = coverCounter(trianglesOf(surface, { renderMode: 2, thickness: 32 }));
      return Math.max(...probesNear(lineOf(surface), 16, 3000).map(drawn));
    };
    expect([layers(AWKWARD['a sharp peak']), layers(AWKWARD['a curve that crosses itself'])]).to.eql([1, 2]);
  });

  it('stay inside any loop, whichever way it winds, and filled loops are whole', () => {
    fc.assert(
      fc.property(scribble, settings, fc.constantFrom(0, 1), (input, curve, renderMode) => {
        const surface = surfaceOf(input, { ...curve, closed: true });
        const line = lineOf(surface);
        const band = coverCounter(trianglesOf(surface, { renderMode, thickness: 40 }));
        const fill = coverCounter(trianglesOf(surface, { fillTile: tile(64, 64) }));
        const rim = coverCounter(piecesOf(surface, { renderMode, thickness: 40 }));
        const solid = coverCounter(piecesOf(surface, { renderMode, thickness: 40, filled: true }));
        for (const p of probesNear(line, 60, 200).filter((probe) => distanceTo(line, probe) > 0.6)) {
          const inside = winding(line, p) !== 0;
          const found = [fill(p), Math.min(1, solid(p)), inside ? 0 : band(p) + rim(p)];
          if (String(found) !== (inside ? '1,1,0' : '0,0,0')) expect.fail(`${found} at ${p.x}, ${p.y}`);
        }
      }),
      { seed: 4, numRuns: Number(process.env.RUNS ?? 60) },
    );
  });

  it('fill a bow tie as two triangles', () => {
    const surface = surfaceOf(points(0, 0, 400, 300, 400, 0, 0, 300), LINEAR_LOOP);
    expect(totalArea(trianglesOf(surface, { fillTile: tile(64, 64) }))).to.be.closeTo(60000, 5);
    const solid = new TerrainSolid(surface, { filled: true });
    checkedPieces(solid);
    expect(
      totalArea(
        solidRegions(solid.pieces)
          .flat()
          .map((ring) => points(...ring)),
      ),
    ).to.be.closeTo(60000, 30);
  });

  it('keep the top edge of a thin loop visible, and draw nothing outside it', () => {
    const triangles = trianglesOf(surfaceOf(points(0, 0, 400, 0, 400, 20, 0, 20), LINEAR_LOOP), {
      renderMode: 1,
      thickness: 32,
    });
    expect(boundsOf(triangles.flat())).to.eql({ minX: 0, minY: 0, maxX: 400, maxY: 20 });
    expect(totalArea(triangles)).to.be.closeTo(8000, 0.1);
  });

  it('end equal to a fresh build after any edits', () => {
    const probe = (polygons, line) => probesNear(line, 100, 150).map(coverCounter(polygons));
    const sorted = (pieces) => pieces.map((piece) => JSON.stringify(piece)).sort();
    for (let seed = 1; seed <= 18; seed++) {
      const random = seeded(seed);
      const options = { renderMode: seed % 3, thickness: 90 };
      const closed = seed % 2 === 0;
      const ring = (i) => ({ x: 2400 * Math.cos(i / 8), y: 150 * Math.sin(i / 8) });
      const surface = surfaceOf(
        Array.from({ length: 50 }, (_, i) => ring(i)),
        { closed },
      );
      const [mesh, solid, { curve }] = [meshOf(surface, options), new TerrainSolid(surface, options), surface];
      const live = new Set();
      for (let edit = 0; edit < 12; edit++) {
        const [kind, index] = [random(), Math.floor(random() * curve.count)];
        const [x, y] = [curve.xy[2 * index] + 300 * (random() - 0.5), curve.xy[2 * index + 1] + 300 * (random() - 0.5)];
        if (kind < 0.5) curve.setPoint(index, x, y);
        else if (kind < 0.7) curve.insertPoint(index, x, y);
        else if (kind < 0.85) curve.removePoint(index);
        else curve.setPointShape(index, { width: 0.5 + random() });
        mesh.update();
        const { added, removed } = solid.update();
        for (const piece of removed) expect(live.delete(piece)).to.equal(true);
        for (const piece of added) live.add(piece);
      }
      const fresh = surfaceOf(curve.getPoints(), { closed }, curve.getShapes());
      const line = lineOf(fresh);
      expect(probe(trianglesIn(mesh.meshes.toArray()), line)).to.eql(probe(trianglesOf(fresh, options), line));
      expect(sorted([...live].map((piece) => points(...piece.points))), `seed ${seed}`).to.eql(
        sorted(piecesOf(fresh, options)),
      );
    }
  });
});

describe('solid', () => {
  it('drops a sliver that Box2D would turn into a box at the origin', () => {
    const pieces = piecesOf(surfaceOf(points(500, 0, 700, 0, 700, 0.05), LINEAR_LOOP), { filled: true });
    expect(pieces.flat().filter(({ x, y }) => x < 499 || Math.abs(y) > 1)).to.eql([]);
  });

  it('fills a loop or a cave alike at any width of its points', () => {
    const box = points(0, 0, 400, 0, 400, 300, 0, 300);
    for (const width of [0, 0.3, 100]) {
      const surface = surfaceOf(box, LINEAR_LOOP, Array(4).fill({ width }));
      const solid = coverCounter(piecesOf(surface, { filled: true }));
      expect([301, 299, 297, 295, 293].map((y) => solid({ x: 200.3, y }) > 0)).to.eql([false, true, true, true, true]);
      const cave = boundsOf(piecesOf(surface, { filled: true, caveMargin: 100, baseLine: 0 }).flat());
      expect(Object.values(cave).map(Math.round)).to.eql([-100, -100, 500, 400]);
    }
  });

  it('stays safe for Box2D at a small scale', () => {
    expect(piecesOf(surfaceOf(hills(20)), { renderMode: 1, thickness: 64, scale: 1 / 32 })).to.have.length.above(20);
  });

  it('merges a straight run, and reaches both ends', () => {
    const pieces = piecesOf(surfaceOf(Array.from({ length: 14 }, (_, i) => ({ x: 32 * i - 200, y: 0 }))), {
      thickness: 50,
    });
    expect(pieces).to.have.length(1);
    expect(boundsOf(pieces[0])).to.eql({ minX: -200, minY: -50, maxX: 216, maxY: 0 });
  });

  it('follows the curve within the tolerance, with fewer pieces when that is larger', () => {
    const input = Array.from({ length: 2000 }, (_, i) => ({
      x: 10 * i,
      y: 200 * Math.sin(i / 70) + 80 * Math.sin(i / 19),
    }));
    const counts = [0.5, 4].map((tolerance) => {
      const pieces = piecesOf(surfaceOf(input), { thickness: 400, tolerance });
      const solid = coverCounter(pieces);
      for (const { x, y } of input.slice(1, -1)) {
        expect([solid({ x: x + 1e-3, y: y - 1.3 * tolerance }) > 0, solid({ x, y: y + 1.3 * tolerance })]).to.eql([
          true,
          0,
        ]);
      }
      return pieces.length;
    });
    expect(counts[0]).to.be.below(500);
    expect(counts[1]).to.be.below(counts[0] / 2);
  });

  it('replaces only the pieces near a moved point', () => {
    for (const renderMode of [0, 1, 2]) {
      const solid = new TerrainSolid(surfaceOf(hills(200)), { renderMode, thickness: 32 });
      solid.update();
      expect(solid.update()).to.equal(null);
      solid.surface.curve.setPoint(100, 10050, 300);
      const { added, removed } = solid.update();
      const { minX, maxX } = boundsOf([...added, ...removed].flatMap((piece) => points(...piece.points)));
      expect([minX, maxX].map((x) => Math.abs(x - 10050) < 800)).to.eql([true, true]);
    }
  });

  it('ends equal to a fresh build after a long drag', () => {
    const surface = surfaceOf(hills(30));
    const solid = new TerrainSolid(surface, { offsetX: 3 });
    const random = seeded(9);
    const texts = (pieces) => pieces.map((piece) => JSON.stringify(piece)).sort();
    for (let move = 0; move < 120; move++) {
      const index = 10 + Math.floor(move / 15);
      surface.curve.setPoint(index, 100 * index + (move % 40 > 35 ? 300 : 90) * random(), 400 * random());
      const fresh = piecesOf(surfaceOf(surface.curve.getPoints()), { offsetX: 3 });
      expect(texts(checkedPieces(solid)), `move ${move}`).to.eql(texts(fresh));
    }
  });

  it('gives a hollow loop as one outline that is empty inside', () => {
    const solid = new TerrainSolid(surfaceOf(points(0, 0, 300, 0, 300, 200, 0, 200), LINEAR_LOOP), {
      renderMode: 1,
      thickness: 20,
    });
    solid.update();
    const [outline, ...others] = solidRegions(solid.pieces).map((region) => points(...toSingleRing(region)));
    expect([others.length, winding(outline, { x: 150, y: 100 }), winding(outline, { x: 150, y: 10 })]).to.eql([
      0, 0, 1,
    ]);
    expect(area(outline)).to.be.closeTo(300 * 200 - 260 * 160, 5);
  });
});
