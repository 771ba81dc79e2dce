import { Box } from '../../base/geometry/box';
import type { MeshData } from '../../base/mesh/mesh-data';
import { MeshBatcher } from '../fills/mesh-batcher';
import { boxOf, columnOf } from './grid';
import { clipMesh, trianglesBetween } from './mesh-clipper';
import type { Facet } from './mesh-clipper';

interface Fragment {
  readonly mesh: MeshData;
  readonly facets: Facet[] | null;
}

/**
 * One mesh with holes in it. The plane is divided into the cut cells and rectangles between them, and each gets a
 * fragment of the mesh. So a cut makes only its own cells' fragments again, and all triangles are cut at the same lines.
 */
export class HoledMesh {
  private readonly batcher = new MeshBatcher();
  private fragments = new Map<string, Fragment>();
  private version = -1;
  private kept: Facet[][] = [];

  constructor(private readonly source: MeshData) {}

  /** @param cells what is kept of each cut cell that touches the mesh, by column and then by row. */
  cut(cells: ReadonlyMap<number, Facet[]>): MeshData[] {
    const { source, kept: known, batcher } = this;
    const kept = (this.kept = Array.from(cells.values()));
    const isSameSource = source.version === this.version;
    if (!isSameSource || kept.length !== known.length || kept.some((facets, i) => facets !== known[i])) {
      this.version = source.version;
      this.fragments = this.divide(Array.from(cells.keys()), isSameSource ? this.fragments : null);
      batcher.batch(Array.from(this.fragments.values(), ({ mesh }) => mesh).filter((mesh) => mesh.indexCount > 0));
    }
    return batcher.meshes.toArray();
  }

  private divide(keys: number[], old: Map<string, Fragment> | null): Map<string, Fragment> {
    const { source, kept } = this;
    const fragments = new Map<string, Fragment>();
    let strip: { minX: number; triangles: number[] } | undefined;
    const add = (box: Box, facets: Facet[] | null = null): void => {
      const { minX, minY, maxX, maxY } = box;
      const name = `${minX} ${minY} ${maxX} ${maxY}`;
      let fragment = old?.get(name);
      if (minX >= maxX || minY >= maxY) return;
      if (fragment?.facets !== facets) {
        if (strip?.minX !== minX) strip = { minX, triangles: trianglesBetween(source, minX, maxX) };
        fragment = { mesh: clipMesh(source, strip.triangles, box, facets), facets };
      }
      fragments.set(name, fragment);
    };

    let x = -Infinity;
    for (let i = 0; i < keys.length;) {
      const { minX, maxX } = boxOf(keys[i]);
      let y = -Infinity;
      add(new Box().set(x, -Infinity, minX, Infinity));
      for (const column = columnOf(keys[i]); i < keys.length && columnOf(keys[i]) === column; i++) {
        const box = boxOf(keys[i]);
        add(new Box().set(minX, y, maxX, box.minY));
        add(box, kept[i]);
        y = box.maxY;
      }
      add(new Box().set(minX, y, maxX, Infinity));
      x = maxX;
    }
    add(new Box().set(x, -Infinity, Infinity, Infinity));
    return fragments;
  }
}
