import { Vec2 } from 'cc';
import { expect } from 'chai';
import { CurveTexture2D } from '../../extensions/curve-texture-2d/assets/index.ts';
import { boundsOf, hills, points } from '../support/shapes.mjs';
import { drawnMeshes, drawnTriangles, step, takeWarnings } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

describe('CurveTexture2D in edit mode', () => {
  afterEach(() => delete globalThis.cce);

  it('shows every chunk, reports changes, and asks for a repaint after an edit', async () => {
    const terrain = addTerrain({ controlPoints: hills(200), physicsOnOff: true });
    step();
    expect(drawnMeshes(terrain.node)).to.have.length(6);
    await new Promise((resolve) => setTimeout(resolve));
    const heard = [];
    globalThis.cce = { Engine: { repaintInEditMode: () => heard.push('repaint') } };
    terrain.on(CurveTexture2D.CHANGED, () => heard.push('changed'));
    terrain.setPoint(0, 0, 0);
    await new Promise((resolve) => setTimeout(resolve));
    step();
    expect(heard).to.eql(['repaint', 'changed']);
  });

  it('is restored by undo in either order, with frames between the writes', () => {
    const loop = points(0, 0, 300, 0, 300, 200, 0, 200);
    const copy = () => loop.map(({ x, y }) => new Vec2(x, y));
    const writes = [
      (t) => (t._points = copy()),
      (t) => (t.controlPoints = copy()),
      (t) => (t._closed = true),
      (t) => (t.closed = true),
    ];
    for (const order of [writes, writes.toReversed(), [writes[0], writes[2]]]) {
      const terrain = addTerrain({ controlPoints: hills(9), curveType: 2, renderMode: 1 });
      for (const write of order) {
        step();
        write(terrain);
      }
      terrain.onRestore();
      step();
      expect(terrain.length).to.equal(1000);
      expect(boundsOf(drawnTriangles(terrain.node).flat())).to.eql({ minX: 0, minY: 0, maxX: 300, maxY: 200 });
    }
  });

  it('keeps a bad value from the inspector, warns once and draws the rest', () => {
    const terrain = addTerrain({ controlPoints: points(0, 0, NaN, 5, 100, 0), thickness: -4 });
    step(3);
    expect(takeWarnings()).to.have.length(2);
    expect([terrain.thickness, terrain.controlPoints[1].x, terrain.length]).to.eql([-4, NaN, 100]);
  });

  it('reports a saved cycle, and follows once it is broken', () => {
    const [a, b] = [100, 200].map((x) => addTerrain({ controlPoints: points(0, 0, x, 0), syncOnOff: true }));
    [a.syncTarget, b.syncTarget] = [b.node, a.node];
    step(2);
    expect([takeWarnings().length, a.length, b.length]).to.eql([2, 100, 200]);
    b.syncOnOff = false;
    expect(a.length).to.equal(200);
  });
});
