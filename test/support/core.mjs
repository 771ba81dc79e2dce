import { expect } from 'chai';
import { Curve } from '../../extensions/curve-texture-2d/assets/base/curve/curve.ts';
import { SurfaceQueries } from '../../extensions/curve-texture-2d/assets/base/curve/queries.ts';
import { Surface } from '../../extensions/curve-texture-2d/assets/base/curve/surface.ts';
import { View } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-data.ts';
import { TerrainMesh } from '../../extensions/curve-texture-2d/assets/base/mesh/terrain-mesh.ts';
import { createTile } from '../../extensions/curve-texture-2d/assets/base/mesh/tile.ts';
import { TerrainSolid } from '../../extensions/curve-texture-2d/assets/base/solid/terrain-solid.ts';
import '../../extensions/curve-texture-2d/assets/features/fills/index.ts';
import { area, points } from './shapes.mjs';

export const tile = (width, height, more = {}) =>
  createTile({ texture: 'texture', textureWidth: width, textureHeight: height, ...more });

/** Unsorted at smoothness 8, unless `settings` say otherwise. */
export function surfaceOf(controlPoints, settings = {}, shapes = []) {
  const curve = new Curve();
  curve.configure({ smoothness: 8, sortInXDirection: false, ...settings });
  curve.setPoints(controlPoints, shapes);
  return new Surface(curve);
}

export const lineOf = (surface) => new SurfaceQueries(surface).getCurvePoints();

/** Triangles of `{ x, y, u, v, color }` in the terrain's space. */
export function trianglesIn(meshes) {
  return meshes.flatMap(({ positions, uvs, colors, indices, indexCount, originX, originY }) =>
    Array.from({ length: indexCount / 3 }, (_, i) =>
      Array.from(indices.subarray(3 * i, 3 * i + 3), (vertex) => ({
        x: positions[3 * vertex] + originX,
        y: positions[3 * vertex + 1] + originY,
        u: uvs[2 * vertex],
        v: uvs[2 * vertex + 1],
        color: colors[vertex],
      })),
    ),
  );
}

export function meshOf(surface, look, view) {
  const mesh = new TerrainMesh(surface, look);
  mesh.update(view);
  return mesh;
}

/** One screen, centred on a place. */
export function viewAt(x, y) {
  const view = new View();
  view.box.set(x - 640, y - 360, x + 640, y + 360);
  return view;
}

export const verticesIn = ({ meshes }) => meshes.toArray().reduce((sum, { vertexCount }) => sum + vertexCount, 0);

export const trianglesOf = (surface, look, view) => trianglesIn(meshOf(surface, look, view).meshes.toArray());

/** The texture coordinates at a point, from each triangle over it, in drawing order. */
export function texelsAt(triangles, p) {
  return triangles.flatMap(([a, b, c]) => {
    const weights = [area([p, b, c]), area([a, p, c]), area([a, b, p])].map((part) => part / area([a, b, c]));
    const mix = (key) => a[key] * weights[0] + b[key] * weights[1] + c[key] * weights[2];
    return weights.every((weight) => weight >= 0) ? [{ u: mix('u'), v: mix('v'), color: a.color }] : [];
  });
}

/** The pieces as polygons, after checking that Box2D can take each one. */
export function checkedPieces(solid, scale = 1) {
  solid.update();
  return solid.pieces.map((piece) => {
    const polygon = points(...piece.points);
    const isSafe = polygon.every((b, i) => {
      const [a, c] = [polygon.at(i - 1), polygon[(i + 1) % polygon.length]];
      const bulge = (2 * area([a, b, c])) / Math.hypot(c.x - a.x, c.y - a.y);
      return Math.hypot(b.x - a.x, b.y - a.y) * scale > 0.128 && bulge * scale > 0.01;
    });
    if (!isSafe || polygon.length < 3 || polygon.length > 8) expect.fail(`Unsafe piece: ${piece.points}`);
    return polygon;
  });
}

export const piecesOf = (surface, options) => checkedPieces(new TerrainSolid(surface, options), options?.scale);
