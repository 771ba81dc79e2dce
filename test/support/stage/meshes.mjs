// Reads back what the renderer would draw: a model's own mesh or the batcher's buffer, not what the product meant to send.
import { gfx, Mat4, MeshRenderer, pipeline, RenderRoot2D, UIMeshRenderer, UIOpacity, Vec3 } from 'cc';
import { NATIVE } from 'cc/env';
import { stage } from './scene.mjs';

const PATCH = 'CurveTexture2DPatch';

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
  return gather(indices, vertexAt);
}

function gather(indices, vertexAt) {
  const triangles = [];
  for (let i = 0; i + 2 < indices.length; i += 3) {
    const corners = [indices[i], indices[i + 1], indices[i + 2]];
    if (new Set(corners).size === 3) triangles.push(corners.map(vertexAt));
  }
  return triangles;
}

function batchedTriangles({ renderData: { chunk, indices } }) {
  const vertices = chunk.vertexAccessor.getVertexBuffer(chunk.bufferId);
  return gather(NATIVE ? chunk.ib : indices, (index) => {
    const [x, y, , u, v, ...color] = vertices.subarray(9 * index, 9 * index + 9);
    return { x, y, u, v, color: color.map((channel) => Math.round(channel * 255)) };
  });
}

const lineOf = (node) => (node ? [node, ...lineOf(node.parent)] : []);
const isFadedOut = (node) => lineOf(node).some((each) => each.getComponent(UIOpacity)?.opacity === 0);
const isUnderRoot = (node) => lineOf(node).some((each) => each.getComponent(RenderRoot2D)?.enabled);

function modelMeshes(node) {
  const renderer = MeshRenderer && node.getComponent(MeshRenderer);
  if (!renderer?.model?.enabled) return [];
  const ui = node.getComponent(UIMeshRenderer);
  if (ui ? isFadedOut(node) || (NATIVE && !isUnderRoot(node)) : !renderer.enabled) return [];
  const material = ui && NATIVE ? ui.renderData?.material : renderer.getRenderMaterial(0);
  const takesWorld = material?.effectName === 'for2d/builtin-sprite' && !material.passes[0].defines.USE_LOCAL;
  const binding = pipeline.ModelLocalBindings.SAMPLER_SPRITE;
  return renderer.model.subModels.map((subModel) => ({
    node,
    renderer,
    material,
    isBatched: false,
    texture: subModel.descriptorSet.getTexture(binding),
    sampler: subModel.descriptorSet.getSampler(binding),
    triangles: trianglesOf(subModel, takesWorld ? new Mat4() : node.worldMatrix),
  }));
}

/** A mesh that is split over several patches counts as one. */
function batchedMeshes(node) {
  const renderer = node.getComponent(PATCH);
  if (!renderer?._renderFlag || node.parent.getComponent(PATCH) || isFadedOut(node) || !isUnderRoot(node)) return [];
  const { frame, material } = renderer.renderData;
  const triangles = node
    .getComponentsInChildren(PATCH)
    .flatMap((patch) => (patch._renderFlag ? batchedTriangles(patch) : []));
  return [
    {
      node,
      renderer,
      material,
      isBatched: true,
      texture: frame.getGFXTexture(),
      sampler: frame.getGFXSampler(),
      triangles,
    },
  ];
}

/**
 * One `{ node, renderer, material, isBatched, texture, sampler, triangles }` for each mesh drawn on or under `root`, on
 * either path, in sibling order. `texture` is the bound gfx texture, to compare with `texture2D.getGFXTexture()`.
 */
export function drawnMeshes(root = stage.scene) {
  if (root !== stage.scene && !root.activeInHierarchy) return [];
  const isSeen = (root.layer & stage.camera.visibility) !== 0;
  const own = isSeen ? [...modelMeshes(root), ...batchedMeshes(root)] : [];
  return [...own, ...root.children.flatMap((child) => drawnMeshes(child))];
}

/**
 * Every triangle drawn on or under `root`, as three `{ x, y, u, v, color: [r, g, b, a] }` in world pixels and 0..255.
 * Placeholder triangles that repeat an index are left out.
 */
export function drawnTriangles(root) {
  return drawnMeshes(root).flatMap((mesh) => mesh.triangles);
}
