import { Box } from '../geometry/box';
import { MeshData } from './mesh-data';
import { PLAIN_TILE } from './tile';
import type { Tile } from './tile';

// One corner of a polygon: its place from the mesh's origin, and its place in the endless grid of tiles.
export const CORNER_X = 0;
export const CORNER_Y = 1;
export const CORNER_U = 2;
export const CORNER_V = 3;
/** r, g, b and a, from 0 to 255. They are read only when `write` is told to. */
export const CORNER_COLOR = 4;
export const CORNER = 8;

/** Cutting stops here, so that a tiny tile on huge terrain cannot use up memory. */
export const MAX_VERTICES = 1 << 20;
/** Beyond this, a mesh gets only the tiles in its window. A smaller one is whole, so a moving camera leaves it alone. */
const MAX_WHOLE_VERTICES = 8192;
/** In tiles. Less than this over an edge is rounding, not the next tile. */
const SLACK = 1e-6;

class Polygon {
  readonly data = new Float64Array(16 * CORNER);
  size = 0;
  min = 0.5;
  max = 0.5;
  /** What `clip` cuts at. A fraction would be allocated if it were passed as an argument. */
  limit = 0.5;
  /** How many of a corner's fields are in use. */
  fields = CORNER_COLOR;

  /** Finds `min` and `max` of one field. */
  measure(field: number): void {
    this.min = this.max = this.data[field];
    for (let at = CORNER + field; at < this.size; at += CORNER) {
      this.min = Math.min(this.min, this.data[at]);
      this.max = Math.max(this.max, this.data[at]);
    }
  }

  /** Becomes the part of `source` where `sign` * (field - limit) is not negative. */
  clip(source: Polygon, field: number, sign: number): void {
    const { data, fields } = source;
    const { limit } = this;
    this.fields = fields;
    this.size = 0;
    for (let at = 0, last = source.size - CORNER; at < source.size; last = at, at += CORNER) {
      const from = sign * (data[last + field] - limit);
      const to = sign * (data[at + field] - limit);
      if (from * to < 0) {
        // Always interpolate from the same end, so that two polygons that share this edge get exactly the same point.
        const a = from < 0 ? last : at;
        const b = from < 0 ? at : last;
        const t = (limit - data[a + field]) / (data[b + field] - data[a + field]);
        for (let i = 0; i < fields; i++) this.data[this.size + i] = data[a + i] + (data[b + i] - data[a + i]) * t;
        this.size += CORNER;
      }
      if (to < 0) continue;
      for (let i = 0; i < fields; i++) this.data[this.size + i] = data[at + i];
      this.size += CORNER;
    }
  }
}

// Shared, because V8 gives an object with too many fields a slow layout, in which each fraction is allocated.
const half = new Polygon();
const strip = new Polygon();
const piece = new Polygon();
/** The range of u and v whose tiles are written. */
const wanted = new Box();

/**
 * Writes convex polygons to a mesh, cut at tile edges wherever the sampler cannot repeat. In an atlas the outer
 * half texel of each tile is cut off too and clamped, which keeps the neighbours out without scaling the picture.
 */
export class TileWriter {
  mesh = new MeshData();
  tile = PLAIN_TILE;
  /** Chooses each column's tile, from the same texture. Null leaves the column out. */
  pick: ((column: number) => Tile | null) | null = null;
  /** What lies outside, in tiles, is left out. */
  minU = -Infinity;
  maxU = Infinity;
  minV = -Infinity;
  maxV = Infinity;
  maxVertices = MAX_VERTICES;

  private readonly whole = new Polygon();
  private current = PLAIN_TILE;
  private column = 0;
  private row = 0;

  /** Fill this counter-clockwise, then call `write`. */
  get corners(): Float64Array {
    return this.whole.data;
  }

  write(cornerCount: number, hasColors = false): void {
    const { whole, mesh } = this;
    whole.fields = hasColors ? CORNER : CORNER_COLOR;
    whole.size = cornerCount * CORNER;
    let tiles = this.want(whole);
    const { window } = mesh;
    if (window && !(mesh.repeatU && mesh.repeatV) && mesh.vertexCount + 12 * tiles > MAX_WHOLE_VERTICES) {
      mesh.isWindowed = true;
      // The clipped polygon only picks the tiles. They are cut from the whole one, so they are the same in any window.
      for (let field = CORNER_X; field <= CORNER_Y; field++) {
        half.limit = field ? window.minY - mesh.originY : window.minX - mesh.originX;
        half.clip(field ? piece : whole, field, 1);
        piece.limit = field ? window.maxY - mesh.originY : window.maxX - mesh.originX;
        piece.clip(half, field, -1);
      }
      if (piece.size === 0) return;
      tiles = this.want(piece);
    }
    this.current = this.tile;
    this.column = this.row = 0;
    if (mesh.vertexCount + 12 * tiles > this.maxVertices && tiles > 4) {
      mesh.overflowed = true;
      this.emit(whole);
    } else if (mesh.repeatU) this.cutRows(whole);
    else this.cut(whole, CORNER_U, strip);
  }

  /** Sets `wanted` to the range of a polygon, and returns about how many tiles that is. */
  private want(source: Polygon): number {
    source.measure(CORNER_V);
    wanted.minY = Math.max(source.min, this.minV);
    wanted.maxY = Math.min(source.max, this.maxV);
    source.measure(CORNER_U);
    wanted.minX = Math.max(source.min, this.minU);
    wanted.maxX = Math.min(source.max, this.maxU);
    const rows = this.mesh.repeatV ? 1 : wanted.maxY - wanted.minY + 1;
    // A small integer, which unlike a fraction needs no allocation.
    return Math.ceil(Math.min(MAX_VERTICES, rows * (this.mesh.repeatU ? 1 : wanted.maxX - wanted.minX + 1))) | 0;
  }

  private cutRows(source: Polygon): void {
    if (this.mesh.repeatV) this.emit(source);
    else this.cut(source, CORNER_V, piece);
  }

  private cut(source: Polygon, field: number, out: Polygon): void {
    const isU = field === CORNER_U;
    source.measure(field);
    const min = Math.max(source.min, isU ? this.minU : this.minV);
    const max = Math.min(source.max, isU ? this.maxU : this.maxV);
    // A round join has the same u everywhere, and must still be drawn.
    const isLine = source.max - source.min <= 2 * SLACK;
    if (max - min < (isLine ? -SLACK : SLACK)) return;
    const first = Math.min(Math.floor(min + SLACK), Math.ceil((isU ? this.maxU : this.maxV) - SLACK) - 1);
    const last = Math.max(first, Math.ceil(max - SLACK) - 1);
    const start = Math.max(first, Math.floor((isU ? wanted.minX : wanted.minY) - 4 * SLACK));
    const stop = Math.min(last, (isU ? wanted.maxX : wanted.maxY) + 4 * SLACK);
    for (let index = start; index <= stop; index++) {
      if (isU) {
        const tile = this.pick ? this.pick(index) : this.tile;
        if (!tile) continue;
        this.current = tile;
        this.column = index;
      } else this.row = index;
      const inset = this.current.isWhole ? 0 : 0.5 / (isU ? this.current.width : this.current.height);
      let from = index === first ? min : index;
      const end = index === last ? max : index + 1;
      for (let part = inset > 0 && !isLine ? 0 : 2; part < 3; part++) {
        const to = part === 2 ? end : Math.min(end, part === 0 ? index + inset : index + 1 - inset);
        if (to <= from && !isLine) continue;
        const isAll = isLine || (from <= source.min && to >= source.max);
        if (!isAll) {
          half.limit = from;
          half.clip(source, field, 1);
          out.limit = to;
          out.clip(half, field, -1);
        }
        from = to;
        if (!isAll && out.size < 3 * CORNER) continue;
        if (isU) this.cutRows(isAll ? source : out);
        else this.emit(isAll ? source : out);
      }
    }
  }

  private emit({ data, size, fields }: Polygon): void {
    const { mesh, current: tile } = this;
    const count = size / CORNER;
    mesh.reserve(count, 3 * count);
    const { positions, uvs } = mesh;
    const first = mesh.vertexCount;
    const insetU = tile.isWhole ? 0 : 0.5 / tile.width;
    const insetV = tile.isWhole ? 0 : 0.5 / tile.height;
    for (let at = 0, vertex = first; at < size; at += CORNER, vertex++) {
      let u = data[at + CORNER_U];
      let v = data[at + CORNER_V];
      if (!mesh.repeatU) u = Math.min(1 - insetU, Math.max(insetU, u - this.column));
      if (!mesh.repeatV) v = Math.min(1 - insetV, Math.max(insetV, v - this.row));
      positions[3 * vertex] = data[at + CORNER_X];
      positions[3 * vertex + 1] = data[at + CORNER_Y];
      uvs[2 * vertex] = tile.originU + u * tile.acrossU + v * tile.downU;
      uvs[2 * vertex + 1] = tile.originV + u * tile.acrossV + v * tile.downV;
      if (fields < CORNER) continue;
      let color = 0;
      for (let i = CORNER - 1; i >= CORNER_COLOR; i--) {
        color = (color << 8) | Math.min(255, Math.max(0, data[at + i] + 0.5));
      }
      mesh.colors[vertex] = color;
    }
    const indexCount = mesh.indexCount;
    for (let i = 2; i < count; i++) mesh.addTriangle(first, first + i - 1, first + i);
    if (mesh.indexCount > indexCount) mesh.vertexCount += count;
  }
}
