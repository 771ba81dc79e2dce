import type { Cutter, Surface } from '../curve/surface';
import { Box } from '../geometry/box';
import { List } from '../geometry/buffers';
import { checkFinite } from '../geometry/limits';
import { lengthOf, projectOnSegment } from '../geometry/polygons';
import { fills } from '../terrain/fills';
import { BandPainter } from './band-painter';
import { ChunkedMesh } from './chunked-mesh';
import { DEFAULT_LOOK, hasTrims, trims } from './look';
import type { TerrainLook } from './look';
import type { MeshData, MeshLayer } from './mesh-data';
import { View } from './mesh-data';
import { blankTile } from './tile';

const EVERYTHING = new View();
/** The share of the allowed error used for simplifying the curve. The rest is left for mitres on the simpler curve. */
const CURVE_SHARE = 0.7;
/** Below this tolerance, in pixels, simplifying saves too little to be worth it. */
const FINEST_TOLERANCE = 0.25;
/** Detail drops only once the zoom is this far past the step, so that it does not flicker there. */
const HYSTERESIS = 1.15;

export interface MeshCut {
  /** If `isFresh`, `meshes` holds the uncut meshes. It gets the cut ones. True if they have changed. */
  update(meshes: List<MeshData>, isFresh: boolean, view: Box): boolean;
  dispose(): void;
}

/** What a `Cutter` does for meshes. */
export interface MeshCutter extends Cutter {
  cutMeshes(look: Readonly<TerrainLook>): MeshCut;
}

/** Everything that a terrain draws, as meshes in drawing order. Make a new one when the look changes. */
export class TerrainMesh {
  readonly meshes = new List<MeshData>();
  readonly look: Readonly<TerrainLook>;
  /** Drawn over the terrain, in order. */
  readonly overlays: MeshLayer[] = [];
  /** The terrain's own fill and band. */
  private readonly layers: MeshLayer[] = [];
  private cutter: Cutter | null = null;
  private cut: MeshCut | undefined;
  private builtClosed: boolean | null = null;
  private overlayCount = 0;
  private tolerance = 0;

  constructor(
    readonly surface: Surface,
    look: Partial<TerrainLook> = {},
  ) {
    this.look = { ...DEFAULT_LOOK, ...look };
  }

  /** Rebuilds the stale meshes that `view` shows. True if the list or one of its meshes changed. */
  update(view = EVERYTHING): boolean {
    const { overlays, meshes } = this;
    const { closed } = this.surface.chain;
    const { cutter } = this.surface;
    let changed = closed !== this.builtClosed || overlays.length !== this.overlayCount;
    if (closed !== this.builtClosed) this.createLayers(closed);
    if (cutter !== this.cutter) {
      this.cut?.dispose();
      this.cutter = cutter;
      this.cut = (cutter as MeshCutter | null)?.cutMeshes(this.look);
      changed = true;
    }
    this.overlayCount = overlays.length;
    this.chooseTolerance(view);
    const { layers, tolerance } = this;
    for (let i = 0; i < layers.length; i++) changed = layers[i].update(view.box, tolerance) || changed;
    for (let i = 0; i < overlays.length; i++) changed = overlays[i].update(view.box, tolerance) || changed;
    if (changed) meshes.clear();
    for (let i = 0; changed && i < layers.length + overlays.length; i++) {
      const layer = i < layers.length ? layers[i] : overlays[i - layers.length];
      for (let j = 0; j < layer.meshes.count; j++) meshes.push(layer.meshes.items[j]);
    }
    return this.cut ? this.cut.update(meshes, changed, view.box) : changed;
  }

  dispose(): void {
    this.layers
      .splice(0)
      .concat(this.overlays.splice(0))
      .forEach((layer) => layer.dispose());
    this.cut?.dispose();
    this.builtClosed = this.cutter = null;
    this.cut = undefined;
  }

  private createLayers(closed: boolean): void {
    const { surface, look } = this;
    this.layers.splice(0).forEach((layer) => layer.dispose());
    this.builtClosed = closed;
    const create = (own: TerrainLook): MeshLayer[] => layersOf(surface, own);
    (look.zones ? [look.zones.createLayer(look, create)] : create(look)).forEach((layer) => this.layers.push(layer));
  }

  /** Tolerances are powers of two, so that zooming rebuilds the meshes only now and then. */
  private chooseTolerance({ zoom }: View): void {
    const allowed = (CURVE_SHARE * this.look.detailError) / zoom;
    const coarser = HYSTERESIS * Math.max(FINEST_TOLERANCE, 2 * this.tolerance);
    if (allowed >= this.tolerance && allowed < coarser) return;
    this.tolerance = allowed >= FINEST_TOLERANCE ? Math.pow(2, Math.min(20, Math.floor(Math.log2(allowed)))) : 0;
  }
}

function layersOf(surface: Surface, look: Readonly<TerrainLook>): MeshLayer[] {
  if (look.style) return [look.style.createLayer(surface, look)];
  const fill = surface.chain.closed && look.fillTile ? fills.code?.createMesh(surface, look, look.fillTile) : null;
  const layers = fill ? [fill] : [];
  if (fill && !look.tile) return layers;
  if (trims.code && hasTrims(look)) trims.code.addLayers(surface, look, layers);
  else layers.push(new ChunkedMesh(surface, new BandPainter(surface, look)));
  return layers;
}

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
