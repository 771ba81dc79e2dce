import type { PointShape } from '../../base/curve/point-shape';
import type { Point as XY } from '../../base/geometry/box';

export type { XY };

/** Red, green, blue and alpha, 0 to 255. */
export type Rgba = readonly [number, number, number, number];

/** What gestures need of a terrain. Coordinates are the terrain's own. */
export interface EditableCurve {
  readonly pointCount: number;
  readonly closed: boolean;
  /** The points are kept ordered by x, so an edit can change a point's index. Never true of a closed curve. */
  readonly sorted: boolean;
  /** Spans are straight lines. */
  readonly linear: boolean;
  getPoint(index: number, out: XY): void;
  /** Returns the index where the point ended up. */
  setPoint(index: number, x: number, y: number): number;
  /** Returns the index where the point ended up. */
  insertPoint(index: number, x: number, y: number): number;
  removePoint(index: number): void;
  setPoints(points: readonly XY[], shapes: readonly PointShape[]): void;
  getPointShape(index: number): Readonly<PointShape>;
  setPointShape(index: number, shape: Partial<PointShape>): void;

  /** The subdivided curve. A closed one may or may not repeat its first sample. */
  readonly sampleCount: number;
  getSample(index: number, out: XY): void;
  readonly length: number;
  /** Called only while there are two points or more. */
  nearest(x: number, y: number): { position: XY; tangent?: XY; distance: number } | null;
  /** The index of the control point before a distance along the curve. */
  spanAt(distance: number): number;
}

/** The view of a terrain. Screen space is the host's choice (y up or down), and is the space of pointers and overlay. */
export interface EditView {
  /** Screen units in one CSS pixel. Handles and hit radii scale by it. */
  readonly pixelRatio: number;
  /** False when the place is behind the camera. */
  toScreen(x: number, y: number, out: XY): boolean;
  /** False when the pointer's ray misses the terrain's plane. */
  toLocal(screenX: number, screenY: number, out: XY): boolean;
}

/** Each `begin` comes before the first change, and is followed by exactly one `commit` or `cancel`. */
export interface EditHost extends EditView {
  begin(label: string): void;
  commit(): void;
  /** The data is already back as it was at `begin`. */
  cancel(): void;
}

/** The primary button or one finger. Hosts keep other buttons to themselves. */
export interface Pointer extends XY {
  shift?: boolean;
  /** Ctrl, or Cmd on a Mac. */
  ctrl?: boolean;
  /** A press with Alt is left to the host's camera. */
  alt?: boolean;
  /** A finger: larger targets, and holding a point deletes it. */
  touch?: boolean;
  /** Milliseconds on any clock. Without it there is no double click and no long press. */
  time?: number;
}

export interface EditSettings {
  snap: boolean;
  gridSize: number;
  /** The only axis along which points move. */
  axis: 'free' | 'x' | 'y';
}

export type HandleKind = 'tangent-in' | 'tangent-out' | 'width';

/** What a press would do. */
export type HoverKind =
  'none' | 'move' | 'select' | 'delete' | 'insert' | 'extend' | 'draw' | 'brush' | 'cut' | 'join' | HandleKind;

/** Draws on the overlay. Places are in the terrain's space, and widths in CSS pixels. */
export interface OverlayPainter {
  /** A line through `count` places, each of which `read` writes into `at`. */
  path(count: number, closed: boolean, read: (i: number, at: XY) => void, width: number, color: Rgba): void;
  /** `size` is 1 for that of a control point. */
  dot(at: XY, size: number, color: Rgba): void;
}

/** A place that pulls a point to itself, and the hint that shows it. */
export interface Snap extends XY {
  draw(painter: OverlayPainter): void;
}

export interface Hover extends XY {
  kind: HoverKind;
  /** The point concerned, or the index that a new point would take; otherwise -1. */
  index: number;
  snap?: Snap | null;
}

export const NO_HOVER: Readonly<Hover> = { kind: 'none', index: -1, x: 0, y: 0 };
