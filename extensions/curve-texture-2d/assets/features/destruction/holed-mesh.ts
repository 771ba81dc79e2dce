import { Box } from '../../base/geometry/box';
import type { MeshData } from '../../base/mesh/mesh-data';
import { ringOfBox } from '../fills/clip';
import { MeshBatcher } from '../fills/mesh-batcher';
import { regionsOf } from './combine';
import type { CutCell } from './cuts';
import { boxOf, columnOf } from './grid';
import { clipMesh, facetsOf, trianglesBetween } from './mesh-clipper';
import type { Facet } from './mesh-clipper';
import type { Shape } from './shape';

/** Where the uncut art still shows in a cell. All meshes share it. */
const keptFacets = new WeakMap<CutCell, Facet[]>();

interface Fragment {
  readonly mesh: MeshData;
  readonly cut: CutCell | undefined;
}

/**
 * One mesh with holes in it. The plane is divided into the cut cells and rectangles between them, and each gets a
 * fragment of the mesh. So a cut makes only its own cells' fragments again, and all triangles are cut at the same lines.
 */
export class HoledMesh {
  private readonly batcher = new MeshBatcher();
  private fragments = new Map<string, Fragment>();
  private version = -1;
  private cells: (CutCell | undefined)[] = [];

  constructor(private readonly source: MeshData) {}

  /** @param keys the cut cells that touch the mesh, by column and then by row. */
  cut(shape: Shape, keys: readonly number[]): MeshData[] {
    const { source } = this;
    const old = source.version === this.version ? this.fragments : null;
    const known = this.cells;
    const cells = (this.cells = keys.map((key) => shape.cuts.cells.get(key)));
    if (old && cells.length === known.length && cells.every((cell, i) => cell === known[i])) {
      return this.batcher.meshes.toArray();
    }
    const fragments = (this.fragments = new Map<string, Fragment>());
    this.version = source.version;
    let strip: { minX: number; triangles: number[] } | undefined;
    const add = (box: Box, cut?: CutCell): void => {
      const name = `${box.minX} ${box.minY} ${box.maxX} ${box.maxY}`;
      let fragment = old?.get(name);
      if (box.minX >= box.maxX || box.minY >= box.maxY) return;
      if (!fragment || fragment.cut !== cut) {
        if (strip?.minX !== box.minX)
          strip = { minX: box.minX, triangles: trianglesBetween(source, box.minX, box.maxX) };
        fragment = { mesh: clipMesh(source, strip.triangles, box, cut ? keptIn(shape, box, cut) : null), cut };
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
        add(box, cells[i]);
        y = box.maxY;
      }
      add(new Box().set(minX, y, maxX, Infinity));
      x = maxX;
    }
    add(new Box().set(x, -Infinity, Infinity, Infinity));
    this.batcher.batch(Array.from(fragments.values(), ({ mesh }) => mesh).filter((mesh) => mesh.indexCount > 0));
    return this.batcher.meshes.toArray();
  }
}

function keptIn(shape: Shape, box: Box, cut: CutCell): Facet[] {
  if (!keptFacets.has(cut)) {
    keptFacets.set(
      cut,
      shape.attempt(() => facetsOf(regionsOf([ringOfBox(box)], cut.removed.concat(cut.added)))),
    );
  }
  return keptFacets.get(cut) as Facet[];
}
