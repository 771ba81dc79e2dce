import { List, reserve } from '../geometry/buffers';
import { MAX_16_BIT_VERTICES, MeshData } from './mesh-data';

/** Cuts up the meshes that have outgrown 16-bit indices, which are all that some WebGL 1 devices can draw. */
export class MeshSplitter {
  private readonly meshes = new List<MeshData>();
  private readonly known = new WeakMap<MeshData, { version: number; parts: MeshData[] }>();

  /** The same triangles in the same order. A mesh is cut again only when it has changed. The list is reused. */
  split(sources: List<MeshData>): List<MeshData> {
    const { meshes, known } = this;
    meshes.clear();
    for (let i = 0; i < sources.count; i++) {
      const source = sources.items[i];
      if (source.indices instanceof Uint16Array) {
        meshes.push(source);
        continue;
      }
      let entry = known.get(source);
      if (entry?.version !== source.version) {
        known.set(source, (entry = { version: source.version, parts: cut(source, entry?.parts ?? []) }));
      }
      for (let j = 0; j < entry.parts.length; j++) meshes.push(entry.parts[j]);
    }
    return meshes;
  }
}

function cut(source: MeshData, spare: MeshData[]): MeshData[] {
  const { positions, uvs, colors, indexCount, repeatU, repeatV, originX, originY, isWhite } = source;
  const parts: MeshData[] = [];
  const run = new TriangleRun();
  for (let at = 0; at < indexCount; at += run.indexCount) {
    const part = spare[parts.length] ?? new MeshData();
    parts.push(part);
    part.clear(source.texture);
    Object.assign(part, { repeatU, repeatV, originX, originY, isWhite }).bounds.copy(source.bounds);
    run.take(source, at, MAX_16_BIT_VERTICES);
    part.reserve(run.vertexCount, run.indexCount);
    part.indices.set(run.indices.subarray(0, run.indexCount));
    part.indexCount = run.indexCount;
    part.vertexCount = run.vertexCount;
    for (let to = 0; to < run.vertexCount; to++) {
      const from = run.vertices[to];
      part.positions[3 * to] = positions[3 * from];
      part.positions[3 * to + 1] = positions[3 * from + 1];
      part.uvs[2 * to] = uvs[2 * from];
      part.uvs[2 * to + 1] = uvs[2 * from + 1];
      part.colors[to] = colors[from];
    }
  }
  return parts;
}

/** Consecutive triangles of a mesh, with their vertices numbered from 0. The arrays are longer than what is in use. */
export class TriangleRun {
  /** The mesh's index of each vertex. */
  vertices = new Uint32Array(0);
  vertexCount = 0;
  /** Three places in `vertices` for each triangle. */
  indices = new Uint16Array(0);
  indexCount = 0;
  /** The reverse of `vertices`. It is never cleared: an entry counts only if `vertices` agrees. */
  private places = new Uint32Array(0);

  /** Takes as many triangles as fit, from index `from` on. */
  take(data: MeshData, from: number, maxVertices: number, maxIndices = Infinity): void {
    const end = Math.min(data.indexCount, from + maxIndices - 2);
    const vertices = (this.vertices = reserve(this.vertices, maxVertices));
    const indices = (this.indices = reserve(this.indices, end + 2 - from));
    const places = (this.places = reserve(this.places, data.vertexCount));
    let count = 0;
    let at = from;
    while (at < end && count + 3 <= maxVertices) {
      for (const last = at + 3; at < last; at++) {
        const vertex = data.indices[at];
        if (places[vertex] >= count || vertices[places[vertex]] !== vertex) {
          places[vertex] = count;
          vertices[count++] = vertex;
        }
        indices[at - from] = places[vertex];
      }
    }
    this.vertexCount = count;
    this.indexCount = at - from;
  }
}
