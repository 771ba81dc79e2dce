// The art along a band after run-time edits: on the terrain itself, in its level and on its copies.
import { expect } from 'chai';
import { createRandom } from '../../../../extensions/curve-texture-2d/assets/features/random/random.ts';
import { View } from '../../../../extensions/curve-texture-2d/assets/base/mesh/mesh-data.ts';
import { HeadlessTerrain, PatchReceiver, PatchSender } from '../../../../node/index.ts';

const SHAPES = {
  'an open band': Array.from({ length: 60 }, (_, i) => ({ x: 150 * i, y: 60 * Math.sin(i) })),
  'a loop': Array.from({ length: 60 }, (_, i) => ({ x: 1500 * Math.cos(i / 9.55), y: 1500 * Math.sin(i / 9.55) })),
};

/** Draws a frame, and gives the u of each vertex by its place. */
function artOf({ core }) {
  core.beforeRebuild();
  core.updateMesh(new View());
  const art = new Map();
  for (const { positions, uvs, vertexCount, originX, originY } of core.mesh.meshes.toArray()) {
    for (let i = 0; i < vertexCount; i++) {
      const [x, y] = [positions[3 * i] + originX, positions[3 * i + 1] + originY];
      const key = `${Math.round(x * 10)} ${Math.round(y * 10)}`;
      const u = uvs[2 * i];
      // The two sides of a joint must show the same texel.
      if (art.has(key)) expect(slide(art.get(key).u, u), `the joint at ${key}`).to.be.below(1);
      art.set(key, { x, y, u });
    }
  }
  return art;
}

/** Pixels between two places in art that repeats every 128. */
const slide = (a, b) => 128 * Math.abs(a - b - Math.round(a - b));

function largestSlide(before, after, isCounted = () => true) {
  const shared = [...before].filter(([key, vertex]) => after.has(key) && isCounted(vertex));
  expect(shared.length).to.be.above(100);
  return Math.max(...shared.map(([key, { u }]) => slide(u, after.get(key).u)));
}

function opened(level) {
  const terrain = new HeadlessTerrain();
  terrain.importLevel(level);
  return terrain;
}

for (const [name, controlPoints] of Object.entries(SHAPES)) {
  const create = () => {
    const settings = { renderMode: 'tangent', thickness: 10, closed: name === 'a loop' };
    return Object.assign(new HeadlessTerrain(settings), { controlPoints });
  };

  describe(`the art along ${name}`, function () {
    this.timeout(60_000);

    it('has no slips until it has been shown, and none once an edit is undone', () => {
      const terrain = create();
      const { x, y } = controlPoints[20];
      terrain.setPoint(20, x, y + 40);
      const level = terrain.exportLevel();
      expect(level).to.not.include('textureSlips');
      terrain.setPoint(20, x, y + 45);
      expect(terrain.exportLevel()).to.include('textureSlips');
      terrain.setPoint(20, x, y + 40);
      expect(terrain.exportLevel()).to.equal(level);
    });

    for (let seed = 1; seed <= 3; seed++) {
      it(`stays still away from edits, and is the same in levels and on copies, seed ${seed}`, () => {
        const random = createRandom(seed);
        const [source, copy] = [create(), create()];
        const [sender, receiver] = [new PatchSender(source), new PatchReceiver(copy)];
        const layer = source.layers.addLayer();
        let art = artOf(source);
        for (let round = 0; round < 12; round++) {
          const places = [0, 1].map(() => {
            const { length } = source.controlPoints;
            const index = random() < 0.3 ? (random() < 0.5 ? 0 : length - 1) : Math.floor(random() * length);
            const { x, y } = source.controlPoints[index];
            const kind = Math.floor(4 * random());
            if (kind === 0) source.setPoint(index, x, y + 60 * random());
            if (kind === 1) source.removePoint(index);
            if (kind === 2)
              source.insertPoint(index, x - (name === 'a loop' ? -y / 25 : 60), y - (x / 25) * (name === 'a loop'));
            if (kind === 3) layer.sculpt(x, y, 90, -30);
            return { x, y };
          });
          const before = art;
          art = artOf(source);
          const isFar = (vertex) => places.every(({ x, y }) => Math.hypot(vertex.x - x, vertex.y - y) > 1500);
          expect(largestSlide(before, art, isFar)).to.be.below(0.01);
          for (const patch of sender.takePatches()) {
            expect(receiver.apply(patch)).to.equal('applied');
            // The copy sees shapes that the source never drew.
            copy.core.beforeRebuild();
          }
          expect(largestSlide(art, artOf(copy))).to.be.below(0.1);
          expect(copy.exportLevel()).to.equal(source.exportLevel());
        }
        const level = source.exportLevel();
        expect(largestSlide(art, artOf(opened(level)))).to.be.below(0.1);
        expect(opened(level).exportLevel()).to.equal(level);
        const plain = opened({ ...JSON.parse(level), textureSlips: null });
        expect(largestSlide(art, artOf(plain))).to.be.above(5);
      });
    }
  });
}

describe('slips and point colours in files', () => {
  it('are refused when they are wrong, and nothing changes', () => {
    const terrain = Object.assign(new HeadlessTerrain(), { controlPoints: SHAPES['an open band'] });
    const copy = opened(terrain.exportLevel());
    const [level, sender] = [copy.exportLevel(), new PatchSender(terrain)];
    terrain.setPointShape(3, { color: '#ff8000' });
    const patch = JSON.parse(sender.takePatches()[0]);
    const receiver = new PatchReceiver(copy);
    expect(() => receiver.apply({ ...patch, slips: [0, 0, -1, 5] })).to.throw('slips[2] must be');
    expect(() => copy.importLevel({ ...JSON.parse(level), textureSlips: ['1'] })).to.throw('textureSlips[0] must be');
    expect(() => copy.setPointShape(3, { color: 'red' })).to.throw('shape.color must be a colour');
    expect(() => copy.setPointShape(3, { color: 7 })).to.throw('shape.color must be a Color');
    expect(copy.exportLevel()).to.equal(level);
    receiver.apply(patch);
    expect(opened(copy.exportLevel()).getPointShape(3).color).to.equal('#ff8000ff');
  });
});
