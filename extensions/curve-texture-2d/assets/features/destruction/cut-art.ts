import { Box } from '../../base/geometry/box';
import { List, removeFrom } from '../../base/geometry/buffers';
import type { EdgeStrip, TerrainLook } from '../../base/mesh/look';
import type { MeshData, MeshLayer } from '../../base/mesh/mesh-data';
import { MeshBatcher } from '../fills/mesh-batcher';
import { addedMesh, rimMeshes, rimReach } from './cell-art';
import { cutBounds } from './cuts';
import type { CutCell } from './cuts';
import { keysIn, keysOf } from './grid';
import type { Shape } from './shape';

/** The added ground and the rims in view. Each cell's are made once, and those with one origin are batched. */
export class CutArt implements MeshLayer {
  readonly meshes = new List<MeshData>();
  private isStale = true;
  private readonly seen = new Box();
  private added = new Map<number, MeshData>();
  private rims = new Map<number, MeshData[][]>();
  private batchers = new Map<string, MeshBatcher>();
  private readonly reach: number;
  private moves = -1;

  private readonly shapeChanged = (box: Box): void => {
    const { added, rims, reach } = this;
    for (const key of keysIn(added, box)) added.delete(key);
    for (const key of keysIn(rims, new Box().copy(box).grow(reach, reach))) rims.delete(key);
    this.isStale = true;
  };

  constructor(
    private readonly shape: Shape,
    private readonly look: Readonly<TerrainLook>,
    private readonly strips: readonly EdgeStrip[],
    private readonly tint: number,
  ) {
    this.reach = rimReach(strips);
    shape.listeners.push(this.shapeChanged);
  }

  /** Whether the art of added ground has scrolled since `draw`. */
  private get hasScrolled(): boolean {
    return this.added.size > 0 && this.moves !== this.look.live.moves;
  }

  dispose(): void {
    removeFrom(this.shape.listeners, this.shapeChanged);
  }

  update(view: Box): boolean {
    if (!this.isStale && !this.hasScrolled && view.equals(this.seen)) return false;
    this.meshes.clear();
    for (const mesh of this.draw(this.seen.copy(view))) this.meshes.push(mesh);
    return true;
  }

  private draw(view: Box): MeshData[] {
    const { shape, look, strips, tint, reach, batchers } = this;
    const { cells } = shape.cuts;
    const oldAdded = this.hasScrolled ? null : this.added;
    const oldRims = this.rims;
    const added = (this.added = new Map<number, MeshData>());
    const rims = (this.rims = new Map<number, MeshData[][]>());
    this.moves = look.live.moves;
    this.isStale = false;
    for (const key of keysIn(cells, new Box().copy(view).grow(reach, reach))) {
      if (cells.get(key)?.added.length) added.set(key, oldAdded?.get(key) ?? addedMesh(shape, key, look, tint));
      // An edge that runs along a border may belong to the cell on the other side.
      for (const near of strips.length > 0 ? keysOf(cutBounds(cells.get(key) as CutCell).grow(1, 1)) : []) {
        if (!rims.has(near)) rims.set(near, oldRims.get(near) ?? rimMeshes(shape, near, strips, tint));
      }
    }

    const groups = new Map<string, MeshData[]>();
    const file = (kind: string, mesh: MeshData): void => {
      const name = `${kind} ${mesh.originX} ${mesh.originY}`;
      if (!groups.has(name)) groups.set(name, []);
      if (mesh.indexCount > 0) groups.get(name)?.push(mesh);
    };
    added.forEach((mesh) => file('added', mesh));
    strips.forEach((_, i) => rims.forEach((byStrip) => byStrip[i].forEach((mesh) => file('rim', mesh))));
    let meshes: MeshData[] = [];
    this.batchers = new Map();
    groups.forEach((sources, name) => {
      const batcher = batchers.get(name) ?? new MeshBatcher();
      this.batchers.set(name, batcher);
      batcher.batch(sources);
      meshes = meshes.concat(batcher.meshes.toArray());
    });
    return meshes;
  }
}
