import { List } from '../../base/geometry/buffers';
import { MeshData } from '../../base/mesh/mesh-data';

/** Beyond this, copying a batch for each edit would cost more than a draw call does. */
const MAX_BATCH_VERTICES = 60000;

/** Joins neighbouring meshes that share a texture, so that they take one draw call and still draw in order. */
export class MeshBatcher {
  readonly meshes = new List<MeshData>();
  private readonly batches: { mesh: MeshData; sources: MeshData[]; versions: number[] }[] = [];

  batch(sources: MeshData[]): void {
    this.meshes.clear();
    let used = 0;
    for (let from = 0, to = 1; from < sources.length; from = to++) {
      let vertices = sources[from].vertexCount;
      while (to < sources.length && drawAlike(sources[from], sources[to])) {
        vertices += sources[to].vertexCount;
        if (vertices > MAX_BATCH_VERTICES) break;
        to++;
      }
      this.meshes.push(to - from === 1 ? sources[from] : this.join(used++, sources.slice(from, to)));
    }
    this.batches.length = used;
  }

  private join(index: number, sources: MeshData[]): MeshData {
    const old = this.batches[index];
    const isSame = (source: MeshData, i: number): boolean =>
      source === old.sources[i] && source.version === old.versions[i];
    if (old && old.sources.length === sources.length && sources.every(isSame)) return old.mesh;
    const mesh = old ? old.mesh : new MeshData();
    this.batches[index] = { mesh, sources, versions: sources.map(({ version }) => version) };
    const { texture, repeatU, repeatV, originX, originY } = sources[0];
    mesh.clear(texture);
    Object.assign(mesh, { repeatU, repeatV, originX, originY }).bounds.clear();
    for (const source of sources) append(mesh, source);
    return mesh;
  }
}

function drawAlike(a: MeshData, b: MeshData): boolean {
  return a.texture === b.texture && a.repeatU === b.repeatU && a.repeatV === b.repeatV;
}

function append(mesh: MeshData, source: MeshData): void {
  const { vertexCount, indexCount } = source;
  const first = mesh.vertexCount;
  mesh.reserve(vertexCount, indexCount);
  for (let i = 0; i < vertexCount; i++) {
    mesh.positions[3 * (first + i)] = source.positions[3 * i] + (source.originX - mesh.originX);
    mesh.positions[3 * (first + i) + 1] = source.positions[3 * i + 1] + (source.originY - mesh.originY);
  }
  mesh.uvs.set(source.uvs.subarray(0, 2 * vertexCount), 2 * first);
  mesh.colors.set(source.colors.subarray(0, vertexCount), first);
  const { indices } = source;
  for (let i = 0; i < indexCount; i += 3)
    mesh.addTriangle(first + indices[i], first + indices[i + 1], first + indices[i + 2]);
  mesh.vertexCount += vertexCount;
  mesh.bounds.addBox(source.bounds);
  mesh.overflowed = mesh.overflowed || source.overflowed;
}
