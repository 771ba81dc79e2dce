// `contains` and `bounds`, against the triangles that are really drawn.
import { Rect, Vec2 } from 'cc';
import { expect } from 'chai';
import { StyledTerrain, TerrainStyle } from '../../extensions/curve-texture-2d/assets/index.ts';
import { boundsOf, coverCounter, hills, points, seeded } from '../support/shapes.mjs';
import { addNode, drawnTriangles, makeFrame, makeTexture, step } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

const FLAT = points(0, 0, 200, 0);

describe('the drawn area', () => {
  it('is the band with its offset, and as deep as the texture by default', () => {
    const terrain = addTerrain(
      { controlPoints: FLAT, spFrame: makeFrame(16, 48), offset: new Vec2(10, 5) },
      { x: 100 },
    );
    expect({ ...terrain.bounds }).to.eql({ ...new Rect(10, -43, 200, 48) });
    const inside = [
      [11, 4],
      [209, -42],
      [100, 6],
      [100, -44],
      [9, 0],
    ].map(([x, y]) => terrain.contains(x, y));
    expect(inside).to.eql([true, true, false, false, false]);
    expect([terrain.containsWorld(305, 0), terrain.containsWorld(105, 0)]).to.eql([true, false]);
  });

  it('is empty without a curve or at a scale of 0, and refuses what is not a number', () => {
    const terrain = addTerrain({ controlPoints: [] });
    expect([{ ...terrain.bounds }, terrain.contains(0, 0)]).to.eql([{ ...new Rect() }, false]);
    terrain.controlPoints = FLAT;
    terrain.node.setScale(0, 1, 1);
    expect([terrain.contains(9, -9), terrain.containsWorld(0, -9)]).to.eql([true, false]);
    expect(() => terrain.contains(NaN, 0)).to.throw('x must be a finite number');
    expect(() => terrain.containsWorld(0, '1')).to.throw('y must be a finite number');
  });

  it('is right far from the view, on an inactive node, and straight after an edit', () => {
    const terrain = addTerrain({ controlPoints: hills(3000), thickness: 50 });
    terrain.node.active = false;
    for (const i of [2990, 5, 1500, 2990]) {
      const { x, y } = terrain.controlPoints[i];
      expect([terrain.contains(x, y - 49), terrain.contains(x, y + 30)]).to.eql([true, false]);
      terrain.setPoint(i, x, y + 40);
      expect([terrain.contains(x, y - 49), terrain.contains(x, y + 30)]).to.eql([false, true]);
    }
  });

  it('lets go of a followed terrain when it is destroyed without having been enabled', () => {
    const target = addTerrain({ controlPoints: FLAT });
    const follower = addTerrain({ enabled: false, syncTarget: target.node, syncOnOff: true });
    step();
    const { listeners } = target.core.surface;
    const before = listeners.length;
    expect(follower.contains(100, -5)).to.equal(true);
    follower.node.destroy();
    step();
    expect(listeners).to.have.length(before);
  });

  it('agrees with what is drawn, for seeded shapes, modes, art and transforms', () => {
    const style = Object.assign(addNode().addComponent(TerrainStyle), { sheet: makeTexture(512, 512) });
    const inAtlas = makeFrame(128, 128, undefined, { rect: [8, 8, 50, 30] });
    for (let seed = 1; seed <= 24; seed++) {
      const random = seeded(seed);
      const between = (min, max) => min + (max - min) * random();
      const controlPoints = [0, 1, 2, 3, 4].map((i) => {
        const [angle, radius] = [-1.2 * i, between(50, 140)];
        return new Vec2(radius * Math.cos(angle), radius * Math.sin(angle));
      });
      const look = { renderMode: seed % 3, spFrame: seed % 2 ? inAtlas : null, thickness: between(5, 60) };
      const loop = { closed: seed % 4 < 2, sortInXDirection: false, fillFrame: seed % 8 < 4 ? inAtlas : null };
      const terrain = addTerrain({ ...loop, ...look, controlPoints }, { x: 400, y: 300 });
      if (seed % 5 === 0) Object.assign(terrain.addComponent(StyledTerrain), { style });
      step();
      const { minX, minY, maxX, maxY } = boundsOf(drawnTriangles(terrain.node).flat());
      const { x, y, width, height } = terrain.bounds;
      [minX - 400, minY - 300, maxX - minX, maxY - minY].forEach((value, i) =>
        expect([x, y, width, height][i], `seed ${seed}`).to.be.closeTo(value, 0.01),
      );

      terrain.node.angle = between(0, 360);
      terrain.node.setScale(between(-1.2, -0.5), between(0.5, 1.2), 1);
      step();
      const covers = coverCounter(drawnTriangles(terrain.node));
      const probes = Array.from({ length: 200 }, () => ({ x: between(230, 570), y: between(130, 470) }));
      expect(
        probes.map((at) => terrain.containsWorld(at.x, at.y)),
        `seed ${seed}`,
      ).to.eql(probes.map((at) => covers(at) > 0));
      terrain.node.active = false;
    }
  });
});
