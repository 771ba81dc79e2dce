import type { Cutter, Surface } from '../curve/surface';
import type { Box } from '../geometry/box';
import { List } from '../geometry/buffers';
import { fills } from '../terrain/fills';
import { BandPainter } from './band-painter';
import { ChunkedMesh } from './chunked-mesh';
import { DEFAULT_LOOK, hasTrims, trims } from './look';
import type { TerrainLook } from './look';
import type { MeshData, MeshLayer } from './mesh-data';
import { View } from './mesh-data';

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
    for (const layer of this.layers.splice(0).concat(this.overlays.splice(0))) layer.dispose();
    this.cut?.dispose();
    this.builtClosed = this.cutter = null;
    this.cut = undefined;
  }

  private createLayers(closed: boolean): void {
    const { surface, look } = this;
    for (const layer of this.layers.splice(0)) layer.dispose();
    this.builtClosed = closed;
    const create = (own: TerrainLook): MeshLayer[] => layersOf(surface, own);
    for (const layer of look.zones ? [look.zones.createLayer(look, create)] : create(look)) this.layers.push(layer);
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
