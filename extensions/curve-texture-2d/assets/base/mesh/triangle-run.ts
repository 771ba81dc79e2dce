import { reserve } from '../geometry/buffers';
import type { MeshData } from './mesh-data';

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
