import { expect } from 'chai';
import { View } from '../../../../extensions/curve-texture-2d/assets/base/mesh/mesh-data.ts';
import { frictionOf } from '../../../../extensions/curve-texture-2d/assets/base/solid/piece.ts';
import { TerrainSolid } from '../../../../extensions/curve-texture-2d/assets/base/solid/terrain-solid.ts';
import { HeadlessTerrain } from '../../../../node/index.ts';
import { checkedPieces, texelsAt, tile, trianglesIn, verticesIn, viewAt } from '../../../support/core.mjs';
import { waves } from '../../../support/generate.mjs';
import { coverCounter, points, seeded, totalArea } from '../../../support/shapes.mjs';

const SEEDS = Number(process.env.ZONE_SEEDS ?? 12);

/** Hills of about 4,000 px with up to six zones, each with its own texture. */
function randomTerrain(seed, blends) {
  const random = seeded(seed);
  const terrain = new HeadlessTerrain({ renderMode: seed % 3, thickness: 80, physicsThickness: 80, friction: 5 });
  terrain.setPoints(waves(21));
  terrain.core.setArt(tile(64, 64, { texture: 'own' }), null, false);
  for (let i = 0; i <= seed % 6; i++) {
    const [from, length] = [4000 * random(), 20 + 900 * random() ** 2];
    const period = random() < 0.5 ? 0 : Math.max(64, length) * (1 + Math.floor(3 * random()) / 2) + 1e-9;
    const zone = terrain.zones.addZone({
      from,
      to: from + length,
      period,
      friction: i,
      blend: blends * 300 * random(),
    });
    zone.tile = tile(48, 48, { texture: i, canRepeat: random() < 0.5 });
  }
  terrain.core.beforeRebuild();
  return { terrain, random };
}

/** By the rule alone. */
const ownerAt = ({ zones }, x) =>
  zones.zones.findLast(({ from, to, period }) =>
    period ? (((x - from) % period) + period) % period < to - from : x >= from && x < to,
  ) ?? null;

/** A function that gives the texture and the alpha of each triangle over a place, in drawing order. */
function artOf({ core }, view) {
  core.updateMesh(view);
  const meshes = core.mesh.meshes.toArray().map((mesh) => {
    const triangles = trianglesIn([mesh]).map((corners) => corners.map((at) => ({ ...at, u: at.color >>> 24 })));
    return { texture: mesh.texture, triangles };
  });
  return (place) =>
    meshes.flatMap(({ texture, triangles }) => {
      const near = triangles.filter((each) => each.some(({ x }) => x <= place.x) && each.some(({ x }) => x >= place.x));
      return texelsAt(near, place).map(({ u }) => [texture, u]);
    });
}

function placesIn(terrain, random, from, to, count = 60) {
  return Array.from({ length: count }, () => from + (to - from) * random()).map((x) => ({
    x,
    y: terrain.heightAt(x) - 9,
  }));
}

describe('random zones', () => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    it(`draw each place once, with the art of the last zone that holds it, seed ${seed}`, () => {
      const { terrain, random } = randomTerrain(seed, 0);
      const artAt = artOf(terrain, new View());
      for (const place of placesIn(terrain, random, 50, 3950)) {
        const owner = ownerAt(terrain, place.x);
        expect(terrain.zones.zoneAt(place.x)).to.equal(owner);
        expect(
          artAt(place).map(([texture]) => texture),
          `at ${place.x}`,
        ).to.eql([owner?.tile.texture ?? 'own']);
      }
    });

    it(`blend over opaque art, and the same however the view got there, seed ${seed}`, () => {
      const { terrain, random } = randomTerrain(seed, 1);
      const whole = artOf(randomTerrain(seed, 1).terrain, new View());
      const text = (layers) =>
        layers
          .filter(([, alpha]) => alpha > 3)
          .map(([texture]) => texture)
          .join();
      for (let i = 0, x = 2000; i < 12; i++) {
        x = Math.max(700, Math.min(3300, x + (random() - 0.5) * (i % 3 ? 300 : 4000)));
        const artAt = artOf(terrain, viewAt(x, 0));
        for (const place of placesIn(terrain, random, x - 640, x + 640, 10)) {
          const layers = artAt(place);
          expect(Math.max(...layers.map(([, alpha]) => alpha)), `at ${place.x}`).to.be.closeTo(255, 0.01);
          expect(text(layers), `at ${place.x}`).to.equal(text(whole(place)));
        }
      }
    });

    it(`split the colliders into safe pieces of the same solid, with their frictions, seed ${seed}`, () => {
      const { terrain, random } = randomTerrain(seed, 1);
      const { surface, solid: plan } = terrain.core;
      const solid = new TerrainSolid(surface, plan.shape);
      const pieces = checkedPieces(solid);
      const [split, whole] = [pieces, checkedPieces(new TerrainSolid(surface, { ...plan.shape, divider: null }))].map(
        coverCounter,
      );
      for (const { x, y } of placesIn(terrain, random, 50, 3950, 300)) {
        const place = { x, y: y + 12 - 100 * random() ** 3 };
        expect(split(place) > 0, `solid at ${x}`).to.equal(whole(place) > 0);
        const frictions = solid.pieces
          .filter((_, i) => coverCounter([pieces[i]])({ x, y }) > 0)
          .map((piece) => frictionOf(piece, plan.colliders));
        expect(frictions, `at ${x}`).to.include(ownerAt(terrain, x)?.friction ?? 5);
      }
    });
  }
});

describe('zones that repeat', () => {
  it('leave no place without a zone when they meet end to end, also far out', () => {
    const { zones } = new HeadlessTerrain();
    zones.addZone({ name: 'a', from: 0, to: 1000, period: 3000 });
    zones.addZone({ name: 'b', from: 1000, to: 3000, period: 3000 });
    for (const lap of [-300_000, -1, 0, 1, 300_000]) {
      const names = [0, 999.99, 1000, 2999.99].map((x) => zones.zoneAt(3000 * lap + x).name);
      expect(names.join('')).to.equal('aabb');
    }
  });

  it('make only the meshes in view, however long the ground is', () => {
    const verticesFor = (count) => {
      const terrain = new HeadlessTerrain({ thickness: 80 });
      terrain.setPoints(waves(count));
      terrain.zones.addZone({ from: 0, to: 32, period: 64, blend: 16, tint: { r: 9, g: 9, b: 9, a: 255 } });
      terrain.core.updateMesh(viewAt(2000, 0));
      return verticesIn(terrain.core.mesh);
    };
    expect(verticesFor(5000)).to.equal(verticesFor(50)).and.be.above(100);
  });

  it('cover all of a span that holds more borders than are worked out', () => {
    const terrain = new HeadlessTerrain({ thickness: 10, physicsThickness: 10, smoothness: 0 });
    terrain.setPoints(points(0, 0, 1_000_000, 0));
    terrain.zones.addZone({ from: 0, to: 32, period: 64, friction: 0, tint: { r: 9, g: 9, b: 9, a: 255 } });
    terrain.core.updateMesh(new View());
    expect(totalArea(trianglesIn(terrain.core.mesh.meshes.toArray()))).to.be.closeTo(1e7, 100);
    const isSolid = coverCounter(checkedPieces(new TerrainSolid(terrain.core.surface, terrain.core.solid.shape)));
    expect([10, 999_990].map((x) => isSolid({ x, y: -5 }) > 0)).to.eql([true, true]);
  });
});
