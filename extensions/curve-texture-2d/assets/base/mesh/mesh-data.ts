import { Box } from '../geometry/box';
import { List, reserve } from '../geometry/buffers';
import type { Rgba } from '../terrain/schema';

export const WHITE = 0xffffffff;
export const MAX_16_BIT_VERTICES = 65535;

/** Four bytes in the order that a vertex buffer wants them on little-endian hosts. */
export function packColor(r: number, g: number, b: number, a: number): number {
  return ((a << 24) | (b << 16) | (g << 8) | r) >>> 0;
}

export function packRgba({ r, g, b, a }: Readonly<Rgba>): number {
  return packColor(r, g, b, a);
}

export function multiplyColors(a: number, b: number): number {
  let product = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    product |= Math.round((((a >>> shift) & 255) * ((b >>> shift) & 255)) / 255) << shift;
  }
  return product >>> 0;
}

/** Counter-clockwise triangles with one texture, ready to upload. The arrays are longer than what is in use. */
export class MeshData {
  /** x, y, 0 for each vertex, from the origin: 32-bit floats are too coarse far from it. */
  positions = new Float32Array(64 * 3);
  uvs = new Float32Array(64 * 2);
  /** See `packColor`. */
  colors = new Uint32Array(64);
  indices: Uint16Array | Uint32Array = new Uint16Array(192);
  vertexCount = 0;
  indexCount = 0;
  /** In the terrain's space. */
  originX = 0.5;
  originY = 0.5;
  /** Holds every vertex, in the terrain's space. */
  readonly bounds = new Box();
  /** A `Tile.texture`. */
  texture: unknown = null;
  /** Whether the sampler must repeat. Else it must clamp. */
  repeatU = false;
  repeatV = false;
  /** A repeat was too small to cut the mesh at every one, and is drawn stretched. */
  overflowed = false;
  /** In the terrain's space. A mesh of very many tiles gets only those in here. See `followView`. */
  window: Box | null = null;
  /** It depends on `window`, and must be painted again when that changes. */
  isWindowed = false;
  /** Every colour is `WHITE`, so a host that has uploaded enough of those need not do so again. */
  isWhite = false;
  /** Changes whenever anything above does. */
  version = 0;

  /** Starts again, empty. */
  clear(texture: unknown): void {
    this.vertexCount = this.indexCount = 0;
    this.texture = texture;
    this.repeatU = this.repeatV = this.overflowed = this.isWindowed = this.isWhite = false;
    this.version++;
  }

  /** Makes room for this many more. The arrays may be replaced. */
  reserve(vertices: number, indices: number): void {
    const count = this.vertexCount + vertices;
    if (count > this.colors.length) {
      this.colors = reserve(this.colors, count);
      this.positions = reserve(this.positions, 3 * this.colors.length);
      this.uvs = reserve(this.uvs, 2 * this.colors.length);
    }
    if (count > MAX_16_BIT_VERTICES && this.indices instanceof Uint16Array)
      this.indices = new Uint32Array(this.indices);
    if (this.indexCount + indices > this.indices.length)
      this.indices = reserve(this.indices, this.indexCount + indices);
  }

  /** Adds a triangle, unless rounding to 32 bits has left it without area or turned it over. */
  addTriangle(a: number, b: number, c: number): void {
    const { positions: p, indices } = this;
    const x = p[3 * a];
    const y = p[3 * a + 1];
    if ((p[3 * b] - x) * (p[3 * c + 1] - y) <= (p[3 * b + 1] - y) * (p[3 * c] - x)) return;
    indices[this.indexCount] = a;
    indices[this.indexCount + 1] = b;
    indices[this.indexCount + 2] = c;
    this.indexCount += 3;
  }

  /** Joins each pair of vertices, from `first` on, to the pair before it. `turn` is -1 if the strip runs clockwise. */
  addColumns(first: number, end: number, turn: number): void {
    const { positions: p, indices } = this;
    let count = this.indexCount;
    let left = turn > 0 ? first - 2 : first;
    let right = turn > 0 ? first : first - 2;
    for (let top = first; top < end; top += 2, left += 2, right += 2) {
      const l = 3 * left;
      const r = 3 * right;
      // Both triangles share the diagonal, so it is read once. The test is that of `addTriangle`.
      const x = p[l + 3];
      const y = p[l + 4];
      const dx = p[r] - x;
      const dy = p[r + 1] - y;
      if (dx * (p[l + 1] - y) > dy * (p[l] - x)) {
        indices[count] = left;
        indices[count + 1] = left + 1;
        indices[count + 2] = right;
        count += 3;
      }
      if (dx * (p[r + 4] - y) < dy * (p[r + 3] - x)) {
        indices[count] = left + 1;
        indices[count + 1] = right + 1;
        indices[count + 2] = right;
        count += 3;
      }
    }
    this.indexCount = count;
  }

  /** Colours the vertices from `from` on. */
  paint(color: number, from = 0): void {
    this.colors.fill(color, from, this.vertexCount);
  }
}

/** What the cameras see of a terrain. */
export class View {
  /** In the terrain's space. It starts as everything. */
  readonly box = new Box().set(-Infinity, -Infinity, Infinity, Infinity);
  /** Screen pixels to one of the terrain's, for the nearest camera. */
  zoom = Infinity;
}

/** Pixels. */
const MIN_WINDOW_MARGIN = 128;

/** Keeps `window` around `view`, with room for the view to move and zoom in. True if the window had to change. */
export function followView(window: Box, view: Box): boolean {
  const x = Math.max(MIN_WINDOW_MARGIN, (view.maxX - view.minX) / 4);
  const y = Math.max(MIN_WINDOW_MARGIN, (view.maxY - view.minY) / 4);
  const holdsX = view.minX >= window.minX && view.maxX <= window.maxX && window.maxX - window.minX <= 12 * x;
  if (holdsX && view.minY >= window.minY && view.maxY <= window.maxY) return false;
  window.copy(view).grow(x, y);
  return true;
}

/** Something that is drawn on a terrain: its fill, its band, a painted material. */
export interface MeshLayer {
  /** What to draw, in order. */
  readonly meshes: List<MeshData>;
  /**
   * Brings `meshes` up to date with what `box` shows, and says whether anything changed.
   * It is called on every frame, so it must cost nothing when nothing did.
   * @param tolerance how far the result may stray from the curve, in pixels; 0 for full detail.
   */
  update(box: Box, tolerance: number): boolean;
  dispose(): void;
}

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
