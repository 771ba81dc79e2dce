import { Color, UIMeshRenderer } from 'cc';
import { expect } from 'chai';
import { TerrainDrawPath } from '../../extensions/curve-texture-2d/assets/base/index.ts';
import { makeMaterial, makeUnlit } from '../support/materials.mjs';
import { hills, points } from '../support/shapes.mjs';
import { drawnMeshes, drawnTriangles, makeFrame, stage, step } from '../support/stage.mjs';
import { addTerrain } from '../support/terrain.mjs';

const controlPoints = points(100, 300, 700, 300);

describe('drawing on native', () => {
  it('gives even a small terrain a MeshRenderer, with or without a Canvas', () => {
    for (const parent of [stage.canvas, stage.scene]) addTerrain({ controlPoints }, { parent });
    step();
    expect(drawnMeshes().map(({ isBatched }) => isBatched)).to.eql([false, false]);
  });

  it('allocates no render data while idle, moving or edited', () => {
    const terrain = addTerrain({ controlPoints });
    step(2);
    const before = UIMeshRenderer.nativeBytes;
    for (let frame = 0; frame < 10; frame++) {
      terrain.node.setPosition(frame, 0);
      terrain.setPoint(0, 100, 300 + frame);
      step();
    }
    expect(before).to.be.above(0);
    expect(UIMeshRenderer.nativeBytes).to.equal(before);
  });

  it('hands each new material to the batcher, and binds mainTexture only where there is one', () => {
    const terrain = addTerrain({ controlPoints, spFrame: makeFrame(8, 8) });
    const drawnWith = (properties) => (Object.assign(terrain, properties), step(), drawnMeshes()[0].material);
    const material = makeMaterial();
    step();
    expect(drawnWith({ material })).to.equal(material);
    expect(drawnWith({ alphaThreshold: 0.5 }).passes[0].textures).to.eql([]);
    expect(drawnWith({ material: makeUnlit() }).passes[0].textures).to.include(terrain.spFrame.getGFXTexture());
  });

  it('never reads back a texture that has been freed', () => {
    const terrain = addTerrain({ controlPoints, spFrame: makeFrame(8, 8) });
    step();
    terrain.spFrame.texture.reset({ width: 8, height: 8 });
    step();
    expect(drawnMeshes()[0].texture).to.equal(terrain.spFrame.getGFXTexture());
    terrain.spFrame.texture.destroy();
    step();
    expect(drawnMeshes()[0].texture.isDestroyed).to.equal(false);
  });

  it("keeps a batched terrain's own positions and colours, and stays within the index buffer", () => {
    const spFrame = makeFrame(16, 16, undefined, { rect: [1, 1, 8, 8] });
    const look = { controlPoints: hills(9), thickness: 150, spFrame, color: new Color(10, 20, 30, 40) };
    const [mesh, batched] = ['MESH', 'BATCHED'].map((path) => addTerrain({ ...look, drawPath: TerrainDrawPath[path] }));
    const corners = ({ node }) =>
      drawnTriangles(node).flatMap((triangle) => triangle.map(({ x, y, color }) => [x, y, color].join()));
    step();
    expect(corners(batched).length).to.be.above(16384);
    expect(corners(batched)).to.eql(corners(mesh));
    batched.thickness = mesh.thickness = 20;
    step();
    expect(corners(batched)).to.eql(corners(mesh));
  });
});
