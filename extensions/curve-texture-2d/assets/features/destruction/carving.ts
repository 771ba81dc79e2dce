import { createSample } from '../../base/curve/queries';
import type { OutlineHit, Surface } from '../../base/curve/surface';
import type { EdgeStrip, TerrainLook } from '../../base/mesh/look';
import type { MeshCut, MeshCutter } from '../../base/mesh/terrain-mesh';
import { DEFAULT_SOLID } from '../../base/solid/terrain-solid';
import type { PieceCut, PieceCutter, SolidOptions } from '../../base/solid/terrain-solid';
import type { SolidPlan } from '../../base/terrain/feature';
import type { Terrain } from '../../base/terrain/terrain';
import type { Body } from './body';
import { CutMeshes } from './cut-meshes';
import type { DrawnCuts } from './cut-meshes';
import { CutPieces } from './cut-pieces';
import type { CutGround } from './cut-pieces';
import { Cutouts, CUTS_ALL } from './cutouts';
import { Cuts } from './cuts';
import { KeptArt } from './kept-art';
import { castRay } from './rays';
import { Shape } from './shape';
import { UncutGround } from './uncut-ground';
import type { Ground } from './uncut-ground';

const carvings = new WeakMap<Terrain, Carving>();
const sample = createSample();

export function carvingOf(terrain: Terrain): Carving {
  if (!carvings.has(terrain)) carvings.set(terrain, new Carving(terrain));
  return carvings.get(terrain) as Carving;
}

/** All that is cut in one terrain, by a game and by cut-outs. As the cutter of its surface, it also cuts its followers. */
export class Carving implements MeshCutter, PieceCutter, DrawnCuts, CutGround {
  readonly cuts = new Cuts();
  readonly cutouts = new Cutouts(this.cuts);
  /** Told of each change, for patches. Without an argument, anything may have changed. */
  readonly watchers: ((change?: unknown) => void)[] = [];
  rim: readonly EdgeStrip[] | null = null;
  /** Set it before the terrain is first used. */
  body: Body | null = null;
  /** Whether a game may cut it. */
  isDestructible = false;
  private changes = 0;
  private hasNewCutouts = false;
  private readonly kept: KeptArt[] = [];
  private currentShape: Shape | null = null;
  private plan: SolidPlan | null = null;
  private options = '';

  constructor(readonly terrain: Terrain) {
    this.cuts.listeners.push(() => this.changes++);
  }

  get version(): number {
    this.updateCutouts();
    return this.changes;
  }

  get bodyCells(): ReadonlyMap<number, unknown> | null {
    return this.body && this.body.cells;
  }

  get shape(): Shape {
    const { terrain } = this;
    this.updateCutouts();
    if (terrain.solid !== this.plan) this.readPlan(terrain.solid);
    const shape = this.currentShape as Shape;
    shape.update();
    return shape;
  }

  /** Call it after a change of `isDestructible` or of the list of cut-outs. */
  connect(): void {
    const { terrain } = this;
    const { ownSurface } = terrain;
    const isNeeded = this.isDestructible || !this.cutouts.isEmpty || this.body !== null;
    this.updateCutouts();
    if (isNeeded === (ownSurface.cutter === this) || ownSurface.cutter === CUTS_ALL) return;
    ownSurface.cutter = isNeeded ? this : null;
    terrain.invalidateSolid();
    ownSurface.announceEdit();
  }

  updateCutouts(): void {
    if (!this.cutouts.update()) return;
    this.terrain.ownSurface.announceEdit();
    this.hasNewCutouts = true;
  }

  /** Tells the watchers if the cut-outs have changed. A drag between two calls is one change. */
  reportCutouts(): void {
    this.updateCutouts();
    if (this.hasNewCutouts) for (const watcher of this.watchers) watcher({ cutouts: this.cutouts.applied });
    this.hasNewCutouts = false;
  }

  keptArt(stands: boolean): KeptArt {
    const index = Number(stands);
    return this.kept[index] ?? (this.kept[index] = new KeptArt(this.shape, stands));
  }

  isCleared(x: number, y: number): boolean {
    return this.cuts.isCleared(x, y);
  }

  raycast(x0: number, y0: number, x1: number, y1: number, out: OutlineHit): boolean {
    if (!castRay(this.shape, x0, y0, x1, y1, out)) return false;
    out.distance = this.terrain.queries.nearest(out.position.x, out.position.y, sample)?.distance ?? 0;
    return true;
  }

  cutMeshes(look: Readonly<TerrainLook>): MeshCut {
    return new CutMeshes(this, look);
  }

  cutPieces(surface: Surface): PieceCut {
    return new CutPieces(this, surface);
  }

  /** The plan is made again for any setting, and most of them leave the shape alone. */
  private readPlan(plan: SolidPlan): void {
    const { terrain } = this;
    const options: SolidOptions = { ...DEFAULT_SOLID, ...plan.shape };
    const text = JSON.stringify(options);
    this.plan = plan;
    if (text === this.options) return;
    this.options = text;
    const ground: Ground = this.body ?? new UncutGround(terrain.ownSurface, options);
    const report = (message: string): void => terrain.problems.report('cut-outline', message);
    if (this.currentShape) this.currentShape.setGround(ground);
    else this.currentShape = new Shape(ground, this.cuts, true, report);
  }
}
