import type { Surface } from '../curve/surface';
import { Box } from '../geometry/box';
import { checkFinite } from '../geometry/limits';
import { lengthOf, projectOnSegment } from '../geometry/polygons';
import { DEFAULT_LOOK } from './look';
import type { TerrainLook } from './look';
import type { MeshData } from './mesh-data';
import { View } from './mesh-data';
import { TerrainMesh } from './terrain-mesh';
import { blankTile } from './tile';

/** Pixels. The mesh is kept for all the places that were asked about, until they are further apart than this. */
const MAX_SPREAD = 65536;
/** Pixels. A place on the edge between two triangles must not fall between them. */
const SEAM = 0.001;

/** Answers from a mesh of its own, because the one that is drawn covers only the view, and may be simplified. */
export class DrawnArea {
  private readonly mesh: TerrainMesh;
  private readonly view = new View();
  /** The tight bounds of each mesh, as of a version. */
  private readonly measured = new WeakMap<MeshData, { version: number; box: Box }>();

  constructor(
    surface: Surface,
    readonly look: Readonly<TerrainLook>,
  ) {
    const tiles = { tile: blankTile(look.tile), fillTile: blankTile(look.fillTile), capTile: blankTile(look.capTile) };
    // Scrolling changes no shape, so this mesh does not follow it.
    this.mesh = new TerrainMesh(surface, { ...look, ...tiles, live: DEFAULT_LOOK.live, isBlank: true, zones: null });
    this.view.box.clear();
  }

  /** All zeros if nothing is drawn. */
  get rectangle(): { x: number; y: number; width: number; height: number } {
    const { meshes } = this.mesh;
    const all = new Box();
    this.view.box.set(-Infinity, -Infinity, Infinity, Infinity);
    this.mesh.update(this.view);
    for (let i = 0; i < meshes.count; i++) all.addBox(this.measure(meshes.items[i]));
    const { minX, minY, maxX, maxY } = all.minX <= all.maxX ? all : all.set(0, 0, 0, 0);
    return { x: minX, y: minY, width: maxX - minX, height: maxY - minY };
  }

  /** @param reach how far outside still counts. */
  contains(x: number, y: number, reach = SEAM): boolean {
    const { view, mesh } = this;
    const { box } = view;
    checkFinite('x', x);
    checkFinite('y', y);
    const isFar = Math.max(box.maxX - x, x - box.minX, box.maxY - y, y - box.minY) > MAX_SPREAD;
    if (isFar && box.maxX !== Infinity) box.clear();
    box.addPoint(x - reach, y - reach);
    box.addPoint(x + reach, y + reach);
    mesh.update(view);
    for (let i = 0; i < mesh.meshes.count; i++) {
      const data = mesh.meshes.items[i];
      const { minX, minY, maxX, maxY } = data.bounds;
      const isNear = x + reach >= minX && x - reach <= maxX && y + reach >= minY && y - reach <= maxY;
      if (isNear && covers(data, x - data.originX, y - data.originY, reach)) return true;
    }
    return false;
  }

  dispose(): void {
    this.mesh.dispose();
  }

  private measure(data: MeshData): Box {
    const { version, positions, indices, indexCount, originX, originY } = data;
    const known = this.measured.get(data);
    if (known?.version === version) return known.box;
    const box = new Box();
    for (let i = 0; i < indexCount; i++) {
      box.addPoint(positions[3 * indices[i]] + originX, positions[3 * indices[i] + 1] + originY);
    }
    this.measured.set(data, { version, box });
    return box;
  }
}

function covers({ positions, indices, indexCount }: MeshData, x: number, y: number, reach: number): boolean {
  for (let first = 0; first < indexCount; first += 3) {
    const a = 3 * indices[first];
    const b = 3 * indices[first + 1];
    const c = 3 * indices[first + 2];
    if (x + reach < Math.min(positions[a], positions[b], positions[c])) continue;
    if (x - reach > Math.max(positions[a], positions[b], positions[c])) continue;
    let sidesInside = 0;
    for (let side = 0; side < 3; side++) {
      const from = 3 * indices[first + side];
      const to = 3 * indices[first + ((side + 1) % 3)];
      const dx = positions[to] - positions[from];
      const dy = positions[to + 1] - positions[from + 1];
      const atX = x - positions[from];
      const atY = y - positions[from + 1];
      const along = projectOnSegment(atX, atY, dx, dy);
      if (lengthOf(atX - along * dx, atY - along * dy) <= reach) return true;
      if (dx * atY > dy * atX) sidesInside++;
    }
    if (sidesInside === 3) return true;
  }
  return false;
}
