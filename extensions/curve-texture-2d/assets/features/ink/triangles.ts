import type { List } from '../../base/geometry/buffers';
import type { MeshData } from '../../base/mesh/mesh-data';
import type { AlphaMap } from './brushes';

/** A triangle of a terrain, on its grid of ink texels. */
export interface Triangle {
  /** For each corner: x and y in ink texels, then u and v in the terrain's texture. */
  readonly corners: number[];
  /** Null where the terrain is opaque. */
  readonly map: AlphaMap | null;
}

/** Gives the opacity of a host's texture, or null if it is opaque or unknown. */
export type AlphaReader = (texture: unknown) => AlphaMap | null;

export function readTriangles(meshes: List<MeshData>, perX: number, perY: number, alphaOf: AlphaReader): Triangle[] {
  const triangles: Triangle[] = [];
  for (const { positions, uvs, indices, indexCount, originX, originY, texture } of meshes.toArray()) {
    const map = alphaOf(texture);
    for (let i = 0; i < indexCount; i += 3) {
      const corners: number[] = [];
      for (let j = i; j < i + 3; j++) {
        const at = indices[j];
        const x = (positions[3 * at] + originX) * perX;
        corners.push(x, (positions[3 * at + 1] + originY) * perY, map ? uvs[2 * at] : 0, map ? uvs[2 * at + 1] : 0);
      }
      triangles.push({ corners, map });
    }
  }
  return triangles;
}

export function sameTriangles(a: Triangle[], b: Triangle[]): boolean {
  const isSame = ({ corners, map }: Triangle, i: number): boolean =>
    map === b[i].map && corners.every((value, j) => value === b[i].corners[j]);
  return a.length === b.length && a.every(isSame);
}

/** The result of `measureSpan`. */
export const span = { min: 0.5, max: 0.5 };

/** Finds how far a triangle reaches along `axis` (0 is x) while the other coordinate is from `low` to `high`. */
export function measureSpan(corners: number[], axis: number, low: number, high: number): void {
  let min = Infinity;
  let max = -Infinity;
  for (let a = 8, b = 0; b < 12; a = b, b += 4) {
    const from = corners[a + 1 - axis];
    const to = corners[b + 1 - axis];
    if ((from < low && to < low) || (from > high && to > high)) continue;
    let start = corners[a + axis];
    let end = corners[b + axis];
    if (from !== to) {
      const slope = (end - start) / (to - from);
      start += (Math.min(high, Math.max(low, from)) - from) * slope;
      end += (Math.min(high, Math.max(low, to)) - to) * slope;
    }
    min = Math.min(min, start, end);
    max = Math.max(max, start, end);
  }
  span.min = min;
  span.max = max;
}

/** Returns the terrain's opacity, from 0 to 255, at a place in or beside a triangle. */
export function opacitySampler({ corners: c, map }: Triangle): ((x: number, y: number) => number) | null {
  if (!map) return null;
  const area = (c[4] - c[0]) * (c[9] - c[1]) - (c[8] - c[0]) * (c[5] - c[1]);
  const texelOf = (field: number, size: number): ((x: number, y: number) => number) => {
    const first = c[field + 4] - c[field];
    const second = c[field + 8] - c[field];
    const byX = (first * (c[9] - c[1]) - second * (c[5] - c[1])) / area || 0;
    const byY = (second * (c[4] - c[0]) - first * (c[8] - c[0])) / area || 0;
    // Beside the triangle, keep to its own part of the texture.
    const min = Math.min(c[field], c[field + 4], c[field + 8]) + 1e-5;
    const max = Math.max(c[field], c[field + 4], c[field + 8]) - 1e-5;
    return (x, y) => {
      const at = Math.min(max, Math.max(min, c[field] + byX * (x - c[0]) + byY * (y - c[1])));
      return Math.floor((at - Math.floor(at)) * size);
    };
  };
  const column = texelOf(2, map.width);
  const row = texelOf(3, map.height);
  return (x, y) => map.alpha[row(x, y) * map.width + column(x, y)];
}
