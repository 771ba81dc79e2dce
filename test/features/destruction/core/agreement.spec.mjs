import { expect } from 'chai';
import { borderOf } from '../../../../extensions/curve-texture-2d/assets/features/destruction/grid.ts';
import { CurveType, HeadlessTerrain } from '../../../../node/index.ts';
import { checkedPieces } from '../../../support/core.mjs';
import { KINDS, randomCut, terrainOf, verdict, watchPieces } from '../../../support/destruction.mjs';
import { coverCounter, points, seeded } from '../../../support/shapes.mjs';

const SEEDS = Number(process.env.CUT_SEEDS ?? 2);

describe('random cuts leave meshes, colliders and rays as an oracle says', () => {
  for (const kind of Object.keys(KINDS)) {
    it(`on ${kind}`, function () {
      this.timeout(5000 * SEEDS);
      for (let seed = 1; seed <= SEEDS; seed++) {
        const random = seeded(seed * 1000 + kind.length);
        const terrain = terrainOf(kind);
        const uncut = terrainOf(kind);
        const ground = terrain.destructible;
        void uncut.destructible;
        const wasSolid = coverCounter(watchPieces(uncut)());
        const readPieces = watchPieces(terrain);
        const cuts = [];
        for (let i = 0; i < 14; i++) {
          // Every other run is on the lines of the grid of cells, where cuts touch and repeat each other.
          const cut = randomCut(random, seed % 2 ? 0 : 64);
          if (cut.make(ground) > 0) cuts.push(cut);
          readPieces();
          terrain.contains(cut.at.x, cut.at.y);
        }
        const pieces = readPieces();
        const covers = coverCounter(pieces);
        checkedPieces(pieces.solid);
        for (let i = 0; i < 700; i++) {
          const p = { x: -650 + 1400 * random(), y: -560 + 1000 * random() };
          const isSolid = verdict((at) => wasSolid(at) > 0, cuts, p);
          if (isSolid === null) continue;
          const where = `seed ${seed}, at ${p.x}, ${p.y}`;
          // A style's edges are drawn outside the solid.
          const isDrawn = verdict(({ x, y }) => uncut.contains(x, y), cuts, p);
          if (isDrawn !== null && !KINDS[kind][2]?.style)
            expect(terrain.contains(p.x, p.y), `drawn, ${where}`).to.equal(isDrawn);
          else if (isSolid) expect(terrain.contains(p.x, p.y), `drawn, ${where}`).to.equal(true);
          expect(covers(p) > 0, `solid, ${where}`).to.equal(isSolid);
          expect(ground.groundBelow(p.x, p.y) === p.y, `groundBelow, ${where}`).to.equal(isSolid);

          const angle = 2 * Math.PI * random();
          const along = (distance) => ({ x: p.x + distance * Math.cos(angle), y: p.y + distance * Math.sin(angle) });
          const hit = terrain.raycast(p, along(300));
          const reach = hit ? Math.hypot(hit.position.x - p.x, hit.position.y - p.y) : 300;
          for (let distance = 20; distance < reach; distance += 20) {
            const there = verdict((at) => wasSolid(at) > 0, cuts, along(distance));
            expect(there ?? isSolid, `a ray went through an edge, ${where}`).to.equal(isSolid);
          }
          if (!hit) continue;
          expect(
            verdict((at) => wasSolid(at) > 0, cuts, hit.position, 4),
            `a ray hit no edge, ${where}`,
          ).to.equal(null);
          expect(hit.normal.x * Math.cos(angle) + hit.normal.y * Math.sin(angle) > 0, where).to.equal(isSolid);
        }
      }
    });
  }
});

it('leaves no gap behind a notch whose point is just inside a cell with a cut', () => {
  const random = seeded(7);
  for (let trial = 0; trial < 20; trial++) {
    const tip = { x: borderOf(1) - 8 * random(), y: 200 };
    const [top, bottom] = [20 + 60 * random(), -20 - 60 * random()].map((rise) => [500, tip.y + rise]);
    const terrain = new HeadlessTerrain({ closed: true, filled: true, curveType: CurveType.LINEAR });
    terrain.setPoints(points(0, 0, 500, 0, ...bottom, tip.x, tip.y, ...top, 500, 400, 0, 400));
    terrain.destructible.carveCircle(200, 200, 20);
    const covers = coverCounter(watchPieces(terrain)());
    for (let i = 0; i < 100; i++) {
      const p = { x: tip.x - 0.5 - 12 * random(), y: tip.y - 12 + 24 * random() };
      expect(covers(p), `trial ${trial}, at ${p.x}, ${p.y}`).to.be.above(0);
    }
  }
});
