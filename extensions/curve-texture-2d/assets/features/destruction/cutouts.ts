import { removeFrom } from '../../base/geometry/buffers';
import type { MeshCutter } from '../../base/mesh/terrain-mesh';
import type { PieceCutter } from '../../base/solid/terrain-solid';
import { choice } from '../../base/terrain/schema';
import type { Terrain } from '../../base/terrain/terrain';
import { thinned } from './brushes';
import { cellsOf, overlay, UNCUT } from './cuts';
import type { Cut, CutCell, CutCells, Cuts } from './cuts';

/** What a cut-out does with its shape. */
export enum CutoutMode {
  /** Takes it out of the parent. */
  CARVE = 0,
  /** Adds it to the parent, in the parent's art. */
  ADD = 1,
}

export const CUTOUT_SCHEMA = {
  mode: choice<CutoutMode>(['Mode', '模式'], CutoutMode, [
    ['carve', ['Carve', '挖除']],
    ['add', ['Add', '填补']],
  ]),
};

/** A shape that is cut at design time. */
export interface Cutout {
  /** In the space of the ground, and the same object until it changes. It is asked for on every frame. */
  readonly cut: Cut | null;
  /** Higher ones are laid over lower ones. */
  readonly order: number;
}

/** For the surface of a cut-out itself, which is neither drawn nor solid. */
export const CUTS_ALL: MeshCutter & PieceCutter = {
  version: 0,
  isCleared: () => true,
  raycast: () => false,
  cutMeshes: () => ({ update: (meshes, isFresh) => (meshes.clear(), isFresh), dispose: () => undefined }),
  cutPieces: () => ({ pieces: [], update: () => null, dispose: () => undefined }),
};

const cellsByCut = new WeakMap<Cut, CutCells>();

/** Throws if the cut is too large. */
export function prepare(cut: Cut): Cut {
  cellsByCut.set(cut, cellsOf(cut));
  return cut;
}

/** The cut that a terrain's loop makes, with x going to ax + cy + e and y to bx + dy + f. Throws if it makes none. */
export function cutOfLoop(own: Terrain, [a, b, c, d, e, f]: readonly number[], adds: boolean): Cut {
  if (own.isFollowing) throw new Error('Its terrain follows another, and so is still drawn. Give it its own points.');
  const { chain } = own.surface;
  if (!chain.closed) throw new Error('Its terrain must be a loop. Turn on "closed", with at least three points.');
  const placed = chain
    .toRings()
    .map((ring) => ring.map((value, i) => (i % 2 ? b * ring[i - 1] + d * value + f : a * value + c * ring[i + 1] + e)));
  return prepare({ rings: thinned(placed), adds });
}

/** Keeps the lower cells of a terrain's cuts in step with its cut-outs. */
export class Cutouts {
  /** Those that a level brought to a terrain with none of its own, as on a server. */
  loaded: readonly Cut[] = [];
  /** Those that apply, in order. */
  applied: readonly Cut[] = [];
  private readonly live: Cutout[] = [];

  constructor(private readonly cuts: Cuts) {}

  get isEmpty(): boolean {
    return this.live.length + this.loaded.length === 0;
  }

  load(cuts: readonly Cut[]): void {
    this.loaded = this.live.length > 0 ? [] : cuts;
  }

  add(cutout: Cutout): void {
    this.live.push(cutout);
    this.loaded = [];
  }

  remove(cutout: Cutout): void {
    removeFrom(this.live, cutout);
  }

  /** Keeps the cuts as they are, without the cut-outs that made them. */
  freeze(): void {
    this.loaded = this.applied;
    this.live.length = 0;
  }

  /** True if the cells have changed. */
  update(): boolean {
    const { live, loaded, applied } = this;
    let count = 0;
    for (let i = 0; i < live.length; i++) {
      const { cut } = live[i];
      if ((cut && cut !== applied[count++]) || (i > 0 && live[i - 1].order > live[i].order)) return this.apply();
    }
    const isSame = live.length > 0 ? count === applied.length : applied === loaded;
    return !isSame && this.apply();
  }

  private apply(): boolean {
    const { live, applied: old } = this;
    const own = live.sort((a, b) => a.order - b.order).map(({ cut }) => cut);
    const cuts = (this.applied = live.length > 0 ? own.filter((cut): cut is Cut => cut !== null) : this.loaded);
    const keys = new Set<number>();
    const addMoved = (from: readonly Cut[], to: readonly Cut[]): void =>
      from.forEach((cut, i) => cut === to[i] || cellsByCut.get(cut)?.forEach((_, key) => keys.add(key)));
    addMoved(old, cuts);
    addMoved(cuts, old);
    keys.forEach((key) => {
      let cell: CutCell | undefined;
      for (const cut of cuts) {
        const over = cellsByCut.get(cut)?.get(key);
        if (over) cell = overlay(cell ?? UNCUT, over);
      }
      this.cuts.setLower(key, cell);
    });
    return keys.size > 0;
  }
}
