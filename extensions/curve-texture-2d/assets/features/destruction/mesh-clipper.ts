// Copies the parts of a mesh that lie in an area, with the art that they had.
import { Box } from '../../base/geometry/box';
import { reserve } from '../../base/geometry/buffers';
import { cross } from '../../base/geometry/polygons';
import type { Region, Ring } from '../../base/geometry/polygons';
import { MeshData } from '../../base/mesh/mesh-data';
import { keepSide } from '../fills/clip';
import { mergeTriangles } from '../fills/interior';
import { triangulate } from '../fills/triangulate';
import { boundsOf } from './areas';

/** A convex part of an area. */
export interface Facet {
  readonly ring: Ring;
  readonly bounds: Box;
}

/** A mesh is written here first, so that its own arrays need not grow. */
const scratch = new MeshData();
// The triangle that is being clipped: its vertices in the source, their places and their bounds.
const corners = [0, 0, 0];
const whole: Ring = [0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
const bounds = new Box();
/** For each vertex of the source, 1 more than the index of its copy, or 0. */
let copies = new Uint32Array(0);

export function facetsOf(regions: readonly Region[]): Facet[] {
  const facets: Facet[] = [];
  for (const { points, triangles } of regions.map(triangulate)) {
    for (const polygon of mergeTriangles(points, triangles)) {
      const ring = polygon.reduce<Ring>((all, at) => all.concat(points[2 * at], points[2 * at + 1]), []);
      facets.push({ ring, bounds: boundsOf([ring]) });
    }
  }
  return facets;
}

/** The offsets in `source.indices` of the triangles that reach between two values of x. */
export function trianglesBetween(source: MeshData, minX: number, maxX: number): number[] {
  const { positions, indices, indexCount, originX } = source;
  const found: number[] = [];
  for (let at = 0; at < indexCount; at += 3) {
    const a = positions[3 * indices[at]];
    const b = positions[3 * indices[at + 1]];
    const c = positions[3 * indices[at + 2]];
    if (Math.max(a, b, c) + originX > minX && Math.min(a, b, c) + originX < maxX) found.push(at);
  }
  return found;
}

/** A new mesh with what some triangles cover of a box, and of `facets` in it if there are any. */
export function clipMesh(
  source: MeshData,
  triangles: readonly number[],
  box: Box,
  facets: readonly Facet[] | null,
): MeshData {
  const { positions, indices, originX, originY } = source;
  scratch.clear(null);
  scratch.bounds.clear();
  scratch.originX = originX;
  scratch.originY = originY;
  copies = reserve(copies, source.vertexCount).fill(0, 0, source.vertexCount);
  for (const at of triangles) {
    bounds.clear();
    for (let i = 0; i < 3; i++) {
      const vertex = (corners[i] = indices[at + i]);
      whole[2 * i] = positions[3 * vertex] + originX;
      whole[2 * i + 1] = positions[3 * vertex + 1] + originY;
      bounds.addPoint(whole[2 * i], whole[2 * i + 1]);
    }
    if (!bounds.touches(box)) continue;
    let ring = whole;
    if (bounds.minX < box.minX) ring = keepSide(ring, 0, box.minX, 1);
    if (bounds.maxX > box.maxX) ring = keepSide(ring, 0, box.maxX, -1);
    if (bounds.minY < box.minY) ring = keepSide(ring, 1, box.minY, 1);
    if (bounds.maxY > box.maxY) ring = keepSide(ring, 1, box.maxY, -1);
    if (facets) {
      for (const facet of facets) if (facet.bounds.touches(bounds)) addPolygon(source, keepInside(ring, facet.ring));
    } else if (ring === whole) addWhole(source);
    else addPolygon(source, ring);
  }
  return copyOfScratch(source);
}

function copyOfScratch({ texture, repeatU, repeatV, originX, originY, overflowed }: MeshData): MeshData {
  const { vertexCount, indexCount } = scratch;
  const mesh = Object.assign(new MeshData(), { texture, repeatU, repeatV, originX, originY, overflowed });
  mesh.reserve(vertexCount, indexCount);
  mesh.positions.set(scratch.positions.subarray(0, 3 * vertexCount));
  mesh.uvs.set(scratch.uvs.subarray(0, 2 * vertexCount));
  mesh.colors.set(scratch.colors.subarray(0, vertexCount));
  mesh.indices.set(scratch.indices.subarray(0, indexCount));
  mesh.bounds.copy(scratch.bounds);
  return Object.assign(mesh, { vertexCount, indexCount });
}

/** A whole triangle goes on sharing its vertices. */
function addWhole(source: MeshData): void {
  scratch.reserve(3, 3);
  for (let i = 0; i < 3; i++) {
    if (copies[corners[i]] === 0) copies[corners[i]] = 1 + addVertex(source, whole, 2 * i);
    scratch.indices[scratch.indexCount++] = copies[corners[i]] - 1;
  }
}

/** The part of a convex ring that is inside another. */
function keepInside(source: Ring, facet: Ring): Ring {
  let ring = source;
  for (let b = 0, a = facet.length - 2; b < facet.length && ring.length >= 6; a = b, b += 2) {
    const kept: Ring = [];
    const sideOf = (at: number): number =>
      cross(facet[a], facet[a + 1], facet[b], facet[b + 1], ring[at], ring[at + 1]);
    for (let i = 0, j = ring.length - 2, from = sideOf(j); i < ring.length; j = i, i += 2) {
      const to = sideOf(i);
      const share = from / (from - to);
      if (from * to < 0)
        kept.push(ring[j] + (ring[i] - ring[j]) * share, ring[j + 1] + (ring[i + 1] - ring[j + 1]) * share);
      if (to >= 0) kept.push(ring[i], ring[i + 1]);
      from = to;
    }
    ring = kept;
  }
  return ring;
}

function addPolygon(source: MeshData, ring: Ring): void {
  const mesh = scratch;
  if (ring.length < 6) return;
  const { vertexCount: first, indexCount } = mesh;
  mesh.reserve(ring.length / 2, 2 * ring.length);
  for (let at = 0; at < ring.length; at += 2) addVertex(source, ring, at);
  for (let vertex = first + 2; vertex < mesh.vertexCount; vertex++) mesh.addTriangle(first, vertex - 1, vertex);
  if (mesh.indexCount === indexCount) mesh.vertexCount = first;
}

/** Adds the point of `ring` at `at`, with the art that the triangle `whole` has there. Gives its index. */
function addVertex(source: MeshData, ring: Ring, at: number): number {
  const mesh = scratch;
  const [a, b, c] = corners;
  const { uvs, colors } = source;
  const x = ring[at];
  const y = ring[at + 1];
  const twiceArea = cross(whole[0], whole[1], whole[2], whole[3], whole[4], whole[5]);
  const shareB = cross(whole[0], whole[1], x, y, whole[4], whole[5]) / twiceArea || 0;
  const shareC = cross(whole[0], whole[1], whole[2], whole[3], x, y) / twiceArea || 0;
  const blend = (atA: number, atB: number, atC: number): number => atA + (atB - atA) * shareB + (atC - atA) * shareC;
  const vertex = mesh.vertexCount++;
  mesh.positions[3 * vertex] = x - mesh.originX;
  mesh.positions[3 * vertex + 1] = y - mesh.originY;
  mesh.uvs[2 * vertex] = blend(uvs[2 * a], uvs[2 * b], uvs[2 * c]);
  mesh.uvs[2 * vertex + 1] = blend(uvs[2 * a + 1], uvs[2 * b + 1], uvs[2 * c + 1]);
  let color = colors[a];
  if (color !== colors[b] || color !== colors[c]) {
    for (let shift = (color = 0); shift < 32; shift += 8) {
      const channel = blend((colors[a] >>> shift) & 255, (colors[b] >>> shift) & 255, (colors[c] >>> shift) & 255);
      color |= Math.min(255, Math.max(0, Math.round(channel))) << shift;
    }
  }
  mesh.colors[vertex] = color;
  mesh.bounds.addPoint(x, y);
  return vertex;
}
