// Reads back what the renderer would draw: the model's own mesh and index count, not what the product meant to send.
import { gfx, MeshRenderer, pipeline, UIMeshRenderer, UIOpacity, Vec3 } from 'cc';
import { stage } from './scene.mjs';

/** A function from a vertex's index to the numbers of one attribute, with bytes scaled to 0..1. */
function attributeReader(mesh, primitive, name) {
  const bundle = primitive.vertexBundelIndices
    .map((index) => mesh.struct.vertexBundles[index])
    .find(({ attributes }) => attributes[0].name === name);
  if (!bundle) return () => [];
  const { offset, stride } = bundle.view;
  const at = (vertex) => mesh.data.byteOffset + offset + vertex * stride;
  return bundle.attributes[0].format === gfx.Format.RGBA8
    ? (vertex) => Array.from(new Uint8Array(mesh.data.buffer, at(vertex), 4), (byte) => byte / 255)
    : (vertex) => Array.from(new Float32Array(mesh.data.buffer, at(vertex), stride / 4));
}

function trianglesOf({ subMesh, inputAssembler }, worldMatrix) {
  const { mesh, subMeshIdx } = subMesh;
  const primitive = mesh.struct.primitives[subMeshIdx];
  const [position, uv, color] = ['a_position', 'a_texCoord', 'a_color'].map((name) =>
    attributeReader(mesh, primitive, name),
  );
  const { offset, stride } = primitive.indexView;
  const Indices = stride === 2 ? Uint16Array : Uint32Array;
  const indices = new Indices(mesh.data.buffer, mesh.data.byteOffset + offset, inputAssembler.indexCount);
  const vertexAt = (index) => {
    const { x, y } = new Vec3(...position(index)).transformMat4(worldMatrix);
    const [u, v] = uv(index);
    return { x, y, u, v, color: color(index).map((channel) => Math.round(channel * 255)) };
  };
  const triangles = [];
  for (let i = 0; i + 2 < indices.length; i += 3) {
    const corners = [indices[i], indices[i + 1], indices[i + 2]];
    if (new Set(corners).size === 3) triangles.push(corners.map(vertexAt));
  }
  return triangles;
}

function isDrawn({ node, model, enabled }) {
  if (!node.activeInHierarchy || !model?.enabled) return false;
  if (!node.getComponent(UIMeshRenderer)) return enabled;
  for (let ancestor = node; ancestor; ancestor = ancestor.parent) {
    if (ancestor.getComponent(UIOpacity)?.opacity === 0) return false;
  }
  return true;
}

/**
 * One `{ node, renderer, texture, sampler, triangles }` for each submesh drawn on or under `root`, in sibling order.
 * `texture` is the bound gfx texture, to compare with `texture2D.getGFXTexture()`.
 */
export function drawnMeshes(root = stage.scene) {
  const binding = pipeline.ModelLocalBindings.SAMPLER_SPRITE;
  const renderers = root.getComponentsInChildren(MeshRenderer).filter(isDrawn);
  return renderers
    .filter(({ node }) => (node.layer & stage.camera.visibility) !== 0)
    .flatMap((renderer) =>
      renderer.model.subModels.map((subModel) => ({
        node: renderer.node,
        renderer,
        texture: subModel.descriptorSet.getTexture(binding),
        sampler: subModel.descriptorSet.getSampler(binding),
        triangles: trianglesOf(subModel, renderer.node.worldMatrix),
      })),
    );
}

/**
 * Every triangle drawn on or under `root`, as three `{ x, y, u, v, color: [r, g, b, a] }` in world pixels and 0..255.
 * Placeholder triangles that repeat an index are left out.
 */
export function drawnTriangles(root) {
  return drawnMeshes(root).flatMap((mesh) => mesh.triangles);
}
