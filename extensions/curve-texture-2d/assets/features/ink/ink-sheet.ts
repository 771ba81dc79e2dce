import { createSample, SurfaceQueries } from '../../base/curve/queries';
import type { Surface, SurfaceListener } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import type { Point } from '../../base/geometry/box';
import { List, removeFrom } from '../../base/geometry/buffers';
import { lengthOf } from '../../base/geometry/polygons';
import { checkFinite } from '../../base/geometry/limits';
import { bandDepth, DEFAULT_LOOK } from '../../base/mesh/look';
import type { TerrainLook } from '../../base/mesh/look';
import { TerrainMesh } from '../../base/mesh/terrain-mesh';
import { PLAIN_TILE } from '../../base/mesh/tile';
import type { Tile } from '../../base/mesh/tile';
import type { Work } from '../common/work';
import { TEAM_COUNT } from './cells';
import { Grid, indexIn, keyAt, planTiles } from './grid';
import { Imprint } from './imprint';
import type { Stamp } from './imprint';
import { APRON, TILE } from './ink-tile';
import type { CellBlock, InkTile } from './ink-tile';
import { Placement } from './placement';
import { readTriangles } from './triangles';
import type { AlphaReader } from './triangles';

/** A scale may drift this far before the ink is laid out again, so that a pulsing node does not smear it. */
const SCALE_SLACK = 1.2;

/** The triangles of one tile from an atlas, with its clamped border. */
const TILE_TRIANGLES = 6;

const imprint = new Imprint();
const reached = new Box();
const sample = createSample();
const point = { x: 0.5, y: 0.5 };
const end = { x: 0.5, y: 0.5 };

/** One paintable terrain and the ink on it. The ink lies in the terrain's own space, and moves with it. */
export class InkSheet {
  /** Names it in saved ink. */
  id = '';
  /** @internal */ readonly placement = new Placement();
  /** @internal Its placement when it got its first ink, which fixes how that is lit. */
  readonly pose = new Placement();
  /** @internal */ grid = new Grid(0, 0);
  /** @internal The sum of the tiles' counts. */
  readonly counts = new Int32Array(TEAM_COUNT + 1);
  /** @internal The tiles that have ink. It only grows; any other change replaces the array. */
  inked: InkTile[] = [];
  /** @internal */ readonly dirtyTiles = new List<InkTile>();
  /** @internal Set while it is in a world. */
  onChange: (() => void) | null = null;
  /** @internal Set with `onChange`, and called when the sheet moves or its `drawOrder` changes. */
  onMove: (() => void) | null = null;
  /** @internal Its node's place among its siblings, after that of each ancestor. It decides which sheet is on top. */
  drawOrder: readonly number[] = [];
  /** @internal Of all tiles, in texels. */
  readonly bounds = new Box();
  /** @internal Identifies the game that its ink belongs to. Clearing or restoring the world starts a new one. */
  round: unknown = null;

  private mesh: TerrainMesh | null = null;
  private readonly queries: SurfaceQueries;
  private readonly listener: SurfaceListener = { edited: () => this.invalidate() };
  private readonly found = new List<InkTile>();
  private scaleX = 0;
  private scaleY = 0;
  /** The scale of the grid that it was painted on. A coarser one would lose ink, so shrinking stops there. */
  private inkScaleX = 0;
  private inkScaleY = 0;
  private isStale = true;

  /** The paintable area is what a terrain with this surface and look draws, whatever its textures hold. */
  constructor(
    private surface: Surface,
    private look: Partial<TerrainLook> = {},
  ) {
    this.queries = new SurfaceQueries(surface);
  }

  /** Takes another surface or look, and keeps the ink wherever there is still terrain. */
  setShape(surface: Surface, look: Partial<TerrainLook>): void {
    if (surface === this.surface && look === this.look) return;
    this.release();
    this.surface = this.queries.surface = surface;
    this.look = look;
    this.invalidate();
  }

  /** Puts the terrain's point (x, y) at (a x + c y + tx, b x + d y + ty) in the world. */
  setTransform(a: number, b: number, c: number, d: number, tx: number, ty: number): void {
    const { placement } = this;
    checkFinite("The sum of a transform's numbers", a + b + c + d + tx + ty);
    const { area } = placement;
    const isReshaped = a !== placement.a || b !== placement.b || c !== placement.c || d !== placement.d;
    if (isReshaped || tx !== placement.tx || ty !== placement.ty) this.onMove?.();
    placement.set(a, b, c, d, tx, ty);
    if (isReshaped && (placement.area !== area || this.hasDrifted())) this.onChange?.();
  }

  /** @internal Stops following the surface, until the next `plan`. */
  release(): void {
    this.mesh?.dispose();
    this.mesh = null;
    removeFrom(this.surface.listeners, this.listener);
    this.isStale = true;
  }

  /** @internal Adds about as many triangles as its mesh would have. That covers the whole terrain, and not only a view. */
  addWork(work: Work): void {
    const { sections, length, closed, area } = this.surface.chain;
    const look = { ...DEFAULT_LOOK, ...this.look };
    const tilesOn = (pixels: number, tile: Tile | null): number =>
      !tile || tile.repeats ? 0 : pixels / (tile.width * look.textureScale.x * tile.height * look.textureScale.y);
    let samples = 0;
    for (let i = 0; i < sections.count; i++) samples += sections.items[i].count;
    const own = tilesOn(length * bandDepth(look), look.tile) + tilesOn(closed ? Math.abs(area) : 0, look.fillTile);
    work.add('inkTriangles', 2 * samples + TILE_TRIANGLES * (look.style ? length / PLAIN_TILE.width : own));
  }

  /** @internal The grid of a surface that takes no ink. */
  planNothing(): Grid {
    this.release();
    this.surface.listeners.push(this.listener);
    return new Grid(0, 0);
  }

  /** @internal The grid that it needs at a density, or null if that would pass `budget` texels. */
  plan(density: number, budget: number, alphaOf: AlphaReader): Grid | null {
    if (this.hasDrifted()) {
      // Rotation changes the last bits of a scale. Round it, so that a rotated node keeps its grid.
      this.scaleX = Number(this.wantedScaleX.toPrecision(5));
      this.scaleY = Number(this.wantedScaleY.toPrecision(5));
    }
    const perX = density * this.scaleX;
    const perY = density * this.scaleY;
    if (perX === 0 || (!this.isStale && perX === this.grid.perX && perY === this.grid.perY)) return this.grid;
    if (!this.mesh) {
      // Ink has a hard edge, so it stops where the feather starts. Zones are left out, as a server lacks their art.
      this.mesh = new TerrainMesh(this.surface, { ...this.look, feather: 0, zones: null });
      if (!this.surface.listeners.includes(this.listener)) this.surface.listeners.push(this.listener);
    }
    this.mesh.update();
    const grid = new Grid(perX, perY);
    return planTiles(grid, readTriangles(this.mesh.meshes, perX, perY, alphaOf), this.grid, budget) ? grid : null;
  }

  /** @internal Moves to a planned grid, with the ink. */
  commit(grid: Grid): void {
    const old = this.grid;
    const reader = this.inked.length > 0 ? old.readerFor(grid) : null;
    if (grid.perX !== old.perX || grid.perY !== old.perY) this.pose.copy(this.placement);
    grid.tiles.forEach((tile, key) => {
      if (old.tiles.get(key) === tile) return;
      tile.rasterize();
      tile.load(reader);
    });
    this.grid = grid;
    this.isStale = false;
    this.recount();
  }

  /** @internal Keeps the grid at least this fine, for ink that is about to be loaded. Zeros lift that. */
  holdScale(x: number, y: number): void {
    this.inkScaleX = x;
    this.inkScaleY = y;
    if (this.hasDrifted()) this.onChange?.();
  }

  /** @internal Replaces all ink. */
  load(source: Grid<CellBlock> | null): void {
    const reader = source && source.readerFor(this.grid);
    this.grid.tiles.forEach((tile) => (reader || tile.cells) && tile.load(reader));
    this.pose.copy(this.placement);
    this.recount(true);
    if (this.inked.length === 0) this.holdScale(0, 0);
  }

  /** @internal Recomputes the counts, the bounds and the lists of inked and dirty tiles. */
  recount(bakeAll = false): void {
    const { counts, bounds, dirtyTiles } = this;
    counts.fill(0);
    bounds.clear();
    dirtyTiles.clear();
    this.inked = [];
    this.grid.tiles.forEach((tile) => {
      tile.counts.forEach((count, owner) => (counts[owner] += count));
      bounds.addPoint(tile.x, tile.y).addPoint(tile.x + tile.width, tile.y + tile.height);
      if (bakeAll) tile.dirty.set(0, 0, tile.width, tile.height);
      if (!tile.cells) tile.dirty.clear();
      else this.inked.push(tile);
      if (!tile.dirty.isEmpty) dirtyTiles.push(tile);
    });
  }

  /** @internal The world area of one texel. */
  get texelArea(): number {
    return this.grid.perX && this.placement.area / (this.grid.perX * this.grid.perY);
  }

  /** @internal Takes a world position to the grid. False if that is farther than `reach` pixels from all tiles. */
  toGrid(x: number, y: number, reach: number, out: Point): boolean {
    const { placement, grid, bounds } = this;
    if (!placement.toLocal(x, y, out)) return false;
    out.x *= grid.perX;
    out.y *= grid.perY;
    const reachX = (reach * grid.perX * placement.scaleY) / placement.area;
    const reachY = (reach * grid.perY * placement.scaleX) / placement.area;
    return reached.set(out.x - reachX, out.y - reachY, out.x + reachX, out.y + reachY).touches(bounds);
  }

  /** @internal The texel at a world position: its mask, shifted up by 16 bits, and its cell. */
  texelAt(worldX: number, worldY: number): number {
    if (!this.toGrid(worldX, worldY, 0, point)) return 0;
    const x = Math.floor(point.x);
    const y = Math.floor(point.y);
    const tile = this.grid.tiles.get(keyAt(x, y));
    const at = tile ? indexIn(tile, x, y) : -1;
    return tile && at >= 0 ? (tile.mask[at] << 16) | (tile.cells ? tile.cells[at] : 0) : 0;
  }

  /** @internal The world distance to the curve, with the place and its tangent. Infinite if no tile is in reach. */
  nearest(x: number, y: number, reach: number, position: Point, tangent: Point): number {
    const { placement } = this;
    if (!this.toGrid(x, y, reach, point)) return Infinity;
    placement.toLocal(x, y, point);
    if (!this.queries.nearest(point.x, point.y, sample, placement.scaleY / placement.scaleX)) return Infinity;
    placement.toWorld(sample.position, position);
    placement.turn(sample.tangent, tangent);
    return lengthOf(position.x - x, position.y - y);
  }

  /** @internal Pulls `to` back to where the line from `from` first meets the curve. False if it does not. */
  stopAtCurve(from: Point, to: Point): boolean {
    if (!this.placement.toLocal(from.x, from.y, point) || !this.placement.toLocal(to.x, to.y, end)) return false;
    if (!this.queries.raycast(point.x, point.y, end.x, end.y, sample)) return false;
    this.placement.toWorld(sample.position, to);
    return true;
  }

  /** @internal */
  stamp(stamp: Stamp, density: number): void {
    if (!this.toGrid(stamp.x, stamp.y, stamp.brush.extent * lengthOf(stamp.along, stamp.across), point)) return;
    if (!imprint.lay(stamp, point, this.placement, this.grid.perX, this.grid.perY, density)) return;
    if (this.inked.length === 0) this.pose.copy(this.placement);
    const { items, count } = this.tilesIn(imprint.box);
    for (let i = 0; i < count; i++) {
      const tile = items[i];
      const wasBare = !tile.cells;
      const wasClean = tile.dirty.isEmpty;
      for (let owner = 0; owner <= TEAM_COUNT; owner++) this.counts[owner] -= tile.counts[owner];
      imprint.paint(tile);
      tile.version++;
      for (let owner = 0; owner <= TEAM_COUNT; owner++) this.counts[owner] += tile.counts[owner];
      if (wasClean && !tile.dirty.isEmpty) this.dirtyTiles.push(tile);
      if (!wasBare || !tile.cells) continue;
      // This is the tile's first ink, so its region of the atlas may hold old texels. Bake all of it.
      tile.dirty.set(0, 0, tile.width, tile.height);
      this.inked.push(tile);
    }
    if (this.inked.length === 0) return;
    this.inkScaleX = this.scaleX;
    this.inkScaleY = this.scaleY;
  }

  /** @internal Marks the ink in a box of texels to be baked again. */
  touch(box: Box): void {
    const { items, count } = this.tilesIn(box);
    for (let i = 0; i < count; i++) {
      const { x, y, cells, dirty } = items[i];
      if (!cells) continue;
      if (dirty.isEmpty) this.dirtyTiles.push(items[i]);
      dirty.addPoint(Math.floor(box.minX) - x, Math.floor(box.minY) - y);
      dirty.addPoint(Math.ceil(box.maxX) - x, Math.ceil(box.maxY) - y);
    }
  }

  /** @internal The tiles near a box of texels. The list is reused. */
  tilesIn(box: Box): List<InkTile> {
    const { found, bounds } = this;
    const right = Math.min(bounds.maxX, box.maxX + APRON);
    const top = Math.min(bounds.maxY, box.maxY + APRON);
    const left = Math.floor(Math.max(bounds.minX, box.minX - APRON) / TILE) * TILE;
    found.clear();
    for (let y = Math.floor(Math.max(bounds.minY, box.minY - APRON) / TILE) * TILE; y <= top; y += TILE) {
      for (let x = left; x <= right; x += TILE) {
        const tile = this.grid.tiles.get(keyAt(x, y));
        if (tile) found.push(tile);
      }
    }
    return found;
  }

  private get wantedScaleX(): number {
    return Math.max(this.placement.scaleX, this.inkScaleX);
  }

  private get wantedScaleY(): number {
    return Math.max(this.placement.scaleY, this.inkScaleY);
  }

  /** Whether the scale has changed enough to need a new grid. A scale of 0 keeps the grid, and so the ink. */
  private hasDrifted(): boolean {
    const { wantedScaleX: scaleX, wantedScaleY: scaleY } = this;
    const most = Math.max(scaleX / this.scaleX, this.scaleX / scaleX, scaleY / this.scaleY, this.scaleY / scaleY);
    return (this.placement.area > 0 || this.inkScaleX > 0) && most > (this.inked.length > 0 ? SCALE_SLACK : 1.001);
  }

  private invalidate(): void {
    this.isStale = true;
    this.onChange?.();
  }
}
