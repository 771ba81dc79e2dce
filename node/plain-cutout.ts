import type { Terrain } from '../extensions/curve-texture-2d/assets/base/terrain/terrain';
import { carvingOf } from '../extensions/curve-texture-2d/assets/features/destruction/carving';
import { cutOfLoop, CUTS_ALL, type Cutout } from '../extensions/curve-texture-2d/assets/features/destruction/cutouts';
import type { Cut } from '../extensions/curve-texture-2d/assets/features/destruction/cuts';
import { matrixOf, type Placement } from './placement';

/** What `TerrainCutout` is to nodes, for a host without them. It follows edits to its terrain and to its placement. */
export class PlainCutout implements Cutout {
  private current: Cut | null = null;
  /** What `current` was made from. */
  private seen = '';
  private isJoined = false;

  constructor(
    private readonly own: Terrain,
    private readonly ground: Terrain,
    private readonly placement: Placement,
    private readonly adds: boolean,
    readonly order: number,
  ) {}

  get cut(): Cut | null {
    const { own } = this;
    own.surface.update();
    const matrix = matrixOf(this.placement);
    const state = `${own.surface.version} ${matrix}`;
    if (state === this.seen) return this.current;
    this.seen = state;
    return (this.current = own.problems.attempt('bad-cutout', () => cutOfLoop(own, matrix, this.adds), null));
  }

  /** It cuts only while it is on. Call `cutAnew` on the ground once all of its cut-outs are switched. */
  switch(isOn: boolean): void {
    if (isOn === this.isJoined) return;
    const carving = carvingOf(this.ground);
    this.isJoined = isOn;
    if (isOn) carving.cutouts.add(this);
    else carving.cutouts.remove(this);
    this.own.ownSurface.cutter = isOn ? CUTS_ALL : null;
    if (!isOn) cutAnew(this.own);
  }
}

export function cutAnew(ground: Terrain): void {
  carvingOf(ground).connect();
}
