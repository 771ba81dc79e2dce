import { Box } from '../../base/geometry/box';
import { removeFrom } from '../../base/geometry/buffers';
import type { List } from '../../base/geometry/buffers';
import { DEFAULT_LOOK } from '../../base/mesh/look';
import type { EdgeStrip, TerrainLook } from '../../base/mesh/look';
import { WHITE } from '../../base/mesh/mesh-data';
import type { MeshData, MeshLayer } from '../../base/mesh/mesh-data';
import type { MeshCut } from '../../base/mesh/terrain-mesh';
import type { Body } from './body';
import { CutArt } from './cut-art';
import { CELL } from './grid';
import { HoledMesh } from './holed-mesh';
import type { KeptArt } from './kept-art';
import type { Shape } from './shape';
import { ART_REACH } from './standing-art';

/** What the meshes need of a terrain's cuts. */
export interface DrawnCuts {
  /** Brings the shape up to date, and gives it. */
  readonly shape: Shape;
  /** The game's own rim, which takes the place of a style's edges. The same object until it changes. */
  readonly rim: readonly EdgeStrip[] | null;
  readonly body: Body | null;
  /** @param stands whether the art may stand outside the solid. */
  keptArt(stands: boolean): KeptArt;
}

const NO_STRIPS: readonly EdgeStrip[] = [];

/** A terrain's meshes with its cuts. Only the cuts in view are made, so the others cost nothing. */
export class CutMeshes implements MeshCut {
  private sources: MeshData[] = [];
  private holed = new Map<MeshData, HoledMesh>();
  private art: MeshLayer | null = null;
  private rim: DrawnCuts['rim'] = null;
  private readonly shape: Shape;
  private readonly kept: KeptArt;
  private readonly look: Readonly<TerrainLook>;
  /** The view as of the last cutting, with room to spare. */
  private readonly window = new Box();
  private isStale = true;

  private readonly shapeChanged = (box: Box): void => {
    this.isStale = this.isStale || new Box().copy(box).grow(ART_REACH, ART_REACH).touches(this.window);
  };

  constructor(
    private readonly ground: DrawnCuts,
    private readonly given: Readonly<TerrainLook>,
  ) {
    const { body, shape } = ground;
    this.shape = shape;
    this.look = body?.look ?? given;
    this.kept = ground.keptArt(!!(body || given.style || given.isFollower || given.feather || given.zones?.stands));
    shape.listeners.push(this.shapeChanged);
  }

  dispose(): void {
    removeFrom(this.shape.listeners, this.shapeChanged);
    this.art?.dispose();
  }

  update(meshes: List<MeshData>, isFresh: boolean, view: Box): boolean {
    const { ground, window } = this;
    const isInWindow =
      view.minX >= window.minX && view.maxX <= window.maxX && view.minY >= window.minY && view.maxY <= window.maxY;
    const hasLeft = !isInWindow && !view.isEmpty;
    if (isFresh || hasLeft) window.copy(view).grow(CELL / 2, CELL / 2);
    const hasNewArt = this.updateArt(ground.shape);
    if (!isFresh && !this.isStale && !hasNewArt && !hasLeft) return false;
    if (isFresh) this.sources = ground.body?.meshes ?? meshes.toArray();
    this.cut(meshes);
    return true;
  }

  private updateArt(shape: Shape): boolean {
    const { ground, given } = this;
    if (given.isFollower) return false;
    if (!this.art || ground.rim !== this.rim) {
      this.art?.dispose();
      this.rim = ground.rim;
      this.art = this.createArt(shape);
    }
    return this.art.update(this.window, 0);
  }

  private createArt(shape: Shape): MeshLayer {
    const { ground, given, look, rim } = this;
    const create = (own: Readonly<TerrainLook>): MeshLayer => {
      // A mesh that only answers `contains` needs no rims.
      const strips = given.live === DEFAULT_LOOK.live ? NO_STRIPS : (rim ?? own.style?.cutArt.edges ?? NO_STRIPS);
      return new CutArt(shape, own, strips, ground.body?.tint ?? WHITE);
    };
    return look.zones?.createLayer(look, (own) => (own.isFollower ? [] : [create(own)])) ?? create(look);
  }

  private cut(meshes: List<MeshData>): void {
    const { kept, holed, window } = this;
    this.isStale = false;
    this.holed = new Map();
    meshes.clear();
    for (const source of this.sources) {
      const cells = kept.cellsIn(overlapOf(source.bounds, window));
      if (cells.size > 0) this.holed.set(source, holed.get(source) ?? new HoledMesh(source));
      for (const mesh of this.holed.get(source)?.cut(cells) ?? [source]) meshes.push(mesh);
    }
    for (const mesh of this.art?.meshes.toArray() ?? []) meshes.push(mesh);
  }
}

function overlapOf(a: Box, b: Box): Box {
  const box = new Box();
  if (!a.touches(b)) return box;
  return box.set(
    Math.max(a.minX, b.minX),
    Math.max(a.minY, b.minY),
    Math.min(a.maxX, b.maxX),
    Math.min(a.maxY, b.maxY),
  );
}
