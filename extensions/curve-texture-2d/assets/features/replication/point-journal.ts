import type { Curve, CurveListener } from '../../base/curve/curve';
import { writePoints } from '../levels/level-points';

export interface Splice {
  start: number;
  removed: number;
  points: unknown[];
}

/** A splice's own fields take about as much room as this many points. */
const SPLICE_COST = 3;
/** Below this cost nothing is gained by sending all points instead. */
const SMALL_COST = 32;

/** The edits to a curve's points since they were last taken. It never holds much more than the curve does. */
export class PointJournal implements CurveListener {
  private splices: Splice[] | null = [];
  private cost = 0;
  private wasSorted: boolean;

  constructor(private readonly curve: Curve) {
    this.wasSorted = curve.isSorted;
  }

  /** Null: send all points. */
  take(): Splice[] | null {
    const { splices } = this;
    this.splices = [];
    this.cost = 0;
    return splices;
  }

  /** When sorting ends, points go back to the order that they were given in, which a copy may never have seen. */
  settingsChanged(): void {
    if (this.curve.isSorted !== this.wasSorted) this.splices = null;
    this.wasSorted = this.curve.isSorted;
  }

  pointsChanged(start: number, removed: number, inserted: number): void {
    const { curve, splices } = this;
    if (!splices) return;
    const last: Splice | undefined = splices[splices.length - 1];
    // A drag rewrites the same points again and again.
    const rewrites = last?.start === start && last.points.length === removed;
    this.cost += inserted + (rewrites ? -removed : SPLICE_COST);
    if (this.cost > curve.count + SMALL_COST) this.splices = null;
    else if (rewrites) last.points = writePoints(curve, start, inserted);
    else splices.push({ start, removed, points: writePoints(curve, start, inserted) });
  }
}
