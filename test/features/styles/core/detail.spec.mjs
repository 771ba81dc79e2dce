import { expect } from 'chai';
import { View } from '../../../../extensions/curve-texture-2d/assets/base/mesh/mesh-data.ts';
import { styleFromSheet } from '../../../../extensions/curve-texture-2d/assets/features/styles/sheet.ts';
import { TerrainFill } from '../../../../extensions/curve-texture-2d/assets/features/styles/style.ts';
import { lineOf, meshOf, surfaceOf, trianglesIn, verticesIn } from '../../../support/core.mjs';
import { coverCounter, hills, probesNear, seeded } from '../../../support/shapes.mjs';
import { styleLook } from '../../../support/styles.mjs';

const ART = styleFromSheet('sheet', 512, 512);
const zoomed = (zoom) => Object.assign(new View(), { zoom });
const shown = (mesh) => trianglesIn(mesh.meshes.toArray());

/** Hills or an island, with some corners. */
function groundOf(seed) {
  const random = seeded(7919 * seed);
  const closed = seed % 2 === 0;
  const outline = Array.from({ length: 24 }, (_, i) => {
    const [angle, reach] = [((seed % 4 ? 1 : -1) * i * Math.PI) / 12, 900 + 300 * random()];
    return closed ? { x: reach * Math.cos(angle), y: reach * Math.sin(angle) } : { x: 256 * i, y: 300 * random() };
  });
  const shapes = outline.map(() => (random() < 0.2 ? { mode: 1 } : {}));
  return surfaceOf(outline, { closed }, shapes);
}

describe('styled terrain with a level of detail', () => {
  it('loses most of its vertices far away, and has them all again close up', () => {
    const surface = surfaceOf(
      hills(30).map(({ x, y }) => ({ x: 3 * x, y })),
      { smoothness: 32 },
    );
    const full = meshOf(surface, styleLook(ART), zoomed(0.1));
    const mesh = meshOf(surface, { ...styleLook(ART), detailError: 1 }, zoomed(0.1));
    expect(verticesIn(mesh) / verticesIn(full)).to.be.below(0.4);
    mesh.update(zoomed(4));
    expect(JSON.stringify(shown(mesh)) === JSON.stringify(shown(full))).to.equal(true);
  });

  it('has each edge and the fill where they are in full detail, within a screen pixel and without cracks', () => {
    const parts = [
      [{ ...ART, edges: [] }, TerrainFill.SOLID],
      ...ART.edges.map((edge) => [{ ...ART, edges: [edge] }, TerrainFill.NONE]),
    ];
    for (let seed = 1; seed <= 6; seed++) {
      const surface = groundOf(seed);
      const zoom = [0.3, 0.15, 0.08][seed % 3];
      for (const [art, fill] of parts) {
        const [full, thin] = [0, 1].map((detailError) =>
          coverCounter(shown(meshOf(surface, { ...styleLook(art, { fill }), detailError }, zoomed(zoom)))),
        );
        for (const p of probesNear(lineOf(surface), 60, 3000)) {
          const isDrawn = thin(p) > 0;
          const agrees = (_, i) =>
            full({
              x: p.x + (Math.cos(i) * ((i % 3) + 1)) / 3 / zoom,
              y: p.y + (Math.sin(i) * ((i % 3) + 1)) / 3 / zoom,
            }) >
              0 ===
            isDrawn;
          if (full(p) > 0 === isDrawn || Array.from({ length: 44 }).some(agrees)) continue;
          expect.fail(`Seed ${seed}: drawn is ${isDrawn} at ${p.x}, ${p.y}`);
        }
      }
    }
  }).timeout(60_000);

  it('equals a fresh build after edits', () => {
    for (let seed = 1; seed <= 2; seed++) {
      const [surface, random] = [groundOf(seed), seeded(seed)];
      const look = { ...styleLook(ART, { fill: TerrainFill.NONE }), detailError: 1 };
      const mesh = meshOf(surface, look, zoomed(0.1));
      for (let step = 0; step < 12; step++) {
        const [{ curve }, index] = [surface, Math.floor(24 * random())];
        curve.setPoint(index, curve.xy[2 * index], curve.xy[2 * index + 1] + 200 * random() - 100);
        mesh.update(zoomed(0.1));
      }
      const places = (from) =>
        shown(from)
          .flat()
          .flatMap(({ x, y }) => [x, y]);
      const [edited, fresh] = [places(mesh), places(meshOf(surface, look, zoomed(0.1)))];
      expect(edited.length).to.equal(fresh.length);
      expect(edited.every((value, i) => Math.abs(value - fresh[i]) < 0.01)).to.equal(true);
    }
  });
});
