import { Color, Vec2 } from 'cc';
import { expect } from 'chai';
import {
  CurveTexture2D,
  CurveType,
  InkField,
  InkSurface,
  TerrainCap,
} from '../../extensions/curve-texture-2d/assets/index.ts';
import { points } from '../support/shapes.mjs';
import { addNode, drawnTriangles, makeFrame, saveAndLoad, step } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

const LINE = points(200, 300, 600, 300);
const DOWN = { x: 0, y: -1 };

describe('the settings of the art', () => {
  it('are saved with a scene, and so are the colours of points', () => {
    const terrain = addTerrain({
      textureScale: new Vec2(2, 3),
      textureOffset: new Vec2(4, 5),
      textureAngle: 30,
      flatBottom: true,
      fillColor: new Color(255, 0, 0),
      bottomColor: new Color(0, 0, 255),
      feather: 2,
      caps: TerrainCap.ROUND,
    });
    terrain.setPointShape(1, { color: new Color(10, 20, 30, 240) });
    const copy = saveAndLoad(terrain.node).getComponent(CurveTexture2D);
    expect(copy.exportLevel()).to.equal(terrain.exportLevel()).and.include('"color":"#0a141ef0"');
    expect([copy.textureScale instanceof Vec2, copy.fillColor instanceof Color]).to.eql([true, true]);
  });

  it('belong to one terrain, and keep no object that they are given', () => {
    const [one, other] = [addTerrain(), addTerrain()];
    const [offset, color] = [new Vec2(4, 5), new Color(1, 2, 3)];
    Object.assign(one, { textureOffset: offset, fillColor: color });
    offset.x = color.r = 99;
    expect([one.textureOffset.x, one.fillColor.r, other.textureOffset.x, other.fillColor.r]).to.eql([4, 1, 0, 255]);
  });

  it('refuse bad values by name, and change nothing', () => {
    const terrain = addTerrain();
    const level = terrain.exportLevel();
    const bad = { textureScale: new Vec2(1, 0), textureOffset: { x: 1, y: '2' }, fillColor: 'red', capFrame: {} };
    for (const [name, value] of Object.entries(bad)) expect(() => (terrain[name] = value)).to.throw(name);
    expect(() => terrain.setPointShape(0, { color: { r: NaN, g: 0, b: 0 } })).to.throw('shape.color');
    expect(terrain.exportLevel()).to.equal(level);
  });

  it('give an inserted point the colour of its place', () => {
    const terrain = addTerrain({ controlPoints: LINE });
    terrain.setPointShape(0, { color: new Color(55, 255, 255) });
    expect(terrain.getPointShape(terrain.insertPoint(1, 300, 300)).color.r).to.equal(105);
  });

  it('scroll without a new look, mesh, collider plan or area', () => {
    const terrain = addTerrain({ controlPoints: LINE, spFrame: makeFrame(16, 16), physicsOnOff: true });
    const { core } = terrain;
    const parts = () => (
      step(),
      [core.look, core.mesh, core.solid, core.area, core.area.mesh.meshes.items[0]?.version]
    );
    step();
    terrain.contains(300, 295);
    const before = parts();
    const { version } = core.mesh.meshes.items[0];
    terrain.textureOffset = new Vec2(3, 0);
    expect(terrain.contains(300, 295)).to.equal(true);
    expect(parts()).to.have.ordered.members(before);
    expect(core.mesh.meshes.items[0].version).to.be.above(version);
  });

  it('fit no more repeats to a hairline, as at the end of a tween, than to a band of 1 px', () => {
    const spFrame = makeFrame(128, 128, undefined, { rect: [8, 8, 32, 32] });
    const terrain = addTerrain({ controlPoints: LINE, spFrame, renderMode: 1, fitThickness: true });
    const verticesAt = (thickness) => {
      terrain.thickness = thickness;
      step();
      return terrain.core.mesh.meshes.items[0].vertexCount;
    };
    expect(verticesAt(0.05)).to.be.at.most(verticesAt(1));
  });

  it('take ink on caps, flat bottoms and plain fills, and none on a feather', () => {
    const field = Object.assign(addNode('Field').addComponent(InkField), { flowSteps: 0 });
    const terrain = addTerrain({ controlPoints: LINE, renderMode: 2, thickness: 100 }, { parent: field.node });
    terrain.addComponent(InkSurface);
    const takesInk = (change, x, y) => {
      Object.assign(terrain, change);
      step();
      field.clear();
      field.splat(1, { x, y }, DOWN, 200);
      return field.ownerAt({ x, y }) === 1;
    };
    const loop = { closed: true, controlPoints: points(100, 500, 700, 500, 700, 100, 100, 100), thickness: 10 };
    expect([
      takesInk({ feather: 40 }, 180, 300),
      takesInk({ caps: TerrainCap.ROUND }, 180, 300),
      takesInk({ renderMode: 0 }, 400, 170),
      takesInk({ flatBottom: true }, 400, 170),
      takesInk({ ...loop, renderMode: 1, curveType: 2 }, 400, 450),
      takesInk({ filled: true }, 400, 450),
    ]).to.eql([false, true, false, true, false, true]);
  });
});

describe('bottomColor where the depth changes fast', () => {
  const CASES = {
    'down to a base line': [{ flatBottom: true, baseLine: 10 }, [], ({ x }) => 90 + (2 * x) / 3],
    'with a width': [{ thickness: 90 }, [{}, { width: 3 }], (_, top, bottom) => top - bottom],
  };
  for (const [name, [properties, shapes, depthAt]] of Object.entries(CASES)) {
    it(`has no crease or streaks ${name}`, () => {
      const terrain = addTerrain({ ...properties, curveType: CurveType.LINEAR, bottomColor: new Color(0, 0, 0) });
      terrain.setPoints([new Vec2(0, 100), new Vec2(300, 300)], shapes);
      step();
      const triangles = drawnTriangles(terrain.node);
      const corners = triangles.flat();
      const bottomAt = (x) => Math.min(...corners.filter((corner) => Math.abs(corner.x - x) < 1e-3).map(({ y }) => y));
      for (const [a, b, c] of triangles) {
        // The error is largest half way along a diagonal.
        for (const [from, to] of [
          [a, b],
          [b, c],
          [c, a],
        ]) {
          const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
          const top = 100 + (2 * middle.x) / 3;
          const depth = depthAt(middle, top, (bottomAt(from.x) + bottomAt(to.x)) / 2);
          expect((from.color[0] + to.color[0]) / 2).to.be.closeTo(255 * (1 - (top - middle.y) / depth), 3);
        }
      }
    });
  }
});
