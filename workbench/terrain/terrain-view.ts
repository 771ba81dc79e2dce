import { Container, Matrix } from 'pixi.js';
import { cross } from '../../extensions/curve-texture-2d/assets/base/geometry/polygons';
import type { MeshData } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-data';
import type { Affine } from '../../extensions/curve-texture-2d/source/editing';
import type { Point } from '../app/camera';
import type { TerrainSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/settings';
import { TriangleMesh } from './triangle-mesh';

/** Calls `visit` with the corners of each triangle, in the terrain's space. */
export function forEachTriangle(mesh: MeshData, visit: (a: Point, b: Point, c: Point) => void): void {
  const { positions, indices, originX, originY } = mesh;
  const corner = (i: number) => ({
    x: originX + positions[3 * indices[i]],
    y: originY + positions[3 * indices[i] + 1],
  });
  for (let i = 0; i < mesh.indexCount; i += 3) visit(corner(i), corner(i + 1), corner(i + 2));
}

/** Draws the core's meshes for one terrain, and uploads only those that changed. */
export class TerrainView extends Container {
  /** What is drawn now: the chunks in view. */
  meshes: MeshData[] = [];
  private readonly drawn = new Map<MeshData, TriangleMesh>();

  /** From the terrain's space to the world. */
  placeAt(toWorld: Affine): void {
    this.setFromMatrix(new Matrix(...toWorld));
  }

  show(meshes: MeshData[], { color, alphaThreshold }: Pick<TerrainSettings, 'color' | 'alphaThreshold'>): void {
    this.meshes = meshes;
    for (const [data, mesh] of this.drawn) {
      if (meshes.includes(data)) continue;
      mesh.destroy();
      this.drawn.delete(data);
    }
    for (const data of meshes) {
      const mesh = this.drawn.get(data) ?? new TriangleMesh();
      this.drawn.set(data, this.addChild(mesh));
      mesh.tint = (color.r << 16) | (color.g << 8) | color.b;
      mesh.alpha = color.a / 255;
      mesh.show(data, alphaThreshold);
    }
  }

  covers({ x, y }: Point): boolean {
    const isLeftOf = (from: Point, to: Point) => cross(from.x, from.y, to.x, to.y, x, y) >= 0;
    let found = false;
    for (const mesh of this.meshes) {
      forEachTriangle(mesh, (a, b, c) => (found ||= isLeftOf(a, b) && isLeftOf(b, c) && isLeftOf(c, a)));
    }
    return found;
  }
}
