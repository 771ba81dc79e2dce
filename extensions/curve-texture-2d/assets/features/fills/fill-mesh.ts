import type { Surface } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import { List } from '../../base/geometry/buffers';
import { ChunkedMesh } from '../../base/mesh/chunked-mesh';
import { followView } from '../../base/mesh/mesh-data';
import type { MeshData, MeshLayer } from '../../base/mesh/mesh-data';
import { MAX_VERTICES } from '../../base/mesh/tile-writer';
import { EditedArea } from './edited-area';
import { fillCell } from './fill-cell';
import { FillGrid } from './fill-grid';
import type { Block } from './fill-grid';
import { FillWriter } from './fill-writer';
import type { FillLook } from './fill-writer';
import { FringePainter } from './fringe-painter';
import { boundsOfInside, overlapOf, partToFill } from './inside';
import type { Rim } from './rim';

/** Cells along a block. A tile that the sampler repeats needs few vertices, so its blocks can be larger. */
const REPEATED_SPAN = 8;
const CUT_SPAN = 4;
/** The blocks share `MAX_VERTICES` by area. Each may have this many more, however small its share. */
const SPARE_VERTICES = 16384;

const scratch = new Box();

/** An area covered with a grid of tiles. Only cells near the view are made, and an edit remakes those that it touches. */
export class FillMesh implements MeshLayer {
  readonly meshes = new List<MeshData>();
  private readonly grid: FillGrid;
  private readonly writer: FillWriter;
  private readonly edited: EditedArea;
  /** Undefined until the first update, which may read the rim's texture. */
  private fringe: ChunkedMesh | null | undefined;
  /** In the terrain's space. The boxes below are in the curve's, which `offset` moves. */
  private readonly window = new Box();
  private readonly bounds = new Box();
  /** The part of `bounds` in the window. */
  private readonly wanted = new Box();
  private readonly view = new Box();

  /** @param rim the band that is drawn over it. */
  constructor(
    private readonly surface: Surface,
    private readonly look: FillLook,
    private readonly caveMargin: number | null = null,
    private readonly rim: Rim | null = null,
  ) {
    this.grid = new FillGrid(look.tile.repeats ? REPEATED_SPAN : CUT_SPAN);
    this.writer = new FillWriter(look);
    this.edited = new EditedArea(surface);
  }

  dispose(): void {
    this.meshes.clear();
    this.edited.dispose();
    this.fringe?.dispose();
    this.rim?.dispose();
  }

  update(box: Box): boolean {
    const { surface, look, edited, meshes, view } = this;
    surface.update();
    if (this.rim?.update()) edited.boundaryChanged();
    if (this.fringe === undefined) {
      const hasFringe = look.feather > 0 && !this.rim?.hidesOutline;
      this.fringe = hasFringe ? new ChunkedMesh(surface, new FringePainter(surface, look)) : null;
    }
    const hasNewWindow = followView(this.window, box);
    if (hasNewWindow || !edited.isEmpty) this.layOut(hasNewWindow);

    const oldCount = meshes.count;
    let changed = !!this.fringe?.update(box, 0);
    const { blocks } = this.grid;
    view.copy(box).shift(-look.offsetX, -look.offsetY);
    meshes.clear();
    for (let i = 0; i < blocks.length && view.touches(this.bounds); i++) {
      const block = blocks[i];
      if (!block.box.touches(view)) continue;
      const isStale = block.isStale || block.moves !== look.live.moves;
      if (isStale) this.paint(block);
      if (block.mesh.indexCount === 0 || !block.mesh.bounds.touches(box)) continue;
      changed = changed || isStale || meshes.items[meshes.count] !== block.mesh;
      meshes.push(block.mesh);
    }
    for (let i = 0; this.fringe && i < this.fringe.meshes.count; i++) meshes.push(this.fringe.meshes.items[i]);
    return changed || meshes.count !== oldCount;
  }

  /** Finds the blocks in the window, and marks what is stale in them. */
  private layOut(hasNewWindow: boolean): void {
    const { look, edited, bounds, grid } = this;
    const isEdited = !edited.isEmpty;
    scratch.copy(bounds);
    const hasNewBounds = !boundsOfInside(this.surface, this.caveMargin, bounds).equals(scratch);
    overlapOf(scratch.copy(this.window).shift(-look.offsetX, -look.offsetY), bounds, this.wanted);
    grid.cover(this.wanted, bounds);
    if (isEdited) this.rim?.spread(edited);
    for (let i = 0; i < grid.blocks.length; i++) {
      const block = grid.blocks[i];
      if (hasNewWindow && block.mesh.isWindowed) block.isStale = true;
      if (hasNewBounds || !block.isFitted || edited.touches(block.box)) this.fit(block);
    }
    if (isEdited) edited.clear();
  }

  private fit(block: Block): void {
    block.isFitted = true;
    for (const cell of block.cells) {
      const part = partToFill(cell.box, this.bounds, this.caveMargin !== null, scratch);
      if (part.equals(cell.part) && (part.isEmpty || !this.edited.touches(part))) continue;
      cell.part.copy(part);
      cell.polygons = null;
      block.isStale = true;
    }
  }

  private paint(block: Block): void {
    const { look, writer } = this;
    const { mesh, cells } = block;
    const { size, span } = this.grid;
    block.isStale = false;
    block.moves = look.live.moves;
    mesh.originX = (block.column + span / 2) * size + look.offsetX;
    mesh.originY = (block.row + span / 2) * size + look.offsetY;
    mesh.window = this.window;
    mesh.bounds.clear();
    writer.start(mesh, this.budgetOf(block));
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i];
      if (cell.part.isEmpty) continue;
      if (!look.tile.repeats && !this.isInWindow(cell.box)) {
        mesh.isWindowed = true;
        continue;
      }
      const polygons =
        cell.polygons ?? (cell.polygons = fillCell(this.surface, this.caveMargin !== null, this.rim, cell.part));
      for (let j = 0; j < polygons.length; j++) {
        const polygon = polygons[j];
        for (let at = 0; at < polygon.length; at += 2) mesh.bounds.addPoint(polygon[at], polygon[at + 1]);
        writer.write(polygon, false);
      }
    }
    mesh.bounds.shift(look.offsetX, look.offsetY);
  }

  private isInWindow(box: Box): boolean {
    return scratch.copy(box).shift(this.look.offsetX, this.look.offsetY).touches(this.window);
  }

  private budgetOf({ box }: Block): number {
    const { wanted } = this;
    const { minX, minY, maxX, maxY, isEmpty } = overlapOf(box, wanted, scratch);
    const share = ((maxX - minX) / (wanted.maxX - wanted.minX)) * ((maxY - minY) / (wanted.maxY - wanted.minY));
    return SPARE_VERTICES + (isEmpty ? 0 : (share * MAX_VERTICES) | 0);
  }
}
