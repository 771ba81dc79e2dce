import { List } from '../geometry/buffers';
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
  const { positions, uvs, colors, indices, indexCount, repeatU, repeatV, originX, originY, isWhite } = source;
  const parts: MeshData[] = [];
  // Each vertex's index in the part that is being filled, or -1.
  const places = new Int32Array(source.vertexCount);
  for (let at = 0; at < indexCount;) {
    const part = spare[parts.length] ?? new MeshData();
    parts.push(part);
    part.clear(source.texture);
    Object.assign(part, { repeatU, repeatV, originX, originY, isWhite }).bounds.copy(source.bounds);
    places.fill(-1);
    while (at < indexCount && part.vertexCount + 3 <= MAX_16_BIT_VERTICES) {
      part.reserve(3, 3);
      for (const end = at + 3; at < end; at++) {
        const from = indices[at];
        if (places[from] < 0) {
          const to = (places[from] = part.vertexCount++);
          part.positions[3 * to] = positions[3 * from];
          part.positions[3 * to + 1] = positions[3 * from + 1];
          part.uvs[2 * to] = uvs[2 * from];
          part.uvs[2 * to + 1] = uvs[2 * from + 1];
          part.colors[to] = colors[from];
        }
        part.indices[part.indexCount++] = places[from];
      }
    }
  }
  return parts;
}
