import { expect } from 'chai';
import { List } from '../../extensions/curve-texture-2d/assets/base/geometry/buffers.ts';
import { createRandom } from '../../extensions/curve-texture-2d/assets/features/random/random.ts';
import { MeshData, MeshSplitter } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-data.ts';

/** Triangles that share vertices, near and far. Each vertex has its number in every field. */
function fill(mesh, vertexCount) {
  const random = createRandom(vertexCount);
  mesh.clear('texture');
  mesh.reserve(vertexCount, 3 * vertexCount);
  for (let i = 0; i < vertexCount; i++) {
    mesh.positions.set([i, -i], 3 * i);
    mesh.uvs.set([i + 0.25, i + 0.5], 2 * i);
    mesh.colors[i] = i;
    mesh.indices.set([i, (i + 1) % vertexCount, Math.floor(random() * vertexCount)], 3 * i);
  }
  return Object.assign(mesh, { vertexCount, indexCount: 3 * vertexCount, originX: 4096, repeatU: true });
}

const cornersOf = (meshes) =>
  meshes
    .flatMap(({ positions, uvs, colors, indices, indexCount }) =>
      Array.from(
        indices.subarray(0, indexCount),
        (i) => positions[3 * i] - positions[3 * i + 1] + uvs[2 * i] + 2 * uvs[2 * i + 1] + colors[i],
      ),
    )
    .join();

function split(splitter, ...meshes) {
  const list = new List();
  meshes.forEach((mesh) => list.push(mesh));
  return splitter.split(list).toArray();
}

describe('MeshSplitter', () => {
  it('keeps every triangle in order, within 16-bit indices, as a mesh grows and shrinks', () => {
    const [splitter, mesh, small] = [new MeshSplitter(), new MeshData(), fill(new MeshData(), 5)];
    for (const count of [65535, 65536, 100000, 10]) {
      const parts = split(splitter, fill(mesh, count), small);
      expect(parts.at(-1)).to.equal(small);
      expect(cornersOf(parts) === cornersOf([mesh, small]), `${count} vertices`).to.equal(true);
      for (const part of parts) {
        expect(part.vertexCount).to.be.at.most(65535);
        expect(part.indices.BYTES_PER_ELEMENT).to.equal(2);
        expect([part.texture, part.originX, part.repeatU]).to.eql(['texture', 4096, true]);
      }
    }
  });

  it('does nothing for a mesh that has not changed', () => {
    const [splitter, mesh] = [new MeshSplitter(), fill(new MeshData(), 70000)];
    const [first] = split(splitter, mesh);
    const { version } = first;
    expect(split(splitter, mesh)[0] === first && first.version === version).to.equal(true);
  });
});
