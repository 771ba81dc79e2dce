// Copies the parts of a mesh that lie in some spans of x. All sums are from the mesh's origin, where they are precise.
import { reserve } from '../../base/geometry/buffers';
import { multiplyColors, WHITE } from '../../base/mesh/mesh-data';
import type { MeshData } from '../../base/mesh/mesh-data';
import type { ArtSpan } from './art-spans';

/** For each vertex of the source, 1 more than the index of its copy, or 0. */
let copies = new Uint32Array(0);
/** The span that is being written, from the mesh's origin. */
const span = { from: 0.5, to: 0.5, fromAlpha: 0.5, toAlpha: 0.5, tint: WHITE };

/** The index of the first of some ordered spans that ends after `x`. */
export function firstSpanAfter(spans: readonly ArtSpan[], x: number): number {
  let low = 0;
  for (let high = spans.length; low < high;) {
    const middle = (low + high) >> 1;
    if (spans[middle].to > x) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Fills `out` with what `source` has in `spans`, which run from left to right, faded as they say and tinted. */
export function sliceMesh(source: MeshData, spans: readonly ArtSpan[], tint: number, out: MeshData): void {
  const { positions, indices, indexCount, originX, bounds } = source;
  out.clear(source.texture);
  out.repeatU = source.repeatU;
  out.repeatV = source.repeatV;
  out.overflowed = source.overflowed;
  out.originX = originX;
  out.originY = source.originY;
  out.bounds.copy(bounds);
  span.tint = tint;
  copies = reserve(copies, source.vertexCount).fill(0, 0, source.vertexCount);
  for (let at = 0; at < indexCount; at += 3) {
    const a = positions[3 * indices[at]];
    const b = positions[3 * indices[at + 1]];
    const c = positions[3 * indices[at + 2]];
    const minX = Math.min(a, b, c);
    const maxX = Math.max(a, b, c);
    for (let i = firstSpanAfter(spans, minX + originX); i < spans.length && spans[i].from - originX < maxX; i++) {
      span.from = spans[i].from - originX;
      span.to = spans[i].to - originX;
      span.fromAlpha = spans[i].fromAlpha;
      span.toAlpha = spans[i].toAlpha;
      if (minX >= span.from && maxX <= span.to) addWhole(source, at, out);
      else addPart(source, at, out);
    }
  }
}

/** A whole triangle goes on sharing its vertices. */
function addWhole(source: MeshData, at: number, out: MeshData): void {
  out.reserve(3, 3);
  for (let i = at; i < at + 3; i++) {
    const vertex = source.indices[i];
    if (copies[vertex] === 0) {
      addVertex(source, vertex, vertex, source.positions[3 * vertex], out);
      copies[vertex] = out.vertexCount;
    }
    out.indices[out.indexCount++] = copies[vertex] - 1;
  }
}

function addPart(source: MeshData, at: number, out: MeshData): void {
  const { positions, indices } = source;
  const first = out.vertexCount;
  out.reserve(5, 9);
  for (let side = 0; side < 3; side++) {
    const start = indices[at + side];
    const end = indices[at + ((side + 1) % 3)];
    const startX = positions[3 * start];
    const endX = positions[3 * end];
    const runsRight = startX < endX;
    if (startX >= span.from && startX <= span.to) addVertex(source, start, start, startX, out);
    for (let i = 0; i < 2; i++) {
      const x = (i === 0) === runsRight ? span.from : span.to;
      // Always from the left end, so that the two triangles on an edge get the very same point.
      if (runsRight && startX < x && x < endX) addVertex(source, start, end, x, out);
      else if (endX < x && x < startX) addVertex(source, end, start, x, out);
    }
  }
  for (let vertex = first + 2; vertex < out.vertexCount; vertex++) out.addTriangle(first, vertex - 1, vertex);
}

/** Adds the point at `x` on the edge between two of the source's vertices. */
function addVertex({ positions, uvs, colors }: MeshData, a: number, b: number, x: number, out: MeshData): void {
  const share = a === b ? 0 : (x - positions[3 * a]) / (positions[3 * b] - positions[3 * a]);
  const vertex = out.vertexCount++;
  out.positions[3 * vertex] = x;
  out.positions[3 * vertex + 1] = positions[3 * a + 1] + (positions[3 * b + 1] - positions[3 * a + 1]) * share;
  out.uvs[2 * vertex] = uvs[2 * a] + (uvs[2 * b] - uvs[2 * a]) * share;
  out.uvs[2 * vertex + 1] = uvs[2 * a + 1] + (uvs[2 * b + 1] - uvs[2 * a + 1]) * share;
  const { from, to, fromAlpha, toAlpha, tint } = span;
  const alpha = fromAlpha === toAlpha ? toAlpha : fromAlpha + ((toAlpha - fromAlpha) * (x - from)) / (to - from);
  let color = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const start = (colors[a] >>> shift) & 255;
    const channel = start + (((colors[b] >>> shift) & 255) - start) * share;
    color |= Math.round(shift === 24 ? channel * alpha : channel) << shift;
  }
  out.colors[vertex] = tint === WHITE ? color : multiplyColors(color, tint);
}
