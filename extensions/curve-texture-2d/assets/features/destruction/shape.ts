import { Box } from '../../base/geometry/box';
import { removeFrom } from '../../base/geometry/buffers';
import { ringsOf } from '../fills/rings';
import type { Region, Ring } from '../../base/geometry/polygons';
import { clipRings } from '../fills/clip';
import { areaOf, isInside } from './areas';
import { regionsOf, unite } from './combine';
import type { CutCell, Cuts } from './cuts';
import { boxOf, keyAt, keysIn, keysOf } from './grid';
import { EVERYWHERE } from './uncut-ground';
import type { Ground } from './uncut-ground';

/** When it holds more cells than this, the cache starts again. */
const MAX_KEPT_CELLS = 8192;
/** Joining the strips of a band in one cell takes as long as their number times their corners. */
const MAX_TANGLE = 2000000;

/** The solid area of a terrain with its cuts, worked out for a cell when that is first asked for. */
export class Shape {
  /** Told of each box in which the solid may have changed, by a cut or else with the ground. */
  readonly listeners: ((changed: Box, isCut: boolean) => void)[] = [];
  private readonly uncut = new Map<number, Ring[]>();
  private readonly solids = new Map<number, Region[]>();
  private readonly groundBounds = new Box();
  private readonly cutChanged = (key: number, where: Box): void => {
    this.solids.delete(key);
    for (const listener of this.listeners) listener(where, true);
  };

  /**
   * @param hasAdded whether added ground belongs to it. A follower has only the holes.
   * @param onProblem is told why a cell could not be worked out. The cell is then empty.
   */
  constructor(
    public ground: Ground,
    readonly cuts: Cuts,
    readonly hasAdded: boolean,
    readonly onProblem: (message: string) => void,
  ) {
    this.groundBounds.copy(ground.bounds);
    cuts.listeners.push(this.cutChanged);
  }

  /** False if a box is sure to hold nothing solid. */
  mayTouch(box: Box): boolean {
    return box.touches(this.groundBounds) || keysIn(this.cuts.addedCells, box).length > 0;
  }

  dispose(): void {
    this.ground.dispose();
    removeFrom(this.cuts.listeners, this.cutChanged);
  }

  setGround(ground: Ground): void {
    this.ground.dispose();
    this.ground = ground;
    this.groundChanged(EVERYWHERE);
  }

  /** Call it before asking. Between two calls, a cell's regions stay the same objects unless it is cut. */
  update(): void {
    const changes = this.ground.takeChanges();
    for (let i = 0; i < changes.length; i++) this.groundChanged(changes[i]);
    if (this.solids.size + this.uncut.size <= 2 * MAX_KEPT_CELLS) return;
    this.solids.clear();
    this.uncut.clear();
  }

  /** The connected parts of the solid in a cell. */
  cell(key: number): Region[] {
    let regions = this.solids.get(key);
    if (!regions) {
      regions = this.attempt(() => this.cellWith(key, this.cuts.cells.get(key)));
      this.solids.set(key, regions);
    }
    return regions;
  }

  /** What `cell` would give with other cuts. Throws if that cannot be worked out. */
  cellWith(key: number, cut: CutCell | undefined): Region[] {
    const uncut = this.uncutCell(key);
    if (!cut) return regionsOf(uncut);
    return this.hasAdded
      ? regionsOf(uncut.concat(cut.added), cut.removed)
      : regionsOf(uncut, cut.removed.concat(cut.added));
  }

  /** Saves working out a cell again whose cuts have just been set. */
  remember(key: number, regions: Region[]): void {
    this.solids.set(key, regions);
  }

  areaOf(key: number): number {
    return areaOf(ringsOf(this.cell(key)));
  }

  contains(x: number, y: number): boolean {
    return isInside(ringsOf(this.cell(keyAt(x, y))), x, y);
  }

  /** The outline of the solid in a box, without the borders between cells. */
  outlineIn(box: Box): Ring[] {
    return this.joined(box, (key) => ringsOf(this.cell(key)));
  }

  /** The same for the ground before any cut. */
  uncutOutlineIn(box: Box): Ring[] {
    return this.joined(box, (key) => this.uncutCell(key));
  }

  /** The result of `find`, or nothing and a report if the polygon library gives up. */
  attempt<T>(find: () => T[]): T[] {
    try {
      return find();
    } catch (error) {
      this.onProblem(`The outline of the cut ground could not be found. ${(error as Error).message}`);
      return [];
    }
  }

  private uncutCell(key: number): Ring[] {
    const box = boxOf(key);
    if (!box.touches(this.groundBounds)) return [];
    if (!this.uncut.has(key)) this.uncut.set(key, unite(checkTangle(this.ground.ringsIn(box))));
    return this.uncut.get(key) as Ring[];
  }

  private joined(box: Box, ringsIn: (key: number) => Ring[]): Ring[] {
    return this.attempt(() => unite(clipRings(ringsOf(keysOf(box).map(ringsIn)), box)));
  }

  private groundChanged(box: Box): void {
    this.groundBounds.copy(this.ground.bounds);
    for (const key of keysIn(this.uncut, box)) this.uncut.delete(key);
    for (const key of keysIn(this.solids, box)) this.solids.delete(key);
    for (const listener of this.listeners) listener(box, false);
  }
}

function checkTangle(rings: Ring[]): Ring[] {
  const corners = rings.reduce((sum, ring) => sum + ring.length / 2, 0);
  if (rings.length * corners <= MAX_TANGLE) return rings;
  throw new RangeError(
    `The curve passes through one square of 256 px too often: it makes ${rings.length} strips there. Spread the points out.`,
  );
}
