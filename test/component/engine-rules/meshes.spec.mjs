import { instantiate, Material, MeshRenderer, pipeline, UIMeshRenderer, utils } from 'cc';
import { expect } from 'chai';
import {
  addNode,
  drawnMeshes,
  drawnTriangles,
  liveResources,
  makeFrame,
  makeTexture,
  step,
  takeErrors,
} from '../../support/stage.mjs';

const BINDING = pipeline.ModelLocalBindings.SAMPLER_SPRITE;
const CAPACITY = { maxSubMeshes: 1, maxSubMeshVertices: 6, maxSubMeshIndices: 30 };

/** `count` triangles in a row, the first with its corner at (x, 0). */
function triangles(count, x = 0) {
  const each = (values) => Array.from({ length: count }, (_, i) => values(x + i * 10)).flat();
  return {
    positions: new Float32Array(each((left) => [left, 0, 0, left + 10, 0, 0, left, 10, 0])),
    uvs: new Float32Array(each(() => [0, 1, 1, 1, 0, 0])),
    colors: new Float32Array(count * 12).fill(1),
    indices16: Uint16Array.from({ length: count * 3 }, (_, i) => i),
  };
}

const meshOf = (geometry) => utils.MeshUtils.createDynamicMesh(0, geometry, undefined, CAPACITY);

function spriteMaterial() {
  const material = new Material();
  material.initialize({ effectName: 'for2d/builtin-sprite', defines: { USE_TEXTURE: true, USE_LOCAL: true } });
  return material;
}

function addRenderer(mesh = meshOf(triangles(1))) {
  const renderer = addNode('mesh', { x: 100, y: 200 }).addComponent(MeshRenderer);
  renderer.setSharedMaterial(spriteMaterial(), 0);
  renderer.mesh = mesh;
  renderer.onGeometryChanged();
  renderer.addComponent(UIMeshRenderer);
  return renderer;
}

describe('engine rules: dynamic meshes', () => {
  it('reads back world positions, UVs and colours', () => {
    addRenderer();
    const color = [255, 255, 255, 255];
    expect(drawnTriangles()).to.eql([
      [
        { x: 100, y: 200, u: 0, v: 1, color },
        { x: 110, y: 200, u: 1, v: 1, color },
        { x: 100, y: 210, u: 0, v: 0, color },
      ],
    ]);
  });

  it('draws the old count until onGeometryChanged, and the whole capacity after `mesh =`', () => {
    const renderer = addRenderer(meshOf(triangles(2)));
    const { mesh } = renderer;
    mesh.updateSubMesh(0, triangles(1));
    expect(drawnTriangles()).to.have.length(2);
    renderer.onGeometryChanged();
    expect(drawnTriangles()).to.have.length(1);
    renderer.mesh = mesh;
    expect(drawnTriangles()).to.have.length(2);
  });

  it('keeps the old mesh when given a new one while inactive', () => {
    const renderer = addRenderer();
    renderer.node.active = false;
    expect(drawnTriangles()).to.eql([]);
    renderer.mesh = meshOf(triangles(1, 50));
    renderer.node.active = true;
    expect(drawnTriangles()[0][0].x).to.equal(100);
  });

  it('never grows', () => {
    const mesh = meshOf(triangles(1));
    mesh.updateSubMesh(0, triangles(3));
    expect(takeErrors().join()).to.contain('WebGL error');
    expect(() => mesh.updateSubMesh(0, { ...triangles(1), indices16: new Uint16Array(33) })).to.throw(RangeError);
  });

  it('fixes its streams and index width at creation', () => {
    const wide = { ...triangles(1), indices16: undefined, indices32: new Uint32Array(3) };
    expect(() => meshOf(triangles(1)).updateSubMesh(0, wide)).to.throw(TypeError);
    expect(() => meshOf(triangles(0)).updateSubMesh(0, triangles(1))).to.throw(TypeError);
  });

  it("frees neither the mesh nor the material instance with the renderer's node", () => {
    const renderer = addRenderer();
    const { mesh, material } = renderer;
    renderer.node.destroy();
    step();
    const before = liveResources();
    mesh.destroy();
    material.destroy();
    const after = liveResources();
    expect([before.meshBuffers - after.meshBuffers, before.uniformBuffers - after.uniformBuffers]).to.eql([4, 1]);
  });

  it('shares the mesh with a clone', () => {
    const renderer = addRenderer();
    expect(instantiate(renderer.node).getComponent(MeshRenderer).mesh === renderer.mesh).to.equal(true);
  });
});

describe('engine rules: the sprite texture binding', () => {
  function survives(renderer, change) {
    const texture = makeTexture(2, 2);
    const { descriptorSet } = renderer.model.subModels[0];
    descriptorSet.bindTexture(BINDING, texture.getGFXTexture());
    descriptorSet.bindSampler(BINDING, texture.getGFXSampler());
    descriptorSet.update();
    change();
    return drawnMeshes(renderer.node)[0].texture === texture.getGFXTexture();
  }

  it('is lost in the first update, on a new mesh and on a new material', () => {
    const renderer = addRenderer();
    expect(survives(renderer, step)).to.equal(false);
    expect(survives(renderer, () => (renderer.mesh = meshOf(triangles(1))))).to.equal(false);
    expect(survives(renderer, () => renderer.setSharedMaterial(spriteMaterial(), 0))).to.equal(false);
  });

  it('outlasts frames, updates and deactivation once the shader is recompiled', () => {
    const renderer = addRenderer();
    renderer.material.recompileShaders({ CC_FORCE_FORWARD_SHADING: true });
    const churn = () => {
      renderer.mesh.updateSubMesh(0, triangles(2));
      renderer.onGeometryChanged();
      renderer.node.active = false;
      renderer.node.active = true;
      step(2);
    };
    expect(survives(renderer, churn)).to.equal(true);
  });
});

describe('engine rules: sprite frames', () => {
  it("orders the corners of a frame, and reports its texture's size", () => {
    const texels = (rotated) =>
      makeFrame(64, 64, undefined, { rect: [8, 16, 32, 16], rotated }).uv.map((uv) => uv * 64);
    expect(texels(false)).to.eql([8, 32, 40, 32, 8, 16, 40, 16]);
    expect(texels(true)).to.eql([8, 16, 8, 48, 24, 16, 24, 48]);
    expect(makeFrame(64, 32, undefined, { rect: [0, 0, 4, 4] }).width).to.equal(64);
  });
});
