import { clampCoordinate, readPoints, samePoints, writePoints } from './point-list';
import type { EditableCurve, EditHost, EditSettings, Hover, OverlayPainter, Pointer, Snap, XY } from './types';

export type { OverlayPainter };

/** One way of using the pointer: editing points, drawing freehand, a brush. */
export interface Tool {
  /** Whether the overlay shows point handles. */
  readonly showsPoints: boolean;
  /** Leaves out the handles that extend the curve and shape its points. */
  readonly hidesHandles?: boolean;
  hover(session: EditSession, pointer: Pointer): Hover;
  /** Null leaves the press to the host. */
  press(session: EditSession, pointer: Pointer): Gesture | null;
  /** Draws the tool's own cursor. */
  draw?(painter: OverlayPainter, hover: Hover): void;
}

/** One state between a press and its release. */
export interface Gesture {
  /** What the overlay highlights meanwhile. */
  readonly hover?: Hover;
  /** Opposite corners, on screen. */
  readonly marquee?: readonly [XY, XY];
  /** Draws what the gesture has made so far. */
  draw?(painter: OverlayPainter): void;
  /** May return the next state. */
  move(pointer: Pointer): Gesture | void;
  release?(pointer: Pointer): void;
  /** Time passed with the pointer still. Returns whether the overlay changed. */
  tick?(time: number): boolean;
}

/** The state of some data before a change. */
export interface Snapshot {
  unchanged(): boolean;
  restore(): void;
}

/** What tools share: the curve, the selection, the settings and the open undo step. */
export class EditSession {
  readonly selection = new Set<number>();
  /** The last plain click on a point, to recognise a double click. */
  lastClick: { index: number; time: number } | null = null;
  /** Set by a host that has other terrains to snap to. It is asked about each place that a point may go to. */
  findSnap: ((at: XY, pointer: Pointer) => Snap | null) | null = null;
  private snapshot: Snapshot | null = null;

  constructor(
    readonly curve: EditableCurve,
    readonly host: EditHost,
    readonly settings: EditSettings,
  ) {}

  /** Call before changing anything. Opens the undo step, unless it is open. `remember` is for data other than points. */
  change(label: string, remember?: () => Snapshot): void {
    if (this.snapshot) return;
    const snapshot = remember ? remember() : this.rememberPoints();
    this.host.begin(label);
    this.snapshot = snapshot;
  }

  /** Closes the undo step. One that changed nothing is dropped. Returns whether it was kept. */
  commit(): boolean {
    const snapshot = this.snapshot;
    if (!snapshot) return false;
    this.snapshot = null;
    const kept = !snapshot.unchanged();
    if (kept) this.host.commit();
    else this.host.cancel();
    return kept;
  }

  rollBack(): void {
    try {
      if (this.snapshot && !this.snapshot.unchanged()) this.snapshot.restore();
    } finally {
      this.abandon();
    }
  }

  /** Closes the undo step without reading the curve, whose terrain may be destroyed. */
  abandon(): void {
    if (!this.snapshot) return;
    this.snapshot = null;
    this.host.cancel();
  }

  select(indices: readonly number[]): void {
    this.selection.clear();
    for (const index of indices) {
      if (Number.isInteger(index) && index >= 0 && index < this.curve.pointCount) this.selection.add(index);
    }
  }

  /** In rising order. */
  selected(): number[] {
    return Array.from(this.selection).sort((a, b) => a - b);
  }

  /** The pointer in the terrain's space, within the coordinate limit. */
  localOf(pointer: XY): XY | null {
    const at = { x: 0, y: 0 };
    if (!this.host.toLocal(pointer.x, pointer.y, at) || !Number.isFinite(at.x + at.y)) return null;
    return { x: clampCoordinate(at.x), y: clampCoordinate(at.y) };
  }

  screenOf(local: XY): XY | null {
    const at = { x: 0, y: 0 };
    return this.host.toScreen(local.x, local.y, at) ? at : null;
  }

  /** Ctrl turns snapping the other way while it is held. */
  snapped(value: number, pointer: Pointer): number {
    const { snap, gridSize } = this.settings;
    if (snap === !!pointer.ctrl || !(gridSize > 0)) return value;
    return clampCoordinate(Math.round(value / gridSize) * gridSize + 0);
  }

  private rememberPoints(): Snapshot {
    const before = readPoints(this.curve);
    return {
      unchanged: () => samePoints(before, readPoints(this.curve)),
      restore: () => writePoints(this.curve, before),
    };
  }
}
